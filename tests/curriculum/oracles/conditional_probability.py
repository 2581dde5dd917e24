from fractions import Fraction


def _given(cells, label, clue):
    """P(label | clue), from the weights of (clue, label) pairs."""
    return Fraction(cells[clue, label]) / sum(n for (x, _), n in cells.items() if x == clue)


def _counts(v):
    return {
        ("clue", "yes"): v.both,
        ("clue", "no"): v.group - v.both,
        ("other", "yes"): v.labelled - v.both,
        ("other", "no"): v.total - v.group - v.labelled + v.both,
    }


def _turned(v):
    return _given({(y, x): n for (x, y), n in _counts(v).items()}, "clue", "yes")


def _posterior(v):
    """Builds a population that fits all three statements, which must be possible."""
    both = v.prior * v.backward
    cells = {
        ("clue", "yes"): both,
        ("clue", "no"): both / v.forward - both,
        ("other", "yes"): v.prior - both,
    }
    assert sum(cells.values()) < 1
    return _given(cells, "yes", "clue")


def _from_joint_shares(v):
    first = v.first_one, v.first_two, v.first_three
    second = v.second_one, v.second_two, v.second_three
    cells = {(x, y): p for x, row in enumerate((first, second)) for y, p in enumerate(row)}
    assert sum(cells.values()) == 1
    assert min(cells.values()) > 0
    return _given(cells, 1, 1)


def _from_story(v):
    is_clue = [False] * int(v.total - v.group) + [True] * int(v.group)
    # The labelled cases straddle the join, with the stated number on the other side.
    first = is_clue.index(True) - int(v.elsewhere)
    return Fraction(sum(is_clue[first : first + int(v.labelled)]), sum(is_clue))


def _overall(v):
    tenths = [v.p_clue if n < 10 * v.share else v.p_other for n in range(10)]
    return sum(tenths) / 10


ORACLES = {
    "read-the-bar": lambda v: f"{int(100 * v.p)}% of {v.clue} {v.things} are {v.label}",
    "share-within-a-group": lambda v: v.p,
    "missing-chance": lambda v: Fraction(
        sum(n >= 100 * (v.p_one + v.p_two) for n in range(100)), 100
    ),
    "chance-from-counts": lambda v: _given(_counts(v), "yes", "clue"),
    "chance-the-other-way": _turned,
    "pick-the-posterior": _posterior,
    "chance-from-joint-shares": _from_joint_shares,
    "counts-from-a-story": _from_story,
    "overall-from-groups": _overall,
}
