"""Decides whether a message is a side message, and which.

The classifier names the intent. Cues settle what it is poor at: whether a value beside a request
or a question is an answer ("0.3, next") or only its subject ("why 0.3").
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import get_args

from engine.answers.notation.characters import CODE
from engine.answers.side.classifier import packaged_classifier
from engine.answers.side.clauses import Clause, clauses_of
from engine.answers.side.cues import Cue, Intent, Reach, Topic
from engine.answers.side.leftovers import (
    Leftover,
    is_all_cue,
    is_answer,
    is_statement,
    offers_a_value,
)
from engine.answers.side.matching import cut_out_cues, repair
from engine.answers.side.offers import (
    MATHS,
    WORKING,
    has_value,
    is_an_option,
    option_words,
    quoted_words,
)
from engine.answers.side.shapes import question_in, question_instead_of_explanation

LONGEST_SIDE_MESSAGE = 300
_MOST_CLAUSES = 12
# Everyone types "next", "hint" and "not sure", so these are read only once.
_LONGEST_STOCK_PHRASE = 12
_TERSE = 2
# Leads in the classifier's score. The more a wrong guess would cost, the more is asked.
_PLAUSIBLE = -0.2
_SURE = 0.5
_CERTAIN = 1.0
_CUE_BONUS = 0.7
_SHAPE_BONUS = 0.25
# About the best score that a message of unknown words gets.
_UNFAMILIAR = -0.5
# These start a walk, replace the question or stop, so without their own cue they need this score.
# Below it, more than half of such guesses were wrong in cross-validation.
_COSTLY = ("dont_know", "skip", "easier", "harder", "stop")
_WORTH_ACTING_ON = 0.0
_INTENTS: tuple[Intent, ...] = get_args(Intent)
# These have few examples, and set forms of words.
_LEFT_TO_CUES = ("amend", "dispute")

_PLAIN_WORDS = WORKING | {"its", "thats", "id"}
_WORD = re.compile(r"[^\W\d_]{2,}")
_DECIMAL = re.compile(r"\d[.,]\d")
_DIGIT = re.compile(r"\d")
_MAY_ASK = re.compile(
    r"g2g|^y [a-z?]|^y \d*\.|^am i|\b(?:do|should|was) (?:i|we|you)\b"
    r"|\b(?:is \S+ (?:the|an?)|last)\b|wrong\W*$|^\D\d\?"
)
_AMENDED_VALUE = re.compile(
    r".*\b(?:meant?(?: to (?:say|type|put|write|press|tap|be))?"
    r"|should(?:'?ve| have| of)? (?:be|been|said|put|typed)"
    r"|undo(?: \w+)?"
    r"|typo|(?:last|previous|prev) (?:one|question|answer|q)(?: (?:was|is|to))?"
    r"|answer to)\b[\s,:;!]*",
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


def read_side_message(
    text: str, *, own_words: bool = False, options: tuple[str, ...] = (), unanswered: bool = False
) -> SideMessage | None:
    """What the text asks for, or None if it may be an answer.

    With `own_words` an explanation is expected, so only a message that is wholly a side message
    counts. `options` are the open question's choices. With `unanswered` the marker has found no
    answer, so a count or a class name beside a cue is only talk.
    """
    read = _read_stock_phrase if len(text) <= _LONGEST_STOCK_PHRASE else _read
    return read(text, own_words, options, unanswered)


def _read(
    text: str, own_words: bool, options: tuple[str, ...], unanswered: bool
) -> SideMessage | None:
    if len(text) > LONGEST_SIDE_MESSAGE or CODE.search(text):
        return None
    names, quoted = option_words(options), quoted_words(options, text)
    if _is_plainly_an_answer(text.strip().lower(), quoted) or is_an_option(text, options):
        return None
    clauses = clauses_of(text, repair, names)
    if not clauses:
        return _wordless(text)
    if len(clauses) > _MOST_CLAUSES:
        return None
    if own_words and is_statement(clauses):
        return None

    cue, leftovers = cut_out_cues(clauses, quoted)
    if own_words:
        return _instead_of_an_explanation(text, cue, leftovers)
    is_strong = cue is not None and cue.reach in (Reach.QUESTION, Reach.REQUEST)
    shape = None if is_strong else question_in(leftovers, names)
    is_offered = not unanswered and offers_a_value(cue, leftovers, names)
    if shape and not shape.guessed:
        cue = Cue(shape.intent, Reach.QUESTION, "")
    elif cue and is_answer(cue, leftovers, names):
        is_talk = unanswered and cue.reach is not Reach.ALONE and not MATHS.search(text)
        if is_strong and not is_talk:
            return None
        cue = cue if is_talk else None
    if cue is None and shape:
        cue = Cue(shape.intent, Reach.ALONE, "")
    if cue is None and is_offered:
        return None

    intent, lead = _likeliest(clauses, quoted, cue)
    # A word or two may be a mistyped option, and few people type a decimal by chance.
    overrules = len(text.split()) > _TERSE and lead > (_SURE if _DECIMAL.search(text) else 0)
    if cue:
        return _message(intent, cue, text, guessed=cue.reach is Reach.ALONE and not overrules)
    may_answer = not unanswered and any(has_value(clause.text, names) for clause in clauses)
    if lead < _PLAUSIBLE or (may_answer and (not overrules or intent in _LEFT_TO_CUES)):
        return None
    return _message(intent, None, text, guessed=not overrules)


_read_stock_phrase = lru_cache(maxsize=1024)(_read)


def sounds_like_an_answer(text: str, options: tuple[str, ...]) -> bool:
    """Whether the text puts one value forward. A word never met might be a denial."""
    names = option_words(options)
    clauses, classifier = clauses_of(text, str, names), packaged_classifier()
    scores = classifier.scores(clauses, names)
    is_sure = scores.pop("answer") - max(scores.values()) > _CERTAIN
    return is_sure and classifier.knows_every_word(clauses, names)


def _likeliest(
    clauses: list[Clause], names: frozenset[str], cue: Cue | None
) -> tuple[Intent, float]:
    """The intent, and its lead over the message being no side message at all."""
    scores = packaged_classifier().scores(clauses, names)
    rival = max(scores["answer"], scores["other"], _UNFAMILIAR)
    if cue and (cue.negated or cue.intent in _LEFT_TO_CUES):
        intent = cue.intent
    else:
        bonus = {cue.intent: _CUE_BONUS if cue.pattern else _SHAPE_BONUS} if cue else {}
        intent = max(_INTENTS, key=lambda each: scores[each] + bonus.get(each, 0))
    lead = scores[intent] - rival
    if intent in _COSTLY and scores[intent] < _WORTH_ACTING_ON:
        intent = cue.intent if cue and (cue.pattern or cue.negated) else "chatter"
    return intent, lead


def _instead_of_an_explanation(
    text: str, cue: Cue | None, leftovers: list[Leftover]
) -> SideMessage | None:
    clauses = [each.clause for each in leftovers]
    intent, lead = _likeliest(clauses, frozenset(), cue)
    if cue and is_all_cue(cue, leftovers) and (lead > _PLAUSIBLE or cue.intent in _LEFT_TO_CUES):
        return _message(intent, cue, text, guessed=cue.reach is Reach.ALONE)
    needed = _CERTAIN if intent in ("why", "define", "chatter") else _SURE
    if lead > needed:
        return _message(intent, None, text, guessed=False)
    return SideMessage("why") if question_instead_of_explanation(leftovers) else None


def _message(intent: Intent, cue: Cue | None, text: str, *, guessed: bool) -> SideMessage:
    topic = ((cue and cue.topic) or "other") if intent == "chatter" else None
    return SideMessage(intent, topic, _amended_value(text) if intent == "amend" else "", guessed)


def _is_plainly_an_answer(text: str, names: frozenset[str]) -> bool:
    """Spares most answers the search for cues."""
    words = _WORD.findall(text)
    return (
        all(word in _PLAIN_WORDS or word in names for word in words)
        and bool(_DIGIT.search(text) or not names.isdisjoint(words))
        and not _MAY_ASK.search(text)
    )


def _wordless(text: str) -> SideMessage | None:
    """Only punctuation or pictures."""
    if "?" in text:
        return SideMessage("dont_know", guessed=True)
    return SideMessage("chatter", "other", guessed=True) if text.strip() else None


def _amended_value(text: str) -> str:
    text = _ABOUT_THE_LAST.sub("", text)
    match = _AMENDED_VALUE.match(text)
    return (text[match.end() :] if match else text).strip()
