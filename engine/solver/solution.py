"""A worked solution, to be shown whole or walked through a step at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.answers.key import Key, Kind
from engine.figures.descriptions import Figure
from engine.formulas.numbers import Number, exact_text

# Nobody is asked to type a chance smaller than this.
_SMALLEST_ASKED = 1e-5


@dataclass(frozen=True, slots=True)
class Step:
    """`show` is the line of working. A step that a learner could do has both `ask` and `key`."""

    show: str
    ask: str | None = None
    key: Key | None = None


@dataclass(frozen=True, slots=True)
class Solution:
    # The problem as it was understood, a line for each part.
    given: tuple[str, ...]
    steps: tuple[Step, ...]
    answers: tuple[str, ...]
    figure: Figure
    # The results as plain numbers and names, for JSON.
    facts: dict[str, Any]


def number_step(
    show: str, ask: str, value: Number, *also: Number, kind: Kind = "probability"
) -> Step:
    """`also` holds where the working's own rounded values lead."""
    if kind == "probability" and not _SMALLEST_ASKED <= value <= 1:
        return Step(show)
    others = tuple(exact_text(other) for other in also if other != value)
    return Step(show, ask, Key(kind, exact_text(value), others))


def choice_step(show: str, ask: str, names: Sequence[str], best: Sequence[int]) -> Step:
    first, *tied = (names[index] for index in best)
    return Step(show, ask, Key("label", first, tuple(tied), tuple(names)))
