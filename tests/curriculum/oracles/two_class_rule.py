from itertools import product

from tests.curriculum.oracles._core import best_rule, lowest_error, switch_point, winners


def _prediction(p_one):
    return winners({"class 0": 1 - p_one, "class 1": p_one})


def _mixed_error(v):
    chances = (1 - v.p, v.p)
    pairs = product(range(2), repeat=2)
    return sum(chances[said] * chances[truth] for said, truth in pairs if said != truth)


def _on_the_fence(v):
    best = _prediction(v.ones / v.cases)
    return best if isinstance(best, str) else best | {"they are equally good"}


def _rise_needed(v):
    zero = float(v.p_zero)
    return switch_point(lambda rise: 1 - zero + rise > zero - rise, 0, zero)


def _from_a_ratio(v):
    times = float(v.times)
    favourite = switch_point(lambda p: p > times * (1 - p), 0, 1)
    return favourite if v.favourite == 1 else 1 - favourite


ORACLES = {
    "predict-from-class-one": lambda v: _prediction(v.p),
    "predict-from-class-zero": lambda v: _prediction(1 - v.p_zero),
    "count-predicted-ones": lambda v: sum(
        best_rule([(1 - p, p)])[0] for p in (v.p_a, v.p_b, v.p_c, v.p_d, v.p_e)
    ),
    "best-plan-for-many": lambda v: max(
        calls * v.p + (v.cases - calls) * (1 - v.p) for calls in range(0, int(v.cases) + 1, 10)
    ),
    "on-the-fence": _on_the_fence,
    "rise-needed-to-switch": _rise_needed,
    "error-of-mixed-guesses": _mixed_error,
    "cost-of-mixed-guesses": lambda v: v.cases * (_mixed_error(v) - lowest_error([(1 - v.p, v.p)])),
    "rule-from-a-ratio": _from_a_ratio,
}
