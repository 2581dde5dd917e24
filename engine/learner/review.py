"""When each skill should come round again, by FSRS."""

from datetime import UTC, datetime
from functools import lru_cache

from fsrs import Card, Rating, Scheduler, State

from engine.learner.progress import Memory, Progress, Result, SkillRecord

# A longer break than this starts a new sitting.
SITTING_GAP = 4 * 3600
_SITTING_RESULTS = 10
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
    if before is None:
        stability, difficulty, wait = _first_review(rating)
    else:
        card = Card(
            card_id=0,
            state=State.Review,
            stability=before.stability,
            difficulty=before.difficulty,
            due=_moment(before.due),
            last_review=_moment(before.reviewed),
        )
        stability, difficulty, wait = _review(card, rating, max(now, before.reviewed))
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


@lru_cache(maxsize=len(Rating))
def _first_review(rating: Rating) -> tuple[float, float, int]:
    return _review(Card(card_id=0, due=_moment(0)), rating, 0)


def _review(card: Card, rating: Rating, now: int) -> tuple[float, float, int]:
    card, _ = _SCHEDULER.review_card(card, rating, _moment(now))
    assert card.stability is not None
    assert card.difficulty is not None
    return round(card.stability, 3), round(card.difficulty, 3), int(card.due.timestamp()) - now


def _moment(seconds: int) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
