"""The working for an x that takes a few named values."""

from collections.abc import Iterator
from fractions import Fraction

from engine.bayes import rules
from engine.bayes.analysis import Rule
from engine.bayes.problem import Problem
from engine.course.phrases import Phrases
from engine.formulas.numbers import Number
from engine.solver.notation import number, products, result
from engine.solver.solution import Step, choice_step, number_step


def likelihood_steps(problem: Problem, rule: Rule, say: Phrases) -> Iterator[Step]:
    """From priors and likelihoods: the decision at each outcome, then each class's error."""
    names = problem.names
    for outcome, best in zip(problem.outcomes, rule.choices, strict=True):
        joint = problem.joint(outcome)
        scores = {
            name: f"{products([(prior, table.chance(outcome))])} {result(chance)}"
            for name, prior, table, chance in zip(
                names, problem.priors, problem.tables, joint, strict=True
            )
        }
        picks = [names[k] for k in best]
        bills = bill_texts(problem, joint)
        show = say("solve-outcome", x=outcome, scores=scores, bills=bills, picks=picks)
        yield choice_step(show, say("solve-ask-pick", x=outcome, costs=bool(bills)), names, best)
    for true, (name, table) in enumerate(zip(names, problem.tables, strict=True)):
        lost = {
            outcome: number(table.chance(outcome))
            for outcome, best in zip(problem.outcomes, rule.choices, strict=True)
            if best[0] != true and table.chance(outcome)
        }
        if not lost:
            yield Step(say("solve-never-missed", name=name))
            continue
        error = rule.class_errors[true]
        show = say("solve-class-outcomes", name=name, lost=lost, result=result(error))
        yield number_step(show, say("solve-ask-class-error", name=name), error)


def posterior_steps(problem: Problem, rule: Rule, say: Phrases) -> Iterator[Step]:
    """From P(x) and the posteriors: the error at each x, then their weighted average."""
    errors, costs = [], []
    for outcome, best in zip(problem.outcomes, rule.choices, strict=True):
        posterior, share = problem.posterior(outcome), sum(problem.joint(outcome), Fraction(0))
        picks, right = [problem.names[k] for k in best], posterior[best[0]]
        errors.append((share, 1 - right))
        values = {"x": outcome, "picks": picks, "right": number(right), "result": result(1 - right)}
        if problem.costs:
            costs.append((share, min(rules.expected_costs(posterior, problem.costs))))
            show = say("solve-group-costs", **values, bills=bill_texts(problem, posterior))
            yield choice_step(
                show, say("solve-ask-pick", x=outcome, costs=True), problem.names, best
            )
        else:
            ask = say("solve-ask-group", x=outcome)
            yield number_step(say("solve-group", **values), ask, 1 - right)
    if len(errors) > 1:
        show = say("solve-group-total", sum=products(errors), result=result(rule.error))
        yield number_step(show, say("solve-ask-total", costs=bool(costs)), rule.error)
    if rule.risk is not None:
        show = say("solve-group-risk", sum=products(costs), result=result(rule.risk))
        yield number_step(show, say("solve-ask-risk"), rule.risk, kind="number")


def choices_text(problem: Problem, rule: Rule, say: Phrases) -> str:
    places: dict[str, list[str]] = {}
    for outcome, best in zip(problem.outcomes, rule.choices, strict=True):
        places.setdefault(problem.names[best[0]], []).append(outcome)
    if len(places) == 1 and len(rule.choices) > 1:
        return say("solve-always", name=next(iter(places)))
    return say("solve-regions", places=places)


def bill_texts(problem: Problem, chances: tuple[Number, ...]) -> dict[str, str]:
    """The sum that gives each decision's expected cost. Empty without costs."""
    if not problem.costs:
        return {}
    bills = rules.expected_costs(chances, problem.costs)
    texts = {}
    for name, row, bill in zip(problem.names, problem.costs, bills, strict=True):
        pairs = [pair for pair in zip(row, chances, strict=True) if pair[0]]
        texts[name] = f"{products(pairs)} {result(bill)}" if pairs else "0"
    return texts
