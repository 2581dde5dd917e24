"""The working for densities on a line: curves, crossings, regions, and each class's error."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from engine.bayes.analysis import Rule
from engine.bayes.crossings import Edge, Equation
from engine.bayes.densities import Density, Normal, Triangular, Uniform, standard_normal_cdf
from engine.bayes.polynomials import ONE, ZERO, as_quadratic
from engine.bayes.problem import Problem
from engine.bayes.regions import Stretch, boundaries, regions
from engine.course.phrases import Phrases
from engine.formulas.numbers import Number, round_places
from engine.solver.notation import (
    as_shown,
    factor,
    figures_to_tell_apart,
    half_log,
    number,
    result,
    span,
    terms,
)
from engine.solver.solution import Step, choice_step, number_step

_LONGEST_EXACT_FORM = 60
_MOST_EXACT_BOUNDARIES = 12
# A four-place table says too little about a smaller tail.
_SMALLEST_FROM_TABLE = 1e-3
_GIVES_AWAY = 0.005


class LineWorking:
    def __init__(self, problem: Problem, rule: Rule, say: Phrases) -> None:
        self.problem, self.rule, self.say = problem, rule, say
        self.regions = regions(rule.line)
        self.boundaries = boundaries(self.regions)
        self.figures = figures_to_tell_apart([stretch.high.x for stretch in rule.line[:-1]])

    def steps(self) -> Iterator[Step]:
        if weights := self.problem.weights:
            for name, weight, density in zip(
                self.problem.names, weights, self.problem.on_line, strict=True
            ):
                yield self._curve(name, weight, density)
        yield from self._switches()
        yield self._regions()
        for stretch in self.rule.line:
            if len(stretch.best) > 1:
                tied = [self.problem.names[k] for k in stretch.best]
                yield Step(self.say("solve-tie", names=tied, where=self._span(stretch)))
        gaps = [self._span(stretch) for stretch in self.rule.line[1:-1] if not stretch.best]
        if gaps:
            yield Step(self.say("solve-gaps", gaps=gaps))
        for true in range(len(self.problem.names)):
            yield self._class_error(true)

    def rule_text(self) -> str:
        places: dict[str, list[str]] = {}
        for region in self.regions:
            places.setdefault(self.problem.names[region.best[0]], []).append(self._span(region))
        if len(places) == 1:
            return self.say("solve-always", name=next(iter(places)))
        return self.say("solve-regions", places=places)

    def boundary_text(self) -> str:
        places = [f"x {self._position(edge)}" for edge in self.boundaries]
        return self.say("solve-answer-boundaries", places=places)

    def error_text(self) -> str:
        """The error's value, after its exact form where it has a short one."""
        error = self.rule.error
        if isinstance(error, Fraction) or any(isinstance(d, Normal) for d in self.problem.on_line):
            return result(error)
        from engine.bayes import closed_forms

        exact = closed_forms.exact_error(self.problem, self.regions)
        if exact is not None and exact.is_Rational:
            return result(Fraction(exact.p, exact.q))
        return _after_exact_form(
            "" if exact is None else closed_forms.as_text(exact), result(error)
        )

    def _position(self, edge: Edge) -> str:
        value = result(edge.x, self.figures)
        many = len(self.boundaries) > _MOST_EXACT_BOUNDARIES
        if isinstance(edge.x, Fraction) or not edge.equation or many:
            return value
        # SymPy takes a quarter of a second to load, so a rational answer goes without it.
        from engine.bayes import closed_forms

        exact = closed_forms.exact_position(edge)
        return _after_exact_form("" if exact is None else closed_forms.as_text(exact), value)

    def _as_shown(self, x: Number) -> Number:
        return as_shown(x, self.figures) if math.isfinite(x) else x

    def _span(self, stretch: Stretch) -> str:
        return span(stretch.low.x, stretch.high.x, self.figures)

    def _curve(self, name: str, weight: Fraction, density: Density) -> Step:
        phrase = f"solve-curve-{density.family}"
        values = {"name": name, "weight": number(weight), **_formula_parts(density)}
        if not isinstance(density, Uniform | Triangular):
            return Step(self.say(phrase, **values))
        peak = weight * density.height(getattr(density, "mode", density.low))
        show = self.say(phrase, **values, peak=result(peak))
        return number_step(show, self.say("solve-ask-peak", **values), peak, kind="number")

    def _switches(self) -> Iterator[Step]:
        names, say = self.problem.names, self.say
        if not self.boundaries:
            yield Step(say("solve-apart" if len(self.regions) > 1 else "solve-no-boundary"))
        stated: set[Equation] = set()
        for left, right in pairwise(self.regions):
            if (edge := left.high).x != right.low.x:
                continue
            sides = {"left": names[left.best[0]], "right": names[right.best[0]]}
            if edge.equation and edge.equation not in stated:
                stated.add(edge.equation)
                logs = any(
                    len(piece.exponent) > 1
                    for side in (left, right)
                    if (piece := self.problem.on_line[side.best[0]].piece(side.inside))
                )
                yield Step(say("solve-equation", **sides, logs=logs, sum=_sum(edge.equation)))
            way = "root" if edge.equation else "numeric" if edge.is_crossing else "jump"
            show = say(f"solve-switch-{way}", **sides, result=self._position(edge))
            if way == "numeric" or len(self.boundaries) > 3:
                yield Step(show)
            else:
                which = self.boundaries.index(edge) + 1 if len(self.boundaries) > 2 else 0
                yield number_step(
                    show, say("solve-ask-switch", **sides, which=which), edge.x, kind="number"
                )

    def _regions(self) -> Step:
        first = next(stretch for stretch in self.rule.line if stretch.best)
        if len(self.regions) > 1:
            # The steps before have already said who wins on each side.
            return Step(self.rule_text())
        ask = self.say("solve-ask-always")
        return choice_step(self.rule_text(), ask, self.problem.names, first.best)

    def _class_error(self, true: int) -> Step:
        name, density = self.problem.names[true], self.problem.on_line[true]
        error, lost = self.rule.class_errors[true], self._lost_ground(true)
        if not lost or all(region.best != (true,) for region in self.regions):
            return Step(
                self.say("solve-always-missed" if lost else "solve-never-missed", name=name)
            )
        where = [span(low, high, self.figures) for low, high in lost]
        working = " + ".join(_area(density, low, high) for low, high in lost)
        left_area = ""
        if not isinstance(density, Normal | Uniform):
            left_area = self.say(f"solve-left-{density.family}", **_formula_parts(density))
        values = {"name": name, "where": where, "working": working, "left_area": left_area}
        show = self.say("solve-class-area", **values, result=result(error))
        from_shown = sum(density.mass(*map(self._as_shown, ends)) for ends in lost)
        if not isinstance(density, Normal):
            ask = self.say("solve-ask-class-area", name=name, where=where, table={})
            return number_step(show, ask, error, from_shown)
        if error < _SMALLEST_FROM_TABLE:
            return Step(show)
        zs = [density.z(end) for ends in lost for end in ends if math.isfinite(end)]
        table = {number(z): number(_from_table(z)) for z in _to_supply(zs, error)}
        ends = [[_from_table(density.z(x) if math.isfinite(x) else x) for x in one] for one in lost]
        ask = self.say("solve-ask-class-area", name=name, where=where, table=table)
        return number_step(show, ask, error, from_shown, sum((b - a for a, b in ends), Fraction(0)))

    def _lost_ground(self, true: int) -> list[tuple[Number, Number]]:
        """Where the class can occur but another is picked."""
        density = self.problem.on_line[true]
        lost: list[tuple[Number, Number]] = []
        start, end = density.support
        for region in self.regions:
            low, high = max(region.low.x, start), min(region.high.x, end)
            if region.best != (true,) and low < high:
                lost.append((lost.pop()[0] if lost and lost[-1][1] == low else low, high))
        return lost


