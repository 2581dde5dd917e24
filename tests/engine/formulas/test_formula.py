import math
import operator
from fractions import Fraction

import pytest

from engine.formulas.formula import FormulaError, compile_formula

SCOPE = {"p_short": Fraction(1, 10), "e1": Fraction(3), "x2": 2, "name": "spam"}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("min(p_short, 1 - p_short)", Fraction(1, 10)),
        ("0.1 + 0.2", Fraction(3, 10)),
        ("-x2^2", -4),
        ("2**-x2", Fraction(1, 4)),
        ("2^3^2", 512),
        ("2*e1 - 8/4/2", 5),
        ("2.5e-05", Fraction(1, 40000)),
        ("1 < x2 <= 2", 1),
        ("1 < x2 < 2", 0),
        ("(x2 > 1) & (x2 != 2) | (e1 == 3)", 1),
        ("not (x2 = 2) or 0", 0),
        ("if(x2 > 1, 5, 1/0)", 5),
        ("sqrt(9/4) + ln(1) + exp(0) + Phi(0) + erf(0)", 3),
        ("log10(0.001) + 8^(1/3)", -1),
        ("round(2.675, 2)", Fraction(268, 100)),
        ("floor(-1.5) + ceil(1.2) + abs(-x2) + max(1, 2, 3)", 5),
    ],
)
def test_rational_values_stay_exact(text, value):
    result = compile_formula(text).evaluate(SCOPE)
    assert (type(result), result) == (Fraction, value)


def test_irrational_values_are_floats():
    assert compile_formula("1 + log(2)/2").evaluate({}) == pytest.approx(1.34657359027997)
    assert compile_formula("Phi(-1)").evaluate({}) == pytest.approx(0.158655253931457)


def test_the_scope_wins_over_constants():
    assert compile_formula("e").evaluate({}) == math.e
    assert compile_formula("e").evaluate({"e": Fraction(1, 4)}) == Fraction(1, 4)


def test_names_and_extra_functions():
    formula = compile_formula("twice(a) + sqrt(B) * pi")
    assert (formula.names, formula.functions) == ({"a", "B"}, {"twice", "sqrt"})
    assert formula.evaluate({"a": Fraction(2), "B": Fraction(0)}, {"twice": lambda x: 2 * x}) == 4


def test_another_table_of_operations():
    table = {"+": operator.add, "<": operator.lt, "and": operator.and_}
    assert compile_formula("1 < x + 0.5 < 2").evaluate_with({"x": 1.0}, table) is True


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("missing + 1", "unknown name 'missing'"),
        ("nope(1)", "unknown function 'nope'"),
        ("name + 1", "'name' is not a number"),
        ("1/(x2 - 2)", "division by zero"),
        ("sqrt(-1)", "sqrt"),
        ("ln(0)", "ln"),
        ("sqrt(1, 2)", "sqrt does not take 2"),
        ("7^7^7^7", "exponent"),
        ("exp(1000)", "too large"),
        ("1e999999999", "too large"),
        ("(" * 50 + "1" + ")" * 50, "nested"),
        ("1 +", "stops too soon"),
        ("", "stops too soon"),
        ("e1 x2", "unexpected 'x2'"),
        ("__import__('os')", "unexpected"),
    ],
)
def test_a_failure_names_its_cause(text, cause):
    with pytest.raises(FormulaError, match=cause):
        compile_formula(text).evaluate(SCOPE)
