from math import log, tanh

import pytest

from tests.curriculum.oracles._estimating import root, where_positive, zero_line


def s_curve(score):
    return (1 + tanh(score / 2)) / 2


def fitted(v, x):
    return s_curve(float(v.b0) + float(v.b1) * x)


def boundary(v):
    return root(lambda x: fitted(v, x) - 0.5)


def in_the_plane(v):
    even = root(lambda score: s_curve(score) - 0.5)
    return zero_line(lambda x1, x2: v.b0 + v.b1 * x1 + v.b2 * x2 - even)


def above_threshold(v):
    return where_positive(lambda x: s_curve(v.b0 - v.drop * x) - v.threshold)


def against_bayes(v):
    middles = [start + 0.5 for start in range(10)]
    differing = [x for x in middles if (fitted(v, x) > 0.5) != (x > v.true_cut)]
    return f"{differing[0] - 0.5} < x < {differing[-1] + 0.5}"


ORACLES = {
    "logistic-predict-from-score": lambda v: v.one if fitted(v, v.x) > 0.5 else v.zero,
    "logistic-odds-to-chance": lambda v: s_curve(log(v.ratio)),
    "logistic-chance-at-x": lambda v: pytest.approx(fitted(v, v.x), abs=0.003),
    "logistic-boundary-on-a-line": boundary,
    "logistic-boundary-in-the-plane": in_the_plane,
    "logistic-region-at-threshold": above_threshold,
    "logistic-against-bayes": against_bayes,
}
