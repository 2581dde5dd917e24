"""What a prompt's example answers say about a new one."""

from collections.abc import Hashable, Sequence
from itertools import pairwise

import numpy as np

from engine.answers.explanations.reading import GRAMMAR, PAUSE, ROLE, Reading
from engine.answers.explanations.similarity import FeatureTable, Vector, fit_ridge

_SMOOTHING = 0.3
# Two word sets count as related when they start within this many words.
_PAIR_REACH = 6
_NOT_MEANINGS = frozenset({*GRAMMAR, PAUSE} - {ROLE})


class Classifier:
    """Scores each label from about -1 (absent) to 1 (present). An unfamiliar answer scores 0."""

    def __init__(self, examples: Sequence[tuple[Reading, set[str]]], labels: Sequence[str]) -> None:
        self._labels = labels
        views = [_views(reading) for reading, _ in examples]
        self._tables = [FeatureTable(view).weigh_by_rarity() for view in zip(*views, strict=True)]
        targets = np.array([[label in held for label in labels] for _, held in examples], float)
        likeness = _blend([table.cosines_among_examples() for table in self._tables])
        self._weights = fit_ridge(likeness, 2 * targets - 1, _SMOOTHING)

    def scores(self, reading: Reading) -> dict[str, float]:
        views = zip(self._tables, _views(reading), strict=True)
        likeness = _blend([table.cosines(view) for table, view in views])
        scores = np.einsum("e,el->l", likeness, self._weights)
        return dict(zip(self._labels, scores.tolist(), strict=True))


def _blend(cosines: list[Vector]) -> Vector:
    mean: Vector = np.add.reduce(cosines) / len(cosines)
    # Squaring lets close examples count for far more than distant ones.
    return mean * mean


def _views(reading: Reading) -> tuple[list[Hashable], list[Hashable]]:
    """The answer's own words, and the word sets they belong to; each alone and in pairs."""
    words = reading.said()
    meanings = sorted(
        (start, name, reading.negated[start])
        for name, spans in reading.spans.items()
        if name[0] == "$" and name not in _NOT_MEANINGS
        for start, _ in spans
    )
    pairs: list[Hashable] = []
    for number, (start, name, negated) in enumerate(meanings, 1):
        pairs.append((name, negated))
        for later, other, other_negated in meanings[number:]:
            if later > start + _PAIR_REACH:
                break
            if later > start:
                pairs.append((name, negated, other, other_negated))
    return [*words, *pairwise(words)], pairs
