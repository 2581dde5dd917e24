from fractions import Fraction
from itertools import product

from tests.curriculum.oracles._areas import crowd, share


def mislabelled(truth, label):
    return truth != label


def total_error(prior1, error1, error2):
    labels = {1: {1: 1 - error1, 2: error1}, 2: {1: error2, 2: 1 - error2}}
    return share(crowd({1: prior1, 2: 1 - prior1}, labels), mislabelled)


def name_the_mistake(v):
    said = 1 if v.score < v.cut else 2
    return {(1, 2): "ε₁", (2, 1): "ε₂"}.get((v.truth, said), "neither")


def from_counts(v):
    counts = {
        (1, 1): v.size1 - v.wrong1,
        (1, 2): v.wrong1,
        (2, 1): v.wrong2,
        (2, 2): v.size2 - v.wrong2,
    }
    return share(counts, mislabelled, lambda truth, _: truth == v.asked)


def table_crowd(v, prior1):
    columns = {
        1: dict(enumerate([v.first0, v.first1, v.first2, v.first3])),
        2: dict(enumerate([v.second0, v.second1, v.second2, v.second3])),
    }
    assert all(sum(column.values()) == 1 for column in columns.values())
    return crowd({1: prior1, 2: 1 - prior1}, columns)


def from_likelihoods(v):
    return share(
        table_crowd(v, Fraction(1, 2)),
        lambda truth, x: truth != (1 if x <= 1 else 2),
        lambda truth, _: truth == v.asked,
    )


def best_of_all_rules(v):
    counts = table_crowd(v, v.prior1)
    fewest = min(
        sum(n for (truth, x), n in counts.items() if rule[x] != truth)
        for rule in product([1, 2], repeat=4)
    )
    return fewest / counts.total()


def three_classes(v):
    labels = {
        1: {2: v.one_as_two, 3: v.one_as_three},
        2: {1: v.two_as_one, 3: v.two_as_three},
        3: {1: v.three_as_one, 2: v.three_as_two},
    }
    for truth, row in labels.items():
        row[truth] = 1 - sum(row.values())
    return share(crowd({1: v.prior1, 2: v.prior2, 3: v.prior3}, labels), mislabelled)


def work_backwards(v):
    tenths = (Fraction(n, 10) for n in range(11))
    return next(guess for guess in tenths if total_error(v.prior1, v.error1, guess) == v.total)


ORACLES = {
    "classwise-name-the-mistake": name_the_mistake,
    "classwise-from-counts": from_counts,
    "classwise-equal-priors": lambda v: total_error(Fraction(1, 2), v.error1, v.error2),
    "classwise-unequal-priors": lambda v: total_error(v.prior1, v.error1, v.error2),
    "classwise-from-likelihoods": from_likelihoods,
    "classwise-total-from-likelihoods": best_of_all_rules,
    "classwise-three-classes": three_classes,
    "classwise-work-backwards": work_backwards,
}
