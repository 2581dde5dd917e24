"""Small polynomials with exact coefficients, constant term first."""

from fractions import Fraction
from itertools import zip_longest

from engine.bayes.rules import square_root
from engine.formulas.numbers import Number

Polynomial = tuple[Fraction, ...]

ZERO, HALF, ONE = Fraction(0), Fraction(1, 2), Fraction(1)


def evaluate(polynomial: Polynomial, x: Fraction) -> Fraction:
    value = polynomial[-1]
    for coefficient in polynomial[-2::-1]:
        value = value * x + coefficient
    return value


def subtract(one: Polynomial, other: Polynomial) -> Polynomial:
    """Without leading zeros, so the length gives the degree."""
    terms = [a - b for a, b in zip_longest(one, other, fillvalue=ZERO)]
    while len(terms) > 1 and not terms[-1]:
        terms.pop()
    return tuple(terms)


def multiply(one: Polynomial, other: Polynomial) -> Polynomial:
    terms = [ZERO] * (len(one) + len(other) - 1)
    for i, a in enumerate(one):
        for j, b in enumerate(other):
            terms[i + j] += a * b
    return tuple(terms)


def derivative(polynomial: Polynomial) -> Polynomial:
    return tuple(power * c for power, c in enumerate(polynomial))[1:] or (ZERO,)


def as_quadratic(polynomial: Polynomial) -> tuple[Fraction, Fraction, Fraction]:
    c, b, a = (*polynomial, ZERO, ZERO)[:3]
    return c, b, a


def recentre(quadratic: Polynomial, origin: Fraction) -> tuple[Fraction, Fraction, Fraction]:
    """The same function, in powers of x − origin."""
    _, b, a = as_quadratic(quadratic)
    return evaluate(quadratic, origin), b + 2 * a * origin, a


def quadratic_roots(quadratic: Polynomial, *, exact: bool = True) -> list[Number]:
    """Where the sign changes, ascending. `exact` says that no coefficient has been rounded."""
    c, b, a = as_quadratic(quadratic)
    roots: list[Number] = []
    if not a:
        roots = [-c / b] if b else []
    elif (discriminant := b * b - 4 * a * c) > 0:
        root = square_root(discriminant)
        exact = exact and isinstance(root, Fraction)
        # The form that never subtracts two nearly equal numbers.
        q = -(b + Fraction(root if b >= 0 else -root)) / 2
        roots = sorted([q / a, c / q])
    return roots if exact else [float(root) for root in roots]
