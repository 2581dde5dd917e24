"""Groups and channels: reading what their next updates need, and saving what comes of them.

Whatever is about one person is in a row with their id, and never in the room's state. So a vote
touches one row, and forgetting someone rewrites nothing.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, text

from bot.store.outbox import readdress
from bot.store.tables import listed_members, rooms, tallies, votes
from bot.store.votes import ADD_UP, count_verdicts, save_votes
from engine.dialogue.groups.events import Vote
from engine.dialogue.groups.turn import Verdict

_LOAD = select(rooms.c.state, rooms.c.moved_to).where(rooms.c.chat_id == bindparam("chat"))
_SAVE = text(
    "INSERT INTO rooms (chat_id, state, wake_at, moved_to) "
    "VALUES (:chat, :state, :wake_at, :moved_to) ON CONFLICT (chat_id) DO UPDATE "
    "SET state = excluded.state, wake_at = excluded.wake_at, moved_to = excluded.moved_to"
)
_DUE = (
    select(rooms.c.chat_id)
    .where(rooms.c.wake_at <= bindparam("now"))
    .order_by(rooms.c.wake_at)
    .limit(bindparam("most"))
)
_MOVE_TALLIES = text(
    "INSERT INTO tallies (chat_id, skill, outcome, user_id, times) "
    f"SELECT :new, skill, outcome, user_id, times FROM tallies WHERE chat_id = :old {ADD_UP}"
)


class SavedRoom(NamedTuple):
    state: str = ""
    # The supergroup that it became.
    moved_to: int | None = None


@dataclass(slots=True)
class RoomChange:
    """What some turns did to one room. Members are named by their ids."""

    chat_id: int
    state: str
    at: datetime
    wake_at: datetime | None = None
    # By member and round.
    votes: dict[tuple[int, int], Vote] = field(default_factory=dict)
    # Each with the member who acted.
    verdicts: list[tuple[int | None, Verdict]] = field(default_factory=list)
    listings: dict[int, str] = field(default_factory=dict)
    moved_from: int | None = None


def load_room(connection: Connection, chat_id: int) -> SavedRoom:
    return SavedRoom(*connection.execute(_LOAD, {"chat": chat_id}).first() or ())


def due_rooms(connection: Connection, now: datetime, most: int) -> Sequence[int]:
    return connection.scalars(_DUE, {"now": now.timestamp(), "most": most}).all()


def save_room(connection: Connection, change: RoomChange) -> None:
    chat_id = change.chat_id
    if change.moved_from:
        _move(connection, change.moved_from, chat_id)
    if change.state:
        wake_at = change.wake_at.timestamp() if change.wake_at else None
        row = {"chat": chat_id, "state": change.state, "wake_at": wake_at, "moved_to": None}
        connection.execute(_SAVE, row)
    save_votes(connection, chat_id, change.votes, change.at)
    count_verdicts(connection, chat_id, change.verdicts)
    if change.listings:
        _unlist(connection, chat_id, change.listings)
    for user_id, name in change.listings.items():
        if name:
            listing = {"chat_id": chat_id, "user_id": user_id, "name": name}
            connection.execute(listed_members.insert(), listing)


def _unlist(connection: Connection, chat_id: int, user_ids: Collection[int]) -> None:
    listed = listed_members.c
    connection.execute(
        listed_members.delete().where(listed.chat_id == chat_id, listed.user_id.in_(user_ids))
    )


def _move(connection: Connection, old: int, new: int) -> None:
    """The new chat may have been used already, if the news of the move came late."""
    connection.execute(_SAVE, {"chat": old, "state": "", "wake_at": None, "moved_to": new})
    connection.execute(_MOVE_TALLIES, {"old": old, "new": new})
    connection.execute(tallies.delete().where(tallies.c.chat_id == old))
    listed = listed_members.c
    listed_here = select(listed.user_id).where(listed.chat_id == new)
    _unlist(connection, old, connection.scalars(listed_here).all())
    # Two rooms that began in the same second number their rounds alike.
    here = connection.scalars(select(votes.c.round_number).where(votes.c.chat_id == new)).all()
    clashing = votes.c.round_number.in_(set(here))
    connection.execute(votes.delete().where(votes.c.chat_id == old, clashing))
    for table in (votes, listed_members):
        connection.execute(table.update().where(table.c.chat_id == old).values(chat_id=new))
    readdress(connection, old, new)
