"""The reply to a command's own question, which must never be marked as an answer by accident."""

import re

from engine.answers.key import Marking
from engine.answers.side.intents import read_side_message
from engine.answers.understand import understand
from engine.dialogue.private import exam_date, homework, personal_data, reminders
from engine.dialogue.private.exchange import Exchange
from engine.dialogue.private.practice import key_of
from engine.dialogue.private.showing import offer_practice, show_open
from engine.dialogue.private.state import Awaiting, OpenPrompt

_TAKERS = {
    "time": reminders.take_time,
    "zone": reminders.take_zone,
    "date": exam_date.take_date,
    "problem": homework.take_problem,
    "spread": homework.take_spread,
    "way": homework.take_way,
    "forget": personal_data.take_confirmation,
}
# Nothing is lost if these go unanswered, so any other message simply moves on.
_OPTIONAL = ("way", "forget")
_CANCEL = re.compile(r"(?:cancel|never ?mind|nvm|forget it|no|none|later)\b", re.IGNORECASE)


def take_awaited(chat: Exchange, awaiting: Awaiting, text: str) -> bool:
    """False if the learner has gone back to practice."""
    learner = chat.learner
    asked_twice, learner.asked_twice = learner.asked_twice, False
    if awaiting not in _OPTIONAL and _answers_the_question(chat, text):
        return False
    if _TAKERS[awaiting](chat, text):
        return True
    side = read_side_message(text)
    if awaiting in _OPTIONAL or (side and side.intent not in ("dont_know", "chatter")):
        return False
    if asked_twice or _CANCEL.match(text) or (side and side.intent == "dont_know"):
        chat.tell("command-dropped")
        show_open(chat)
    else:
        learner.awaiting, learner.asked_twice = awaiting, True
        chat.tell(f"{awaiting}-unread")
        offer_practice(chat)
    return True


def _answers_the_question(chat: Exchange, text: str) -> bool:
    """An option, the right value or a known mistake is too unlikely to be a time or a place."""
    asked = chat.learner.open
    key = key_of(asked) if asked else None
    if key is None:
        if not isinstance(asked, OpenPrompt):
            return False
        judgement = chat.judge(asked.prompt).judge(text)
        return bool(judgement.found or judgement.misconception)
    if key.options:
        return text.casefold() in map(str.casefold, key.options)
    found = understand(key, text)
    return isinstance(found, Marking) and (found.verdict == "correct" or bool(found.mistake))
