"""When a written number counts as a value."""

import math
from fractions import Fraction

from engine.formulas.numbers import Number, round_places

FEWEST_FIGURES = 2
# A decimal this long came from a float, so its last digits are noise.
_FLOAT_FIGURES = 15


def is_close(first: Number, second: Number) -> bool:
    """Exact values must be equal; an irrational one is known only to within float error."""
    if isinstance(first, float) or isinstance(second, float):
        return math.isclose(first, second, rel_tol=1e-9)
    return first == second


def is_whole(value: Number) -> bool:
    return is_close(value, Fraction(round(value)))


def figures(value: Fraction, places: int) -> int:
    """The significant figures in a value written to so many decimal places."""
    top, bottom = abs(value.numerator), value.denominator
    digits = top * 10**places // bottom if places >= 0 else top // (bottom * 10**-places)
    return len(str(digits)) if digits else 0


def decimal_places(value: Number) -> int | None:
    """How many places write the value in full, if a few do."""
    if isinstance(value, float):
        return None
    return next((places for places in range(13) if 10**places % value.denominator == 0), None)


def is_rounding(
    written: Fraction, places: int, value: Number, fewest: int = FEWEST_FIGURES
) -> bool:
    """Whether `written` is `value` rightly rounded. Whole numbers are never rounded."""
    if not math.isclose(written, value, rel_tol=0.51) or is_whole(value):
        return False
    count = figures(written, places)
    if count >= _FLOAT_FIGURES and math.isclose(written, value, rel_tol=2e-15):
        return True
    while count >= fewest:
        if round_places(value, places) == written:
            return True
        # The zeros that end 1200 may only be holding places.
        if places > 0 or written % 10 ** (1 - places):
            break
        places, count = places - 1, count - 1
    return False
