"""Numbers and formulas as the working writes them: fractions kept, and four figures otherwise."""

import math
from collections.abc import Iterable, Sequence
from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from engine.bayes.rules import square_root
from engine.formulas.numbers import MINUS, Number

_WIDE = Context(prec=60, rounding=ROUND_HALF_UP, Emin=MIN_EMIN, Emax=MAX_EMAX)
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_FIGURES = 4
# Outside these, a number is written with a power of ten.
_LOWEST_POWER, _HIGHEST_POWER = -7, 15
_MOST_EXACT_FIGURES = 12
_LARGEST_DENOMINATOR = 2000


def number(value: Number, figures: int = _FIGURES) -> str:
    return _exactly(value) or _rounded(_decimal(value), figures)


def factor(value: Number) -> str:
    """Bracketed where it would not read as one number after × or /."""
    text = number(value)
    return f"({text})" if any(sign in text for sign in (MINUS, "/", "×")) else text


def result(value: Number, figures: int = _FIGURES) -> str:
    """With its sign: `= 0.18`, `= 4/9 ≈ 0.4444` or `≈ 0.1587`."""
    exact, rounded = _exactly(value), f"≈ {_rounded(_decimal(value), figures)}"
    if not exact:
        return rounded
    return f"= {exact} {rounded}" if "/" in exact else f"= {exact}"


def as_shown(value: Number, figures: int = _FIGURES) -> Number:
    """The value that someone copying from the working would carry on with."""
    return value if _exactly(value) else float(_round(_decimal(value), figures))


def scaled(size: Number, exponent: Fraction) -> str:
    """size × e^exponent, even far below the smallest float."""
    if not exponent or not size:
        return number(size)
    return _rounded(_WIDE.multiply(_decimal(size), _WIDE.exp(_decimal(exponent))), _FIGURES)


def figures_to_tell_apart(values: Sequence[Number]) -> int:
    for figures in range(_FIGURES, 17):
        if len({number(value, figures) for value in values}) == len(set(values)):
            return figures
    return 17


def products(pairs: Iterable[tuple[Number, Number]]) -> str:
    return " + ".join(f"{number(a)} × {factor(b) if b < 0 else number(b)}" for a, b in pairs) or "0"


def terms(parts: Iterable[tuple[Number, str]]) -> str:
    """A tidy sum of (coefficient, symbol) pairs."""
    text = ""
    for coefficient, symbol in parts:
        if coefficient:
            amount = max(coefficient, -coefficient)
            size = number(amount) if not symbol else "" if amount == 1 else factor(amount)
            gap = " " if size and symbol.startswith("ln") else ""
            sign = (f" {MINUS} " if text else MINUS) if coefficient < 0 else " + " if text else ""
            text += f"{sign}{size}{gap}{symbol}"
    return text or "0"


def half_log(ratio: Fraction, pi_power: int = 0) -> list[tuple[Number, str]]:
    """½ ln(ratio · π^pi_power), as parts of a sum."""
    size, inside = (Fraction(1), ratio) if ratio >= 1 else (Fraction(-1), 1 / ratio)
    if isinstance(root := square_root(inside), Fraction):
        inside = root
    else:
        size /= 2
    return [(size * (inside != 1), f"ln({number(inside)})"), (Fraction(pi_power, 2), "ln(π)")]


def span(low: Number, high: Number, figures: int = _FIGURES) -> str:
    """An inequality in x, or nothing for the whole line."""
    if low == -math.inf:
        return "" if high == math.inf else f"x < {number(high, figures)}"
    if high == math.inf:
        return f"x > {number(low, figures)}"
    return f"{number(low, figures)} < x < {number(high, figures)}"


def point(values: Iterable[Number]) -> str:
    return f"({', '.join(map(number, values))})"


def _exactly(value: Number) -> str:
    if isinstance(value, float):
        return ""
    decimal = _decimal(value).normalize(_WIDE)
    if len(decimal.as_tuple().digits) <= _MOST_EXACT_FIGURES:
        return _rounded(decimal, _MOST_EXACT_FIGURES)
    return str(value).replace("-", MINUS) if value.denominator <= _LARGEST_DENOMINATOR else ""


def _decimal(value: Number) -> Decimal:
    return _WIDE.divide(*map(Decimal, value.as_integer_ratio()))


def _round(value: Decimal, figures: int) -> Decimal:
    """To so many figures, but never fewer than two decimal places."""
    places = Decimal(1).scaleb(min(value.adjusted() + 1 - figures, -2), _WIDE)
    return value.quantize(places, context=_WIDE) if value.adjusted() < _HIGHEST_POWER else value


def _rounded(value: Decimal, figures: int) -> str:
    if not value:
        return "0"
    power = value.adjusted()
    if not _LOWEST_POWER < power < _HIGHEST_POWER:
        mantissa = _rounded(value.scaleb(-power, _WIDE), figures)
        return f"{mantissa} × 10{str(power).translate(_RAISED)}"
    return f"{_round(value, figures).normalize(_WIDE):f}".replace("-", MINUS)
