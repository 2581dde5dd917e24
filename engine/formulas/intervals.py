"""Sets of points on a line, ignoring whether their ends are included."""

import math
from itertools import pairwise

from engine.formulas.numbers import Number, size_of
from engine.formulas.operations import ZERO
from engine.formulas.polynomial import Polynomial, coefficients, real_roots, value_at

# In order, none empty and no two touching.
Intervals = list[tuple[Number, Number]]


def union(first: Intervals, second: Intervals) -> Intervals:
    merged: Intervals = []
    for low, high in sorted(first + second):
        if merged and low <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(high, merged[-1][1])
        elif low < high:
            merged.append((low, high))
    return merged


def complement(intervals: Intervals) -> Intervals:
    ends = [-math.inf, *(end for interval in intervals for end in interval), math.inf]
    return [(low, high) for low, high in zip(ends[::2], ends[1::2], strict=True) if low < high]


def intersection(first: Intervals, second: Intervals) -> Intervals:
    return complement(union(complement(first), complement(second)))


def where_positive(polynomial: Polynomial) -> Intervals:
    """The sign cannot change between neighbouring roots, so one point settles each stretch."""
    ascending = coefficients(polynomial)
    roots = real_roots(ascending)
    inside: list[Number] = [ZERO]
    if roots:
        middles = [(low + high) / 2 for low, high in pairwise(roots)]
        inside = [roots[0] - size_of(roots[0]) - 1, *middles, roots[-1] + size_of(roots[-1]) + 1]
    stretches = zip(pairwise([-math.inf, *roots, math.inf]), inside, strict=True)
    return union([stretch for stretch, point in stretches if value_at(ascending, point) > 0], [])
