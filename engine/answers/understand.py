"""The one way in for a typed message: it is a side message, or it is marked."""

from engine.answers.key import Key, Marking
from engine.answers.marking import mark
from engine.answers.side.intents import SideMessage, read_side_message


def understand(key: Key, text: str) -> SideMessage | Marking:
    return read_side_message(text, options=key.options) or mark(key, text)
