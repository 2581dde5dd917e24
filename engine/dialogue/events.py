"""What can happen in a private chat."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Typed:
    """A message or a /command. `quoted` is the text of the tutor's message that it replies to."""

    text: str
    quoted: str | None = None


@dataclass(frozen=True, slots=True)
class Pressed:
    """A tap. The data is whatever the client sent, so it may be outdated or forged."""

    data: str


@dataclass(frozen=True, slots=True)
class Unreadable:
    what: Literal["edit", "sticker", "photo", "voice", "other"]


@dataclass(frozen=True, slots=True)
class Wake:
    """The time that the last turn asked to be woken at has come."""


@dataclass(frozen=True, slots=True)
class Blocked:
    """Messages can no longer be delivered to this chat."""


Event = Typed | Pressed | Unreadable | Wake | Blocked
