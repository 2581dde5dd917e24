from math import dist, log
from statistics import NormalDist, fmean, variance

import pytest

from tests.curriculum.oracles._estimating import numbered, root, share, where_positive, zero_line


def samples(v):
    return (
        [float(v.m1 + gap) for gap in numbered(v, "a", 3)],
        [float(v.m2 + gap) for gap in numbered(v, "b", 3)],
    )


def shared_variance(v):
    return fmean(map(variance, samples(v)))


def prior(v):
    labels = [v.first] * int(v.n1) + [v.second] * int(v.n2) + [v.third] * int(v.n3)
    return share(labels, lambda label: label == v.first)


def shape(v):
    """The Bayes boundary is straight when the log ratio of the densities has no curvature."""
    first, second = NormalDist(0, v.sd1), NormalDist(v.gap, v.sd2)
    left, middle, right = (log(first.pdf(x) / second.pdf(x)) for x in (0, 1, 2))
    is_straight = abs(left - 2 * middle + right) < 1e-9
    return "Both are straight" if is_straight else "LDA straight, Bayes curved"


def boundary_from_data(v):
    first, second = (NormalDist(fmean(one), shared_variance(v) ** 0.5) for one in samples(v))
    return root(lambda x: first.pdf(x) - second.pdf(x), first.mean, second.mean)


def score(v):
    # Dividing by a curve centred on 0 removes the terms that every class shares.
    height, shared = (NormalDist(mean, v.sd).pdf(v.x) for mean in (v.mean, 0))
    return pytest.approx(log(v.prior * height / shared), abs=0.011)


def region(v):
    first, second = NormalDist(v.m1, v.sd), NormalDist(v.m2, v.sd)
    return where_positive(lambda x: v.n2 * second.pdf(x) - v.n1 * first.pdf(x), 0, 40)


def in_the_plane(v):
    return zero_line(lambda *x: dist(x, (v.a1, v.a2)) ** 2 - dist(x, (v.b1, v.b2)) ** 2)


ORACLES = {
    "lda-estimate-prior": prior,
    "lda-boundary-shape": shape,
    "lda-boundary-from-data": boundary_from_data,
    "lda-shared-variance": shared_variance,
    "lda-discriminant-score": score,
    "lda-region-with-priors": region,
    "lda-boundary-in-the-plane": in_the_plane,
}
