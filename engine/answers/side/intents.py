"""Decides whether a message is a side message, and which.

Cues are cut out of each clause, strongest first. The strongest one found gives the intent, unless
what is left over offers an answer.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from engine.answers.side.clauses import KNOWN_SPELLINGS, Clause, clauses_of
from engine.answers.side.cues import Cue, Intent, Reach, Topic, compile_pattern, words_in
from engine.answers.side.offers import HEDGES, WORKING, has_value, only_offers, option_words
from engine.answers.side.requests import AMENDMENT, COMMANDS, QUESTIONS, REMARKS
from engine.answers.side.small_talk import ABOUT_THE_TUTOR, SMALL_TALK
from engine.answers.side.spelling import Speller

LONGEST_SIDE_MESSAGE = 300

_CUES = (*ABOUT_THE_TUTOR, *COMMANDS, *QUESTIONS, AMENDMENT, *REMARKS, *SMALL_TALK)
_WORD = re.compile(r"[^\W\d_]{2,}")
_DIGIT = re.compile(r"\d")
_NEGATION = re.compile(
    r"\b(?:not|never|without|stop|no more|no need)"
    r"(?: (?:want|need|give|giving|make|get|go|to|for|me|it|an?|any|the|ready|asking|that|anything))* $"
)
_WHEN_NEGATED: dict[Intent, tuple[Intent, Topic | None]] = {
    "hint": ("chatter", "wait"),
    "skip": ("chatter", "wait"),
    "stop": ("go_on", None),
    "easier": ("chatter", "other"),
    "harder": ("chatter", "other"),
    "repeat": ("chatter", "other"),
    "dont_know": ("chatter", "wait"),
    "go_on": ("stop", None),
}
_LEAD = r"^(?:(?:;|ok|so|and|wait|oh|hmm|sorry|then|also) )*"
_AUX = "(?:is|are|was|were|do|does|did|can|could|should|would|will|have|has|am)"
_OPEN_QUESTION = re.compile(
    rf"{_LEAD}(?:(?:what|which|where|when|who|how) (?:\S+ ){{0,2}}?{_AUX}\b|what (?:if|happens|makes))"
)
_CLOSED_QUESTION = re.compile(
    rf"{_LEAD}{_AUX} (?:not )?(?:i|we|you|it|this|that|the|there|an?|they)\b"
)
_QUESTION_WORD = re.compile(rf"{_LEAD}(?:what|which|where|when|how|{_AUX})\b")
_PROPOSAL = re.compile(
    rf"{_LEAD}(?:(?:how|what) about|(?:is|would|could|will|should) (?:not )?(?:it|that|the answer))"
    r" (?!.*\b(?:always|ever|if|matter|mean|still|only|possible|ok to)\b)"
)
_CONCLUSION = re.compile(r"\b(?:maybe|guess|so|oh|answer|probably|perhaps)\b")
_TENTATIVE = re.compile(r"\b(?:maybe|guess|probably|perhaps|i think|i would say|i reckon) \w")
_AMENDED_VALUE = re.compile(
    r".*\b(?:meant?(?: to (?:say|type|put|write|press|tap|be))?|should(?:'?ve| have| of)? (?:be|been|said|put|typed)"
    r"|typo|(?:last|previous|prev) (?:one|question|answer|q)(?: (?:was|is|to))?|answer to)\b[\s,:;!]*",
    re.IGNORECASE | re.DOTALL,
)
_ABOUT_THE_LAST = re.compile(
    r"\W*\b(?:for|on|in) (?:the |my |that )?(?:last|previous|prev) (?:one|question|answer|q)\W*$",
    re.IGNORECASE,
)
# Words that add nothing to a cue, so that a message made of cues and these is wholly a side message.
_PADDING = HEDGES | frozenset(
    """again all any anything are at bit can do does explain for get give got has have here how in
    little lot more much need not of on out put question questions some something still such there
    these thing this today too up us want was way we what word words yet you your let make got
    completely another such stuff everyone own tutor bot gone mind be been them try""".split()
)


@dataclass(frozen=True, slots=True)
class SideMessage:
    intent: Intent
    # For chatter.
    topic: Topic | None = None
    # For amend: what the learner meant to say to the previous question. It may be empty.
    value: str = ""
    # Read from its shape alone ("posterior?", "yes"), so a reading as an answer is better.
    guessed: bool = False


class _Found(NamedTuple):
    rank: int
    cue: Cue


class _Leftover(NamedTuple):
    """A clause with its cues cut out. A semicolon stands where each one was."""

    text: str
    clause: Clause


def read_side_message(
    text: str, *, own_words: bool = False, options: tuple[str, ...] = ()
) -> SideMessage | None:
    """What the text asks for, or None if it may be an answer.

    With `own_words` an explanation is expected, so only a message that is wholly a side message
    counts. `options` are the open question's choices.
    """
    if len(text) > LONGEST_SIDE_MESSAGE:
        return None
    names = option_words(options)
    if _DIGIT.search(text) and all(
        word in WORKING or word in names for word in _WORD.findall(text.lower())
    ):
        return None
    clauses = clauses_of(text, _repair(), names)
    if not clauses:
        return _wordless(text)
    if all(only_offers(clause.text, names, WORKING) for clause in clauses):
        return None

    found, leftovers = _cut_out_cues(clauses, names)
    best = min(found).cue if found else None
    if best is None or best.reach in (Reach.ASIDE, Reach.ALONE):
        question = _other_question(leftovers, names, own_words)
        if question:
            return question
    if best is None or _answers(best, leftovers, names, own_words):
        return None
    value = _amended_value(text) if best.intent == "amend" else ""
    return SideMessage(best.intent, best.topic, value, guessed=best.reach is Reach.ALONE)


@cache
def _repair() -> Callable[[str], str]:
    return Speller([*sorted(WORKING | _PADDING), *KNOWN_SPELLINGS, *words_in(_CUES)]).repair


@cache
def _patterns() -> list[re.Pattern[str]]:
    return [compile_pattern(cue.pattern) for cue in _CUES]


def _wordless(text: str) -> SideMessage | None:
    if "?" in text:
        return SideMessage("dont_know", guessed=True)
    return SideMessage("chatter", "other", guessed=True) if text.strip() else None


def _cut_out_cues(
    clauses: list[Clause], names: frozenset[str]
) -> tuple[list[_Found], list[_Leftover]]:
    found: list[_Found] = []
    leftovers: list[_Leftover] = []
    for clause in clauses:
        rest = clause.text
        if clause.reason and any(has_value(earlier.text, names) for earlier in leftovers):
            continue
        for rank, pattern in enumerate(_patterns()):
            while (match := pattern.search(rest)) and not _names_an_option(match[0], names):
                cue, before, after = _CUES[rank], rest[: match.start()], rest[match.end() :]
                if _is_negated(cue, before, match[0]):
                    intent, topic = _WHEN_NEGATED[cue.intent]
                    found.append(_Found(len(_CUES) + rank, Cue(intent, Reach.ASIDE, "", topic)))
                else:
                    found.append(_Found(rank, cue))
                rest = f"{before};" if cue.reach is Reach.QUESTION else f"{before};{after}"
            if rest == ";":
                break
        leftovers.append(_Leftover(rest, clause))
    return found, leftovers


def _names_an_option(phrase: str, names: frozenset[str]) -> bool:
    """ "I think pass" is no request to skip when passing is one of the choices."""
    return (
        bool(names) and only_offers(phrase, names, HEDGES) and not names.isdisjoint(phrase.split())
    )


def _is_negated(cue: Cue, before: str, phrase: str) -> bool:
    if cue.intent not in _WHEN_NEGATED or (
        cue.intent == "dont_know" and cue.reach is not Reach.REQUEST
    ):
        return False
    if before.endswith("no ") and phrase.startswith(("hint", "clue", "skipping")):
        return True
    return bool(_NEGATION.search(before))


def _other_question(
    leftovers: list[_Leftover], names: frozenset[str], own_words: bool
) -> SideMessage | None:
    """A question that no cue knows, told by its shape."""
    for at, (text, clause) in enumerate(leftovers):
        if own_words:
            if clause.asked and len(leftovers) == 1 and _OPEN_QUESTION.match(text):
                return SideMessage("why")
        elif only_offers(text, names, WORKING) or (
            _PROPOSAL.match(text) and has_value(text, names)
        ):
            return None
        elif ";" in text.lstrip("; ") or clause.reason:
            continue
        elif (clause.asked and _QUESTION_WORD.match(text)) or (
            at == 0 and (_OPEN_QUESTION.match(text) or _CLOSED_QUESTION.match(text))
        ):
            proposes = bool(_PROPOSAL.match(text)) or not _is_wanted_as_a_question(text, names)
            return SideMessage("why", guessed=proposes)
    text, clause = leftovers[-1]
    words = [word for word in text.split() if word != ";"]
    names_a_term = 0 < len(words) <= 4 and not _PADDING.issuperset(words)
    if clause.asked and names_a_term and not own_words:
        symbol = len(words) == 1 and text[0].isalpha()
        if not any(has_value(each.text, names) for each in leftovers) or (
            symbol and text not in names
        ):
            return SideMessage("define", guessed=True)
    return None


def _is_wanted_as_a_question(text: str, names: frozenset[str]) -> bool:
    """With a value in it, marking would take the question for an attempt."""
    return has_value(text, names) or bool(_OPEN_QUESTION.match(text))


def _answers(cue: Cue, leftovers: list[_Leftover], names: frozenset[str], own_words: bool) -> bool:
    """Whether what the cues left over is an answer."""
    unexplained = [word for each in leftovers for word in each.text.split() if word not in _PADDING]
    if own_words:
        return (
            len(unexplained) > (0 if cue.reach in (Reach.ASIDE, Reach.ALONE) else 1)
            and cue is not AMENDMENT
        )
    if cue.reach is Reach.ALONE:
        return bool(unexplained) or any(has_value(each.text, names) for each in leftovers)
    # A leading "no" is an interjection, even where it is also a choice: "no, skip it".
    if len(leftovers) > 1 and leftovers[0].text in ("yes", "no") and cue.intent != "chatter":
        leftovers = leftovers[1:]
    if cue is AMENDMENT:
        return _answered_before_amending(leftovers, names)
    if cue.reach is Reach.QUESTION:
        return _answered_beside_a_question(leftovers, names)
    if cue.reach is Reach.REQUEST:
        return any(_answered_beside_a_request(each.text, names) for each in leftovers)
    return any(_answered_beside_an_aside(each, names) for each in leftovers)


def _answered_before_amending(leftovers: list[_Leftover], names: frozenset[str]) -> bool:
    said = " ".join(each.text for each in leftovers)
    before = said[: said.rindex(";")]
    about_the_last = any(re.search("last|previous", each.clause.text) for each in leftovers)
    return has_value(before.removeprefix("no "), names) and not about_the_last


def _answered_beside_a_question(leftovers: list[_Leftover], names: frozenset[str]) -> bool:
    first, last = leftovers[0], leftovers[-1]
    # "0.18? how?" and "0.18, where did you get that" quote the tutor.
    quotes = first.clause.asked or bool(
        re.search(r"\b(?:you|from)\b|^(?:how|why)$", last.clause.text)
    )
    if ";" not in first.text and only_offers(first.text, names, HEDGES) and not quotes:
        return True
    return (
        ";" not in last.text
        and only_offers(last.text, names, WORKING)
        and bool(_CONCLUSION.search(last.text))
    )


def _answered_beside_a_request(text: str, names: frozenset[str]) -> bool:
    before, cut, after = text.partition(";")
    if cut and _CONCLUSION.search(after):
        return only_offers(after, names, HEDGES)
    return only_offers(
        before, names, HEDGES if cut else HEDGES | {"error", "rate"}
    ) and before not in ("no ", "yes ", "one ")


def _answered_beside_an_aside(leftover: _Leftover, names: frozenset[str]) -> bool:
    if leftover.clause.reason:
        return False
    before, _, after = leftover.text.partition(";")
    if has_value(before, names) and before not in ("no ", "yes "):
        return True
    if only_offers(after, names, WORKING) or (
        has_value(after, names) and _CONCLUSION.search(after)
    ):
        return True
    return (
        ";" not in leftover.text
        and bool(_TENTATIVE.search(before))
        and not _PADDING.issuperset(before.split())
    )


def _amended_value(text: str) -> str:
    text = _ABOUT_THE_LAST.sub("", text)
    match = _AMENDED_VALUE.match(text)
    return (text[match.end() :] if match else text).strip()
