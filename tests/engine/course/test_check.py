import json
import re
import shutil

import pytest

from engine.course.check import check_course
from engine.course.editor_schema import skill_schema
from engine.course.files import CurriculumError
from engine.course.load import load_course
from engine.course.phrases import PACKAGED
from tests.lecturer import DOCS, EXAMPLE, write_example


def faults_in(path):
    try:
        return "\n".join(check_course(load_course(path)).faults)
    except CurriculumError as error:
        return str(error)


def test_the_example_in_the_docs_has_no_faults(tmp_path):
    assert faults_in(write_example(tmp_path)) == ""


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        ("    hint: Think", "    hnit: Think", "one-leg > hnit", "did you mean 'hint'"),
        ("    hint: Think", "    kind: x\n    hint: Think", "one-leg > kind", "its indentation"),
        ("    level: 2", "\tlevel: 2", "", "not tabs"),
        ("    hint: Think", "\xa0   hint: Think", "", "non-breaking"),
        ("hint: Think about", "hint:Think about", "", "space after the colon"),
        ("hint: Think about", "hint: “First: think” about", "", "curly quotes"),
        ("say: That is hours per km. Speed is km per hour.", "say: “{{ speed }}.”", "", "curly"),
        ("hint: Think about", "hint: Use rule #2 about", "", "quote the line"),
        ("ask: A {{ vehicle }}", "ask: A {vehicle}", "one-leg > ask", "two braces"),
        ("{vehicle: bus}", "{vehicle: big, red bus}", "", "'red bus' has no value"),
        ("hours: [2, 3, 4]", "hours: [1,5, 2,5]", "", "inside a number"),
        ("hours: [2, 3, 4]", "hours: 2-4", "draw > hours", "subtraction"),
        ("hours: [2, 3, 4]", "hours: 0.2 to 0.8", "draw > hours", "a step of 1"),
        ("name: average speed", "needs: distances\nname: x", "needs", "takes a list"),
        ("  - id: two-legs", "  - id: two legs", "id", "no spaces"),
        ("    level: 2", "    levle: 2", "two-legs > levle", "did you mean 'level'"),
        ("    level: 2", "    level: 7", "two-legs > level", "less than or equal to 3"),
        ("distance: speed * hours", "distance: sped * hours", "let > distance", "'speed'"),
        ("distance: speed * hours", "distance: speed * (hours", "let > distance", ""),
        ("distance: speed * hours", "distance: sqr(speed)", "let > distance", "sqr"),
        ("distance: speed * hours", "distance: vehicle * 2", "let > distance", "is a word"),
        ("ask: A {{ vehicle }}", "ask: A {{ vehcle }}", "one-leg > ask", "mean 'vehicle'"),
        ("ask: A {{ vehicle }}", "ask: A {{ vehicle }", "one-leg > ask", "bad wording"),
        ("ask: A {{ vehicle }}", "ask: A {{ vehicle | shout }}", "one-leg > ask", "shout"),
        ("hours: [2, 3, 4]", "hours: [two]", "draw > hours", "words go in 'stories'"),
        ("hours: [2, 3, 4]", "hours: 4 to 2", "draw > hours", "nothing to draw"),
        ("hours: [2, 3, 4]", "hours: 1 to 1e9", "draw > hours", "under 10000"),
        ("    hint: Think", "    require: [hours > 9]\n    hint: Think", "require", "no draw is"),
        ("gives: distance * hours", "gives: distance / hours", "multiplies", "with the answer"),
        ("gives: hours / distance", "gives: hours * distance", "upside-down", "'multiplies'"),
        ("      multiplies:\n", "      multiplys:\n", "multiplys", "mean 'multiplies'"),
        ("name: average speed", "needs: [average-speed]\nname: x", "needs", "cycle"),
        ("name: average speed", "needs: [distances]\nname: x", "needs", "no skill 'distances'"),
        ("  - id: two-legs", "  - id: one-leg", "one-leg", "already in use"),
        ("    level: 2", "    level: 2\n    level: 3", "", "'level' is given twice"),
        ("ask: A {{ vehicle }} covers", "ask: {{ vehicle }} covers", "", "quotes"),
        ("value: speed\n        kind: number", "value: speed", "value", "not a probability"),
        ("value: speed\n        kind: number", "value: speed / 45", "value", "not a probability"),
        ("hint: Think about", r"hint: Think \frac about", "one-leg", "raw markup"),
    ],
)
def test_a_fault_is_reported_with_its_file_place_and_cause(tmp_path, old, new, place, cause):
    faults = faults_in(write_example(tmp_path, old, new))
    assert re.search(r"speed\.yaml:\d+: ", faults)
    assert place in faults
    assert cause in faults


