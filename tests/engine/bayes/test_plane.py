import math
from fractions import Fraction

import pytest

from engine.bayes.analysis import analyse
from engine.bayes.gaussian2d import Conic
from tests.engine.bayes import reference
from tests.engine.bayes.reference import classes, problem_of


def bell(mean, first=1, second=None):
    return {"normal2d": {"mean": mean, "cov": [[first, 0], [0, second or first]]}}


@pytest.mark.parametrize(("count", "costs"), [(2, False), (2, True), (3, False), (4, True)])
def test_random_problems_agree_with_a_fine_grid(count, costs):
    for seed in range(2):
        given = reference.random_problem(seed, count, costs=costs, families=["normal2d"])
        analysis, (error, risk) = analyse(problem_of(given)), reference.integrate_plane(given)
        assert analysis.bayes_error == pytest.approx(error, abs=5e-5)
        assert not costs or analysis.rule.risk == pytest.approx(risk, abs=1e-4)


@pytest.mark.parametrize("variance", [4, 10**8])
def test_bells_with_one_centre_match_the_closed_form(variance):
    squared_radius = 2 * math.log(variance) / (1 - 1 / variance)
    errors = analyse(problem_of(classes(bell([3, 3]), bell([3, 3], variance)))).rule.class_errors
    expected = [math.exp(-squared_radius / 2), -math.expm1(-squared_radius / 2 / variance)]
    assert list(errors) == pytest.approx(expected, rel=1e-7)


def test_crossed_bells_whose_means_lie_on_the_boundary():
    given = classes(bell([0, 0], 9, 1), bell([0, 0], 1, 9))
    assert analyse(problem_of(given)).bayes_error == pytest.approx(2 / math.pi * math.atan(1 / 3))


def test_three_in_a_row_match_the_line():
    given = classes(bell([0, 0]), bell([2, 0]), bell([4, 0]))
    expected = 4 / 3 * math.erfc(1 / math.sqrt(2)) / 2
    assert analyse(problem_of(given)).bayes_error == pytest.approx(expected, abs=1e-8)


def test_twins_tie_everywhere():
    assert analyse(problem_of(classes(bell([1, 1]), bell([1, 1])))).rule.class_errors == (0, 1)


@pytest.mark.parametrize(
    ("coefficients", "shape"),
    [
        ((0, 0, 0, 1, 1, 0), "line"),
        ((1, 0, 1, 0, 0, -1), "circle"),
        ((-1, 0, -2, 0, 0, 1), "ellipse"),
        ((1, 0, 1, 0, 0, 1), "none"),
        ((1, 0, 0, 0, -1, 0), "parabola"),
        ((1, 0, -1, 0, 0, 1), "hyperbola"),
        ((1, 0, -1, 0, 0, 0), "lines"),
        ((1, 0, 0, 0, 0, -1), "lines"),
        ((1, 0, 0, 0, 0, 1), "none"),
    ],
)
def test_the_boundary_is_named(coefficients, shape):
    assert Conic(tuple(map(Fraction, coefficients))).shape == shape
