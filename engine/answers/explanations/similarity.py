"""How alike answers are, for a kernel regression on a small number of examples."""

from collections.abc import Hashable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

Vector = NDArray[np.float64]
Features = Iterable[Hashable]

_TINY = 1e-9
# BLAS threads cost more than they save at this size, and may add in a different order.
_THREADS = ThreadpoolController()


class FeatureTable:
    """Which example has which feature. Features come in a fixed order, so sums are repeatable."""

    def __init__(self, examples: Sequence[Features]) -> None:
        self._features: dict[Hashable, int] = {}
        held = [
            [self._features.setdefault(feature, len(self._features)) for feature in features]
            for features in examples
        ]
        self._table = np.zeros((len(self._features), len(examples)), dtype=np.bool_)
        for column, rows in enumerate(held):
            self._table[rows, column] = True
        self.weigh(np.ones(len(self._features)), unseen=1)

    def weigh(self, weights: Vector, unseen: float) -> None:
        """Set what sharing each feature is worth, and the weight of one that no example has."""
        self.weights, self._unseen = weights, unseen
        self.sizes: Vector = np.einsum("f,fe->e", weights, self._table)

    def shares(self, chosen: NDArray[np.bool_]) -> Vector:
        """For each feature, the share of the chosen examples that have it."""
        shares: Vector = self._table[:, chosen].mean(axis=1)
        return shares

    def overlaps(self, features: Features) -> tuple[Vector, float]:
        """The weight that an answer shares with each example, and its own total weight."""
        found = [self._features.get(feature) for feature in dict.fromkeys(features)]
        rows = np.array([row for row in found if row is not None], dtype=np.intp)
        weights = self.weights[rows]
        size = float(weights.sum()) + self._unseen * (len(found) - len(rows))
        return np.einsum("f,fe->e", weights, self._table[rows]), size

    def cosines(self, features: Features) -> Vector:
        shared, size = self.overlaps(features)
        return shared / np.sqrt(self.sizes * size + _TINY)

    def distances(self, features: Features) -> Vector:
        shared, size = self.overlaps(features)
        return self.sizes + size - 2 * shared

    def cosines_among_examples(self) -> Vector:
        return self._overlaps_among_examples() / np.sqrt(np.outer(self.sizes, self.sizes) + _TINY)

    def distances_among_examples(self) -> Vector:
        return self.sizes + self.sizes[:, None] - 2 * self._overlaps_among_examples()

    def _overlaps_among_examples(self) -> Vector:
        # A feature of one example alone adds only to that example's overlap with itself.
        common = self._table.sum(axis=1) > 1
        scaled = self._table[common] * np.sqrt(self.weights[common, None])
        with _THREADS.limit(limits=1):
            overlaps: Vector = scaled.T @ scaled
        np.fill_diagonal(overlaps, self.sizes)
        return overlaps


def ridge_inverse(likeness: Vector, noise: float) -> Vector:
    """Times the targets, this gives each example's weight in a kernel ridge regression."""
    with _THREADS.limit(limits=1):
        return np.linalg.inv(likeness + noise * np.eye(len(likeness))).astype(np.float64)
