"""An own-words question, its example answers and the shared word lists, as they are written."""

from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

BUTTON_LENGTH = 40

Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Option = Annotated[Text, StringConstraints(max_length=BUTTON_LENGTH)]


class _Written(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", protected_namespaces=())


class Choice(_Written):
    """The multiple-choice follow-up on one idea."""

    ask: Text
    right: Option
    # Each wrong option, with one sentence on why not.
    wrong: dict[Option, Text] = Field(min_length=2, max_length=3)

    @model_validator(mode="after")
    def _right_is_not_also_wrong(self) -> Self:
        if self.right in self.wrong:
            raise ValueError(f"{self.right!r} is listed as both right and wrong")
        return self


class Idea(_Written):
    id: Id
    credit: Text
    ask: Text
    choice: Choice
    patterns: tuple[Text, ...] = ()
    # Enough only in reply to this idea's own `ask`, which has already named the subject.
    replies: tuple[Text, ...] = ()
    # Patterns that say the opposite of the idea.
    denials: tuple[Text, ...] = ()


class Misconception(_Written):
    id: Id
    name: Text
    say: Text
    patterns: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True)
class Example:
    """A labelled answer: right, one idea alone, a named misconception, or else just wrong."""

    text: str
    correct: bool = False
    idea: str | None = None
    misconception: str | None = None


class ExampleLists(_Written):
    correct: tuple[Text, ...] = ()
    ideas: dict[Id, tuple[Text, ...]] = {}
    misconceptions: dict[Id, tuple[Text, ...]] = {}
    wrong: tuple[Text, ...] = ()

    def flatten(self) -> list[Example]:
        examples = [Example(text, correct=True) for text in self.correct]
        for name, texts in self.ideas.items():
            examples += [Example(text, idea=name) for text in texts]
        for name, texts in self.misconceptions.items():
            examples += [Example(text, misconception=name) for text in texts]
        return examples + [Example(text) for text in self.wrong]


class Prompt(_Written):
    id: Id
    skill: Id
    level: int = Field(ge=1, le=3)
    ask: Text
    hint: Text
    model_answer: Text
    ideas: tuple[Idea, ...] = Field(min_length=1)
    misconceptions: tuple[Misconception, ...] = ()
    # The judge adds these itself to the examples it is given.
    examples: ExampleLists = ExampleLists()
    # Word sets for this prompt's patterns, beside the shared ones.
    words: dict[Id, Text] = {}
    # Subjects that can be mixed up, such as max and argmax: no gap in a pattern skips one.
    roles: Text | None = None
    # Wrong claims with no name: an answer that makes one is never accepted.
    doubts: tuple[Text, ...] = ()

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        ids = [idea.id for idea in self.ideas] + [wrong.id for wrong in self.misconceptions]
        if repeated := sorted({name for name in ids if ids.count(name) > 1}):
            raise ValueError(f"the id {repeated[0]!r} is used twice")
        return self


class Lexicon(_Written):
    """The language that all prompts share: `own-words/shared/words.yaml`."""

    # A standard spelling, and the comma-separated forms that are read as it.
    spellings: dict[Text, Text] = {}
    # Named sets of comma-separated words and phrases, used in patterns as $name.
    words: dict[Id, Text] = {}
    # Patterns that keep an answer to any prompt from being accepted.
    doubts: tuple[Text, ...] = ()
    # Everyday words, separated by spaces, that spelling correction must leave alone.
    everyday: str = ""
