"""Sending a typed message or a tap to the part of the protocol that deals with it."""

import re

from engine.answers.key import Key, Marking, Remark
from engine.answers.marking import mark
from engine.answers.side.intents import SideMessage, read_side_message
from engine.answers.understand import understand
from engine.dialogue.private import asides, asking, guidance, own_words
from engine.dialogue.private.exchange import Exchange
from engine.dialogue.private.overview import show_help, show_progress, stop
from engine.dialogue.private.showing import (
    current_step,
    offer_answers,
    offer_practice,
    options_of,
    show_open,
)
from engine.dialogue.private.state import Open, OpenPrompt, OpenQuestion

# Finer intents are reported as the nearest one in the public list.
_PUBLIC_INTENT = {"amend": "chatter", "dispute": "chatter", "go_on": "command"}
_SHORTEST_CONFUSION = 5
_SECOND_THOUGHT = re.compile(
    r"\*|(?:sorry|sry|actually|wait|no|oh|ah|oops|i mean)\b", re.IGNORECASE
)
_YES = re.compile(
    r"(?:(?:y|ye[sp]?|yeah?|yup|sure|please|pls|go on|go ahead|why not|that would help)\b\W*){1,3}",
    re.IGNORECASE,
)
_NO = re.compile(r"(?:n|no|nope|nah)\b\W*(?:thanks?|thank you|thx|ta)?\W*", re.IGNORECASE)


def take_text(chat: Exchange, text: str) -> None:
    asked = chat.learner.open
    key = key_of(asked) if asked else None
    if _take_yes_or_no(chat, text):
        return
    found = understand(key, text) if key else read_side_message(text, own_words=asked is not None)
    if isinstance(found, SideMessage):
        take_side_message(chat, found, text)
    elif asked and found and _corrects_the_last_miss(chat, asked, text, found):
        take_side_message(chat, SideMessage("amend", value=text))
    elif found and _is_a_known_confusion(chat, text, found):
        take_side_message(chat, SideMessage("why"), text)
    elif asked:
        _take_answer(chat, asked, text, found)
    elif (earlier := chat.last_question()) and mark(earlier.key, text).verdict != "unclear":
        # At a pause, an answer can only be a second try at the question just closed.
        take_side_message(chat, SideMessage("amend", value=text))
    else:
        chat.intent = "chatter"
        chat.tell("nothing-open")
        offer_practice(chat)


def _take_yes_or_no(chat: Exchange, text: str) -> bool:
    """False unless the tutor has just put a question of its own, and this replies to it."""
    asked = chat.learner.open
    suggested = isinstance(asked, OpenQuestion) and bool(asked.suggestion)
    if asked and not suggested and chat.replying_to != "walk-offer":
        return False
    is_yes = _YES.fullmatch(text) is not None
    if not (is_yes or _NO.fullmatch(text)):
        return False
    if asked and any(re.match(r"(?i)(?:yes|no)\b", option) for option in options_of(asked)):
        return False
    chat.intent = "chatter"
    if asked is None:
        _chatter(chat, "agreement" if is_yes else "refusal")
    elif is_yes and suggested:
        take_suggestion(chat)
    elif is_yes:
        take_side_message(chat, SideMessage("dont_know"))
    else:
        if isinstance(asked, OpenQuestion):
            asked.suggestion = ""
        chat.tell("suggestion-declined" if suggested else "walk-declined")
        offer_answers(chat)
    return True


def take_pick(chat: Exchange, index: int) -> None:
    asked = chat.learner.open
    if asked and (key := key_of(asked)):
        option = options_of(asked)[index]
        _take_answer(chat, asked, option, mark(key, option))


def take_suggestion(chat: Exchange) -> None:
    asked = chat.learner.open
    if isinstance(asked, OpenQuestion) and asked.suggestion:
        take_text(chat, asked.suggestion)
    else:
        show_open(chat)


def key_of(asked: Open) -> Key | None:
    """What a reply is marked against; None while an explanation is wanted."""
    step = asked.choice if isinstance(asked, OpenPrompt) else current_step(asked)
    return step.key if step else None


