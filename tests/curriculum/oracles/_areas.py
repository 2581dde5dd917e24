"""Counting and numerical tools for the skills of the area track."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise
from statistics import NormalDist


def crowd(priors, outcomes, size=100_000):
    """Head counts by (class, outcome), from each class's prior and its chance of each outcome."""
    return Counter(
        {
            (name, outcome): size * prior * chance
            for name, prior in priors.items()
            for outcome, chance in outcomes[name].items()
        }
    )


def share(counts, wanted, among=lambda name, outcome: True):
    pool = {case: count for case, count in counts.items() if among(*case)}
    return Fraction(sum(n for case, n in pool.items() if wanted(*case)), sum(pool.values()))


def bell(mean, sd, prior=1):
    curve, weight = NormalDist(float(mean), float(sd)), float(prior)
    return lambda x: weight * curve.pdf(x)


def crossing(one, other, low, high):
    """Where two curves change places between low and high, by bisection."""
    low, high = float(low), float(high)
    ahead = one(low) > other(low)
    assert ahead != (one(high) > other(high))
    for _ in range(50):
        middle = (low + high) / 2
        if (one(middle) > other(middle)) == ahead:
            low = middle
        else:
            high = middle
    return round(low, 10)


def area(curve, low, high, strips=200):
    """The midpoint rule, which is exact for straight pieces that meet on the edges of strips."""
    width = float(high - low) / strips
    start = float(low) + width / 2
    return width * sum(curve(start + width * strip) for strip in range(strips))


def region(curves, name, boundaries):
    """The stretches between the boundaries on which the named curve is the tallest, as text."""
    stretches = []
    for low, high in pairwise([None, *sorted(boundaries), None]):
        inside = high - 0.01 if low is None else low + 0.01
        if max(curves, key=lambda rival: curves[rival](inside)) == name:
            parts = [f"{part:g}" if isinstance(part, float) else part for part in (low, "x", high)]
            stretches.append(" < ".join(part for part in parts if part))
    return " or ".join(stretches)
