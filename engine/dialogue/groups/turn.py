"""What comes of one event in a group or a channel."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from engine.dialogue.groups.events import Vote
from engine.dialogue.replies import Message
from engine.learner.progress import Evidence


class Post(NamedTuple):
    message: Message
    topic: int | None = None
    # To the private chat of whoever acted.
    privately: bool = False
    # False if nobody is waiting for it, so that replies may go first.
    live: bool = True


class Verdict(NamedTuple):
    """What a first vote for this option now counts as, for everyone or just for whoever acted."""

    round: int
    option: int
    evidence: Evidence
    for_everyone: bool


@dataclass(slots=True)
class RoomTurn:
    # The room as JSON, to hand back with its next event. Empty if there is nothing to keep.
    state: str = ""
    posts: list[Post] = field(default_factory=list)
    # Shown to whoever tapped, as a box to dismiss if `alert`.
    notice: str | None = None
    alert: bool = False
    # The new records of whoever acted, by round number.
    votes: dict[int, Vote] = field(default_factory=dict)
    verdicts: list[Verdict] = field(default_factory=list)
    # Their name on the leaderboard from now on. Empty takes them off it.
    listed_as: str | None = None
    wake_at: datetime | None = None
