"""The shape of curriculum files. docs/curriculum-format.md explains each field."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from engine.answers.explanations.prompt import Prompt
from engine.answers.side.reference import Confusion, Term

# Ids travel in button data and deep links, which allow 64 plain bytes.
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=48)]
Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_]*$")]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Story = dict[Name, str]


class _Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Mistake(_Strict):
    """A known way to go wrong: the value it yields, and what to tell the learner."""

    say: Text
    gives: Text | None = None
    picks: Text | dict[Text, Text] | None = None
    when: Text | None = None

    @model_validator(mode="after")
    def _yields_one_thing(self) -> Self:
        if (self.gives is None) == (self.picks is None):
            raise ValueError("a mistake needs either 'gives' or 'picks'")
        return self


class StepSpec(_Strict):
    """A line of working, and the question that leads to it."""

    show: Text
    ask: str = ""
    why: str = ""
    name: Name | None = None
    value: Text | None = None
    kind: Literal["probability", "number", "equation", "region"] = "probability"
    variables: tuple[Name, ...] = ()
    options: dict[Text, Text] = {}
    shuffle: bool = False
    also: tuple[Text, ...] = ()
    mistakes: dict[Id, Mistake] = {}

    @property
    def has_answer(self) -> bool:
        return bool(self.value or self.options)

    @property
    def is_shape(self) -> bool:
        return self.kind in ("equation", "region")

    @model_validator(mode="after")
    def _is_answerable(self) -> Self:
        if self.value and self.options:
            raise ValueError("a step takes 'value' or 'options', not both")
        if len(self.options) == 1:
            raise ValueError("a choice needs at least two options")
        if not self.has_answer and (self.ask or self.name or self.mistakes):
            raise ValueError("this step needs a 'value' or 'options'")
        if self.is_shape and not self.variables:
            raise ValueError(f"a step of kind '{self.kind}' needs 'variables'")
        return self


class Template(_Strict):
    """One question, written once and drawn with many numbers."""

    id: Id
    level: Annotated[int, Field(ge=1, le=3)]
    ask: Text
    steps: tuple[StepSpec, ...]
    continues: Id | None = None
    stories: str | tuple[Story, ...] = ()
    draw: dict[str, Text | tuple[Text | tuple[Text, ...], ...]] = {}
    let: dict[Name, Text] = {}
    require: tuple[Text, ...] = ()
    given: str = ""
    table: tuple[tuple[str, ...], ...] = ()
    figure: dict[str, Any] | None = None
    working_figure: dict[str, Any] | None = None
    hint: str = ""
    mistakes: dict[Id, Mistake] = {}

    @property
    def final(self) -> int:
        """The index of the step that answers the question."""
        return max(index for index, step in enumerate(self.steps) if step.has_answer)

    @property
    def is_choice(self) -> bool:
        return bool(self.steps[self.final].options)

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not any(step.has_answer for step in self.steps):
            raise ValueError("no step has a 'value' or 'options', so there is no answer")
        if len({len(row) for row in self.table}) > 1:
            raise ValueError("the table's rows differ in length")
        return self


class Glossary(_Strict):
    """Terms, and replies to common confusions."""

    glossary: tuple[Term, ...] = ()
    confusions: tuple[Confusion, ...] = ()


class Skill(Glossary):
    """One skill and its questions."""

    id: Id
    name: Text
    lesson: Text
    templates: Annotated[tuple[Template, ...], Field(min_length=1)]
    track: Id | None = None
    needs: tuple[Id, ...] = ()
    aliases: tuple[Text, ...] = ()
    read_more: str = ""
    formulas: tuple[Text, ...] = ()
    mistakes: dict[Id, Text] = {}
    stories: dict[str, tuple[Story, ...]] = {}
    own_words: tuple[Prompt, ...] = ()


class Track(_Strict):
    """Skills in teaching order."""

    id: Id
    name: Text
    skills: tuple[Id, ...] = ()


class Outline(_Strict):
    """The course's title and tracks."""

    title: Text
    tracks: tuple[Track, ...] = ()
