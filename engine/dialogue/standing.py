"""Saying how a learner or a room stands, skill by skill, with the evidence."""

from collections.abc import Collection
from typing import Any

from engine.course.course import Course
from engine.learner.mastery import Grade, grade, habits
from engine.learner.progress import Progress

_GRADES: tuple[Grade, ...] = ("solid", "due", "learning", "improving", "needs_work")
# Beyond these, a summary would not fit a phone.
_MOST_DETAILED = 3


def graded(course: Course, progress: Progress, now: int) -> dict[str, list[str]]:
    """The ids of the started skills under each grade."""
    grades = {skill: grade(progress.skills.get(skill), now) for skill in course.skills}
    return {name: [skill for skill in grades if grades[skill] == name] for name in _GRADES}


def standing_lines(
    course: Course, progress: Progress, grades: dict[str, list[str]], lately: Collection[str]
) -> list[str]:
    """Skills answered lately, and those that need work, come with their evidence."""
    say, lines = course.say, []
    for name, skills in grades.items():
        ordered = sorted(skills, key=lambda skill: skill not in lately)
        detailed = [s for s in ordered if s in lately or name == "needs_work"][:_MOST_DETAILED]
        items = [_with_evidence(course, progress, skill) for skill in detailed]
        items += [course.skills[skill].name for skill in ordered if skill not in detailed]
        if items or name in ("solid", "needs_work"):
            lines.append(say(f"summary-{name.replace('_', '-')}", items=items))
    if habit := commonest_mistake(course, progress, among={*lately, *grades["needs_work"]}):
        lines.append(say("summary-habit", **habit))
    weak = sorted(grades["needs_work"], key=lambda skill: skill not in lately)[:_MOST_DETAILED]
    places = (place.strip(" .") for s in weak for place in course.skills[s].read_more.split(";"))
    if distinct := list(dict.fromkeys(filter(None, places))):
        lines.append(say("summary-read", places=distinct))
    return lines


def commonest_mistake(
    course: Course, progress: Progress, least: int = 2, among: Collection[str] | None = None
) -> dict[str, Any] | None:
    for habit in habits(progress, least):
        if among is None or habit.skill in among:
            name = course.mistake_name(habit.skill, habit.mistake)
            return {"mistake": name, "times": habit.times}
    return None


def _with_evidence(course: Course, progress: Progress, skill: str) -> str:
    record = progress.skills[skill]
    return course.say(
        "evidence",
        skill=course.skills[skill].name,
        right=record.right,
        answered=record.answered,
        helped=record.helped,
        level=record.best_level,
    )
