"""Class densities on a line, with their regions and the areas of error."""

import math
from typing import Any

import numpy as np

from engine.bayes.crossings import Edge
from engine.bayes.densities import FAMILIES, Density
from engine.bayes.problem import Problem
from engine.bayes.regions import Stretch, boundaries, regions, stretches
from engine.figures.canvas import Floats
from engine.figures.descriptions import Area, Densities, Shape
from engine.figures.palette import DASHED, DOTTED, INK, MUTED, Hatch, Marker, Pen, looks
from engine.figures.plot import Plot, Scale, Span, number_text
from engine.figures.sampling import exact, heights
from engine.figures.sheet import KeyEntry, Sheet, width_of

_MOST_SHADED_IN_KEY = 4
_MOST_LABELLED = 7


def draw_densities(figure: Densities) -> Sheet:
    names = [one.name for one in figure.classes]
    densities = [_density(one.density) for one in figure.classes]
    best = _best_regions(figure, densities) if figure.reveals_answer else []
    edges = [float(edge.x) for edge in boundaries(best)] if figure.show_boundaries else []
    span = figure.x_range or _span(figure, densities, edges)
    edges = [x for x in edges if span[0] < x < span[1]]
    rule = best
    if figure.cut is not None:
        cut = Edge(figure.cut)
        rule = [Stretch(Edge(-math.inf), cut, (0,)), Stretch(cut, Edge(math.inf), (1,))]

    xs = _samples(figure, densities, rule, span)
    curves = [
        heights(density, xs) * (one.prior if figure.weighted else 1)
        for one, density in zip(figure.classes, densities, strict=True)
    ]
    top = 1.36 * max(curve.max() for curve in curves) or 1
    pens = [Pen(look.colour, 5.6, look.dashes) for look in looks(names)]
    hatches = [Hatch(look.colour, look.hatch) for look in looks(names)]
    shaded = [k for k, name in enumerate(names) if figure.shade == "all" or name in figure.shade]
    lettered = [(names.index(area.under), _between(area, xs)) for area in figure.areas]
    key: list[KeyEntry] = list(zip(names, pens, strict=True))
    if len(shaded) <= _MOST_SHADED_IN_KEY:
        key += [(f"{names[k]} missed", hatches[k]) for k in shaded]
    y_scale = Scale((0, top), "Prior × density" if figure.weighted else "Density")
    plot = Plot(Scale(span, figure.x_label, figure.x_step), y_scale, figure.title, key)

    for k, chosen in [(k, ~_within(rule, k, xs)) for k in shaded] + lettered:
        for start, end in np.flatnonzero(np.diff(chosen, prepend=False, append=False)).reshape(
            -1, 2
        ):
            plot.shade(xs[start:end], curves[k][start:end], hatches[k])
    for curve, pen in zip(curves, pens, strict=True):
        plot.curve(xs, curve, pen)
    rules = [(x, number_text(x, _figures(x, span)), Pen(INK, 3.3, DASHED)) for x in edges]
    if figure.cut is not None:
        rules.append((figure.cut, f"cut at {number_text(figure.cut, 6)}", Pen(INK, 3.3)))
    if figure.at is not None:
        rules.append((figure.at, f"x = {number_text(figure.at, 6)}", Pen(MUTED, 3.6, DOTTED)))
    for x, _, pen in rules:
        plot.curve([x, x], [0, top], pen, avoided=False)
    for area, (k, within) in zip(figure.areas, lettered, strict=True):
        _letter_area(plot, area.letter, xs, curves[k] * within, curves)
    if figure.show_boundaries or figure.cut is not None:
        _name_regions(plot, rule, names)
    for x, text, _ in rules if len(rules) <= _MOST_LABELLED else ():
        # On its own line, a value cannot be taken for a neighbour's.
        if not plot.label_among(plot.pixels(x, top * np.linspace(0.85, 0.4, 12)), text):
            plot.label_near(x, 0.78 * top, text)
    return plot.sheet


