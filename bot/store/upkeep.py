"""Keeping the queues' tables small, and measuring them."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, Table, func, select

from bot.store.tables import seen_updates, set_aside, tagged_messages, votes

KEPT_FOR = {
    # Telegram gives up on an update after a day.
    seen_updates: timedelta(days=2),
    set_aside: timedelta(days=14),
    tagged_messages: timedelta(days=7),
    # By then it is in the room's tallies.
    votes: timedelta(days=90),
}
_MOST_AT_ONCE = 5000


def prune(connection: Connection, now: datetime) -> bool:
    """Deletes a few thousand of the expired rows, and says whether more may be left."""
    more = False
    for table, lifetime in KEPT_FOR.items():
        expired = table.c.at <= (now - lifetime).timestamp()
        oldest = select(table.c.at).where(expired).order_by(table.c.at)
        if (cut := connection.scalar(oldest.offset(_MOST_AT_ONCE).limit(1))) is not None:
            expired, more = table.c.at <= cut, True
        connection.execute(table.delete().where(expired))
    return more


def depth(connection: Connection, queue: Table) -> int:
    return connection.scalar(select(func.count()).select_from(queue)) or 0
