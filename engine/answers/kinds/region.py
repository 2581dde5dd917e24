"""Regions: unions of intervals on a line, or one side of a curve in the plane."""

import math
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
from engine.answers.rounding import FEWEST_FIGURES, is_whole
from engine.answers.unclear import UnclearError
from engine.formulas.formula import value_of
from engine.formulas.intervals import Intervals, complement, intersection, union, where_positive
from engine.formulas.numbers import Number
from engine.formulas.operations import ONE
from engine.formulas.polynomial import Polynomial, add, constant, degree, multiply, quotient
from engine.formulas.sign_form import SignForm, sign_form
from engine.formulas.tree import Chain, Name, Node, Operation, names_in

_INFINITIES: dict[Node, float] = {
    Name("inf"): math.inf,
    Operation("negate", (Name("inf"),)): -math.inf,
}
_MOST_INEQUALITIES = 8


@dataclass(frozen=True, slots=True)
class Region:
    tree: Node
    written: Written
    # With one variable, the points themselves.
    intervals: Intervals | None
    # The region is where all of these are positive, if it has that form.
    sides: list[Polynomial]

    @property
    def shown(self) -> str:
        return display(self.tree)

    def counts_as(self, target: "Region", fewest: int = FEWEST_FIGURES) -> bool:
        if self.intervals is not None and target.intervals is not None:
            mine, theirs = _ends(self.intervals), _ends(target.intervals)
            if list(map(_direction, mine)) != list(map(_direction, theirs)):
                return False
            pairs = zip(mine, theirs, strict=True)
            if all(a == b or stands_for(a, b, self.written, fewest) for a, b in pairs):
                return True
        wanted = target.as_sides(len(self.sides))
        return len(self.sides) == len(wanted) > 0 and all(
            any(
                is_multiple(side, other, self.written, signed=True, fewest=fewest)
                for side in self.sides
            )
            for other in wanted
        )

    def refuse_if_undecided(self, target: "Region") -> None:
        wanted = target.as_sides(len(self.sides))
        ends = [end for end in _ends(target.intervals or []) if not _direction(end)]
        if len(self.sides) == len(wanted) == 1 and not (ends and all(map(is_whole, ends))):
            refuse_if_hidden_rounding(self.sides[0], wanted[0], self.written)
        if self.intervals is None:
            lower, higher = sorted((self.sides[0], wanted[0]), key=degree)
            shares_edge = 0 < degree(lower) < degree(higher) - 1 and quotient(higher, lower)
            if shares_edge or len(self.sides) + len(wanted) > 4:
                raise UnclearError(Remark.TOO_COMPLEX)

    def as_sides(self, count: int) -> list[Polynomial]:
        """Intervals become one polynomial, to compare with the constants in "x² > 1.85"."""
        if self.intervals is None:
            return self.sides
        ends = [end for end in _ends(self.intervals) if not _direction(end)]
        if count != 1 or not 0 < len(ends) < 3:
            return []
        name = next(iter(names_in(self.tree) - {"inf", "pi", "e"}), "x")
        sign = constant(ONE if self.intervals[-1][1] == math.inf else -ONE)
        return [reduce(multiply, (add({(name,): ONE}, constant(-end)) for end in ends), sign)]


def _ends(intervals: Intervals) -> list[Number]:
    return [end for interval in intervals for end in interval]


def _direction(end: Number) -> float:
    return end if isinstance(end, float) and math.isinf(end) else 0


def read_region(text: str, variables: frozenset[str]) -> Region:
    def interpret(span: Span) -> tuple[Region, Node]:
        if sum(x.type in ("RELATION", "_COMMA") for x in span.lexemes) > _MOST_INEQUALITIES:
            raise UnclearError(Remark.TOO_COMPLEX)
        tree = span.tree()
        return region_of(tree, variables, is_typed=True), tree

    regions = read_statements(text, "region", variables, interpret)
    if not all(other.counts_as(regions[0]) or regions[0].counts_as(other) for other in regions[1:]):
        raise UnclearError(Remark.SEVERAL)
    return regions[-1]


