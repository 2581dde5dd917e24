"""What can happen in a group or a channel, and what is known of the member behind it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from engine.dialogue.events import Blocked, Wake

MENU = ("quiz", "reveal", "stop", "leaderboard", "schedule", "report", "help")
# A link to `/start` with this prefix asks for the report on the chat that follows it.
REPORT_LINK = "r_"
JOIN_LEADERBOARD, LEAVE_LEADERBOARD = "board:join", "board:leave"
# Starts the tag of the only messages that hold a member's name.
LEADERBOARD_TAG = "leaderboard"


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    argument: str = ""
    topic: int | None = None


@dataclass(frozen=True, slots=True)
class Reply:
    """A reply to a message of the tutor's, known by its text, its tag, or both."""

    text: str
    quoted: str
    topic: int | None = None
    tag: str = ""


@dataclass(frozen=True, slots=True)
class Tap:
    """The data is whatever the client sent, so it may be outdated or forged."""

    data: str
    topic: int | None = None


@dataclass(frozen=True, slots=True)
class RemoteSchedule:
    """`/schedule` from an admin's private chat, where the reply goes too."""

    argument: str
    title: str


@dataclass(frozen=True, slots=True)
class Moved:
    """This chat continues another, whose saved room is `earlier`."""

    earlier: str


@dataclass(frozen=True, slots=True)
class Joined:
    """The tutor has been added to the group."""


RoomEvent = Command | Reply | Tap | RemoteSchedule | Joined | Moved | Wake | Blocked
Need = Literal["rights", "recount", "scores"]


@dataclass(frozen=True, slots=True)
class Vote:
    """One member's part in one round: the option chosen before any discussion, and after it."""

    first: int | None = None
    second: int | None = None
    started: bool = False


@dataclass(frozen=True, slots=True)
class Score:
    name: str
    points: int


@dataclass(frozen=True, slots=True)
class Member:
    """Whoever acted. A room's own state holds nothing about any one person."""

    # False for an anonymous admin, someone writing as a channel, or the clock.
    is_person: bool = False
    # None if it was not checked, or could not be.
    is_admin: bool | None = None
    # By round number.
    votes: Mapping[int, Vote] = field(default_factory=dict)
    # The rest is known only for an event that needs "scores".
    name: str = ""
    listed_as: str = ""
    points: int = 0
    rivals: tuple[Score, ...] = ()


def needs(event: RoomEvent) -> set[Need]:
    """What must be looked up before the event is handled. A vote needs none of it."""
    match event:
        case Command("reveal" | "stop"):
            return {"rights", "recount"}
        case Tap(data) if data.startswith("reveal:"):
            return {"rights", "recount"}
        case Command("schedule"):
            return {"rights"}
        case Command("leaderboard"):
            return {"scores"}
        case Tap(data) if data in (JOIN_LEADERBOARD, LEAVE_LEADERBOARD):
            return {"scores"}
        case Wake():
            return {"recount"}
    return set()


def may_overtake(event: RoomEvent) -> bool:
    """Whether it may be handled ahead of an event that is waiting for its member's rights."""
    return isinstance(event, Tap) and event.data.startswith(("vote:", "why:"))
