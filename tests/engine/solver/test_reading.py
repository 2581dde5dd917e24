import random
import re
from fractions import Fraction

import pytest

from engine.bayes.densities import Exponential, Laplace, Normal, Triangular, Uniform
from engine.course.phrases import load_phrases
from engine.solver.reading import Reading, SpreadQuestion, UnreadableProblemError, read_problem
from engine.solver.working import solve

BELL_AND_FLAT = [
    "A: prior 0.8, normal mean 10 sd 6; B: prior 0.2, uniform 0 to 2",
    "A:prior0.8,normal mean10 sd6;B:uniform 0-2,prior=20%",
    "A prior 0.8 normal mean 10 variance 36 B prior 0.2 uniform 0 2",
    "A: 0.8, N(10, 6²)\r\nB: 0.2, U[0,2]",
    "A: N(10, σ = 6), 4/5\nB: U(0, 2), 1/5",
    "sd 6, mean 10, gaussian, prior 0,8 for A\nprior 0,2, uniform 0,2 for B",
    "A:\n prior: 0.8\n μ: 10\n σ²: 36\nB:\n prior: 0.2\n uniform\n low: 0\n high: 2",
    "P(A) = 0.8, P(B) = 0.2\np(x|A) ~ N(10, √36)\nX|B ~ U(0, 2)\nFind the Bayes error rate.",
    "1. A: normal(10, sd 6)\n2. B: flat from 0 to 2\npriors 0.8 and 0.2",
    "Class A has prior 0.8 and is normally distributed with mean 10 and standard deviation 6. "
    "Class B is uniform between 0 and 2.",
]
POSTERIOR_TABLES = [
    "x P(x) P(Y=1|x)\na 0.6 0.9\nb 0.4 0.3",
    "| x | P(x) | P(Y=1|x) |\n|---|---|---|\n| 0 | 0.6 | 0.9 |\n| 1 | 0.4 | 0.3 |",
    "x,P(x),P(Y=1|x)\n1,0.6,0.9\n2,0.4,0.3",
    "x P(x) P(Y=1|x) 1 0.6 0.9 2 0.4 0.3",
    "Pr(Y = 1 | X = x)  Pr(X = x); 90% 60%; 30% 40%",
    "x: a b\nP(x): 0.6 0.4\nP(Y=1|x): 0.9, 0.3",
    "x=1: P(x)=0.6, P(Y=1|x)=0.9; x=2: P(Y=1|x)=0.3, P(x)=0.4",
    "P(X=a)=0.6, P(X=b)=0.4, P(Y=0|X=b)=0.7, P(Y=0|X=a)=0.1",
]
TWO = "A: prior 0.5, N(0, 1); B: prior 0.5, N(2, 1); "


def problem(text, second_is=None):
    return read_problem(text, second_is).problem


@pytest.mark.parametrize("text", BELL_AND_FLAT)
def test_spacing_and_order_do_not_matter(text):
    read = problem(text)
    assert (read.names, read.priors) == (("A", "B"), (Fraction(4, 5), Fraction(1, 5)))
    assert read.densities == (Normal(10, 36), Uniform(0, 2))


@pytest.mark.parametrize("text", POSTERIOR_TABLES)
def test_a_table_of_posteriors_in_any_layout(text):
    facts = solve(problem(text)).facts
    assert (facts["bayes_error"], list(facts["decisions"].values())) == (0.18, ["1", "0"])


@pytest.mark.parametrize(
    ("text", "density"),
    [
        ("triangular from 2 to 4 with peak at 3", Triangular(2, 3, 4)),
        ("exponential with mean 4", Exponential(Fraction(1, 4))),
        ("Exp(4)", Exponential(4)),
        ("Laplace(−1, 1/2)", Laplace(-1, Fraction(1, 2))),
        ("mean 1,000 sd 1,5", Normal(1000, Fraction(9, 4))),
        ("mean 0 sd √2", Normal(0, 2)),
    ],
)
def test_densities(text, density):
    assert problem(f"A: {text}; B: N(0, 1)").densities[0] == density


def test_a_spread_can_be_shared():
    assert problem("A: mean 4; B: mean 10; both have sd 2").densities == (
        Normal(4, 4),
        Normal(10, 4),
    )


def test_an_unlabelled_spread_is_asked_about():
    text = "A: 0.8, N(10, 36); B: 0.2, N(20, 4)"
    question = read_problem(text)
    assert isinstance(question, SpreadQuestion)
    assert "N(10, 36)" in question.ask
    assert [bell.sd for bell in problem(text, "variance").densities] == [6, 2]
    assert [bell.sd for bell in problem(text, "sd").densities] == [36, 4]


@pytest.mark.parametrize(
    "clause",
    [
        "costs [[0, 6], [1, 0]]",
        "costs:\n0 6\n1 0",
        "missing B costs 6",
        "picking A when it is B costs 6, cost of picking B when A is 1",
        "cost(A|B) = 6",
        "λ12 = 6, λ21 = 1",
    ],
)
def test_costs(clause):
    assert problem(TWO + clause).costs == ((0, 6), (1, 0))


