"""When each skill should come round again, by FSRS."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache

from fsrs import Card, Rating, Scheduler, State

from engine.learner.progress import Memory, Progress, Result, SkillRecord

# A longer break than this starts a new sitting.
SITTING_GAP = 4 * 3600
_SITTING_RESULTS = 10
_DAY = 24 * 3600
_EPOCH = datetime.fromtimestamp(0, UTC)
# Fuzzing would draw on the global random generator. Steps within a day are the tutor's own job.
_SCHEDULER = Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=45, enable_fuzzing=False
)


def note_review(record: SkillRecord, result: Result, now: int) -> None:
    """A sitting is one review, so each answer in it redoes that review from where it began."""
    if record.memory is None or now - record.memory.reviewed > SITTING_GAP:
        record.memory_before_sitting, record.sitting = record.memory, ""
    record.sitting = (record.sitting + result)[-_SITTING_RESULTS:]
    before = record.memory_before_sitting
    rating = _rating(record.sitting)
    days = max(0, now - before.reviewed) // _DAY if before else 0
    strength = (before.stability, before.difficulty) if before else None
    stability, difficulty, wait = _review(strength, days, rating)
    record.memory = Memory(stability, difficulty, now, now + wait)


def is_due(record: SkillRecord, now: int) -> bool:
    return record.right > 0 and record.memory is not None and record.memory.due <= now


def due_skills(progress: Progress, now: int) -> list[str]:
    """What was solid first, then the longest overdue."""
    due = [
        (not record.solid, record.memory.due, skill)
        for skill, record in progress.skills.items()
        if record.memory and is_due(record, now)
    ]
    return [skill for *_, skill in sorted(due)]


def _rating(sitting: str) -> Rating:
    share = sitting.count(Result.RIGHT) / len(sitting)
    if share >= 0.75:
        return Rating.Good
    return Rating.Hard if share > 0.5 and sitting.endswith(Result.RIGHT) else Rating.Again


@lru_cache(maxsize=4096)
def _review(
    strength: tuple[float, float] | None, days: int, rating: Rating
) -> tuple[float, float, int]:
    """The new stability and difficulty, and the seconds to wait. FSRS counts only whole days."""
    card, now = Card(card_id=0, due=_EPOCH), _EPOCH + timedelta(days)
    if strength:
        card.state, card.step, card.last_review = State.Review, None, _EPOCH
        card.stability, card.difficulty = strength
    card, _ = _SCHEDULER.review_card(card, rating, now)
    assert card.stability is not None
    assert card.difficulty is not None
    wait = int((card.due - now).total_seconds())
    return round(card.stability, 3), round(card.difficulty, 3), wait
