"""The one grammar behind curriculum formulas and typed answers.

It starts from tokens, not characters: a formula is spelt strictly and a message loosely, so each
has its own tokeniser, and both mean the same by what they spell.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from lark import Lark, UnexpectedToken
from lark.lexer import Lexer

from engine.formulas.errors import FormulaError, TooComplexError
from engine.formulas.tree import Chain, Name, Node, Numeral, Operation

MOST_TOKENS = 400
DEEPEST_NESTING = 20
MOST_DIGITS = 60
LARGEST_EXPONENT = 400

_GRAMMAR = """
?start: either
?either: both | either OR both -> binary
?both: negation | both AND negation -> binary
?negation: comparison | NOT negation -> prefix
?comparison: ratio | ratio (RELATION ratio)+ -> chain | ratio MEMBER ratio -> binary
?ratio: sum | sum OUT_OF sum -> binary
?sum: product | sum SIGN product -> binary
?product: signed | product TIMES signed -> binary
?signed: power | SIGN signed -> sign | FUNCTION signed -> prefix
?power: percentage | percentage POWER signed -> binary
?percentage: atom | atom PERCENT -> percent
?atom: NUMBER -> number
     | NAME -> name
     | _OPEN either _CLOSE
     | _OPEN either _COMMA either _CLOSE -> interval
     | _BAR_OPEN sum _BAR_CLOSE -> magnitude
     | CALL _OPEN either (_COMMA either)* _CLOSE -> call
%declare OR AND NOT RELATION MEMBER OUT_OF SIGN TIMES FUNCTION POWER PERCENT NUMBER NAME CALL
%declare _OPEN _CLOSE _COMMA _BAR_OPEN _BAR_CLOSE
"""


class Token:
    """`type` is a terminal of the grammar; `value` is a Numeral, a name or an operator."""

    __slots__ = ("type", "value")
    # Lark reads these when it reports an error.
    start_pos = end_pos = line = end_line = column = end_column = None

    def __init__(self, type: str, value: Any) -> None:
        self.type = type
        self.value = value

    def __repr__(self) -> str:
        return f"{self.type}({self.value!r})"


def numeral(text: str) -> Numeral:
    """The exact value of digits such as `12`, `.5` or `2.5e-05`."""
    mantissa, _, exponent = text.lower().partition("e")
    if len(text) > MOST_DIGITS or abs(int(exponent or 0)) > LARGEST_EXPONENT:
        raise TooComplexError(f"the number {text[:MOST_DIGITS]} is too long or too large")
    whole, _, decimals = mantissa.partition(".")
    places = len(decimals) - int(exponent or 0)
    digits = int(whole + decimals)
    value = Fraction(digits, 10**places) if places > 0 else Fraction(digits * 10**-places)
    return Numeral(value, text, places)


def parse(tokens: Sequence[Token]) -> Node:
    if len(tokens) == 1 and tokens[0].type == "NUMBER":
        return _Builder.number(tokens)
    if len(tokens) > DEEPEST_NESTING:
        _check_size(tokens)
    try:
        tree: Node = _PARSER.parse(tokens)
    except UnexpectedToken as error:
        found = getattr(error.token.value, "text", error.token.value)
        raise FormulaError(f"unexpected {found!r}" if found else "it stops too soon") from None
    return tree


def _check_size(tokens: Sequence[Token]) -> None:
    if len(tokens) > MOST_TOKENS:
        raise TooComplexError(f"more than {MOST_TOKENS} symbols")
    depth = prefixes = 0
    for token in tokens:
        depth += (token.type in ("_OPEN", "_BAR_OPEN")) - (token.type in ("_CLOSE", "_BAR_CLOSE"))
        prefixes = prefixes + 1 if token.type in ("SIGN", "NOT", "FUNCTION") else 0
        if depth + prefixes > DEEPEST_NESTING:
            raise TooComplexError(f"nested more than {DEEPEST_NESTING} deep")


class _Builder:
    """Lark calls the method named after each rule, with the rule's parts."""

    @staticmethod
    def number(parts: Sequence[Any]) -> Node:
        value: Numeral = parts[0].value
        return value

    @staticmethod
    def name(parts: list[Any]) -> Node:
        return Name(parts[0].value)

    @staticmethod
    def binary(parts: list[Any]) -> Node:
        return Operation(parts[1].value, (parts[0], parts[2]))

    @staticmethod
    def call(parts: list[Any]) -> Node:
        return Operation(parts[0].value, tuple(parts[1:]))

    prefix = call

    @staticmethod
    def sign(parts: list[Any]) -> Node:
        operand: Node = parts[1]
        return Operation("negate", (operand,)) if parts[0].value == "-" else operand

    @staticmethod
    def percent(parts: list[Any]) -> Node:
        return Operation("percent", (parts[0],))

    @staticmethod
    def magnitude(parts: list[Any]) -> Node:
        return Operation("abs", tuple(parts))

    @staticmethod
    def interval(parts: list[Any]) -> Node:
        return Operation("interval", tuple(parts))

    @staticmethod
    def chain(parts: list[Any]) -> Node:
        return Chain(tuple(parts[::2]), tuple(token.value for token in parts[1::2]))


class _Tokenised(Lexer):
    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, tokens: Sequence[Token]) -> Iterator[Any]:  # type: ignore[override]
        return iter(tokens)


# Built now, since every use of the tutor needs it and the first refusal must be as quick as any.
_PARSER: Any = Lark(_GRAMMAR, parser="lalr", lexer=_Tokenised, transformer=_Builder())
