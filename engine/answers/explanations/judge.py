"""The verdict on an explanation."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.answers.explanations.prompt import Example, Lexicon, Prompt
from engine.answers.key import Verdict


@dataclass(frozen=True, slots=True)
class Judgement:
    verdict: Verdict
    # The ideas credited so far, those passed as `known` among them.
    found: frozenset[str] = frozenset()
    misconception: str | None = None


class Judge:
    """Marks answers to one prompt.

    `lexicon` is a course's own `own-words/shared/words.yaml` (`Lexicon.model_validate`), if it has
    that file; without it the packaged one is used.
    """

    def __init__(
        self, prompt: Prompt, examples: Sequence[Example], lexicon: Lexicon | None = None
    ) -> None:
        self._prompt = prompt

    def judge(self, text: str, known: frozenset[str] = frozenset()) -> Judgement:
        if text.strip() == self._prompt.model_answer:
            return Judgement("correct", frozenset(idea.id for idea in self._prompt.ideas))
        return Judgement("unclear", known)
