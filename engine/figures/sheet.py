"""A page the width of a phone, with a title, a key, and text that is always drawn as typed."""

from collections.abc import Sequence
from functools import lru_cache
from importlib.metadata import distribution

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from PIL.ImageFont import FreeTypeFont

from engine.figures.canvas import Box, Canvas, Cover, cover_of
from engine.figures.palette import INK, Hatch, Marker, Pen

# Sizes are in pixels. A phone shows the page at about half size, so text comes out near 13 pt.
WIDTH, MARGIN, LINE_HEIGHT = 800, 20, 40
_SWATCH = 56

KeyEntry = tuple[str, Pen | Hatch | Marker]


def _font(name: str, size: int) -> FreeTypeFont:
    path = distribution("matplotlib").locate_file(f"matplotlib/mpl-data/fonts/ttf/{name}.ttf")
    return ImageFont.truetype(str(path), size)


# Each size holds the font in memory once more, so there are few.
PLAIN, SMALL, TINY = (_font("DejaVuSans", size) for size in (28, 26, 23))
_TITLE, BOLD, TINY_BOLD = (_font("DejaVuSans-Bold", size) for size in (30, 28, 23))


@lru_cache(maxsize=2048)
def width_of(text: str, style: FreeTypeFont = PLAIN) -> float:
    return style.getlength(" ".join(text.split()))


def fit(text: str, room: float, style: FreeTypeFont = PLAIN) -> str:
    while len(text) > 1 and (width := width_of(text, style)) > room:
        text = text[: min(len(text) - 2, int(len(text) * room / width))].rstrip() + "…"
    return text


def wrap(text: str, room: float, style: FreeTypeFont) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", style) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [fit(line, room, style) for line in lines]


@lru_cache(maxsize=256)
def _lettering(text: str, style: FreeTypeFont) -> tuple[Cover, int]:
    """One line of text, and how far it reaches above the middle of a capital."""
    left, top, right, bottom = map(int, style.getbbox(text, anchor="ls"))
    image = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(image).text((-left, -top), text, 255, style, anchor="ls")
    return cover_of(image)[::-1], -top - round(0.37 * style.size)


class Sheet(Canvas):
    """`body` is the height left for the drawing, under the title and the key."""

    def __init__(self, body: float, title: str, key: Sequence[KeyEntry] = ()) -> None:
        heading = wrap(title, WIDTH - 2 * MARGIN, _TITLE)
        places, left, row = [], float(MARGIN), len(heading)
        for label, sample in key:
            label = fit(label, WIDTH - 2 * MARGIN - _SWATCH - 10)
            width = _SWATCH + 10 + width_of(label)
            if left + width > WIDTH - MARGIN and left > MARGIN:
                left, row = MARGIN, row + 1
            places.append((label, sample, left, row))
            left += width + 26
        height = round(body) + MARGIN + LINE_HEIGHT * (row + bool(key))
        super().__init__(WIDTH, height)
        self.texts: list[tuple[str, Box]] = []
        top = height - MARGIN / 2 - LINE_HEIGHT / 2
        for row, line in enumerate(heading):
            self.write(MARGIN, top - row * LINE_HEIGHT, line, _TITLE)
        for label, sample, left, row in places:
            y, right = top - row * LINE_HEIGHT, left + _SWATCH
            match sample:
                case Pen():
                    self.line([(left + 2, y), (right - 2, y)], sample)
                case Hatch():
                    corners = [(left, y - 13), (right, y - 13), (right, y + 12), (left, y + 12)]
                    self.shade(np.array(corners), sample)
                case Marker():
                    self.mark(left + _SWATCH / 2, y, sample)
            self.write(right + 10, y, label)

    def write(
        self,
        x: float,
        y: float,
        text: str,
        style: FreeTypeFont = PLAIN,
        *,
        align: float = 0,
        turned: bool = False,
        colour: str = INK,
    ) -> None:
        """`align` is the share of the text before the point. Turned, it reads upwards."""
        if not (text := " ".join(text.split())):
            return
        cover, rise = _lettering(text, style)
        before = align * cover.shape[1]
        if turned:
            cover, x, y = cover[::-1].T, round(x - rise), round(y - before)
        else:
            x, y = round(x - before), round(y + rise - len(cover))
        self.paint(x, y, cover, colour)
        self.texts.append((text, (x, y, x + cover.shape[1], y + len(cover))))
