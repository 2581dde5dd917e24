import pytest

from tests.curriculum.oracles._areas import area, bell

# The questions give Φ to three places.
TABLE_ROUNDING = 0.0006


def flat(low, high):
    low, high = float(low), float(high)
    return lambda x: (low < x < high) / (high - low)


def triangle(low, high):
    centre, reach = float(low + high) / 2, float(high - low) / 2
    return lambda x: max(reach - abs(x - centre), 0) / reach**2


def equal_priors_error(one, other, low, high, strips):
    return area(lambda x: min(one(x), other(x)) / 2, low, high, strips)


def name_the_shading(v):
    return {(1, 2): "ε₁", (2, 1): "ε₂"}.get((v.curve, v.side), "correct labels")


def pick_the_integral(v):
    labels = {"below": v.low_class, "above": 3 - v.low_class}
    integrals = [(truth, side) for truth in (1, 2) for side in labels]
    return next(
        f"{letter}: ∫ p(x|ω{'₁₂'[truth - 1]}) dx {side} {v.cut}"
        for letter, (truth, side) in zip("ABCD", integrals, strict=True)
        if truth == v.asked and labels[side] != truth
    )


def flat_overlap(v):
    one, other = flat(v.low1, v.high1), flat(v.low2, v.high2)
    return equal_priors_error(one, other, 0, 20, strips=20)


def bell_bayes_error(v):
    one, other = bell(v.mean1, v.sd), bell(v.mean2, v.sd)
    error = equal_priors_error(one, other, v.mean1 - 4 * v.sd, v.mean2 + 4 * v.sd, strips=200)
    return pytest.approx(error, abs=TABLE_ROUNDING)


def tails(v):
    return {
        1: area(bell(v.mean1, v.sd), v.cut, v.cut + 5 * v.sd),
        2: area(bell(v.mean2, v.sd), v.cut - 5 * v.sd, v.cut),
    }


def total_for_a_cut(v):
    errors = tails(v)
    return pytest.approx(v.prior1 * errors[1] + (1 - v.prior1) * errors[2], abs=TABLE_ROUNDING)


def triangles(v):
    one, other = triangle(v.low1, v.high1), triangle(v.low2, v.high2)
    return equal_priors_error(one, other, 0, 40, strips=40)


ORACLES = {
    "area-name-the-shading": name_the_shading,
    "area-pick-the-integral": pick_the_integral,
    "area-flat-class-error": lambda v: area(flat(v.low, v.high), v.cut, v.cut + 20, strips=20),
    "area-flat-overlap": flat_overlap,
    "area-bell-bayes-error": bell_bayes_error,
    "area-bell-tail": lambda v: pytest.approx(tails(v)[v.asked], abs=TABLE_ROUNDING),
    "area-total-for-a-cut": total_for_a_cut,
    "area-triangles": triangles,
}
