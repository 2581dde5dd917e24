"""The verdict on an explanation, from a prompt's rules and its example answers together.

Rules are exact about negation and roles but know only the phrasings that someone foresaw. The
classifier is the reverse. So each may veto the other, and what they cannot settle is unclear.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from engine.answers.explanations.classifier import Classifier
from engine.answers.explanations.form import LONGEST_ANSWER, Form
from engine.answers.explanations.lexicon import packaged_lexicon
from engine.answers.explanations.patterns import Patterns, Searchable
from engine.answers.explanations.prompt import Example, Idea, Lexicon, Prompt
from engine.answers.explanations.reading import SWEEPING, Reader, Reading
from engine.answers.key import Verdict
from engine.errors import TutorError

# What the classifier must score, from -1 to 1. A matching rule needs only that it not object.
IDEA_WITH_RULE = -0.3
IDEA_ALONE = 0.3
# Right examples hold all the ideas at once, so stating one lifts the scores of the others.
IDEA_AMONG_OTHERS = 0.5
MISCONCEPTION_ALONE = 0.3
# Enough to withhold credit, though not to name the misconception.
MISCONCEPTION_HINTED = 0.2
# An answer that scores this for every idea is not called incorrect, whatever rule it trips.
LOOKS_RIGHT = 0.15
# Fewer examples than this say too little to overrule a pattern.
EXAMPLES_TO_VETO = 20


@dataclass(frozen=True, slots=True)
class Judgement:
    verdict: Verdict
    # The ideas credited so far, those passed as `known` among them.
    found: frozenset[str] = frozenset()
    misconception: str | None = None


class _IdeaRules:
    def __init__(self, idea: Idea) -> None:
        self.states = Patterns(idea.patterns)
        self.replies = Patterns(idea.replies)
        self.denies = Patterns(idea.denials)


class Judge:
    """Marks answers to one prompt.

    `lexicon` is a course's own `own-words/shared/words.yaml` (`Lexicon.model_validate`), if it has
    that file; without it the packaged one is used.
    """

    def __init__(
        self, prompt: Prompt, examples: Sequence[Example], lexicon: Lexicon | None = None
    ) -> None:
        lexicon = lexicon or packaged_lexicon()
        self._ideas = {idea.id: _IdeaRules(idea) for idea in prompt.ideas}
        self._misconceptions = {each.id: Patterns(each.patterns) for each in prompt.misconceptions}
        self._doubts = Patterns([*lexicon.doubts, *prompt.doubts])
        rules = [self._doubts, *self._misconceptions.values()]
        for idea in self._ideas.values():
            rules += [idea.states, idea.replies, idea.denies]

        examples = [Example(prompt.model_answer, True), *prompt.examples.flatten(), *examples]
        self._reader = Reader(
            lexicon,
            sets={**prompt.words, "role": prompt.roles or ""},
            names=sorted(name for patterns in rules for name in patterns.names()),
            wording=[prompt.ask, prompt.model_answer],
            examples=[example.text for example in examples],
        )
        labelled = [(self._reader.read(each.text), self._labels(each)) for each in examples]
        self._classifier = Classifier(labelled, [*self._ideas, *self._misconceptions])
        self._backing = IDEA_WITH_RULE if len(examples) >= EXAMPLES_TO_VETO else -1.0
        self._enough_alone = IDEA_ALONE if len(self._ideas) == 1 else IDEA_AMONG_OTHERS
        if prompt.roles:
            # Swapping two roles changes no word, so only a rule can credit an idea.
            self._enough_alone = math.inf
        self._model_answer = labelled[0][0].words
        sound = [reading for reading, labels in labelled if not labels.isdisjoint(self._ideas)]
        questions = [prompt.ask, prompt.hint]
        questions += [ask for idea in prompt.ideas for ask in (idea.ask, idea.choice.ask)]
        self._form = Form(map(self._reader.read, questions), sound)
        # Denying these is expected: "we do not know the chances".
        self._deniable = set().union(
            *(idea.states.negated_names() for idea in self._ideas.values()),
        )

    def judge(self, text: str, known: frozenset[str] = frozenset()) -> Judgement:
        """`known` ideas have been credited already, so only the others are looked for."""
        unclear = Judgement("unclear", known)
        if len(text) > LONGEST_ANSWER:
            return unclear
        reading = self._reader.read(text)
        if reading.words == self._model_answer:
            return Judgement("correct", frozenset(self._ideas))
        if self._form.is_empty(reading):
            return unclear

        answer = Searchable(reading)
        scores = self._classifier.scores(reading)
        claimed = self._claimed(answer)
        if claimed or self._denies_an_idea(answer):
            if all(scores[name] >= LOOKS_RIGHT for name in self._ideas):
                return unclear
            return Judgement("incorrect", known, max(claimed, key=scores.__getitem__, default=None))

        missing = [name for name in self._ideas if name not in known]
        shown = {name for name in missing if self._shows(name, answer, scores[name], bool(known))}
        # The examples answer the whole question, so they cannot diagnose a reply to a follow-up.
        suspect = None if known else self._suspected(scores)
        if suspect and not shown:
            return Judgement("incorrect", known, suspect)
        if suspect or not shown or self._is_undermined(answer):
            return unclear
        return Judgement("correct" if len(shown) == len(missing) else "unclear", known | shown)

    def _shows(self, name: str, answer: Searchable, score: float, follow_up: bool) -> bool:
        rules = self._ideas[name]
        if follow_up and rules.replies.match(answer):
            return True
        if rules.states.match(answer):
            return score >= self._backing
        return score >= self._enough_alone and not rules.states.match(answer, heed_negation=False)

    def _claimed(self, answer: Searchable) -> list[str]:
        return [name for name, rules in self._misconceptions.items() if rules.match(answer)]

    def _denies_an_idea(self, answer: Searchable) -> bool:
        return any(idea.denies.match(answer) for idea in self._ideas.values())

    def _suspected(self, scores: dict[str, float]) -> str | None:
        name = max(self._misconceptions, key=scores.__getitem__, default=None)
        return name if name and scores[name] >= MISCONCEPTION_ALONE else None

    def _is_undermined(self, answer: Searchable) -> bool:
        """Whether something false may be hiding beside the right idea."""
        reading = answer.reading
        if self._doubts.match(answer) or any(
            not any(place in reading.starts(name) for name in self._deniable)
            for place in self._form.reversals(reading)
        ):
            return True
        statements = self._reader.statements(reading)
        return len(statements) > 1 and any(map(self._may_be_false, statements))

    def _may_be_false(self, statement: Reading) -> bool:
        part, scores = Searchable(statement), self._classifier.scores(statement)
        if self._claimed(part) or self._denies_an_idea(part):
            return True
        if any(idea.states.match(part) for idea in self._ideas.values()):
            return False
        if any(scores[name] >= MISCONCEPTION_HINTED for name in self._misconceptions):
            return True
        sweeping = any(not statement.negated[place] for place in statement.starts(SWEEPING))
        return sweeping and all(scores[name] < IDEA_ALONE for name in self._ideas)

    def _labels(self, example: Example) -> set[str]:
        if example.correct:
            return set(self._ideas)
        for name, known in (
            (example.idea, self._ideas),
            (example.misconception, self._misconceptions),
        ):
            if name is not None:
                if name not in known:
                    raise TutorError(f"Examples are listed under {name!r}, which the prompt lacks.")
                return {name}
        return set()
