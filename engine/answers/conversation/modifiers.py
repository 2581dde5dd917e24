"""Spot a number that its words change or only bound: "less than 0.3", "the opposite of 2"."""

from itertools import pairwise

from engine.answers.conversation.clauses import Mention, Role, Value
from engine.answers.conversation.framing import is_put_forward
from engine.answers.conversation.vocabulary import (
    APPROXIMATORS,
    ASKED_FOR,
    CHAT_WORDS,
    HEDGES,
    LEADS_TO_VALUE,
    NEGATORS,
    Cue,
)
from engine.answers.key import Remark
from engine.answers.notation.phrases import phrases, word_set

_CHANGES = word_set(
    """minus negative plus twice double doubled triple tripled quadruple halve halved square squared
    cube cubed root rooted sqrt log logarithm ln exp exponential inverse inverted invert reciprocal
    complement opposite negated negate flipped factorial base sigmoid logit phi
    subtract subtracted multiply multiplied divide divided recurring repeating dozen tenths
    hundredths thousandths hundreds thousands millions squares permille millionths"""
)
_BOUNDS = word_set(
    """less more greater smaller bigger larger higher lower fewer above below under over between
    beyond exceeds exceed past within outside least most upto until sub after before"""
)
_ACTIONS = word_set(
    """subtract subtracted subtracting take taking add added adding multiply multiplied multiplying
    divide divided dividing times use used using need plug plugged substitute start started scale
    away between different differs far nowhere increase increased reduce reduced decrease
    decreased"""
)
_PASSED_OVER = APPROXIMATORS | word_set("the a an just exactly only maybe")
# "An error of 0.3" is 0.3, but any other "something of 0.3" may be a function of it.
_MEASURES = ASKED_FOR | word_set(
    """total rate accuracy likelihood prior variance sd deviation distance estimate
    weight density factor score point"""
)
_LEADS_TO_VALUE = LEADS_TO_VALUE | {"at", "with"}
_SUPPOSING = word_set("suppose supposing imagine pretend")
_COMPARED = (["up", "to"], ["much", "as"], ["big", "as"], ["large", "as"])
_LINKS: tuple[list[str], ...] = ([], ["and"], ["&"], ["to"], ["by"], ["from"])
ARITHMETIC = word_set("times over plus minus divided multiplied * / + -")
_ORDERS = word_set("subtract add multiply divide double halve square invert negate flip normalise")
_OPERATIONS = _ORDERS | word_set(
    """adding added plus subtracting multiplying dividing doubling doubled halving halved
    normalising normalised normalize normalizing normalized"""
)
_STEPS = _OPERATIONS | {"sum", "average"}
_DANGLING = frozenset(
    [
        "of",
        "over",
        "out of",
        "by",
        "point",
        "add",
        "take",
        "take away",
        "times by",
        "upon",
        "into",
        "to",
        "to the",
    ]
)
_CHANGED_BY_NEXT = phrases(
    {
        True: """less|more|fewer|higher|lower|bigger|smaller|above|below|away|short|off,
            times too|the|that|less|smaller|something, of that|it|this|what, of the rest|remainder,
            of? the prior|posterior|likelihood|variance|mean|distance|evidence|error|max|sd,
            something, point something|whatever, and a bit,
            over something|that, over the evidence|total|sum,
            at most|least, and above|below|up|over|under, to the power,
            max|tops|min|minimum|maximum,
            before normalising|normalizing|dividing, unnormalised|unnormalized""",
        False: "more|less likely|probable, more|fewer mistakes|errors",
    }
)


