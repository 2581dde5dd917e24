"""A problem said back in words, so that a misreading shows at once."""

from collections.abc import Sequence

from engine.bayes.densities import Density, Normal
from engine.bayes.gaussian2d import Normal2D
from engine.bayes.problem import Observation, Problem, Table
from engine.course.phrases import Phrases
from engine.solver.notation import number, point


def describe(problem: Problem, say: Phrases) -> tuple[str, ...]:
    names = problem.names
    if problem.gave_posteriors:
        lines = [
            say(
                "solve-given-group",
                x=outcome,
                share=number(sum(problem.joint(outcome))),
                chances=dict(zip(names, map(number, problem.posterior(outcome)), strict=True)),
            )
            for outcome in problem.outcomes
        ]
    else:
        densities: Sequence[Density | Table | Normal2D] = problem.densities
        lines = [
            say("solve-given-class", name=name, prior=number(prior), density=_density(one, say))
            for name, prior, one in zip(names, problem.priors, densities, strict=True)
        ]
    for decided, row in zip(names, problem.costs or (), strict=False):
        bills = {true: number(cost) for true, cost in zip(names, row, strict=True) if cost}
        lines.append(say("solve-given-costs", name=decided, bills=bills))
    if problem.at is not None:
        lines.append(say("solve-given-at", x=observation_text(problem.at)))
    return tuple(lines)


def observation_text(at: Observation) -> str:
    if isinstance(at, str):
        return at
    return f"x = {point(at) if isinstance(at, tuple) else number(at)}"


def _density(density: Density | Table | Normal2D, say: Phrases) -> str:
    if isinstance(density, Table):
        chances = {outcome: number(chance) for outcome, chance in density.chances.items()}
        return say("solve-given-table", chances=chances)
    if isinstance(density, Normal2D):
        rows = [point(row) for row in density.cov]
        return say("solve-given-normal2d", mean=point(density.mean), rows=rows)
    values = {name: number(value) for name, value in density.parameters.items()}
    if isinstance(density, Normal):
        values["variance"] = number(density.variance)
    return say(f"solve-given-{density.family}", **values)
