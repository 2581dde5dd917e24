"""A pair of axes on a sheet, with labels that find a free place."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from PIL.ImageFont import FreeTypeFont

from engine.figures.canvas import Floats
from engine.figures.palette import FAINT_GRID, GRID, INK, PAPER, Hatch, Marker, Pen
from engine.figures.sheet import BOLD, MARGIN, PLAIN, SMALL, WIDTH, KeyEntry, Sheet, fit, width_of
from engine.formulas.numbers import MINUS

Span = tuple[float, float]

_MOST_GRIDLINES = 60
_LABEL_HEIGHT = 34
_NUMBER_SPACING = 58
_GAPS = (12, 45, 80, 125, 180)
_AROUND = ((1, 1), (0, 1), (-1, 1), (1, 0), (-1, 0), (1, -1), (0, -1), (-1, -1))


@dataclass(frozen=True, slots=True)
class Scale:
    """`step` spaces the gridlines, of which as many as fit are numbered. 0 means none."""

    span: Span
    label: str = ""
    step: float | None = None

    def marks(self) -> tuple[list[float], float]:
        (low, high), step = self.span, self.step
        if step == 0:
            return [], 1
        if not step or (high - low) / step > _MOST_GRIDLINES:
            least = (high - low) / 14
            unit = 10.0 ** math.floor(math.log10(least))
            step = next(n * unit for n in (1, 2, 5, 10) if n * unit >= least * (1 - 1e-9))
        first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
        return [index * step for index in range(first, last + 1)], step


def number_text(value: float, figures: int = 12) -> str:
    return f"{value + 0.0:.{figures}g}".replace("-", MINUS)


class Plot:
    """With `to_scale`, a unit is as long on both axes, and the height follows from the spans."""

    def __init__(
        self,
        x: Scale,
        y: Scale,
        title: str,
        key: Sequence[KeyEntry] = (),
        *,
        height: float = 450,
        to_scale: bool = False,
        footer: float = 100,
    ) -> None:
        numbers = [number_text(value) for value in y.marks()[0]]
        self.left = MARGIN + 46 + width_of(max(numbers, key=len, default=""), SMALL)
        self.width = WIDTH - MARGIN - 14 - self.left
        self.bottom, self.x, self.y = footer, x, y
        self.height = self.width * _length(y.span) / _length(x.span) if to_scale else height
        self.sheet = Sheet(footer + self.height + 10, title, key)
        right, top = round(self.left + self.width), round(footer + self.height)
        self._frame = (round(self.left), round(footer), right, top)
        self._taken = np.empty((0, 4))
        self._avoided = np.empty((0, 2))
        self._draw_scales()

    def pixels(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        points = np.column_stack(np.broadcast_arrays(xs, ys)).astype(float)
        low, high = np.transpose([self.x.span, self.y.span])
        with np.errstate(over="ignore"):
            shares: Floats = (points - low) / (high - low)
            return shares * (self.width, self.height) + (self.left, self.bottom)

    def curve(self, xs: ArrayLike, ys: ArrayLike, pen: Pen, *, avoided: bool = True) -> None:
        """Labels keep off an avoided line where they can."""
        points = self.sheet.line(self.pixels(xs, ys), pen, self._frame)
        if avoided:
            self._avoided = np.vstack([self._avoided, points[:: max(12, len(points) // 400)]])

    def shade(self, xs: Floats, ys: Floats, hatch: Hatch) -> None:
        """The area between this curve and 0."""
        outline = self.pixels(np.r_[xs[0], xs, xs[-1]], np.r_[0, ys, 0])
        self.sheet.shade(outline, hatch, self._frame)

    def tint(self, outlines: Sequence[Floats], colour: str) -> None:
        self.sheet.tint([self.pixels(*outline.T) for outline in outlines], colour, self._frame)

    def dots(self, xs: ArrayLike, ys: ArrayLike, marker: Marker) -> None:
        centres, reach = self.pixels(xs, ys).clip(-WIDTH, 9 * WIDTH), 0.45 * marker.size
        for x, y in centres:
            self.sheet.mark(x, y, marker)
        self._taken = np.vstack([self._taken, np.hstack([centres - reach, centres + reach])])

    def label_near(
        self, x: float, y: float, text: str, *, bold: bool = False, pointer: bool = False
    ) -> None:
        """Beside the point if there is room, or else further off at the end of a thin line."""
        style, anchor = BOLD if bold else PLAIN, self.pixels(x, y)[0]
        text = fit(text, self.width / 2, style)
        half = self._half_size(text, style)
        gaps = np.repeat(_GAPS[pointer:], len(_AROUND))
        offsets = np.resize(_AROUND, (len(gaps), 2)) * (half + gaps[:, None])
        choice = self._write_at_best(anchor + offsets, text, style, gaps / 30)
        if choice is not None and gaps[choice] > _GAPS[0]:
            end = anchor + offsets[choice] - np.sign(offsets[choice]) * half
            self.sheet.line([anchor, end], Pen(INK, 2))

    def label_among(self, centres: Floats, text: str, *, bold: bool = False) -> bool:
        """At the first of these pixels that is free. False if none is."""
        style = BOLD if bold else PLAIN
        text = fit(text, self.width / 2, style)
        costs = np.linspace(0, 0.9, len(centres))
        return self._write_at_best(centres, text, style, costs) is not None

    def _half_size(self, text: str, style: FreeTypeFont) -> Floats:
        return np.array([width_of(text, style) / 2 + 5, _LABEL_HEIGHT / 2])

    def _write_at_best(
        self, centres: Floats, text: str, style: FreeTypeFont, costs: Floats
    ) -> int | None:
        half = self._half_size(text, style)
        low, high = (centres - half)[:, None], (centres + half)[:, None]
        corner = np.array([self.left, self.bottom])
        far_corner = corner + np.array([self.width, self.height]) + 14
        inside = ((low >= corner) & (high <= far_corner)).all((1, 2))
        clash = np.any(((low < self._taken[:, 2:]) & (high > self._taken[:, :2])).all(2), axis=1)
        if not (free := inside & ~clash).any():
            return None
        xs, ys = self._avoided.T
        across = (low[..., 0] < xs) & (xs < high[..., 0])
        crossed = (across & (low[..., 1] < ys) & (ys < high[..., 1])).sum(1)
        choice = int(np.where(free, costs + crossed, np.inf).argmin())
        self._taken = np.vstack([self._taken, np.hstack([low[choice], high[choice]])])
        left, bottom, right, top = self._taken[-1]
        self.sheet.box(left, bottom, right, top, PAPER)
        x, y = centres[choice]
        self.sheet.write(x, y, text, style, align=0.5)
        return choice

    def _draw_scales(self) -> None:
        sheet, (left, bottom, right, top) = self.sheet, self._frame
        xs, step = self.x.marks()
        widest = width_of(max(map(number_text, xs), key=len, default=""), SMALL)
        every = _stride(step, (widest + 37) * _length(self.x.span) / self.width)
        for x, pixel in zip(xs, self.pixels(xs, 0)[:, 0].tolist(), strict=True):
            numbered = round(x / step) % every == 0
            sheet.box(int(pixel), bottom, int(pixel) + 1, top, GRID if numbered else FAINT_GRID)
            if numbered and pixel + widest / 2 < WIDTH:
                sheet.write(pixel, bottom - 24, number_text(x), SMALL, align=0.5)
        ys, step = self.y.marks()
        every = _stride(step, _NUMBER_SPACING * _length(self.y.span) / self.height)
        for y, pixel in zip(ys, self.pixels(0, ys)[:, 1].tolist(), strict=True):
            numbered = round(y / step) % every == 0
            sheet.box(left, int(pixel), right, int(pixel) + 1, GRID if numbered else FAINT_GRID)
            if numbered:
                sheet.write(left - 10, pixel, number_text(y), SMALL, align=1)
        sheet.box(left - 2, bottom - 2, left, top, INK)
        sheet.box(left, bottom - 2, right, bottom, INK)
        sheet.write((left + right) / 2, 32, fit(self.x.label, self.width), align=0.5)
        side = fit(self.y.label, self.height + 80)
        sheet.write(MARGIN + 8, (bottom + top) / 2, side, align=0.5, turned=True)


def _length(span: Span) -> float:
    return span[1] - span[0]


def _stride(step: float, room: float) -> int:
    """Number every so many gridlines, choosing a count that lands on round values."""
    fitting = [every for every in (1, 2, 4, 5, 10, 20, 40, 50) if every * step >= room] or [100]
    rounder = [every for every in fitting[:2] if f"{every * step:.1e}"[:3] in ("1.0", "2.0", "5.0")]
    return fitting[0] if fitting[0] == 1 else (rounder or fitting)[0]
