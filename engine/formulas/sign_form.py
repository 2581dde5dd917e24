"""Reduce an expression to a polynomial with the same sign, to compare curves and regions."""

from dataclasses import dataclass, field

from engine.formulas.errors import DivisionByZeroError, FormulaError, TooComplexError
from engine.formulas.formula import value_of
from engine.formulas.numbers import Number, size_of
from engine.formulas.operations import CONSTANTS, FUNCTIONS, HALF, ONE, ZERO
from engine.formulas.polynomial import (
    HIGHEST_DEGREE,
    Monomial,
    Polynomial,
    add,
    constant,
    degree,
    multiply,
    scaled,
    subtract,
    variables_of,
)
from engine.formulas.tree import Chain, Name, Node, Numeral, Operation, names_in

_UNIT: Polynomial = {(): ONE}
_MOST_PRODUCTS = 400
_Ratio = tuple[Polynomial, Polynomial]


@dataclass(slots=True)
class SignForm:
    """An expression has the sign of `top / bottom`, wherever all of `domain` are positive."""

    top: Polynomial
    bottom: Polynomial
    domain: list[Polynomial]
    # The function of each call that could not be removed, and is left in as if it were a variable.
    leftovers: tuple[str, ...]


def sign_form(expression: Node, variables: frozenset[str]) -> SignForm:
    reducer = _Reducer(variables)
    top, bottom = reducer.ratio(expression)
    if not reducer.calls:
        return SignForm(top, bottom, [], ())
    top, bottom = reducer.without_calls(top), reducer.without_calls(bottom)
    names = variables_of(top) | variables_of(bottom)
    leftovers = tuple(function for name, (function, _) in reducer.calls.items() if name in names)
    return SignForm(top, bottom, reducer.domain, leftovers)


