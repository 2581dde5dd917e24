"""Read the values of a key: the expected answer, and those of its mistakes and steps."""

import re
from fractions import Fraction
from functools import lru_cache

from engine.answers.key import Key, Kind
from engine.answers.kinds.equation import Curve, curve_of
from engine.answers.kinds.region import Region, region_of
from engine.answers.unclear import UnclearError
from engine.errors import TutorError
from engine.formulas.formula import Formula, FormulaError, compile_formula
from engine.formulas.numbers import Number, size_of
from engine.formulas.tree import Chain, walk

_PLAIN_FRACTION = re.compile(r"-?[0-9]{1,30}(?:/[1-9][0-9]{0,30})?")
_PLAIN_DECIMAL = re.compile(r"-?([0-9]{1,20})\.([0-9]{1,30})(?:e[-+]?[0-9]{1,2})?")
# A decimal with this many figures is a float written out, so it stands for an irrational value.
_FLOAT_FIGURES = 14
# Keys are often pasted from SymPy.
_SYMPY_NAMES = {"E": "e", "Abs": "abs", "Min": "min", "Max": "max", "oo": "inf"}
_SYMPY_NAME = re.compile(rf"(?<![\w.])(?:{'|'.join(_SYMPY_NAMES)})\b")
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_LARGEST = 1e100


@lru_cache(maxsize=4096)
def number_target(text: str) -> Number:
    if _PLAIN_FRACTION.fullmatch(text):
        return Fraction(text)
    if decimal := _PLAIN_DECIMAL.fullmatch(text):
        is_float = len((decimal[1] + decimal[2]).strip("0")) >= _FLOAT_FIGURES
        return float(text) if is_float else Fraction(text)
    formula = _formula(text)
    if any(isinstance(node, Chain) for node in walk(formula.tree)):
        raise TutorError(f"{text!r} is not a number")
    value = formula.evaluate({})
    if value and not 1 / _LARGEST < size_of(value) < _LARGEST:
        raise TutorError(f"{text!r} is too large or too small to mark against")
    return value


@lru_cache(maxsize=1024)
def curve_target(text: str, variables: frozenset[str]) -> Curve:
    try:
        return curve_of(_formula(text).tree, variables)
    except (UnclearError, ArithmeticError):
        raise TutorError(f"{text!r} is not an equation in {_listed(variables)}") from None


@lru_cache(maxsize=1024)
def region_target(text: str, variables: frozenset[str]) -> Region:
    try:
        return region_of(_formula(text).tree, variables)
    except (UnclearError, ArithmeticError):
        raise TutorError(
            f"{text!r} is not a region that can be marked in {_listed(variables)}"
        ) from None


def variables_for(key: Key) -> frozenset[str]:
    return frozenset(map(_on_the_line, key.variables)) or _formula(key.expected).names - {"inf"}


@lru_cache(maxsize=4096)
def kind_of(value: str) -> Kind:
    """What a mistake's value is, which need not be what its question asks for."""
    if _PLAIN_FRACTION.fullmatch(value) or _PLAIN_DECIMAL.fullmatch(value):
        return "number"
    try:
        formula = _formula(value)
    except FormulaError:
        return "label"
    relations = {
        r for node in walk(formula.tree) if isinstance(node, Chain) for r in node.relations
    }
    if relations:
        return "equation" if relations == {"="} else "region"
    return "label" if formula.names else "number"


def _formula(text: str) -> Formula:
    return compile_formula(_SYMPY_NAME.sub(lambda name: _SYMPY_NAMES[name[0]], _on_the_line(text)))


def _on_the_line(text: str) -> str:
    """x₁ and x1 are the same variable."""
    return text if text.isascii() else text.translate(_SUBSCRIPTS)


def _listed(variables: frozenset[str]) -> str:
    return ", ".join(sorted(variables)) or "any variable"
