"""Each way of putting a problem must read as its plain form does."""

import random
import re
from contextlib import suppress

import pytest

from engine.solver.reading import UnreadableProblemError, read_problem
from engine.solver.working import solve

TWO = "A: N(0, 1); B: N(2, 1); "
BELLS = "A: mean 10 sd 6; B: mean 20 sd 3; "
CLUE = "ill: prior 0.1, positive 0.9; well: prior 0.9, positive 0.2; "
TABLE = "x P(x) P(Y=1|x)\na 0.6 0.9\nb 0.4 0.3\n"
SAME = {
    BELLS + "priors 0.8, 0.2": [
        "A: sd 6, mean 10, 80%\nB: sd 3, mean 20, 20%",
        "A: 0.8 prior, 10 mean, 6 sd; B: 0.2 prior, 20 mean, 3 sd",
        "A: pior 0.8, nromal maen 10 sd 6; B: avg 20 sd 3, thanks! [5 marks]",
        "A: pi=0.8, mean 10, σ2=36 / B: mean 20, σ2=9",
        "A -> prior - 0.8, mean - 10, sd - 6\nB -> mean - 20, sd - 3",
        "A: 80 percent, mean 10 cm, sd 6 cm; B: mean 20 cm, sd 3 cm",
        "A: prior 0.8, μ_A = 10, σ_A = 6; B: μ_B = 20, σ_B = 3",
        "0.8 N(10,36); 0.2 N(20,9)",
        "μ₂ = 20, μ₁ = 10, σ₁ = 6, σ₂ = 3, π₁ = 0.8",
        "P(w1) = 0.8, mu1=10, mu2=20, sigma1^2=36, sigma2^2=9",
        "Two normal classes with means 10 and 20 and variances 36 and 9. The priors are 80%, 20%.",
        "| class | mean | variance | prior |\n|--|--|--|--|\n| A | 10 | 36 | .8 |\n|B|20|9|.2|",
        "class;prior;mean;sd\nA;0,8;10;6\nB;0,2;20;3",
        "\tA\tB\nprior\t0.8\t0.2\nmean\t10\t20\nsd\t6\t3",
        r"$p(x|\omega_1) \sim \mathcal{N}(10, 36)$, $p(x|\omega_2) \sim N(20, 9)$, P(\omega_1)=.8",
        "Under H0, x is N(10, 36). Under H1, x is N(20, 9). P(H0) = 0.8. Use 0-1 loss.",
        "80% of fish are cod. Cod lengths are normal with mean 10 and sd 6. Bass: mean 20, sd 3.",
        "P(B) = 0.2; " + BELLS,
        "P(A)=0.8 P(B)=0.2; " + BELLS,
        "A N(10, 6^2) 0.8; B N(20, 3^2) 0.2",
        "A: 4 in 5, mean ten, std. dev. 6; B: mean 2×10^1, sd three",
        "hi can u help, class 1 mean 10 var 36, class 2 mean 20 var 9, priors .8 and .2 thx",
        "Means 10 and 20, variances 36 and 9. Class 1 is four times as likely as class 2.",
        "Exercise 2.4. " + BELLS + "If P(A) = 0.8, find the lowest probability of error.",
        BELLS + "A is four times as likely as B",
        BELLS + "P(B) = 0.25 P(A)",
        BELLS + "priors 4:1",
        BELLS + "priors 0.8/0.2",
        BELLS + "priors: B 0.2, A 0.8",
        BELLS + "prior 0.2 for B and 0.8 for A",
        BELLS + "the prior of B is 0.2. Give your answer to 3 decimal places.",
    ],
    "A: mean -1.5 sd 2; B: mean 2.5 sd 2; at 0.5": [
        "A: N(-1,5; 4), B: N(2,5, 4), x = 0,5",
        "A: N(- 1.5, 4); B: N(2½, 4); 50/50; what is P(A|x=0.5)?",
        "cat and dog have means -1.5 and 2.5, sd 2. Classify a pet of weight 0.5",
        "mu1 = minus 1.5, mu2=2.5, sigma1=sigma2=2; we observe 0.5",
        "Classes cat and dog have means -1.5 and 2.5 and common variance 4. Classify x = 0.5.",
    ],
    "A: uniform 0 to 2; B: exponential rate 2": [
        "A: uniform 0<x<2; B: exponential scale 0.5",
        "A: unif a=0 b=2; B: Exp(2)",
        "p(x|A) = 1/2 for 0 ≤ x ≤ 2, p(x|B) = 2e^(-2x), x>0",
    ],
    TWO: [
        "Problem 3)\n" + TWO,
        "A: standard normal; B: mean 2 and unit variance",
        "A: zero mean, sd 1; B: N(2, 1), what is the boundary?",
    ],
    "A: mean (0,0) cov 2I; B: mean (1,3) cov 2I": ["A: N([0,0], 2I); B: N([1,3], 2I)"],
    "A: 0.1, positive 0.9, negative 0.1; B: 0.9, positive 0.2, negative 0.8; at negative": [
        CLUE + "the test came back negative",
        CLUE + "the test is not positive",
        CLUE + "she doesn't test positive",
        CLUE + "find P(ill|not positive)",
        "ill: 0.1, positive 0.9; well: 0.9, Positive 0.2; at negative",
        "prevalence 1 in 10, sensitivity 90%, false positive rate 20%. P(disease|negative)?",
    ],
    "A: Laplace(0, 1); B: Cauchy(3, 2)": ["A: double exponential mu 0 b 1; B: cauchy x0=3 gamma=2"],
    "A: mean (0,0) cov 2 0 0 3; B: mean (1,3) cov 2 0 0 3": [
        "mu1=(0,0), mu2=(1,3), Sigma=[2 0; 0 3]",
        "A: mean [0 0]^T; B: mean [1 3]^T; shared covariance diag(2, 3)",
    ],
    TWO + "costs 0 6 1 0": [
        TWO + "cost of misclassifying B as A is 6",
        TWO + "calling a B an A costs £6",
        TWO + "predicting A instead of B costs 6",
        TWO + "wrongly picking A costs 6",
        TWO + "λ11=λ22=0, λ12=6, λ21=1",
        "H0: N(0,1); H1: N(2,1); C01=6, C10=1",
    ],
    "A: 0.01, positive 0.9, negative 0.1; B: 0.99, positive 0.05, negative 0.95; at positive": [
        "prevalence 1%, sensitivity 90%, specificity 95%, test is positive",
        "x P(x|A) P(x|B)\npositive 0.9 0.05\nnegative 0.1 0.95\nP(A)=0.01, find P(A|positive)",
    ],
    "x P(x) P(Y=1|x)\n<30 0.6 0.9\n30-40 0.4 0.3": [
        "x;P(x);P(Y=1|x)\n<30;0,6;0,9\n30-40;0,4;0,3",
        "Age Share P(Y=1|x)\n<30 0.6 0.9\n30-40 0.4 0.3",
    ],
}


