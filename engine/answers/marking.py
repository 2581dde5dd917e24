"""Mark a typed answer. The text is read first, and only then compared with the key."""

import re
from collections.abc import Callable, Iterable
from typing import Literal, TypeVar, get_args

from engine.answers.key import Key, Kind, Marking, Remark
from engine.answers.kinds.amount import Amount
from engine.answers.kinds.equation import Curve, read_curve
from engine.answers.kinds.label import ANY, TIE, read_choice
from engine.answers.kinds.numeric import read_amounts
from engine.answers.kinds.region import Region, read_region
from engine.answers.notation.characters import CODE
from engine.answers.targets import (
    curve_target,
    kind_of,
    number_target,
    region_target,
    variables_for,
)
from engine.answers.unclear import UnclearError, remark_for
from engine.errors import TutorError
from engine.formulas.errors import FormulaError
from engine.formulas.grammar import numeral
from engine.formulas.numbers import MINUS, Number
from engine.formulas.tree import Operation

LONGEST_ANSWER = 1000

_DECIMAL = re.compile(rf"([-{MINUS}]?)([0-9]{{1,20}}(?:\.[0-9]{{1,30}})?)")
_OUT_OF = re.compile(r"(?<![\d.,])(\d+)(?: [a-z]+)? (?:out of(?: the)?|of the|in) \d[\d,]*", re.I)
_WORD = re.compile(r"[a-z]{3}", re.I)
# After these the text may still be an answer of another kind, which a mistake could name.
_WRONG_KIND = (Remark.NO_ANSWER, Remark.INCOMPLETE, Remark.UNKNOWN_VARIABLE)

_Shape = TypeVar("_Shape", Curve, Region)
_Id = TypeVar("_Id", str, int)


def mark(key: Key, text: str, *, trusting: bool = False) -> Marking:
    """Raises TutorError for an invalid key, and never for anything in `text`.

    With `trusting` the text is known to be an answer, so a value among strange words is marked.
    """
    check_key(key)
    if key.kind == "label" and text.strip() in key.options:
        return _judge_choice(key, [text.strip()])
    if len(text) > LONGEST_ANSWER:
        return Marking("unclear", remark=Remark.TOO_LONG)
    if CODE.search(text):
        return Marking("unclear", remark=Remark.MALFORMED)
    marking = _attempt(key, key.kind, text, trusting)
    if marking.remark in _WRONG_KIND:
        for kind in _other_kinds(key):
            other = _attempt(key, kind, text, trusting)
            if other.mistake is not None or other.partial is not None:
                return other
    return marking


def would_accept(expected: Number, shown: str) -> bool:
    """Whether a displayed number, typed back, would be marked right for `expected`."""
    amount = _plain_decimal(shown)
    if amount:
        return amount.counts_as(expected)
    try:
        return all(amount.counts_as(expected) for amount in read_amounts(shown, "number"))
    except (UnclearError, FormulaError):
        return False


def check_key(key: Key) -> None:
    if key.kind not in get_args(Kind):
        raise TutorError(f"unknown kind {key.kind!r}; use one of {', '.join(get_args(Kind))}")
    for value in (key.expected, *key.also):
        if key.kind == "label":
            if value not in key.options:
                raise TutorError(f"the expected answer {value!r} is not among the options")
        elif key.kind == "equation":
            curve_target(value, variables_for(key))
        elif key.kind == "region":
            region_target(value, variables_for(key))
        else:
            number_target(value)


def _other_kinds(key: Key) -> list[Kind]:
    values = [
        value
        for _, value in (*key.mistakes, *key.partials)
        if value not in key.options or key.kind != "label"
    ]
    own = "number" if key.kind == "probability" else key.kind
    return [kind for kind in dict.fromkeys(map(kind_of, values)) if kind != own]


def _attempt(key: Key, kind: Kind, text: str, trusting: bool) -> Marking:
    """Mark `text` as an answer of `kind`, against those of the key's values that are of it."""
    try:
        if kind == "label":
            names = tuple(value for _, value in key.mistakes if kind_of(value) == "label")
            options = (
                key.options if key.kind == "label" else tuple(dict.fromkeys(key.options + names))
            )
            return _judge_choice(key, read_choice(text, options, trusting=trusting))
        if kind in ("probability", "number"):
            return _judge_amounts(key, kind, text, trusting)
        variables = variables_for(key) or frozenset("x")
        if kind == "equation":
            return _judge_shape(
                key, kind, read_curve(text, variables), lambda v: curve_target(v, variables)
            )
        return _judge_shape(
            key, kind, read_region(text, variables), lambda v: region_target(v, variables)
        )
    except UnclearError as unclear:
        return Marking("unclear", remark=unclear.remark)
    except (FormulaError, ArithmeticError) as error:
        return Marking("unclear", remark=remark_for(error))


