"""Boundaries and errors as exact expressions. SymPy is handed numbers only, never text."""

import math
from fractions import Fraction
from typing import Any

import sympy

from engine.bayes.crossings import Edge
from engine.bayes.densities import Density, Normal, Piece
from engine.bayes.polynomials import as_quadratic
from engine.bayes.problem import Problem
from engine.bayes.regions import Stretch, cut_at_knots

# Past these sizes an exact form tells a reader less than its decimal does.
_LARGEST_PART = 10**12
_MOST_REGIONS = 4
_HIGHEST_POWER = 12


def exact_position(edge: Edge) -> Any:
    """None where there is no closed form of a readable size."""
    if isinstance(edge.x, Fraction):
        return sympy.Rational(edge.x)
    if math.isinf(edge.x):
        return sympy.oo if edge.x > 0 else -sympy.oo
    if not (equation := edge.equation):
        return None
    parts = (*equation.polynomial, equation.ratio, equation.over_pi)
    if any(max(abs(part.numerator), part.denominator) > _LARGEST_PART for part in parts):
        return None
    c, b, a = map(sympy.Rational, as_quadratic(equation.polynomial))
    inside = sympy.Rational(equation.ratio) * sympy.pi**equation.pi_power
    # Logs of numbers above 1 read best.
    sign = 1 if float(inside) >= 1 else -1
    root = sympy.sqrt(inside**sign)
    c += sign * (sympy.log(root) if root.is_Rational else sympy.log(inside**sign) / 2)
    c += sympy.Rational(equation.over_pi) / sympy.pi
    if not a:
        return -c / b
    centre = -b / (2 * a)
    reach = sympy.sqrt(centre**2 - c / a)
    return centre + reach if edge.x > float(centre) else centre - reach


def exact_error(problem: Problem, regions: list[Stretch]) -> Any:
    """None where it is too long, or needs Φ, which the working already shows."""
    if len(regions) > _MOST_REGIONS or any(isinstance(one, Normal) for one in problem.on_line):
        return None
    total = sympy.Integer(0)
    for region in regions:
        for true, density in enumerate(problem.on_line):
            if true != region.best[0]:
                if (area := _area(density, region)) is None:
                    return None
                total += sympy.Rational(problem.priors[true]) * area
    return total


def _area(density: Density, region: Stretch) -> Any:
    area = sympy.Integer(0)
    for part in cut_at_knots(region, [density]):
        if piece := density.piece(part.inside):
            low, high = exact_position(part.low), exact_position(part.high)
            if low is None or high is None:
                return None
            if not (_has_small_powers(piece, low) and _has_small_powers(piece, high)):
                return None
            area += _antiderivative(piece, high) - _antiderivative(piece, low)
    return area


def _has_small_powers(piece: Piece, x: Any) -> bool:
    """SymPy turns exp(k·ln r) into r^k, which it works out in full however large k is."""
    rate = sympy.Rational(as_quadratic(piece.exponent)[1])
    powers = [(rate * x).expand(log=False).coeff(log) for log in x.atoms(sympy.log)]
    return all(k.is_Rational and max(abs(k.p), k.q) <= _HIGHEST_POWER for k in powers)


def _antiderivative(piece: Piece, x: Any) -> Any:
    level, slope, _ = map(sympy.Rational, as_quadratic(piece.line))
    if len(piece.divisor) > 1:
        return sympy.atan((x + sympy.Rational(piece.divisor[1]) / 2) / level) / sympy.pi
    if len(piece.exponent) > 1:
        offset, rate = map(sympy.Rational, piece.exponent)
        return level / rate * sympy.exp(offset + rate * x)
    return level * x + slope * x**2 / 2


def as_text(expression: Any) -> str:
    text = str(sympy.sstr(expression, order="old"))
    for written, shown in _SPELLINGS:
        text = text.replace(written, shown)
    return text


_SPELLINGS = (
    ("**", "^"),
    ("*", "·"),
    ("-", "−"),
    ("log", "ln"),
    ("sqrt", "√"),
    ("atan", "arctan"),
    ("pi", "π"),
    ("E", "e"),
)
