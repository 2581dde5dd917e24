"""Finds the sums that a sentence prints, and does them again without the engine."""

import ast
import math
import operator
import re
from fractions import Fraction
from itertools import pairwise

_NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?"
# Anything but arithmetic ends a run. A letter takes its neighbours along, so "0.1x" is not 0.1.
_PIECE = re.compile(
    rf"(?P<maths>(?:£?{_NUMBER}(?![\w(₀-₉]|[.,]\d)%?"
    r"|(?<=%) of(?= \d)|\bln |\be\^|Φ(?=\()|[½+−×÷/()=≈ ]))"
    r"|(?P<other>[\w.]*\w|.|\n)"
)
_SPELLINGS = {
    "£": "",
    ",": "",
    "½": "(1/2)",
    "−": "-",
    "×": "*",
    "÷": "/",
    "%": "/100",
    " of": "*",
    "e^": "e**",
    "Φ": "Phi",
}
_OPERATIONS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}
_FUNCTIONS = {"ln": math.log, "Phi": lambda z: (1 + math.erf(z / math.sqrt(2))) / 2}


def printed_sums(text):
    """Each (left, sign, right) in the text whose two sides are numbers alone."""
    marked = "".join(piece["maths"] or "@" for piece in _PIECE.finditer(text))
    for run in re.split(r"@", re.sub(r"@\([^()]*\)", "@", marked)):
        parts = [part.strip() for part in re.split(r"([=≈])", run)]
        for (left, right), sign in zip(pairwise(parts[::2]), parts[1::2], strict=True):
            if _value(left) is not None and _value(right) is not None:
                yield left, sign, right


def holds(left, sign, right):
    """With ≈, the right side may be out by half a unit in the last place that it shows."""
    gap = abs(_value(left) - _value(right))
    if sign == "=":
        return gap < 1e-12
    places = max(len(number.partition(".")[2]) for number in re.findall(_NUMBER, right))
    return gap <= Fraction(1, 2 * 10**places) + 1e-12


def _value(side):
    # A leading "+" or spaced "−" belongs to a longer sum that has letters in it.
    if side.startswith(("+", "− ")):
        return None
    side = re.sub(r"ln ([\d.]+)", r"ln(\1)", side)
    for printed, python in _SPELLINGS.items():
        side = side.replace(printed, python)
    try:
        return _evaluate(ast.parse(side, mode="eval").body)
    except (SyntaxError, ValueError):
        return None


def _evaluate(node):
    match node:
        case ast.Constant(value):
            return Fraction(str(value))
        case ast.Name("e"):
            return math.e
        case ast.UnaryOp(ast.USub(), operand):
            return -_evaluate(operand)
        case ast.BinOp(left, sign, right):
            return _OPERATIONS[type(sign)](_evaluate(left), _evaluate(right))
        case ast.Call(ast.Name(name), [argument]):
            return _FUNCTIONS[name](_evaluate(argument))
    raise ValueError("not a sum")
