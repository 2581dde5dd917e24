"""Posteriors: as bars at one x, and as curves over x."""

import numpy as np

from engine.figures.descriptions import Bars, Curve
from engine.figures.palette import INK, MUTED, looks
from engine.figures.plot import Plot, Scale, number_text
from engine.figures.sampling import sample
from engine.figures.sheet import KeyEntry, Sheet, font

_MOST_UPRIGHT_LABELS = 6


def draw_bars(figure: Bars) -> Sheet:
    count, tallest = len(figure.bars), max(bar.value for bar in figure.bars)
    turned = count > _MOST_UPRIGHT_LABELS
    # Room above the tallest bar for its value.
    top = max(0.5, min(1.0, tallest + 0.2), tallest * (1.25 if turned else 1.1))
    plot = Plot(
        Scale((-0.6, count - 0.4), step=0),
        Scale((0, top), figure.y_label, 0.05 if tallest <= 1 else None),
        figure.title,
        height=500,
        footer=170 if turned else 90,
    )
    sheet, room = plot.sheet, plot.width / (count + 0.2) - 8
    turn = {"rotation": 90, "ha": "center"}
    for index, (bar, look) in enumerate(
        zip(figure.bars, looks([bar.label for bar in figure.bars]), strict=True)
    ):
        chosen = bar.label in figure.highlight
        (left, base), (right, y) = plot.pixels([index - 0.32, index + 0.32], [0, bar.value])
        x, style = (left + right) / 2, font(8 if turned else 10, bold=chosen)
        fill = look.tint(0.25 if figure.highlight and not chosen else 0.8)
        edge = {"edgecolor": INK, "linewidth": 2 if chosen else 0.6}
        sheet.box(left, base, right - left, y - base, facecolor=fill, zorder=0, **edge)
        value = number_text(bar.value, 3 if bar.value < 100 else 12) if figure.show_values else ""
        if turned:
            sheet.write(x, base - 10, sheet.fit(bar.label, 150, style), style, va="top", **turn)
            sheet.write(x, y + 8, value, style, va="bottom", **turn)
            continue
        sheet.write(x, y + 24, sheet.fit(value, room, style), style, ha="center")
        for row, line in enumerate(sheet.wrap(bar.label, room, style)[:2]):
            sheet.write(x, base - 26 - 34 * row, line, style, ha="center")
    return sheet


def draw_curve(figure: Curve) -> Sheet:
    styles = [
        {
            "color": look.colour,
            "linewidth": 2.2,
            "linestyle": (0, (2, 1)) if line.dashed and look.dashes == "-" else look.dashes,
        }
        for line, look in zip(figure.curves, looks([c.label for c in figure.curves]), strict=True)
    ]
    key: list[KeyEntry] = [
        (line.label, style) for line, style in zip(figure.curves, styles, strict=True)
    ]
    level = {"color": MUTED, "linewidth": 1.1}
    if figure.threshold is not None:
        key.append((number_text(figure.threshold, 3), level))
    plot = Plot(
        Scale(figure.x_range, figure.x_label, figure.x_step),
        Scale((-0.01, 1.02), figure.y_label, 0.1),
        figure.title,
        key,
    )
    if figure.threshold is not None:
        plot.curve(figure.x_range, [figure.threshold] * 2, **level)
    xs = np.linspace(*figure.x_range, 341)
    for line, style in zip(figure.curves, styles, strict=True):
        path = zip(*line.points, strict=True) if line.points else (xs, sample(line.formula, x=xs))
        plot.curve(*path, **style)
    for x in figure.boundaries:
        plot.curve([x, x], [0, 1.02], color=INK, linewidth=1.3, linestyle="--")
    for x in figure.boundaries:
        plot.label_near(x, 0, number_text(x, 4), bold=True)
    return plot.sheet
