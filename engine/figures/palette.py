"""How classes are told apart: by colour (Okabe and Ito's set), and always by something else too."""

from collections.abc import Sequence
from dataclasses import dataclass

from matplotlib.colors import to_hex, to_rgb
from matplotlib.typing import LineStyleType

INK, MUTED, GRID, FAINT_GRID = "#1a1a1a", "#595959", "#bdbdbd", "#dfdfdf"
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
_DASHES: tuple[LineStyleType, ...] = ("-", (0, (4, 1.2)), (0, (1, 1)), (0, (5, 1, 1, 1)))
_HATCHES = ("////", "\\\\\\\\", "....", "xxxx", "||||", "----", "++++")
_MARKERS = "os^DvPX"


@dataclass(frozen=True, slots=True)
class Look:
    colour: str
    dashes: LineStyleType
    hatch: str
    marker: str

    def tint(self, strength: float) -> str:
        red, green, blue = (1 - strength * (1 - channel) for channel in to_rgb(self.colour))
        return to_hex((red, green, blue))


def looks(names: Sequence[str]) -> list[Look]:
    """A class called "red" is drawn red, and no other class is."""
    named = [COLOURS.get(name.lower()) for name in names]
    spare = [colour for colour in COLOURS.values() if colour not in named] or [INK]
    return [
        Look(
            colour or spare[named[:index].count(None) % len(spare)],
            _DASHES[index % len(_DASHES)],
            _HATCHES[index % len(_HATCHES)],
            _MARKERS[index % len(_MARKERS)],
        )
        for index, colour in enumerate(named)
    ]
