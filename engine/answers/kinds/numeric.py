"""Numbers and probabilities."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, takewhile
from typing import Literal

from engine.answers.conversation.clauses import Mention
from engine.answers.conversation.conclusion import conclude
from engine.answers.conversation.modifiers import changes_afterwards, distrust_modified
from engine.answers.conversation.vocabulary import APPROXIMATORS, CORRECTIONS
from engine.answers.key import Remark
from engine.answers.notation.display import display
from engine.answers.notation.lexemes import TRAILS_OFF
from engine.answers.notation.spans import Span, split_message
from engine.answers.rounding import decimal_places, figures, is_close, is_rounding, is_whole
from engine.answers.unclear import UnclearError, remark_for
from engine.formulas.errors import FormulaError
from engine.formulas.formula import value_of
from engine.formulas.numbers import Number, format_number, is_shown_exactly, round_places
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
    # The same amount just before it was rounded, in "2/3 ≈ 0.7".
    unrounded: "Amount | None" = None

    @property
    def is_bare(self) -> bool:
        return isinstance(self.tree, Numeral) and self.tree.places is not None

    @property
    def shown(self) -> str:
        text = display(self.tree)
        if _is_literal(self.tree):
            return text
        return f"{text} {'=' if is_shown_exactly(self.value) else '≈'} {format_number(self.value)}"

    def counts_as(self, target: Number) -> bool:
        value = self.value
        if value == target:
            return True
        if isinstance(value, float):
            return is_close(value, target)
        if self.places is None:
            return is_close(value, target) or self._follows_from_rounded_figures(target)
        if is_rounding(value, self.places, target):
            return True
        if TRAILS_OFF in display(self.tree):
            return value * target > 0 and 0 < (abs(target) - abs(value)) * 10**self.places < 1
        return not self.is_bare and self._follows_from_rounded_figures(target)

    def is_coarse_for(self, target: Number) -> bool:
        if self.places is None or isinstance(self.value, float):
            return False
        return is_rounding(self.value, self.places, target, fewest=1)

    def _follows_from_rounded_figures(self, target: Number) -> bool:
        """Arithmetic on table values, such as 1 + 0.693/2, is as good as the figures in it."""
        if (
            _is_literal(self.tree)
            or not target
            or (isinstance(target, Fraction) and decimal_places(target) is not None)
        ):
            return False
        written = [
            figures(n.value, n.places)
            for n in walk(self.tree)
            if isinstance(n, Numeral) and n.places
        ]
        if max(written, default=0) < _TABLE_FIGURES:
            return False
        places = _TABLE_FIGURES - figures(Fraction(target), 30) + 30
        return round_places(self.value, places) == round_places(target, places)


def read_amounts(text: str, kind: Literal["probability", "number"]) -> list[Amount]:
    """The answer, in each of the notations it was given in."""
    items = split_message(text, kind, {})
    mentions = {id(item): _mention(item, kind) for item in items if isinstance(item, Span)}
    if len(mentions) > 1:
        _mark_steps([item for item in items if isinstance(item, Span)], list(mentions.values()))
    amounts = conclude(
        [item if isinstance(item, str) else mentions[id(item)] for item in items],
        review=_review,
    )
    tail = takewhile(lambda item: isinstance(item, str), reversed(items))
    if changes_afterwards([str(word) for word in tail][::-1]):
        raise UnclearError(Remark.NO_ANSWER)
    if not all(_agree(amounts[0], other) for other in amounts[1:]):
        raise UnclearError(Remark.SEVERAL)
    return amounts


def _review(mentions: list[Mention[Amount]]) -> None:
    distrust_modified(mentions)
    for earlier, later in pairwise(mentions):
        if earlier.value is Remark.INCOMPLETE:
            earlier.is_step = True
        if isinstance(earlier.value, Amount) and isinstance(later.value, Amount):
            # "0.18, so about 1 in 5" glosses the answer and does not replace it.
            is_near = abs(later.value.value - earlier.value.value) < abs(earlier.value.value) / 5
            is_rough = not APPROXIMATORS.isdisjoint(later.before) and is_near
            is_result = _is_literal(earlier.value.tree) and not earlier.is_step
            if is_rough and is_result and CORRECTIONS.isdisjoint(later.cues):
                later.is_stray = later.is_stray or APPROXIMATORS.isdisjoint(earlier.before)


def _mention(span: Span, kind: str) -> Mention[Amount]:
    try:
        if kind == "probability" and span.has(":"):
            # 1:4 is a chance of 1/4 to some people and 1/5 to others.
            raise UnclearError(Remark.MALFORMED)
        tree = span.tree()
        if isinstance(tree, Chain):
            return Mention(_end_of_working(tree), is_working=not _is_restatement(tree))
        if isinstance(tree, Operation) and tree.operator == "/" and _is_said_twice(*tree.operands):
            tree = tree.operands[0]
        return Mention(_amount(tree), is_working=not _is_literal(tree))
    except UnclearError as unclear:
        if unclear.remark is Remark.TOO_COMPLEX:
            raise
        return Mention(unclear.remark, is_working=True)


def _is_said_twice(first: Node, second: Node) -> bool:
    """The slash in "0.18 / 18%" means "or"."""
    if not (_is_literal(first) and _is_literal(second)) or type(first) is type(second) is Numeral:
        return False
    return display(first) != display(second) and _agree(_amount(first), _amount(second))


def _is_restatement(chain: Chain) -> bool:
    return isinstance(chain.terms[0], Numeral) and all(map(_is_literal, chain.terms))


def _mark_steps(spans: list[Span], mentions: list[Mention[Amount]]) -> None:
    used: set[Number] = set()
    for span, mention in zip(reversed(spans), reversed(mentions), strict=True):
        mention.is_step = isinstance(mention.value, Amount) and mention.value.value in used
        is_aside = span.lexemes[0].type == "_OPEN" and span.lexemes[-1].type == "_CLOSE"
        if mention.is_working and not is_aside and isinstance(mention.value, Amount):
            operands = {x.value.value for x in span.lexemes if x.type == "NUMBER"}
            if span.has("%"):
                operands |= {operand / 100 for operand in operands}
            used |= operands - {mention.value.value}


def _end_of_working(chain: Chain) -> Amount:
    if set(chain.relations) != {"="}:
        raise UnclearError(Remark.NO_ANSWER)
    known = [term for term in chain.terms if not _unknowns(term)]
    unsolved = any(isinstance(t, Operation) and _unknowns(t) & {"x", "y", "t"} for t in chain.terms)
    if not known or (unsolved and len(known) == 1):
        raise UnclearError(Remark.INCOMPLETE)
    last = _amount(known[-1])
    if len(known) == 1:
        return last
    try:
        previous = _amount(known[-2])
    except UnclearError as unclear:
        if unclear.remark is Remark.MALFORMED:
            return last
        raise
    if _is_decimal(previous.tree) and len(known) == 2:
        if not _agree(previous, last):
            raise UnclearError(Remark.SEVERAL)
        if not _is_literal(last.tree):
            return previous
    if (
        last.value != previous.value
        and _is_literal(previous.tree)
        and last.is_coarse_for(previous.value)
    ):
        return Amount(last.value, last.tree, last.places, previous)
    return last


def _unknowns(tree: Node) -> frozenset[str]:
    return frozenset() if isinstance(tree, Numeral) else names_in(tree).difference(CONSTANTS)


def _amount(tree: Node) -> Amount:
    if not isinstance(tree, Numeral):
        if any(isinstance(node, Chain) for node in walk(tree)):
            raise UnclearError(Remark.MALFORMED)
        if _unknowns(tree):
            raise UnclearError(Remark.INCOMPLETE)
    try:
        value = value_of(tree)
    except FormulaError as error:
        raise UnclearError(remark_for(error)) from None
    top, bottom = value.as_integer_ratio()
    if top and not (bottom < abs(top) * LARGEST and abs(top) < bottom * LARGEST):
        raise UnclearError(Remark.TOO_COMPLEX)
    places = _written_places(tree)
    if places is None and isinstance(value, Fraction) and not isinstance(tree, Numeral):
        # 1 - 0.8413 stands for 0.1587, but 9/50 is not a rounding of anything.
        has_decimals = any(isinstance(node, Numeral) and node.places for node in walk(tree))
        places = decimal_places(value) if has_decimals and not is_whole(value) else None
    return Amount(value, tree, places)


def _written_places(tree: Node) -> int | None:
    match tree:
        case Numeral():
            return tree.places
        case Operation("negate", [operand]):
            return _written_places(operand)
        case Operation("percent", [operand]):
            shift = 2
        case Operation("/", [operand, Numeral(text="100" | "1000" | "10000" as scale)]):
            shift = len(scale) - 1
        case Operation("*", [operand, Operation("^", [Numeral(text="10"), exponent])]):
            power = value_of(exponent)
            if power != int(power):
                return None
            shift = -int(power)
        case _:
            return None
    places = _written_places(operand)
    return None if places is None else places + shift


def _is_decimal(tree: Node) -> bool:
    if isinstance(tree, Operation) and tree.operator in ("negate", "percent"):
        return _is_decimal(tree.operands[0])
    return isinstance(tree, Numeral)


def _is_literal(tree: Node) -> bool:
    """A decimal, a percentage or a plain fraction: a result and not a sum to do."""
    if isinstance(tree, Operation) and tree.operator == "negate":
        return _is_literal(tree.operands[0])
    if isinstance(tree, Operation) and tree.operator == "/":
        return all(_is_decimal(part) and _written_places(part) == 0 for part in tree.operands)
    return _is_decimal(tree)


def _agree(first: Amount, second: Amount) -> bool:
    return (
        is_close(first.value, second.value)
        or first.is_coarse_for(second.value)
        or second.is_coarse_for(first.value)
    )