def _density(shape: Shape) -> Density:
    family, parameters = next((name, values) for name, values in shape if values)
    make, order = FAMILIES[family]
    return make(*(exact(getattr(parameters, name)) for name in order))


def _best_regions(figure: Densities, densities: list[Density]) -> list[Stretch]:
    problem = Problem(
        tuple(one.name for one in figure.classes),
        tuple(exact(one.prior) for one in figure.classes),
        tuple(densities),
        tuple(tuple(map(exact, row)) for row in figure.costs) or None,
    )
    return regions(stretches(problem))


def _span(figure: Densities, densities: list[Density], edges: list[float]) -> Span:
    """Takes in a boundary or a marked x, unless that would squash the curves."""
    ends = [float(end) for density in densities for end in density.bulk]
    low, high = min(ends), max(ends)
    marks = [x for x in (*edges, figure.cut, figure.at) if x is not None]
    ends += [x for x in marks if 2 * low - high < x < 2 * high - low]
    margin = (max(ends) - min(ends)) * 0.05
    return min(ends) - margin, max(ends) + margin


def _figures(x: float, span: Span) -> int:
    """Enough digits to place x within the span."""
    return 4 + max(0, round(math.log10(max(abs(x) / (span[1] - span[0]), 1))))


def _samples(
    figure: Densities, densities: list[Density], rule: list[Stretch], span: Span
) -> Floats:
    """Even steps, finer ones under each peak, and a point just either side of every break."""
    breaks = np.array(
        [
            *(knot for density in densities for knot in density.knots),
            *(edge.x for region in rule for edge in (region.low, region.high)),
            *(end for area in figure.areas for end in (area.low, area.high) if end is not None),
        ],
        dtype=float,
    )
    breaks = breaks[np.isfinite(breaks)]
    nudge = np.maximum((span[1] - span[0]) * 1e-9, 2 * np.spacing(abs(breaks)))
    peaks = [np.linspace(float(one.bulk[0]), float(one.bulk[1]), 81) for one in densities]
    xs = np.concatenate([np.linspace(*span, 200), *peaks, breaks - nudge, breaks + nudge])
    xs = np.setdiff1d(xs, breaks)
    return xs[(span[0] <= xs) & (xs <= span[1])]


def _within(rule: list[Stretch], decision: int, xs: Floats) -> Any:
    mask = np.zeros(len(xs), dtype=bool)
    for region in rule:
        if region.best == (decision,):
            mask |= (float(region.low.x) < xs) & (xs < float(region.high.x))
    return mask


def _between(area: Area, xs: Floats) -> Any:
    low = -math.inf if area.low is None else area.low
    return (low < xs) & (xs < (math.inf if area.high is None else area.high))


def _letter_area(plot: Plot, letter: str, xs: Floats, area: Floats, curves: list[Floats]) -> None:
    if not (weights := area * np.gradient(xs)).any():
        return
    # The letter points at the middle of the area, clear of any lower curve there.
    middle = int(np.searchsorted(weights.cumsum(), weights.sum() / 2))
    here = area[middle]
    floor = max((curve[middle] for curve in curves if curve[middle] < here), default=0)
    spot = float(xs[middle]), float(floor + here) / 2
    roomy = (here - floor) * plot.height / plot.y.span[1] > 80
    if not (roomy and plot.label_among(plot.pixels(*spot), letter, bold=True)):
        plot.dots(*spot, Marker(INK, 11))
        plot.label_near(*spot, letter, bold=True, pointer=True)


def _name_regions(plot: Plot, rule: list[Stretch], names: list[str]) -> None:
    (start, end), top = plot.x.span, plot.y.span[1]
    for region in rule:
        low, high = max(float(region.low.x), start), min(float(region.high.x), end)
        room, name = (high - low) / (end - start) * plot.width - 14, names[region.best[0]]
        fitting = [text for text in (f"pick {name}", name) if width_of(text) * 1.15 < room]
        if fitting:
            plot.label_among(plot.pixels((low + high) / 2, 0.96 * top), fitting[0], bold=True)
