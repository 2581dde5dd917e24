"""Equations, compared as the sets of points that satisfy them."""

from dataclasses import dataclass
from functools import reduce

from engine.answers.key import Remark
from engine.answers.kinds.algebra import check_names, read_statements
from engine.answers.kinds.constants import (
    Written,
    is_multiple,
    refuse_if_hidden_rounding,
    stands_for,
    written_numbers,
)
from engine.answers.notation.display import display
from engine.answers.notation.spans import Span
from engine.answers.rounding import FEWEST_FIGURES
from engine.answers.unclear import UnclearError
from engine.formulas.polynomial import (
    Polynomial,
    add,
    coefficients,
    degree,
    multiply,
    quotient,
    real_roots,
    variables_of,
)
from engine.formulas.sign_form import sign_form
from engine.formulas.tree import Chain, Node, Operation, names_in, walk


@dataclass(frozen=True, slots=True)
class Curve:
    """The points at which `polynomial` is zero."""

    polynomial: Polynomial
    shown: str
    written: Written
    is_opaque: bool = False
    # Given as "this or that": right if both are needed, and otherwise a hedge.
    has_branches: bool = False

    def counts_as(self, target: "Curve", fewest: int = FEWEST_FIGURES) -> bool:
        mine, theirs = self.polynomial, target.polynomial
        if is_multiple(mine, theirs, self.written, signed=False, fewest=fewest):
            return True
        if not degree(mine) or not degree(theirs) or self.is_opaque or target.is_opaque:
            return False
        if len(variables_of(mine) | variables_of(theirs)) == 1:
            typed, wanted = real_roots(coefficients(mine)), real_roots(coefficients(theirs))
            return len(typed) == len(wanted) > 0 and all(
                stands_for(a, b, self.written, fewest) for a, b in zip(typed, wanted, strict=True)
            )
        return _adds_no_points(*sorted((mine, theirs), key=degree))

    def refuse_if_undecided(self, target: "Curve") -> None:
        if self.has_branches:
            raise UnclearError(Remark.SEVERAL)
        names = variables_of(self.polynomial)
        # One bare root is half of a curve, which is simply wrong.
        is_half = sum("[" in name for name in names) == 1 and any("sqrt[" in name for name in names)
        if target.is_opaque or (self.is_opaque and not is_half):
            raise UnclearError(Remark.TOO_COMPLEX)
        refuse_if_hidden_rounding(self.polynomial, target.polynomial, self.written)


def read_curve(text: str, variables: frozenset[str]) -> Curve:
    def interpret(span: Span) -> tuple[Curve, Node]:
        if not span.has("±"):
            tree = span.tree()
            return curve_of(tree, variables), tree
        plus, minus = span.tree("+"), span.tree("-")
        return _both([curve_of(plus, variables), curve_of(minus, variables)], plus, variables), plus

    curves = read_statements(text, "equation", variables, interpret)
    if all(curve.counts_as(curves[0]) or curves[0].counts_as(curve) for curve in curves[1:]):
        return curves[-1]
    return _both(curves, None, variables)


def curve_of(tree: Node, variables: frozenset[str]) -> Curve:
    if not isinstance(tree, Chain) or set(tree.relations) != {"="}:
        raise UnclearError(Remark.INCOMPLETE)
    check_names(tree, variables)
    if names_in(tree).isdisjoint(variables) or "inf" in names_in(tree):
        raise UnclearError(Remark.INCOMPLETE)
    terms = tree.terms
    if len(terms) > 2:
        # In "y = 3(x - 2)/2 = 1.5x - 3" the middle is working; "x1 = x2 = 0" is two equations.
        middle = sign_form(terms[-2], terms[-1], variables).top
        if middle and not (
            isinstance(terms[-2], Operation)
            and variables_of(middle).isdisjoint(names_in(terms[0]))
            and (degree(middle) == 0 or names_in(terms[-1]))
        ):
            raise UnclearError(Remark.SEVERAL)
        tree = Chain((terms[0], terms[-1]), ("=",))
    form = sign_form(terms[0], terms[-1], variables)
    top = form.top
    if degree(form.bottom) and top:
        top = quotient(top, form.bottom) or top
    return Curve(top, display(tree), written_numbers(tree), form.is_opaque)


def _both(curves: list[Curve], tree: Node | None, variables: frozenset[str]) -> Curve:
    shown = " or ".join(curve.shown for curve in curves)
    written = {value: places for curve in curves for value, places in curve.written.items()}
    roots = (
        [n for n in walk(tree) if isinstance(n, Operation) and n.operator == "sqrt"] if tree else []
    )
    if len(curves) > 3:
        raise UnclearError(Remark.SEVERAL)
    product = reduce(multiply, (curve.polynomial for curve in curves))
    is_opaque = any(curve.is_opaque for curve in curves)
    if is_opaque and len(roots) == 1:
        product, is_opaque = _without_squared_root(product, roots[0], variables), False
    return Curve(product, shown, written, is_opaque, has_branches=True)


def _without_squared_root(
    product: Polynomial, root: Operation, variables: frozenset[str]
) -> Polynomial:
    """The two branches of y = ±√A multiply to y² - (√A)², which is y² - A."""
    zero = Operation("-", (root.operands[0], root.operands[0]))
    inside = sign_form(root.operands[0], zero, variables).top
    total: Polynomial = {}
    for monomial, value in product.items():
        plain = tuple(name for name in monomial if name in variables)
        is_square = len(monomial) - len(plain) == 2
        total = add(total, multiply({plain: value}, inside) if is_square else {monomial: value})
    return total


def _adds_no_points(factor: Polynomial, whole: Polynomial) -> bool:
    """Whether `whole` is a power of `factor` times something that is never zero."""
    rest = quotient(whole, factor) if degree(whole) > degree(factor) else None
    if rest is None:
        return False
    while degree(rest) and (smaller := quotient(rest, factor)) is not None:
        rest = smaller
    is_even = all(monomial.count(name) % 2 == 0 for monomial in rest for name in monomial)
    if is_even and () in rest and len({value > 0 for value in rest.values()}) == 1:
        return True
    if degree(rest) % 2 == 0:
        raise UnclearError(Remark.TOO_COMPLEX)
    return False
