"""Polynomials in several variables, exact wherever their coefficients are."""

import math
from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise

from engine.formulas.errors import TooComplexError
from engine.formulas.numbers import Number, size_of
from engine.formulas.operations import HALF, ONE, ZERO, power

# The variables of a term in order, each as often as its power: x²y is ("x", "x", "y").
Monomial = tuple[str, ...]
# No coefficient is zero, so the zero polynomial is empty.
Polynomial = dict[Monomial, Number]

HIGHEST_DEGREE = 6
_MOST_TERMS = 30
_MOST_BITS = 400
_NOISE = 1e-11


def constant(value: Number) -> Polynomial:
    return {(): value} if value else {}


def degree(polynomial: Polynomial) -> int:
    return max(map(len, polynomial), default=0)


def variables_of(polynomial: Polynomial) -> set[str]:
    return {name for monomial in polynomial for name in monomial}


def scaled(polynomial: Polynomial, factor: Number) -> Polynomial:
    return {monomial: value * factor for monomial, value in polynomial.items()} if factor else {}


def add(first: Polynomial, second: Polynomial) -> Polynomial:
    return _collect(dict(first), second.items())


def subtract(first: Polynomial, second: Polynomial) -> Polynomial:
    return _collect(dict(first), ((monomial, -value) for monomial, value in second.items()))


def multiply(first: Polynomial, second: Polynomial) -> Polynomial:
    if (
        degree(first) + degree(second) > HIGHEST_DEGREE
        or len(first) * len(second) > 2 * _MOST_TERMS
    ):
        raise TooComplexError("the polynomial is too large")
    terms = [(tuple(sorted(m + n)), a * b) for m, a in first.items() for n, b in second.items()]
    for _, value in terms:
        if not math.isfinite(value) if isinstance(value, float) else _bits(value) > _MOST_BITS:
            raise TooComplexError("a coefficient is too large")
    return _collect({}, terms)


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _collect(total: Polynomial, terms: Iterable[tuple[Monomial, Number]]) -> Polynomial:
    for monomial, value in terms:
        if monomial not in total:
            total[monomial] = value
            continue
        new = total.pop(monomial) + value
        if size_of(new) > _NOISE * size_of(value) if isinstance(new, float) else new:
            total[monomial] = new
    return {monomial: value for monomial, value in total.items() if value}


def quotient(dividend: Polynomial, divisor: Polynomial) -> Polynomial | None:
    """The result of dividing, or None if something is left over."""
    lead = max(divisor, key=_order)
    result: Polynomial = {}
    while dividend:
        top = max(dividend, key=_order)
        rest = list(top)
        for name in lead:
            if name not in rest:
                return None
            rest.remove(name)
        term = {tuple(rest): dividend[top] / divisor[lead]}
        result |= term
        dividend = subtract(dividend, multiply(term, divisor))
        dividend.pop(top, None)
    return result


def _order(monomial: Monomial) -> tuple[int, Monomial]:
    return len(monomial), monomial


def coefficients(polynomial: Polynomial) -> list[Number]:
    """Of a polynomial in one variable, from the constant up."""
    by_degree = {len(monomial): value for monomial, value in polynomial.items()}
    return [by_degree.get(at, ZERO) for at in range(degree(polynomial) + 1)]


def value_at(ascending: list[Number], point: Number) -> Number:
    total = ascending[-1]
    for coefficient in reversed(ascending[:-1]):
        total = total * point + coefficient
    return total


def real_roots(ascending: list[Number]) -> list[Number]:
    """In order, each once."""
    if len(ascending) < 3:
        return [-ascending[0] / ascending[1]] if len(ascending) == 2 else []
    if len(ascending) == 3:
        c, b, a = ascending
        discriminant = add(constant(b * b), constant(-4 * a * c)).get((), ZERO)
        if discriminant < 0:
            return []
        return sorted({(-b + sign * power(discriminant, HALF)) / (2 * a) for sign in (ONE, -ONE)})
    # Between neighbouring turning points there is at most one root.
    floats: list[Number] = [float(value) for value in ascending]
    turns = real_roots([value * at for at, value in enumerate(floats)][1:])
    sizes: list[Number] = [size_of(value) for value in floats]
    touching = [
        t for t in turns if size_of(value_at(floats, t)) <= _NOISE * value_at(sizes, size_of(t))
    ]
    bound = 1 + max(sizes) / sizes[-1]
    crossing = [
        _bisect(floats, low, high)
        for low, high in pairwise([-bound, *turns, bound])
        if low not in touching
        and high not in touching
        and value_at(floats, low) * value_at(floats, high) < 0
    ]
    return sorted(touching + crossing)


def _bisect(ascending: list[Number], low: Number, high: Number) -> Number:
    rises = value_at(ascending, low) < 0
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if (value_at(ascending, middle) < 0) == rises else (low, middle)
    return round(float(low), 12)
