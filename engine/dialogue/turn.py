"""What comes of one event in a private chat."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from engine.dialogue.replies import Message


@dataclass(frozen=True, slots=True)
class Attempt:
    """One closed question, for the learner's own record."""

    skill: str
    template: str
    level: int
    answer: str
    correct: bool
    helped: bool
    mistake: str | None
    working: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Turn:
    # The learner as JSON, to hand back with their next event. Empty if there is nothing to keep.
    state: str
    messages: tuple[Message, ...] = ()
    intent: str = "command"
    attempt: Attempt | None = None
    # The learner tried to answer and could not be understood.
    unclear: bool = False
    summary: dict[str, Any] | None = None
    # Shown with the acknowledgement of a tap, in place of a message.
    notice: str | None = None
    # When to send a Wake event. It replaces any earlier request.
    wake_at: datetime | None = None
    # Only the store knows all that is kept. For "export" it attaches that to the last message
    # as a JSON file; for "forget" it deletes it all, and this turn's state with it.
    request: Literal["export", "forget"] | None = None


class SlowTurnError(Exception):
    """The turn was to be quick, and may not be. Nothing has changed, so it can be asked again."""
