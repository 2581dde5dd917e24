"""A typed number: its value, how precisely it was written, and what it may stand for."""

from dataclasses import dataclass
from fractions import Fraction

from engine.answers.key import Remark
from engine.answers.notation.display import display
from engine.answers.notation.lexemes import TRAILS_OFF
from engine.answers.rounding import decimal_places, figures, is_close, is_rounding, is_whole
from engine.answers.unclear import UnclearError, remark_for
from engine.formulas.errors import FormulaError
from engine.formulas.formula import value_of
from engine.formulas.numbers import Number, format_number, is_shown_exactly, round_places, size_of
from engine.formulas.operations import CONSTANTS
from engine.formulas.tree import Chain, Node, Numeral, Operation, names_in, walk

LARGEST = 10**60
_TABLE_FIGURES = 3


@dataclass(frozen=True, slots=True)
class Amount:
    value: Number
    tree: Node
    # The decimal place it was written to, if it may be a rounding.
    places: int | None = None
    # What it was worked out or rounded from, as 2/3 is in "2/3 ≈ 0.7".
    source: "Amount | None" = None

    @property
    def is_bare(self) -> bool:
        return isinstance(self.tree, Numeral) and self.tree.text.replace(".", "").isdigit()

    @property
    def shown(self) -> str:
        text = display(self.tree)
        if is_literal(self.tree):
            return text
        return f"{text} {'=' if is_shown_exactly(self.value) else '≈'} {format_number(self.value)}"

    def counts_as(self, target: Number) -> bool:
        value = self.value
        if self.places is None or isinstance(value, float):
            return is_close(value, target) or self._follows_from_table(target)
        if value == target or is_rounding(value, self.places, target):
            return True
        if self.is_bare and self.source is None:
            return False
        if TRAILS_OFF in display(self.tree):
            return (
                value * target > 0 and 0 < (size_of(target) - size_of(value)) * 10**self.places < 1
            )
        is_precise = figures(value, self.places) >= _TABLE_FIGURES
        return (self.source if self.source and is_precise else self)._follows_from_table(target)

    def is_coarse_for(self, target: Number) -> bool:
        if self.places is None or isinstance(self.value, float):
            return False
        return is_rounding(self.value, self.places, target, fewest=1)

    def agrees_with(self, other: "Amount") -> bool:
        return (
            is_close(self.value, other.value)
            or self.is_coarse_for(other.value)
            or other.is_coarse_for(self.value)
        )

    def _follows_from_table(self, target: Number) -> bool:
        """Arithmetic on table values, such as 1 + 0.693/2, is as good as the figures in it."""
        if is_literal(self.tree) or not target or decimal_places(target) is not None:
            return False
        decimals = [(n.value, n.places) for n in walk(self.tree) if isinstance(n, Numeral)]
        if not any(places and figures(n, places) >= _TABLE_FIGURES for n, places in decimals):
            return False
        places = _TABLE_FIGURES - figures(Fraction(target), 100) + 100
        return round_places(self.value, places) == round_places(target, places)


def amount_of(tree: Node) -> Amount:
    if isinstance(tree, Operation) and any(isinstance(node, Chain) for node in walk(tree)):
        raise UnclearError(Remark.MALFORMED)
    if unknowns_in(tree):
        raise UnclearError(Remark.INCOMPLETE)
    try:
        value = value_of(tree)
    except FormulaError as error:
        raise UnclearError(remark_for(error)) from None
    top, bottom = value.as_integer_ratio()
    if top and not (bottom < abs(top) * LARGEST and abs(top) < bottom * LARGEST):
        raise UnclearError(Remark.TOO_COMPLEX)
    places = _written_places(tree)
    # 1 - 0.8413 stands for 0.1587, but 9/50 is not a rounding of anything.
    if places is None and any(isinstance(node, Numeral) and node.places for node in walk(tree)):
        places = None if is_whole(value) else decimal_places(value)
    return Amount(value, tree, places)


def unknowns_in(tree: Node) -> frozenset[str]:
    return frozenset() if isinstance(tree, Numeral) else names_in(tree).difference(CONSTANTS)


def is_decimal(tree: Node) -> bool:
    if isinstance(tree, Operation) and tree.operator in ("negate", "percent"):
        return is_decimal(tree.operands[0])
    return isinstance(tree, Numeral)


def is_literal(tree: Node) -> bool:
    """A decimal, a percentage or a plain fraction: a result and not a sum to do."""
    if isinstance(tree, Operation) and tree.operator == "negate":
        return is_literal(tree.operands[0])
    if isinstance(tree, Operation) and tree.operator == "/":
        return all(is_decimal(part) and _written_places(part) == 0 for part in tree.operands)
    return is_decimal(tree)


def _written_places(tree: Node) -> int | None:
    match tree:
        case Numeral():
            return tree.places
        case Operation("negate", [operand]):
            shift = 0
        case Operation("percent", [operand]):
            shift = 2
        case Operation("/", [operand, Numeral(text="100" | "1000" | "10000" as scale)]):
            shift = len(scale) - 1
        case Operation("*", [operand, Operation("^", [Numeral(text="10"), exponent])]):
            if not is_whole(value_of(exponent)):
                return None
            shift = -round(value_of(exponent))
        case _:
            return None
    places = _written_places(operand)
    return None if places is None else places + shift
