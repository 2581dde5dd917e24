"""Decides whether a message is a side message, and which."""

from dataclasses import dataclass

from engine.answers.side.cues import Intent, Topic


@dataclass(frozen=True, slots=True)
class SideMessage:
    intent: Intent
    # For chatter.
    topic: Topic | None = None
    # For amend: what the learner meant to say to the previous question. It may be empty.
    value: str = ""


def read_side_message(
    text: str, *, own_words: bool = False, options: tuple[str, ...] = ()
) -> SideMessage | None:
    """What the text asks for, or None if it may be an answer."""
    whole: dict[str, Intent] = {"hint": "hint", "idk": "dont_know", "skip": "skip", "stop": "stop"}
    intent = whole.get(text.strip().lower())
    return SideMessage(intent) if intent and text not in options else None
