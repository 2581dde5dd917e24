"""Curriculum formulas: read once, then evaluated many times."""

import math
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from engine.formulas.errors import FormulaError, TooComplexError
from engine.formulas.grammar import Token, numeral, parse
from engine.formulas.numbers import Number
from engine.formulas.operations import CONSTANTS, FUNCTIONS, ONE, OPERATORS, ZERO
from engine.formulas.tree import Chain, Name, Node, Numeral, Operation, names_in, walk

__all__ = ["Formula", "FormulaError", "compile_formula", "value_of"]

Scope = Mapping[str, Number]
Functions = Mapping[str, Callable[..., Number]]
_Evaluator = Callable[[Scope, Functions], Number]

_NOTHING: Mapping[str, Any] = MappingProxyType({})
_LEXEME = re.compile(
    r"(?P<number>(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)"
    r"|(?P<name>[^\W\d]\w*)(?P<call>(?=\s*\())?|\*\*|[<>=!]=|\S"
)
_SYMBOLS = {
    spelling: Token(terminal, spellings.split()[0])
    for terminal, operators in {
        "SIGN": ["+", "- −"],
        "TIMES": ["* ×", "/"],
        "POWER": ["^ **"],
        "PERCENT": ["%"],
        "RELATION": ["<", "<= ≤", ">", ">= ≥", "= ==", "!="],
        "AND": ["and &"],
        "OR": ["or |"],
        "NOT": ["not"],
        "_OPEN": ["("],
        "_CLOSE": [")"],
        "_COMMA": [","],
    }.items()
    for spellings in operators
    for spelling in spellings.split()
}
_SYNTAX = frozenset({*OPERATORS, "and", "or", "interval"})


class Formula:
    """`names` leaves out `pi` and `e`, which need no value, though a scope may give them one."""

    __slots__ = ("_evaluator", "functions", "names", "text", "tree")

    def __init__(self, text: str, tree: Node) -> None:
        self.text = text
        self.tree = tree
        self.names = names_in(tree).difference(CONSTANTS)
        operators = (node.operator for node in walk(tree) if isinstance(node, Operation))
        self.functions = frozenset(operators) - _SYNTAX
        self._evaluator = _compile(tree)

    def evaluate(self, scope: Scope, functions: Functions = _NOTHING) -> Number:
        try:
            return _finite(self._evaluator, scope, functions)
        except FormulaError as error:
            raise type(error)(f"{error} in {self.text!r}") from None

    def evaluate_with(
        self, scope: Mapping[str, Any], operations: Mapping[str, Callable[..., Any]]
    ) -> Any:
        """Evaluate over other values, such as arrays.

        `operations` has an entry for each operator and function used: `+ - * / ^ negate`,
        `< <= > >= = !=`, `and or not`, `if` and so on. Numerals and exact values arrive as floats.
        """

        def apply(operator: str, *operands: Any) -> Any:
            if operator not in operations:
                raise FormulaError(f"unknown function {operator!r} in {self.text!r}")
            return operations[operator](*operands)

        def visit(node: Node) -> Any:
            if isinstance(node, Numeral):
                return float(node.value)
            if isinstance(node, Name):
                value = scope.get(node.name, CONSTANTS.get(node.name))
                if value is None:
                    raise FormulaError(f"unknown name {node.name!r} in {self.text!r}")
                return float(value) if isinstance(value, Fraction) else value
            if isinstance(node, Chain):
                return visit(_conjunction(node))
            return apply(node.operator, *map(visit, node.operands))

        return visit(self.tree)


@lru_cache(maxsize=4096)
def compile_formula(text: str) -> Formula:
    try:
        return Formula(text, parse(_tokens(text)))
    except FormulaError as error:
        raise type(error)(f"cannot read the formula {text[:200]!r}: {error}") from None


