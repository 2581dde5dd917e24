import math
from fractions import Fraction

import pytest

from engine.answers.marking import mark
from engine.solver.notation import number, result, scaled
from engine.solver.reading import read_problem
from engine.solver.working import solve
from tests.engine.bayes.reference import problem_of, random_problem

TYPED = [
    "A: prior 2/3, N(4, 1); B: prior 1/3, N(10, 1); at 6",
    "A: uniform 0 to 2; B: uniform 1 to 6; missing B costs 3",
    "ill: 0.1, pos 0.9, neg 0.1; well: 0.9, pos 0.2, neg 0.8; missing ill costs 5; at pos",
    "x P(x) P(Y=1|x); a 0.6 0.9; b 0.4 0.5",
    "x P(x) P(Y=1|x); a 0.6 0.9; b 0.4 0.3; a miss costs 4",
    "A: mean (0, 0) cov I; B: mean (3, 4) cov I; at (1, 1)",
]


def typed(text):
    return solve(read_problem(text).problem)


def asked(solution):
    return {step.ask: step.key for step in solution.steps if step.key}


def test_every_question_in_a_walk_accepts_its_own_answer_and_rejects_another():
    drawn = [random_problem(seed, 2 + seed % 2, costs=seed % 3 == 0) for seed in range(30)]
    for solution in (*map(typed, TYPED), *(solve(problem_of(given)) for given in drawn)):
        assert asked(solution)
        for ask, key in asked(solution).items():
            assert ask
            if key.kind == "label":
                assert mark(key, key.expected).verdict == "correct"
                continue
            value = float(Fraction(key.expected))
            assert mark(key, f"{value:.6g}").verdict == "correct", (ask, key)
            assert mark(key, f"{value * 0.7 or 0.5:.6g}").verdict == "incorrect", (ask, key)


def test_a_walk_supplies_the_table_value_and_accepts_where_it_leads():
    questions = asked(typed("A: mean 0 sd 1; B: mean 5.8 sd 1"))
    ask = next(ask for ask in questions if ask.startswith("A is missed"))
    assert "Φ(2.9) ≈ 0.9981" in ask
    assert mark(questions[ask], "0.001900").verdict == "correct"


def test_a_walk_accepts_what_its_own_rounded_boundary_leads_to():
    questions = asked(typed("A: Exp(1); B: Exp(3)"))
    ask = next(ask for ask in questions if ask.startswith("B is missed when x > 0.5493"))
    assert mark(questions[ask], f"{math.exp(-3 * 0.5493):.7f}").verdict == "correct"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("A: N(0, 1); B: uniform -9 to 9", "x = √(ln(162/π)) ≈ 1.986"),
        ("A: cauchy 0 1; B: uniform -9 to 9", "x = √(−1 + 18/π) ≈ 2.175"),
        ("A: Exp(1); B: Exp(3)", "Bayes error rate = 1/2 − √(3)/9 ≈ 0.3075"),
        ("A: Exp(1); B: Exp(1.000001)", "Bayes error rate ≈ 0.5"),
        ("A: Exp(0.003); B: Exp(7)", "Bayes error rate ≈ 0.00187"),
        ("A: N(0, 1); B: cauchy 0 1", "found by a numerical search"),
        ("A: U(0, 2); B: U(1, 3)", "A and B tie for 1 < x < 2"),
        ("A: U(0, 1); B: U(2, 3)", "No class can occur for 1 < x < 2"),
        ("A: mean (0,0) cov I; B: mean (0,0) cov 4I", "The boundary is the circle"),
    ],
)
def test_the_working_says(text, line):
    solution = typed(text)
    assert line in " ".join([*(step.show for step in solution.steps), *solution.answers])


def test_numbers_are_exact_where_they_can_be():
    assert [result(value) for value in (Fraction(9, 50), Fraction(-4, 9), 0.158655)] == [
        "= 0.18",
        "= −4/9 ≈ −0.4444",
        "≈ 0.1587",
    ]
    assert number(1000000.126) == "1000000.13"
    assert scaled(Fraction(1), Fraction(-1000)) == "5.076 × 10⁻⁴³⁵"
