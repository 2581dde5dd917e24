from fractions import Fraction

from numpy import interp

from tests.curriculum.oracles._core import lowest_error, switch_point, winners


def _crossing(xs, chances):
    xs, chances = list(map(float, xs)), list(map(float, chances))
    return switch_point(lambda x: interp(x, xs, chances) > 0.5, xs[0], xs[-1])


def _straight_crossing(v):
    ends = (v.start, v.start + v.slope * v.end)
    assert all(0 <= chance <= 1 for chance in ends)
    return _crossing((0, v.end), ends)


def _region(v):
    at_end = v.start + v.slope * v.end
    wins_at_end = winners({0: 1 - at_end, 1: at_end}) == v.wanted
    return f"x {'>' if wins_at_end else '<'} {_straight_crossing(v)}"


def _side(v):
    """Follows the ray from the origin through the point, to see when it meets the line."""
    meets_at = v.level / (v.weight * v.at_one + v.at_two)
    if meets_at == 1:
        return {v.one, v.two, "they are equally good"}
    return v.one if meets_at < 1 else v.two


def _line(v):
    """The line through the ties found on the two axes."""
    start = float(v.start)

    def tie(slope):
        return switch_point(lambda x: start + slope * x > 0.5, -50, 50)

    return f"x1/({tie(float(v.unit * v.first))}) + x2/({tie(float(v.unit * v.second))}) = 1"


def _among_three(v):
    low, slope, steady = float(v.low), float(v.slope), float(v.steady)

    def leader(x):
        rising = low + slope * x
        return winners({"falling": 1 - steady - rising, "rising": rising, "steady": steady})

    cut = switch_point(lambda x: leader(x) == "falling", 0, v.end)
    assert leader(float(cut) + 0.001) == "rising"
    return cut


def _shape(v):
    """Finds the tie along three rays, and sees whether the three points are in line."""
    start, slope, power = float(v.start), float(v.slope), 2 if v.squared else 1

    def wins(x1, x2):
        return start + slope * (x1**power + x2**power) > 0.5

    if not wins(v.end, v.end):
        return "there is no boundary"
    across = switch_point(lambda t: wins(t, 0), 0, 100)
    up = switch_point(lambda t: wins(0, t), 0, 100)
    diagonal = switch_point(lambda t: wins(t, t), 0, 100)
    is_straight = abs(diagonal / across + diagonal / up - 1) < Fraction(1, 1000)
    return "a straight line" if is_straight else "a curve"


ORACLES = {
    "switch-in-a-table": lambda v: _crossing(
        [v.first + n * v.gap for n in range(5)], (v.p_a, v.p_b, v.p_c, v.p_d, v.p_e)
    ),
    "read-the-crossing": lambda v: _crossing(
        (0, v.early, v.late, 10), (v.start, 0.35, 0.65, v.finish)
    ),
    "misses-past-the-boundary": lambda v: lowest_error([(v.total * (1 - v.p), v.total * v.p)]),
    "solve-for-the-boundary": _straight_crossing,
    "region-for-a-class": _region,
    "side-of-the-boundary": _side,
    "boundary-in-two-inputs": _line,
    "boundary-among-three": _among_three,
    "shape-of-the-boundary": _shape,
}
