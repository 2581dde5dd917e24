"""A solved problem's results as plain numbers and names."""

import math
from itertools import groupby
from typing import Any

from engine.bayes import rules
from engine.bayes.analysis import Analysis
from engine.bayes.gaussian2d import TERMS, Conic
from engine.bayes.regions import boundaries, regions
from engine.formulas.numbers import Number


def facts(analysis: Analysis) -> dict[str, Any]:
    problem, rule = analysis.problem, analysis.rule
    names = problem.names
    found: dict[str, Any] = {}
    if rule.line:
        decided = regions(rule.line)
        winners = [names[region.best[0]] for region in decided]
        found["boundaries"] = [float(edge.x) for edge in boundaries(decided)]
        found["regions"] = [name for name, _ in groupby(winners)]
        found["intervals"] = [
            {"low": _end(one.low.x), "high": _end(one.high.x), "best": [names[k] for k in one.best]}
            for one in rule.line
        ]
    if rule.choices:
        pairs = zip(problem.outcomes, rule.choices, strict=True)
        found["decisions"] = {outcome: names[best[0]] for outcome, best in pairs}
    if rule.discriminant:
        found["discriminant"] = _coefficients(rule.discriminant)
    elif problem.in_plane and (weights := problem.weights):
        found["scores"] = {
            name: _coefficients(bell.score(weight))
            for name, weight, bell in zip(names, weights, problem.in_plane, strict=True)
            if weight
        }
    found["bayes_error"] = float(analysis.bayes_error)
    found["class_errors"] = [float(error) for error in rule.class_errors]
    if rule.risk is not None:
        found |= {"risk": float(rule.risk), "error": float(rule.error)}
    if analysis.posterior:
        found["posterior"] = [float(chance) for chance in analysis.posterior]
        found["decision"] = names[analysis.decisions[0]]
        if len(analysis.decisions) > 1:
            found["tied"] = [names[k] for k in analysis.decisions]
        if problem.costs:
            bills = rules.expected_costs(analysis.posterior, problem.costs)
            found["conditional_risk"] = [float(bill) for bill in bills]
    return found


def _end(x: Number) -> float | None:
    return float(x) if math.isfinite(x) else None


def _coefficients(conic: Conic) -> dict[str, float]:
    return dict(zip(TERMS, map(float, conic.numbers()), strict=True))