def take_side_message(chat: Exchange, side: SideMessage, text: str = "") -> None:
    chat.intent = _PUBLIC_INTENT.get(side.intent, side.intent)
    asked = chat.learner.open
    match side.intent:
        case "hint" | "dont_know":
            _help(chat, hint=side.intent == "hint")
        case "skip" if asked:
            asking.skip(chat, asked)
        case "skip":
            chat.intent = "command"
            asking.resume(chat)
        case "define":
            asides.define(chat, text)
        case "why":
            asides.explain(chat, text)
        case "repeat" if asked:
            show_open(chat)
        case "repeat" | "go_on":
            asking.resume(chat)
        case "easier" if isinstance(asked, OpenQuestion) and asked.homework:
            guidance.walk_on(chat, asked)
        case "easier" | "harder":
            asking.change_level(chat, 1 if side.intent == "harder" else -1)
        case "progress":
            show_progress(chat)
        case "stop":
            stop(chat)
        case "amend" | "dispute":
            _second_thoughts(chat, side)
        case "chatter":
            _chatter(chat, side.topic or "other")


def _take_answer(chat: Exchange, asked: Open, text: str, marking: Marking | None) -> None:
    chat.intent, asked.stale = "answer", False
    if isinstance(asked, OpenQuestion):
        assert marking is not None
        guidance.take_answer(chat, asked, text, marking)
    elif marking:
        own_words.take_choice(chat, asked, text, marking)
    else:
        own_words.take_explanation(chat, asked, text)


def _help(chat: Exchange, *, hint: bool) -> None:
    asked = chat.learner.open
    if asked is None:
        last = chat.learner.last
        if last and not last.correct:
            asides.explain(chat, "why")
        else:
            chat.tell("nothing-open")
            offer_practice(chat)
        return
    asked.stale = False
    if isinstance(asked, OpenQuestion):
        (guidance.give_hint if hint else guidance.walk_on)(chat, asked)
    else:
        (own_words.give_hint if hint else own_words.walk_on)(chat, asked)


def _second_thoughts(chat: Exchange, side: SideMessage) -> None:
    asked, last = chat.learner.open, chat.learner.last
    past_a_step = isinstance(asked, OpenQuestion) and asked.step is not None and asked.shown > 0
    if asked and past_a_step and not asked.tries:
        chat.tell("step-done")
        show_open(chat)
    elif side.value and asked and (asked.tries or last is None):
        # Once the open question has been tried, a correction is to that try.
        key = key_of(asked)
        _take_answer(chat, asked, side.value, mark(key, side.value) if key else None)
    elif own_words.dispute(chat):
        return
    elif last:
        asides.amend(chat, last, side.value)
    else:
        chat.tell("nothing-marked")
        show_open(chat)


def _corrects_the_last_miss(chat: Exchange, asked: Open, text: str, marking: Marking) -> bool:
    """As "sorry, 0.18" does, when it crosses with the next question."""
    last = chat.learner.last
    if marking.verdict == "correct" or asked.tries or last is None or last.correct:
        return False
    earlier = chat.last_question() if _SECOND_THOUGHT.match(text) else None
    return earlier is not None and mark(earlier.key, text).verdict == "correct"


def _is_a_known_confusion(chat: Exchange, text: str, marking: Marking) -> bool:
    if marking.remark is not Remark.NO_ANSWER or len(text.split()) < _SHORTEST_CONFUSION:
        return False
    return chat.course.reference.explain(text) is not None


def _chatter(chat: Exchange, topic: str) -> None:
    asked = chat.learner.open
    if topic == "agreement" and isinstance(asked, OpenQuestion) and asked.suggestion:
        take_suggestion(chat)
    elif topic == "help":
        show_help(chat)
    elif chat.replying_to == "goodbye" and topic in ("agreement", "thanks", "praise", "refusal"):
        chat.learner.sign_off = "goodbye"
        chat.tell("goodbye")
        chat.offer(("button-carry-on", "go" if chat.progress.drawn else "/start"))
    elif asked is None and topic == "refusal":
        stop(chat)
    elif topic == "greeting" or (asked is None and topic == "agreement"):
        asking.resume(chat)
    else:
        chat.tell(f"chatter-{topic}")
        if topic == "wait":
            offer_practice(chat)
        else:
            show_open(chat, offer_walk=chat.replying_to == "walk-offer")
        if chat.replying_to == "walk-offer":
            chat.learner.sign_off = "walk-offer"
        if topic == "worry" and not chat.progress.exam:
            chat.offer(("button-exam", "/exam"))
