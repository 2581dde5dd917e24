"""Every worked example of the course notes, through the questions and the solver's maths."""

from fractions import Fraction

import pytest

from engine.bayes.formulas import FUNCTIONS
from engine.formulas.formula import compile_formula
from tests.chat import Chat, notes_example


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("point_error(0.7, 0.3)", "0.3"),
        ("point_error(0.2, 0.5, 0.3)", "0.5"),
        ("0.6 * point_error(0.9, 0.1) + 0.4 * point_error(0.3, 0.7)", "0.18"),
        ("normal_boundary(0.5, 4, 1, 0.5, 10, 1, 1)", "7"),
    ],
)
def test_the_worked_values(formula, value):
    assert compile_formula(formula).evaluate({}, FUNCTIONS) == Fraction(value)


@pytest.mark.parametrize(("chance", "prediction"), [("0.7", "1"), ("0.45", "0")])
def test_the_two_class_examples(chance, prediction):
    assert Chat().open("predict-from-class-one", p=chance).say(prediction).attempt.correct


@pytest.mark.parametrize(
    ("typed", "mistake"),
    [
        ("0.2", "plain-average"),
        ("0.82", "accuracy"),
        ("0.34", "predicts-one-everywhere"),
        ("0.4", "plain-sum"),
        ("0.66", "chance-of-class-one"),
        ("0.22", "weights-swapped"),
        ("0.06", "first-group-only"),
        ("12%", "last-group-only"),
        ("0.09", "halves-again"),
        ("0.276", "guesses-in-proportion"),
        ("0.57", None),
    ],
)
def test_each_wrong_value_of_the_overall_example_gets_its_diagnosis(typed, mistake):
    attempt = notes_example().say(typed).attempt
    assert (attempt.correct, attempt.mistake) == (False, mistake)


@pytest.mark.parametrize("typed", ["0.18", ".18", "0,18", "18%", "9/50", "0.06 + 0.12"])
def test_the_overall_example(typed):
    attempt = notes_example().say(typed).attempt
    assert attempt.correct
    assert "0.6 × 0.1 + 0.4 × 0.3 = 0.18" in attempt.working[-1]
