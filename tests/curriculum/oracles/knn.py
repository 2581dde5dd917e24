from collections import Counter
from math import hypot
from statistics import fmean, multimode

from tests.curriculum.oracles._estimating import numbered


def nearest(k, distances, labels):
    ranked = sorted(zip(distances, labels, strict=True))
    assert ranked[int(k) - 1][0] < ranked[int(k)][0], "a tie for the last vote"
    return [label for _, label in ranked[: int(k)]]


def winner(v):
    leaders = multimode(numbered(v, "c", int(v.k)))
    return "a tie" if len(leaders) > 1 else v.one if leaders[0] else v.zero


def on_a_line(v):
    return nearest(v.k, map(abs, numbered(v, "o", 7)), numbered(v, "c", 7))


def true_error(v):
    [guess] = multimode(on_a_line(v))
    return sum(chance for label, chance in ((1, v.p), (0, 1 - v.p)) if label != guess)


def flexibility(v):
    """Rank each K by the share of the vote that one point holds."""
    pick = max if v.wiggly else min
    return f"K = {pick((v.small, v.middle, v.large), key=lambda k: 1 / k)}"


def in_the_plane(v):
    distances = [hypot(*numbered(v, point, 2)) for point in "abcdef"]
    return fmean(nearest(v.k, distances, [getattr(v, f"is_{point}") for point in "abcdef"]))


def k_that_flips(v):
    differs = [0, v.u2, v.u3, v.u4, v.u5, v.u6, v.u7, v.u8, v.u9]
    tallies = {k: Counter(differs[:k]) for k in range(1, 10)}
    return min(k for k, tally in tallies.items() if tally[1] > tally[0])


ORACLES = {
    "knn-vote-share": lambda v: fmean(numbered(v, "c", int(v.k))),
    "knn-vote-winner": winner,
    "knn-on-a-line": lambda v: fmean(on_a_line(v)),
    "knn-true-error": true_error,
    "knn-flexibility": flexibility,
    "knn-in-the-plane": in_the_plane,
    "knn-k-that-flips": k_that_flips,
}