def value_of(tree: Node) -> Number:
    """The value of a tree that has no variables."""
    if isinstance(tree, Numeral):
        return tree.value
    return _finite(_compile(tree), _NOTHING, _NOTHING)


def _tokens(text: str) -> list[Token]:
    tokens: list[Token] = []
    for match in _LEXEME.finditer(text):
        if match[0] in _SYMBOLS:
            token = _SYMBOLS[match[0]]
        elif match["number"]:
            token = Token("NUMBER", numeral(match[0]))
        elif match["name"]:
            token = Token("NAME" if match["call"] is None else "CALL", match[0])
        else:
            raise FormulaError(f"unexpected {match[0]!r}")
        if token.type in ("NAME", "CALL", "_OPEN") and tokens and tokens[-1].type == "NUMBER":
            tokens.append(_SYMBOLS["*"])
        tokens.append(token)
    return tokens


def _finite(evaluator: _Evaluator, scope: Scope, functions: Functions) -> Number:
    try:
        value = evaluator(scope, functions)
    except (ArithmeticError, ValueError):
        # An exact value too large or too small for a float was mixed with one.
        value = math.inf
    if type(value) is float and not math.isfinite(value):
        raise TooComplexError("a number is too large or too small")
    return value


def _compile(node: Node) -> _Evaluator:
    if isinstance(node, Numeral):
        value = node.value
        return lambda _scope, _functions: value
    if isinstance(node, Name):
        return _lookup(node.name)
    if isinstance(node, Chain):
        return _compile(_conjunction(node))
    operands = list(map(_compile, node.operands))
    match node.operator, operands:
        case "and", [left, right]:
            return lambda s, f: ONE if left(s, f) and right(s, f) else ZERO
        case "or", [left, right]:
            return lambda s, f: ONE if left(s, f) or right(s, f) else ZERO
        case "if", [condition, left, right]:
            return lambda s, f: left(s, f) if condition(s, f) else right(s, f)
        case "if", _:
            raise FormulaError("if takes a condition and two values")
        case "interval", _:
            raise FormulaError("unexpected ','")
        case symbol, [left, right] if symbol in OPERATORS:
            binary = OPERATORS[symbol]
            return lambda s, f: binary(left(s, f), right(s, f))
        case symbol, [only] if symbol in OPERATORS:
            unary = OPERATORS[symbol]
            return lambda s, f: unary(only(s, f))
    return _call(node.operator, operands)


def _conjunction(chain: Chain) -> Node:
    tree, *rest = (Operation(relation, (left, right)) for left, relation, right in chain.links())
    for link in rest:
        tree = Operation("and", (tree, link))
    return tree


def _lookup(name: str) -> _Evaluator:
    constant = CONSTANTS.get(name)

    def look_up(scope: Scope, _functions: Functions) -> Number:
        value: object = scope.get(name, constant)
        if type(value) is Fraction or type(value) is float:
            return value
        if value is None and name not in scope:
            raise FormulaError(f"unknown name {name!r}")
        return _as_number(value, repr(name))

    return look_up


def _call(name: str, operands: list[_Evaluator]) -> _Evaluator:
    built_in = FUNCTIONS.get(name)

    def call(scope: Scope, functions: Functions) -> Number:
        function = functions.get(name, built_in)
        if function is None:
            raise FormulaError(f"unknown function {name!r}")
        values = [operand(scope, functions) for operand in operands]
        try:
            value: object = function(*values)
        except TypeError:
            raise FormulaError(f"{name} does not take {len(values)} value(s)") from None
        except (ValueError, ZeroDivisionError) as error:
            raise FormulaError(f"{name} has no value here: {error}") from None
        if type(value) is Fraction or type(value) is float:
            return value
        return _as_number(value, f"the result of {name}")

    return call


def _as_number(value: object, description: str) -> Number:
    if isinstance(value, int | Fraction):
        return Fraction(value)
    if isinstance(value, float):
        return float(value)
    raise FormulaError(f"{description} is not a number")
