"""Working out one step of a draw: its answer, and what each mistake would give."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import nan
from random import Random

from engine.answers.key import Key, Kind
from engine.answers.marking import mark, would_accept
from engine.course.compiler import Calculation, Compiler, Scope, UnusableDrawError
from engine.course.files import Source
from engine.course.question import Diagnosis, Step
from engine.course.schema import Mistake, StepSpec
from engine.course.wording import Wording
from engine.formulas.numbers import Number, exact_text, format_number

Value = Number | str
NOT_A_CHANCE = "the value is not a probability (add 'kind: number' if it need not be)"
# Rounding to two figures moves a value by at most 5%, so values further apart cannot be confused.
_NEAR = 0.11
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


@dataclass(slots=True)
class Worked:
    # The answer, then anything else that is just as right.
    right: list[Value]
    options: tuple[str, ...] = ()


class _Scored:
    """Options with scores, of which the highest win."""

    def __init__(self, options: Mapping[str, str], compiler: Compiler, source: Source) -> None:
        self._options = [
            (compiler.wording(text, source.at(text)), compiler.formula(score, source.at(text)))
            for text, score in options.items()
        ]

    def __call__(self, scope: Scope) -> Worked:
        texts = tuple(text.fill(scope) for text, _ in self._options)
        scores = [score(scope) for _, score in self._options]
        top = max(scores)
        return Worked([text for text, n in zip(texts, scores, strict=True) if n == top], texts)


class _MistakePlan:
    def __init__(
        self, name: str, slot: str, spec: Mistake, shape: bool, compiler: Compiler, source: Source
    ) -> None:
        self.name, self.slot, self.source = name, slot, source
        self.say = compiler.line(spec.say, source.at("say"), mistaken=slot)
        self._when = compiler.formula(spec.when, source.at("when")) if spec.when else None
        self._yields: _Scored | Wording | Calculation
        if isinstance(spec.picks, dict):
            self._yields = _Scored(spec.picks, compiler, source.at("picks"))
        elif spec.picks:
            self._yields = compiler.wording(spec.picks, source.at("picks"))
        else:
            self._yields = _value(spec.gives or "", shape, compiler, source.at("gives"))

    def value(self, scope: Scope) -> Value | None:
        if self._when and not self._when(scope):
            return None
        if isinstance(self._yields, _Scored):
            return self._yields(scope).right[0]
        return _evaluate(self._yields, scope)


class StepPlan:
    """A step's compiled form. Its mistakes are added last, since they may use any step's name."""

    def __init__(self, spec: StepSpec, asks: str, compiler: Compiler, source: Source) -> None:
        self.spec, self._source = spec, source
        self._kind: Kind = "label" if spec.options else spec.kind
        self._is_count = self._kind == "number" and "how many" in asks.lower()
        self._options = _Scored(spec.options, compiler, source.at("options"))
        self._values = [
            _value(text, spec.is_shape, compiler, source.at("value"))
            for text in ([spec.value] if spec.value else [])
        ]
        if spec.name:
            compiler.define(spec.name, is_word=spec.is_shape or bool(spec.options))
        self._also = [
            _value(text, spec.is_shape, compiler, source.at("also")) for text in spec.also
        ]
        self._lines = [
            compiler.line(getattr(spec, part), source.at(part)) for part in ("show", "ask", "why")
        ]
        self._mistakes: list[_MistakePlan] = []

    def add_mistakes(
        self, mistakes: Mapping[str, Mistake], tag: int, compiler: Compiler, source: Source
    ) -> None:
        for name, spec in mistakes.items():
            slot = f"_mistake_{tag}_{len(self._mistakes)}"
            self._mistakes.append(
                _MistakePlan(name, slot, spec, self.spec.is_shape, compiler, source.at(name))
            )

    def work_out(self, scope: Scope) -> Worked:
        """Adds the step's value to the scope."""
        spec = self.spec
        if spec.options:
            worked = self._options(scope)
            if len(set(worked.options)) < len(worked.options):
                raise UnusableDrawError(self._source.at("options"), "two options read the same")
        else:
            worked = Worked([_evaluate(value, scope) for value in self._values])
        if spec.name:
            scope[spec.name] = worked.right[0]
        worked.right += (_evaluate(value, scope) for value in self._also)
        return worked

    def find_mistakes(self, worked: Worked, scope: Scope, *, is_final: bool) -> None:
        """Adds the value of each mistake that can be told apart to the scope."""
        if self._kind == "probability" and self.spec.value and not 0 <= float(worked.right[0]) <= 1:
            raise UnusableDrawError(self._source.at("value"), NOT_A_CHANCE)
        taken = [("the answer", value, _size(value)) for value in worked.right]
        for mistake in self._mistakes:
            if (value := mistake.value(scope)) is None:
                continue
            if worked.options and isinstance(value, str) and value not in worked.options:
                raise UnusableDrawError(mistake.source, "it picks something that is not an option")
            size = _size(value)
            for name, known, known_size in taken:
                # Text has no size, and NaN fails this test.
                is_far = abs(size - known_size) > _NEAR * abs(size) + 1e-12
                if not is_far and self._confusable(known, value):
                    if is_final:
                        raise UnusableDrawError(mistake.source, f"it collides with {name}")
                    break
            else:
                scope[mistake.slot] = value
                taken.append((f"the mistake '{mistake.name}'", value, size))

    def step(
        self,
        worked: Worked,
        scope: Scope,
        lines: list[str],
        draw: int,
        partials: tuple[tuple[int, str], ...],
    ) -> Step:
        show, ask, why = (lines[line] for line in self._lines)
        if not worked.right:
            return Step(show, why=why)
        options = worked.options
        if self.spec.shuffle:
            options = tuple(Random(draw).sample(options, len(options)))
        found = [(plan, scope[plan.slot]) for plan in self._mistakes if plan.slot in scope]
        expected, *also = map(_exact, worked.right)
        mistakes = tuple((plan.name, _exact(value)) for plan, value in found)
        key = Key(
            self._kind,
            expected,
            tuple(also),
            options,
            self.spec.variables,
            mistakes,
            partials,
            self._is_count,
        )
        known = (
            Diagnosis(plan.name, self._display(value), lines[plan.say]) for plan, value in found
        )
        return Step(show, ask, why, key, self._display(worked.right[0]), tuple(known))

    def _display(self, value: Value) -> str:
        text = _shown(value)
        for variable in self.spec.variables:
            text = text.replace(variable, variable.translate(_SUBSCRIPTS))
        return text

    def _confusable(self, known: Value, value: Value) -> bool:
        if self.spec.is_shape:
            return known == value or self._same_shape(str(known), str(value))
        if isinstance(known, str) or isinstance(value, str):
            return _shown(known) == _shown(value)
        if abs(float(known) - float(value)) <= 1e-12:
            return True
        return any(
            would_accept(target, text)
            for target, typed in ((known, value), (value, known))
            for text in _roundings(typed)
        )

    def _same_shape(self, known: str, value: str) -> bool:
        # A mistake may yield a bare number, which has no shape to compare.
        if not any(sign in known for sign in "=<>≤≥"):
            return False
        return (
            mark(Key(self._kind, known, variables=self.spec.variables), value).verdict == "correct"
        )


def _size(value: Value) -> float:
    return nan if isinstance(value, str) else float(value)


def _roundings(value: Number) -> list[str]:
    """What a learner who reached this value might type."""
    if value == int(value) or abs(float(value)) >= 10:
        return [format_number(value)]
    return [format_number(value), f"{float(value) * (1 + 1e-12):#.2g}"]


def _value(text: str, shape: bool, compiler: Compiler, source: Source) -> Wording | Calculation:
    return compiler.wording(text, source) if shape else compiler.formula(text, source)


def _evaluate(value: Wording | Calculation, scope: Scope) -> Value:
    return value.fill(scope) if isinstance(value, Wording) else value(scope)


def _exact(value: Value) -> str:
    return value if isinstance(value, str) else exact_text(value)


def _shown(value: Value) -> str:
    return value if isinstance(value, str) else format_number(value)
