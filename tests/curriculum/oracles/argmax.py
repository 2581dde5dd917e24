from tests.curriculum.oracles._core import best_rule, switch_point, winners


def _row(first, second):
    return first, second, 1 - first - second


def _likeliest(v):
    return winners(dict(zip((v.one, v.two, v.three), _row(v.p_one, v.p_two), strict=True)))


def _top_chance(v):
    return sorted(_row(v.p_one, v.p_two))[-1]


def _numbered(v):
    return winners({f"class {k}": p for k, p in enumerate(_row(v.p_one, v.p_two), start=1)})


def _top_of_asked_row(v):
    row = _row(v.high_one, v.high_two) if v.asks_high else _row(v.low_one, v.low_two)
    return sorted(row)[-1]


def _cases_given_second_label(v):
    sizes = (v.n_low, v.n_mid, 100 - v.n_low - v.n_mid)
    rows = (_row(v.low_one, v.low_two), _row(v.mid_one, v.mid_two), _row(v.high_one, v.high_two))
    return sum(size for size, row in zip(sizes, rows, strict=True) if best_rule([row]) == (1,))


def _chance_needed(v):
    first = float(v.p_one)
    return switch_point(lambda p: p > first and p > 1 - first - p, 0, 1 - first)


ORACLES = {
    "likeliest-label": _likeliest,
    "max-of-three": _top_chance,
    "winner-below-half": _likeliest,
    "max-with-a-gap": _top_chance,
    "numbered-argmax": _numbered,
    "max-in-a-row": _top_of_asked_row,
    "tie-for-the-top": _likeliest,
    "cases-given-a-label": _cases_given_second_label,
    "chance-needed-to-win": _chance_needed,
}
