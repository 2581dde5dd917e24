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
from engine.answers.side.leftovers import (
    PADDING,
    Leftover,
    is_answer,
    is_explanation,
    speaks_of_the_subject,
)
from engine.answers.side.last_resort import LAST_RESORT
from engine.answers.side.offers import HEDGES, WORKING, has_value, only_offers, option_words
from engine.answers.side.requests import AMENDMENT, COMMANDS, PROTEST, QUESTIONS, REMARKS
from engine.answers.side.shapes import question_in, question_instead_of_explanation
from engine.answers.side.small_talk import ABOUT_THE_TUTOR, SMALL_TALK
from engine.answers.side.spelling import Speller

LONGEST_SIDE_MESSAGE = 300

_CUES = (*ABOUT_THE_TUTOR, *COMMANDS, *QUESTIONS, AMENDMENT, PROTEST, *REMARKS, *SMALL_TALK)
_WORD = re.compile(r"[^\W\d_]{2,}")
_DIGIT = re.compile(r"\d")
_MAY_ASK = re.compile(
    r"^y [a-z?]|\b(?:do|should|was) (?:i|we|you)\b|\b(?:is \S+ (?:the|an?)|last)\b|wrong\W*$|^\D\d\?"
)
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
_AMENDED_VALUE = re.compile(
    r".*\b(?:meant?(?: to (?:say|type|put|write|press|tap|be))?|should(?:'?ve| have| of)? (?:be|been|said|put|typed)"
    r"|typo|(?:last|previous|prev) (?:one|question|answer|q)(?: (?:was|is|to))?|answer to)\b[\s,:;!]*",
    re.IGNORECASE | re.DOTALL,
)
_ABOUT_THE_LAST = re.compile(
    r"\W*\b(?:for|on|in) (?:the |my |that )?(?:last|previous|prev) (?:one|question|answer|q)\W*$",
    re.IGNORECASE,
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
    if _is_plainly_an_answer(text.lower(), names):
        return None
    clauses = clauses_of(text, _repair(), names)
    if not clauses:
        return _wordless(text)

    found, leftovers = _cut_out_cues(clauses, names)
    best = min(found, key=lambda each: each.rank).cue if found else None
    if best is None or best.reach in (Reach.ASIDE, Reach.ALONE):
        shape = (
            question_instead_of_explanation(leftovers)
            if own_words
            else question_in(leftovers, names)
        )
        if shape and not shape.guessed:
            return SideMessage(shape.intent)
        if shape and (best is None or best.reach is Reach.ALONE):
            hunch = _guess(clauses, names)
            return (
                hunch
                if hunch and hunch.intent != "chatter" and shape.intent == "why"
                else SideMessage(shape.intent, guessed=True)
            )
    if best is None or (
        is_explanation(best, leftovers) if own_words else is_answer(best, leftovers, names)
    ):
        return (
            None
            if own_words or (best and best.reach is not Reach.ALONE)
            else _guess(clauses, names)
        )
    value = _amended_value(text) if best.intent == "amend" else ""
    return SideMessage(best.intent, best.topic, value, guessed=best.reach is Reach.ALONE)


def _is_plainly_an_answer(text: str, names: frozenset[str]) -> bool:
    """Spares most answers the search for cues."""
    words = _WORD.findall(text)
    return (
        all(word in WORKING or word in names for word in words)
        and bool(_DIGIT.search(text) or not names.isdisjoint(words))
        and not _MAY_ASK.search(text)
    )


@cache
def _repair() -> Callable[[str], str]:
    return Speller(
        [*sorted(WORKING | PADDING), *KNOWN_SPELLINGS, *words_in(_CUES + LAST_RESORT)]
    ).repair


@cache
def _patterns() -> list[re.Pattern[str]]:
    return [compile_pattern(cue.pattern) for cue in _CUES]


@cache
def _last_resort_patterns() -> list[re.Pattern[str]]:
    return [compile_pattern(cue.pattern) for cue in LAST_RESORT]


def _guess(clauses: list[Clause], names: frozenset[str]) -> SideMessage | None:
    text = " ".join(clause.text for clause in clauses)
    if has_value(text, names) or speaks_of_the_subject(text):
        return None
    for cue, pattern in zip(LAST_RESORT, _last_resort_patterns(), strict=True):
        if pattern.search(text):
            return SideMessage(cue.intent, cue.topic, guessed=True)
    return None


def _wordless(text: str) -> SideMessage | None:
    if "?" in text:
        return SideMessage("dont_know", guessed=True)
    return SideMessage("chatter", "other", guessed=True) if text.strip() else None


def _cut_out_cues(
    clauses: list[Clause], names: frozenset[str]
) -> tuple[list[_Found], list[Leftover]]:
    found: list[_Found] = []
    leftovers: list[Leftover] = []
    for clause in clauses:
        rest = clause.text
        if clause.reason and any(has_value(earlier.text, names) for earlier in leftovers):
            continue
        for rank, pattern in enumerate(_patterns()):
            while (match := pattern.search(rest)) and not _names_an_option(
                _CUES[rank], match[0], names
            ):
                cue, before, after = _CUES[rank], rest[: match.start()], rest[match.end() :]
                if _is_negated(cue, before, match[0]):
                    intent, topic = _WHEN_NEGATED[cue.intent]
                    found.append(_Found(len(_CUES) + rank, Cue(intent, Reach.ASIDE, "", topic)))
                else:
                    found.append(_Found(rank, cue))
                rest = f"{before};" if cue.reach is Reach.QUESTION else f"{before};{after}"
            if rest == ";":
                break
        leftovers.append(Leftover(rest, clause))
    return found, leftovers


def _names_an_option(cue: Cue, phrase: str, names: frozenset[str]) -> bool:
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


def _amended_value(text: str) -> str:
    text = _ABOUT_THE_LAST.sub("", text)
    match = _AMENDED_VALUE.match(text)
    return (text[match.end() :] if match else text).strip()
