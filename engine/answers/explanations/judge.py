"""The verdict on an explanation, from a prompt's rules and its example answers together.

Rules are exact about negation and roles but know only the phrasings that someone foresaw. The
classifier is the reverse. So each may veto the other, and what they cannot settle is unclear.
"""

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
IDEA_ALONE = 0.32
MISCONCEPTION_ALONE = 0.3
# Enough to withhold credit, though not to name the misconception.
MISCONCEPTION_HINTED = 0.2
# An answer that scores this for every idea is not called incorrect, whatever rule it trips.
LOOKS_RIGHT = 0.05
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
        parts = [
            part
            for each, ideas in labelled
            if len(ideas) > 1
            for part in self._separate_ideas(each)
        ]
        self._classifier = Classifier(labelled + parts, [*self._ideas, *self._misconceptions])
        self._backing = IDEA_WITH_RULE if len(examples) >= EXAMPLES_TO_VETO else -1.0
        self._has_roles = prompt.roles is not None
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

        shown = self._shown(answer, scores, known)
        # The examples answer the whole question, so they cannot diagnose a reply to a follow-up.
        suspect = None if known else self._suspected(scores)
        if suspect and not shown:
            return Judgement("incorrect", known, suspect)
        if suspect or not shown or self._is_undermined(answer):
            return unclear
        found = known | shown
        return Judgement("correct" if found.issuperset(self._ideas) else "unclear", found)

    def _shown(
        self, answer: Searchable, scores: dict[str, float], known: frozenset[str]
    ) -> set[str]:
        by_rule, by_likeness = set(), set()
        for name, rules in self._ideas.items():
            if name in known:
                continue
            if known and rules.replies.match(answer):
                by_rule.add(name)
            elif rules.states.match(answer):
                if scores[name] >= self._backing:
                    by_rule.add(name)
            elif scores[name] >= IDEA_ALONE and not rules.states.match(answer, heed_negation=False):
                by_likeness.add(name)
        # Swapping two roles changes no word, so a rule must have seen one of them in its place.
        return set() if self._has_roles and not by_rule else by_rule | by_likeness

    def _stated(self, answer: Searchable) -> set[str]:
        return {name for name, rules in self._ideas.items() if rules.states.match(answer)}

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
        if self._stated(part):
            return False
        if any(scores[name] >= MISCONCEPTION_HINTED for name in self._misconceptions):
            return True
        sweeping = any(not statement.negated[place] for place in statement.starts(SWEEPING))
        return sweeping and all(scores[name] < IDEA_ALONE for name in self._ideas)

    def _separate_ideas(self, reading: Reading) -> list[tuple[Reading, set[str]]]:
        """A right example cut between its ideas, so the classifier learns to tell them apart."""
        for halves in self._reader.halves(reading):
            first, second = (self._stated(Searchable(half)) for half in halves)
            if first and second and first.isdisjoint(second):
                return [(halves[0], first), (halves[1], second)]
        return []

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
