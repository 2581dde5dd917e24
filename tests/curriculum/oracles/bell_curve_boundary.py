import pytest

from tests.curriculum.oracles._areas import bell, crossing, region


def shared_spread_boundary(v, sd, prior1):
    return crossing(bell(v.mean1, sd, prior1), bell(v.mean2, sd, 1 - prior1), -10, 25)


def which_way(v):
    # The direction is the same for any shared spread.
    side = "above" if shared_spread_boundary(v, 2, v.prior1) > v.middle else "below"
    return f"{side} {v.middle}"


def middle_region(v):
    curves = {mean: bell(mean, v.sd) for mean in (v.mean1, v.mean2, v.mean3)}
    edges = [crossing(curves[v.mean2], curves[mean], v.mean2, mean) for mean in (v.mean1, v.mean3)]
    return region(curves, v.mean2, edges)


def shifted_boundary(v):
    # The question rounds ln to two places.
    slack = 0.005 * float(v.sd**2 / v.gap)
    return pytest.approx(shared_spread_boundary(v, v.sd, v.prior1), abs=slack)


def line_in_two_inputs(v):
    def lead(x1, x2):
        to_start = (x1 - v.start1) ** 2 + (x2 - v.start2) ** 2
        return to_start - (x1 - v.end1) ** 2 - (x2 - v.end2) ** 2

    return f"{lead(1, 0) - lead(0, 0)}*x1 + {lead(0, 1) - lead(0, 0)}*x2 = {-lead(0, 0)}"


def two_spreads(v):
    return {
        1: bell(v.wide_mean, v.wide_sd, v.wide_prior),
        2: bell(v.narrow_mean, v.narrow_sd, 1 - v.wide_prior),
    }


def inner(v):
    return crossing(*two_spreads(v).values(), v.wide_mean, v.narrow_mean)


def outer(v):
    far_side = v.narrow_mean + 3 * (v.narrow_mean - v.wide_mean)
    return crossing(*two_spreads(v).values(), v.narrow_mean, far_side)


ORACLES = {
    "bell-midpoint": lambda v: shared_spread_boundary(v, v.sd, 0.5),
    "bell-which-way": which_way,
    "bell-middle-region": middle_region,
    "bell-shifted-boundary": shifted_boundary,
    "bell-line-in-two-inputs": line_in_two_inputs,
    "bell-two-spreads-inner": inner,
    "bell-two-spreads-outer": outer,
    "bell-two-spreads-region": lambda v: region(two_spreads(v), v.asked, [inner(v), outer(v)]),
}