def _formula_parts(density: Density) -> dict[str, str]:
    """The numbers and brackets that the density's phrases are filled with."""
    parameters = density.parameters
    parts = {name: number(value) for name, value in parameters.items()}
    if isinstance(density, Uniform | Triangular):
        width, mode = density.high - density.low, parameters.get("mode", density.low)
        return parts | {
            "width": factor(width),
            "from_low": _x_minus(density.low),
            "from_high": _x_minus(density.high),
            "rising": factor(width * (mode - density.low)),
            "falling": factor(width * (density.high - mode)),
        }
    base = _x_minus(parameters.get("mean", parameters.get("location", ZERO)))
    parts |= {"base": base, "offset": base.strip("()")}
    if isinstance(density, Normal):
        return parts | {"twice_variance": factor(2 * density.variance)}
    size = parameters.get("scale") or parameters["rate"]
    return parts | {"spread": factor(size), "twice": factor(2 * size), "square": number(size**2)}


def _x_minus(centre: Number) -> str:
    return f"({terms([(ONE, 'x'), (-centre, '')])})" if centre else "x"


def _after_exact_form(exact: str, value: str) -> str:
    return f"= {exact} {value}" if 0 < len(exact) <= _LONGEST_EXACT_FORM else value


def _sum(equation: Equation) -> str:
    """The left side, scaled to whole coefficients where small ones will do."""
    c, b, a = as_quadratic(equation.polynomial)
    scale = math.lcm(a.denominator, b.denominator)
    scale = (scale if scale <= 1000 else 1) * (-1 if (a or b) < 0 else 1)
    parts = [(a, "x²"), (b, "x"), (c, ""), *half_log(equation.ratio, equation.pi_power)]
    return terms((size * scale, symbol) for size, symbol in (*parts, (equation.over_pi, "(1/π)")))


def _area(density: Density, low: Number, high: Number) -> str:
    if isinstance(density, Uniform):
        return f"{factor(high - low)} / {factor(density.high - density.low)}"

    def below(x: Number) -> str:
        return f"Φ({number(density.z(x))})" if isinstance(density, Normal) else f"F({number(x)})"

    start, end = density.support
    upper = "1" if high == end else below(high)
    return upper if low == start else f"{upper} − {below(low)}"


def _to_supply(zs: list[Number], answer: Number) -> list[Number]:
    """Where to give Φ: above 0 as tables do, unless that would print the answer itself."""
    sizes = sorted(max(z, -z) for z in zs if z)
    return [-z if math.isclose(_from_table(z), answer, abs_tol=_GIVES_AWAY) else z for z in sizes]


def _from_table(z: Number) -> Fraction:
    return round_places(standard_normal_cdf(z), 4)
