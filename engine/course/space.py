"""All the ways to fill a template's stories and numbers, each known by one index."""

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import gcd, prod
from random import Random
from typing import Any

from engine.course.files import Source, suggest
from engine.course.schema import Skill, Template
from engine.formulas.formula import FormulaError, compile_formula
from engine.formulas.numbers import Number

MOST_RANGE_VALUES = 10_000
_RANGE = re.compile(r"(\S+) to (\S+)(?: step (\S+))?")
_HOW_TO_DRAW = "'draw' takes numbers, as [0.5, 1, 2] or as 0.1 to 0.9 step 0.2"
_Axis = list[Mapping[str, Any]]


class Space:
    """A later exam part adds its axes to its parent's, so `index % parent.size` is the parent's."""

    def __init__(
        self, template: Template, skill: Skill, source: Source, parent: "Space | None"
    ) -> None:
        stories = _stories(template, skill, source.at("stories"))
        self._axes: list[_Axis] = [*(parent._axes if parent else []), stories]
        for names, values in template.draw.items():
            self._axes.append(_numbers(names, values, source.at("draw", names)))
        self.size = prod(map(len, self._axes))
        self.words: set[str] = set(stories[0]) | (parent.words if parent else set())
        self.names = {name for axis in self._axes for name in axis[0]}

    def values(self, index: int) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for axis in self._axes:
            index, position = divmod(index, len(axis))
            values |= axis[position]
        return values

    def numbers_index(self, index: int) -> int:
        """Shared by draws that differ in their story alone, unless only the story can differ."""
        stories = len(self._axes[0])
        return index // stories if self.size > stories else index


def shuffled(size: int, rng: Random) -> Iterator[int]:
    """Each index below `size` once, in a drawn order, without listing them."""
    start, stride = rng.randrange(size), rng.randrange(size)
    while gcd(stride, size) != 1:
        stride = rng.randrange(size)
    return ((start + count * stride) % size for count in range(size))


def _stories(template: Template, skill: Skill, source: Source) -> _Axis:
    stories = template.stories
    if isinstance(stories, str):
        if stories not in skill.stories:
            cause = f"the skill has no stories called '{stories}'"
            raise source.error(cause + suggest(stories, skill.stories))
        stories = skill.stories[stories]
    for number, story in enumerate(stories, 1):
        if odd := sorted(story.keys() ^ stories[0].keys()):
            raise source.error(f"'{odd[0]}' is in only one of stories 1 and {number}")
    return list(stories) or [{}]


def _numbers(
    heading: str, values: str | tuple[str | tuple[str, ...], ...], source: Source
) -> _Axis:
    names = [name.strip() for name in heading.split(",")]
    if not all(map(str.isidentifier, names)):
        raise source.error("a name takes only letters, digits and underscores")
    try:
        if isinstance(values, str):
            rows = [[value] for value in _range(values, source)]
        else:
            cells = ([row] if isinstance(row, str) else row for row in values)
            rows = [[_constant(cell) for cell in row] for row in cells]
    except FormulaError as error:
        raise source.error(f"{error}; {_HOW_TO_DRAW}, and words go in 'stories'") from None
    if not rows:
        raise source.error("there is nothing to draw from")
    if any(len(row) != len(names) for row in rows):
        raise source.error(f"every row needs {len(names)} value(s), one for each name")
    return [dict(zip(names, row, strict=True)) for row in rows]


def _range(text: str, source: Source) -> list[Number]:
    if not (match := _RANGE.fullmatch(text)):
        if re.fullmatch(r"[0-9.]+ ?[-–] ?[0-9.]+", text):
            raise source.error(f"'{text}' would be a subtraction; {_HOW_TO_DRAW}")
        return [_constant(text)]
    low, high, step = (Fraction(_constant(part)) for part in match.groups("1"))
    if step <= 0 or (high - low) / step >= MOST_RANGE_VALUES:
        raise source.error(f"a range needs a positive step, and under {MOST_RANGE_VALUES} values")
    if low < high < low + step:
        raise source.error(f"a step of {match[3] or 1} never gets past {match[1]}; {_HOW_TO_DRAW}")
    return [low + step * count for count in range((high - low) // step + 1)]


def _constant(text: str) -> Number:
    return compile_formula(text).evaluate({})
