"""Error and risk for bell-shaped classes in the plane, where there is no closed form.

Seen from one class's mean, in its own units, every boundary cuts a ray where a quadratic is 0.
The chance along each ray is then exact, which leaves one integral over the direction.
"""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

import numpy as np
from numpy.typing import NDArray

from engine.bayes.gaussian2d import Conic, Normal2D
from engine.bayes.rules import Costs

Floats = NDArray[np.float64]

_FIRST_CELLS = 256
_TOLERANCE = 1e-9
_DEEPEST = 26
_REACH = 38.0
# Exponentials any smaller are slow to work out, and change nothing.
_FAINTEST = -600
_SAMPLE_BUDGET = 9_000_000
_FIBONACCI = (6765, 10946, 17711, 28657, 46368, 75025, 121393)


def class_errors(weights: Sequence[Fraction], bells: Sequence[Normal2D]) -> list[float]:
    """For each class, the chance that another weighted density is taller where it falls."""
    scores = {k: bell.score(weights[k]) for k, bell in enumerate(bells) if weights[k]}
    errors = []
    for k, bell in enumerate(bells):
        leads = {j: scores[k] - score for j, score in scores.items() if j != k and k in scores}
        twins = [j for j, lead in leads.items() if not any(lead.numbers())]
        rivals = [lead for j, lead in leads.items() if j not in twins]
        if k not in scores or any(j < k for j in twins):
            errors.append(1.0)
        else:
            errors.append(_chance_behind(_standardised(rivals, bell)) if rivals else 0.0)
    return errors


def cheapest_rule(
    priors: Sequence[Fraction], bells: Sequence[Normal2D], costs: Costs
) -> tuple[list[float], float]:
    """Class errors and risk under any costs, averaged over a fixed lattice of points."""
    live = [k for k, prior in enumerate(priors) if prior]
    scores = [bells[k].score(priors[k]) for k in live]
    bills = np.array(costs, dtype=float)[:, live]
    budget = _SAMPLE_BUDGET / (len(bells) * (len(bells) + 8))
    rung = max(1, sum(size <= budget for size in _FIBONACCI) - 1)
    count, stride = _FIBONACCI[rung], _FIBONACCI[rung - 1]
    index = np.arange(count)
    radius = (index + 0.5) * 6.5 / count
    share = radius * np.exp(-(radius**2) / 2)
    share /= share.sum()
    angle = index * stride % count * math.tau / count
    u, v = radius * np.cos(angle), radius * np.sin(angle)
    terms = np.array([u * u, u * v, v * v, u, v, np.ones(count)])
    errors, risk = [], 0.0
    for k, bell in enumerate(bells):
        logs = _standardised(scores, bell) @ terms
        heights = np.exp(np.maximum(logs - logs.max(axis=0), _FAINTEST))
        expected = bills @ heights
        errors.append(float(share[expected.argmin(axis=0) != k].sum()))
        risk += priors[k] * float((share * expected.min(axis=0) / heights.sum(axis=0)).sum())
    return errors, risk


def _standardised(conics: Sequence[Conic], bell: Normal2D) -> Floats:
    """The conics' coefficients in units that make the bell standard."""
    a, b, c, d, e, f = np.array([one.about(bell.mean).numbers() for one in conics], dtype=float).T
    p, q, r = bell.root
    squares = [a * p * p + b * p * q + c * q * q, b * p * r + 2 * c * q * r, c * r * r]
    return np.array([*squares, d * p + e * q, e * r, f]).T


def _chance_behind(leads: Floats) -> float:
    """The chance that a standard bell falls where any of the conics is negative."""

    def along(angles: Floats) -> Floats:
        cos, sin = np.cos(angles)[:, None], np.sin(angles)[:, None]
        a = leads[:, 0] * cos * cos + leads[:, 1] * cos * sin + leads[:, 2] * sin * sin
        b = leads[:, 3] * cos + leads[:, 4] * sin
        c = leads[:, 5]
        with np.errstate(all="ignore"):
            q = -(b + np.copysign(np.sqrt(b * b - 4 * a * c), b)) / 2
            one, other = (np.where((r > 0) & (r < _REACH), r, _REACH) for r in (q / a, c / q))
        starts_behind = np.where(c != 0, c, np.where(b != 0, b, a)) < 0
        turn = np.where(starts_behind, -1, 1)
        radii = np.hstack([np.minimum(one, other), np.maximum(one, other)])
        order = radii.argsort(axis=1)
        changes = np.take_along_axis(np.hstack([turn, -turn]), order, axis=1)
        behind = np.hstack([starts_behind.sum(axis=1, keepdims=True), changes]).cumsum(axis=1) > 0
        beyond = np.exp(-(np.take_along_axis(radii, order, axis=1) ** 2) / 2)
        chance: Floats = (-np.diff(beyond, prepend=1, append=0) * behind).sum(axis=1)
        return chance

    return _mean_over_directions(along)


def _mean_over_directions(function: Callable[[Floats], Floats]) -> float:
    """Adaptive Simpson's rule, with all the cells of one depth evaluated together."""
    width = math.tau / _FIRST_CELLS
    # The offset keeps the first samples off the axes, along which boundaries often lie.
    starts = 0.1 + width * np.arange(_FIRST_CELLS)
    left, middle = function(starts), function(starts + width / 2)
    right = np.roll(left, -1)
    total = 0.0
    for depth in range(_DEEPEST + 1):
        early, late = function(
            np.concatenate([starts + width / 4, starts + 3 * width / 4])
        ).reshape(2, -1)
        coarse = (left + 4 * middle + right) * width / 6
        fine = (left + 4 * early + 2 * middle + 4 * late + right) * width / 12
        rough = (abs(fine - coarse) > _TOLERANCE) & (depth < _DEEPEST)
        total += float(fine[~rough].sum())
        if not rough.any():
            break
        width /= 2
        halves = [(starts, starts + width), (left, middle), (early, late), (middle, right)]
        starts, left, middle, right = (np.concatenate([a[rough], b[rough]]) for a, b in halves)
    return min(total / math.tau, 1.0)
