"""Where two weighted bell curves cross, by the quadratic formula."""

from fractions import Fraction

from engine.bayes.densities import Normal
from engine.bayes.rules import log, square_root
from engine.formulas.numbers import Number


def solve_quadratic(a: Fraction, b: Fraction, c: Fraction, *, exact: bool) -> list[Number]:
    """Where ax² + bx + c changes sign, ascending. `exact` says that c has not been rounded."""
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


def log_ratio(
    weight: Fraction, one: Normal, other_weight: Fraction, other: Normal
) -> tuple[Fraction, Fraction, Fraction, Fraction]:
    """(a, b, c, r), where the log of the ratio of the weighted curves is ax² + bx + c + ½ ln r."""
    a = (1 / other.variance - 1 / one.variance) / 2
    b = one.mean / one.variance - other.mean / other.variance
    c = (other.mean**2 / other.variance - one.mean**2 / one.variance) / 2
    return a, b, c, (weight / other_weight) ** 2 * other.variance / one.variance


def bell_crossings(
    weight: Fraction, one: Normal, other_weight: Fraction, other: Normal
) -> list[Number]:
    a, b, c, ratio = log_ratio(weight, one, other_weight, other)
    return solve_quadratic(a, b, c + Fraction(log(ratio) / 2), exact=ratio == 1)
