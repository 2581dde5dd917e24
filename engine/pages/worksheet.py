"""Questions to print, with their worked answers."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from random import Random

from engine.course.course import Course
from engine.course.question import Question
from engine.figures.descriptions import Figure
from engine.pages.html import render_page


def worksheet_questions(course: Course, skills: Sequence[str], seed: int) -> Iterator[Question]:
    """Every template in turn, for ever. One repeats a question only when it has no others left."""
    rng = Random(seed)
    seen: dict[str, set[int]] = {}
    drawn: dict[str, Question] = {}
    for template in cycle([t for skill in skills for t in course.skills[skill].templates]):
        generator, avoid = course.generator(template.id), seen.setdefault(template.id, set())
        earlier = drawn.get(template.continues or "")
        question = generator.next_part(earlier, rng) if earlier else None
        if question is None or question.fingerprint in avoid:
            question = generator.draw(rng, avoid)
        if question is None:
            avoid.clear()
            question = generator.draw(rng)
        if question is None:
            raise generator.source.error("no draw is possible; `bayes-tutor check` says why")
        avoid.add(question.fingerprint)
        drawn[template.id] = question
        yield question


def figures_in(questions: Sequence[Question]) -> list[Figure]:
    figures = (figure for each in questions for figure in (each.figure, each.working_figure))
    return list(dict.fromkeys(filter(None, figures)))


def worksheet_page(
    course: Course, subject: str, questions: Sequence[Question], images: Mapping[Figure, str]
) -> str:
    """`images` holds each figure's PNG in base 64."""
    return render_page(
        "worksheet",
        title=course.say("page-worksheet", subject=subject),
        say=course.say,
        skills=course.skills,
        items=questions,
        images=images,
    )
