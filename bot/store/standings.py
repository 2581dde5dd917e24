"""Reading a room's tallies: the leaderboard, the class's totals, and one member's own records."""

import json
from collections import Counter
from collections.abc import Collection
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select

from bot.store.tables import listed_members, outbox, tallies, votes
from bot.store.votes import RIGHT, UNEXPLAINED
from engine.dialogue.groups.events import LEADERBOARD_TAG, Score
from engine.dialogue.groups.report import MistakeTotal, SkillTotal

_tally, _listed = tallies.c, listed_members.c


class Totals(NamedTuple):
    skills: list[SkillTotal]
    mistakes: list[MistakeTotal]


def scores(connection: Connection, chat_id: int, also: Collection[int]) -> dict[int, Score]:
    """Of everyone on the leaderboard, and of those others, who have no name there."""
    listed = select(_listed.user_id, _listed.name).where(_listed.chat_id == chat_id)
    names = dict.fromkeys(also, "") | dict(connection.execute(listed).tuples().all())
    wanted = _tally.user_id.in_(also) | _tally.user_id.in_(
        listed.with_only_columns(_listed.user_id)
    )
    summed = (
        select(_tally.user_id, func.sum(_tally.times))
        .where(_tally.chat_id == chat_id, _tally.outcome == RIGHT, wanted)
        .group_by(_tally.user_id)
    )
    points = dict(connection.execute(summed).tuples().all())
    return {user_id: Score(name, points.get(user_id, 0)) for user_id, name in names.items()}


def class_totals(connection: Connection, chat_id: int) -> Totals:
    here = _tally.chat_id == chat_id
    cells = select(_tally.skill, _tally.outcome, func.count(), func.sum(_tally.times)).where(here)
    answers: Counter[str] = Counter()
    right: Counter[str] = Counter()
    mistakes = []
    for skill, outcome, people, times in connection.execute(
        cells.group_by(_tally.skill, _tally.outcome)
    ):
        answers[skill] += times
        if outcome == RIGHT:
            right[skill] = times
        elif outcome != UNEXPLAINED:
            mistakes.append(MistakeTotal(skill, outcome, people))
    voters = select(_tally.skill, func.count(_tally.user_id.distinct())).where(here)
    skills = [
        SkillTotal(skill, people, answers[skill], right[skill])
        for skill, people in connection.execute(voters.group_by(_tally.skill))
    ]
    return Totals(skills, mistakes)


def group_records(connection: Connection, user_id: int) -> dict[str, list[dict[str, Any]]]:
    """For a member's export. A vote in a round that is still open shows no verdict."""
    held = {
        table.name: [
            dict(row)
            for row in connection.execute(
                table.select().where(table.c.user_id == user_id).order_by(*table.primary_key)
            ).mappings()
        ]
        for table in (votes, tallies, listed_members)
    }
    for vote in held[votes.name]:
        vote["at"] = datetime.fromtimestamp(vote["at"], UTC).isoformat(timespec="seconds")
        vote["evidence"] = json.loads(vote["evidence"] or "null")
    return held


def withdraw_leaderboards(connection: Connection, user_id: int) -> list[int]:
    """Takes any that may name this member out of the outbox, and returns their chats."""
    chats = select(_listed.chat_id).where(_listed.user_id == user_id)
    is_a_board = outbox.c.tag.startswith(LEADERBOARD_TAG)
    naming = outbox.delete().where(is_a_board, outbox.c.chat_id.in_(chats))
    return list(set(connection.scalars(naming.returning(outbox.c.chat_id))))
