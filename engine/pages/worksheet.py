"""Questions to print, with their worked answers."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from random import Random

from engine.answers.explanations.prompt import Prompt
from engine.course.course import Course
from engine.course.generator import Generator
from engine.course.question import Question
from engine.figures.descriptions import Figure
from engine.pages.html import render_page

Item = Question | Prompt


def worksheet_items(course: Course, skills: Sequence[str], seed: int) -> Iterator[Item]:
    """Every template in turn, for ever, with each skill's own-words questions the first time.

    A later exam part gets numbers of its own, since it states the answer to the part before.
    """
    rng = Random(seed)
    seen: dict[str, set[int]] = {}
    for turn, skill in enumerate(cycle(skills)):
        for template in course.skills[skill].templates:
            yield _unseen(course.generator(template.id), rng, seen.setdefault(template.id, set()))
        if turn < len(skills):
            yield from (prompt for prompt in course.prompts.values() if prompt.skill == skill)


def one_of_each(course: Course, skills: Sequence[str]) -> int:
    prompts = sum(prompt.skill in skills for prompt in course.prompts.values())
    return prompts + sum(len(course.skills[skill].templates) for skill in skills)


def _unseen(generator: Generator, rng: Random, seen: set[int]) -> Question:
    """A question repeats only when its template has no others left."""
    if (question := generator.draw(rng, seen)) is None:
        seen.clear()
        question = generator.draw(rng)
    if question is None:
        raise generator.source.error("no draw is possible; `bayes-tutor check` says why")
    seen.add(question.fingerprint)
    return question


def figures_in(items: Sequence[Item]) -> list[Figure]:
    questions = (item for item in items if isinstance(item, Question))
    figures = (figure for each in questions for figure in (each.figure, each.working_figure))
    return list(dict.fromkeys(filter(None, figures)))


def worksheet_page(
    course: Course, subject: str, items: Sequence[Item], images: Mapping[Figure, str]
) -> str:
    """`images` holds each figure's PNG in base 64."""
    return render_page(
        "worksheet",
        title=course.say("page-worksheet", subject=subject),
        say=course.say,
        skills=course.skills,
        items=items,
        images=images,
    )
