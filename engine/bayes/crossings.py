"""Where one weighted density overtakes another. No crossing is missed, however far out or shallow.

Most pairs reduce to a quadratic. For the rest, the log of their ratio has a rational derivative,
so its turning points cut the line into stretches that each hold at most one crossing.
"""

import math
import struct
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise

from engine.bayes.densities import Piece
from engine.bayes.polynomials import (
    ONE,
    ZERO,
    Polynomial,
    derivative,
    evaluate,
    multiply,
    quadratic_roots,
    subtract,
)
from engine.bayes.rules import log
from engine.formulas.numbers import Number

# Beyond any crossing that numbers within the stated limits can produce.
_FAR = 1e80


@dataclass(frozen=True, slots=True)
class Equation:
    """`polynomial(x) + ½ ln(ratio · π^pi_power) + over_pi / π = 0`, at most quadratic.

    The left side is positive where the first of the two densities is ahead.
    """

    polynomial: Polynomial
    ratio: Fraction = ONE
    pi_power: int = 0
    over_pi: Fraction = ZERO

    @property
    def is_rational(self) -> bool:
        return self.ratio == 1 and not self.pi_power and not self.over_pi

    def rounded(self) -> Polynomial:
        extra = (log(self.ratio) + self.pi_power * math.log(math.pi)) / 2 + self.over_pi / math.pi
        return self.polynomial[0] + Fraction(extra), *self.polynomial[1:]

    def roots(self) -> list[Number]:
        return quadratic_roots(self.rounded(), exact=self.is_rational)


@dataclass(frozen=True, slots=True)
class Edge:
    """A point on the line. A crossing with a closed form carries the equation that it solves."""

    x: Number
    is_crossing: bool = False
    equation: Equation | None = None


def equation_of(
    weight: Fraction, one: Piece, other_weight: Fraction, other: Piece
) -> Equation | None:
    """None where the two meet at no closed form."""
    top, bottom = _cross_multiplied(weight, one, other_weight, other)
    exponent = subtract(one.exponent, other.exponent)
    pi_power = other.pi_power - one.pi_power
    radicand = other.radicand / one.radicand
    if not any(exponent) and not pi_power and radicand == 1:
        return Equation(subtract(top, bottom))
    if len(top) == len(bottom) == 1:
        return Equation(exponent, (top[0] / bottom[0]) ** 2 * radicand, pi_power)
    # A Cauchy curve against a flat one.
    if not any(exponent) and pi_power == -2 and len(top) == 1 and len(bottom) == 3:
        return Equation(subtract((ZERO,), bottom), over_pi=top[0])
    if not any(exponent) and pi_power == 2 and len(top) == 3 and len(bottom) == 1:
        return Equation(top, over_pi=-bottom[0])
    return None


def compare(
    weight: Fraction, one: Piece, other_weight: Fraction, other: Piece, low: Number, high: Number
) -> tuple[int, list[Edge]]:
    """Who leads just above `low` (1 the first, −1 the other, 0 neither), and where that flips."""
    if equation := equation_of(weight, one, other_weight, other):
        roots = equation.roots()
        flips = sum(root > low for root in roots)
        lead = _sign(equation.rounded()[-1]) * (-1) ** flips
        return lead, [Edge(root, True, equation) for root in roots if low < root < high]

    top, bottom = _cross_multiplied(weight, one, other_weight, other)
    exponent = subtract(one.exponent, other.exponent)
    offset = log(other.constant / one.constant)

    def log_ratio(x: Number) -> Number:
        point = Fraction(x)
        upper, lower = evaluate(top, point), evaluate(bottom, point)
        if upper <= 0 or lower <= 0:
            return upper - lower
        return log(upper / lower) + offset + float(evaluate(exponent, point))

    slope = subtract(
        multiply(derivative(exponent), multiply(top, bottom)),
        subtract(multiply(top, derivative(bottom)), multiply(derivative(top), bottom)),
    )
    low, high = max(low, -_FAR), min(high, _FAR)
    lead, roots = _sign_changes(log_ratio, [low, *_polynomial_roots(slope, low, high), high])
    return lead, [Edge(min(max(root, low), high), True) for root in roots]


def _cross_multiplied(
    weight: Fraction, one: Piece, other_weight: Fraction, other: Piece
) -> tuple[Polynomial, Polynomial]:
    return (
        multiply((weight,), multiply(one.line, other.divisor)),
        multiply((other_weight,), multiply(other.line, one.divisor)),
    )


def _polynomial_roots(polynomial: Polynomial, low: Number, high: Number) -> list[Number]:
    if len(polynomial) <= 3:
        return [root for root in quadratic_roots(polynomial) if low < root < high]
    turns = _polynomial_roots(derivative(polynomial), low, high)
    return _sign_changes(lambda x: evaluate(polynomial, Fraction(x)), [low, *turns, high])[1]


def _sign_changes(
    function: Callable[[Number], Number], stops: list[Number]
) -> tuple[int, list[Number]]:
    """The first sign and the roots of a function that is monotone between its stops."""
    signed = [(x, sign) for x in stops if (sign := _sign(function(x)))]
    roots: list[Number] = [
        _bisect(function, low, high, before)
        for (low, before), (high, after) in pairwise(signed)
        if before != after
    ]
    return signed[0][1] if signed else 0, roots


def _bisect(function: Callable[[Number], Number], low: Number, high: Number, before: int) -> float:
    # Halving the count of floats between the ends takes 64 steps at any scale.
    left, right = _ordinal(float(low)), _ordinal(float(high))
    while right - left > 1:
        middle = (left + right) // 2
        if _sign(function(_from_ordinal(middle))) == before:
            left = middle
        else:
            right = middle
    return _from_ordinal(right)


def _ordinal(x: float) -> int:
    return _sign(x) * int.from_bytes(struct.pack(">d", abs(x)))


def _from_ordinal(ordinal: int) -> float:
    return math.copysign(struct.unpack(">d", abs(ordinal).to_bytes(8))[0], ordinal)


def _sign(value: Number) -> int:
    return (value > 0) - (value < 0)
