import io
import math

import numpy as np
import pytest
from PIL import Image, ImageColor

from engine.figures.canvas import Canvas
from engine.figures.palette import COLOURS, Hatch, Marker, Pen

pytestmark = pytest.mark.filterwarnings("error")

BLACK = "#000000"


def colours(canvas):
    """Read back from the file, and indexed by y upwards and then x."""
    return np.asarray(Image.open(io.BytesIO(canvas.png())).convert("RGB"), dtype=int)[::-1]


def ink(canvas):
    return 1 - colours(canvas).mean(axis=2) / 255


def square(low, high):
    return np.array([(low, low), (high, low), (high, high), (low, high)], dtype=float)


@pytest.mark.parametrize("far", [100, 1e6])
def test_a_line_keeps_its_place_and_width_however_far_off_its_ends_are(far):
    canvas = Canvas(100, 100)
    canvas.line([(-far, 20 - far / 2), (far, 20 + far / 2)], Pen(BLACK, 5))
    columns, middles = ink(canvas), np.arange(100) + 0.5
    assert middles @ columns / columns.sum(0) == pytest.approx(20 + middles / 2, abs=0.2)
    assert columns.sum(0) == pytest.approx(5 * math.hypot(1, 0.5), abs=0.3)


def test_a_line_has_a_gap_where_it_has_no_value_and_stops_at_the_clip():
    canvas = Canvas(100, 20)
    path = [(0, 10), (30, 10), (40, math.nan), (50, math.inf), (60, 10), (60, 10), (1e300, 10)]
    canvas.line(path, Pen(BLACK, 4), (10, 0, 90, 20))
    assert ink(canvas)[10, [9, 10, 25, 45, 65, 89, 90]].tolist() == [0, 1, 1, 0, 1, 1, 0]


def test_dashes_repeat_as_the_pen_says():
    canvas = Canvas(200, 20)
    canvas.line([(10, 10), (190, 10)], Pen(BLACK, 4, (3, 2)))
    changes = np.flatnonzero(np.diff(ink(canvas)[10] > 0.5))
    assert np.diff(changes)[:6] == pytest.approx([12, 8] * 3, abs=1)


def test_a_tint_leaves_its_holes_and_what_is_drawn_already():
    canvas = Canvas(100, 100)
    canvas.box(20, 0, 21, 100, BLACK)
    canvas.tint([square(10, 90), square(40, 60)], "#ff0000", canvas.page)
    assert ink(canvas)[50, [5, 15, 20, 50, 70]] == pytest.approx([0, 2 / 3, 1, 0, 2 / 3])


def test_shading_covers_its_outline_and_no_more():
    canvas = Canvas(100, 100)
    canvas.shade(np.array([(10.0, 10), (90, 10), (90, 90)]), Hatch(BLACK, ((1, 1),)))
    ys, xs = np.nonzero(ink(canvas))
    assert len(xs) == pytest.approx(3200, rel=0.05)
    assert (ys <= xs).all()


def test_a_marker_is_centred_on_its_point():
    canvas = Canvas(100, 100)
    canvas.mark(30.5, 70.5, Marker(BLACK, 20))
    dot = ink(canvas)
    assert dot.sum() == pytest.approx(math.pi * 100, rel=0.03)
    assert (np.mgrid[:100, :100] * dot).sum((1, 2)) / dot.sum() == pytest.approx([70, 30], abs=0.2)


def test_a_crowded_palette_keeps_the_colours_of_wide_areas():
    canvas, rng = Canvas(200, 200), np.random.default_rng(0)
    for _ in range(300):
        canvas.line(rng.uniform(0, 150, (2, 2)), Pen(f"#{rng.bytes(3).hex()}", 3))
    for index, colour in enumerate(COLOURS.values()):
        canvas.box(20 * index, 160, 20 * index + 20, 200, colour)
    wanted = np.array([ImageColor.getrgb(colour) for colour in COLOURS.values()])
    assert abs(colours(canvas)[180, 10:180:20] - wanted).max() <= 5
