"""Marks a draft question, which has a model answer and labelled examples but no rules yet."""

from collections.abc import Hashable, Sequence
from itertools import pairwise

import numpy as np

from engine.answers.explanations.fluency import Fluency
from engine.answers.explanations.form import LONGEST_ANSWER, Form
from engine.answers.explanations.lexicon import packaged_lexicon
from engine.answers.explanations.prompt import Example
from engine.answers.explanations.reading import Reader, Reading
from engine.answers.explanations.similarity import FeatureTable, Vector, ridge_inverse
from engine.answers.explanations.spelling import tokens
from engine.answers.key import Verdict

# With fewer right or wrong examples than this, an answer must all but repeat one of them.
FEWEST_TO_LEARN_FROM = 4
_SPARE_WORDS = 2
_MOST_DISORDER = 1.0

# The log-odds of being right, from the signs that `_Model.signs` lists. These five numbers are a
# logistic fit to held-out answers of the Beetle corpus (Dzikovska and colleagues, SemEval-2013
# Task 7), and are the same for every question.
_SIGN_WEIGHTS = np.array([1.7, 0.77, 2.25, -0.55, -1.4])
# The log-odds needed to decide: a fixed part, and a part that fades as examples are added.
_MARGIN = 1.1
_MARGIN_EXAMPLES = 14

_NOISE = 0.2
_BASELINE = 0.3
_MOST_LETTERS = 400
# There are few ways to be right and many to be wrong, so what right answers share tells more.
_WEIGHT_OF_WRONG_RUNS = 0.3
_LEAST_RELEVANCE = 0.01

Word = tuple[str, bool]


class DraftJudge:
    def __init__(self, ask: str, model_answer: str, examples: Sequence[Example]) -> None:
        examples = [Example(model_answer, correct=True), *examples]
        self._reader = Reader(
            packaged_lexicon(),
            sets={},
            names=[],
            wording=[ask, model_answer],
            examples=[example.text for example in examples],
        )
        readings = [self._reader.read(example.text) for example in examples]
        right = [example.correct for example in examples]
        self._model_answer = readings[0].words
        self._examples = [(each.said, ok) for each, ok in zip(readings, right, strict=True)]
        sound = [reading for reading, ok in zip(readings, right, strict=True) if ok]
        self._form = Form([self._reader.read(ask)], sound)
        self._fluency = Fluency([example.text for example in examples])
        enough = min(len(sound), len(examples) - len(sound)) >= FEWEST_TO_LEARN_FROM
        self._model = _Model(examples, readings) if enough else None
        self._margin = _MARGIN + _MARGIN_EXAMPLES / len(examples)

    def judge(self, text: str) -> Verdict:
        if len(text) > LONGEST_ANSWER:
            return "unclear"
        reading = self._reader.read(text)
        if not reading.content:
            return "unclear"
        if reading.words == self._model_answer:
            return "correct"
        model = self._model
        verdict = self._learnt(model.signs(text, reading)) if model else self._repeated(reading)
        if verdict == "correct" and (
            self._form.is_empty(reading) or self._fluency.shortfall(text) > _MOST_DISORDER
        ):
            return "unclear"
        return verdict

    def _learnt(self, signs: Vector) -> Verdict:
        log_odds = float((signs * _SIGN_WEIGHTS).sum())
        if abs(log_odds) < self._margin:
            return "unclear"
        return "correct" if log_odds > 0 else "incorrect"

    def _repeated(self, reading: Reading) -> Verdict:
        said = reading.said
        labels = {right for example, right in self._examples if _repeats(said, example)}
        if len(labels) != 1:
            return "unclear"
        return "correct" if labels.pop() else "incorrect"


def _repeats(said: list[Word], example: list[Word]) -> bool:
    """Whether all the example's words are there, in order, with little added and nothing denied."""
    rest = iter(said)
    return (
        len(said) <= len(example) + min(len(example), _SPARE_WORDS)
        and all(word in rest for word in example)
        and any(negated for _, negated in said) == any(negated for _, negated in example)
    )


class _Model:
    """Two kernel regressions, one on words and one on runs of letters, and two plain overlaps."""

    def __init__(self, examples: Sequence[Example], readings: Sequence[Reading]) -> None:
        self._right = np.array([example.correct for example in examples])
        targets = np.where(self._right, 1.0, -1.0)

        self._words = FeatureTable([_words(reading) for reading in readings])
        self._word_inverse = ridge_inverse(_by_words(self._words.cosines_among_examples()), _NOISE)
        self._word_fit = (self._word_inverse * targets).sum(axis=1)

        self._runs = FeatureTable(
            [_runs(example.text, each) for example, each in zip(examples, readings, strict=True)]
        )
        lean = self._runs.shares(self._right) - self._runs.shares(~self._right)
        relevance = np.maximum(lean, -_WEIGHT_OF_WRONG_RUNS * lean) + _LEAST_RELEVANCE
        self._runs.weigh(relevance, unseen=_LEAST_RELEVANCE)
        distances = self._runs.distances_among_examples()
        self._spread = distances.mean() + 1e-9
        self._run_fit = (ridge_inverse(self._by_runs(distances), _NOISE) * targets).sum(axis=1)

    def _by_runs(self, distances: Vector) -> Vector:
        likeness: Vector = np.exp(-distances / self._spread) + _BASELINE
        return likeness

    def signs(self, text: str, reading: Reading) -> Vector:
        run_vote = (self._by_runs(self._runs.distances(_runs(text, reading))) * self._run_fit).sum()
        words = _words(reading)
        likeness = _by_words(self._words.cosines(words))
        # As in a Gaussian process, the vote counts for less the further it is from the examples.
        explained = np.einsum("e,ef,f->", likeness, self._word_inverse, likeness)
        word_vote = (likeness * self._word_fit).sum() / np.sqrt(1 + _BASELINE + _NOISE - explained)
        shared, size = self._words.overlaps(words)
        covers_right = _top_two((shared / np.maximum(self._words.sizes, 1))[self._right])
        within_wrong = _top_two(shared[~self._right] / max(size, 1))
        return np.array([run_vote, word_vote, covers_right, within_wrong, 1])


def _by_words(cosines: Vector) -> Vector:
    return cosines * cosines + _BASELINE


def _top_two(values: Vector) -> float:
    return float(np.sort(values)[-2:].sum() / 2)


def _words(reading: Reading) -> list[Hashable]:
    """Each stem, alone and with its negation."""
    return [*(stem for stem, _ in reading.said), *reading.said]


def _runs(text: str, reading: Reading) -> list[Hashable]:
    """Runs of letters, which survive a typo, and of words, which show what is negated."""
    typed = f" {' '.join(tokens(text))} "
    denied = " ".join(stem for stem, negated in reading.said if negated).upper()
    letters = [*_letters(typed, 3), *_letters(typed, 5), *_letters(denied, 3)]
    return [*letters, *reading.said, *pairwise(reading.said)]


def _letters(text: str, size: int) -> list[str]:
    return [text[at : at + size] for at in range(min(len(text), _MOST_LETTERS) - size + 1)]
