"""Bayes' theorem and the decision rule, on plain numbers. Fractions in give Fractions out."""

import math
from collections.abc import Sequence
from fractions import Fraction

from engine.errors import TutorError
from engine.formulas.numbers import Number

# costs[decided][true]
Costs = tuple[tuple[Fraction, ...], ...]

# Floats this close, relative to their size, differ only by rounding.
_TIE = 1e-12


def normalise(weights: Sequence[Number]) -> tuple[Number, ...]:
    """Posteriors, from prior × likelihood for each class."""
    total = sum(weights)
    if not total:
        raise TutorError("no class can produce this observation, so it has no posterior")
    return tuple(weight / total for weight in weights)


def normalise_split(weights: Sequence[tuple[Number, Fraction]]) -> tuple[Number, ...]:
    """The same from (factor, exponent) pairs, of which far tails would round every one to 0."""
    top = max((exponent for factor, exponent in weights if factor), default=0)
    return normalise(
        [
            factor * math.exp(exponent - top) if factor and exponent != top else factor
            for factor, exponent in weights
        ]
    )


def largest(values: Sequence[Number]) -> tuple[int, ...]:
    """The argmax, with every tie."""
    top = max(values)
    slack = _TIE * abs(top) if isinstance(top, float) else 0
    return tuple(index for index, value in enumerate(values) if top - value <= slack)


def point_error(posteriors: Sequence[Number]) -> Number:
    return 1 - max(posteriors)


def expected_costs(chances: Sequence[Number], costs: Costs) -> tuple[Number, ...]:
    """What each decision costs on average."""
    return tuple(weighted_sum(row, chances) for row in costs)


def decide(chances: Sequence[Number], costs: Costs | None = None) -> tuple[int, ...]:
    """The best decisions: the likeliest classes or, with costs, the cheapest."""
    return largest([-cost for cost in expected_costs(chances, costs)] if costs else chances)


def stakes(costs: Costs) -> tuple[Fraction, ...] | None:
    """What missing each class adds to the bill, if that is the same whichever class is picked.

    The cheapest decision is then the class with the largest stake × posterior. That holds for
    any two classes where being right costs less than being wrong.
    """
    extras = [
        {row[true] - costs[true][true] for decided, row in enumerate(costs) if decided != true}
        for true in range(len(costs))
    ]
    if any(len(extra) > 1 or min(extra) <= 0 for extra in extras):
        return None
    return tuple(extra.pop() for extra in extras)


def weighted_sum(weights: Sequence[Number], values: Sequence[Number]) -> Number:
    return sum((w * v for w, v in zip(weights, values, strict=True)), Fraction(0))


def log(value: Number) -> float:
    """The natural log: -inf at 0, and sound for fractions beyond the range of a float."""
    if not value:
        return -math.inf
    if isinstance(value, float):
        return math.log(value)
    if Fraction(1, 2) < value < 2:
        return math.log1p(value - 1)
    return math.log(value.numerator) - math.log(value.denominator)


def square_root(value: Number) -> Number:
    """Exact where the root is rational."""
    if isinstance(value, Fraction):
        root = Fraction(math.isqrt(value.numerator), math.isqrt(value.denominator))
        if root * root == value:
            return root
    return math.sqrt(value)
