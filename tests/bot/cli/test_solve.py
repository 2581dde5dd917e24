import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

MANUAL = (Path(__file__).parents[3] / "docs/solving.md").read_text(encoding="utf-8")


@pytest.fixture
def problem(tmp_path):
    path = tmp_path / "problem.yaml"
    path.write_text(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1], encoding="utf-8")
    return path


def run(*arguments):
    command = [sys.executable, "-c", "from bot.cli.app import main; main()", "solve", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_the_manuals_example_prints_what_the_manual_says(problem):
    printed = run(problem).stdout
    assert re.search(r"```text\n(Answer.*?)```", MANUAL, re.DOTALL)[1] in printed
    assert "\n  1. At each x" in printed


def test_json_and_a_figure(problem, tmp_path):
    done = run(problem, "--json", "--figure", tmp_path / "figure.png")
    assert json.loads(done.stdout)["boundaries"] == [pytest.approx(7.11552453)]
    assert (tmp_path / "figure.png").read_bytes().startswith(b"\x89PNG")


def test_a_fault_is_one_line_on_standard_error(problem):
    problem.write_text(problem.read_text().replace("sd: 1", "sd: -1", 1))
    done = run(problem)
    cause = "classes > 1 > density: the sd must be above 0, but it is −1"
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == f"bayes-tutor: {problem}:2: {cause}\n"
