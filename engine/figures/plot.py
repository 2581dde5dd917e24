"""A pair of axes on a sheet, with labels that find a free place."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.font_manager import FontProperties
from matplotlib.ticker import MaxNLocator, NullLocator
from numpy.typing import ArrayLike, NDArray

from engine.figures.palette import FAINT_GRID, GRID, INK
from engine.figures.sheet import MARGIN, WIDTH, KeyEntry, Sheet, font
from engine.formulas.numbers import MINUS

Floats = NDArray[np.float64]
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
            nice = MaxNLocator(14, steps=[1, 2, 5, 10]).tick_values(0, high - low)
            step = float(nice[1] - nice[0])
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
        self.sheet = sheet = Sheet()
        numbers = [number_text(value) for value in y.marks()[0]]
        self.left = MARGIN + 46 + sheet.width(max(numbers, key=len, default=""), font(9))
        self.width = WIDTH - MARGIN - 14 - self.left
        self.bottom, self.x, self.y = footer, x, y
        self.height = self.width * _length(y.span) / _length(x.span) if to_scale else height
        sheet.lay_out(footer + self.height + 10, title, key)
        page = sheet.figure.bbox.height
        self.axes = sheet.figure.add_axes(
            (self.left / WIDTH, footer / page, self.width / WIDTH, self.height / page),
            xlim=x.span,
            ylim=y.span,
            zorder=-1,
        )
        # Matplotlib's own ticks take most of a figure's time, and may overlap.
        for axis in (self.axes.xaxis, self.axes.yaxis):
            axis.set_major_locator(NullLocator())
        self.axes.set_axis_off()
        self._taken = np.empty((0, 4))
        self._avoided = np.empty((0, 2))
        self._draw_scales()

    def pixels(self, xs: ArrayLike, ys: ArrayLike) -> Floats:
        points = np.column_stack(np.broadcast_arrays(xs, ys)).astype(float)
        return np.asarray(self.axes.transData.transform(points))

    def curve(self, xs: ArrayLike, ys: ArrayLike, **options: Any) -> None:
        self.axes.plot(xs, ys, **options)
        self.avoid(xs, ys)

    def avoid(self, xs: ArrayLike, ys: ArrayLike) -> None:
        """Labels keep off this line where they can."""
        path = self.pixels(xs, ys)
        path = path[np.isfinite(path).all(axis=1)].clip(-WIDTH, 3 * WIDTH)
        if len(path):
            along = np.hypot(*np.diff(path, axis=0, prepend=path[:1]).T).cumsum()
            stops = np.linspace(0, along[-1], min(int(along[-1] / 12) + 2, 400))
            dots = np.column_stack([np.interp(stops, along, side) for side in path.T])
            self._avoided = np.vstack([self._avoided, dots])

    def dots(self, xs: ArrayLike, ys: ArrayLike, **options: Any) -> None:
        self.axes.plot(xs, ys, linestyle="", clip_on=False, zorder=5, **options)
        centres, reach = self.pixels(xs, ys), 1.2 * options["markersize"]
        self._taken = np.vstack([self._taken, np.hstack([centres - reach, centres + reach])])

    def label_near(
        self, x: float, y: float, text: str, *, bold: bool = False, pointer: bool = False
    ) -> None:
        """Beside the point if there is room, or else further off at the end of a thin line."""
        style, anchor = font(bold=bold), self.pixels(x, y)[0]
        text = self.sheet.fit(text, self.width / 2, style)
        half = self._half_size(text, style)
        gaps = np.repeat(_GAPS[pointer:], len(_AROUND))
        offsets = np.resize(_AROUND, (len(gaps), 2)) * (half + gaps[:, None])
        choice = self._write_at_best(anchor + offsets, text, style, gaps / 30)
        if choice is not None and gaps[choice] > _GAPS[0]:
            end = anchor + offsets[choice] - np.sign(offsets[choice]) * half
            self.sheet.line([anchor[0], end[0]], [anchor[1], end[1]], color=INK, linewidth=0.7)

    def label_among(self, centres: Floats, text: str, *, bold: bool = False) -> bool:
        """At the first of these pixels that is free. False if none is."""
        style = font(bold=bold)
        text = self.sheet.fit(text, self.width / 2, style)
        costs = np.linspace(0, 0.9, len(centres))
        return self._write_at_best(centres, text, style, costs) is not None

    def _half_size(self, text: str, style: FontProperties) -> Floats:
        return np.array([self.sheet.width(text, style) / 2 + 5, _LABEL_HEIGHT / 2])

    def _write_at_best(
        self, centres: Floats, text: str, style: FontProperties, costs: Floats
    ) -> int | None:
        half = self._half_size(text, style)
        low, high = (centres - half)[:, None], (centres + half)[:, None]
        corner = np.array([self.left, self.bottom])
        far_corner = corner + np.array([self.width, self.height]) + 14
        inside = ((low >= corner) & (high <= far_corner)).all((1, 2))
        clash = np.any(((low < self._taken[:, 2:]) & (high > self._taken[:, :2])).all(2), axis=1)
        if not (free := inside & ~clash).any():
            return None
        crossed = ((low < self._avoided) & (self._avoided < high)).all(2).sum(1)
        choice = int(np.where(free, costs + crossed, np.inf).argmin())
        self._taken = np.vstack([self._taken, np.hstack([low[choice], high[choice]])])
        backing = {"facecolor": "white", "edgecolor": "none", "alpha": 0.95, "pad": 2}
        x, y = centres[choice]
        self.sheet.write(x, y, text, style, ha="center", bbox=backing)
        return choice

    def _draw_scales(self) -> None:
        sheet, small = self.sheet, font(9)
        right, top = self.left + self.width, self.bottom + self.height
        lines: list[tuple[Span, Span]] = []
        shades: list[str] = []
        xs, step = self.x.marks()
        widest = sheet.width(max(map(number_text, xs), key=len, default=""), small)
        every = _stride(step, (widest + 40) * _length(self.x.span) / self.width)
        for x in xs:
            numbered = round(x / step) % every == 0
            lines.append(((x, self.y.span[0]), (x, self.y.span[1])))
            shades.append(GRID if numbered else FAINT_GRID)
            if numbered and (pixel := self.pixels(x, 0)[0, 0]) + widest / 2 < WIDTH:
                sheet.write(pixel, self.bottom - 24, number_text(x), small, ha="center")
        ys, step = self.y.marks()
        every = _stride(step, _NUMBER_SPACING * _length(self.y.span) / self.height)
        for y in ys:
            numbered = round(y / step) % every == 0
            lines.append(((self.x.span[0], y), (self.x.span[1], y)))
            shades.append(GRID if numbered else FAINT_GRID)
            if numbered:
                sheet.write(
                    self.left - 10, self.pixels(0, y)[0, 1], number_text(y), small, ha="right"
                )
        grid = LineCollection(lines, colors=shades, linewidths=0.5, zorder=0.5)
        self.axes.add_collection(grid, autolim=False)
        sheet.line(
            [self.left, self.left, right], [top, self.bottom, self.bottom], color=INK, linewidth=0.8
        )
        sheet.write(
            self.left + self.width / 2, 32, sheet.fit(self.x.label, self.width), ha="center"
        )
        side = sheet.fit(self.y.label, self.height + 80)
        sheet.write(
            MARGIN + 10, self.bottom + self.height / 2, side, ha="center", va="center", rotation=90
        )


def _length(span: Span) -> float:
    return span[1] - span[0]


def _stride(step: float, room: float) -> int:
    """Number every so many gridlines, choosing a count that lands on round values."""
    fitting = [every for every in (1, 2, 4, 5, 10, 20, 40, 50) if every * step >= room] or [100]
    rounder = [every for every in fitting[:2] if f"{every * step:.1e}"[:3] in ("1.0", "2.0", "5.0")]
    return fitting[0] if fitting[0] == 1 else (rounder or fitting)[0]
