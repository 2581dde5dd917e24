"""From a problem to its worked solution."""

from collections.abc import Iterator

from engine.bayes import rules
from engine.bayes.analysis import Analysis, analyse
from engine.bayes.problem import Observation, Problem
from engine.course.phrases import Phrases, load_phrases
from engine.solver.describing import describe, observation_text
from engine.solver.facts import facts
from engine.solver.line_steps import LineWorking
from engine.solver.notation import as_shown, number, products, result, scaled
from engine.solver.pictures import picture
from engine.solver.plane_steps import plane_rule_text, plane_steps
from engine.solver.solution import Solution, Step, choice_step, number_step
from engine.solver.table_steps import bill_texts, choices_text, likelihood_steps, posterior_steps

_LONGEST_SUM = 12


def solve(problem: Problem, say: Phrases | None = None) -> Solution:
    say = say or load_phrases()
    analysis = analyse(problem)
    rule = analysis.rule
    steps, answers = list(_opening(problem, say)), []
    error_text, plain_text = result(rule.error), result(analysis.bayes_error)
    if problem.on_line:
        line = LineWorking(problem, rule, say)
        steps += line.steps()
        rule_text, plain_text = line.rule_text(), line.error_text()
        error_text = plain_text
        answers.append(line.boundary_text())
        if problem.costs:
            plain_text = LineWorking(problem, analysis.plain_rule, say).error_text()
    elif problem.in_plane:
        steps += plane_steps(problem, rule, say)
        rule_text = plane_rule_text(problem, rule, say)
    else:
        steps += (posterior_steps if problem.gave_posteriors else likelihood_steps)(
            problem, rule, say
        )
        rule_text = choices_text(problem, rule, say)
    if not problem.gave_posteriors:
        steps += _totals(analysis, error_text, say)
    answers += [rule_text, say("solve-answer-error", result=plain_text, costs=bool(problem.costs))]
    if rule.risk is not None:
        steps.append(_without_costs(analysis, plain_text, say))
        answers.append(say("solve-answer-risk", result=result(rule.risk)))
    if problem.at is not None:
        steps += _at_the_point(analysis, problem.at, say)
        chances = dict(zip(problem.names, map(result, analysis.posterior), strict=True))
        picks = [problem.names[k] for k in analysis.decisions]
        x = observation_text(problem.at)
        answers.append(say("solve-answer-at", x=x, chances=chances, picks=picks))
    figure = picture(analysis, rule_text, say)
    return Solution(describe(problem, say), tuple(steps), tuple(answers), figure, facts(analysis))


def _opening(problem: Problem, say: Phrases) -> Iterator[Step]:
    if not problem.costs:
        start = (
            "posteriors" if problem.gave_posteriors else "tables" if problem.tables else "curves"
        )
        yield Step(say(f"solve-rule-{start}"))
    elif problem.tables or not (stakes := rules.stakes(problem.costs)):
        yield Step(say("solve-rule-costs"))
    else:
        weights = {
            name: f"{products([(stake, prior)])} {result(stake * prior)}"
            for name, stake, prior in zip(problem.names, stakes, problem.priors, strict=True)
        }
        yield Step(say("solve-rule-stakes", weights=weights))


def _totals(analysis: Analysis, error_text: str, say: Phrases) -> Iterator[Step]:
    problem, rule = analysis.problem, analysis.rule
    pairs = zip(problem.priors, rule.class_errors, strict=True)
    shown = rules.weighted_sum(problem.priors, [as_shown(error) for error in rule.class_errors])
    show = say("solve-total", sum=products(pairs), result=error_text)
    yield number_step(show, say("solve-ask-total", costs=bool(problem.costs)), rule.error, shown)
    if not problem.costs or rule.risk is None:
        return
    confusion = rule.confusion
    if not confusion and len(problem.names) == 2:
        first, second = rule.class_errors
        confusion = ((1 - first, second), (first, 1 - second))
    parts = [
        (cost, prior, chance)
        for bills, chances in zip(problem.costs, confusion, strict=False)
        for cost, prior, chance in zip(bills, problem.priors, chances, strict=True)
        if cost and prior and chance
    ]
    if not 0 < len(parts) <= _LONGEST_SUM:
        yield Step(say("solve-risk", sum="", result=result(rule.risk)))
        return
    working = " + ".join(" × ".join(map(number, part)) for part in parts)
    show = say("solve-risk", sum=working, result=result(rule.risk))
    shown = sum(cost * prior * as_shown(chance) for cost, prior, chance in parts)
    yield number_step(show, say("solve-ask-risk"), rule.risk, shown, kind="number")


def _without_costs(analysis: Analysis, error_text: str, say: Phrases) -> Step:
    problem, plain = analysis.problem, analysis.plain_rule
    rule_text = ""
    if problem.on_line:
        rule_text = LineWorking(problem, plain, say).rule_text()
    elif problem.tables:
        rule_text = choices_text(problem, plain, say)
    working = products(zip(problem.priors, plain.class_errors, strict=True))
    if problem.gave_posteriors:
        working = products(
            (sum(problem.joint(x)), rules.point_error(problem.posterior(x)))
            for x in problem.outcomes
        )
    return Step(say("solve-without-costs", rule=rule_text, sum=working, result=error_text))


def _at_the_point(analysis: Analysis, at: Observation, say: Phrases) -> Iterator[Step]:
    problem, posterior = analysis.problem, analysis.posterior
    names, x = problem.names, observation_text(at)
    if problem.gave_posteriors:
        return
    heights = problem.split_heights(at)
    joint = [(p * size, power) for p, (size, power) in zip(problem.priors, heights, strict=True)]
    if not problem.tables:
        scores = {}
        for name, prior, height, (size, power) in zip(
            names, problem.priors, heights, joint, strict=True
        ):
            value = f"≈ {scaled(size, power)}" if power else result(size)
            scores[name] = f"{number(prior)} × {scaled(*height)} {value}"
        yield Step(say("solve-heights", x=x, scores=scores))
    chances = dict(zip(names, map(result, posterior), strict=True))
    parts = [scaled(*one) for one in joint]
    show = say("solve-posterior", x=x, parts=parts, chances=chances)
    yield number_step(show, say("solve-ask-posterior", x=x, name=names[0]), posterior[0])
    picks, bills = [names[k] for k in analysis.decisions], bill_texts(problem, posterior)
    show = say("solve-decision", x=x, bills=bills, picks=picks)
    if problem.tables:
        # The learner has already been asked for this outcome's decision.
        yield Step(show)
    else:
        ask = say("solve-ask-pick", x=x, costs=bool(bills))
        yield choice_step(show, ask, names, analysis.decisions)
