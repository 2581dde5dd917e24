"""Updates that are stored and not yet applied."""

import asyncio
import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import URL, Connection, bindparam, select

from bot.store.locks import Lock, hold_until_commit, is_postgres
from bot.store.tables import inbox, seen_updates, set_aside

_CHANNEL = "bayes_tutor_inbox"

_SEEN = select(seen_updates.c.update_id, seen_updates.c.checksum).where(
    seen_updates.c.update_id.in_(bindparam("ids", expanding=True))
)
_SEE = seen_updates.insert()
_ADD = inbox.insert().inline()
_READ = (
    select(inbox)
    .where(inbox.c.id > bindparam("after"))
    .order_by(inbox.c.id)
    .limit(bindparam("most"))
)
_REMOVE = inbox.delete().where(inbox.c.id.in_(bindparam("ids", expanding=True)))


class Arrival(NamedTuple):
    chat_id: int
    # The learner whose records it may change or, for a move, the group that has moved.
    user_id: int | None
    at: float
    payload: dict[str, Any]
    # The update's id and checksum. None for news that did not come as an update.
    identity: tuple[int, int] | None = None


class Queued(NamedTuple):
    id: int
    chat_id: int
    user_id: int | None
    at: float
    payload: dict[str, Any]


def store_arrivals(connection: Connection, batches: list[list[Arrival]]) -> None:
    """Adds to the inbox, in order, those that have not been seen before."""
    arrivals = [arrival for batch in batches for arrival in batch]
    # The lock also makes the ids become visible in order.
    hold_until_commit(connection, Lock.INBOX)
    ids = [arrival.identity[0] for arrival in arrivals if arrival.identity]
    seen = {tuple(row) for row in connection.execute(_SEEN, {"ids": ids})}
    sightings, rows = [], []
    for chat_id, user_id, at, payload, identity in arrivals:
        if identity:
            if identity in seen:
                continue
            seen.add(identity)
            sightings.append({"update_id": identity[0], "checksum": identity[1], "at": at})
        rows.append(_row(chat_id, user_id, at, payload))
    if sightings:
        connection.execute(_SEE, sightings)
    if rows:
        connection.execute(_ADD, rows)


def read_inbox(connection: Connection, after: int, most: int) -> list[Queued]:
    rows = connection.execute(_READ, {"after": after, "most": most}).all()
    return [Queued(id_, chat, user, at, json.loads(body)) for id_, chat, user, at, body in rows]


def remove_from_inbox(connection: Connection, updates: Sequence[Queued]) -> None:
    if updates:
        connection.execute(_REMOVE, {"ids": [update.id for update in updates]})


def put_aside(connection: Connection, failures: Iterable[tuple[Queued, str]]) -> None:
    if rows := [_row(*update[1:]) | {"reason": reason} for update, reason in failures]:
        connection.execute(set_aside.insert(), rows)


def _row(chat_id: int, user_id: int | None, at: float, payload: dict[str, Any]) -> dict[str, Any]:
    return {"chat_id": chat_id, "user_id": user_id, "at": at, "payload": json.dumps(payload)}


def announce_arrivals(connection: Connection, _: list[None]) -> None:
    """Tells the leading replica to look. On SQLite it finds them at its next regular look."""
    if is_postgres(connection):
        connection.exec_driver_sql(f"NOTIFY {_CHANNEL}")


async def watch_for_arrivals(url: URL, on_arrival: Callable[[], None]) -> None:
    if url.get_backend_name() != "postgresql":
        return
    import psycopg

    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    while True:
        # An outage is reported by the main connection.
        with suppress(psycopg.Error):
            async with await psycopg.AsyncConnection.connect(address, autocommit=True) as listener:
                await listener.execute(f"LISTEN {_CHANNEL}")
                async for _ in listener.notifies():
                    on_arrival()
        await asyncio.sleep(1)
