from tests.curriculum.oracles._core import lowest_error, rule_error, two_class_joint


def _two_groups(v):
    return two_class_joint((v.share, v.p_first), (1 - v.share, v.p_second))


def _three_groups(v):
    last = 1 - v.w_first - v.w_second
    groups = (v.w_first, v.p_first), (v.w_second, v.p_second), (last, v.p_third)
    return lowest_error(two_class_joint(*groups))


def _from_counts(v):
    counts = [(v.first_no, v.first_yes), (v.second_no, v.second_yes)]
    return lowest_error(counts) / sum(map(sum, counts))


def _three_classes(v):
    groups = (v.share, v.first_one, v.first_two), (1 - v.share, v.second_one, v.second_two)
    return lowest_error([(w * p, w * q, w * (1 - p - q)) for w, p, q in groups])


def _joint(v):
    return [(v.first_no, v.first_yes), (v.second_no, v.second_yes), (v.third_no, v.third_yes)]


def _gain(v):
    split = _two_groups(v)
    pooled = [tuple(map(sum, zip(*split, strict=True)))]
    return lowest_error(pooled) - lowest_error(split)


ORACLES = {
    "two-groups": lambda v: lowest_error(_two_groups(v)),
    "misses-in-two-groups": lambda v: lowest_error(
        two_class_joint((v.n_first, v.p_first), (100 - v.n_first, v.p_second))
    ),
    "one-group-is-certain": lambda v: lowest_error(
        two_class_joint((v.share, 1), (1 - v.share, v.p_second))
    ),
    "three-groups": _three_groups,
    "error-from-counts": _from_counts,
    "two-groups-three-classes": _three_classes,
    "error-from-joint-table": lambda v: lowest_error(_joint(v)),
    "excess-of-another-rule": lambda v: rule_error(_joint(v), (1, 1, 1)) - lowest_error(_joint(v)),
    "gain-from-an-input": _gain,
}
