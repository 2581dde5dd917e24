from fractions import Fraction

from tests.curriculum.oracles._areas import area, bell, crossing, crowd, region, share


def chance_of_first(prior1, like1, like2):
    """The share of the first class among the cases in a thin slice round the reading."""
    counts = crowd({1: prior1, 2: 1 - prior1}, {1: {"x": like1 / 100}, 2: {"x": like2 / 100}})
    return share(counts, lambda name, _: name == 1)


def form_the_ratio(v):
    chance = chance_of_first(Fraction(1, 2), v.like1, v.like2)
    return chance / (1 - chance)


def read_the_curves(v):
    curves = {v.first: bell(v.mean1, v.sd1), v.second: bell(v.mean2, v.sd2)}
    return max(curves, key=lambda name: curves[name](float(v.reading)))


def find_the_threshold(v):
    prior1 = float(v.prior1)
    return crossing(lambda ratio: prior1 * ratio / (prior1 * ratio + 1 - prior1), half, 0, 20)


def half(_):
    return 0.5


def decide(v):
    return v.first if chance_of_first(v.prior1, v.like1, v.like2) > 0.5 else v.second


def ratio_to_region(v):
    curves = {1: lambda x: v.prior1 * x / v.scale, 2: lambda _: 1 - v.prior1}
    return region(curves, 1, [crossing(curves[1], curves[2], 0, 200)])


def prior_that_flips(v):
    return crossing(lambda p: p * v.like1 / (p * v.like1 + (1 - p) * v.like2), half, 0, 1)


def sloping_densities(v):
    top, slope, prior1 = float(v.top), float(v.slope), float(v.prior1)
    curves = {1: lambda x: prior1 * slope * (top - x), 2: lambda x: (1 - prior1) * slope * x}
    assert abs(sum(area(curve, 0, top) for curve in curves.values()) - 1) < 1e-9
    return region(curves, 1, [crossing(curves[1], curves[2], 0, top)])


ORACLES = {
    "lrt-form-the-ratio": form_the_ratio,
    "lrt-read-the-curves": read_the_curves,
    "lrt-find-the-threshold": find_the_threshold,
    "lrt-decide": decide,
    "lrt-ratio-to-region": ratio_to_region,
    "lrt-prior-that-flips": prior_that_flips,
    "lrt-ratio-to-posterior": lambda v: chance_of_first(v.prior1, v.ratio, Fraction(1)),
    "lrt-sloping-densities": sloping_densities,
}
