"""Formulas and densities, evaluated over a whole array of points."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import reduce
from itertools import pairwise
from typing import Any

import numpy as np

from engine.bayes.densities import Density
from engine.bayes.formulas import FUNCTIONS as BAYES_FUNCTIONS
from engine.bayes.polynomials import recentre
from engine.errors import TutorError
from engine.figures.canvas import Floats
from engine.formulas.formula import compile_formula
from engine.formulas.operations import FUNCTIONS


def _point_by_point(function: Callable[..., Any]) -> Callable[..., Any]:
    def or_gap(*values: float) -> float:
        try:
            return float(function(*map(float, values)))
        except (TutorError, ArithmeticError, ValueError):
            return math.nan

    return np.vectorize(or_gap, otypes=[float])


def _truth(test: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values: test(*values) * 1.0


_OPERATIONS: Mapping[str, Callable[..., Any]] = {
    **{name: _point_by_point(one) for name, one in {**FUNCTIONS, **BAYES_FUNCTIONS}.items()},
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": np.divide,
    "^": np.power,
    "negate": np.negative,
    "percent": lambda value: value / 100,
    "<": _truth(np.less),
    "<=": _truth(np.less_equal),
    ">": _truth(np.greater),
    ">=": _truth(np.greater_equal),
    "=": _truth(np.equal),
    "!=": _truth(np.not_equal),
    "and": _truth(np.logical_and),
    "or": _truth(np.logical_or),
    "not": _truth(np.logical_not),
    "if": np.where,
    "min": lambda *values: reduce(np.minimum, values),
    "max": lambda *values: reduce(np.maximum, values),
    "abs": np.abs,
    "sqrt": np.sqrt,
    "exp": np.exp,
    "ln": np.log,
    "logistic": lambda score: 1 / (1 + np.exp(-score)),
}


def sample(formula: str, **inputs: Floats) -> Floats:
    """NaN wherever the formula has no value."""
    compiled = compile_formula(formula)
    for name in sorted(compiled.names - {*inputs, "e", "pi"}):
        raise TutorError(
            f"unknown name '{name}' in {formula!r}: use {' and '.join(inputs)}, "
            f"and write a number from the question as {{{{ {name} }}}}"
        )
    try:
        with np.errstate(all="ignore"):
            values = compiled.evaluate_with(inputs, _OPERATIONS)
    except TypeError:
        raise TutorError(f"a function has the wrong number of values in {formula!r}") from None
    return np.broadcast_arrays(np.where(np.isfinite(values), values, np.nan), *inputs.values())[0]


def heights(density: Density, xs: Floats) -> Floats:
    centre = sum(density.bulk) / Fraction(2)
    found = np.zeros_like(xs)
    for low, high in pairwise([-math.inf, *map(float, density.knots), math.inf]):
        within = (low < xs) & (xs < high)
        if within.any() and (piece := density.piece(Fraction(xs[within][within.sum() // 2]))):
            t = xs[within] - float(centre)
            line, exponent, divisor = (
                np.polyval(np.array(recentre(part, centre), dtype=float)[::-1], t)
                for part in (piece.line, piece.exponent, piece.divisor)
            )
            found[within] = line * np.exp(exponent) / divisor / float(piece.constant)
    return found


def exact(value: float) -> Fraction:
    """The simple fraction that a float stands for, so that ties stay ties."""
    simple = Fraction(value).limit_denominator(10**6)
    return simple if float(simple) == value else Fraction(repr(value))
