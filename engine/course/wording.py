"""Filling a curriculum's sentences with values, in a Jinja sandbox."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from typing import Any

from jinja2 import StrictUndefined, Template, meta
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from engine.formulas.numbers import MINUS, Number, format_number, format_places, is_shown_exactly


def shown(value: Any) -> Any:
    # Checked by type, since isinstance on a Fraction goes through the slow ABC machinery.
    return format_number(value) if type(value) in (Fraction, float, int) else value


def _equals(value: Number) -> str:
    return f"{'=' if is_shown_exactly(value) else '≈'} {format_number(value)}"


def _percent(value: Number) -> str:
    hundredths = value * 100
    if is_shown_exactly(hundredths) or hundredths < 10:
        return f"{format_number(hundredths)}%"
    return f"{format_places(hundredths, 1)}%"


def _thousands(value: Number) -> str:
    whole, point, rest = format_number(value).lstrip(MINUS).partition(".")
    return f"{MINUS if value < 0 else ''}{int(whole):,}{point}{rest}"


def _signed(value: Number) -> str:
    return f"{MINUS if value < 0 else '+'} {format_number(value).lstrip(MINUS)}"


def _terms(*parts: Any) -> str:
    """Coefficients and symbols in turn, then perhaps a constant, as a tidy sum."""
    text = ""
    for coefficient, symbol in zip(parts[::2], (*parts[1::2], ""), strict=False):
        if coefficient:
            size = "" if symbol and abs(coefficient) == 1 else format_number(abs(coefficient))
            sign = (f" {MINUS} " if text else MINUS) if coefficient < 0 else " + " if text else ""
            text += f"{sign}{size}{symbol}"
    return text or "0"


def _listed(items: Iterable[Any], joiner: str = "and") -> str:
    *others, last = (str(shown(item)) for item in items)
    return f"{', '.join(others)} {joiner} {last}" if others else last


def _plural(count: Number, one: str, many: str = "") -> str:
    return f"{_thousands(count)} {one if count == 1 else many or one + 's'}"


def _article(word: str) -> str:
    start = word.lower()
    vowel = start.startswith((*"aeiou", "hour", "honest")) and not start.startswith(
        ("uni", "use", "eu", "one")
    )
    return f"{'an' if vowel else 'a'} {word}"


@cache
def _environment() -> ImmutableSandboxedEnvironment:
    environment = ImmutableSandboxedEnvironment(undefined=StrictUndefined, finalize=shown)
    environment.globals = {"terms": _terms}
    environment.filters |= {
        "a": _article,
        "bracket": lambda value: f"({shown(value)})" if value < 0 else shown(value),
        "capital": lambda text: text[:1].upper() + text[1:],
        "equals": _equals,
        "fraction": lambda value: str(Fraction(value).limit_denominator()).replace("-", MINUS),
        "listed": _listed,
        "money": lambda value: format_places(value, 2 if value % 1 else 0),
        "percent": _percent,
        "places": format_places,
        "plural": _plural,
        "signed": _signed,
        "thousands": _thousands,
        "times": lambda count: {1: "once", 2: "twice"}.get(count) or _plural(count, "time"),
    }
    return environment


def names_in(text: str) -> set[str]:
    """The names that a text uses. Raises Jinja's error if it does not compile."""
    return meta.find_undeclared_variables(_environment().parse(text))


class Wording:
    """One text, compiled when first needed."""

    __slots__ = ("_template", "text")

    def __init__(self, text: str) -> None:
        self.text = text
        self._template: Template | None = None

    def compile(self) -> None:
        if "{" in self.text and self._template is None:
            self._template = _environment().from_string(self.text)

    def fill(self, values: Mapping[str, Any]) -> str:
        if self._template is None:
            self.compile()
        if (template := self._template) is None:
            return self.text.strip()
        # Template.render spends longer chaining the globals than filling a short text.
        environment = template.environment
        context = Context(environment, {**environment.globals, **values}, None, template.blocks)
        return "".join(template.root_render_func(context)).strip()


class Sheet:
    """Many texts filled in one pass, which costs far less than one pass each."""

    # A private-use character: no text holds it, and stripping spaces leaves it be.
    _SEPARATOR = "\ue000"

    def __init__(self) -> None:
        self._texts: list[str] = []
        self._whole: Wording | None = None

    def add(self, text: str) -> int:
        """Returns where the text will stand in the result of `fill`."""
        self._texts.append(text)
        return len(self._texts) - 1

    def compile(self) -> Wording:
        if self._whole is None:
            self._whole = Wording(self._SEPARATOR.join(self._texts))
            self._whole.compile()
        return self._whole

    def fill(self, values: Mapping[str, Any]) -> list[str]:
        return [part.strip() for part in self.compile().fill(values).split(self._SEPARATOR)]