def distrust_modified(mentions: list[Mention[Value]]) -> None:
    was_changed = False
    for at, mention in enumerate(mentions):
        if at and _carries_on(mentions[at - 1], mention):
            mentions[at - 1].is_step = mention.is_working = True
            mention.before = ["gives"]
        # The far end of "between 4 and 10" is no more an answer than the near one.
        is_linked = not (mention.cues or mention.is_working) and mention.before in _LINKS
        is_compared = not at and Cue.RIVAL in mention.cues
        was_changed = (
            (is_linked and was_changed)
            or is_compared
            or _is_changed_by_earlier(mention.before)
            or _is_changed_by_later(mention.after)
        )
        if is_compared:
            mention.cues.remove(Cue.RIVAL)
        is_operand = at > 0 and mentions[at - 1].clause == mention.clause
        if is_operand and not ARITHMETIC.isdisjoint(mention.before[-2:]):
            # Arithmetic that could not be followed spoils both of its numbers.
            was_changed, mentions[at - 1].value = True, Remark.INCOMPLETE
        if was_changed:
            mention.value, mention.is_described = Remark.NO_ANSWER, True
        elif at and any(a in _BOUNDS and b == "the" for a, b in pairwise(mention.before)):
            # "12, which is over the threshold of 1.5"
            mention.is_described = True
        elif _is_off_topic(mention):
            mention.value, mention.is_stray = Remark.NO_ANSWER, True
        was_changed = was_changed or (mention.value is Remark.INCOMPLETE and not mention.after)


def _carries_on(working: Mention[Value], result: Mention[Value]) -> bool:
    """The last step of some working is often only named: "add them: 0.24"."""
    before = result.before
    if not working.is_working or _OPERATIONS.isdisjoint(before[:2]) or result.after:
        return False
    is_result = before[-1] in LEADS_TO_VALUE or before[-1] in ("it", "them", "up")
    return is_result and NEGATORS.isdisjoint(before) and HEDGES.isdisjoint(before)


def changes_afterwards(words: list[str], *, is_working: bool = False) -> bool:
    """Whether the words after the answer rework it: "or less", "but negative".

    `#` stands for a value. After a result, "add them" says how it was reached; after working, it
    may be a step still to be done.
    """
    for at, word in enumerate(words):
        following = [later for later in words[at + 1 : at + 5] if later not in _PASSED_OVER]
        if word in ("because", "since", "as"):
            break
        is_idiom = at > 0 and words[at - 1] == "more"
        if word == "or" and not is_idiom and not _BOUNDS.isdisjoint(following[:3]):
            return True
        if word == "so" and following[-1:] in (["rest"], ["remainder"], ["complement"]):
            return True
        if word in (",", "\n", "which"):
            step = [later for later in following if later != "i"]
            if is_working and not _STEPS.isdisjoint(step[:1]):
                return True
            if step[1:] == ["#"] and step[0] in _STEPS | {"minus", "times"}:
                return True
        changes = _CHANGES | _ORDERS | {"*", "times"} if word in ("but", "with") else _ORDERS
        if word in ("but", "then", "with", "and") and not changes.isdisjoint(following):
            return "i" not in following
    return False


def _is_changed_by_earlier(before: list[str]) -> bool:
    words = ["", "", *(word for word in before if word not in _PASSED_OVER)]
    if words[-1] in _CHANGES or words[-1] in _BOUNDS or words[-2:] in _COMPARED:
        return True
    if words[-1] == "of":
        return words[-2] not in _MEASURES and words[-2] != "is"
    return words[-1] not in _LEADS_TO_VALUE and not _ACTIONS.isdisjoint(words[-2:])


def _is_changed_by_later(after: list[str]) -> bool:
    if not after:
        return False
    found = _CHANGED_BY_NEXT.match(after, 0)
    return found[0] if found else after[0] in _CHANGES or " ".join(after) in _DANGLING


def _is_off_topic(mention: Mention[Value]) -> bool:
    """A number that is only part of some chat: "my exam is in 2 days"."""
    before = [word for word in mention.before if word not in _PASSED_OVER]
    words = before + mention.after
    counts_chat = mention.is_everyday and not CHAT_WORDS.isdisjoint(mention.after[:2])
    if counts_chat or not _SUPPOSING.isdisjoint(before):
        return True
    if mention.before[-1:] == ["the"] and (mention.after or mention.is_asked):
        # "The 0.35" is a figure from the question.
        return True
    if mention.is_count and mention.before[-1:] == ["a"] and not is_put_forward(mention):
        return True
    if mention.is_working or not before or before[-1] in _LEADS_TO_VALUE:
        return False
    if mention.role is not Role.MAIN or not ASKED_FOR.isdisjoint(words):
        return False
    return mention.is_count and not is_put_forward(mention) and bool(mention.after)
