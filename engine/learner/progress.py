"""What is remembered about one learner's work, or a whole room's. Times are Unix seconds."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from typing import Literal

PRIOR_KNOWN = 0.2


class Result(StrEnum):
    RIGHT = "R"
    HELPED = "H"
    MISSED = "M"


@dataclass(frozen=True, slots=True)
class Evidence:
    """One answer, as the learner model sees it."""

    skill: str
    level: int
    result: Result
    # The chance of being right by luck: 0 for a typed answer.
    luck: float = 0.0
    own_words: bool = False
    mistake: str | None = None
    # The named mistakes that the question gave room for.
    pitfalls: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Memory:
    """FSRS's view of a skill after a review."""

    stability: float
    difficulty: float
    reviewed: int
    due: int


@dataclass(slots=True)
class SkillRecord:
    known: float = PRIOR_KNOWN
    solid: bool = False
    # Whether a typed answer beyond level 1 has been right with no help.
    proved: bool = False
    # The level to ask next, and the highest answered with no help.
    level: int = 1
    best_level: int = 0
    answered: int = 0
    right: int = 0
    helped: int = 0
    # The latest results, and those of the latest sitting, as Result letters, oldest first.
    recent: str = ""
    sitting: str = ""
    memory: Memory | None = None
    memory_before_sitting: Memory | None = None
    # For each mistake: the times it was made, and the times it has been avoided since.
    mistakes: dict[str, tuple[int, int]] = field(default_factory=dict)
    # Questions drawn at each level, which rotates the templates.
    drawn: list[int] = field(default_factory=lambda: [0, 0, 0])
    last_drawn: int = 0
    # How often the skill has been put aside unfinished.
    rests: int = 0


@dataclass(slots=True)
class Exam:
    day: date
    daily: int
    # Skills that have yet to come up, weakest first.
    waiting: list[str]
    # The most questions that each can have, if all are to come up in time.
    allowance: int


Owed = Literal["similar", "walk", "alone", "same-skill", "step-back"]


@dataclass(slots=True)
class Progress:
    seed: int
    skills: dict[str, SkillRecord] = field(default_factory=dict)
    closed: int = 0
    drawn: int = 0
    # The `numbers` and `fingerprint` of each of the latest questions.
    seen: list[int] = field(default_factory=list)
    # Each own-words prompt, with the count of closed questions when it was last asked.
    prompts: dict[str, int] = field(default_factory=dict)
    prompts_asked: int = 0
    # The tracks that were picked, the one in use last. Empty means the course's first.
    tracks: list[str] = field(default_factory=list)
    # The skill that was asked for by name.
    focus: str | None = None
    # The skill being learned, and the questions drawn since it was taken up.
    current: str | None = None
    stint: int = 0
    # What the last answer calls for, and on which skill.
    owed: Owed | None = None
    last_skill: str | None = None
    # Results since the last unaided success or step back.
    struggle: str = ""
    misses_in_a_row: int = 0
    reviews_in_a_row: int = 0
    # Set on a return, until a recurring mistake has been tried again.
    recheck: bool = False
    exam: Exam | None = None

    def record(self, skill: str) -> SkillRecord:
        """The skill's record, started if need be."""
        return self.skills.get(skill) or self.skills.setdefault(skill, SkillRecord())

    def is_solid(self, skill: str) -> bool:
        return skill in self.skills and self.skills[skill].solid

    def is_started(self, skill: str) -> bool:
        return skill in self.skills and self.skills[skill].answered > 0
