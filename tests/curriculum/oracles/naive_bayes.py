from itertools import product
from math import prod
from statistics import fmean

from tests.curriculum.oracles._estimating import share


def world(prior, chances_one, chances_zero):
    """Every (class, clues...) outcome and its chance, were the clues independent in each class."""
    outcomes = {}
    for label, weight, chances in ((1, prior, chances_one), (0, 1 - prior, chances_zero)):
        for clues in product((0, 1), repeat=len(chances)):
            factors = (p if seen else 1 - p for p, seen in zip(chances, clues, strict=True))
            outcomes[label, *clues] = weight * prod(factors)
    assert sum(outcomes.values()) == 1
    return outcomes


def chance_of_one(outcomes, *clues):
    return outcomes[1, *clues] / sum(p for seen, p in outcomes.items() if seen[1:] == clues)


def both_clues(v):
    grid = list(product(range(10), repeat=2))
    rows, columns = int(10 * v.a), int(10 * v.b)
    return share(grid, lambda cell: cell[0] < rows and cell[1] < columns)


def pick(v):
    outcomes = world(v.prior, (v.a1, v.b1), (v.a0, v.b0))
    return v.one if chance_of_one(outcomes, 1, 1) > 0.5 else v.zero


def counted(v):
    return world(v.n1 / (v.n1 + v.n0), (v.a1, v.b1), (v.a0, v.b0))


def smoothed(v):
    """Smoothing is the same as adding one case with every clue and one with none."""
    rows = [(0, index < v.count) for index in range(int(v.n))] + [(1, 1), (0, 0)]
    return v.prior * prod(map(fmean, zip(*rows, strict=True)))


def counted_twice(v):
    return chance_of_one(world(v.prior, (v.hit, v.hit), (v.alarm, v.alarm)), 1, 1)


def true_error(v):
    truth = chance_of_one(world(v.prior, (v.hit,), (v.alarm,)), 1)
    return 1 - truth if counted_twice(v) > 0.5 else truth


ORACLES = {
    "naive-multiply-clues": both_clues,
    "naive-pick-the-class": pick,
    "naive-score-from-counts": lambda v: counted(v)[1, 1, 0],
    "naive-chance-from-counts": lambda v: chance_of_one(counted(v), 1, 0),
    "naive-smooth-a-zero": smoothed,
    "naive-clue-counted-twice": counted_twice,
    "naive-true-error": true_error,
}
