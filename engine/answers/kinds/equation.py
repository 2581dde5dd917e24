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
    coefficients,
    degree,
    quotient,
    real_roots,
    variables_of,
)
from engine.formulas.sign_form import sign_form
from engine.formulas.tree import Chain, Node, Operation, names_in

_MOST_BRANCHES = 3


@dataclass(frozen=True, slots=True)
class Curve:
    """The points at which `polynomial` is zero."""

    # Several are "this or that": right if all are needed, and otherwise a hedge.
    branches: tuple[Chain, ...]
    polynomial: Polynomial
    written: Written
    # The functions, such as sqrt, that could not be removed from the polynomial.
    leftovers: tuple[str, ...]

    @property
    def shown(self) -> str:
        return " or ".join(map(display, self.branches))

    def counts_as(self, target: "Curve", fewest: int = FEWEST_FIGURES) -> bool:
        mine, theirs = self.polynomial, target.polynomial
        if is_multiple(mine, theirs, self.written, signed=False, fewest=fewest):
            return True
        if not degree(mine) or not degree(theirs) or self.leftovers or target.leftovers:
            return False
        if len(variables_of(mine) | variables_of(theirs)) == 1:
            typed, wanted = real_roots(coefficients(mine)), real_roots(coefficients(theirs))
            return len(typed) == len(wanted) > 0 and all(
                stands_for(a, b, self.written, fewest) for a, b in zip(typed, wanted, strict=True)
            )
        # "A or B" must not pass for A because B happens to add no points.
        return len(self.branches) == 1 and _adds_no_points(*sorted((mine, theirs), key=degree))

    def refuse_if_undecided(self, target: "Curve") -> None:
        if len(self.branches) > 1:
            raise UnclearError(Remark.SEVERAL)
        # A single root left over gives half of a curve, which is simply wrong.
        if target.leftovers or self.leftovers not in ((), ("sqrt",)):
            raise UnclearError(Remark.TOO_COMPLEX)
        refuse_if_hidden_rounding(self.polynomial, target.polynomial, self.written)


def read_curve(text: str, variables: frozenset[str]) -> Curve:
    def interpret(span: Span) -> tuple[Curve, Node]:
        trees = [span.tree("+"), span.tree("-")] if span.has("±") else [span.tree()]
        return _curve(tuple(_equation(tree, variables) for tree in trees), variables), trees[0]

    curves = read_statements(text, "equation", variables, interpret)
    if all(curve.counts_as(curves[0]) or curves[0].counts_as(curve) for curve in curves[1:]):
        return curves[-1]
    return _curve(tuple(branch for curve in curves for branch in curve.branches), variables)


def curve_of(tree: Node, variables: frozenset[str]) -> Curve:
    return _curve((_equation(tree, variables),), variables)


def _equation(tree: Node, variables: frozenset[str]) -> Chain:
    if not isinstance(tree, Chain) or set(tree.relations) != {"="}:
        raise UnclearError(Remark.INCOMPLETE)
    check_names(tree, variables)
    if names_in(tree).isdisjoint(variables):
        raise UnclearError(Remark.INCOMPLETE)
    if len(tree.terms) == 2:
        return tree
    # In "y = 3(x - 2)/2 = 1.5x - 3" the middle is working, but "x1 = x2 = 0" is two equations.
    middle, last = tree.terms[-2:]
    if (
        not isinstance(middle, Operation)
        or names_in(middle) & variables != names_in(last) & variables
    ):
        raise UnclearError(Remark.SEVERAL)
    return Chain((tree.terms[0], last), ("=",))


def _curve(branches: tuple[Chain, ...], variables: frozenset[str]) -> Curve:
    if len(branches) > _MOST_BRANCHES:
        raise UnclearError(Remark.SEVERAL)
    differences: list[Node] = [Operation("-", branch.terms) for branch in branches]
    product = reduce(lambda left, right: Operation("*", (left, right)), differences)
    form = sign_form(product, variables)
    top = form.top
    if degree(form.bottom) and top:
        top = quotient(top, form.bottom) or top
    return Curve(branches, top, written_numbers(product), form.leftovers)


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
