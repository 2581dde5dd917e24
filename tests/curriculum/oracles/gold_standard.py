from tests.curriculum.oracles._core import best_rule, lowest_error, rule_error, two_class_joint

# The conceptual questions have no calculation, so their answers are restated case by case.
_NAMES = {1: "the Bayes classifier", 2: "Bayes' theorem", 3: "naive Bayes"}
_EXPLANATIONS = {
    1: "it has seen those answers",
    2: "luck in a small test",
    3: "it has more information",
    4: "the claim must be wrong",
}


def _truth(v):
    return two_class_joint((v.share, v.p_first), (1 - v.share, v.p_second))


def _estimated_rule_error(v):
    believed = two_class_joint((v.share, v.guess_first), (1 - v.share, v.guess_second))
    return rule_error(_truth(v), best_rule(believed))


def _from_a_sample(v):
    seen = (v.n_one, v.n_two, 10 - v.n_one - v.n_two)
    return rule_error([(v.p_one, 1 - v.p_one - v.p_three, v.p_three)], best_rule([seen]))


ORACLES = {
    "can-we-use-it": lambda v: (
        "yes, the chances are known" if v.simulated else "no, the chances are unknown"
    ),
    "floor-with-more-data": lambda v: lowest_error(two_class_joint((v.times, v.lowest))) / v.times,
    "name-the-bayes": lambda v: _NAMES[v.which],
    "room-above-the-floor": lambda v: max(v.lowest, 1 - v.lowest) - v.accuracy,
    "unavoidable-misses": lambda v: lowest_error(
        two_class_joint((v.n_first, v.p_first), (v.n_second, v.p_second))
    ),
    "explain-a-low-score": lambda v: _EXPLANATIONS[v.which],
    "error-with-estimated-chances": _estimated_rule_error,
    "price-of-estimating": lambda v: _estimated_rule_error(v) - lowest_error(_truth(v)),
    "guess-from-a-sample": _from_a_sample,
}
