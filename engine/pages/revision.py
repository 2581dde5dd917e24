"""A learner's own revision sheet."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from engine.answers.explanations.prompt import Prompt
from engine.course.course import Course
from engine.course.question import Question
from engine.learner.mastery import Habit, grade, habits
from engine.learner.progress import Progress
from engine.pages.html import render_page

_MOST_MISTAKES = 8
_DRAWS_FOR_AN_EXAMPLE = 30


@dataclass(frozen=True, slots=True)
class _Lesson:
    name: str
    times: int
    explanation: str = ""
    example: Question | None = None
    prompt: Prompt | None = None


def revision_sheet(
    course: Course, progress: Progress, skills: Sequence[str], terms: Collection[str], now: int
) -> str:
    rng = Random(progress.seed)
    return render_page(
        "revision",
        title=course.say("page-revision", title=course.title),
        say=course.say,
        lessons=[_lesson(course, habit, rng) for habit in habits(progress, 1)[:_MOST_MISTAKES]],
        skills=[(course.skills[s], grade(progress.skills.get(s), now)) for s in skills],
        terms=[term for term in course.reference.terms if term.term in terms],
    )


def _lesson(course: Course, habit: Habit, rng: Random) -> _Lesson:
    name = course.mistake_name(habit.skill, habit.mistake)
    for template in course.templates_with(habit.skill, habit.mistake):
        for question in islice(course.generator(template.id).questions(rng), _DRAWS_FOR_AN_EXAMPLE):
            if diagnosis := question.solution.diagnosis(habit.mistake):
                return _Lesson(name, habit.times, diagnosis.say, example=question)
    for prompt in course.prompts.values():
        for misconception in prompt.misconceptions:
            if (prompt.skill, misconception.id) == (habit.skill, habit.mistake):
                return _Lesson(name, habit.times, misconception.say, prompt=prompt)
    return _Lesson(name, habit.times)
