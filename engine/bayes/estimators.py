"""The formulas of the methods that estimate the chances, and of the scores they are judged by."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from engine.bayes.rules import weighted_sum
from engine.errors import TutorError
from engine.formulas.numbers import Number


def odds(chance: Number) -> Number:
    if not 0 <= chance < 1:
        raise TutorError("odds need a chance of at least 0 and below 1")
    return chance / (1 - chance)


def from_odds(ratio: Number) -> Number:
    if ratio < 0:
        raise TutorError("odds cannot be negative")
    return ratio / (1 + ratio)


def logistic(score: Number) -> Number:
    if not score:
        return Fraction(1, 2)
    small = math.exp(-math.fabs(score))
    return (1 if score > 0 else small) / (1 + small)


def linear_score(intercept: Number, coefficients: Sequence[Number], at: Sequence[Number]) -> Number:
    return intercept + weighted_sum(coefficients, at)


def first_input_at_half(
    intercept: Number, coefficients: Sequence[Number], at: Sequence[Number]
) -> Number | None:
    """The first input that makes the score 0, with the others held. None if it has no effect."""
    if not coefficients[0]:
        return None
    return -linear_score(intercept, coefficients[1:], at[1:]) / coefficients[0]


def naive_score(prior: Number, likelihoods: Sequence[Number]) -> Number:
    return math.prod(likelihoods, start=prior)


def squared_distance(one: Sequence[Number], other: Sequence[Number]) -> Number:
    return sum(((a - b) ** 2 for a, b in zip(one, other, strict=True)), Fraction(0))


def nearest(points: Sequence[Sequence[Number]], at: Sequence[Number], k: int) -> list[int]:
    """The indices of the k nearest, nearest first, and of any point that ties with the last."""
    distances = [squared_distance(point, at) for point in points]
    order = sorted(range(len(points)), key=distances.__getitem__)
    return [index for index in order if distances[index] <= distances[order[k - 1]]]


def votes(labels: Sequence[str]) -> dict[str, int]:
    """Most votes first."""
    return dict(Counter(labels).most_common())


def one_nn_test_error(mean_of_train_and_test: Number) -> Number:
    """Each training point is its own nearest neighbour, so 1-NN's training error is 0."""
    return 2 * mean_of_train_and_test


@dataclass(frozen=True, slots=True)
class Confusion:
    tn: int
    fn: int
    fp: int
    tp: int

    def shares(self) -> dict[str, tuple[int, int]]:
        """Each rate as (count, out of), leaving out any that is out of nothing."""
        total = self.tn + self.fn + self.fp + self.tp
        shares = {
            "error": (self.fn + self.fp, total),
            "accuracy": (self.tn + self.tp, total),
            "sensitivity": (self.tp, self.tp + self.fn),
            "specificity": (self.tn, self.tn + self.fp),
            "precision": (self.tp, self.tp + self.fp),
            "always_no_error": (self.tp + self.fn, total),
        }
        return {name: share for name, share in shares.items() if share[1]}
