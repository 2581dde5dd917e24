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
from engine.formulas.numbers import Number, size_of
from engine.formulas.tree import Chain, Name, Node, Numeral, Operation, walk


def read_amounts(
    text: str, kind: Literal["probability", "number"], *, trusting: bool = False
) -> list[Amount]:
    """The answer, in each of the notations it was given in."""
    items = split_message(text, kind, {})
    parts = [item if isinstance(item, str) else _mention(item, kind) for item in items]
    mentions = [part for part in parts if not isinstance(part, str)]
    if len(mentions) > 1:
        _mark_steps([item for item in items if isinstance(item, Span)], mentions)
    amounts = conclude(parts, review=_review, trusting=trusting)
    tail = takewhile(lambda x: isinstance(x, str) or x.value is not amounts[-1], reversed(parts))
    words = [x if isinstance(x, str) else "#" for x in tail][::-1]
    is_working = any(each.is_working and each.value is amounts[-1] for each in mentions)
    if changes_afterwards(words, is_working=is_working):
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
        if not is_literal(amount.tree):
            return Mention(amount, is_working=True)
        return _literal(amount, span, kind)
    except UnclearError as unclear:
        if unclear.remark is Remark.TOO_COMPLEX:
            raise
        return Mention(unclear.remark, is_working=True)


def _literal(amount: Amount, span: Span, kind: str) -> Mention[Amount]:
    """Counts, percentages, "half" and marks out of ten are everyday. Other numbers are maths."""
    texts = [lexeme.text for lexeme in span.lexemes]
    is_loose = kind == "probability" and len(texts) == 1 and amount.value in (0, 1, 0.5)
    if kind == "probability" and texts == ["+", "1"]:
        # It agrees with something. Nobody puts a sign on a certainty.
        return Mention(Remark.NO_ANSWER)
    is_count = texts[0].isdigit() and texts[1:] in ([], ["/", "10"])
    is_everyday = is_count or texts == ["1/2"] or (texts[0].isdigit() and texts[1:] == ["%"])
    is_absolute = texts in (["100", "%"], ["0", "%"])
    return Mention(
        amount,
        is_everyday=is_everyday,
        is_count=is_count or is_loose or is_absolute,
        takes_no_unit=is_loose or is_absolute,
    )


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
    if not known or (len(known) == 1 and any(map(_is_unsolved, chain.terms))):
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


def _is_unsolved(side: Node) -> bool:
    """As in "2x = 13" and "d² = 12". But σ² or 1 - p may be the very thing asked for."""
    if not isinstance(side, Operation):
        return False
    unknowns = unknowns_in(side)
    is_scaled = side.operator in ("*", "^") and len(unknowns) == 1
    return bool(unknowns & set("xyt")) or (is_scaled and unknowns <= set("abcdkmnpqrz"))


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
            last = mentions[-1]
            last.is_operand |= isinstance(last.value, Amount) and last.value.value in used


def _review(mentions: list[Mention[Amount]]) -> None:
    distrust_modified(mentions)
    for mention in mentions:
        mention.is_stray |= _counts_things(mention)
        if _is_loose_range(mention):
            mention.value = Remark.SEVERAL
        elif _awaits_a_factor(mention):
            mention.value = Remark.INCOMPLETE
    for earlier, later in pairwise(mentions):
        later.is_stray |= _is_gloss(earlier, later)
        if later.before == ["is"] and (_is_constant(earlier) or _is_constant(later)):
            # "3.14 is pi" states a fact, and offers neither.
            earlier.value = later.value = Remark.NO_ANSWER
            earlier.is_stray = later.is_stray = True


def _is_constant(mention: Mention[Amount]) -> bool:
    return isinstance(mention.value, Amount) and isinstance(mention.value.tree, Name)


def _is_loose_range(mention: Mention[Amount]) -> bool:
    """Nobody means −1 by "about 4-5"."""
    tree = mention.value.tree if isinstance(mention.value, Amount) else None
    match tree:
        case Operation("-", [Numeral() as low, Numeral() as high]) if low.value < high.value:
            return not (APPROXIMATORS | {"somewhere", "range"}).isdisjoint(mention.words)
    return False


def _awaits_a_factor(mention: Mention[Amount]) -> bool:
    """A ratio may be "3 times", but "0.2 times" is half a product."""
    amount = mention.value
    is_share = isinstance(amount, Amount) and is_decimal(amount.tree) and 0 < amount.value < 1
    return is_share and mention.after == ["times"]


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
        and size_of(second.value - first.value) < size_of(first.value) / 5
    )
