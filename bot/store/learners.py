"""Learners' records. The functions work in bulk inside the caller's transaction."""

import json
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import Connection, Engine, bindparam, select, text

from bot.store.database import store_errors
from bot.store.standings import group_records
from bot.store.tables import (
    attempts,
    learners,
    listed_members,
    outbox,
    set_aside,
    tagged_messages,
    tallies,
    votes,
)
from engine.dialogue.replies import Document
from engine.dialogue.turn import Attempt, Turn

# Telegram's user ids are positive, and each is also the id of that user's private chat.
TERMINAL_LEARNER = 0
EXPORT_FILENAME = "bayes-tutor-data.json"

_LOAD = select(learners.c.id, learners.c.state).where(
    learners.c.id.in_(bindparam("ids", expanding=True))
)
_SAVE = text(
    "INSERT INTO learners (id, state, wake_at) VALUES (:id, :state, :wake_at) "
    "ON CONFLICT (id) DO UPDATE SET state = excluded.state, wake_at = excluded.wake_at"
)
_RECORD = attempts.insert()
_DUE = (
    select(learners.c.id)
    .where(learners.c.wake_at <= bindparam("now"), learners.c.id != TERMINAL_LEARNER)
    .order_by(learners.c.wake_at)
    .limit(bindparam("most"))
)
# Every column that can hold a learner's id, but for the inbox, which the backlog sees to.
_TRACES = (
    learners.c.id,
    attempts.c.learner_id,
    set_aside.c.user_id,
    set_aside.c.chat_id,
    outbox.c.chat_id,
    tagged_messages.c.chat_id,
    votes.c.user_id,
    tallies.c.user_id,
    listed_members.c.user_id,
)


class LearnerTurn(NamedTuple):
    learner_id: int
    turn: Turn
    at: datetime


def load_states(connection: Connection, ids: Collection[int]) -> dict[int, str]:
    return {row[0]: row[1] for row in connection.execute(_LOAD, {"ids": list(ids)})} if ids else {}


def due_learners(connection: Connection, now: datetime, most: int) -> Sequence[int]:
    return connection.scalars(_DUE, {"now": now.timestamp(), "most": most}).all()


def save_turns(connection: Connection, turns: Sequence[LearnerTurn]) -> None:
    """A turn that asks to forget must be its learner's last in `turns`."""
    states = {
        learner_id: {
            "id": learner_id,
            # A lone surrogate has no UTF-8 form, and this is JSON's own escape for it.
            "state": turn.state.encode(errors="backslashreplace").decode(),
            "wake_at": turn.wake_at.timestamp() if turn.wake_at else None,
        }
        for learner_id, turn, _ in turns
        if turn.state
    }
    closed = [
        {"learner_id": learner_id, "at": at.timestamp(), "details": _details(turn.attempt)}
        for learner_id, turn, at in turns
        if turn.attempt
    ]
    if states:
        connection.execute(_SAVE, list(states.values()))
    if closed:
        connection.execute(_RECORD, closed)
    for learner_id, turn, _ in turns:
        if turn.request == "forget":
            for column in _TRACES:
                connection.execute(column.table.delete().where(column == learner_id))


def export_learner(connection: Connection, learner_id: int) -> Document:
    record = connection.execute(select(learners).where(learners.c.id == learner_id)).first()
    answered = select(attempts.c.at, attempts.c.details).where(attempts.c.learner_id == learner_id)
    failed = select(set_aside.c.at, set_aside.c.payload).where(set_aside.c.user_id == learner_id)
    held = {
        "learner_id": learner_id,
        "state": json.loads(record.state) if record else None,
        "next_wake_up": _iso(record.wake_at) if record and record.wake_at else None,
        "attempts": [
            {"at": _iso(at), **json.loads(details)}
            for at, details in connection.execute(answered.order_by(attempts.c.id))
        ],
        "messages_set_aside": [
            {"at": _iso(at), **json.loads(payload)}
            for at, payload in connection.execute(failed.order_by(set_aside.c.id))
        ],
        "groups": group_records(connection, learner_id),
    }
    content = json.dumps(held, indent=1, ensure_ascii=False)
    return Document(EXPORT_FILENAME, content.encode(errors="backslashreplace").decode())


def _details(attempt: Attempt) -> str:
    # The working is long, and says nothing about the learner.
    return json.dumps({f: getattr(attempt, f) for f in Attempt.__slots__ if f != "working"})


def _iso(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="seconds")


class LearnerRecord:
    """One learner's record, a transaction at a time."""

    def __init__(self, database: Engine, learner_id: int = TERMINAL_LEARNER) -> None:
        self._database = database
        self._id = learner_id

    def load(self) -> str | None:
        with store_errors(), self._database.begin() as connection:
            return load_states(connection, [self._id]).get(self._id)

    def commit(self, turn: Turn, now: datetime) -> None:
        with store_errors(), self._database.begin() as connection:
            save_turns(connection, [LearnerTurn(self._id, turn, now)])

    def export(self) -> Document:
        with store_errors(), self._database.begin() as connection:
            return export_learner(connection, self._id)
