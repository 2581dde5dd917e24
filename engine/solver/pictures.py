"""The figure that goes with a solved problem."""

import math
from collections.abc import Mapping, Sequence

from engine.bayes.analysis import Analysis
from engine.bayes.problem import Problem
from engine.course.phrases import Phrases
from engine.figures.descriptions import (
    MOST_CLASSES,
    Bar,
    Bars,
    Densities,
    Figure,
    Regions,
    Spot,
)
from engine.formulas.numbers import Number
from engine.solver.describing import observation_text
from engine.solver.notation import number

_REACH_IN_SDS = 3


def picture(analysis: Analysis, rule_text: str, say: Phrases) -> Figure:
    problem = analysis.problem
    if problem.on_line:
        alt = say("solve-alt-densities", names=problem.names, rule=rule_text)
        return _densities(problem, alt, say("solve-title-costs") if problem.costs else "")
    if problem.in_plane:
        return _regions(problem, say("solve-alt-regions", names=problem.names, rule=rule_text))
    at = problem.outcomes[0] if len(problem.outcomes) == 1 else problem.at
    if at is not None:
        chances = dict(zip(problem.names, problem.posterior(at), strict=True))
        picked = [problem.names[k] for k in analysis.decisions]
        return bars(say("solve-title-posterior", x=observation_text(at)), chances, say, picked)
    errors: dict[str, Number] = {
        outcome: sum(joint := problem.joint(outcome)) - joint[best[0]]
        for outcome, best in zip(problem.outcomes, analysis.rule.choices, strict=True)
    }
    worst = sorted(errors, key=lambda outcome: -errors[outcome])[:MOST_CLASSES]
    return bars(say("solve-title-errors"), {x: errors[x] for x in errors if x in worst}, say)


def bars(
    title: str, values: Mapping[str, Number], say: Phrases, picked: Sequence[str] = ()
) -> Bars:
    return Bars(
        alt=say("solve-alt-bars", title=title, values={k: number(v) for k, v in values.items()}),
        title=title[:80],
        bars=tuple(Bar(label=label, value=float(value)) for label, value in values.items()),
        show_values=True,
        highlight=tuple(picked),
    )


def _densities(problem: Problem, alt: str, title: str) -> Densities:
    classes = [
        {"name": name, "prior": prior, "density": {density.family: density.parameters}}
        for name, prior, density in zip(problem.names, problem.priors, problem.on_line, strict=True)
    ]
    working = {"show_boundaries": True, "shade": "all", "at": problem.at}
    return Densities.model_validate(
        {"alt": alt, "title": title, "classes": classes, "costs": problem.costs or (), **working}
    )


def _regions(problem: Problem, alt: str) -> Regions:
    bells = problem.in_plane
    ranges = {}
    for axis in (0, 1):
        ends = [
            bell.mean[axis] + side * _REACH_IN_SDS * math.sqrt(bell.cov[axis][axis])
            for bell in bells
            for side in (-1, 1)
        ]
        if isinstance(problem.at, tuple):
            ends.append(float(problem.at[axis]))
        margin = max((max(ends) - min(ends)) / 20, 1000 * math.ulp(ends[0]))
        ranges[f"x{axis + 1}_range"] = (min(ends) - margin, max(ends) + margin)
    queries = []
    if isinstance(problem.at, tuple):
        queries.append(Spot(x1=float(problem.at[0]), x2=float(problem.at[1]), label="x"))
    return Regions.model_validate(
        {
            "alt": alt,
            "classes": [
                {"name": name, "prior": prior, "normal2d": {"mean": bell.mean, "cov": bell.cov}}
                for name, prior, bell in zip(problem.names, problem.priors, bells, strict=True)
            ],
            "costs": problem.costs or (),
            "queries": queries,
            "name_regions": True,
            "show_decisions": True,
            **ranges,
        }
    )
