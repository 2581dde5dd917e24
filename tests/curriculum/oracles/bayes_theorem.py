from collections import Counter

from tests.curriculum.oracles._areas import crowd, share


def clue_crowd(v, size=100_000):
    return crowd(
        {v.label: v.prior, v.other: 1 - v.prior},
        {v.label: {True: v.hit, False: 1 - v.hit}, v.other: {True: v.alarm, False: 1 - v.alarm}},
        size,
    )


def chance_of(wanted, counts, clue=True):
    return share(counts, lambda name, _: name == wanted, lambda _, seen: seen == clue)


def from_counts(v):
    with_clue = [v.label] * int(v.hits) + [v.other] * int(v.alarms)
    return with_clue.count(v.label) / len(with_clue)


def count_the_clue(v):
    return v.total - sum(n for (_, seen), n in clue_crowd(v, v.total).items() if not seen)


def name_the_part(v):
    counts = clue_crowd(v)
    parts = {
        "prior": share(counts, lambda name, _: name == v.label),
        "likelihood": share(counts, lambda _, seen: seen, lambda name, _: name == v.label),
        "posterior": chance_of(v.label, counts),
    }
    term = list(parts)[int(v.part) - 1]
    assert abs(parts[term] - v.stated) <= 0.00501
    return term


def decide(v):
    with_clue = Counter({name: n for (name, seen), n in clue_crowd(v).items() if seen})
    return with_clue.most_common(1)[0][0]


def three_sources(v):
    rates = {1: v.rate_a, 2: v.rate_b, 3: v.rate_c}
    counts = crowd(
        {1: v.share_a, 2: v.share_b, 3: v.share_c},
        {source: {True: rate, False: 1 - rate} for source, rate in rates.items()},
    )
    return chance_of(v.asked, counts)


ORACLES = {
    "theorem-from-counts": from_counts,
    "theorem-count-the-clue": count_the_clue,
    "theorem-name-the-part": name_the_part,
    "theorem-counts-to-posterior": lambda v: chance_of(v.label, clue_crowd(v)),
    "theorem-from-chances": lambda v: chance_of(v.label, clue_crowd(v)),
    "theorem-decide-without-dividing": decide,
    "theorem-three-sources": three_sources,
    "theorem-clue-absent": lambda v: chance_of(v.label, clue_crowd(v), clue=False),
}
