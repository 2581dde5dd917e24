"""A page the width of a phone, with a title, a key, and text that is always drawn as typed."""

import io
from collections.abc import Sequence
from typing import Any

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle
from matplotlib.transforms import IdentityTransform
from PIL import Image

from engine.figures.palette import INK

# Sizes are in pixels. A phone shows the page at about half size, so text comes out near 13 pt.
WIDTH, MARGIN, LINE_HEIGHT = 800, 20, 40
TEXT_POINTS = 10
_DPI = 200
_SWATCH = 56

# A label, and the options of its sample: a Rectangle's if they name a facecolor, else a Line2D's.
KeyEntry = tuple[str, dict[str, Any]]


def font(points: float = TEXT_POINTS, *, bold: bool = False) -> FontProperties:
    return FontProperties(family=["DejaVu Sans"], size=points, weight="bold" if bold else "normal")


class Sheet:
    """`body` is the height left for the drawing, under the title and the key."""

    def __init__(self) -> None:
        self.figure = Figure(figsize=(WIDTH / _DPI, 0.1), dpi=_DPI, facecolor="white")
        self._canvas = FigureCanvasAgg(self.figure)
        self._ruler = self._canvas.get_renderer()  # type: ignore[no-untyped-call]
        self._glyphs = get_font(findfont(font()))

    def lay_out(self, body: float, title: str, key: Sequence[KeyEntry] = ()) -> None:
        heading = self.wrap(title, WIDTH - 2 * MARGIN, font(11, bold=True))
        places, left, row = [], float(MARGIN), len(heading)
        for label, options in key:
            label = self.fit(label, WIDTH - 2 * MARGIN - _SWATCH - 10)
            width = _SWATCH + 10 + self.width(label)
            if left + width > WIDTH - MARGIN and left > MARGIN:
                left, row = MARGIN, row + 1
            places.append((label, options, left, row))
            left += width + 26
        height = round(body) + MARGIN + LINE_HEIGHT * (row + bool(key))
        self.figure.set_size_inches(WIDTH / _DPI, (height + 0.5) / _DPI)
        top = height - MARGIN / 2 - LINE_HEIGHT / 2
        for row, line in enumerate(heading):
            self.write(MARGIN, top - row * LINE_HEIGHT, line, font(11, bold=True))
        for label, options, left, row in places:
            y = top - row * LINE_HEIGHT
            if "facecolor" in options:
                self.box(left, y - 13, _SWATCH, 26, **options)
            else:
                self.line(
                    [left, left + _SWATCH / 2, left + _SWATCH], [y] * 3, **options, markevery=[1]
                )
            self.write(left + _SWATCH + 10, y, label)

    def width(self, text: str, style: FontProperties | None = None) -> float:
        size = self._ruler.get_text_width_height_descent(self._plain(text), style or font(), False)
        return float(size[0])

    def fit(self, text: str, room: float, style: FontProperties | None = None) -> str:
        while len(text) > 1 and (width := self.width(text, style)) > room:
            text = text[: min(len(text) - 2, int(len(text) * room / width))].rstrip() + "…"
        return text

    def wrap(self, text: str, room: float, style: FontProperties | None = None) -> list[str]:
        if self.width(text, style) <= room:
            return [text] if text else []
        lines: list[str] = []
        for word in text.split():
            if lines and self.width(f"{lines[-1]} {word}", style) <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return [self.fit(line, room, style) for line in lines]

    def write(
        self, x: float, y: float, text: str, style: FontProperties | None = None, **options: Any
    ) -> None:
        self.figure.text(
            x,
            y,
            self._plain(text),
            fontproperties=style or font(),
            transform=IdentityTransform(),
            parse_math=False,
            usetex=False,
            **{"color": INK, "va": "center_baseline", **options},
        )

    def line(self, xs: Sequence[float], ys: Sequence[float], **options: Any) -> None:
        self.figure.add_artist(Line2D(xs, ys, transform=IdentityTransform(), **options))

    def box(self, x: float, y: float, width: float, height: float, **options: Any) -> None:
        corner = (x, y)
        self.figure.add_artist(
            Rectangle(corner, width, height, transform=IdentityTransform(), **options)
        )

    def png(self) -> bytes:
        self._canvas.draw()  # type: ignore[no-untyped-call]
        pixels = self._canvas.buffer_rgba()  # type: ignore[no-untyped-call]
        image = Image.frombuffer("RGBA", (pixels.shape[1], pixels.shape[0]), pixels).convert("RGB")
        out = io.BytesIO()
        # A palette halves the file. The octree method is quicker, but merges pale tints.
        image.quantize(96, Image.Quantize.MAXCOVERAGE).save(out, "PNG", compress_level=4)
        return out.getvalue()

    def _plain(self, text: str) -> str:
        """One line, with a box for any character that the font lacks."""
        line = " ".join(text.split())
        return "".join(c if self._glyphs.get_char_index(ord(c)) else "□" for c in line)
