"""The cheapest decision along a stretch, where each expected cost mixes three or more densities.

Such sums have no closed form. They are sampled on every density's own scale, and sampled again
wherever the winner changes or a rival's deficit dips towards zero.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.bayes.densities import Density, Piece
from engine.bayes.polynomials import ONE, evaluate, recentre
from engine.formulas.numbers import Number

Floats = NDArray[np.float64]
# A class's density, its formula on this stretch, and prior × cost for each decision.
Present = tuple[Density, Piece, list[Fraction]]

_STEPS = np.concatenate([np.arange(0, 2, 0.04), np.arange(2, 30, 0.5)])
_LADDER = np.sinh(np.concatenate([-_STEPS[:0:-1], _STEPS])) / 4
_TOWARDS_AN_END = np.concatenate([np.linspace(0.02, 0.5, 13), 0.1 ** np.arange(2, 14)])
_SPLIT = np.linspace(0, 1, 17)[1:-1]
_MOST_ROUNDS = 24
_NOISE = 4e-15


class _Terms:
    """Positive functions, and how much of each goes into each distinct decision's cost.

    Terms of one shape are merged exactly, so ties are found exactly and never left to rounding.
    """

    def __init__(self, present: Sequence[Present], low: Number, high: Number) -> None:
        merged: dict[tuple[Piece, Fraction], list[Fraction]] = {}
        for density, piece, bills in present:
            for shape, origin, size in _shapes(density, piece, low, high):
                totals = merged.setdefault((shape, origin), [Fraction(0)] * len(bills))
                totals[:] = [total + size * bill for total, bill in zip(totals, bills, strict=True)]
        tied: dict[tuple[Fraction, ...], list[int]] = {}
        for decision, row in enumerate(zip(*merged.values(), strict=True)):
            tied.setdefault(row, []).append(decision)
        self.decisions = [tuple(group) for group in tied.values()]
        self.bills = np.array(list(tied), dtype=float)
        self.origins = np.array([origin for _, origin in merged], dtype=float)
        self.offsets = np.log([float(shape.constant) for shape, _ in merged])
        self.polynomials = np.array(
            [
                [recentre(part, origin) for part in (shape.line, shape.exponent, shape.divisor)]
                for shape, origin in merged
            ],
            dtype=float,
        ).transpose(2, 1, 0)[:, :, None, :]

    def judge(self, xs: Floats) -> tuple[Floats, NDArray[np.intp], Floats]:
        """The points with a clear winner, the winners, and the log of each rival's deficit."""
        t = xs[:, None] - self.origins
        constant, linear, square = self.polynomials
        line, exponent, divisor = constant + t * (linear + t * square)
        logs = np.log(np.maximum(line, 1e-300) / divisor) + exponent - self.offsets
        best = (np.exp(logs - logs.max(axis=1, keepdims=True)) @ self.bills.T).argmin(axis=1)
        margins, noise = self._margins(logs, best)
        # Where the tallest term costs two decisions the same, far smaller ones settle it.
        for _ in self.decisions:
            if not (beaten := (margins < -noise).any(axis=1)).any():
                break
            best[beaten] = (margins + noise)[beaten].argmin(axis=1)
            margins[beaten], noise[beaten] = self._margins(logs[beaten], best[beaten])
        clear = (margins > noise).all(axis=1)
        return xs[clear], best[clear], margins[clear]

    def _margins(self, logs: Floats, best: NDArray[np.intp]) -> tuple[Floats, Floats]:
        extra = self.bills - self.bills[best][:, None, :]
        sizes = np.log(abs(extra)) + logs[:, None, :]
        dearer = _log_sum(np.where(extra > 0, sizes, -np.inf))
        cheaper = _log_sum(np.where(extra < 0, sizes, -np.inf))
        margins = np.where(np.isinf(cheaper), np.inf, dearer - cheaper)
        return margins, _NOISE * (1 + np.nan_to_num(abs(np.maximum(dearer, cheaper)), posinf=0))


def scan(
    present: Sequence[Present], low: Number, high: Number
) -> tuple[list[float], list[tuple[int, ...]]]:
    """The points where the decision switches, and the tied best decisions between them."""
    terms = _Terms(present, low, high)
    xs: NDArray[Any]
    best: NDArray[Any]
    margins: NDArray[Any]
    with np.errstate(divide="ignore", invalid="ignore", under="ignore"):
        xs, best, margins = terms.judge(_first_samples(present, float(low), float(high)))
        for _ in range(_MOST_ROUNDS):
            cells = np.flatnonzero(_unsettled(best, margins))
            fresh = np.setdiff1d(xs[cells, None] + np.diff(xs)[cells, None] * _SPLIT, xs)
            more = terms.judge(fresh)
            if not len(more[0]):
                break
            order = np.concatenate([xs, more[0]]).argsort()
            xs, best, margins = (
                np.concatenate(both)[order] for both in zip((xs, best, margins), more, strict=True)
            )
    if not len(xs):
        return [], [tuple(sorted(one for group in terms.decisions for one in group))]
    cells = np.flatnonzero(np.diff(best))
    switches = [_shortest_decimal(float(xs[cell]), float(xs[cell + 1])) for cell in cells]
    return switches, [terms.decisions[best[index]] for index in (0, *(cells + 1))]


def _shapes(
    density: Density, piece: Piece, low: Number, high: Number
) -> list[tuple[Piece, Fraction, Fraction]]:
    """The piece as a sum of (shape, where to centre it, size)."""
    if piece == Piece(piece.line):
        start, end = Fraction(low), Fraction(high)
        width = end - start
        falling, rising = Piece((end / width, -1 / width)), Piece((-start / width, 1 / width))
        return [
            (falling, end, evaluate(piece.line, start)),
            (rising, start, evaluate(piece.line, end)),
        ]
    shape = Piece((ONE,), piece.exponent, piece.divisor, piece.radicand, piece.pi_power)
    return [(shape, sum(density.bulk) / Fraction(2), piece.line[0])]


def _first_samples(present: Sequence[Present], low: float, high: float) -> Floats:
    samples = []
    for density, _, _ in present:
        start, end = map(float, density.bulk)
        samples.append((start + end) / 2 + (end - start) * _LADDER)
    narrowest = min(float(end - start) for start, end in (one[0].bulk for one in present))
    width = high - low if math.isfinite(high - low) else narrowest
    samples += [low + width * _TOWARDS_AN_END, high - width * _TOWARDS_AN_END]
    xs = np.unique(np.concatenate(samples))
    return xs[(low < xs) & (xs < high)]


def _unsettled(best: NDArray[np.intp], margins: Floats) -> NDArray[np.bool_]:
    cells: NDArray[np.bool_] = np.diff(best) != 0
    before, here, after = margins[:-2], margins[1:-1], margins[2:]
    lowest = (here <= before) & (here <= after)
    steep = np.maximum(before, after) > 1.02 * here
    dips = (lowest & steep).any(axis=1) & ~cells[:-1] & ~cells[1:]
    cells[:-1] |= dips
    cells[1:] |= dips
    return cells


def _log_sum(logs: Floats) -> Floats:
    top = np.nan_to_num(logs.max(axis=2), neginf=0)
    total: Floats = top + np.log(np.exp(logs - top[:, :, None]).sum(axis=2))
    return total


def _shortest_decimal(low: float, high: float) -> float:
    """So that a boundary at 2 is not given as 1.9999999999999987."""
    middle = (low + high) / 2
    rounded = (round(middle, places) + 0.0 for places in range(16))
    return next((x for x in rounded if low <= x <= high), middle)
