"""The best decision at every point of the line."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from engine.bayes.crossings import Edge, compare
from engine.bayes.densities import Density, Piece
from engine.bayes.problem import Problem

_LEFT, _RIGHT = Edge(-math.inf), Edge(math.inf)
# Narrower than this share of the narrowest density, a stretch is only rounding in its ends.
_SLIVER = 1e-13


@dataclass(frozen=True, slots=True)
class Stretch:
    """`best` holds every tied decision, and is empty where no class can occur."""

    low: Edge
    high: Edge
    best: tuple[int, ...] = ()

    @property
    def inside(self) -> Fraction:
        low, high = self.low.x, self.high.x
        if low == -math.inf:
            return Fraction(0) if high == math.inf else Fraction(high) - 1
        return Fraction(low) + 1 if high == math.inf else (Fraction(low) + Fraction(high)) / 2


def stretches(problem: Problem) -> list[Stretch]:
    """The whole line, left to right, cut wherever the set of best decisions changes."""
    densities = problem.on_line
    found = _tallest(weights, densities) if (weights := problem.weights) else _cheapest(problem)
    narrowest = min(density.bulk[1] - density.bulk[0] for density in densities)
    return _joined(_without_slivers(_joined(found), float(narrowest)))


def regions(line: Iterable[Stretch]) -> list[Stretch]:
    """One decision each, a tie going to the class listed first. Gaps are left out."""
    return [one for one in _joined(replace(one, best=one.best[:1]) for one in line) if one.best]


def boundaries(decided: Sequence[Stretch]) -> list[Edge]:
    return [left.high for left, right in pairwise(decided) if left.high.x == right.low.x]


def _tallest(weights: Sequence[Fraction], densities: Sequence[Density]) -> list[Stretch]:
    """Lets each class in turn challenge the leader of every stretch."""

    def challenge(rival: int, stretch: Stretch) -> Iterator[Stretch]:
        piece = densities[rival].piece(stretch.inside)
        if not piece or not stretch.best:
            yield replace(stretch, best=(rival,)) if piece else stretch
            return
        leader = stretch.best[0]
        held = densities[leader].piece(stretch.inside)
        assert held, "a class leads only inside its support"
        low, high = stretch.low, stretch.high
        lead, flips = compare(weights[rival], piece, weights[leader], held, low.x, high.x)
        for start, end in pairwise([low, *flips, high]):
            if start.x < end.x:
                best = {1: (rival,), 0: (*stretch.best, rival), -1: stretch.best}[lead]
                yield Stretch(start, end, best)
            lead = -lead

    line = [Stretch(_LEFT, _RIGHT)]
    for rival in (index for index, weight in enumerate(weights) if weight):
        line = _joined(
            result
            for stretch in line
            for part in cut_at_knots(
                stretch, [densities[one] for one in (rival, *stretch.best[:1])]
            )
            for result in challenge(rival, part)
        )
    return line


def _cheapest(problem: Problem) -> Iterator[Stretch]:
    # Only this rare kind of problem needs NumPy.
    from engine.bayes.cost_scan import scan

    assert problem.costs
    for part in cut_at_knots(Stretch(_LEFT, _RIGHT), problem.on_line):
        present: list[tuple[Density, Piece, list[Fraction]]] = [
            (density, piece, [prior * row[true] for row in problem.costs])
            for true, (prior, density) in enumerate(
                zip(problem.priors, problem.on_line, strict=True)
            )
            if prior and (piece := density.piece(part.inside))
        ]
        if not present:
            yield part
            continue
        switches, decisions = scan(present, part.low.x, part.high.x)
        edges = [part.low, *(Edge(x, is_crossing=True) for x in switches), part.high]
        for (low, high), best in zip(pairwise(edges), decisions, strict=True):
            yield Stretch(low, high, best)


def cut_at_knots(stretch: Stretch, densities: Sequence[Density]) -> list[Stretch]:
    """Parts within which each density keeps one formula."""
    knots = {knot for density in densities for knot in density.knots}
    inner = [Edge(knot) for knot in sorted(knots) if stretch.low.x < knot < stretch.high.x]
    edges = [stretch.low, *inner, stretch.high]
    return [Stretch(low, high, stretch.best) for low, high in pairwise(edges)]


def _joined(line: Iterable[Stretch]) -> list[Stretch]:
    joined: list[Stretch] = []
    for stretch in line:
        if joined and joined[-1].best == stretch.best:
            joined[-1] = replace(joined[-1], high=stretch.high)
        else:
            joined.append(stretch)
    return joined


def _without_slivers(line: list[Stretch], narrowest: float) -> list[Stretch]:
    """Three curves through one point must give one boundary, though their roots round apart."""
    kept = line[:1]
    for stretch in line[1:]:
        low, high = stretch.low, stretch.high
        rounded = isinstance(low.x, float) or isinstance(high.x, float)
        if rounded and high.x - low.x <= _SLIVER * narrowest + 4 * math.ulp(low.x):
            kept[-1] = replace(kept[-1], high=high if isinstance(low.x, float) else low)
        else:
            kept.append(replace(stretch, low=kept[-1].high))
    return kept
