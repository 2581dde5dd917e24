from tests.curriculum.oracles._estimating import root, where_positive


def mean_bill(v, chance, acts):
    """The average cost over 100 cases, each billed on its own."""
    cases = [index < 100 * chance for index in range(100)]
    prices = {(True, False): int(v.miss), (False, True): int(v.alarm)}
    return sum(prices.get((is_bad, acts), 0) for is_bad in cases) / 100


def saving(v, chance):
    return chance * float(v.miss) - (1 - chance) * float(v.alarm)


def direction(v):
    at_half = mean_bill(v, 0.5, acts=False) - mean_bill(v, 0.5, acts=True)
    return "below 0.5" if at_half > 0 else "above 0.5"


def error_of_cheapest(v):
    error = 0
    for weight, chance in ((v.share, v.p_low), (1 - v.share, v.p_high)):
        acts = saving(v, chance) > 0
        error += weight * (1 - chance if acts else chance)
    return error


def ratio_to_beat(v):
    prior = float(v.prior)
    return root(lambda ratio: saving(v, prior * ratio / (prior * ratio + 1 - prior)), 0)


ORACLES = {
    "threshold-direction": direction,
    "expected-cost-of-acting": lambda v: mean_bill(v, v.p, acts=True),
    "cost-of-cheaper-action": lambda v: min(mean_bill(v, v.p, acts) for acts in (True, False)),
    "threshold-from-costs": lambda v: root(lambda chance: saving(v, chance), 0, 1),
    "threshold-to-region": lambda v: where_positive(lambda x: saving(v, v.start + v.slope * x)),
    "error-rate-of-cheapest-rule": error_of_cheapest,
    "likelihood-ratio-with-costs": ratio_to_beat,
}