@pytest.mark.parametrize(
    "clause", ["at x = -1.5", "x=-3/2", "classify -1.5", "What is P(A|x) at x = −1,5?"]
)
def test_the_point_to_classify(clause):
    assert problem(TWO + clause).at == Fraction(-3, 2)


@pytest.mark.parametrize(
    "text",
    [
        "ill: prior 0.25, pos 0.9, neg 0.1; well: prior 0.75, pos 0.2, neg 0.8; at pos",
        "ill: 0.25, high 0.9, low 0.1\nwell: 0.75, low: 0.8, high: 0.2\nat high",
        "ill: prior 0.25, 1: 0.9, 0: 0.1; well: prior 0.75, 1: 0.2, 0: 0.8; x = 1",
        "P(ill) = 0.25, P(+|ill) = 0.9, P(+|well) = 0.2",
        "ill: prior 0.25, likelihood 0.9; well: prior 0.75, likelihood 0.2",
    ],
)
def test_likelihood_tables(text):
    assert solve(problem(text)).facts["posterior"] == [0.6, 0.4]


def test_the_plane():
    read = problem("A: mean (0,1), cov 2I; B: N([1,1], [[2,1],[1,3]]); at (1, 2)")
    assert [(bell.mean, bell.cov) for bell in read.densities] == [
        ((0, 1), ((2, 0), (0, 2))),
        ((1, 1), ((2, 1), (1, 3))),
    ]
    assert read.at == (1, 2)


def test_the_reading_owns_up_to_what_it_assumed():
    lines = read_problem("A: N(0, 1); B: uniform 0 to 2; missing B costs 3").lines
    assert lines[0] == "A: prior 0.5, normal with mean 0 and sd 1 (variance 1)."
    assert lines[-2:] == (
        "No priors were given, so I took them as equal.",
        "I took any other mistake to cost 1.",
    )


@pytest.mark.parametrize("name", ["solve-sample", "solve-sample-likelihoods", "solve-sample-table"])
def test_the_samples_shown_to_learners_are_readable(name):
    assert 0 < solve(problem(load_phrases()(name))).facts["bayes_error"] < 0.5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("how does this work?", "couldn't find a problem"),
        ("A: prior 0.8, N(0, 4); B: prior 0.3, N(1, 4)", "add to 1.1"),
        ("A: normal mean 0 sd -6; B: N(0, 1)", "For A, the sd must be above 0"),
        ("A: mean (0,0) cov 1 1 1 1; B: mean (1,1) cov I", "singular"),
        ("A: lognormal mean 1 sd 1; B: N(0, 1)", "“lognormal”"),
        ("A: uniform 0 2 7; B: N(0, 1)", "“7”"),
        ("A: mean - 3 sd 1; B: N(0, 1)", "“mean” needs a number"),
        ("A: prior 0.5, N(0, 1); B: prior 0.5", "B needs a density"),
        ("A: mean 1 sd 1 mean 2; B: N(0, 1)", "two values"),
        (TWO + "missing C costs 2", "“C” isn't one of the classes"),
        (TWO + "a miss costs 2", "which class the alarm is for"),
        ("A: U(0, 1); B: U(2, 3); at 1.5", "No class can produce"),
        ("x P(x) P(Y=1|x)\na 0.6 0.9\nb 0.4", "doesn't line up"),
        ("; ".join(f"c{n}: N({n}, 1)" for n in range(7)), "up to 6 classes"),
        pytest.param(TWO * 40, "under 1500 characters", id="too long"),
    ],
)
def test_a_problem_is_refused_rather_than_guessed(text, cause):
    with pytest.raises(UnreadableProblemError, match=re.escape(cause)):
        read_problem(text)


def mangled(rng):
    extras = [
        TWO + "missing B costs 6; at 1",
        "A: mean (0,1), cov 2I; B: N([1,1], [[2,1],[1,3]])",
        "ill: 0.25, pos 0.9, neg 0.1; well: 0.75, pos 0.2, neg 0.8; costs 0 1 2 0; at pos",
    ]
    texts = [
        re.findall(r"[\w.]+|\W", text) for text in (*BELL_AND_FLAT, *POSTERIOR_TABLES, *extras * 3)
    ]
    parts = rng.choice(texts)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(parts))
        parts[at : at + rng.randint(0, 2)] = rng.choices(rng.choice(texts), k=rng.randint(0, 2))
    return "".join(parts)


def test_a_mangled_problem_is_solved_or_refused_politely():
    rng, solved = random.Random(0), 0
    for _ in range(1000):
        try:
            reading = read_problem(mangled(rng))
        except UnreadableProblemError:
            continue
        if isinstance(reading, Reading):
            assert 0 <= solve(reading.problem).facts["bayes_error"] < 1
            solved += 1
    assert 100 < solved < 900