BARS = "kind: bars, alt: Bars, bars: "
CURVE = "kind: curve, alt: A curve, x_range: [0, 8], curves: "
BELL = "{name: A, prior: 0.7, density: {normal: {mean: 0, sd: 1}}}"


@pytest.mark.parametrize(
    ("figure", "fault"),
    [
        ("alt: Bars", "figure: 'kind' is missing"),
        ("kind: bar", "figure: there is no kind 'bar'; there are 'bars', 'curve'"),
        (BARS + "[]", "figure > bars: this needs at least 1 in its list"),
        (
            BARS + "[{lable: a, value: 1}]",
            "1 > lable: there is no such field (did you mean 'label'",
        ),
        (
            BARS + "[{label: a, value: speed}]",
            "bars > 1 > value: this takes a number, or a formula",
        ),
        (BARS + "[{label: a, value: =-speed}]", "value: this must be greater than or equal to 0"),
        (BARS + "[{label: a, value: 1}], highlight: [b]", "figure: 'b' is not one of: a"),
        (BARS + "[{label: a, value: 1}], highlight: [a]", "highlight: it can show the answer"),
        (CURVE + "[{label: a, points: [[1]]}]", "points > 1: value 2 is missing"),
        (CURVE + "[{label: a, formula: x / speed}]", "from the question as {{ speed }}"),
        (CURVE + "[{label: a, formula: x +}]", "figure: it cannot be drawn"),
        (f"kind: densities, alt: Bells, classes: [{BELL}, {BELL}]", "the priors add to 1.4"),
    ],
)
def test_a_fault_in_a_figure_is_put_plainly(tmp_path, figure, fault):
    path = write_example(tmp_path, "    hint: Think", f"    figure: {{{figure}}}\n    hint: Think")
    line = next(n for n, text in enumerate(path.read_text().splitlines(), 1) if "figure:" in text)
    assert faults_in(path).startswith(f"{path}:{line}: templates > one-leg > figure")
    assert fault in faults_in(path)


def test_a_fault_is_reported_on_its_own_line(tmp_path):
    path = write_example(tmp_path, "gives: (slow + fast)", "gives: (slow + fats)")
    line = next(n for n, text in enumerate(path.read_text().splitlines(), 1) if "fats" in text)
    assert faults_in(path).startswith(f"{path}:{line}: ")


@pytest.mark.parametrize(
    "text", ["{{ vehicle.__class__.__mro__ }}", "{{ vehicle.format.__self__ }}"]
)
def test_wording_cannot_leave_its_sandbox(tmp_path, text):
    assert "cannot be filled in" in faults_in(write_example(tmp_path, "{{ vehicle }}", text))


@pytest.mark.parametrize(
    "saved",
    [EXAMPLE.encode("utf-8-sig"), EXAMPLE.replace("\n", "\r\n").encode(), EXAMPLE.encode("utf-16")],
)
def test_a_file_means_the_same_however_it_was_saved(tmp_path, saved):
    path = write_example(tmp_path)
    clean = load_course(path).skills
    path.write_bytes(saved)
    assert load_course(path).skills == clean


def test_a_file_in_another_encoding_is_refused_by_name(tmp_path):
    path = tmp_path / "speed.yaml"
    path.write_bytes(EXAMPLE.encode("cp1252"))
    assert "save the file as UTF-8" in faults_in(path)


def test_names_that_yaml_would_convert_stay_as_written(tmp_path):
    path = tmp_path / "names.yaml"
    path.write_text(
        """
        id: names
        name: names
        lesson: Pick one.
        templates:
          - id: pick
            level: 1
            draw: {n: [1, 2, 3]}
            ask: Which is number {{ n }}?
            steps:
              - {options: {No: n == 1, on: n == 2, 01: n == 3}, name: it, show: "It is {{ it }}."}
        """
    )
    assert faults_in(path) == ""
    generator = load_course(path).generator("pick")
    assert [generator.build(n).key.expected for n in range(3)] == ["No", "on", "01"]


def test_a_skill_dropped_into_a_copy_of_the_course_joins_it(tmp_path):
    folder = shutil.copytree(PACKAGED, tmp_path / "course")
    write_example(folder / "skills", "name: average speed", "name: average speed\ntrack: motion")
    course = load_course(folder)
    assert course.tracks["motion"].skills == ("average-speed",)
    assert course.reference.define("average speed")


def test_a_rewritten_phrase_is_checked(tmp_path):
    write_example(tmp_path)
    (tmp_path / "phrases").mkdir()
    (tmp_path / "phrases" / "mine.yaml").write_text("welcome: Hi {{ titel }}\n")
    assert "did you mean 'title'" in faults_in(tmp_path)


def test_the_published_schema_is_current():
    assert json.loads((DOCS / "skill.schema.json").read_text("utf-8")) == skill_schema()
