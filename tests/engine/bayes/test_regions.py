import math
from fractions import Fraction

import numpy as np
import pytest

from engine.bayes.analysis import analyse
from engine.solver.facts import facts
from tests.engine.bayes import reference
from tests.engine.bayes.reference import classes


def solved(given):
    return facts(analyse(reference.problem_of(given)))


def normal(mean, sd):
    return {"normal": {"mean": mean, "sd": sd}}


def uniform(low, high):
    return {"uniform": {"low": low, "high": high}}


@pytest.mark.parametrize(
    ("count", "costs", "seeds"),
    [
        (2, False, 40),
        (2, True, 15),
        (3, False, 15),
        (3, True, 20),
        (6, True, 4),
        (20, False, 2),
        (20, True, 1),
    ],
)
def test_random_problems_agree_with_numerical_integration(count, costs, seeds):
    for seed in range(seeds):
        given = reference.random_problem(seed, count, costs=costs)
        found, (error, risk) = solved(given), reference.integrate_line(given)
        assert found["bayes_error"] == pytest.approx(error, abs=1e-6), seed
        assert found.get("risk", risk) == pytest.approx(risk, abs=2e-6), seed


@pytest.mark.parametrize(("count", "costs"), [(2, False), (4, False), (4, True)])
def test_every_sampled_point_gets_the_cheapest_decision(count, costs):
    xs = np.linspace(-25.0001, 25, 4001)
    for seed in range(25):
        given = reference.random_problem(seed, count, costs=costs)
        bills = reference.expected_costs(given, xs)[1]
        for interval in solved(given)["intervals"]:
            low, high = interval["low"], interval["high"]
            inside = (xs > (-99 if low is None else low)) & (xs < (99 if high is None else high))
            for name in interval["best"]:
                own, least = bills[ord(name) - ord("A"), inside], bills[:, inside].min(axis=0)
                assert np.allclose(own, least, rtol=1e-9, atol=1e-300), (seed, interval)
            assert interval["best"] or not bills[:, inside].any()


@pytest.mark.parametrize(
    ("given", "boundaries", "regions", "error"),
    [
        pytest.param(classes(uniform(0, 2), uniform(1, 6)), [2], "AB", 0.1, id="jump"),
        pytest.param(classes(uniform(0, 1), uniform(1, 2)), [1], "AB", 0, id="touching"),
        pytest.param(classes(uniform(0, 1), uniform(2, 3)), [], "AB", 0, id="gap"),
        pytest.param(classes(uniform(0, 10), uniform(4, 6)), [4, 6], "ABA", 0.1, id="nested"),
        pytest.param(classes(uniform(0, 2), uniform(1, 3)), [2], "AB", 0.25, id="tied stretch"),
        pytest.param(classes(normal(0, 1), normal(0, 1)), [], "A", 0.5, id="twins"),
        pytest.param(
            classes(normal(0, 2), normal(0, 1), priors=[0.9, 0.1]), [], "A", 0.1, id="none"
        ),
        pytest.param(
            classes(normal(0, 2), normal(0, 1), priors=["2/3", "1/3"]), [], "A", 1 / 3, id="tangent"
        ),
        pytest.param(classes(normal(0, 1), normal(5, 1), priors=[0, 1]), [], "B", 0, id="no prior"),
        pytest.param(classes(normal(0, 1), normal(2000, 1)), [1000], "AB", 0, id="far apart"),
    ],
)
def test_awkward_shapes(given, boundaries, regions, error):
    found = solved(given)
    assert (found["boundaries"], "".join(found["regions"])) == (boundaries, regions)
    assert found["bayes_error"] == pytest.approx(error, abs=1e-12)


def test_a_tie_lists_both_classes():
    intervals = solved(classes(uniform(0, 2), uniform(1, 3)))["intervals"]
    assert {"low": 1, "high": 2, "best": ["A", "B"]} in intervals


