"""The one way in for a typed message: it is a side message, or it is marked."""

from engine.answers.key import Key, Marking
from engine.answers.marking import mark
from engine.answers.side.intents import SideMessage, read_side_message


def understand(key: Key, text: str) -> SideMessage | Marking:
    """Read a reply to the question that `key` belongs to."""
    side = read_side_message(text, options=key.options)
    if side is None:
        return mark(key, text)
    if side.guessed and (marking := mark(key, text)).verdict != "unclear":
        return marking
    return side
