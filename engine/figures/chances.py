"""Posteriors: as bars at one x, and as curves over x."""

import numpy as np

from engine.figures.descriptions import Bars, Curve
from engine.figures.palette import DASHED, INK, MUTED, Pen, looks, paler
from engine.figures.plot import Plot, Scale, number_text
from engine.figures.sampling import sample
from engine.figures.sheet import BOLD, PLAIN, TINY, TINY_BOLD, KeyEntry, Sheet, fit, wrap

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
    plain, bold = (TINY, TINY_BOLD) if turned else (PLAIN, BOLD)
    for index, (bar, look) in enumerate(
        zip(figure.bars, looks([bar.label for bar in figure.bars]), strict=True)
    ):
        chosen = bar.label in figure.highlight
        (left, base), (right, y) = plot.pixels([index - 0.32, index + 0.32], [0, bar.value]).round()
        x, style = (left + right) / 2, bold if chosen else plain
        fill = paler(look.colour, 0.25 if figure.highlight and not chosen else 0.8)
        edge = 3 if chosen else 1
        sheet.box(left - edge, base - 2, right + edge, y + edge, INK)
        sheet.box(left + edge, base + edge - 1, right - edge, y - edge, fill)
        value = number_text(bar.value, 3 if bar.value < 100 else 12) if figure.show_values else ""
        if turned:
            sheet.write(x, base - 10, fit(bar.label, 150, style), style, align=1, turned=True)
            sheet.write(x, y + 8, value, style, turned=True)
            continue
        sheet.write(x, y + 24, fit(value, room, style), style, align=0.5)
        for row, line in enumerate(wrap(bar.label, room, style)[:2]):
            sheet.write(x, base - 26 - 34 * row, line, style, align=0.5)
    return sheet


def draw_curve(figure: Curve) -> Sheet:
    styles = [
        Pen(look.colour, 6, look.dashes or ((2.4, 1) if line.dashed else ()))
        for line, look in zip(figure.curves, looks([c.label for c in figure.curves]), strict=True)
    ]
    key: list[KeyEntry] = [
        (line.label, style) for line, style in zip(figure.curves, styles, strict=True)
    ]
    level = Pen(MUTED, 3)
    if figure.threshold is not None:
        key.append((number_text(figure.threshold, 3), level))
    plot = Plot(
        Scale(figure.x_range, figure.x_label, figure.x_step),
        Scale((-0.01, 1.02), figure.y_label, 0.1),
        figure.title,
        key,
    )
    if figure.threshold is not None:
        plot.curve(figure.x_range, [figure.threshold] * 2, level)
    xs = np.linspace(*figure.x_range, 341)
    for line, style in zip(figure.curves, styles, strict=True):
        across, up = np.transpose(line.points) if line.points else (xs, sample(line.formula, x=xs))
        plot.curve(across, up, style)
    for x in figure.boundaries:
        plot.curve([x, x], [0, 1.02], Pen(INK, 3.6, DASHED))
    for x in figure.boundaries:
        plot.label_near(x, 0, number_text(x, 4), bold=True)
    return plot.sheet
