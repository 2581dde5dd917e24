"""Ridge regression on TF-IDF features, in a time that grows only in step with the examples."""

from collections.abc import Hashable, Sequence

import numpy as np

from engine.answers.explanations.columns import hashed, tabulate
from engine.answers.explanations.similarity import Vector

# Several descriptions of one answer. Each is scaled to the same size, so none drowns the others.
Views = Sequence[Sequence[Hashable]]

_STEPS = 20
_TINY = 1e-9


class LinearModel:
    def __init__(self, examples: Sequence[Views], targets: Vector, smoothing: float) -> None:
        """`targets` has a row for each example and a column for each thing to predict."""
        self._views = [_View(view) for view in zip(*examples, strict=True)]
        pulls = self._solve(targets.T, smoothing)
        self._weights = [view.to_features(pulls) for view in self._views]
        for view in self._views:
            view.drop_examples()

    def predict(self, views: Views) -> Vector:
        parts = zip(self._views, self._weights, views, strict=True)
        total: Vector = np.add.reduce([view.apply(weights, each) for view, weights, each in parts])
        return total

    def _solve(self, targets: Vector, smoothing: float) -> Vector:
        """How hard each example pulls on its features, by conjugate gradients."""
        pulls, residual, direction = np.zeros_like(targets), targets, targets
        for _ in range(_STEPS):
            change = smoothing * direction
            for view in self._views:
                change += view.to_examples(view.to_features(direction))
            error = _dot(residual, residual)
            step = error / _dot(direction, change)
            pulls, residual = pulls + step * direction, residual - step * change
            direction = residual + _dot(residual, residual) / error * direction
        return pulls


def _dot(first: Vector, second: Vector) -> Vector:
    products: Vector = (first * second).sum(axis=1, keepdims=True) + _TINY
    return products


class _View:
    """A sparse table of examples by features, weighted by rarity, with rows of length 1."""

    def __init__(self, examples: Sequence[Sequence[Hashable]]) -> None:
        self._columns, self._row, self._column = tabulate(examples)
        self._unseen = float(np.log(len(examples) + 1)) + 1
        rarity = self._unseen - np.log(np.bincount(self._column) + 1)
        sizes = np.bincount(self._row, rarity[self._column], len(examples))
        self._rarity, self._row_scale = rarity, 1 / np.sqrt(sizes + _TINY)

    def to_features(self, by_example: Vector) -> Vector:
        scaled = by_example * self._row_scale
        sums = [np.bincount(self._column, each.take(self._row)) for each in scaled]
        by_feature: Vector = np.array(sums) * self._rarity
        return by_feature

    def to_examples(self, by_feature: Vector) -> Vector:
        rows = len(self._row_scale)
        sums = [np.bincount(self._row, each.take(self._column), rows) for each in by_feature]
        by_example: Vector = np.array(sums) * self._row_scale
        return by_example

    def drop_examples(self) -> None:
        """Only `apply` works afterwards. The examples take far more memory than the weights."""
        del self._row, self._column, self._row_scale

    def apply(self, weights: Vector, features: Sequence[Hashable]) -> Vector:
        found = hashed(features)
        columns = self._columns.find(found)
        size = self._rarity[columns].sum() + self._unseen * (len(found) - len(columns))
        scores: Vector = weights[:, columns].sum(axis=1) / np.sqrt(size + _TINY)
        return scores
