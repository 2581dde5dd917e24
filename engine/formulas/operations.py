"""Arithmetic that stays exact for as long as the value is rational."""

import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction

from engine.formulas.errors import DivisionByZeroError, FormulaError, TooComplexError
from engine.formulas.grammar import LARGEST_EXPONENT
from engine.formulas.numbers import Number, round_places, size_of

ZERO, ONE, HALF = Fraction(0), Fraction(1), Fraction(1, 2)
CONSTANTS: Mapping[str, Number] = {"pi": math.pi, "e": math.e}

_MOST_BITS = 4096
_HIGHEST_EXACT_ROOT = 12


def divide(top: Number, bottom: Number) -> Number:
    if not bottom:
        raise DivisionByZeroError
    return top / bottom


def power(base: Number, exponent: Number) -> Number:
    if not base and exponent < 0:
        raise DivisionByZeroError
    if size_of(exponent) > LARGEST_EXPONENT:
        raise TooComplexError(f"an exponent is above {LARGEST_EXPONENT}")
    if not exponent:
        return ONE
    if base < 0 and exponent != int(exponent):
        raise FormulaError("a negative number has no real root")
    if not isinstance(base, float) and not isinstance(exponent, float):
        bits = max(base.numerator.bit_length(), base.denominator.bit_length())
        if bits * abs(exponent.numerator) > _MOST_BITS * exponent.denominator:
            raise TooComplexError("a power is too large")
        root = _exact_root(Fraction(base), exponent.denominator)
        if root is not None:
            return root**exponent.numerator
    return math.pow(base, exponent)


def _exact_root(value: Fraction, degree: int) -> Fraction | None:
    if degree == 1 or value in (0, 1):
        return value
    if degree > _HIGHEST_EXACT_ROOT:
        return None
    top, bottom = (
        math.isqrt(whole) if degree == 2 else round(math.pow(whole, 1 / degree))
        for whole in value.as_integer_ratio()
    )
    is_exact = top**degree == value.numerator and bottom**degree == value.denominator
    return Fraction(top, bottom) if is_exact else None


def _sqrt(value: Number) -> Number:
    if value < 0:
        raise FormulaError("sqrt needs a number that is not negative")
    return power(value, HALF)


def _log(value: Number, base: Number = math.e) -> Number:
    if value <= 0 or base <= 0 or base == 1:
        raise FormulaError("a logarithm (ln, log) needs a number above 0")
    if value == 1:
        return ZERO
    if not float(value) or not float(base):
        raise TooComplexError("a number is too small")
    result = math.log(value, base)
    whole = round(result)
    return Fraction(whole) if abs(result - whole) < 1e-9 and base**whole == value else result


def _round(value: Number, places: Number = ZERO) -> Number:
    if places != int(places) or size_of(places) > LARGEST_EXPONENT:
        raise FormulaError("round needs a small whole number of places")
    return round_places(value, int(places))


def _test(holds: Callable[[Number, Number], bool]) -> Callable[[Number, Number], Number]:
    return lambda left, right: ONE if holds(left, right) else ZERO


OPERATORS: Mapping[str, Callable[..., Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": divide,
    "^": power,
    "negate": operator.neg,
    "percent": lambda value: value / 100,
    "<": _test(operator.lt),
    "<=": _test(operator.le),
    ">": _test(operator.gt),
    ">=": _test(operator.ge),
    "=": _test(operator.eq),
    "!=": _test(operator.ne),
    "not": lambda value: ZERO if value else ONE,
}

FUNCTIONS: Mapping[str, Callable[..., Number]] = {
    "min": lambda first, *rest: min((first, *rest)),
    "max": lambda first, *rest: max((first, *rest)),
    "abs": abs,
    "sqrt": _sqrt,
    "cbrt": lambda value: power(abs(value), Fraction(1, 3)) * (-1 if value < 0 else 1),
    "ln": _log,
    "log": _log,
    "log2": lambda value: _log(value, Fraction(2)),
    "log10": lambda value: _log(value, Fraction(10)),
    "exp": lambda value: math.exp(value) if value else ONE,
    "erf": lambda value: math.erf(value) if value else ZERO,
    "erfc": lambda value: math.erfc(value) if value else ONE,
    "Phi": lambda value: math.erfc(-value / math.sqrt(2)) / 2 if value else HALF,
    "floor": lambda value: Fraction(math.floor(value)),
    "ceil": lambda value: Fraction(math.ceil(value)),
    "round": _round,
}
