from collections import namedtuple

from tests.curriculum.oracles._estimating import share

Case = namedtuple("Case", "bad flagged")


def cases(tp, fn, fp, tn):
    cells = {(True, True): tp, (True, False): fn, (False, True): fp, (False, False): tn}
    return [case for cell, count in cells.items() for case in [Case(*cell)] * int(count)]


def tabled(v):
    return cases(v.tp, v.fn, v.fp, v.tn)


def at_low_threshold(v):
    bands = [
        (0.9, v.bad_top, v.good_top),
        (0.4, v.bad_middle, v.good_middle),
        (0.1, v.bad_bottom, v.good_bottom),
    ]
    found = []
    for estimate, bad, good in bands:
        flagged = estimate > v.low
        found += [Case(True, flagged)] * int(bad) + [Case(False, flagged)] * int(good)
    return found


def is_wrong(case):
    return case.bad != case.flagged


def share_right(everyone, bad):
    return 1 - share([case for case in everyone if case.bad == bad], is_wrong)


def precision(v):
    caught, cleared = v.positives * v.sensitivity, v.negatives * v.specificity
    everyone = cases(caught, v.positives - caught, v.negatives - cleared, cleared)
    return share([case for case in everyone if case.flagged], lambda case: case.bad)


ORACLES = {
    "matrix-error-rate": lambda v: share(tabled(v), is_wrong),
    "matrix-always-no-baseline": lambda v: share(tabled(v), lambda case: case.bad),
    "matrix-sensitivity": lambda v: share_right(tabled(v), bad=True),
    "matrix-specificity": lambda v: share_right(tabled(v), bad=False),
    "sensitivity-after-moving-threshold": lambda v: share_right(at_low_threshold(v), bad=True),
    "mistakes-after-moving-threshold": lambda v: sum(map(is_wrong, at_low_threshold(v))),
    "precision-from-rates": precision,
}
