from statistics import NormalDist

from tests.curriculum.oracles._estimating import numbered, root, share


def from_predictions(v):
    rows = list(zip(numbered(v, "y", 5), numbered(v, "g", 5), strict=True))
    return share(rows, lambda row: row[0] != row[1])


def one_nn(v):
    training = {0: "a", 1: "b", 3: "a", 7: "b"}

    def is_wrong(x):
        return training[min(training, key=lambda stored: abs(stored - x))] != training[x]

    training_error = share(training, is_wrong)
    return root(lambda test: (training_error + test) / 2 - v.average)


def estimated_boundary(v):
    def chance_wrong(x):
        chance_right_class = v.p if x > v.true_cut else 1 - v.p
        return 1 - chance_right_class if x > v.fitted_cut else chance_right_class

    return share([column + 0.5 for column in range(10)], chance_wrong)


def below_the_floor(v):
    """Luck explains it if the Bayes classifier itself would often score as well."""
    errors = NormalDist(v.size * v.bayes, (v.size * v.bayes * (1 - v.bayes)) ** 0.5)
    if errors.cdf(v.wrong) > 0.05:
        return "A lucky sample"
    return "It memorised the cases" if v.cause == 2 else "It has more information"


ORACLES = {
    "error-rate-from-predictions": from_predictions,
    "choose-by-test-error": lambda v: "ABC"[int(v.best) - 1],
    "estimate-future-error": lambda v: share(range(int(v.held)), lambda i: i < v.test_wrong),
    "room-to-cut-test-error": lambda v: root(lambda cut: v.test - cut - v.bayes),
    "one-nn-test-error": one_nn,
    "test-error-of-estimated-boundary": estimated_boundary,
    "explain-a-low-error": below_the_floor,
}
