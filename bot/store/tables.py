"""The schema as it is now. A change here needs a migration, and REVISION moved on to it.

Times are seconds since 1970. Whatever a learner wrote is kept inside JSON, where the characters
that PostgreSQL refuses in text are escaped.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    text,
)

REVISION = "0001"

metadata = MetaData()

# SQLite numbers rows by itself only in a column declared INTEGER, which holds 64 bits there.
Id = BigInteger().with_variant(Integer, "sqlite")

learners = Table(
    "learners",
    metadata,
    Column("id", Id, primary_key=True, autoincrement=False),
    Column("state", Text, nullable=False),
    Column("wake_at", Double),
    Index(
        "learners_by_wake_at",
        "wake_at",
        sqlite_where=text("wake_at IS NOT NULL"),
        postgresql_where=text("wake_at IS NOT NULL"),
    ),
)

attempts = Table(
    "attempts",
    metadata,
    Column("id", Id, primary_key=True),
    Column("learner_id", BigInteger, nullable=False),
    Column("at", Double, nullable=False),
    Column("details", Text, nullable=False),
    Index("attempts_by_learner", "learner_id"),
)

# Telegram's update ids can start again, so a checksum tells a new update from a repeated one.
seen_updates = Table(
    "seen_updates",
    metadata,
    Column("update_id", BigInteger, primary_key=True, autoincrement=False),
    Column("checksum", BigInteger, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Index("seen_updates_by_age", "at"),
    sqlite_with_rowid=False,
)

# Updates not yet applied. Ids only ever rise, so a reader needs to remember just the last one.
inbox = Table(
    "inbox",
    metadata,
    Column("id", Id, primary_key=True),
    Column("chat_id", BigInteger, nullable=False),
    Column("user_id", BigInteger),
    Column("at", Double, nullable=False),
    Column("payload", Text, nullable=False),
    sqlite_autoincrement=True,
)

# Updates that could not be applied, kept for a while so that the fault can be found.
set_aside = Table(
    "set_aside",
    metadata,
    Column("id", Id, primary_key=True),
    Column("chat_id", BigInteger, nullable=False),
    Column("user_id", BigInteger),
    Column("at", Double, nullable=False),
    Column("payload", Text, nullable=False),
    Column("reason", Text, nullable=False),
)

# Messages not yet delivered.
outbox = Table(
    "outbox",
    metadata,
    Column("id", Id, primary_key=True, autoincrement=False),
    Column("chat_id", BigInteger, nullable=False),
    Column("topic", BigInteger),
    Column("live", Boolean, nullable=False),
    Column("tag", Text),
    Column("edit", Boolean, nullable=False),
    Column("payload", Text, nullable=False),
    Index("outbox_by_chat", "chat_id", "id"),
)

# Delivered messages that a later one may replace.
tagged_messages = Table(
    "tagged_messages",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("tag", Text, primary_key=True),
    Column("message_id", BigInteger, nullable=False),
    Column("at", Double, nullable=False),
)

# Groups and channels. One that became a supergroup keeps a row that says which.
rooms = Table(
    "rooms",
    metadata,
    Column("chat_id", Id, primary_key=True, autoincrement=False),
    Column("state", Text, nullable=False),
    Column("wake_at", Double),
    Column("moved_to", BigInteger),
    Index("rooms_by_wake_at", "wake_at"),
)

# A member's part in a round. `owed` says that its evidence has yet to reach their own record.
votes = Table(
    "votes",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("round_number", BigInteger, primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("first_choice", Integer),
    Column("second_choice", Integer),
    Column("started", Boolean, nullable=False),
    Column("at", Double, nullable=False),
    Column("evidence", Text),
    Column("owed", Boolean, nullable=False),
    Index("votes_by_user", "user_id", "owed"),
    Index("votes_by_age", "at"),
)

# How often each member's first vote in a room was right, or was each mistake.
tallies = Table(
    "tallies",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("skill", Text, primary_key=True),
    Column("outcome", Text, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("times", Integer, nullable=False),
    Index("tallies_by_user", "user_id"),
    sqlite_with_rowid=False,
)

# Those who have asked to be named on a room's leaderboard.
listed_members = Table(
    "listed_members",
    metadata,
    Column("chat_id", BigInteger, primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Index("listed_members_by_user", "user_id"),
)
