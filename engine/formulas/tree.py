"""The tree that the grammar builds."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

RELATIONS = frozenset({"<", "<=", ">", ">=", "=", "!="})


@dataclass(frozen=True, slots=True)
class Numeral:
    value: Fraction
    text: str
    # The decimal place of the last digit written (2 for 0.40), or None if it cannot be a rounding.
    places: int | None = None


@dataclass(frozen=True, slots=True)
class Name:
    name: str


@dataclass(frozen=True, slots=True)
class Operation:
    """One of + - * / ^, a relation, and, or, not, negate, percent, interval, in, or a function."""

    operator: str
    operands: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class Chain:
    """Terms with a relation between each pair: `x < 7`, `1 < x < 3`, `14/2 = 7`."""

    terms: tuple["Node", ...]
    relations: tuple[str, ...]

    def links(self) -> Iterator[tuple["Node", str, "Node"]]:
        return zip(self.terms, self.relations, self.terms[1:], strict=False)


Node = Numeral | Name | Operation | Chain


def walk(root: Node) -> list[Node]:
    nodes = [root]
    for node in nodes:
        if isinstance(node, Operation):
            nodes.extend(node.operands)
        elif isinstance(node, Chain):
            nodes.extend(node.terms)
    return nodes


def names_in(root: Node) -> frozenset[str]:
    return frozenset(node.name for node in walk(root) if isinstance(node, Name))
