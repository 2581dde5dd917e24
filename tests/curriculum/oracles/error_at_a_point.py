from fractions import Fraction

from tests.curriculum.oracles._core import best_rule, lowest_error, rule_error


def _error(*listed):
    """The lowest error at a point, where one more class has the chance left over."""
    return lowest_error([(*listed, 1 - sum(listed))])


def _back_from_the_error(v):
    rows = [(1 - v.p_two - Fraction(n, 20), v.p_two, Fraction(n, 20)) for n in range(20)]
    (row,) = (row for row in rows if rule_error([row], (0,)) == v.error)
    assert best_rule([row]) == (0,)
    return row[2]


def _worst_case(v):
    """Deals out small equal lumps of chance so as to keep the biggest pile low."""
    piles = [0] * int(v.classes)
    for _ in range(2 * len(piles)):
        piles[piles.index(min(piles))] += 1
    return Fraction(sum(sorted(piles)[:-1]), sum(piles))


ORACLES = {
    "wrong-when-likely": lambda v: _error(v.p),
    "wrong-among-three": lambda v: _error(v.p_one, v.p_two),
    "wrong-when-unlikely": lambda v: _error(v.p),
    "wrong-with-a-gap": lambda v: _error(v.p_one, v.p_two),
    "misses-at-a-point": lambda v: v.cases * _error(v.p_one, v.p_two),
    "wrong-from-bars": lambda v: _error(v.p_one, v.p_two, v.p_three),
    "back-from-the-error": _back_from_the_error,
    "worst-case-error": _worst_case,
    "wrong-on-a-slope": lambda v: _error(v.start + v.slope * v.at),
}
