"""Brute-force routes to the core skills' answers: list the outcomes and try every rule."""

from fractions import Fraction
from itertools import product


def winners(chances):
    """The classes that no other class beats: a name, or a set of names for a tie."""
    best = {name for name, p in chances.items() if not any(q > p for q in chances.values())}
    return best if len(best) > 1 else best.pop()


def two_class_joint(*groups):
    """Rows of P(x and Y = 0), P(x and Y = 1), from (share, P(Y = 1 | x)) pairs."""
    return [(share * (1 - p), share * p) for share, p in groups]


def rule_error(joint, rule):
    """The total of the cells that a rule, one class index a row, gets wrong."""
    rows = zip(joint, rule, strict=True)
    return sum(cell for row, guess in rows for truth, cell in enumerate(row) if truth != guess)


def best_rule(joint):
    rules = product(range(len(joint[0])), repeat=len(joint))
    return min(rules, key=lambda rule: rule_error(joint, rule))


def lowest_error(joint):
    return rule_error(joint, best_rule(joint))


def switch_point(holds, low, high):
    """Where a condition changes between two ends, by bisection."""
    low, high = float(low), float(high)
    at_low = holds(low)
    assert holds(high) != at_low
    for _ in range(45):
        middle = (low + high) / 2
        low, high = (middle, high) if holds(middle) == at_low else (low, middle)
    return Fraction(low).limit_denominator(1000)
