"""What a closed question calls for: a harder one, a similar one, a walk or a step back."""

from engine.learner.mastery import TOP_LEVEL, note_evidence
from engine.learner.progress import Evidence, Owed, Progress, Result

# Limits on how long one template can go on, so that nobody loops.
_MOST_TRIES = 5
_DEAD_ENDS = (Result.MISSED * 3, Result.HELPED * 3)


def note_closed(progress: Progress, evidence: Evidence, now: int) -> None:
    record = progress.record(evidence.skill)
    result = evidence.result
    recovering = bool(progress.struggle)
    note_evidence(progress, evidence, now)
    progress.closed += 1
    progress.last_skill = evidence.skill
    progress.misses_in_a_row = progress.misses_in_a_row + 1 if result is Result.MISSED else 0
    if progress.exam and evidence.skill in progress.exam.waiting:
        progress.exam.waiting.remove(evidence.skill)

    if evidence.own_words:
        progress.owed = None if result is Result.RIGHT else "same-skill"
        return
    progress.struggle = "" if result is Result.RIGHT else progress.struggle + result
    progress.owed = _owed(progress)
    if result is Result.RIGHT:
        record.level = min(evidence.level + (not recovering), TOP_LEVEL)
    elif progress.owed == "step-back":
        record.level = max(evidence.level - 1, 1)
        progress.struggle = ""
    else:
        record.level = evidence.level


def drop_owed(progress: Progress) -> None:
    progress.owed, progress.struggle = None, ""


def _owed(progress: Progress) -> Owed | None:
    struggle = progress.struggle
    if not struggle:
        return None
    if len(struggle) >= _MOST_TRIES or struggle.endswith(_DEAD_ENDS):
        return "step-back"
    if struggle.endswith(Result.HELPED):
        return "alone"
    return "walk" if progress.misses_in_a_row >= 2 else "similar"
