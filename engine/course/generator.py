"""Drawing questions from one template."""

from collections.abc import Callable, Container, Iterator
from functools import cached_property, lru_cache
from itertools import islice
from random import Random
from typing import Any
from zlib import crc32

from jinja2 import TemplateError
from pydantic import TypeAdapter, ValidationError

from engine.course.compiler import Calculation, Compiler, Scope, UnusableDrawError
from engine.course.files import CurriculumError, Source, describe
from engine.course.question import Question
from engine.course.schema import Skill, Template
from engine.course.space import Space, shuffled
from engine.course.steps import StepPlan, Worked
from engine.errors import TutorError
from engine.figures.descriptions import Figure
from engine.formulas.numbers import exact_text

MOST_TRIES = 2000
_DECK = 64
_DECK_WITH_FIGURES = 32
# How many usable draws are passed over in search of a new answer.
_FUSSY_TRIES = 4
_FigurePlan = Callable[[Scope, list[str]], Any]


class Generator:
    def __init__(
        self, template: Template, skill: Skill, source: Source, parent: "Generator | None"
    ) -> None:
        self.template, self.skill, self.source, self._parent = template, skill, source, parent
        self.space: Space = Space(template, skill, source, parent.space if parent else None)
        inherited = parent.compiler if parent else Compiler(set(), set())
        compiler = Compiler(self.space.names | inherited.names, self.space.words | inherited.words)
        self.compiler: Compiler = compiler
        self._final = template.final

        # Each condition is tested as soon as it can be, so that a bad draw costs little.
        self._waiting = dict(enumerate(template.require))
        self._first_conditions = self._ready_conditions()
        self._lets = []
        for name, text in template.let.items():
            calculate = compiler.formula(text, source.at("let", name))
            compiler.define(name)
            self._lets.append((name, calculate, self._ready_conditions()))
        self._steps = []
        for index, spec in enumerate(template.steps):
            asks = template.ask if index == self._final else spec.ask
            plan = StepPlan(spec, asks, compiler, source.at("steps", index))
            self._steps.append((plan, self._ready_conditions()))
        for index, text in self._waiting.items():
            compiler.formula(text, source.at("require", index))  # Raises, naming what is unknown.

        for index, (plan, _) in enumerate(self._steps):
            if index == self._final:
                plan.add_mistakes(template.mistakes, index, compiler, source.at("mistakes"))
            place = source.at("steps", index, "mistakes")
            plan.add_mistakes(plan.spec.mistakes, index, compiler, place)
        self._texts = [
            compiler.line(getattr(template, part), source.at(part))
            for part in ("given", "ask", "hint")
        ]
        self._table = [
            [compiler.line(cell, source.at("table", index)) for cell in row]
            for index, row in enumerate(template.table)
        ]
        self._figures = {
            part: self._figure_plan(spec, source.at(part))
            for part in ("figure", "working_figure")
            if (spec := getattr(template, part))
        }

    def draw(
        self, rng: Random, avoid: Container[int] = (), unlike: Question | None = None
    ) -> Question | None:
        """A question whose fingerprint is not to be avoided, on new numbers if there are any."""
        for pool, must_be_new in ((self._deck, True), (None, True), (None, False)):
            order = shuffled(len(pool) if pool else self.space.size, rng)
            indices = (
                index
                for index in islice(map(pool.__getitem__, order) if pool else order, MOST_TRIES)
                if not (unlike and self._numbers(index) == unlike.numbers)
                and not (must_be_new and self._numbers(index) in avoid)
            )
            fresh = (q for q in self._usable(indices) if q.fingerprint not in avoid)
            question = None
            for question in islice(fresh, _FUSSY_TRIES):
                # Typing the answer just shown should not pass a similar calculation.
                if not unlike or unlike.key.options or question.key.expected != unlike.key.expected:
                    break
            if question:
                return question
        return None

    def build_deck(self) -> None:
        for index in self._deck:
            _question(self, index)

    def redraw(self, index: int) -> Question | None:
        return _question(self, index) if index < self.space.size else None

    def next_part(self, earlier: Question, rng: Random) -> Question | None:
        """This exam part, on the numbers of the part before."""
        assert self._parent is not None
        stride = self._parent.space.size
        indices = (earlier.draw + stride * n for n in shuffled(self.space.size // stride, rng))
        return next(self._usable(indices), None)

    def questions(self, rng: Random) -> Iterator[Question]:
        return self._usable(shuffled(self.space.size, rng))

    def work_out(self, index: int) -> tuple[Scope, list[Worked]]:
        scope = self.space.values(index)
        if self._parent:
            scope = self._parent.work_out(index % self._parent.space.size)[0] | scope
        _require(self._first_conditions, scope)
        for name, calculate, conditions in self._lets:
            scope[name] = calculate(scope)
            _require(conditions, scope)
        results = []
        for plan, conditions in self._steps:
            results.append(plan.work_out(scope))
            _require(conditions, scope)
        return scope, results

    def build(self, index: int) -> Question:
        """Raises UnusableDrawError if this draw makes a bad question."""
        try:
            return self._build(index)
        except CurriculumError:
            raise
        except TutorError as error:
            raise self.source.error(str(error)) from None
        except (TemplateError, TypeError, ValueError, ArithmeticError, AttributeError) as error:
            self.compiler.verify_wording()
            raise self.source.error(f"its wording cannot be filled in: {error}") from None

    def _build(self, index: int) -> Question:
        scope, results = self.work_out(index)
        plans = [plan for plan, _ in self._steps]
        for position in reversed(range(len(plans))):
            plans[position].find_mistakes(
                results[position], scope, is_final=position == self._final
            )
        lines = list(map(_shared, self.compiler.sheet.fill(scope)))
        partials = tuple(
            (position, exact_text(worked.right[0]))
            for position, worked in enumerate(results[: self._final])
            if worked.right and not isinstance(worked.right[0], str)
        )
        steps = tuple(
            plan.step(worked, scope, lines, index, partials if position == self._final else ())
            for position, (plan, worked) in enumerate(zip(plans, results, strict=True))
        )
        given, ask, hint = (lines[line] for line in self._texts)
        table = tuple(tuple(lines[cell] for cell in row) for row in self._table)
        figures = {part: self._figure(part, scope, lines) for part in self._figures}
        figure = figures.get("figure")
        return Question(
            skill=self.skill.id,
            template=self.template.id,
            level=self.template.level,
            given=given,
            table=table,
            ask=ask,
            hint=hint,
            steps=steps,
            final=self._final,
            figure=figure,
            working_figure=figures.get("working_figure"),
            draw=index,
            numbers=self._numbers(index),
            fingerprint=crc32(f"{given}{table}{figure.alt if figure else ''}{ask}".encode()),
        )

    @cached_property
    def _deck(self) -> list[int]:
        """The draws that are dealt first. Learners share them, so most are built only once."""
        rng, size = Random(self.template.id), self.space.size
        wanted = _DECK_WITH_FIGURES if self._figures else _DECK
        if size <= wanted:
            return list(range(size))
        return list(dict.fromkeys(rng.randrange(size) for _ in range(wanted)))

    def _numbers(self, index: int) -> int:
        return crc32(f"{self.template.id} {self.space.numbers_index(index)}".encode())

    def _usable(self, indices: Iterator[int]) -> Iterator[Question]:
        return filter(None, (_question(self, index) for index in islice(indices, MOST_TRIES)))

    def _ready_conditions(self) -> list[tuple[Calculation, Source]]:
        ready = []
        for index, text in list(self._waiting.items()):
            source = self.source.at("require", index)
            if self.compiler.is_ready(text, source):
                ready.append((self.compiler.formula(self._waiting.pop(index), source), source))
        return ready

    def _figure_plan(self, spec: Any, source: Source) -> _FigurePlan:
        if isinstance(spec, dict):
            fields = [
                (self._figure_plan(name, source), self._figure_plan(value, source.at(name)))
                for name, value in spec.items()
            ]
            return lambda *draw: {name(*draw): value(*draw) for name, value in fields}
        if isinstance(spec, list):
            items = [self._figure_plan(item, source.at(n)) for n, item in enumerate(spec)]
            return lambda *draw: [item(*draw) for item in items]
        if spec.startswith("="):
            calculate = self.compiler.formula(spec[1:], source)
            return lambda scope, _: float(calculate(scope))
        if "{" in spec:
            line = self.compiler.line(spec, source)
            return lambda _, lines: lines[line]
        return lambda *_: spec

    def _figure(self, part: str, scope: Scope, lines: list[str]) -> Figure:
        try:
            return _figure_reader().validate_python(self._figures[part](scope, lines))
        except ValidationError as invalid:
            raise describe(self.source.at(part), invalid, _figure_reader(), tagged=True) from None


@lru_cache(maxsize=1)
def _figure_reader() -> TypeAdapter[Figure]:
    return TypeAdapter(Figure)


@lru_cache(maxsize=16384)
def _shared(line: str) -> str:
    """Many draws word a line alike, and one copy serves them all."""
    return line


@lru_cache(maxsize=10_000)
def _question(generator: Generator, index: int) -> Question | None:
    try:
        return generator.build(index)
    except UnusableDrawError:
        return None


def _require(conditions: list[tuple[Calculation, Source]], scope: Scope) -> None:
    for holds, source in conditions:
        if not holds(scope):
            raise UnusableDrawError(source, "the condition is false")
