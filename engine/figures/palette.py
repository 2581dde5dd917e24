"""How classes are told apart: by colour (Okabe and Ito's set), and always by something else too."""

import cmath
from collections.abc import Sequence
from dataclasses import dataclass

INK, MUTED, GRID, FAINT_GRID, PAPER = "#1a1a1a", "#595959", "#adadad", "#d4d4d4", "#ffffff"
COLOURS = {
    "blue": "#0072b2",
    "orange": "#e69f00",
    "green": "#009e73",
    "purple": "#b25c9a",
    "red": "#d54000",
    "sky": "#56b4e9",
    "grey": "#6e6e6e",
    "yellow": "#c4b400",
    "black": INK,
}
DASHED, DOTTED = (3.7, 1.6), (1, 1.65)
_DASHES = ((), (4, 1.2), (1, 0.8), (5, 0.8, 1, 0.8))
_UP, _DOWN, _LEVEL, _UPRIGHT = (1, 1), (1, -1), (1, 0), (0, 1)
_HATCHES = ((_UP,), (_DOWN,), (), (_UP, _DOWN), (_UPRIGHT,), (_LEVEL,), (_LEVEL, _UPRIGHT))


def _spun(count: int, *corners: complex) -> tuple[complex, ...]:
    """The outline made by repeating these corners round the origin."""
    return tuple(c * cmath.rect(1, cmath.tau * k / count) for k in range(count) for c in corners)


DISC, STAR = _spun(90, 1), _spun(5, 1j, cmath.rect(0.38, 0.35 * cmath.tau))
_PLUS = _spun(4, 1 - 0.33j, 1 + 0.33j, 0.33 + 0.33j)
_CROSS = tuple(corner * (0.75 + 0.75j) for corner in _PLUS)
_SHAPES = (
    DISC,
    _spun(4, 0.95 + 0.95j),
    _spun(3, 1.2j),
    _spun(4, 1.3),
    _spun(3, -1.2j),
    _PLUS,
    _CROSS,
)


@dataclass(frozen=True, slots=True)
class Pen:
    """`dashes` are the lengths drawn and skipped by turns, in widths."""

    colour: str
    width: float
    dashes: tuple[float, ...] = ()


@dataclass(frozen=True, slots=True)
class Hatch:
    colour: str
    slopes: tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Marker:
    colour: str
    size: float
    shape: tuple[complex, ...] = DISC


@dataclass(frozen=True, slots=True)
class Look:
    colour: str
    dashes: tuple[float, ...]
    hatch: tuple[tuple[int, int], ...]
    marker: tuple[complex, ...]


def paler(colour: str, strength: float) -> str:
    return "#" + bytes(round(255 - strength * (255 - c)) for c in bytes.fromhex(colour[1:])).hex()


def looks(names: Sequence[str]) -> list[Look]:
    """A class called "red" is drawn red, and no other class is."""
    named = [COLOURS.get(name.lower()) for name in names]
    spare = [colour for colour in COLOURS.values() if colour not in named] or [INK]
    return [
        Look(
            colour or spare[named[:index].count(None) % len(spare)],
            _DASHES[index % len(_DASHES)],
            _HATCHES[index % len(_HATCHES)],
            _SHAPES[index % len(_SHAPES)],
        )
        for index, colour in enumerate(named)
    ]
