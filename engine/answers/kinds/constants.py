"""Compare two polynomials up to a common factor, allowing for rightly rounded constants."""

from collections.abc import Mapping
from fractions import Fraction

from engine.answers.key import Remark
from engine.answers.rounding import FEWEST_FIGURES, figures, is_close, is_rounding
from engine.answers.unclear import UnclearError
from engine.formulas.numbers import Number, size_of
from engine.formulas.operations import ONE
from engine.formulas.polynomial import Monomial, Polynomial, degree, scaled
from engine.formulas.tree import Node, Numeral, walk

# The size of each number as typed, with the decimal place it was written to.
Written = Mapping[Number, int]

_NEAR = 0.01


def written_numbers(tree: Node) -> Written:
    return {
        n.value: n.places for n in walk(tree) if isinstance(n, Numeral) and n.places is not None
    }


def stands_for(
    typed: Number, target: Number, written: Written, fewest: int = FEWEST_FIGURES
) -> bool:
    if is_close(typed, target):
        return True
    places = written.get(size_of(typed))
    return places is not None and is_rounding(Fraction(typed), places, target, fewest)


def is_multiple(
    typed: Polynomial,
    target: Polynomial,
    written: Written,
    *,
    signed: bool,
    fewest: int = FEWEST_FIGURES,
) -> bool:
    """With `signed`, the factor must be positive, as it must to keep an inequality's direction."""
    if typed.keys() != target.keys():
        return False
    factors = [typed[monomial] / target[monomial] for monomial in typed]
    if signed and any(factor < 0 for factor in factors):
        return False
    if all(is_close(factor, factors[0]) for factor in factors):
        return True
    # A constant is a rounding only on a scale that something exact has fixed.
    scales = [(ONE if factors[0] > 0 else -ONE, True)] + [
        (factor, abs(value) == 1)
        for factor, value in zip(factors, typed.values(), strict=True)
        if not _looks_rounded(value, written)
    ]
    decimals = {value: places for value, places in written.items() if places > 0}
    for scale, is_natural in scales:
        allowed, wanted = written if is_natural else decimals, scaled(target, scale)
        for mine, theirs in ((typed, wanted), (_completed(typed), _completed(wanted))):
            if mine.keys() == theirs.keys() and all(
                stands_for(mine[m], theirs[m], allowed, fewest) for m in mine
            ):
                return True
    return False


def refuse_if_hidden_rounding(typed: Polynomial, target: Polynomial, written: Written) -> None:
    """Rounded constants that were multiplied or added together can no longer be checked."""
    shown = {size_of(value) for form in (typed, _completed(typed)) for value in form.values()}
    is_hidden = any(_looks_rounded(value, written) and value not in shown for value in written)
    if is_hidden and typed and typed.keys() == target.keys():
        factors = [typed[monomial] / target[monomial] for monomial in typed]
        if all(size_of(factor / factors[0] - 1) < _NEAR for factor in factors):
            raise UnclearError(Remark.ROUNDED_TOO_FAR)


def _looks_rounded(value: Number, written: Written) -> bool:
    places = written.get(size_of(value), 0)
    return places > 0 and figures(Fraction(value), places) >= FEWEST_FIGURES


def _completed(polynomial: Polynomial) -> Polynomial:
    """The constants of a(x + h)² + … + k, with each h in place of its linear term."""
    if degree(polynomial) != 2:
        return polynomial
    completed: dict[Monomial, Number] = dict(polynomial)
    for monomial, value in polynomial.items():
        if len(monomial) == 1 and (square := polynomial.get(monomial * 2)):
            completed[monomial] = value / (2 * square)
            completed[()] = completed.get((), 0) - value * value / (4 * square)
    return completed
