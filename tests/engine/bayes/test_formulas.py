import re
import subprocess
import sys
from fractions import Fraction

import pytest

from engine.bayes import formulas
from engine.errors import TutorError
from engine.formulas.formula import compile_formula


def value(text):
    return compile_formula(text).evaluate({}, formulas.FUNCTIONS)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("posterior(0.25, 0.9, 0.75, 0.2)", "0.6"),
        ("evidence(0.25, 0.9, 0.75, 0.2)", "0.375"),
        ("point_error(0.1, 0.7, 0.2)", "0.3"),
        ("point_error(0.2)", "0.2"),
        ("overall_error(0.6, 0.9, 0.4, 0.3)", "0.18"),
        ("total_error(0.8, 0.1, 0.2, 0.3)", "0.14"),
        ("cost_threshold(1, 4)", "0.2"),
        ("lrt_threshold(0.8, 0.2)", "0.25"),
        ("lrt_threshold(0.8, 0.2, 6, 1)", "1.5"),
        ("normal_boundary(0.5, 4, 1, 0.5, 10, 1)", "7"),
        ("normal_boundaries(0.9, 0, 2, 0.1, 0, 1)", "0"),
        ("uniform_pdf(2, 1, 6) + uniform_cdf(3, 1, 6)", "0.6"),
        ("triangular_pdf(2.5, 1, 2, 3) + triangular_cdf(2.5, 1, 2, 3)", "1.375"),
        ("from_odds(odds(0.16))", "0.16"),
        ("logistic(0)", "0.5"),
        ("naive_score(7/12, 3/7, 5/7)", "5/28"),
        ("distance(1, 1, 4, 5)", "5"),
        ("kth_smallest(2, 9, 1, 4)", "4"),
        ("knn_share(3, 1, 1, 2, 0, 3, 1, 4, 0)", "2/3"),
    ],
)
def test_rational_results_are_exact(text, expected):
    assert type(value(text)) is Fraction
    assert value(text) == Fraction(expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("normal_boundary(0.8, 0, 2, 0.2, 4, 2)", 3.386294),
        ("normal_boundary(0.5, 4, 2, 0.5, 10, 1, 2)", 16.224736),
        ("normal_error(0.5, 0, 2, 0.5, 4, 2)", 0.158655),
        ("normal_pdf(2, 0, 2)", 0.120985),
        ("normal_cdf(1, 0, 2)", 0.691462),
        ("exponential_cdf(1, 2)", 0.864665),
        ("logistic(-0.5)", 0.377541),
        ("logit(0.2)", -1.386294),
    ],
)
def test_irrational_results(text, expected):
    assert value(text) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("posterior(0.5, 0.2, 0.5)", "pairs"),
        ("normal_pdf(0, 0, -1)", "sd must be above 0"),
        ("normal_boundary(0.5, 4, 1, 0.5, 10, 1, 2)", "no boundary 2"),
        ("odds(1)", "below 1"),
    ],
)
def test_misuse_names_the_cause(text, cause):
    with pytest.raises(TutorError, match=cause):
        value(text)


def test_the_docstring_lists_every_function():
    assert set(formulas.FUNCTIONS) <= set(re.findall(r"(\w+)\(", formulas.__doc__))


def test_an_ordinary_turn_loads_no_heavy_library():
    script = (
        "import sys, engine.bayes.formulas, engine.figures.descriptions, engine.solver.working;"
        "print(*{'numpy', 'scipy', 'sympy', 'matplotlib'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
