"""Spot a number that its words change or only bound: "less than 0.3", "the opposite of 2"."""

from engine.answers.conversation.clauses import Mention, Role, Value
from engine.answers.conversation.vocabulary import (
    APPROXIMATORS,
    COPULAS,
    FINAL_WORDS,
    GOAL_WORDS,
    KNOWN_WORDS,
    QUANTITY_WORDS,
    RESULT_VERBS,
    Cue,
)
from engine.answers.key import Remark
from engine.answers.notation.phrases import word_set

_CHANGES = word_set(
    """minus negative plus twice double doubled triple tripled halve halved square squared cube cubed
    root sqrt log ln exp inverse inverted invert reciprocal complement opposite negated negate flipped
    factorial sin cos tan sine cosine sigmoid logit phi subtract add multiply divide divided
    recurring repeating dozen tenths hundredths thousandths hundreds thousands millions squares"""
)
_BOUNDS = word_set(
    """less more greater smaller bigger larger higher lower fewer above below under over between
    beyond exceeds exceed past within outside least most upto until"""
)
_ACTIONS = word_set(
    """subtract subtracted subtracting take taking add added adding multiply multiplied multiplying
    divide divided dividing use used using need plug plugged substitute start started scale away"""
)
_PASSED_OVER = APPROXIMATORS | word_set("the a an just exactly only maybe")
_NAMES_BEFORE_OF = (GOAL_WORDS | QUANTITY_WORDS | FINAL_WORDS) | word_set(
    "total rate accuracy likelihood prior mean average variance sd deviation distance estimate weight density factor"
)
_LEADS_TO_VALUE = COPULAS | RESULT_VERBS | word_set("say think guess reckon at")
_LESS_OR_MORE = word_set("less more fewer higher lower bigger smaller above below away short")
_NOT_ABOUT_MATHS = word_set(
    "exam test lecture bus streak score questions tries attempts brb ago tomorrow tonight"
)


def distrust_modified(mentions: list[Mention[Value]]) -> None:
    was_changed = False
    for mention in mentions:
        # The far end of "between 4 and 10" is no more an answer than the near one.
        continues = was_changed and mention.before in (["and"], ["to"], ["by"], ["from"], ["&"])
        was_changed = continues or _is_changed(mention.before, mention.after)
        if _is_off_topic(mention):
            mention.value, mention.is_stray = Remark.NO_ANSWER, True
        elif was_changed:
            mention.value = Remark.NO_ANSWER
            mention.before = [*mention.before, "of", "something"]
        elif Cue.RIVAL in mention.cues and mention is mentions[0]:
            mention.value = Remark.NO_ANSWER
            mention.cues.remove(Cue.RIVAL)


def changes_afterwards(words: list[str]) -> bool:
    """Whether the words after the last number rework it: "or less", "but negative"."""
    for at, word in enumerate(words[:-1]):
        following = [later for later in words[at + 1 : at + 4] if later not in _PASSED_OVER]
        if word in ("because", "since", "as"):
            break
        if word == "or" and not _BOUNDS.isdisjoint(following[:2]) and words[at - 1] != "more":
            return True
        if word in ("but", "then", "with") and not _CHANGES.isdisjoint(following):
            return True
    return False


def _is_changed(before: list[str], after: list[str]) -> bool:
    words = [word for word in before if word not in _PASSED_OVER]
    last = words[-1] if words else ""
    if last in _CHANGES or last in _BOUNDS or last in _ACTIONS or words[-2:] == ["up", "to"]:
        return True
    if last == "of" and (len(words) < 2 or words[-2] not in _NAMES_BEFORE_OF):
        return True
    if last not in _LEADS_TO_VALUE and not (_ACTIONS | {"between"}).isdisjoint(words):
        if not (last == "to" and words[-2] in ("up", "add", "added")) and last != "with":
            return True
    if not after:
        return False
    if after[0] in _LESS_OR_MORE:
        return after[1:2] not in (["likely"], ["probable"])
    if after[0] == "times":
        return after[1:2] in (["the"], ["that"], ["less"], ["smaller"], ["something"])
    if after[0] == "of":
        return not word_set("that it this rest remainder").isdisjoint(after[1:3])
    return (
        after[0] in _CHANGES
        or after[:2]
        in (["at", "most"], ["at", "least"], ["and", "above"], ["and", "below"], ["to", "the"])
        and after[2:3] != ["nearest"]
    )


def _is_off_topic(mention: Mention[Value]) -> bool:
    """A number that is only part of some chat: "my exam is in 2 days"."""
    before = [word for word in mention.before if word not in _PASSED_OVER]
    words = before + mention.after
    if mention.after[:1] == ["sure"] or mention.after[:1] == ["confident"]:
        return True
    if mention.is_working or not before or before[-1] in _LEADS_TO_VALUE:
        return mention.after[:1] in (["questions"], ["tries"], ["attempts"])
    if not (GOAL_WORDS | QUANTITY_WORDS | FINAL_WORDS).isdisjoint(words):
        return False
    is_chat = not _NOT_ABOUT_MATHS.isdisjoint(words)
    return mention.role is Role.MAIN and (
        is_chat or sum(word not in KNOWN_WORDS for word in words) > 3
    )
