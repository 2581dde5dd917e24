"""The working for bell-shaped classes in the plane."""

from collections.abc import Iterator

from engine.bayes.analysis import Rule, straight_boundary
from engine.bayes.gaussian2d import Conic
from engine.bayes.problem import Problem
from engine.course.phrases import Phrases
from engine.solver.notation import half_log, number, result, terms
from engine.solver.solution import Step, number_step

_SYMBOLS = ("x₁²", "x₁x₂", "x₂²", "x₁", "x₂", "")


def plane_steps(problem: Problem, rule: Rule, say: Phrases) -> Iterator[Step]:
    names, bells = problem.names, problem.in_plane
    if weights := problem.weights:
        yield Step(say("solve-scores"))
        for name, weight, bell in zip(names, weights, bells, strict=True):
            if weight:
                yield Step(say("solve-score", name=name, sum=_sum(bell.score(weight))))
    if rule.discriminant:
        yield Step(say("solve-discriminant", names=names, sum=_sum(rule.discriminant)))
    yield Step(plane_rule_text(problem, rule, say))
    working = [""] * len(names)
    if weights and (straight := straight_boundary(weights, bells)):
        gap, zs = straight
        show = say("solve-separation", result=result(gap), even=weights[0] == weights[1])
        yield number_step(show, say("solve-ask-separation"), gap, kind="number")
        working = [f"Φ({number(z)})" for z in zs]
    for name, area, error in zip(names, working, rule.class_errors, strict=True):
        yield Step(say("solve-class-volume", name=name, working=area, result=result(error)))


def plane_rule_text(problem: Problem, rule: Rule, say: Phrases) -> str:
    possible = [
        name for name, weight in zip(problem.names, problem.weights or (), strict=False) if weight
    ]
    if len(possible) == 1:
        return say("solve-always", name=possible[0])
    if not (conic := rule.discriminant):
        return say("solve-plane-highest" if problem.weights else "solve-plane-cheapest")
    if conic.shape == "none":
        return say("solve-always", name=problem.names[rule.class_errors[0] > rule.class_errors[1]])
    return say("solve-plane-boundary", names=problem.names, shape=conic.shape, sum=_sum(conic))


def _sum(conic: Conic) -> str:
    return terms([*zip(conic.coefficients, _SYMBOLS, strict=True), *half_log(conic.ratio)])
