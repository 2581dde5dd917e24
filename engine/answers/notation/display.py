"""Write a tree as a learner would see it in print."""

import re

from engine.formulas.numbers import MINUS
from engine.formulas.tree import Chain, Name, Node, Numeral, Operation

_SYMBOLS = {"-": MINUS, "*": "×", "<=": "≤", ">=": "≥", "!=": "≠", "with": "and"}
_NAMES = {"pi": "π", "inf": "∞", "Phi": "Φ", "sqrt": "√", "cbrt": "∛"}
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SUPERSCRIPTS = str.maketrans("0123456789" + MINUS, "⁰¹²³⁴⁵⁶⁷⁸⁹⁻")
_WHOLE = re.compile(MINUS + r"?\d+")
_RELATION, _SUM, _PRODUCT, _SIGNED, _POWER, _ATOM = range(2, 8)
_BINDING = {"or": 0, "and": 1, "with": 1, "∈": _RELATION, "∉": _RELATION, "+": _SUM, "-": _SUM}


def display(node: Node, context: int = 0) -> str:
    text, binding = _written(node)
    return f"({text})" if binding < context else text


def _written(node: Node) -> tuple[str, int]:
    if isinstance(node, Numeral):
        return node.text, _PRODUCT if "/" in node.text else _ATOM
    if isinstance(node, Name):
        return _NAMES.get(node.name) or node.name.translate(_SUBSCRIPTS), _ATOM
    if isinstance(node, Chain):
        links = (
            f" {_SYMBOLS.get(sign, sign)} {display(term, _SUM)}" for _, sign, term in node.links()
        )
        return display(node.terms[0], _SUM) + "".join(links), _RELATION
    return _operation(node)


def _operation(node: Operation) -> tuple[str, int]:
    match node.operator, node.operands:
        case "negate", [operand]:
            return MINUS + display(operand, _PRODUCT), _SIGNED
        case "percent", [operand]:
            return display(operand, _ATOM) + "%", _POWER
        case "not", [operand]:
            return f"everything except {display(operand)}", 0
        case "abs", [operand]:
            return f"|{display(operand)}|", _ATOM
        case "^", [base, exponent]:
            raised = display(exponent)
            is_whole = _WHOLE.fullmatch(raised)
            raised = raised.translate(_SUPERSCRIPTS) if is_whole else "^" + display(exponent, _ATOM)
            return display(base, _ATOM) + raised, _POWER
        case "/", [top, bottom]:
            return f"{display(top, _PRODUCT)}/{display(bottom, _POWER)}", _PRODUCT
        case "*", [left, right]:
            first, second = display(left, _PRODUCT), display(right, _POWER)
            is_plain = (
                isinstance(left, Numeral) and "/" not in first and second[0] not in "0123456789e"
            )
            return (first + second if is_plain else f"{first} × {second}"), _PRODUCT
        case operator, [left, right] if operator in _BINDING:
            binding = _BINDING[operator]
            symbol = _SYMBOLS.get(operator, operator)
            return f"{display(left, binding)} {symbol} {display(right, binding + 1)}", binding
    name = "" if node.operator == "interval" else _NAMES.get(node.operator, node.operator)
    return f"{name}({', '.join(map(display, node.operands))})", _ATOM
