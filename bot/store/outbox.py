"""Messages that are committed and not yet delivered."""

import itertools
import json
import time
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection, Integer, bindparam, cast, func, select, text

from bot.store.tables import outbox, tagged_messages

# Over a quarter of an hour's worth, at the pace that Telegram allows one chat.
MOST_QUEUED_FOR_A_CHAT = 1000

_ADD = outbox.insert()
_DROP_EDITS = outbox.delete().where(
    outbox.c.chat_id == bindparam("chat"),
    outbox.c.tag == bindparam("of_tag"),
    outbox.c.edit,
    outbox.c.id < bindparam("before"),
)
_READ = (
    select(outbox)
    .where(outbox.c.chat_id == bindparam("chat"))
    .order_by(outbox.c.edit, outbox.c.id)
    .limit(bindparam("most"))
)
_OVERFLOWING = (
    select(outbox.c.chat_id)
    .where(outbox.c.chat_id.in_(bindparam("chats", expanding=True)))
    .group_by(outbox.c.chat_id)
    .having(func.count() >= MOST_QUEUED_FOR_A_CHAT)
)
_REMOVE = outbox.delete().where(outbox.c.id.in_(bindparam("ids", expanding=True)))
# Read from the outbox, so that a message withdrawn by /forget while on its way leaves no trace.
_TAG = text(
    "INSERT INTO tagged_messages (chat_id, tag, message_id, at) "
    "SELECT chat_id, tag, :message_id, :at FROM outbox WHERE id = :id "
    "ON CONFLICT (chat_id, tag) DO UPDATE SET message_id = excluded.message_id, at = excluded.at "
    "WHERE tagged_messages.message_id != excluded.message_id"
)


@dataclass(slots=True, eq=False)
class Outgoing:
    """One call to Telegram. `live` is a reply that someone is waiting for."""

    chat_id: int
    payload: dict[str, Any]
    topic: int | None = None
    live: bool = True
    tag: str | None = None
    edit: bool = False
    # Given when it is stored.
    id: int = 0

    def replaces(self, earlier: "Outgoing") -> bool:
        return self.edit and earlier.edit and self.tag == earlier.tag


class Settled(NamedTuple):
    """A message that was delivered or never can be. `message_id` is kept for a tagged one."""

    id: int
    at: float
    message_id: int | None = None


def fresh_ids(connection: Connection) -> Iterator[int]:
    """Ids for the leader, who alone adds to the outbox. They start from the clock so that none is
    used twice, even after the table has emptied: a former leader may still be settling one."""
    highest = connection.scalar(select(func.max(outbox.c.id))) or 0
    return itertools.count(max(highest + 1, time.time_ns() // 1000))


def add_to_outbox(connection: Connection, messages: Sequence[Outgoing], ids: Iterator[int]) -> None:
    if not messages:
        return
    for message in messages:
        message.id = next(ids)
    rows = [
        {
            "id": message.id,
            "chat_id": message.chat_id,
            "topic": message.topic,
            "live": message.live,
            "tag": message.tag,
            "edit": message.edit,
            "payload": json.dumps(message.payload),
        }
        for message in messages
    ]
    connection.execute(_ADD, rows)
    latest_edits = {(one.chat_id, one.tag): one.id for one in messages if one.edit}
    for (chat_id, tag), id_ in latest_edits.items():
        connection.execute(_DROP_EDITS, {"chat": chat_id, "of_tag": tag, "before": id_})


def waiting_chats(connection: Connection) -> list[tuple[int, bool]]:
    """Each chat with something to deliver, and whether any of it is live."""
    any_live = func.max(cast(outbox.c.live, Integer))
    chats = select(outbox.c.chat_id, any_live).group_by(outbox.c.chat_id)
    rows = connection.execute(chats.order_by(any_live.desc(), func.min(outbox.c.id)))
    return [(chat_id, bool(live)) for chat_id, live in rows]


def overflowing_chats(connection: Connection, chat_ids: Collection[int]) -> Sequence[int]:
    return connection.scalars(_OVERFLOWING, {"chats": list(chat_ids)}).all() if chat_ids else ()


def read_outbox(connection: Connection, chat_id: int, most: int) -> list[Outgoing]:
    return [
        Outgoing(chat_id, json.loads(row.payload), row.topic, row.live, row.tag, row.edit, row.id)
        for row in connection.execute(_READ, {"chat": chat_id, "most": most})
    ]


def settle(connection: Connection, settled: list[Settled]) -> None:
    if tagged := [one._asdict() for one in settled if one.message_id]:
        connection.execute(_TAG, tagged)
    connection.execute(_REMOVE, {"ids": [one.id for one in settled]})


def tagged_message(connection: Connection, chat_id: int, tag: str | None) -> int | None:
    columns = tagged_messages.c
    found: int | None = connection.scalar(
        select(columns.message_id).where(columns.chat_id == chat_id, columns.tag == tag)
    )
    return found


def tags_of(connection: Connection, chat_id: int, message_ids: Collection[int]) -> dict[int, str]:
    sent = tagged_messages.c
    wanted = sent.chat_id == chat_id, sent.message_id.in_(message_ids)
    return dict(connection.execute(select(sent.message_id, sent.tag).where(*wanted)).tuples().all())


def delivery_times(
    connection: Connection, chat_id: int, tags: Collection[str], now: float
) -> dict[str, float]:
    """When each was first seen, which is no sooner than `now` for one that is still queued."""
    sent, queued = tagged_messages.c, outbox.c
    delivered = select(sent.tag, sent.at).where(sent.chat_id == chat_id, sent.tag.in_(tags))
    waiting = select(queued.tag).where(queued.chat_id == chat_id, queued.tag.in_(tags))
    times = dict(connection.execute(delivered).tuples().all())
    return times | dict.fromkeys(connection.scalars(waiting.where(~queued.edit)), now)


def readdress(connection: Connection, old: int, new: int) -> None:
    """For a group that became a supergroup, where its old messages cannot be edited."""
    connection.execute(outbox.delete().where(outbox.c.chat_id == old, outbox.c.edit))
    connection.execute(outbox.update().where(outbox.c.chat_id == old).values(chat_id=new))
    connection.execute(tagged_messages.delete().where(tagged_messages.c.chat_id == old))
