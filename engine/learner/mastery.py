"""Bayesian knowledge tracing: how likely it is that a skill is known, and what to call that."""

from dataclasses import dataclass
from typing import Literal

from engine.answers.key import Key
from engine.learner.progress import Evidence, Progress, Result, SkillRecord
from engine.learner.review import is_due, note_review

Grade = Literal["solid", "due", "improving", "learning", "needs_work", "not_started"]

TOP_LEVEL = 3
# By level: the chance of a miss with the skill, and of reasoning it out without.
_SLIP = {1: 0.08, 2: 0.12, 3: 0.2}
_MANAGE = {1: 0.3, 2: 0.16, 3: 0.1}
# An explanation can be recited, so it proves about as much as a choice of three.
_OWN_WORDS_LUCK = 0.3
# Needing help is a little likelier without the skill than with it.
_HELPED_RATIO = 0.6
_LEARN = 0.1
_SOLID = 0.9
_SHAKEN = 0.6
# Certainty would make later evidence count for nothing.
_CEILING = 0.99
_RECENT = 5
_RECURRING = 2
_OUTGROWN = 3


@dataclass(frozen=True, slots=True)
class Habit:
    """A mistake that the learner has made, and how often."""

    skill: str
    mistake: str
    times: int


def luck_of(key: Key) -> float:
    return (1 + len(key.also)) / len(key.options) if key.options else 0.0


def note_evidence(progress: Progress, evidence: Evidence, now: int) -> None:
    record = progress.record(evidence.skill)
    right = evidence.result is Result.RIGHT
    record.known = _traced(record.known, evidence)
    record.answered += 1
    record.right += right
    record.helped += evidence.result is Result.HELPED
    record.recent = (record.recent + evidence.result)[-_RECENT:]
    if right and not evidence.own_words:
        record.best_level = max(record.best_level, evidence.level)
        record.proved |= evidence.level > 1 and evidence.luck == 0
    _regrade(record, right)
    _note_mistakes(record, evidence)
    note_review(record, evidence.result, now)


def grade(record: SkillRecord | None, now: int) -> Grade:
    if record is None or not record.answered:
        return "not_started"
    if record.solid:
        return "due" if is_due(record, now) else "solid"
    if record.recent.endswith(Result.MISSED) or 2 * _rights(record.recent) < len(record.recent):
        return "needs_work"
    return "improving" if Result.MISSED in record.recent else "learning"


def habits(progress: Progress, least: int = _RECURRING) -> list[Habit]:
    """Mistakes made at least so often and not yet outgrown, commonest first."""
    found = [
        Habit(skill, mistake, times)
        for skill, record in progress.skills.items()
        for mistake, (times, avoided) in record.mistakes.items()
        if times >= least and avoided < _OUTGROWN
    ]
    return sorted(found, key=lambda habit: -habit.times)


def _traced(known: float, evidence: Evidence) -> float:
    luck = _OWN_WORDS_LUCK if evidence.own_words else evidence.luck
    slip, guess = _SLIP[evidence.level], luck + (1 - luck) * _MANAGE[evidence.level]
    if evidence.result is Result.RIGHT:
        ratio = max((1 - slip) / guess, 1)
    elif evidence.result is Result.MISSED:
        ratio = min(slip / max(1 - guess, slip), 1)
    else:
        ratio = _HELPED_RATIO
    known = known * ratio / (known * ratio + 1 - known)
    return round(min(known + (1 - known) * _LEARN, _CEILING), 4)


def _regrade(record: SkillRecord, right: bool) -> None:
    if record.solid:
        latest = record.recent[-3:]
        if record.known < _SHAKEN and len(latest) - _rights(latest) >= 2:
            record.solid = record.proved = False
    elif right and record.proved and record.known >= _SOLID:
        # Tracing forgets old misses fast, so after many of them a lucky run must be longer.
        needed = 4 if record.answered - record.right > 4 else 3
        record.solid = _rights(record.recent) >= needed


def _note_mistakes(record: SkillRecord, evidence: Evidence) -> None:
    if evidence.mistake:
        record.mistakes[evidence.mistake] = record.mistakes.get(evidence.mistake, (0, 0))[0] + 1, 0
    elif evidence.result is Result.RIGHT:
        for mistake, (times, avoided) in record.mistakes.items():
            record.mistakes[mistake] = times, avoided + (mistake in evidence.pitfalls)


def _rights(results: str) -> int:
    return results.count(Result.RIGHT)
