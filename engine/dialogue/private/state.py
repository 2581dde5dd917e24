"""Everything the engine keeps about one learner, and its stored form."""

from collections import OrderedDict
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, tzinfo
from functools import cache
from hashlib import sha1
from typing import Literal
from zoneinfo import ZoneInfo

import msgspec
from pydantic import BaseModel, TypeAdapter

from engine.course.question import Drawn, Question, Step
from engine.errors import TutorError
from engine.learner.progress import Progress, SkillRecord

VERSION = 1
_MOST_RECENT = 2200
# The same JSON as pydantic's own, in a fifth of the time. Figures are pydantic models.
_encoded = msgspec.json.Encoder(enc_hook=BaseModel.model_dump).encode


@dataclass(slots=True, kw_only=True)
class _Open:
    helped: bool = False
    hints: int = 0
    # Answers that left it open: unclear ones, and missed steps.
    tries: int = 0
    # Asked in an earlier sitting, and untouched in this one.
    stale: bool = False


@dataclass(slots=True, kw_only=True)
class OpenQuestion(_Open):
    question: Question
    review: bool = False
    # The step being asked, during a walk.
    step: int | None = None
    step_missed: bool = False
    # How many steps the learner has been shown or has reached.
    shown: int = 0
    # Values offered as buttons, when a calculation is asked as a choice.
    choices: tuple[str, ...] = ()
    # What "yes" would mean, after "did you mean 18%?".
    suggestion: str = ""
    # The learner's own problem, which counts toward nothing.
    homework: bool = False


@dataclass(slots=True, kw_only=True)
class OpenPrompt(_Open):
    prompt: str
    # Of the prompt as it was asked, to notice an edit.
    fingerprint: int
    found: list[str] = field(default_factory=list)
    # The idea being followed up, in the learner's words unless there is a choice.
    idea: str | None = None
    choice: Step | None = None


Open = OpenQuestion | OpenPrompt


@dataclass(frozen=True, slots=True)
class Closed:
    number: int
    correct: bool
    question: Drawn | None = None
    prompt: str | None = None
    mistake: str | None = None
    # The skill's record before an explanation was called wrong, in case it was misread.
    before: SkillRecord | None = None


@dataclass(slots=True)
class Reminder:
    at: time
    ignored: int = 0


Spread = Literal["variance", "sd"]
Awaiting = Literal["time", "zone", "date", "forget", "problem", "spread", "way"]
SignOff = Literal["walk-offer", "goodbye"]


@dataclass(slots=True)
class Learner:
    version: int
    progress: Progress
    # Changes whenever a new thing is asked, which retires every older button.
    token: int
    last_seen: int
    # The labels and actions of the buttons that still work.
    offers: dict[str, str] = field(default_factory=dict)
    # Digests of the messages sent since then, to tell what a reply is a reply to.
    said: list[int] = field(default_factory=list)
    open: Open | None = None
    # A question set aside for a detour, and asked again after it.
    parked: Open | None = None
    last: Closed | None = None
    skips_in_a_row: int = 0
    # The skills answered since the last summary.
    block: list[str] = field(default_factory=list)
    terms_met: list[str] = field(default_factory=list)
    lessons_given: list[str] = field(default_factory=list)
    zone: str | None = None
    last_practised: date | None = None
    closed_that_day: int = 0
    streak: int = 0
    reminder: Reminder | None = None
    # Kept apart from the reminder, so that changing its time cannot bring a second that day.
    reminded: date | None = None
    # What a command has asked for.
    awaiting: Awaiting | None = None
    asked_twice: bool = False
    # A reminder's time, while its time zone is asked for.
    wanted_time: time | None = None
    # The last problem given to /solve, what its N(a, b) means, and its working while on show.
    problem: str = ""
    spread: Spread | None = None
    solution: tuple[str, ...] = ()
    # How the last reply ended, which gives a bare "yes" or "ok" its meaning.
    sign_off: SignOff | None = None

    @property
    def timezone(self) -> tzinfo:
        return ZoneInfo(self.zone) if self.zone else UTC

    def today(self, now: datetime) -> date:
        return now.astimezone(self.timezone).date()

    def streak_on(self, day: date) -> int:
        return self.streak if self.last_practised and (day - self.last_practised).days <= 1 else 0

    def closed_on(self, day: date) -> int:
        return self.closed_that_day if self.last_practised == day else 0

    def note_practice(self, now: datetime) -> None:
        today = self.today(now)
        if self.last_practised is None or today > self.last_practised:
            self.streak, self.closed_that_day = self.streak_on(today) + 1, 0
            self.last_practised = today
        self.closed_that_day += 1


@cache
def _adapter() -> TypeAdapter[Learner]:
    return TypeAdapter(Learner)


def load_learner(saved: str | None, now: datetime, seed: int) -> Learner:
    if saved is None:
        # Counting tokens from the time keeps buttons from before a /forget from ever matching.
        seconds = int(now.timestamp())
        return Learner(VERSION, Progress(seed), token=seconds * 1000, last_seen=seconds)
    if not saved.startswith(f'{{"version":{VERSION},'):
        raise TutorError("this learner was saved by a newer release of the tutor; upgrade it")
    return _adapter().validate_json(saved)


def save_learner(learner: Learner) -> str:
    return _encoded(learner).decode()


class RecentLearners:
    """Keeps the learner behind each state just saved, since parsing it is a third of a turn."""

    def __init__(self) -> None:
        self._learners: OrderedDict[bytes, Learner] = OrderedDict()

    def save(self, learner: Learner) -> str:
        saved = _encoded(learner)
        self._learners[sha1(saved).digest()] = learner
        if len(self._learners) > _MOST_RECENT:
            self._learners.popitem(last=False)
        return saved.decode()

    def take(self, saved: str | None) -> Learner | None:
        """The caller may change it: it is given out once, and parsed afresh after that."""
        return self._learners.pop(sha1(saved.encode()).digest(), None) if saved else None
