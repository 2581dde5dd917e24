"""Members' votes, from the tap to the room's tallies and the member's own mastery.

A vote gets its evidence when its answer is out. It is then owed to the member's own record, and is
added to that at their next private turn, which is the first time that anything could show it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, func, select, text

from bot.store.tables import votes
from engine.dialogue.groups.events import Vote
from engine.dialogue.groups.turn import Verdict
from engine.learner.progress import Evidence, Result

# A tally's outcome is one of these, or else a mistake's id, which cannot start with a bracket.
RIGHT, UNEXPLAINED = "(right)", "(wrong)"
ADD_UP = (
    "ON CONFLICT (chat_id, skill, outcome, user_id) "
    "DO UPDATE SET times = tallies.times + excluded.times"
)

_column = votes.c
_IN_ROUNDS = (
    _column.chat_id == bindparam("chat"),
    _column.round_number.in_(bindparam("rounds", expanding=True)),
)
_OF_USERS = _column.user_id.in_(bindparam("users", expanding=True))
_CHOICES = (_column.round_number, _column.first_choice, _column.second_choice)
_LOAD = select(_column.user_id, *_CHOICES, _column.started).where(*_IN_ROUNDS, _OF_USERS)
_COUNT = select(func.count(), *_CHOICES).where(*_IN_ROUNDS).group_by(*_CHOICES)
_SAVE = text(
    "INSERT INTO votes "
    "(chat_id, round_number, user_id, first_choice, second_choice, started, at, owed) "
    "VALUES (:chat, :round, :user, :first, :second, :started, :at, false) "
    "ON CONFLICT (chat_id, round_number, user_id) DO UPDATE "
    "SET first_choice = excluded.first_choice, second_choice = excluded.second_choice"
)
_OWED = (
    select(_column.user_id, _column.round_number, _column.at, _column.evidence)
    .where(_OF_USERS, _column.owed)
    .order_by(_column.at)
)
# Found by its time, since its chat's id may have changed meanwhile.
_PAID = text(
    "UPDATE votes SET owed = false WHERE user_id = :user_id AND round_number = :round AND at = :at"
)


class OwedVote(NamedTuple):
    user_id: int
    round: int
    at: float
    evidence: Evidence


@cache
def _evidence() -> TypeAdapter[Evidence]:
    return TypeAdapter(Evidence)


def load_votes(
    connection: Connection, chat_id: int, rounds: Collection[int], user_ids: Collection[int]
) -> dict[int, dict[int, Vote]]:
    """By member, then by round."""
    found: dict[int, dict[int, Vote]] = defaultdict(dict)
    wanted = {"chat": chat_id, "rounds": list(rounds), "users": list(user_ids)}
    for user_id, number, first, second, started in connection.execute(_LOAD, wanted):
        found[user_id][number] = Vote(first, second, started)
    return found


def count_votes(
    connection: Connection, chat_id: int, rounds: Collection[int]
) -> dict[tuple[int, Vote], int]:
    rows = connection.execute(_COUNT, {"chat": chat_id, "rounds": list(rounds)})
    return {(number, Vote(first, second)): times for times, number, first, second in rows}


def save_votes(
    connection: Connection, chat_id: int, cast: Mapping[tuple[int, int], Vote], now: datetime
) -> None:
    rows = [
        {
            "chat": chat_id,
            "round": number,
            "user": user_id,
            "first": vote.first,
            "second": vote.second,
            "started": vote.started,
            "at": now.timestamp(),
        }
        for (user_id, number), vote in cast.items()
    ]
    if rows:
        connection.execute(_SAVE, rows)


def count_verdicts(
    connection: Connection, chat_id: int, verdicts: Iterable[tuple[int | None, Verdict]]
) -> None:
    scopes = defaultdict(list)
    for user_id, (number, option, evidence, for_everyone) in verdicts:
        scopes["" if for_everyone else "AND user_id = :user"].append(
            {
                "chat": chat_id,
                "round": number,
                "option": option,
                "user": user_id,
                "skill": evidence.skill,
                "outcome": _outcome(evidence),
                "evidence": _evidence().dump_json(evidence).decode(),
            }
        )
    for scope, rows in scopes.items():
        chosen = (
            "WHERE chat_id = :chat AND round_number = :round AND first_choice = :option "
            f"AND evidence IS NULL {scope}"
        )
        tally = (
            "INSERT INTO tallies (chat_id, skill, outcome, user_id, times) "
            f"SELECT chat_id, :skill, :outcome, user_id, 1 FROM votes {chosen} {ADD_UP}"
        )
        connection.execute(text(tally), rows)
        connection.execute(
            text(f"UPDATE votes SET evidence = :evidence, owed = true {chosen}"), rows
        )


def owed_votes(connection: Connection, user_ids: Collection[int]) -> dict[int, list[OwedVote]]:
    owed = defaultdict(list)
    rows = connection.execute(_OWED, {"users": list(user_ids)}).all() if user_ids else ()
    for user_id, number, at, evidence in rows:
        owed[user_id].append(OwedVote(user_id, number, at, _evidence().validate_json(evidence)))
    return owed


def mark_paid(connection: Connection, paid: Iterable[OwedVote]) -> None:
    if rows := [{"user_id": vote.user_id, "round": vote.round, "at": vote.at} for vote in paid]:
        connection.execute(_PAID, rows)


def _outcome(evidence: Evidence) -> str:
    return RIGHT if evidence.result is Result.RIGHT else evidence.mistake or UNEXPLAINED
