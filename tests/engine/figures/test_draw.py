import io
import re
import subprocess
import sys
import zlib
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
import yaml
from PIL import Image
from pydantic import ValidationError

from engine.errors import TutorError
from engine.figures.canvas import Canvas
from engine.figures.draw import draw, draw_png
from engine.figures.palette import COLOURS, looks
from engine.figures.plot import Plot
from tests.engine.figures.gallery import FIGURE, GALLERY

ROOT = Path(__file__).parents[3]
pytestmark = pytest.mark.filterwarnings("error")


def texts(figure):
    return [text for text, _ in draw(figure).texts]


def outlines(monkeypatch, method, figure):
    """What a method of Canvas is given to fill, in the units of the figure's axes."""
    plots, found = [], []
    make = Plot.__init__
    monkeypatch.setattr(Plot, "__init__", lambda *a, **k: (make(*a, **k), plots.append(a[0]))[0])
    monkeypatch.setattr(Canvas, method, lambda _, shape, *rest: plots and found.append(shape))
    draw(figure)
    origin, unit = plots[0].pixels([0, 1], [0, 1])
    return [(np.squeeze(shape) - origin) / (unit - origin) for shape in found]


def changed(name, **options):
    return FIGURE.validate_python({**GALLERY[name].model_dump(), **options})


@pytest.mark.parametrize("name", GALLERY)
def test_a_figure_is_a_small_png_that_survives_storage(name):
    png = draw_png(GALLERY[name])
    assert Image.open(io.BytesIO(png)).width == 800
    assert len(png) < 50_000
    restored = FIGURE.validate_json(FIGURE.dump_json(GALLERY[name]))
    assert hash(restored) == hash(GALLERY[name])
    assert draw_png(restored) == png


@pytest.mark.parametrize("name", GALLERY)
def test_texts_stay_on_the_page_and_apart(name):
    sheet = draw(GALLERY[name])
    assert sheet.texts
    for text, (left, bottom, right, top) in sheet.texts:
        assert 0 <= left < right <= sheet.page[2], text
        assert 0 <= bottom < top <= sheet.page[3], text
    for (one, first), (other, second) in combinations(sheet.texts, 2):
        shared = np.minimum(first[2:], second[2:]) - np.maximum(first[:2], second[:2])
        assert shared.min() <= 0, (one, other)


def test_another_process_draws_the_same_bytes_without_the_heavy_libraries():
    script = (
        "import sys, zlib; from tests.engine.figures.gallery import GALLERY;"
        "from engine.figures.draw import draw_png;"
        "print(*(zlib.crc32(draw_png(figure)) for figure in GALLERY.values()),"
        "*{'matplotlib', 'scipy', 'sympy'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert printed.split() == [str(zlib.crc32(draw_png(figure))) for figure in GALLERY.values()]


def test_names_are_drawn_as_typed():
    assert {"$x^$", r"Costs in $ and $\frac{1}{"} <= set(texts(GALLERY["bars-worked"]))


def test_the_boundary_is_shown_only_on_request():
    plain = changed("bells", show_boundaries=False, shade=())
    assert (GALLERY["bells"].giveaways, plain.reveals_answer) == (
        ("show_boundaries", "shade"),
        False,
    )
    assert {"6.745", "11.92", "pick ω₁"} <= set(texts(GALLERY["bells"]))
    assert not {"6.745", "11.92", "pick ω₁"} & set(texts(plain))


@pytest.mark.parametrize(
    ("name", "wanted"),
    [("lettered", {"A", "B", "C", "D"}), ("regions", {"A → orange", "B → orange", "C → orange"})],
)
def test_crowded_labels_all_find_a_place(name, wanted):
    assert wanted <= set(texts(GALLERY[name]))


def test_the_shaded_areas_add_up_to_the_bayes_error(monkeypatch):
    bells = [
        {"name": name, "prior": 0.5, "density": {"normal": {"mean": mean, "sd": 2}}}
        for name, mean in (("a", 0), ("b", 4))
    ]
    shaded = outlines(monkeypatch, "shade", changed("bells", classes=bells))
    areas = [abs(np.trapezoid(y, x)) for x, y in map(np.transpose, shaded)]
    assert sum(areas) == pytest.approx(0.158655, abs=1e-4)


def test_the_ring_holds_exactly_the_nearest(monkeypatch):
    (ring,) = outlines(monkeypatch, "tint", GALLERY["neighbours"])
    radii = np.hypot(*(ring - 2).T)
    assert 2 < radii.min() <= radii.max() < 8**0.5


def test_a_class_named_for_a_colour_gets_it():
    other, blue = looks(["other", "Blue"])
    assert blue.colour == COLOURS["blue"] != other.colour
    assert (other.marker, other.hatch, other.dashes) != (blue.marker, blue.hatch, blue.dashes)


def test_a_formula_that_cannot_be_drawn_names_the_cause():
    with pytest.raises(TutorError, match="unknown name 'y'"):
        draw_png(changed("curve", curves=[{"label": "p", "formula": "y / 2"}]))


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("bars", {"highlight": ["owl"]}, "'owl' is not one of"),
        ("bars", {"colour": "red"}, "Extra inputs"),
        ("curve", {"x_range": [3, 1]}, "low to high"),
        ("mixed", {"cut": 2}, "two classes"),
        ("neighbours", {"ring": 9}, "at least that many"),
    ],
)
def test_a_bad_description_names_the_cause(name, options, cause):
    with pytest.raises(ValidationError, match=cause):
        changed(name, **options)


def test_the_manual_has_a_valid_example_of_every_kind():
    manual = (ROOT / "docs/figures.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    filled = [yaml.safe_load(re.sub(r" =[^,}\n]*", " 0.5", text)) for text in examples]
    assert {FIGURE.validate_python(one).kind for one in filled} == {
        f.kind for f in GALLERY.values()
    }