def test_three_curves_through_one_point_give_one_boundary():
    found = solved(
        classes(*({"exponential": {"rate": r}} for r in (1, 2, 3)), priors=["3/17", "6/17", "8/17"])
    )
    assert found["regions"] == ["C", "B", "A"]
    found = solved(
        classes(*({"exponential": {"rate": r}} for r in (1, 2, 3)), priors=["2/11", "3/11", "6/11"])
    )
    assert (found["regions"], found["boundaries"]) == (["C", "A"], [pytest.approx(math.log(3))])


def test_a_near_tangent_crossing_is_found():
    nudge = Fraction(1, 10**12)
    given = classes(
        normal(0, 2), normal(0, 1), priors=[Fraction(2, 3) - nudge, Fraction(1, 3) + nudge]
    )
    reach = math.sqrt(4.5e-12 * 8 / 3)
    assert solved(given)["boundaries"] == pytest.approx([-reach, reach], rel=1e-6)


def test_a_crossing_far_out_in_the_tail_is_found():
    found = solved(classes(normal(0, 1), normal(1, "1.000001")))
    assert found["boundaries"] == pytest.approx([-1_000_000.5, 0.5], rel=1e-5)


def test_a_bell_and_a_cauchy_curve_can_cross_four_times():
    given = classes(normal(0, 2), {"cauchy": {"location": 0, "scale": 0.5}})
    found = solved(given)
    assert found["regions"] == list("BABAB")
    first, second = reference.expected_costs(given, np.array(found["boundaries"]))[0]
    assert first == pytest.approx(second, rel=1e-12)


def test_a_needle_beside_a_vast_curve():
    found = solved(classes(normal("1e6", "1e-4"), {"cauchy": {"location": 0, "scale": "1e6"}}))
    reach = 1e-4 * math.sqrt(2 * math.log(2e6 * math.pi / (1e-4 * math.sqrt(math.tau))))
    assert [x - 1e6 for x in found["boundaries"]] == pytest.approx([-reach, reach], rel=1e-5)


def test_a_tiny_error_keeps_its_digits():
    error = solved(classes(normal(0, 1), normal(40, 1)))["bayes_error"]
    assert error == pytest.approx(2.7536241186e-89, rel=1e-9, abs=0)


def test_a_point_far_in_the_tails_has_a_posterior():
    found = solved(classes(normal(0, 1), normal("0.001", 1), at=1000))
    assert found["posterior"][1] == pytest.approx(1 / (1 + math.exp(-0.9999995)))


@pytest.mark.parametrize("hedge", [0.3, 0.49999])
def test_a_cheap_third_choice_takes_a_band_however_thin(hedge):
    costs = [[0, 1, 1], [1, 0, 1], [hedge, hedge, 0]]
    given = classes(normal(-1, 1), normal(1, 1), normal(0, 1), priors=[0.5, 0.5, 0], costs=costs)
    found, reach = solved(given), math.log((1 - hedge) / hedge) / 2
    assert found["regions"] == ["A", "C", "B"]
    assert found["boundaries"] == pytest.approx([-reach, reach], rel=1e-7)


def test_a_thin_island_is_found_under_uneven_costs():
    nudge = Fraction(1, 10**9)
    priors = [Fraction(2, 3) - nudge, Fraction(1, 3) + nudge, 0]
    costs = [[0, 1, 1], [1, 0, 2], [9, 9, 0]]
    shifted = [normal("0.37", 2), normal("0.37", 1), uniform("0.1", 5)]
    reach = math.sqrt(4.5e-9 * 8 / 3)
    found = solved(classes(*shifted, priors=priors, costs=costs))
    assert [x - 0.37 for x in found["boundaries"]] == pytest.approx([-reach, reach], rel=1e-4)


def test_costs_that_reward_mistakes_flip_the_rule():
    found = solved(classes(normal(0, 1), normal(2, 1), costs=[[1, 0], [0, 1]]))
    assert (found["regions"], found["boundaries"]) == (["B", "A"], [1])
    assert found["risk"] == pytest.approx(found["bayes_error"])
