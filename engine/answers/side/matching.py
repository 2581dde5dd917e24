"""Finds the cues in a message. Patterns are compiled on first use: most answers need none."""

import re
from functools import cache

from engine.answers.side.classifier import packaged_classifier
from engine.answers.side.clauses import KNOWN_SPELLINGS, Clause
from engine.answers.side.cues import Cue, Intent, Reach, Topic, compile_pattern, words_in
from engine.answers.side.leftovers import PADDING, Leftover
from engine.answers.side.offers import HEDGES, WORKING, has_value, only_offers
from engine.answers.side.questions import AMENDMENT, OPENINGS, PROTEST, QUESTIONS, REMARKS
from engine.answers.side.requests import COMMANDS
from engine.answers.side.small_talk import ABOUT_THE_TUTOR, CHATTY_QUESTIONS, SMALL_TALK
from engine.answers.side.spelling import Speller

_CUES = (
    *OPENINGS,
    *ABOUT_THE_TUTOR,
    *COMMANDS,
    *CHATTY_QUESTIONS,
    *QUESTIONS,
    AMENDMENT,
    PROTEST,
    *REMARKS,
    *SMALL_TALK,
)
_NEGATION = re.compile(
    r"\b(?:not|never|without|stop|no more|no need)"
    r"(?: (?:want|need|give|giving|make|get|go|to|for|me|it"
    r"|an?|any|the|ready|asking|that|anything))* $"
)
_WHEN_NEGATED: dict[Intent, tuple[Intent, Topic | None]] = {
    "hint": ("chatter", "wait"),
    "skip": ("chatter", "wait"),
    "stop": ("go_on", None),
    "easier": ("chatter", "other"),
    "harder": ("chatter", "other"),
    "dont_know": ("chatter", "wait"),
    "go_on": ("stop", None),
}


def repair(word: str) -> str:
    """The known word that this one misspells, or else the word itself."""
    return _speller().repair(word)


def cut_out_cues(clauses: list[Clause], names: frozenset[str]) -> tuple[Cue | None, list[Leftover]]:
    """The strongest cue, and what is left of each clause."""
    found: dict[int, Cue] = {}
    leftovers: list[Leftover] = []
    for clause in clauses:
        if clause.reason and any(has_value(earlier.text, names) for earlier in leftovers):
            continue
        rest = clause.text
        for rank, (cue, pattern) in enumerate(_patterns()):
            while (match := pattern.search(rest)) and not _names_an_option(cue, match[0], names):
                before, after = rest[: match.start()], rest[match.end() :]
                if _is_negated(cue, before, match[0]):
                    intent, topic = _WHEN_NEGATED[cue.intent]
                    found[len(_CUES) + rank] = Cue(intent, Reach.ASIDE, "", topic, negated=True)
                else:
                    found[rank] = cue
                rest = f"{before};" if cue.reach is Reach.QUESTION else f"{before};{after}"
            if rest == ";":
                break
        leftovers.append(Leftover(rest, clause))
    return (found[min(found)] if found else None), leftovers


def _names_an_option(cue: Cue, phrase: str, names: frozenset[str]) -> bool:
    """Saying "I think pass" is no request to skip when passing is one of the choices."""
    holds_any_value = cue.intent == "why" or (
        cue.intent == "chatter" and cue.reach in (Reach.QUESTION, Reach.REQUEST)
    )
    if holds_any_value or names.isdisjoint(phrase.split()):
        return False
    return only_offers(phrase.removeprefix("can not "), names, HEDGES)


def _is_negated(cue: Cue, before: str, phrase: str) -> bool:
    if cue.intent not in _WHEN_NEGATED or (
        cue.intent == "dont_know" and cue.reach is not Reach.REQUEST
    ):
        return False
    if before.endswith("no ") and phrase.startswith(("hint", "clue", "skipping")):
        return True
    return bool(_NEGATION.search(before))


@cache
def _speller() -> Speller:
    known = [*sorted(WORKING | PADDING), *KNOWN_SPELLINGS, *words_in(_CUES)]
    return Speller([*known, *packaged_classifier().words()], text_speak=True)


@cache
def _patterns() -> list[tuple[Cue, re.Pattern[str]]]:
    return [(cue, compile_pattern(cue.pattern)) for cue in _CUES]
