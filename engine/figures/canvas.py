"""Smooth lines, fills and markers on a page of pixels, with y upwards.

Matplotlib lends only its font: importing even its bare renderer costs more memory than drawing.
"""

import io
import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw

from engine.figures.palette import PAPER, Hatch, Marker, Pen

Floats = NDArray[np.float64]
# How much of each pixel is inked, from 0 to SOLID. Few levels make for a small file.
Cover = NDArray[np.uint8]
SOLID = 16
# Left, bottom, right and top.
Box = tuple[int, int, int, int]

_SUBPIXELS = 8
_DABS_AT_ONCE = 1000
# A pixel has five bits each of red, green and blue, which halves the page in memory.
_SHIFTS = np.array([0, 5, 10], np.int32)


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._pixels = np.full((height, width), _packed(PAPER), dtype=np.uint16)
        self.page: Box = (0, 0, width, height)

    def box(self, left: float, bottom: float, right: float, top: float, colour: str) -> None:
        left, bottom, right, top = (max(0, round(side)) for side in (left, bottom, right, top))
        self._pixels[bottom:top, left:right] = _packed(colour)

    def paint(self, x: int, y: int, cover: Cover, colour: str, clip: Box | None = None) -> None:
        pixels, cover = self._overlap(x, y, cover, clip)
        inked = cover > 0
        under, share, ink = pixels[inked], cover[inked].astype(np.uint32), _packed(colour)
        # Red and blue lie far enough apart in a pixel to be mixed, and rounded, in one sum.
        red_blue, green = (
            ((under & part) * (SOLID - share) + (ink & part) * share + part // 31 * SOLID // 2)
            // SOLID
            & part
            for part in (0b11111_00000_11111, 0b00000_11111_00000)
        )
        pixels[inked] = red_blue | green

    def line(self, path: ArrayLike, pen: Pen, clip: Box | None = None) -> Floats:
        """Dabs a round nib along the path, and returns its points in view, a pixel apart."""
        points = dabs = _walk(np.asarray(path, dtype=float), clip or self.page)
        if pen.dashes:
            # The nib adds its own width to each dash.
            runs = [(size + (-1, 1)[k % 2]) * pen.width for k, size in enumerate(pen.dashes)]
            down = np.repeat(
                np.arange(len(runs)) % 2 == 0, np.maximum(np.round(runs), 1).astype(int)
            )
            dabs = points[down[np.arange(len(points)) % len(down)]]
        if len(dabs):
            nibs = _nibs(pen.width)
            size = nibs.shape[-1]
            (xs, ys), (across, up) = np.divmod(
                np.floor(dabs.T * _SUBPIXELS).astype(int), _SUBPIXELS
            )
            x, y = xs.min(), ys.min()
            cover = np.zeros((ys.max() - y + size, xs.max() - x + size), np.uint8)
            starts = (ys - y) * cover.shape[1] + xs - x
            offsets = np.add.outer(np.arange(size) * cover.shape[1], np.arange(size))
            for first in range(0, len(dabs), _DABS_AT_ONCE):
                some = slice(first, first + _DABS_AT_ONCE)
                places = np.add.outer(starts[some], offsets.ravel())
                np.maximum.at(cover.ravel(), places.ravel(), nibs[up[some], across[some]].ravel())
            self.paint(x - size // 2, y - size // 2, cover, pen.colour, clip)
        return points

    def shade(self, outline: Floats, hatch: Hatch, clip: Box | None = None) -> None:
        x, y, inside = _inside([outline])
        tile = np.roll(_tile(hatch.slopes), (-y, -x), (0, 1))
        rows, columns = inside.shape
        pattern = np.tile(tile, (rows // len(tile) + 1, columns // len(tile) + 1))
        self.paint(x, y, inside * pattern[:rows, :columns], hatch.colour, clip)

    def tint(self, outlines: Sequence[Floats], colour: str, clip: Box) -> None:
        """Goes behind what is drawn already. Outlines after the first are holes."""
        pixels, inside = self._overlap(*_inside(outlines), clip)
        pixels[(inside > 0) & (pixels == _packed(PAPER))] = _packed(colour)

    def mark(self, x: float, y: float, marker: Marker) -> None:
        for size, colour in ((marker.size + 3, PAPER), (marker.size, marker.colour)):
            cover = _stamp(marker.shape, size)
            self.paint(round(x - len(cover) / 2), round(y - len(cover) / 2), cover, colour)

    def png(self) -> bytes:
        """The palette is the commonest colours. Any others, on a few edges, take the nearest."""
        flat = self._pixels.ravel()
        # Every change of colour, and a sample that gives weight to wide areas.
        counts = np.bincount(np.concatenate([flat[1:][flat[1:] != flat[:-1]], flat[::61]]))
        used = np.flatnonzero(counts)
        rgb = (used.astype(np.int32)[:, None] >> _SHIFTS & 31) * 255 // 31
        palette = rgb[np.argsort(-counts[used], kind="stable")[:256]]
        nearest = np.zeros(len(counts), np.uint8)
        nearest[used] = (np.sum(palette**2, axis=1, dtype=np.int32) - 2 * rgb @ palette.T).argmin(1)
        image = Image.frombuffer("P", self.page[2:], nearest[flat], "raw", "P", 0, -1)
        image.putpalette(palette.astype(np.uint8).tobytes())
        image.save(out := io.BytesIO(), "PNG", compress_level=3)
        return out.getvalue()

    def _overlap(
        self, x: int, y: int, cover: Cover, clip: Box | None
    ) -> tuple[NDArray[np.uint16], Cover]:
        left, bottom, right, top = clip or self.page
        left, bottom = max(left, x), max(bottom, y)
        right = max(left, min(right, x + cover.shape[1]))
        top = max(bottom, min(top, y + cover.shape[0]))
        part = cover[bottom - y : top - y, left - x : right - x]
        return self._pixels[bottom:top, left:right], part


def cover_of(image: Image.Image) -> Cover:
    return _levels(np.asarray(image) / 255)


def _packed(colour: str) -> int:
    return sum(round(c * 31 / 255) << 5 * k for k, c in enumerate(bytes.fromhex(colour[1:])))


def _walk(path: Floats, clip: Box) -> Floats:
    """Points a pixel apart on the parts of the path near the box. A NaN leaves a gap."""
    sides = np.reshape(clip, (2, 1, 2)) + np.reshape([-4, 4], (2, 1, 1))
    with np.errstate(all="ignore"):
        starts, moves = path[:-1], np.diff(path, axis=0)
        crossings = (sides - starts) / moves
        enter, leave = crossings.min(0).max(1, initial=0), crossings.max(0).min(1, initial=1)
        lengths = np.hypot(*moves.T)
        seen = np.flatnonzero((enter < leave) & (lengths > 0))
    ends = np.append(0, ((leave[seen] - enter[seen]) * lengths[seen]).cumsum())
    along = np.arange(ends[-1])
    part = np.searchsorted(ends, along, side="right") - 1
    step = seen[part]
    share = enter[step] + (along - ends[part]) / lengths[step]
    # Rounding can throw a point far off when a step is astronomically long.
    return np.asarray((starts[step] + moves[step] * share[:, None]).clip(*sides))


def _inside(outlines: Sequence[Floats]) -> tuple[int, int, Cover]:
    x, y = map(math.floor, outlines[0].min(0))
    right, top = map(math.floor, outlines[0].max(0))
    image = Image.new("L", (right - x + 1, top - y + 1))
    for index, outline in enumerate(outlines):
        ImageDraw.Draw(image).polygon((outline - (x, y)).ravel().tolist(), fill=int(index == 0))
    return x, y, np.asarray(image)


def _levels(shares: ArrayLike) -> Cover:
    return np.asarray(np.rint(np.clip(shares, 0, 1) * SOLID), np.uint8)


@cache
def _nibs(width: float) -> Cover:
    """A disc for each place that its centre can take within a pixel."""
    reach = math.ceil(width / 2)
    gaps = np.arange(-reach, reach + 1) + 0.5 - (np.arange(_SUBPIXELS)[:, None] + 0.5) / _SUBPIXELS
    return _levels((width + 1) / 2 - np.hypot(gaps[:, None, :, None], gaps[None, :, None, :]))


@cache
def _tile(slopes: tuple[tuple[int, int], ...]) -> Cover:
    """Lines in these directions, or else dots, on a pale wash."""
    y, x = np.mgrid[:16, :16]
    distances = [
        abs((dy * x - dx * y) % (gap := 8 * (abs(dx) + abs(dy))) - gap / 2) / math.hypot(dx, dy)
        for dx, dy in slopes
    ] or [np.hypot((x + y // 8 * 4) % 8 - 3.5, y % 8 - 3.5) - 0.7]
    return np.maximum(_levels(1.9 - np.min(distances, axis=0)), SOLID // 4)


@cache
def _stamp(shape: tuple[complex, ...], size: float) -> Cover:
    side = (math.ceil(size) | 1) * _SUBPIXELS * 2 + _SUBPIXELS
    corners = [corner * size * _SUBPIXELS / 2 + side * (0.5 + 0.5j) for corner in shape]
    image = Image.new("L", (side, side))
    ImageDraw.Draw(image).polygon([(corner.real, corner.imag) for corner in corners], fill=255)
    return cover_of(image.reduce(_SUBPIXELS))
