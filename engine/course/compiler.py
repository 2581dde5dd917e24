"""Turning a template's texts into formulas and wording, refusing names that it never defines."""

import re
from collections.abc import Callable
from typing import Any

from jinja2 import TemplateSyntaxError

from engine.bayes.formulas import FUNCTIONS
from engine.course.files import Source, suggest
from engine.course.wording import Sheet, Wording, names_in
from engine.formulas.formula import FormulaError, compile_formula
from engine.formulas.numbers import Number

Scope = dict[str, Any]
Calculation = Callable[[Scope], Number]
_CONSTANTS = {"e", "pi"}
_SINGLE_BRACES = re.compile(r"(?<!\{)\{ *(\w+) *\}(?!\})")


class UnusableDrawError(Exception):
    """These numbers make a bad question, so others are drawn."""

    def __init__(self, source: Source, cause: str) -> None:
        self.source, self.cause = source, cause


class Compiler:
    """Tracks the names defined so far, as a template is read from top to bottom."""

    def __init__(self, names: set[str], words: set[str]) -> None:
        self.names = set(names)
        self.words = set(words)
        # Filled only once a draw has proved usable, and all at once.
        self.sheet = Sheet()
        self._texts: list[tuple[str, Source, set[str]]] = []

    def define(self, name: str, *, is_word: bool = False) -> None:
        self.names.add(name)
        (self.words.add if is_word else self.words.discard)(name)

    def is_ready(self, text: str, source: Source) -> bool:
        """Whether all of a formula's names are defined yet."""
        return self._names(text, source) - _CONSTANTS <= self.names

    def formula(self, text: str, source: Source) -> Calculation:
        for name in sorted(self._names(text, source)):
            if name in self.words:
                raise source.error(f"'{name}' is a word, so a formula cannot use it")
            if name not in self.names | _CONSTANTS:
                raise source.error(f"unknown name '{name}'" + suggest(name, self.names))
        evaluate = compile_formula(text).evaluate

        def calculate(scope: Scope) -> Number:
            try:
                return evaluate(scope, FUNCTIONS)
            except FormulaError as error:
                raise UnusableDrawError(source, str(error)) from None

        return calculate

    def wording(self, text: str, source: Source) -> Wording:
        """A text that is needed before the rest of the draw can be worked out."""
        self._texts.append((text, source, set(self.names)))
        return Wording(text)

    def line(self, text: str, source: Source, mistaken: str | None = None) -> int:
        """Adds a text to the sheet. In it, `mistaken` stands for the given name."""
        self._texts.append((text, source, self.names))
        if mistaken:
            self._texts[-1] = (f"{{% set mistaken = 0 %}}{text}", source, self.names)
            text = (
                f"{{% if {mistaken} is defined %}}{{% with mistaken = {mistaken} %}}"
                f"{text}{{% endwith %}}{{% endif %}}"
            )
        return self.sheet.add(text)

    def verify_wording(self) -> None:
        """Finds the text at fault. This is slow, so it waits for `check` or a failure."""
        for text, source, known in self._texts:
            try:
                unknown = sorted(names_in(text) - known)
            except TemplateSyntaxError as error:
                raise source.error(f"bad wording: {error.message}") from None
            if unknown:
                raise source.error(f"unknown name '{unknown[0]}'" + suggest(unknown[0], known))
            for name in _SINGLE_BRACES.findall(text):
                if name in known:
                    raise source.error(f"'{name}' needs two braces on each side: {{{{ {name} }}}}")

    @staticmethod
    def _names(text: str, source: Source) -> frozenset[str]:
        try:
            return compile_formula(text).names
        except FormulaError as error:
            raise source.error(str(error)) from None
