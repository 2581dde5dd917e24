"""`bayes-tutor worksheet`"""

import json
import secrets
import sys
from base64 import b64encode
from enum import StrEnum
from itertools import islice
from typing import TYPE_CHECKING, Annotated

import typer

from engine.errors import TutorError

if TYPE_CHECKING:
    from engine.course.course import Course
    from engine.figures.descriptions import Figure

MOST_QUESTIONS = 100_000
MOST_PRINTED = 2_000
# Below this, starting worker processes costs more than it saves.
_FIGURES_WORTH_SHARING = 40


class Format(StrEnum):
    HTML = "html"
    JSON = "json"


def worksheet(
    skill: Annotated[
        str | None, typer.Option(help="A skill or a track. Default: the whole course.")
    ] = None,
    count: Annotated[
        int | None, typer.Option(min=1, max=MOST_QUESTIONS, help="Default: one of each kind.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same sheet.")] = None,
    form: Annotated[Format, typer.Option("--format")] = Format.HTML,
) -> None:
    """Print questions with worked answers."""
    from bot.settings import load_settings
    from engine.course.load import load_course
    from engine.dialogue.private.view import worked_view
    from engine.pages.worksheet import figures_in, one_of_each, worksheet_items, worksheet_page

    if form is Format.HTML and count and count > MOST_PRINTED:
        raise TutorError(f"a printed worksheet holds at most {MOST_PRINTED:,} questions")
    course = load_course(load_settings().curriculum)
    subject, skills = _subject(course, skill)
    items = islice(
        worksheet_items(course, skills, secrets.randbits(32) if seed is None else seed),
        count or one_of_each(course, skills),
    )
    if form is Format.JSON:
        for number, item in enumerate(items, 1):
            print(json.dumps(worked_view(course, item, number), ensure_ascii=False))
    else:
        printed = list(items)
        sys.stdout.write(worksheet_page(course, subject, printed, _images(figures_in(printed))))


def _subject(course: "Course", name: str | None) -> tuple[str, list[str]]:
    from engine.course.lookup import find_skill, find_track

    if name is None:
        return course.title, list(course.skills)
    if track := find_track(course, name):
        return track.name, list(track.skills)
    found = find_skill(course, name)
    if len(found) != 1:
        raise TutorError(
            f"'{name}' is not a skill. Choose from: {', '.join(found or course.skills)}"
        )
    return course.skills[found[0]].name, found


def _images(figures: "list[Figure]") -> "dict[Figure, str]":
    if not figures:
        return {}
    from concurrent.futures import ProcessPoolExecutor

    from engine.figures.draw import draw_png

    if len(figures) < _FIGURES_WORTH_SHARING:
        pngs = list(map(draw_png, figures))
    else:
        with ProcessPoolExecutor() as pool:
            pngs = list(pool.map(draw_png, figures, chunksize=8))
    return {figure: b64encode(png).decode() for figure, png in zip(figures, pngs, strict=True)}
