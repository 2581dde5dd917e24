"""A classifier that scores an answer by its likeness to labelled examples."""

from collections.abc import Hashable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

Vector = NDArray[np.float64]
Features = Iterable[Hashable]

# BLAS threads cost more than they save at this size, and may add in a different order.
one_thread = ThreadpoolController().wrap(limits=1)


class Index:
    """TF-IDF cosines to each example. Features come in a fixed order, so sums are repeatable."""

    def __init__(self, examples: Sequence[Features], rarity: float) -> None:
        """`rarity` is the power of the inverse document frequency: 0 weighs all features alike."""
        self._rows: dict[Hashable, int] = {}
        held = [
            [self._rows.setdefault(feature, len(self._rows)) for feature in features]
            for features in examples
        ]
        self._table = np.zeros((len(self._rows), len(examples)), dtype=np.bool_)
        for column, rows in enumerate(held):
            self._table[rows, column] = True
        counts = self._table.sum(axis=1)
        self._weights: Vector = (np.log((1 + len(examples)) / (1 + counts)) + 1) ** (2 * rarity)
        self._unseen_weight = float((np.log(1 + len(examples)) + 1) ** (2 * rarity))
        self._lengths: Vector = np.sqrt(np.einsum("f,fe->e", self._weights, self._table) + 1e-9)

    @one_thread  # type: ignore[untyped-decorator]
    def cosines_among_examples(self) -> Vector:
        # A feature of one example alone adds only to that example's likeness to itself.
        shared = self._table.sum(axis=1) > 1
        scaled = self._table[shared] * np.sqrt(self._weights[shared, None]) / self._lengths
        cosines: Vector = scaled.T @ scaled
        np.fill_diagonal(cosines, 1)
        return cosines

    def cosines(self, features: Features) -> Vector:
        found = [self._rows.get(feature) for feature in dict.fromkeys(features)]
        rows = np.array([row for row in found if row is not None], dtype=np.intp)
        weights = self._weights[rows]
        length = np.sqrt(weights.sum() + self._unseen_weight * (len(found) - len(rows)) + 1e-9)
        cosines: Vector = np.einsum("f,fe->e", weights, self._table[rows]) / self._lengths / length
        return cosines


@one_thread  # type: ignore[untyped-decorator]
def fit_ridge(likeness: Vector, targets: Vector, smoothing: float) -> Vector:
    """Kernel ridge regression: a weight for each example, in closed form and with no randomness."""
    return np.linalg.solve(likeness + smoothing * np.eye(len(likeness)), targets).astype(np.float64)
