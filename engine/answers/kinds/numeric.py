"""Find the number or probability that a message gives as its answer."""

from dataclasses import replace
from itertools import pairwise, takewhile
from typing import Literal

from engine.answers.conversation.clauses import Mention
from engine.answers.conversation.conclusion import conclude
from engine.answers.conversation.modifiers import changes_afterwards, distrust_modified
from engine.answers.conversation.vocabulary import APPROXIMATORS, CORRECTIONS, KNOWN_WORDS
from engine.answers.key import Remark
from engine.answers.kinds.amount import Amount, amount_of, is_decimal, is_literal, unknowns_in
from engine.answers.notation.spans import Span, split_message
from engine.answers.unclear import UnclearError
from engine.formulas.numbers import Number
from engine.formulas.tree import Chain, Node, Numeral, Operation, walk


def read_amounts(text: str, kind: Literal["probability", "number"]) -> list[Amount]:
    """The answer, in each of the notations it was given in."""
    items = split_message(text, kind, {})
    parts = [item if isinstance(item, str) else _mention(item, kind) for item in items]
    mentions = [part for part in parts if not isinstance(part, str)]
    if len(mentions) > 1:
        _mark_steps([item for item in items if isinstance(item, Span)], mentions)
    amounts = conclude(parts, review=_review)
    tail = takewhile(lambda x: isinstance(x, str) or x.value is not amounts[-1], reversed(parts))
    if changes_afterwards([x if isinstance(x, str) else "#" for x in tail][::-1]):
        raise UnclearError(Remark.NO_ANSWER)
    if not all(map(amounts[0].agrees_with, amounts[1:])):
        raise UnclearError(Remark.SEVERAL)
    return amounts


def _mention(span: Span, kind: str) -> Mention[Amount]:
    try:
        if kind == "probability" and span.has(":"):
            # 1:4 is a chance of 1/4 to some people and 1/5 to others.
            raise UnclearError(Remark.MALFORMED)
        tree = span.tree()
        if isinstance(tree, Chain):
            restates = isinstance(tree.terms[0], Numeral) and all(map(is_literal, tree.terms))
            return Mention(_end_of_working(tree), is_working=not restates)
        amount = _without_punctuation(tree, kind)
        return Mention(amount, is_working=not is_literal(amount.tree))
    except UnclearError as unclear:
        if unclear.remark is Remark.TOO_COMPLEX:
            raise
        return Mention(unclear.remark, is_working=True)


def _without_punctuation(tree: Node, kind: str) -> Amount:
    amount = amount_of(tree)
    match tree:
        case Operation("-", [low, high]) if is_decimal(low) and is_decimal(high):
            # As a probability, 0.2-0.3 can only be a range.
            is_percentages = isinstance(low, Numeral) and 1 < low.value < _size(high)
            if kind == "probability" and (amount.value < 0 or is_percentages):
                raise UnclearError(Remark.SEVERAL)
        case Operation("/", [left, Operation("percent") as right]) if is_literal(left):
            # The slash in "0.18 / 18%" means "or".
            if (
                left != right
                and is_literal(right)
                and amount_of(left).agrees_with(amount_of(right))
            ):
                return amount_of(left)
    return amount


def _size(decimal: Node) -> Number:
    return next(node.value for node in walk(decimal) if isinstance(node, Numeral))


def _end_of_working(chain: Chain) -> Amount:
    if set(chain.relations) != {"="}:
        raise UnclearError(Remark.NO_ANSWER)
    known = [term for term in chain.terms if not unknowns_in(term)]
    unsolved = any(isinstance(t, Operation) and unknowns_in(t) & set("xyt") for t in chain.terms)
    if not known or (unsolved and len(known) == 1):
        raise UnclearError(Remark.INCOMPLETE)
    last = amount_of(known[-1])
    if len(known) == 1:
        return last
    previous = amount_of(known[-2])
    if not previous.agrees_with(last):
        # A slip in arithmetic is judged on its result, but "0.3 = 0.7" has two results.
        if len(known) == 2 and is_decimal(previous.tree):
            raise UnclearError(Remark.SEVERAL)
        return last
    if is_literal(previous.tree) and not is_literal(last.tree):
        return previous
    return replace(last, source=previous)


def _mark_steps(spans: list[Span], mentions: list[Mention[Amount]]) -> None:
    used: set[Number] = set()
    for span, mention in zip(reversed(spans), reversed(mentions), strict=True):
        if not isinstance(mention.value, Amount):
            mention.is_step = mention.value is Remark.INCOMPLETE and mention is not mentions[-1]
            continue
        mention.is_step = mention.value.value in used
        is_aside = span.lexemes[0].type == "_OPEN" and span.lexemes[-1].type == "_CLOSE"
        if mention.is_working and not is_aside:
            operands = {x.value.value for x in span.lexemes if x.type == "NUMBER"}
            if span.has("%"):
                operands |= {operand / 100 for operand in operands}
            used |= operands - {mention.value.value}


def _review(mentions: list[Mention[Amount]]) -> None:
    distrust_modified(mentions)
    for mention in mentions:
        mention.is_stray |= _counts_things(mention)
    for earlier, later in pairwise(mentions):
        later.is_stray |= _is_gloss(earlier, later)


def _counts_things(mention: Mention[Amount]) -> bool:
    """As in "the two curves" and "one way"."""
    is_few = isinstance(mention.value, Amount) and mention.value.value in (1, 2, 3)
    has_noun = not KNOWN_WORDS.issuperset(mention.after[:1])
    return is_few and has_noun and mention.before[-1:] in ([], ["the"])


def _is_gloss(earlier: Mention[Amount], later: Mention[Amount]) -> bool:
    """The end of "0.18, so about 1 in 5" puts the answer in words and does not replace it."""
    first, second = earlier.value, later.value
    if not isinstance(first, Amount) or not isinstance(second, Amount) or earlier.is_step:
        return False
    return (
        is_literal(first.tree)
        and APPROXIMATORS.isdisjoint(earlier.before)
        and not APPROXIMATORS.isdisjoint(later.before)
        and CORRECTIONS.isdisjoint(later.cues)
        and abs(second.value - first.value) < abs(first.value) / 5
    )
