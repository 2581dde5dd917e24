"""Decides whether what is left of a message, once its cues are cut out, is an answer."""

import re
from typing import NamedTuple

from engine.answers.side.clauses import Clause
from engine.answers.side.cues import Cue, Reach
from engine.answers.side.offers import HEDGES, WORKING, has_value, only_offers
from engine.answers.side.spelling import word_set

# Words that add nothing to a cue: a message made of cues and these is wholly a side message.
PADDING = HEDGES | word_set("""
    again all another any anything are at been bit bot can do does explain for get give gone got
    has have here how in into let little lot make mind more much need not of on out own put
    question questions some something still stuff such them there these thing this today too try
    tutor up us want was way we what word words yet you your
""")
_IN_PASSING = WORKING | word_set("next here hopefully says let us wow thank thanks much")
_CONCLUSION = re.compile(r"\b(?:maybe|guess|so|oh|answer|probably|perhaps|i get|i would say)\b")
_TENTATIVE = re.compile(r"\b(?:maybe|guess|probably|perhaps|i think|i would say|i reckon) \w")
_QUOTES_THE_TUTOR = re.compile(r"\b(?:you|from)\b|^(?:how|why)$")
# An explanation speaks of people in general and of things; a side message, of "I" and "you".
_STATEMENT = re.compile(
    r"(?:we (?!(?:have|did) not (?:do|done|cover)|never (?:cover|did)|are done)"
    r"|they |the (?!next|answer|last|previous)|you (?:would|can|do not know|never|need|have)"
    r"|(?:it|that) is (?:where|when|what|how|which|the)\b"
    r"|i (?:said|meant)(?: \S+){4}|difference |same |it is \w+ to |.* (?:vs|versus) )"
)
_ENDS_IN_A_RESULT = re.compile(
    r"\b(?:is|got|get|gives|comes (?:out at|out as|to)) (?:about "
    r"|roughly )?-? ?\.?\d[^a-z]*(?:percent)?$"
)
_NAMES_THE_ANSWER = re.compile(r"(?:the |my )?(?:bayes |final )?(?:answer|error|probability)[^;]*$")
_ABOUT_SOMEONES_RESULT = re.compile(
    r"\b(?:why|how|where|when|if|you|not|no|does|do|means?|meant|last|previous"
    r"|said|wrote|typed|thought it|explain|did|have)\b"
)
# A value that comes first and is done with before the cue: "0.35 and can we do harder ones".
_OPENING = re.compile(r"([^;]+?) (?:that is ;|(?:and|then|now|also) (?:[a-z]+ )*;)")
_DECIMAL_FIRST = re.compile(r"(?:i think |my answer is )?\d*\.\d+ (?:give|can|which|and) ")
_REPLACES = re.compile(r"^(?!.*\b(?:you|last|previous)\b).*\b(?:change|should be|meant)\b")
# As in "just 1 hint" and "2 harder ones".
_HOW_MANY = re.compile(r"(?:[1-5]|two|three) ;")
_INTERJECTIONS = ("yes", "no")


class Leftover(NamedTuple):
    """A clause with its cues cut out. A semicolon stands where each one was."""

    text: str
    clause: Clause


def is_statement(clauses: list[Clause]) -> bool:
    return clauses[0].reason or any(_STATEMENT.match(clause.text) for clause in clauses)


def is_all_cue(cue: Cue, leftovers: list[Leftover]) -> bool:
    return len(_unexplained(leftovers)) <= (cue.reach in (Reach.QUESTION, Reach.REQUEST))


def offers_a_value(cue: Cue | None, leftovers: list[Leftover], names: frozenset[str]) -> bool:
    """Whether some clause does nothing else. In "I hate class 2", the chatter is its verb."""
    is_chatter = cue is not None and cue.intent == "chatter"
    return bool(_DECIMAL_FIRST.match(leftovers[0].clause.text)) or any(
        only_offers(
            clause.text if is_chatter and not text[0].isdigit() else text, names, _IN_PASSING
        )
        for text, clause in leftovers
        if not clause.reason
    )


