"""Exact numbers, and how they are shown to a learner."""

from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

# A float stands only for an irrational value.
Number = Fraction | float

MINUS = "−"
_MOST_EXACT_FIGURES = 5
_ROUNDED_FIGURES = 3
_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)


def size_of(value: Number) -> Number:
    """The same as `abs`, whose result has no usable type for a union."""
    return -value if value < 0 else value


def round_places(value: Number, places: int) -> Fraction:
    """Round halves away from zero, as people do: 2.675 becomes 2.68."""
    scale = Fraction(10) ** places
    rounded = int(abs(Fraction(value)) * scale + Fraction(1, 2)) / scale
    return -rounded if value < 0 else rounded


def format_places(value: Number, places: int) -> str:
    return _digits(_decimal(value).quantize(Decimal(1).scaleb(-places), context=_WIDE))


def format_number(value: Number) -> str:
    """A short decimal in full, anything else to three significant figures or two places."""
    return _shown(*value.as_integer_ratio())[0]


def is_shown_exactly(value: Number) -> bool:
    return _shown(*value.as_integer_ratio())[1]


def exact_text(value: Number) -> str:
    """Text that the formula grammar reads back as the same value."""
    return repr(value) if isinstance(value, float) else str(value)


# Keyed by integers, since hashing a Fraction costs more than the rest of the look-up.
@lru_cache(maxsize=8192)
def _shown(numerator: int, denominator: int) -> tuple[str, bool]:
    decimal = _decimal(Fraction(numerator, denominator)).normalize(_WIDE)
    if denominator == 1 or len(decimal.as_tuple().digits) <= _MOST_EXACT_FIGURES:
        return _digits(decimal), True
    places = max(_ROUNDED_FIGURES - 1 - decimal.adjusted(), 2)
    return format_places(Fraction(numerator, denominator), places), False


def _decimal(value: Number) -> Decimal:
    numerator, denominator = value.as_integer_ratio()
    return _WIDE.divide(Decimal(numerator), Decimal(denominator))


def _digits(decimal: Decimal) -> str:
    return f"{decimal if decimal else abs(decimal):f}".replace("-", MINUS)
