"""Planning backwards from an exam date."""

from dataclasses import dataclass
from datetime import date
from math import ceil

from engine.course.course import Course
from engine.learner.progress import PRIOR_KNOWN, Exam, Progress
from engine.learner.route import chosen_skills

# Rough counts for a learner who misses now and then, own-words questions included.
_QUESTIONS_TO_LEARN = 8
_QUESTIONS_TO_REVIEW = 2
_SET = 5
MOST_DAILY = 40
# The rest is left for reviews.
_PLANNED_SHARE = 0.8
# A question, and a similar one if it is missed.
_FEWEST = 2


@dataclass(frozen=True, slots=True)
class Plan:
    exam: Exam
    days: int
    not_started: list[str]
    # What is unlikely to be solid in time, even at the highest daily amount.
    out_of_reach: list[str]


def plan_exam(course: Course, progress: Progress, day: date, today: date) -> Plan:
    order = _weakest_first(course, progress)
    days = (day - today).days
    study_days = max(days, 1)
    total, out_of_reach = 0, []
    for skill in order:
        solid = progress.is_solid(skill)
        total += _QUESTIONS_TO_REVIEW if solid else _QUESTIONS_TO_LEARN
        if total > MOST_DAILY * study_days and not solid:
            out_of_reach.append(skill)
    daily = min(_SET * ceil(total / study_days / _SET), MOST_DAILY)
    not_started = [skill for skill in order if not progress.is_started(skill)]
    allowance = max(int(_PLANNED_SHARE * daily * study_days) // len(order), _FEWEST)
    return Plan(Exam(day, daily, order, allowance), days, not_started, out_of_reach)


def _weakest_first(course: Course, progress: Progress) -> list[str]:
    """A skill never tried still waits for any prerequisite that was never tried."""

    def strength(skill: str) -> tuple[bool, float]:
        started = progress.is_started(skill)
        return progress.is_solid(skill), progress.skills[skill].known if started else PRIOR_KNOWN

    # The sort is stable, so untried skills stay in teaching order.
    return sorted(chosen_skills(course, progress), key=strength)