def region_of(tree: Node, variables: frozenset[str], *, is_typed: bool = False) -> Region:
    check_names(tree, variables | {"inf"})
    if len(variables) > 1:
        return Region(tree, written_numbers(tree), None, _sides(tree, variables))
    line = _Line(variables, is_typed)
    intervals = line.points(tree)
    if isinstance(tree, Operation) and tree.operator == "with" and len(intervals) > 1:
        tree = Operation("or", tree.operands)
    is_single = isinstance(tree, Chain) and len(tree.terms) == 2
    return Region(tree, written_numbers(tree), intervals, line.sides if is_single else [])


def _form(left: Node, relation: str, right: Node, variables: frozenset[str]) -> SignForm:
    """The form of a difference that is positive where the inequality holds."""
    difference = Operation("-", (left, right) if ">" in relation else (right, left))
    names = names_in(difference)
    if relation in ("=", "!=") or "inf" in names or names.isdisjoint(variables):
        raise UnclearError(Remark.INCOMPLETE)
    form = sign_form(difference, variables)
    if form.leftovers:
        raise UnclearError(Remark.TOO_COMPLEX)
    return form


def _sides(tree: Node, variables: frozenset[str]) -> list[Polynomial]:
    if isinstance(tree, Operation) and tree.operator in ("and", "with"):
        return [side for part in tree.operands for side in _sides(part, variables)]
    if isinstance(tree, Operation) and tree.operator == "or":
        raise UnclearError(Remark.SEVERAL)
    if not isinstance(tree, Chain):
        raise UnclearError(Remark.INCOMPLETE)
    forms = [_form(*link, variables) for link in tree.links()]
    return [multiply(form.top, form.bottom) for form in forms]


class _Line:
    def __init__(self, variables: frozenset[str], is_typed: bool) -> None:
        self._variables = variables
        self._is_typed = is_typed
        self.sides: list[Polynomial] = []

    def points(self, tree: Node) -> Intervals:
        match tree:
            case Chain([Name(), Operation("interval") as interval], ["="]):
                return self.points(interval)
            case Chain() if not names_in(tree).isdisjoint(self._variables):
                return reduce(intersection, (self._inequality(*link) for link in _links(tree)))
            case Operation("interval", [low, high]):
                ends = _end(low), _end(high)
                return union([(min(ends), max(ends))], [])
            case Operation("∈" | "∉" as sign, [Name() as name, inside]) if (
                name.name in self._variables
            ):
                return self.points(inside) if sign == "∈" else complement(self.points(inside))
            case Operation("not", [inside]):
                return complement(self.points(inside))
            case Operation("and" | "or" | "with" as joiner, [left, right]):
                return self._joined(joiner, self.points(left), self.points(right))
        raise UnclearError(Remark.INCOMPLETE)

    def _joined(self, joiner: str, left: Intervals, right: Intervals) -> Intervals:
        shared, either = intersection(left, right), union(left, right)
        if self._is_typed and left != right:
            # "x < 7 or x < 8" and "x < 7 or x > 7" are two guesses, not one region.
            is_split = (
                not shared and len(either) < len(left) + len(right) and not complement(either)
            )
            if shared in (left, right) or is_split or (joiner == "and" and not shared):
                raise UnclearError(Remark.SEVERAL)
        return either if joiner == "or" or (joiner == "with" and not shared) else shared

    def _inequality(self, left: Node, relation: str, right: Node) -> Intervals:
        if (left in _INFINITIES or right in _INFINITIES) and relation not in ("=", "!="):
            is_less = _INFINITIES.get(left, 0) < _INFINITIES.get(right, 0)
            return complement([]) if is_less == ("<" in relation) else []
        form = _form(left, relation, right, self._variables)
        self.sides.append(multiply(form.top, form.bottom))
        return reduce(intersection, map(where_positive, [self.sides[-1], *form.domain]))


def _links(chain: Chain) -> list[tuple[Node, str, Node]]:
    """In "x < (4 + 10)/2 = 7" the sum is working, and the bound is 7."""
    terms, relations = list(chain.terms), list(chain.relations)
    while len(relations) > 1 and relations[-1] == "=" and names_in(terms[-2]) <= {"e", "pi"}:
        del terms[-2], relations[-1]
    if {"<", ">"} <= {relation[0] for relation in relations}:
        # "1 < x > 5" may be a slip for the inside or for the outside.
        raise UnclearError(Remark.MALFORMED)
    return list(Chain(tuple(terms), tuple(relations)).links())


def _end(tree: Node) -> Number:
    return _INFINITIES[tree] if tree in _INFINITIES else value_of(tree)
