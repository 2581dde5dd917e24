"""What the parts of a running bot share."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, Protocol

from bot.settings import Settings
from bot.store.commits import SharedCommits
from bot.telegram.api import Api
from bot.telegram.figures import Figures
from bot.telegram.metrics import Metrics
from bot.telegram.pacing import ChatPace, Gate
from engine.dialogue.events import Event
from engine.dialogue.groups.tutor import GroupTutor
from engine.dialogue.replies import Message
from engine.dialogue.turn import Turn

Clock = Callable[[], datetime]


class Teacher(Protocol):
    """What the bot needs of the engine. It is called from several threads."""

    def respond(
        self, saved: str | None, event: Event, now: datetime, *, seed: int, quick: bool
    ) -> Turn: ...
    def apology(self) -> Message: ...
    def menu(self, scope: Literal["private", "group"], /) -> Iterable[tuple[str, str]]: ...
    def warm_up(self) -> None: ...
    def spare_time_jobs(self) -> Iterable[Callable[[], object]]: ...


@dataclass(frozen=True, slots=True)
class Context:
    settings: Settings
    tutor: Teacher
    # Without it, the bot keeps to private chats.
    groups: GroupTutor | None
    clock: Clock
    api: Api
    bot_name: str
    commits: SharedCommits
    gate: Gate
    figures: Figures = field(default_factory=Figures)
    metrics: Metrics = field(default_factory=Metrics)
    # Of chats that were sent something lately and have nothing waiting now.
    paces: dict[int, ChatPace] = field(default_factory=dict)
    work_waiting: asyncio.Event = field(default_factory=asyncio.Event)
    # Clear while Telegram may be holding votes, which should be counted before their round closes.
    caught_up: asyncio.Event = field(default_factory=asyncio.Event)
