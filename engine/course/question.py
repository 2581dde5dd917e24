"""A question as drawn. It is stored whole, so editing the curriculum never changes its marking."""

from dataclasses import dataclass

from engine.answers.key import Key
from engine.figures.descriptions import Figure


@dataclass(frozen=True, slots=True)
class Diagnosis:
    mistake: str
    value: str
    say: str


@dataclass(frozen=True, slots=True)
class Step:
    """A line of working. With a key and something to ask, it is also a stop on the guided walk."""

    show: str
    ask: str = ""
    why: str = ""
    key: Key | None = None
    answer: str = ""
    diagnoses: tuple[Diagnosis, ...] = ()

    def diagnosis(self, mistake: str | None) -> Diagnosis | None:
        return next((known for known in self.diagnoses if known.mistake == mistake), None)


@dataclass(frozen=True, slots=True)
class Drawn:
    """Enough to draw a question again, for as long as its template is unchanged."""

    template: str
    draw: int
    fingerprint: int


@dataclass(frozen=True, slots=True)
class Question:
    skill: str
    template: str
    level: int
    ask: str
    steps: tuple[Step, ...]
    # The index of the step that answers the question.
    final: int
    given: str = ""
    table: tuple[tuple[str, ...], ...] = ()
    figure: Figure | None = None
    working_figure: Figure | None = None
    hint: str = ""
    # Which of the template's draws this is.
    draw: int = 0
    # Equal for two questions that read the same.
    fingerprint: int = 0
    # Equal for two that differ only in their story.
    numbers: int = 0

    @property
    def solution(self) -> Step:
        return self.steps[self.final]

    @property
    def key(self) -> Key:
        key = self.solution.key
        assert key is not None
        return key

    @property
    def drawn(self) -> Drawn:
        return Drawn(self.template, self.draw, self.fingerprint)

    @property
    def working(self) -> tuple[str, ...]:
        return tuple(step.show for step in self.steps)
