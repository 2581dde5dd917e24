"""Pictures of the plane: decision regions, and the neighbours of a point."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from contourpy import contour_generator

from engine.bayes.estimators import nearest, squared_distance
from engine.bayes.gaussian2d import Normal2D
from engine.figures.canvas import Floats
from engine.figures.descriptions import Neighbours, Regions, Spot
from engine.figures.palette import COLOURS, DASHED, DISC, INK, STAR, Look, Marker, Pen, looks, paler
from engine.figures.plot import Plot, Scale
from engine.figures.sampling import exact, sample
from engine.figures.sheet import KeyEntry, Sheet

_GRID = 140
_BOUNDARY, _ESTIMATE = Pen(INK, 5, (3, 1.4)), Pen(COLOURS["purple"], 5)
_QUERY = Marker(INK, 34, STAR)


def draw_regions(figure: Regions) -> Sheet:
    names = [one.name for one in figure.classes]
    styles = looks(names)
    key: list[KeyEntry] = []
    if figure.samples:
        key += [(name, _marker(look, 16)) for name, look in zip(names, styles, strict=True)]
    if figure.estimate:
        key += [(figure.boundary_label, _BOUNDARY), (figure.estimate_label, _ESTIMATE)]
    across, up = (high - low for low, high in (figure.x1_range, figure.x2_range))
    plot = Plot(
        Scale(figure.x1_range, figure.x1_label),
        Scale(figure.x2_range, figure.x2_label),
        figure.title,
        key,
        height=600,
        to_scale=0.5 <= up / across <= 1.3,
    )
    x1, x2 = np.meshgrid(
        *(np.linspace(*span, _GRID) for span in (figure.x1_range, figure.x2_range))
    )
    scores = _scores(figure, x1, x2)
    winners = scores.argmax(axis=0)
    present = [int(k) for k in np.unique(winners)]
    for place, k in enumerate(present if figure.name_regions else ()):
        _tint(plot, x1, x2, scores[present], place, styles[k])
    for place, k in enumerate(present):
        if later := present[place + 1 :]:
            # Against later classes only, so that no stretch is drawn twice and loses its dashes.
            lead = np.ma.array(scores[k] - scores[later].max(axis=0), mask=winners < k)
            _zero_line(plot, x1, x2, lead, _BOUNDARY)
    if figure.estimate:
        _zero_line(plot, x1, x2, sample(figure.estimate, x1=x1, x2=x2), _ESTIMATE)
    _scatter(plot, figure.samples, names, 13)
    for query in figure.queries:
        plot.dots(query.x1, query.x2, Marker(INK, 19))
    for query in figure.queries:
        text = query.label
        if figure.show_decisions:
            here = _scores(figure, np.array([query.x1]), np.array([query.x2]))[:, 0]
            tied = np.flatnonzero(np.isclose(here, here.max(), rtol=1e-12, atol=1e-12))
            text = f"{text} → {' or '.join(names[k] for k in tied)}".strip()
        plot.label_near(query.x1, query.x2, text, bold=True)
    for k in present if figure.name_regions else ():
        order = _deepest_first(winners[::3, ::3] == k)
        centres = plot.pixels(x1[::3, ::3].ravel()[order], x2[::3, ::3].ravel()[order])
        plot.label_among(centres, names[k])
    return plot.sheet


def draw_neighbours(figure: Neighbours) -> Sheet:
    names = list(dict.fromkeys(point.label for point in figure.points))
    query = figure.query
    spots = np.array([(spot.x1, spot.x2) for spot in (*figure.points, query)])
    reach = [spots.min(axis=0), spots.max(axis=0)]
    radius = _ring_radius(figure, figure.ring) if figure.ring else 0
    low, high = np.minimum(reach[0], spots[-1] - radius), np.maximum(reach[1], spots[-1] + radius)
    longest = (high - low).max() or 1
    half = np.maximum(high - low, [0.85 * longest, 0.55 * longest]) / 2 + 0.08 * longest
    low, high = (low + high) / 2 - half, (low + high) / 2 + half
    whole = bool((spots == spots.round()).all()) and longest <= 20
    key: list[KeyEntry] = [
        (name, _marker(look, 21)) for name, look in zip(names, looks(names), strict=True)
    ]
    step = 1 if whole else None
    plot = Plot(
        Scale((low[0], high[0]), figure.x1_label, step),
        Scale((low[1], high[1]), figure.x2_label, step),
        figure.title,
        [*key, *([(query.label, _QUERY)] if query.label else [])],
        to_scale=True,
    )
    if figure.ring:
        ring = spots[-1] + radius * np.array([(at.real, at.imag) for at in (*DISC, DISC[0])])
        plot.tint([ring], paler(INK, 0.06))
        plot.curve(ring[:, 0], ring[:, 1], Pen(INK, 3.6, DASHED))
    _scatter(plot, figure.points, names, 24 if len(spots) < 40 else 13)
    plot.dots(query.x1, query.x2, _QUERY)
    return plot.sheet


def _ring_radius(figure: Neighbours, k: int) -> float:
    """Between the k-th point and the next, so that none sits on the ring."""
    *points, query = ((exact(p.x1), exact(p.x2)) for p in (*figure.points, figure.query))
    distances = sorted(math.sqrt(squared_distance(point, query)) for point in points)
    count = len(nearest(points, query, k))
    last, roomy = distances[count - 1], distances[count - 1] + 0.08 * distances[-1]
    return min(roomy, (last + distances[count]) / 2) if count < len(points) else roomy


def _scores(figure: Regions, x1: Floats, x2: Floats) -> Floats:
    """Highest for the class to pick."""
    scores = []
    for one in figure.classes:
        if not one.normal2d:
            scores.append(sample(one.score, x1=x1, x2=x2))
            continue
        mean, *cov = ((exact(a), exact(b)) for a, b in (one.normal2d.mean, *one.normal2d.cov))
        bell = Normal2D(mean, (cov[0], cov[1]))
        a, b, c, _, _, level = map(float, bell.score(exact(one.prior)).about(mean).numbers())
        u, v = x1 - float(mean[0]), x2 - float(mean[1])
        scores.append(a * u * u + b * u * v + c * v * v + level)
    stacked = np.nan_to_num(np.array(scores), nan=-1e100, neginf=-1e100)
    if not figure.costs:
        return stacked
    chances = np.exp(stacked - stacked.max(axis=0))
    bills: Floats = np.tensordot(np.array(figure.costs) - np.min(figure.costs), chances, 1)
    return -np.log(bills + 1e-300)


def _tint(plot: Plot, x1: Floats, x2: Floats, scores: Floats, k: int, look: Look) -> None:
    lead = scores[k] - np.delete(scores, k, axis=0).max(axis=0, initial=-1e200)
    shapes: Any = contour_generator(x1, x2, lead, fill_type="OuterOffset").filled(0, np.inf)
    for points, offsets in zip(*shapes, strict=True):
        plot.tint(np.split(points, offsets[1:-1]), paler(look.colour, 0.22))


def _zero_line(plot: Plot, x1: Floats, x2: Floats, values: Any, pen: Pen) -> None:
    if np.any(values > 0) and np.any(values < 0):
        lines: Any = contour_generator(x1, x2, values, line_type="ChunkCombinedNan").lines(0)
        if (path := lines[0][0]) is not None:
            plot.curve(path[:, 0], path[:, 1], pen)


def _marker(look: Look, size: float) -> Marker:
    return Marker(look.colour, size, look.marker)


def _scatter(plot: Plot, spots: Sequence[Spot], names: list[str], size: float) -> None:
    for name, look in zip(names, looks(names), strict=True):
        if own := [(spot.x1, spot.x2) for spot in spots if spot.label == name]:
            xs, ys = zip(*own, strict=True)
            plot.dots(xs, ys, _marker(look, size))


def _deepest_first(region: Any) -> Any:
    """Flat indices of the region's cells, those furthest from its edge first."""
    depth, padded = np.zeros(region.shape), np.pad(region, 1)
    while (core := padded[1:-1, 1:-1]).any():
        depth += core
        core &= padded[2:, 1:-1] & padded[:-2, 1:-1] & padded[1:-1, 2:] & padded[1:-1, :-2]
    return np.argsort(-depth.ravel(), kind="stable")[: min(region.sum(), 300)]
