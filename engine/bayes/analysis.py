"""The best rule for a problem, and how well it does."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from engine.bayes import rules
from engine.bayes.densities import standard_normal_cdf
from engine.bayes.gaussian2d import Conic, Normal2D
from engine.bayes.polynomials import ZERO
from engine.bayes.problem import Problem
from engine.bayes.regions import Stretch, regions, stretches
from engine.formulas.numbers import Number


@dataclass(frozen=True, slots=True)
class Rule:
    # P(error | class), for each class.
    class_errors: tuple[Number, ...]
    error: Number
    # The expected cost, where the problem has costs.
    risk: Number | None = None
    # Whichever of these suits the problem's densities.
    line: tuple[Stretch, ...] = ()
    choices: tuple[tuple[int, ...], ...] = ()
    discriminant: Conic | None = None
    # confusion[decided][true] = P(decided | true), except in the plane.
    confusion: tuple[tuple[Number, ...], ...] = ()


@dataclass(frozen=True, slots=True)
class Analysis:
    problem: Problem
    # The cheapest rule, and the one that errs least. Without costs they are one.
    rule: Rule
    plain_rule: Rule
    posterior: tuple[Number, ...] = ()
    decisions: tuple[int, ...] = ()

    @property
    def bayes_error(self) -> Number:
        return self.plain_rule.error


def analyse(problem: Problem) -> Analysis:
    posterior = () if problem.at is None else problem.posterior(problem.at)
    decisions = rules.decide(posterior, problem.costs) if posterior else ()
    rule = best_rule(problem)
    plain = best_rule(replace(problem, costs=None)) if problem.costs else rule
    return Analysis(problem, rule, plain, posterior, decisions)


def best_rule(problem: Problem) -> Rule:
    if problem.in_plane:
        return _plane_rule(problem)
    confusion: list[list[Number]] = [[ZERO] * len(problem.names) for _ in problem.names]
    line = stretches(problem) if problem.on_line else []
    for region in regions(line):
        for true, density in enumerate(problem.on_line):
            confusion[region.best[0]][true] += density.mass(region.low.x, region.high.x)
    choices = [rules.decide(problem.joint(one), problem.costs) for one in problem.outcomes]
    for outcome, best in zip(problem.outcomes, choices, strict=True):
        for true, table in enumerate(problem.tables):
            confusion[best[0]][true] += table.chance(outcome)
    errors = tuple(
        sum((row[true] for decided, row in enumerate(confusion) if decided != true), ZERO)
        for true in range(len(confusion))
    )
    risk = None
    if problem.costs:
        columns = zip(zip(*problem.costs, strict=True), zip(*confusion, strict=True), strict=True)
        risk = rules.weighted_sum(problem.priors, [rules.weighted_sum(*one) for one in columns])
    error = rules.weighted_sum(problem.priors, errors)
    return Rule(
        errors, error, risk, tuple(line), tuple(choices), None, tuple(map(tuple, confusion))
    )


def straight_boundary(
    weights: Sequence[Fraction], bells: Sequence[Normal2D]
) -> tuple[Number, tuple[Number, Number]] | None:
    """For two bells of one shape: the distance between them, and z with class error Φ(z)."""
    if len(bells) != 2 or not all(weights):
        return None
    first, second = bells
    if first.cov != second.cov or first.mean == second.mean:
        return None
    gap = rules.square_root(first.squared_distance(second.mean))
    shift = rules.log(weights[0] / weights[1]) / gap or ZERO
    return gap, (-gap / 2 - shift, -gap / 2 + shift)


def _plane_rule(problem: Problem) -> Rule:
    # NumPy is needed for no other kind of problem.
    from engine.bayes import plane

    priors, bells, costs, weights = problem.priors, problem.in_plane, problem.costs, problem.weights
    errors: Sequence[Number]
    risk: Number | None = None
    discriminant = None
    if not weights:
        assert costs
        errors, risk = plane.cheapest_rule(priors, bells, costs)
    else:
        if straight := straight_boundary(weights, bells):
            errors = [standard_normal_cdf(z) for z in straight[1]]
        else:
            errors = plane.class_errors(weights, bells)
        if costs:
            when_right = rules.weighted_sum(priors, [row[k] for k, row in enumerate(costs)])
            risk = when_right + rules.weighted_sum(weights, errors)
        if len(bells) == 2 and all(weights):
            discriminant = bells[0].score(weights[0]) - bells[1].score(weights[1])
    return Rule(tuple(errors), rules.weighted_sum(priors, errors), risk, discriminant=discriminant)
