"""The functions that a curriculum formula may call. Rational results are exact.

posterior(prior1, like1, prior2, like2, ...)   the posterior of the first class
evidence(prior1, like1, prior2, like2, ...)    P(x): the sum of prior × likelihood
point_error(p1, p2, ...)                       1 − max; a lone p stands for (p, 1 − p)
overall_error(share1, p1, share2, p2, ...)     two-class Bayes error, from P(x) and P(Y=1|x)
total_error(prior1, error1, prior2, ...)       the sum of prior × class error
cost_threshold(false_alarm, miss)              the chance above which to raise the alarm
lrt_threshold(prior1, prior2[, cost1, cost2])  choose class 1 above this likelihood ratio;
                                               cost1 is the cost of choosing class 1 wrongly
normal_pdf(x, mean, sd), normal_cdf(x, mean, sd)
uniform_pdf(x, low, high), uniform_cdf(x, low, high)
triangular_pdf(x, low, mode, high), triangular_cdf(x, low, mode, high)
exponential_pdf(x, rate), exponential_cdf(x, rate)
normal_boundaries(prior1, mean1, sd1, prior2, mean2, sd2)       how many: 0, 1 or 2
normal_boundary(prior1, mean1, sd1, prior2, mean2, sd2[, which])  1 is the lower, 2 the upper
normal_error(prior1, mean1, sd1, prior2, mean2, sd2)            the Bayes error
logistic(score), logit(p), odds(p), from_odds(o)
naive_score(prior, like1, like2, ...)          prior × every likelihood
distance(a1, a2, b1, b2), squared_distance(a1, a2, b1, b2)      in any number of dimensions
kth_smallest(k, v1, v2, ...)                   such as the distance to the k-th neighbour
knn_share(k, distance1, is1, distance2, is2, ...)   the share of the k nearest with `is` 1
"""

import math
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from types import MappingProxyType

from engine.bayes import estimators, rules
from engine.bayes.crossings import equation_of
from engine.bayes.densities import Density, Exponential, Normal, Triangular, Uniform
from engine.bayes.polynomials import ONE, ZERO
from engine.errors import TutorError
from engine.formulas.numbers import Number


def _pairs(values: Sequence[Number]) -> tuple[Sequence[Number], Sequence[Number]]:
    if not values or len(values) % 2:
        raise TutorError(f"expected values in pairs, but got {len(values)}")
    return values[::2], values[1::2]


def _posterior(*values: Number) -> Number:
    return rules.normalise([prior * like for prior, like in zip(*_pairs(values), strict=True)])[0]


def _weighted_pairs(*values: Number) -> Number:
    return rules.weighted_sum(*_pairs(values))


def _point_error(first: Number, *others: Number) -> Number:
    return rules.point_error((first, *(others or [1 - first])))


def _overall_error(*values: Number) -> Number:
    shares, chances = _pairs(values)
    return rules.weighted_sum(shares, [_point_error(chance) for chance in chances])


def _cost_threshold(false_alarm: Number, miss: Number) -> Number:
    return false_alarm / (false_alarm + miss)


def _lrt_threshold(
    prior1: Number, prior2: Number, cost1: Number = ONE, cost2: Number = ONE
) -> Number:
    return prior2 * cost1 / (prior1 * cost2)


def _height(make: Callable[..., Density]) -> Callable[..., Number]:
    return lambda x, *parameters: make(*map(Fraction, parameters)).height(x)


def _below(make: Callable[..., Density]) -> Callable[..., Number]:
    return lambda x, *parameters: make(*map(Fraction, parameters)).below(x)


def _bells(values: Sequence[Number]) -> tuple[Fraction, Normal, Fraction, Normal]:
    if len(values) != 6:
        raise TutorError("expected a prior, mean and sd for each of two classes")
    prior1, mean1, sd1, prior2, mean2, sd2 = (Fraction(value) for value in values)
    if min(prior1, prior2) <= 0:
        raise TutorError("both priors must be above 0")
    return prior1, Normal.from_sd(mean1, sd1), prior2, Normal.from_sd(mean2, sd2)


def _bell_crossings(prior1: Fraction, one: Normal, prior2: Fraction, other: Normal) -> list[Number]:
    equation = equation_of(prior1, one.piece(ZERO), prior2, other.piece(ZERO))
    assert equation, "two bell curves always give a quadratic"
    return equation.roots()


def _normal_boundaries(*values: Number) -> Number:
    return Fraction(len(_bell_crossings(*_bells(values))))


def _normal_boundary(*values: Number) -> Number:
    values, which = (values[:6], values[6]) if len(values) == 7 else (values, ONE)
    crossings = _bell_crossings(*_bells(values))
    if which not in range(1, len(crossings) + 1):
        raise TutorError(f"there is no boundary {which}: these curves have {len(crossings)}")
    return crossings[int(which) - 1]


def _normal_error(*values: Number) -> Number:
    prior1, one, prior2, other = bells = _bells(values)
    edges = [-math.inf, *_bell_crossings(*bells), math.inf]
    return sum(
        (
            min(prior1 * one.mass(low, high), prior2 * other.mass(low, high))
            for low, high in pairwise(edges)
        ),
        ZERO,
    )


def _logit(chance: Number) -> Number:
    if not 0 < chance < 1:
        raise TutorError("log-odds need a chance between 0 and 1")
    return rules.log(estimators.odds(chance)) or ZERO


def _squared_distance(*values: Number) -> Number:
    half = len(_pairs(values)[0])
    return estimators.squared_distance(values[:half], values[half:])


def _rank(k: Number, count: int) -> int:
    if k not in range(1, count + 1):
        raise TutorError(f"k must be a whole number from 1 to {count}, but it is {k}")
    return int(k)


def _kth_smallest(k: Number, *values: Number) -> Number:
    return sorted(values)[_rank(k, len(values)) - 1]


def _knn_share(k: Number, *values: Number) -> Number:
    distances, members = _pairs(values)
    chosen = estimators.nearest([[d] for d in distances], [ZERO], _rank(k, len(distances)))
    return Fraction(sum(bool(members[index]) for index in chosen), len(chosen))


FUNCTIONS: Mapping[str, Callable[..., Number]] = MappingProxyType(
    {
        "posterior": _posterior,
        "evidence": _weighted_pairs,
        "point_error": _point_error,
        "overall_error": _overall_error,
        "total_error": _weighted_pairs,
        "cost_threshold": _cost_threshold,
        "lrt_threshold": _lrt_threshold,
        "normal_pdf": _height(Normal.from_sd),
        "normal_cdf": _below(Normal.from_sd),
        "uniform_pdf": _height(Uniform),
        "uniform_cdf": _below(Uniform),
        "triangular_pdf": _height(Triangular),
        "triangular_cdf": _below(Triangular),
        "exponential_pdf": _height(Exponential),
        "exponential_cdf": _below(Exponential),
        "normal_boundaries": _normal_boundaries,
        "normal_boundary": _normal_boundary,
        "normal_error": _normal_error,
        "logistic": estimators.logistic,
        "logit": _logit,
        "odds": estimators.odds,
        "from_odds": estimators.from_odds,
        "naive_score": lambda prior, *likelihoods: estimators.naive_score(prior, likelihoods),
        "squared_distance": _squared_distance,
        "distance": lambda *values: rules.square_root(_squared_distance(*values)),
        "kth_smallest": _kth_smallest,
        "knn_share": _knn_share,
    }
)