def numbers_in(text):
    problem = read_problem(text, "variance").problem
    return problem.priors, problem.densities, problem.costs, problem.at


@pytest.mark.parametrize(
    ("text", "plain"), [(text, plain) for plain, texts in SAME.items() for text in texts]
)
def test_a_phrasing_reads_as_its_plain_form(text, plain):
    assert numbers_in(text) == numbers_in(plain)


def test_mixed_up_phrasings_are_read_or_refused_politely():
    rng, read = random.Random(0), 0
    texts = [re.findall(r"[\w.]+|\W", text) for group in SAME.values() for text in group]
    for _ in range(1500):
        parts = list(rng.choice(texts))
        at = rng.randrange(len(parts))
        parts[at : at + rng.randint(0, 3)] = rng.choices(rng.choice(texts), k=rng.randint(0, 2))
        with suppress(UnreadableProblemError):
            read += sum(numbers_in("".join(parts))[0]) == 1
    assert 150 < read < 1350


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TWO + "missing B is twice as bad", "“twice”"),
        (TWO + "A is more likely than B", "“more”"),
        (TWO + "they are not equally likely", "“equally”"),
        (TWO + "C: N(4, 1); A is twice as likely as B", "3 classes"),
        (TWO + "missing B costs 6; missing B costs 3", "costs once"),
        (TWO + "threshold at x = 1.5", "can't score one"),
        (TWO + "if it is B and we say A the cost is 6", "couldn't tell"),
        (TWO + "the priors are not equal", "“not equal”"),
        (TWO + "use the minimax rule", "“minimax”"),
        (TWO + "C: same as B", "“same as”"),
        (TWO + "costs [[0, 1], [5, 0]] where rows are the true class", "“rows”"),
        (TWO + "at x = 2k", "'2k'"),
        (CLUE + "a second test is also positive", "“second test”"),
        (CLUE + "positive does not appear", "“positive does not appear”"),
        (TABLE + "a miss is twice as bad", "“twice”"),
        (TWO + "penalty 6", "“penalty 6”"),
        (BELLS + "both classes follow a Laplace distribution", "“Laplace”"),
        ("A: mean 100 sd 10%; B: mean 120 sd 10%", "“10%”"),
        ("A: mean 1.7 m sd 10 cm; B: mean 1.8 m sd 10 cm", "couldn't tell"),
        ("A: mean 5; B: mean 9; sd 2", "both have sd 2"),
        ("A: mean (0, 0) sd 2; B: mean (1, 1) sd 2", "needs a covariance"),
        ("p(x|A) = 1/3 for 0<x<2; B: N(0, 1)", "couldn't tell"),
        ("p(x|A) = 3e^(-2x); B: N(0, 1)", "couldn't tell"),
    ],
)
def test_what_would_change_the_problem_is_never_dropped(text, cause):
    with pytest.raises(UnreadableProblemError, match=re.escape(cause)):
        read_problem(text)


@pytest.mark.parametrize("problem", [TWO, CLUE, TABLE])
@pytest.mark.parametrize(
    "remark", ["a miss is free", "a false negative is a disaster", "positive then negative"]
)
def test_a_sentence_that_is_left_out_is_quoted(problem, remark):
    reading = read_problem(problem + remark)
    assert reading.problem.at == read_problem(problem).problem.at
    assert f"“{remark}”" in reading.lines[-1]


@pytest.mark.parametrize("problem", [TWO, CLUE, TABLE])
def test_asking_for_the_usual_results_draws_no_comment(problem):
    asked = f"Q3. {problem}Find the Bayes classifier and its error rate."
    assert read_problem(asked).lines == read_problem(problem).lines


@pytest.mark.parametrize(
    "text",
    ["A: prior 0.9, N(0, 1); B: N(1, 1)", "A: N(0, 1); B: Exp(1)"],
)
def test_a_walk_never_supplies_the_answer_as_a_table_value(text):
    steps = solve(read_problem(text).problem).steps
    asked = [step for step in steps if "is missed" in (step.ask or "")]
    assert asked
    for step in asked:
        for supplied in re.findall(r"≈ ([0-9.]+[0-9])", step.ask):
            assert float(supplied) != pytest.approx(float(step.key.expected), abs=0.001)
