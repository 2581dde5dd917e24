"""Marks a draft question, which has a model answer and labelled examples but no rules yet."""

from collections.abc import Hashable, Sequence

import numpy as np

from engine.answers.explanations.form import LONGEST_ANSWER, Form
from engine.answers.explanations.lexicon import packaged_lexicon
from engine.answers.explanations.prompt import Example
from engine.answers.explanations.reading import Reader, Reading
from engine.answers.explanations.similarity import FeatureTable, Vector, fit_ridge
from engine.answers.key import Verdict

# With fewer right or wrong examples than this, an answer must all but repeat one of them.
FEWEST_TO_LEARN_FROM = 4
_SPARE_WORDS = 2

# The log-odds of being right, from the signs that `_Model.signs` lists. These six numbers are a
# logistic fit to held-out answers of the Beetle corpus (Dzikovska and colleagues, SemEval-2013
# Task 7), and are the same for every question.
_SIGN_WEIGHTS = np.array([1.4, 0.85, 3.0, -1.6, -0.3, -0.9])
# The log-odds needed to decide: a fixed part, and a part that fades as examples are added.
_MARGIN = 1.1
_MARGIN_EXAMPLES = 14

_SMOOTHING = 0.2
_BASELINE = 0.3
_PAIR_REACH = 3
_PAIR_WEIGHT = 0.25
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
        self._examples = [(each.said(), ok) for each, ok in zip(readings, right, strict=True)]
        sound = [reading for reading, ok in zip(readings, right, strict=True) if ok]
        self._form = Form([self._reader.read(ask)], sound)
        enough = min(len(sound), len(examples) - len(sound)) >= FEWEST_TO_LEARN_FROM
        self._model = _Model(readings, right) if enough else None
        self._margin = _MARGIN + _MARGIN_EXAMPLES / len(examples)

    def judge(self, text: str) -> Verdict:
        if len(text) > LONGEST_ANSWER:
            return "unclear"
        reading = self._reader.read(text)
        if not reading.content():
            return "unclear"
        if reading.words == self._model_answer:
            return "correct"
        verdict = self._learnt(self._model, reading) if self._model else self._repeated(reading)
        return "unclear" if verdict == "correct" and self._form.is_empty(reading) else verdict

    def _learnt(self, model: "_Model", reading: Reading) -> Verdict:
        log_odds = float((model.signs(reading) * _SIGN_WEIGHTS).sum())
        if abs(log_odds) < self._margin:
            return "unclear"
        return "correct" if log_odds > 0 else "incorrect"

    def _repeated(self, reading: Reading) -> Verdict:
        said = reading.said()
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
    def __init__(self, readings: Sequence[Reading], right: Sequence[bool]) -> None:
        self._right = np.array(right)
        self._words = FeatureTable([reading.said() for reading in readings])
        self._word_counts = np.maximum(self._words.sizes, 1)
        self._right_words = {
            word for each, ok in zip(readings, right, strict=True) if ok for word in each.said()
        }
        features = [_features(reading) for reading in readings]
        self._plain = FeatureTable(features)
        self._plain.weigh(np.array([_weight(each) for each in self._plain.features]), unseen=0.5)
        # The same features again, each weighted by how well it tells right from wrong.
        self._telling = FeatureTable(features)
        relevance = abs(self._plain.shares(self._right) - self._plain.shares(~self._right))
        self._telling.weigh(self._plain.weights * (relevance + _LEAST_RELEVANCE), _LEAST_RELEVANCE)

        distances = self._telling.distances_among_examples()
        self._spread = distances.mean() + 1e-9
        targets = np.where(self._right, 1.0, -1.0)
        self._fits = [
            fit_ridge(likeness + _BASELINE, targets, _SMOOTHING)
            for likeness in self._likenesses(distances, self._plain.cosines_among_examples())
        ]

    def _likenesses(self, distances: Vector, cosines: Vector) -> tuple[Vector, Vector]:
        return np.exp(-distances / self._spread), cosines * cosines

    def signs(self, reading: Reading) -> Vector:
        features = _features(reading)
        likenesses = self._likenesses(
            self._telling.distances(features), self._plain.cosines(features)
        )
        votes = [
            ((likeness + _BASELINE) * fit).sum()
            for likeness, fit in zip(likenesses, self._fits, strict=True)
        ]
        shared, size = self._words.overlaps(reading.said())
        covers_right = _top_two((shared / self._word_counts)[self._right])
        within_wrong = _top_two(shared[~self._right] / max(size, 1))
        strange_words = len(set(reading.said()) - self._right_words)
        return np.array([*votes, covers_right, within_wrong, strange_words**0.5, 1])


def _top_two(values: Vector) -> float:
    return float(np.sort(values)[-2:].sum() / 2)


def _features(reading: Reading) -> list[Hashable]:
    """Each stem, each stem with its negation, and each pair of near neighbours."""
    said = reading.said()
    pairs = [
        (*word, *later)
        for place, word in enumerate(said, 1)
        for later in said[place : place + _PAIR_REACH]
    ]
    return [*(stem for stem, _ in said), *said, *pairs]


def _weight(feature: Hashable) -> float:
    is_pair = isinstance(feature, tuple) and len(feature) > 2
    return _PAIR_WEIGHT if is_pair else 1.0