@dataclass(slots=True)
class _Reducer:
    variables: frozenset[str]
    # Each call of sqrt, exp or ln is treated as a variable named after it.
    calls: dict[str, tuple[str, Polynomial]] = field(default_factory=dict)
    domain: list[Polynomial] = field(default_factory=list)
    products: int = 0

    def times(self, first: Polynomial, second: Polynomial) -> Polynomial:
        if first is _UNIT or second is _UNIT:
            return second if first is _UNIT else first
        self.products += len(first) * len(second)
        if self.products > _MOST_PRODUCTS:
            raise TooComplexError("too much to multiply out")
        return multiply(first, second)

    def ratio(self, node: Node) -> _Ratio:
        if isinstance(node, Numeral):
            return constant(node.value), _UNIT
        if isinstance(node, Name):
            if node.name in self.variables or node.name not in CONSTANTS:
                return {(node.name,): ONE}, _UNIT
            return constant(CONSTANTS[node.name]), _UNIT
        if isinstance(node, Chain):
            raise FormulaError("a comparison is not a number")
        if node.operator in ("+", "-", "*", "/"):
            return self._arithmetic(node.operator, *map(self.ratio, node.operands))
        if node.operator == "negate":
            top, bottom = self.ratio(node.operands[0])
            return scaled(top, -ONE), bottom
        if names_in(node).isdisjoint(self.variables):
            return constant(value_of(node)), _UNIT
        if node.operator == "^":
            return self._power(*node.operands)
        if node.operator in ("sqrt", "abs", "exp", "ln", "log") and len(node.operands) == 1:
            return self._call(node.operator, self.ratio(node.operands[0]))
        raise TooComplexError(f"{node.operator} of a variable")

    def _arithmetic(self, operator: str, left: _Ratio, right: _Ratio) -> _Ratio:
        (a, b), (c, d) = left, right
        if operator == "*":
            return self.times(a, c), self.times(b, d)
        if operator == "/":
            if not c:
                raise DivisionByZeroError
            if not degree(c):
                return self.times(self.times(a, d), constant(1 / c[()])), b
            return self.times(a, d), self.times(b, c)
        combine = add if operator == "+" else subtract
        if b == d:
            return combine(a, c), b
        return combine(self.times(a, d), self.times(c, b)), self.times(b, d)

    def _power(self, base: Node, exponent: Node) -> _Ratio:
        if not names_in(exponent).isdisjoint(self.variables):
            logarithm = (
                exponent
                if base == Name("e")
                else Operation("*", (exponent, Operation("ln", (base,))))
            )
            return self._call("exp", self.ratio(logarithm))
        times = value_of(exponent)
        if times == HALF:
            return self._call("sqrt", self.ratio(base))
        if times != int(times) or size_of(times) > HIGHEST_DEGREE:
            raise TooComplexError("the power is too high")
        factor, result = self.ratio(base), (_UNIT, _UNIT)
        for _ in range(abs(int(times))):
            result = self._arithmetic("*" if times > 0 else "/", result, factor)
        return result

    def _call(self, function: str, argument: _Ratio) -> _Ratio:
        top, bottom = argument
        if function in ("ln", "log") and bottom is not _UNIT:
            return self._arithmetic(
                "-", self._call("ln", (top, _UNIT)), self._call("ln", (bottom, _UNIT))
            )
        if bottom is not _UNIT or not variables_of(top).isdisjoint(self.calls):
            raise TooComplexError(f"{function} of a fraction or of another function")
        if function == "abs":
            function, top = "sqrt", self.times(top, top)
        elif function != "exp":
            self.domain.append(top)
        function = "ln" if function == "log" else function
        name = f"{function}{sorted(top.items())}"
        self.calls[name] = function, top
        return {(name,): ONE}, _UNIT

    def without_calls(self, polynomial: Polynomial) -> Polynomial:
        """Undo one rising function on both sides: √A - √B has the sign of A - B."""
        polynomial = self._without_squared_roots(polynomial)
        names = variables_of(polynomial)
        functions = {self.calls[name][0] if name in self.calls else "" for name in names}
        if functions == {"ln"}:
            return self._without_logarithms(polynomial)
        if functions not in ({"sqrt"}, {"exp"}):
            return polynomial
        signs = {value > 0 for value in polynomial.values()}
        if len(signs) == 1 and (functions == {"exp"} or () in polynomial):
            return constant(ONE if True in signs else -ONE)
        if len(polynomial) > 2 or len(signs) < len(polynomial):
            return polynomial
        undo = self._squared if functions == {"sqrt"} else self._logarithm
        total: Polynomial = {}
        for monomial, value in polynomial.items():
            total = (add if value > 0 else subtract)(total, undo(monomial, size_of(value)))
        return total

    def _without_squared_roots(self, polynomial: Polynomial) -> Polynomial:
        total: Polynomial = {}
        for monomial, value in polynomial.items():
            roots = [n for n in monomial if n in self.calls and self.calls[n][0] == "sqrt"]
            term = {monomial: value}
            if len(roots) == 2 and roots[0] == roots[1]:
                rest = tuple(name for name in monomial if name != roots[0])
                term = self.times({rest: value}, self.calls[roots[0]][1])
            total = add(total, term)
        return total

    def _squared(self, monomial: Monomial, size: Number) -> Polynomial:
        result = constant(size * size)
        for name in monomial:
            result = self.times(result, self.calls[name][1])
        return result

    def _logarithm(self, monomial: Monomial, size: Number) -> Polynomial:
        result = constant(FUNCTIONS["ln"](size))
        for name in monomial:
            result = add(result, self.calls[name][1])
        return result

    def _without_logarithms(self, polynomial: Polynomial) -> Polynomial:
        sizes = {size_of(value) for monomial, value in polynomial.items() if monomial}
        if len(sizes) > 1 or degree(polynomial) > 1:
            return polynomial
        above, below = constant(FUNCTIONS["exp"](polynomial.get((), ZERO) / sizes.pop())), _UNIT
        for monomial, value in polynomial.items():
            if monomial and value > 0:
                above = self.times(above, self.calls[monomial[0]][1])
            elif monomial:
                below = self.times(below, self.calls[monomial[0]][1])
        return subtract(above, below)
