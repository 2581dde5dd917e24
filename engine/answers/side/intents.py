"""Decides whether a message is a side message, and which.

Cues are cut out of each clause, strongest first. The strongest one found gives the intent, unless
what is left over offers an answer.
"""

import re
from dataclasses import dataclass

from engine.answers.notation.characters import CODE
from engine.answers.side.clauses import clauses_of
from engine.answers.side.cues import Cue, Intent, Reach, Topic
from engine.answers.side.leftovers import Leftover, is_answer, is_explanation
from engine.answers.side.matching import cut_out_cues, last_resort, repair
from engine.answers.side.offers import MATHS, WORKING, is_an_option, option_words, quoted_words
from engine.answers.side.shapes import question_in, question_instead_of_explanation

LONGEST_SIDE_MESSAGE = 300
_MOST_CLAUSES = 12

_WORD = re.compile(r"[^\W\d_]{2,}")
_DIGIT = re.compile(r"\d")
_MAY_ASK = re.compile(
    r"g2g|^y [a-z?]|^am i|\b(?:do|should|was) (?:i|we|you)\b"
    r"|\b(?:is \S+ (?:the|an?)|last)\b|wrong\W*$|^\D\d\?"
)
_WISH = re.compile(r"(?:i (?:want|need|must|would like)|(?:can|could) (?:i|we|you)) [^;]+$")
_AMENDED_VALUE = re.compile(
    r".*\b(?:meant?(?: to (?:say|type|put|write|press|tap|be))?"
    r"|should(?:'?ve| have| of)? (?:be|been|said|put|typed)"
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

    cue, leftovers = cut_out_cues(clauses, quoted)
    if own_words:
        if cue and not is_explanation(cue, leftovers):
            return _message(cue, text)
        return SideMessage("why") if question_instead_of_explanation(leftovers) else None
    is_talk = unanswered and not MATHS.search(text)
    if is_talk and cue and cue.reach is not Reach.ALONE and is_answer(cue, leftovers, names):
        return _message(cue, text)
    if cue and cue.reach in (Reach.QUESTION, Reach.REQUEST):
        return None if is_answer(cue, leftovers, names) else _message(cue, text)
    return _read_without_a_strong_cue(cue, leftovers, names)


def _read_without_a_strong_cue(
    cue: Cue | None, leftovers: list[Leftover], names: frozenset[str]
) -> SideMessage | None:
    shape = question_in(leftovers, names)
    if shape and not shape.guessed:
        return SideMessage(shape.intent)
    if cue and cue.reach is Reach.ASIDE:
        if is_answer(cue, leftovers, names):
            return None
        # In "thanks, I want to wrap things up", the courtesy is not the point.
        wishes = [each.clause for each in leftovers if _WISH.match(each.text)]
        hunch = last_resort(wishes, names) if cue.intent == "chatter" else None
        return _message(hunch if hunch and hunch.intent != "chatter" else cue)
    if shape and shape.intent == "define":
        return SideMessage("define", guessed=True)
    if cue and not is_answer(cue, leftovers, names):
        return _message(cue)
    hunch = last_resort([each.clause for each in leftovers], names)
    if shape and (hunch is None or hunch.intent == "chatter"):
        return SideMessage(shape.intent, guessed=True)
    return _message(hunch) if hunch else None


def _message(cue: Cue, text: str = "") -> SideMessage:
    value = _amended_value(text) if cue.intent == "amend" else ""
    return SideMessage(cue.intent, cue.topic, value, guessed=cue.reach is Reach.ALONE)


def _is_plainly_an_answer(text: str, names: frozenset[str]) -> bool:
    """Spares most answers the search for cues."""
    words = _WORD.findall(text)
    return (
        all(word in WORKING or word in names for word in words)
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
