"""What is kept about a group or a channel. Its size does not grow with the number of members.

Times are Unix seconds.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import time
from functools import cache

from pydantic import TypeAdapter

from engine.course.question import Question
from engine.dialogue.replies import Paragraph
from engine.errors import TutorError
from engine.learner.progress import Progress

VERSION = 1
DEFAULT_SECONDS = 90
# Typing takes longer than tapping.
_TYPING_FACTOR = 2


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    right: bool
    mistake: str | None = None
    why_not: str = ""

    @property
    def in_a_sentence(self) -> str:
        """A label that is a phrase in itself is put in quotation marks."""
        is_phrase = sum(word.isalpha() and len(word) > 2 for word in self.label.split()) > 1
        return f"“{self.label}”" if is_phrase else self.label


@dataclass(slots=True)
class Round:
    number: int
    heading: str
    question: Question
    options: tuple[Option, ...]
    # The lesson and the glossary's sentences, which every redrawing repeats.
    opening: list[Paragraph]
    # Votes for each option. A second list starts when a split room votes again.
    counts: list[list[int]]

    @property
    def tag(self) -> str:
        """Of the message that is now being voted on."""
        return f"round {self.number} {len(self.counts)}"


@dataclass(slots=True)
class Explaining:
    """An own-words prompt, which the members answer between them."""

    number: int
    prompt: str
    ask: str
    found: list[str] = field(default_factory=list)
    misconceptions: list[str] = field(default_factory=list)
    replies: int = 0

    @property
    def tag(self) -> str:
        return f"prompt {self.number}"


@dataclass(slots=True)
class Session:
    """One line of questions: a topic's rounds, or the daily ones. It outlasts a pause."""

    progress: Progress
    topic: int | None = None
    daily: bool = False
    open: Round | Explaining | None = None
    last: Question | None = None
    # The numbers of the session's first and latest rounds. None once it has stopped.
    opened_with: int | None = None
    latest: int = 0
    # When the open round closes or, between rounds, when the session ends.
    deadline: int | None = None
    seconds: int = DEFAULT_SECONDS
    played: int = 0
    # The skills of the rounds since the last summary.
    block: list[str] = field(default_factory=list)
    terms_met: list[str] = field(default_factory=list)
    lessons_given: list[str] = field(default_factory=list)

    @property
    def seconds_to_answer(self) -> int:
        return self.seconds * (_TYPING_FACTOR if isinstance(self.open, Explaining) else 1)


@dataclass(slots=True)
class Schedule:
    at: time
    zone: str
    topic: int | None
    due: int


@dataclass(slots=True)
class Room:
    version: int
    seed: int
    # The number of the latest round, in any session.
    serial: int
    # By topic, with 0 for none.
    sessions: dict[int, Session] = field(default_factory=dict)
    daily: Session | None = None
    schedule: Schedule | None = None
    # The options of the latest revealed rounds, by number.
    revealed: dict[int, tuple[Option, ...]] = field(default_factory=dict)
    # The time and digest of each recent reply to a command.
    asides: list[tuple[int, int]] = field(default_factory=list)

    def every_session(self) -> Iterator[Session]:
        yield from self.sessions.values()
        if self.daily:
            yield self.daily

    def open_rounds(self) -> list[Round]:
        return [session.open for session in self.every_session() if isinstance(session.open, Round)]

    def next_deadline(self) -> int | None:
        due = [session.deadline for session in self.every_session() if session.deadline]
        return min([*due, self.schedule.due] if self.schedule else due, default=None)


@cache
def _adapter() -> TypeAdapter[Room]:
    return TypeAdapter(Room)


def new_room(seed: int, now: int) -> Room:
    # Counting from the time keeps two rooms' numbers apart, should one be merged into the other.
    return Room(VERSION, seed, serial=now * 1000)


def load_room(saved: str) -> Room:
    if not saved.startswith(f'{{"version":{VERSION},'):
        raise TutorError("this group was saved by a newer release of the tutor; upgrade it")
    return _adapter().validate_json(saved)


def save_room(room: Room) -> str:
    return _adapter().dump_json(room).decode()