def _answers(key: Key, kind: Kind) -> tuple[str, ...]:
    return (key.expected, *key.also) if kind == key.kind else ()


def _first(
    pairs: Iterable[tuple[_Id, str]], kind: Kind, matches: Callable[[str], bool]
) -> _Id | None:
    return next((name for name, value in pairs if kind_of(value) == kind and matches(value)), None)


def _plain_decimal(text: str) -> Amount | None:
    match = _DECIMAL.fullmatch(text)
    if not match:
        return None
    size = numeral(match[2])
    if match[1]:
        return Amount(-size.value, Operation("negate", (size,)), size.places)
    return Amount(size.value, size, size.places)


def _judge_amounts(
    key: Key, kind: Literal["probability", "number"], text: str, trusting: bool
) -> Marking:
    if key.is_count:
        text = _OUT_OF.sub(r"\1", text)
    plain = _plain_decimal(text)
    amounts = [plain] if plain else read_amounts(text, kind, trusting=trusting)
    amount, shown = amounts[-1], amounts[-1].shown
    targets = [number_target(value) for value in _answers(key, kind)]
    right = [any(map(each.counts_as, targets)) for each in amounts]
    if all(right):
        return Marking("correct", shown)
    if any(right):
        return Marking("unclear", remark=Remark.SEVERAL)
    source = amount.source
    if source and source.value != amount.value and any(map(source.counts_as, targets)):
        # "2/3 ≈ 0.7" shows the right value and then rounds it away.
        return Marking("unclear", remark=Remark.ROUNDED_TOO_FAR)

    def matches(value: str) -> bool:
        return amount.counts_as(number_target(value))

    mistake = _first(key.mistakes, "number", matches)
    if mistake is not None:
        return Marking("incorrect", shown, mistake)
    if kind == "probability" and amount.is_bare and 1 < amount.value <= 100:
        return Marking("unclear", f"{shown}%", remark=Remark.BARE_PERCENT)
    if kind == "probability" and amount.value > 100 and shown in text and _WORD.search(text):
        # A year or a room number, in small talk.
        return Marking("unclear", remark=Remark.NO_ANSWER)
    partial = _first(key.partials, "number", matches)
    remark = None
    if partial is None and any(map(amount.is_coarse_for, targets)):
        remark = Remark.ROUNDED_TOO_FAR
    elif partial is None and "%" in shown and any(amount.counts_as(t / 100) for t in targets):
        remark = Remark.PERCENT_SLIP
    return Marking("incorrect", shown, partial=partial, remark=remark)


def _judge_choice(key: Key, chosen: list[str]) -> Marking:
    right = _answers(key, "label")
    named = [choice for choice in chosen if choice not in (TIE, ANY)]
    shown = " or ".join(named) or "a tie"
    is_tie = len(set(right)) > 1
    if set(named) <= set(right) and (is_tie or chosen == list(right)):
        return Marking("correct", shown)
    if len(chosen) > 1 or chosen == [ANY]:
        return Marking("unclear", remark=Remark.SEVERAL)
    mistake = next((name for name, value in key.mistakes if value == chosen[0]), None)
    return Marking("incorrect", shown, mistake)


def _judge_shape(key: Key, kind: Kind, shape: _Shape, target: Callable[[str], _Shape]) -> Marking:
    targets = [target(value) for value in _answers(key, kind)]
    if any(map(shape.counts_as, targets)):
        return Marking("correct", shape.shown)
    mistake = _first(key.mistakes, kind, lambda value: shape.counts_as(target(value)))
    if mistake is not None:
        return Marking("incorrect", shape.shown, mistake)
    for each in targets:
        shape.refuse_if_undecided(each)
    is_coarse = any(shape.counts_as(each, fewest=1) for each in targets)
    return Marking("incorrect", shape.shown, remark=Remark.ROUNDED_TOO_FAR if is_coarse else None)
