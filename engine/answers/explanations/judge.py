"""The verdict on an explanation, from a prompt's rules and its example answers together.

Rules are exact about negation and roles but know only the phrasings that someone foresaw. The
classifier is the reverse. So both are weighed, and what they cannot settle is unclear.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log

from engine.answers.explanations.classifier import Classifier
from engine.answers.explanations.fluency import Fluency
from engine.answers.explanations.form import LONGEST_ANSWER, Form
from engine.answers.explanations.lessons import Lessons
from engine.answers.explanations.lexicon import packaged_lexicon
from engine.answers.explanations.patterns import Searchable
from engine.answers.explanations.prompt import Example, Lexicon, Prompt
from engine.answers.explanations.reading import SWEEPING, Reader, Reading
from engine.answers.explanations.rules import Rules
from engine.answers.explanations.usage import Usage
from engine.answers.key import Verdict
from engine.errors import TutorError

# The evidence for an idea is on the classifier's scale, from -1 to 1. Its weights began as a
# logistic fit to packaged examples held out a voice at a time, and are the same for every prompt.
_EVIDENCE_NEEDED = 3.1
# A near miss scores as high as a right answer, so a still higher score proves nothing more.
_HIGHEST_USEFUL_SCORE = 0.6
# A matching pattern is worth a fixed part, and a part that fades as examples are added.
_PATTERN = 0.7
_PATTERN_EXAMPLES = 20
_NEGATED_PATTERN = -0.2
# A longer answer dilutes its score, and has more chances to use a word of the wrong answers.
_LENGTH = 0.8
_LONGEST_REWARDED = 35
_DISORDER = -0.6
_WRONG_WORDING = -0.36
_UNFAMILIAR_CLAUSE = -1.1
_REVERSAL = -0.45
_STRANGE_DENIAL = -0.4
_MISCONCEPTION = -1.75

# Scores for a misconception: no sign of it, enough to name it, and a sure sign in one statement.
_NO_MISCONCEPTION = -0.5
_NAMED = -0.15
_HIDDEN = 0.2
# An idea that scores this may well be there, which is reason not to call the answer incorrect.
_PLAUSIBLE = 0.0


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
        lexicon = lexicon or packaged_lexicon()
        self._rules = Rules(prompt, lexicon)
        self._ideas = [idea.id for idea in prompt.ideas]
        self._misconceptions = [each.id for each in prompt.misconceptions]
        examples = [Example(prompt.model_answer, True), *prompt.examples.flatten(), *examples]
        self._reader = Reader(
            lexicon,
            sets={**prompt.words, "role": prompt.roles or ""},
            names=self._rules.names(),
            wording=[prompt.ask, prompt.model_answer],
            examples=[example.text for example in examples],
        )
        labelled = [(self._reader.read(each.text), self._labels(each)) for each in examples]
        self._pattern_worth = _PATTERN + _PATTERN_EXAMPLES / len(examples)
        self._has_roles = prompt.roles is not None
        self._model_answer = labelled[0][0].words
        sound = [reading for reading, labels in labelled if not labels.isdisjoint(self._ideas)]
        unsound = [reading for reading, labels in labelled if labels.isdisjoint(self._ideas)]
        self._usage = Usage(sound, unsound)
        # The examples with no label include lists of keywords.
        self._fluency = Fluency([each.text for each in examples if self._labels(each)])
        questions = [prompt.ask, prompt.hint]
        questions += [ask for idea in prompt.ideas for ask in (idea.ask, idea.choice.ask)]
        self._form = Form(map(self._reader.read, questions), sound)
        syllabus = Lessons(self._rules, self._reader, self._form)
        lessons = [lesson for example in labelled for lesson in syllabus.drawn_from(*example)]
        self._classifier = Classifier(lessons, [*self._ideas, *self._misconceptions])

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
        stated, claimed = self._rules.stated(answer), self._rules.claimed(answer)
        likeliest = max(claimed or self._misconceptions, key=scores.__getitem__, default=None)
        suspected = likeliest is not None and scores[likeliest] >= _NAMED
        plausible = [scores[name] >= _PLAUSIBLE for name in self._ideas]
        if claimed or self._rules.denies_an_idea(answer):
            if all(plausible) and not (claimed and suspected):
                return unclear
            return Judgement("incorrect", known, likeliest if claimed else None)
        # The examples answer the whole question, so they cannot diagnose a reply to a follow-up.
        if suspected and not (known or any(plausible) or stated.issuperset(self._ideas)):
            return Judgement("incorrect", known, likeliest)

        shown = self._shown(text, answer, scores, known)
        if not shown or self._is_undermined(answer):
            return unclear
        found = known | shown
        return Judgement("correct" if found.issuperset(self._ideas) else "unclear", found)

    def _shown(
        self, text: str, answer: Searchable, scores: dict[str, float], known: frozenset[str]
    ) -> set[str]:
        stated = self._rules.stated(answer)
        missing = {name: rules for name, rules in self._rules.ideas.items() if name not in known}
        shown = {name for name, rules in missing.items() if known and rules.replies.match(answer)}
        # Swapping two roles changes no word, so a rule must have seen one of them in its place.
        if self._has_roles and not stated:
            return shown
        soundness = self._soundness(text, answer.reading, scores)
        for name, rules in missing.items():
            evidence = soundness + min(scores[name], _HIGHEST_USEFUL_SCORE)
            if name in stated:
                evidence += self._pattern_worth
            elif self._has_roles and scores[name] < _HIGHEST_USEFUL_SCORE:
                # "Argmax finds the max value" names both roles, but explains only one.
                continue
            elif rules.states.match(answer, heed_negation=False):
                evidence += _NEGATED_PATTERN
            if evidence >= _EVIDENCE_NEEDED:
                shown.add(name)
        return shown

    def _soundness(self, text: str, reading: Reading, scores: dict[str, float]) -> float:
        """The evidence that bears on all the ideas alike."""
        parts = [scores, *map(self._classifier.scores, self._reader.statements(reading))]
        clauses = self._reader.clauses(reading) or [reading]
        return (
            _LENGTH * log(min(len(reading.words), _LONGEST_REWARDED))
            + _DISORDER * self._fluency.shortfall(text)
            + _WRONG_WORDING * self._usage.wrong_wording(reading)
            + _UNFAMILIAR_CLAUSE * max(map(self._usage.unfamiliarity, clauses))
            + _REVERSAL * self._usage.reversal(reading)
            + _STRANGE_DENIAL * self._usage.strange_denial(reading)
            + _MISCONCEPTION * max(map(self._misconception_score, parts))
        )

    def _misconception_score(self, scores: dict[str, float]) -> float:
        return max([_NO_MISCONCEPTION, *(scores[name] for name in self._misconceptions)])

    def _is_undermined(self, answer: Searchable) -> bool:
        """Whether something false may be hiding beside the right idea."""
        clauses = map(Searchable, self._reader.clauses(answer.reading))
        return (
            self._rules.doubts.match(answer)
            or any(map(self._rules.find_fault, clauses))
            or any(map(self._may_be_false, self._reader.statements(answer.reading)))
        )

    def _may_be_false(self, statement: Reading) -> bool:
        part = Searchable(statement)
        if self._rules.find_fault(part):
            return True
        if self._rules.stated(part):
            return False
        scores = self._classifier.scores(statement)
        sweeping = any(not statement.negated[place] for place in statement.starts(SWEEPING))
        return self._misconception_score(scores) >= _HIDDEN or (
            sweeping and all(scores[name] < _PLAUSIBLE for name in self._ideas)
        )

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
