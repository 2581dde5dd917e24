"""How strongly the words around a value put it forward, or deny it."""

from enum import IntEnum

from engine.answers.conversation.clauses import Mention, Value
from engine.answers.conversation.vocabulary import (
    APPROXIMATORS,
    CHOICE_WORDS,
    COMPLEMENT_WORDS,
    COPULAS,
    FILLERS,
    FINAL_WORDS,
    GOAL_WORDS,
    HEDGES,
    KNOWN_WORDS,
    NEGATORS,
    QUANTITY_WORDS,
    RESULT_VERBS,
    SAYING,
    TOTAL_WORDS,
)
from engine.answers.notation.phrases import word_set

_QUALIFYING = word_set("for at with given in of on among")
_JUDGING = word_set("is was seems looks would must can does")
_DENIALS = NEGATORS | word_set("wrong incorrect impossible out too trap")
_BELIEVING = word_set("think believe reckon say feel guess mean")
_SELF = word_set("i im id ill")
_CLAIMING = SAYING | CHOICE_WORDS - {"use"}
_UNQUALIFIED = FILLERS | GOAL_WORDS


class Standing(IntEnum):
    DESCRIBED = 0  # "the prior is 0.6"
    QUANTITY = 1  # "the posterior is 0.7"
    STATED = 2  # "0.3", "I think 0.3", "the error is 0.3"
    TOTAL = 3  # "0.18 overall"
    FINAL = 4  # "my answer is 0.18"


def standing(mention: Mention[Value]) -> Standing:
    words = mention.words
    if not FINAL_WORDS.isdisjoint(words):
        return Standing.FINAL
    if mention.is_described:
        return Standing.DESCRIBED
    if mention.before[-1:] in (["other"], ["remaining"]):
        return Standing.DESCRIBED
    if not TOTAL_WORDS.isdisjoint(words):
        return Standing.TOTAL
    is_checking = mention.is_asked and mention.after == ["right"]
    if FILLERS.issuperset(words) or is_checking or not HEDGES.isdisjoint(words):
        return Standing.STATED
    if _is_qualified(mention.before) or _is_qualified(mention.after):
        return Standing.DESCRIBED
    if not GOAL_WORDS.isdisjoint(words):
        return Standing.STATED
    has_unit = (
        mention.clause == 0 and FILLERS.issuperset(mention.before) and len(mention.after) == 1
    )
    if has_unit or not QUANTITY_WORDS.isdisjoint(words):
        return Standing.QUANTITY
    return Standing.DESCRIBED


def _is_qualified(words: list[str]) -> bool:
    """The error "for short emails" is not the error."""
    return any(
        word in _QUALIFYING and not _UNQUALIFIED.issuperset(words[at + 1 :])
        for at, word in enumerate(words)
    )


def is_bare(mention: Mention[Value]) -> bool:
    is_plain = not (mention.is_working or mention.is_step or mention.is_described)
    return is_plain and FILLERS.issuperset(mention.words)


def is_claimed(mention: Mention[Value]) -> bool:
    """The learner speaks for it: "I think it's 0.3", "I'd pick blue"."""
    speaks = not _SELF.isdisjoint(mention.before) and not _CLAIMING.isdisjoint(mention.before)
    return speaks and HEDGES.isdisjoint(mention.words)


def is_it(mention: Mention[Value]) -> bool:
    """It is what "it" is, and "it" is most likely the answer."""
    lead = [word for word in mention.before if word not in APPROXIMATORS][-2:]
    return lead[-1:] == ["its"] or lead in (["it", "is"], ["should", "be"], ["i", "get"])


def is_worked_out(mention: Mention[Value]) -> bool:
    verbs = RESULT_VERBS.intersection(mention.before) - {"=", "get", "got"}
    leads_on = mention.before in (["and", "got"], ["and", "get"], ["="])
    leads_on |= mention.before[-2:] == ["to", "get"]
    return mention.is_working or bool(verbs) or leads_on


def is_complement(mention: Mention[Value]) -> bool:
    return not mention.is_asked and not COMPLEMENT_WORDS.isdisjoint(mention.words)


def is_negated(mention: Mention[Value]) -> bool:
    before, after = mention.before, mention.after
    negations = sum(
        word in NEGATORS and not _is_name(before[at + 1 :]) for at, word in enumerate(before)
    )
    if after and after[0] in _JUDGING:
        # "Is too big" denies a value, but "is likely too" does not.
        said = after[1:-1] if after[-1] == "too" else after[1:]
        verdict = next((w for w in said if w in _DENIALS or w not in FILLERS), None)
        negations += verdict in _DENIALS
    elif after and (after[0] in NEGATORS or (mention.is_name and after == ["free"])):
        negations += KNOWN_WORDS.issuperset(after[1:])
    return negations % 2 == 1


def _is_name(words: list[str]) -> bool:
    """In "the chance it is not spam is 0.3", the negation belongs to what is being named."""
    has_content = not FILLERS.issuperset(words) and _BELIEVING.isdisjoint(words)
    return has_content and not COPULAS.isdisjoint(words[-2:])
