import json
import re
from pathlib import Path

import pytest
import yaml

from engine.errors import TutorError
from engine.figures.draw import draw_png
from engine.solver.files import solve_file
from tests.engine.bayes.reference import classes

TEXTBOOK = yaml.safe_load(Path(__file__).with_name("textbook.yaml").read_bytes())
BELL = {"normal": {"mean": 0, "sd": 1}}


@pytest.fixture
def solved(tmp_path):
    def solve(text):
        path = tmp_path / "problem.yaml"
        path.write_bytes((text if isinstance(text, str) else json.dumps(text)).encode())
        return solve_file(path)

    return solve


def plane(cov):
    return {"normal2d": {"mean": [0, 0], "cov": cov}}


@pytest.mark.parametrize("case", TEXTBOOK, ids=lambda case: case["about"])
def test_textbook_problems(case, solved):
    solution = solved(case["problem"])
    for name, expected in case["answers"].items():
        assert solution.facts[name] == pytest.approx(expected, abs=1e-7), name
    if "shows" in case:
        assert any(case["shows"] in step.show for step in solution.steps)
    assert draw_png(solution.figure).startswith(b"\x89PNG")


def test_names_and_line_ends_mean_what_they_say(solved):
    lines = [
        "\ufeffclasses:",
        "- {name: No, prior: 0.1, density: {table: {on: 0.7, null: 0.3}}}",
        "- {name: 01, prior: 0.9, density: {table: {on: 0, null: 1}}}",
        "at: null",
    ]
    facts = solved("\r\n".join(lines)).facts
    assert (facts["decisions"], facts["decision"]) == ({"on": "No", "null": "01"}, "01")
    assert facts["bayes_error"] == 0.03


def test_thirds_written_as_decimals_are_taken_as_thirds(solved):
    facts = solved(classes(BELL, BELL, BELL, priors=[0.333333] * 3, at=None, costs=None)).facts
    assert facts["bayes_error"] == 2 / 3


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (classes(BELL, BELL, priors=[0.8, 0.3]), "priors must add to 1, but they add to 1.1"),
        (classes(BELL, BELL, priors=[1.5, -0.5]), "priors must each lie between 0 and 1"),
        (classes(BELL, BELL, priors=["half", 0.5]), "classes > 1 > prior: 'half' is not a number"),
        (classes(BELL, {"normal": {"mean": 0, "sd": -1}}), "2 > density: the sd must be above 0"),
        (classes(BELL, {"normal": {"mean": 0}}), "the sd is missing"),
        (classes(BELL, {"normal": {"mean": "1e99", "sd": 1}}), "out of range"),
        (classes(BELL, {"normal": {"mean": "1e14", "sd": 1}}), "spread is under"),
        (classes(BELL, {"nromal": {"mean": 0, "sd": 1}}), "did you mean 'normal'"),
        (classes(BELL, {"uniform": {"low": 2, "high": 2}}), "low must be below high"),
        (classes(BELL, {"triangular": {"low": 0, "mode": 3, "high": 2}}), "mode must lie between"),
        (classes(BELL, {"table": {"a": 0.5, "b": 0.4}}), "likelihoods must add to 1"),
        (classes(BELL, {"table": {"a": 1}}), "same x"),
        (classes(BELL, plane([[1, 1], [1, 1]])), "singular"),
        (classes(BELL, plane([[1, 2], [2, 1]])), "not positive definite"),
        (classes(BELL, plane([[1, 0], [0.5, 1]])), "symmetric"),
        (classes(BELL, BELL, costs=[[0, 1]]), "2 rows of 2"),
        (classes(BELL, BELL, at=[1, 2]), "single number"),
        (classes(BELL, BELL, cost=1), "cost: there is no such field"),
        (classes(BELL), "at least two classes"),
        (classes(*[BELL] * 21), "at most 20"),
        (classes({"table": {"a": 1}}, {"table": {"b": 1}}, at="c"), "must be one of: a, b"),
        (classes(*[{"exponential": {"rate": 1}}] * 2, at=-1), "no class can produce"),
        ({"clases": []}, "did you mean 'classes'"),
        ({"points": [[1, "a"]], "at": [0], "k": 2}, "only 1 points"),
        ({"odds": None}, "not a number"),
        ("", "no list of 'classes'"),
        ("classes: [", "not valid YAML"),
        pytest.param("#" * 200_001, "at most 200,000 bytes", id="huge"),
    ],
)
def test_a_bad_problem_names_the_cause(given, cause, solved):
    with pytest.raises(TutorError, match=re.escape(cause)):
        solved(given)


@pytest.mark.parametrize(("first", "second"), [("Yes", "yes"), ("1", "1.0"), ("0.5", "0.50")])
def test_one_outcome_spelt_two_ways_is_refused(tmp_path, first, second):
    path = tmp_path / "problem.yaml"
    one = "{{name: {}, prior: 0.5, density: {{table: {{{}: 0.2, other: 0.8}}}}}}".format
    path.write_text(f"classes: [{one('A', first)}, {one('B', second)}]")
    with pytest.raises(TutorError, match=f"one table has '{first}' and another '{second}'"):
        solve_file(path)


def test_the_only_possible_class_in_the_plane_is_always_picked(tmp_path):
    path = tmp_path / "problem.yaml"
    bell = "density: {normal2d: {mean: [0, 0], cov: [[1, 0], [0, 1]]}}"
    path.write_text(f"classes: [{{name: A, prior: 0, {bell}}}, {{name: B, prior: 1, {bell}}}]")
    assert solve_file(path).answers[0] == "Always pick B."
