"""Pictures of the plane: decision regions, and the neighbours of a point."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.patches import Circle

from engine.bayes.estimators import nearest, squared_distance
from engine.bayes.gaussian2d import Normal2D
from engine.figures.descriptions import Neighbours, Regions, Spot
from engine.figures.palette import COLOURS, INK, Look, looks
from engine.figures.plot import Floats, Plot, Scale
from engine.figures.sampling import exact, sample
from engine.figures.sheet import KeyEntry, Sheet

_GRID = 140
_BOUNDARY: dict[str, Any] = {"color": INK, "linewidth": 1.8, "linestyle": (0, (3, 1.6))}
_ESTIMATE: dict[str, Any] = {"color": COLOURS["purple"], "linewidth": 1.8, "linestyle": "-"}
_QUERY: dict[str, Any] = {"color": INK, "marker": "*", "markersize": 12, "markeredgewidth": 0}


def draw_regions(figure: Regions) -> Sheet:
    names = [one.name for one in figure.classes]
    styles = looks(names)
    key: list[KeyEntry] = []
    if figure.samples:
        key += [(name, _marker(look, 6)) for name, look in zip(names, styles, strict=True)]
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
    for place, k in enumerate(present):
        if figure.name_regions:
            _tint(plot, x1, x2, scores[present], place, styles[k])
        if later := present[place + 1 :]:
            # Against later classes only, so that no stretch is drawn twice and loses its dashes.
            lead = np.ma.array(scores[k] - scores[later].max(axis=0), mask=winners < k)
            _zero_line(plot, x1, x2, lead, _BOUNDARY)
    if figure.estimate:
        _zero_line(plot, x1, x2, sample(figure.estimate, x1=x1, x2=x2), _ESTIMATE)
    _scatter(plot, figure.samples, names, 5)
    for query in figure.queries:
        plot.dots(query.x1, query.x2, color=INK, marker="o", markersize=6)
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
    key = [(name, _marker(look, 8)) for name, look in zip(names, looks(names), strict=True)]
    step = 1 if whole else None
    plot = Plot(
        Scale((low[0], high[0]), figure.x1_label, step),
        Scale((low[1], high[1]), figure.x2_label, step),
        figure.title,
        [*key, *([(query.label, {**_QUERY, "linestyle": ""})] if query.label else [])],
        to_scale=True,
    )
    if figure.ring:
        ring = {"facecolor": (INK, 0.06), "edgecolor": INK, "linewidth": 1.3, "linestyle": "--"}
        plot.axes.add_patch(Circle((query.x1, query.x2), radius, **ring))
    _scatter(plot, figure.points, names, 9 if len(spots) < 40 else 5)
    plot.dots(query.x1, query.x2, **_QUERY)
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
    plot.axes.contourf(x1, x2, lead, [0, np.inf], colors=[look.tint(0.22)], zorder=0)


def _zero_line(plot: Plot, x1: Floats, x2: Floats, values: Any, style: dict[str, Any]) -> None:
    if not (np.any(values > 0) and np.any(values < 0)):
        return
    contour = plot.axes.contour(x1, x2, values, [0], colors=style["color"], zorder=3)
    contour.set(linewidth=style["linewidth"], linestyle=[style["linestyle"]])
    for segment in contour.allsegs[0]:
        plot.avoid(*segment.T)


def _marker(look: Look, size: float) -> dict[str, Any]:
    return {
        "marker": look.marker,
        "color": look.colour,
        "markersize": size,
        "markeredgecolor": "white",
        "markeredgewidth": 0.5,
        "linewidth": 0,
    }


def _scatter(plot: Plot, spots: Sequence[Spot], names: list[str], size: float) -> None:
    for name, look in zip(names, looks(names), strict=True):
        if own := [(spot.x1, spot.x2) for spot in spots if spot.label == name]:
            plot.dots(*zip(*own, strict=True), **_marker(look, size))


def _deepest_first(region: Any) -> Any:
    """Flat indices of the region's cells, those furthest from its edge first."""
    depth, core = np.zeros(region.shape), region
    while core.any():
        depth += core
        around = np.pad(core, 1)
        core = core & around[2:, 1:-1] & around[:-2, 1:-1] & around[1:-1, 2:] & around[1:-1, :-2]
    return np.argsort(-depth.ravel(), kind="stable")[: min(region.sum(), 300)]