def is_answer(cue: Cue, leftovers: list[Leftover], names: frozenset[str]) -> bool:
    if cue.reach is Reach.ALONE:
        return _more_than_a_remark(leftovers, names)
    if cue.intent in ("define", "progress", "dont_know", "repeat") and _reports_a_result(leftovers):
        return True
    # A leading "no" is an interjection, even where it is also a choice: "no, skip it".
    if len(leftovers) > 1 and leftovers[0].text in _INTERJECTIONS and cue.intent != "chatter":
        leftovers = leftovers[1:]
    if cue.intent in ("amend", "dispute") and _corrects_itself(leftovers, names):
        return True
    if cue.intent == "amend":
        return _before_an_amendment(leftovers, names)
    if cue.reach is not Reach.QUESTION and _DECIMAL_FIRST.match(leftovers[0].clause.text):
        return True
    opening = _OPENING.match(leftovers[0].text)
    if opening and has_value(opening[0], names) and only_offers(opening[1], names, HEDGES):
        return True
    if cue.reach is Reach.QUESTION:
        if cue.intent == "chatter" and ";" not in (last := leftovers[-1].text):
            return only_offers(last, names, WORKING) or _beside_a_question(leftovers, names)
        return _beside_a_question(leftovers, names)
    if cue.intent in ("hint", "easier", "harder") and _HOW_MANY.match(leftovers[0].text):
        return False
    if cue.reach is Reach.REQUEST:
        return any(_beside_a_request(each.text, names) for each in leftovers)
    return any(_beside_an_aside(each, names) for each in leftovers)


def _reports_a_result(leftovers: list[Leftover]) -> bool:
    """As in "I did it step by step and got 0.18", where the cue is an accident."""
    last = leftovers[-1].clause
    return (
        (len(leftovers) == 1 or bool(_NAMES_THE_ANSWER.match(leftovers[-1].text)))
        and not last.asked
        and bool(_ENDS_IN_A_RESULT.search(last.text))
        and not _ABOUT_SOMEONES_RESULT.search(last.text)
    )


def _unexplained(leftovers: list[Leftover]) -> list[str]:
    return [word for each in leftovers for word in each.text.split() if word not in PADDING]


def _more_than_a_remark(leftovers: list[Leftover], names: frozenset[str]) -> bool:
    if any(has_value(each.text, names) for each in leftovers):
        return True
    return bool(_unexplained(leftovers))


def _corrects_itself(leftovers: list[Leftover], names: frozenset[str]) -> bool:
    """As in "I wrote 3.5 but it should be 6.5", where both answers are in this message."""
    first, last = leftovers[0].clause, leftovers[-1].clause
    return (
        first.text.startswith(("i said", "i wrote", "i typed", "i put"))
        and first is not last
        and has_value(first.text, names)
        and has_value(last.text, names)
        and bool(_REPLACES.search(last.text))
        and not last.asked
    )


def _before_an_amendment(leftovers: list[Leftover], names: frozenset[str]) -> bool:
    """Whether a first answer came before it: "0.2, sorry I meant 0.3" corrects itself."""
    if any(re.search("(?:for|on|in) the last|previous", each.clause.text) for each in leftovers):
        return False
    said = " ".join(each.text for each in leftovers)
    return has_value(re.sub(r"\bno\b", "", said[: said.rindex(";")]), names)


def _beside_a_question(leftovers: list[Leftover], names: frozenset[str]) -> bool:
    first, last = leftovers[0], leftovers[-1]
    quotes = first.clause.asked or _QUOTES_THE_TUTOR.search(last.clause.text)
    if ";" not in first.text and only_offers(first.text, names, HEDGES) and not quotes:
        return True
    changes_mind = first.clause.text.startswith(("i said", "i thought")) and not last.clause.asked
    if last.clause.text.endswith(" of course") and last is not first:
        return only_offers(last.text, names, WORKING)
    concludes = changes_mind or bool(_CONCLUSION.search(last.text))
    return concludes and ";" not in last.text and only_offers(last.text, names, WORKING)


def _beside_a_request(text: str, names: frozenset[str]) -> bool:
    before, cut, after = text.partition(";")
    if _CONCLUSION.search(after):
        return only_offers(after, names, WORKING)
    if cut:
        return before.strip() not in (*_INTERJECTIONS, "one") and only_offers(before, names, HEDGES)
    return only_offers(text, names, WORKING if _CONCLUSION.search(text) else HEDGES)


def _beside_an_aside(leftover: Leftover, names: frozenset[str]) -> bool:
    if leftover.clause.reason:
        return False
    before, cut, after = leftover.text.partition(";")
    interjects = cut and before.split()[:1] in (["yes"], ["no"])
    if has_value(before, names) and not interjects:
        return True
    if only_offers(after, names, WORKING) or (
        has_value(after, names) and _CONCLUSION.search(after)
    ):
        return True
    return not cut and bool(_TENTATIVE.search(before)) and bool(_unexplained([leftover]))
