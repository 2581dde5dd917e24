"""Tells a question that no cue knows by its shape."""

import re
from typing import Literal, NamedTuple

from engine.answers.side.leftovers import PADDING, Leftover
from engine.answers.side.offers import WORKING, has_value, only_offers

_LEAD = r"(?:(?:;|ok|so|and|wait|oh|hmm|sorry|then|also) )*"
_AUX = "(?:is|are|was|were|do|does|did|can|could|should|would|will|have|has|am)"
_OPEN_QUESTION = re.compile(
    rf"{_LEAD}(?:(?:what|which|where|when|who|how) (?!is \S+ is |i |we |you |the |x\d? )"
    rf"(?:\S+ ){{0,2}}?{_AUX}\b"
    r"|what (?:if|\w+(?:[^i]s|ed)\b(?!.* is \S+$)))"
)
_CLOSED_QUESTION = re.compile(
    rf"{_LEAD}{_AUX} (?:not )?(?:i|we|you|it|this|that|the|there|an?|they)\b"
)
_QUESTION_WORD = re.compile(rf"{_LEAD}(?:what|which|where|when|how|{_AUX})\b")
# A question in form only: "could it be 0.3?"
_PROPOSAL = re.compile(
    rf"{_LEAD}(?:(?:how|what) about|how does(?=.* (?:sound|look)$)"
    r"|(?:can|could|shall|may) i (?:say|guess|go (?:with|for)|try|put|pick)"
    r"|am i (?:right|correct) (?:in|to) \w+"
    r"|does(?=.* work$)|(?:is|would|can|could|might|will|should) (?:not )?(?:it|that|the answer))"
    r" (?!.*\b(?:always|ever|if|matter|mean|still|only|possible|ok to|for the|from)\b)"
)
_CHECKS = re.compile("(?:is (?:it|that|this)|am i) (?:right|correct|ok)$")
_LONGEST_BARE_TERM = 4


class Shape(NamedTuple):
    intent: Literal["why", "define"]
    # Whether it would do no harm to try marking it first.
    guessed: bool


def question_in(leftovers: list[Leftover], names: frozenset[str]) -> Shape | None:
    texts = [each.text for each in leftovers]
    if len(texts) == 1 and _is_bare_term(leftovers[0], names):
        return Shape("define", guessed=True)
    if any(_proposes(text, names) for text in texts):
        return None
    for at, (text, clause) in enumerate(leftovers):
        if ";" in text.lstrip("; ") or clause.reason or (at and _CHECKS.match(text)):
            continue
        is_open = bool(_OPEN_QUESTION.match(text))
        follows_a_value = any(has_value(earlier, names) for earlier in texts[:at])
        if (clause.asked and _QUESTION_WORD.match(text)) or (
            not follows_a_value and (is_open or _CLOSED_QUESTION.match(text))
        ):
            return Shape("why", guessed=not (is_open or follows_a_value or has_value(text, names)))
    if _is_bare_term(leftovers[-1], names) and not any(has_value(text, names) for text in texts):
        return Shape("define", guessed=True)
    return None


def question_instead_of_explanation(leftovers: list[Leftover]) -> bool:
    """Only a plain open question counts, since "is it because…?" is an attempt."""
    (text, clause), *others = leftovers
    return clause.asked and not others and bool(_OPEN_QUESTION.match(text))


def _proposes(text: str, names: frozenset[str]) -> bool:
    if _PROPOSAL.match(text):
        return has_value(text, names)
    return only_offers(text, names, WORKING)


def _is_bare_term(leftover: Leftover, names: frozenset[str]) -> bool:
    """Such as "posterior??" or "x0?"."""
    words = leftover.text.replace(";", "").split()
    if not leftover.clause.asked or len(words) > _LONGEST_BARE_TERM or PADDING.issuperset(words):
        return False
    if len(words) == 1 and words[0][0].isalpha() and words[0][-1].isdigit():
        return words[0] not in names and len(words[0]) == 2
    return not has_value(leftover.text, names) and not _QUESTION_WORD.match(leftover.text)
