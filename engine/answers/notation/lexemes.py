"""Cut plain text into numbers, words and symbols."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from engine.answers.key import Remark
from engine.answers.notation.latex import RECURS
from engine.answers.notation.spelling import respelt
from engine.answers.unclear import UnclearError
from engine.formulas.grammar import Token, numeral
from engine.formulas.tree import Numeral

MOST_LEXEMES = 250
TRAILS_OFF = "…"


class Lexeme(Token):
    """Beside the grammar's terminals, `type` may be WORD, STOP (punctuation) or BROKEN."""

    __slots__ = ("glued", "text")

    def __init__(self, type: str, text: str, glued: bool = False, value: Any = None) -> None:
        self.type = type
        self.text = text
        # No space came before it.
        self.glued = glued
        self.value = text if value is None else value


# Stands before the first lexeme and after the last, so that neighbours always exist.
EDGE = Lexeme("STOP", "\n")

_LEXEME = re.compile(
    rf"([^\S\n]*)(?:(\d*\.\d*{RECURS}\d+|\d+\.\(\d+\))"
    r"|((?:\d{1,3}(?:[ '_]\d{3})+(?![\d/])|\d+|(?=\.\d))(?:[.,]\d+)*(?:e[-+]?\d+)?)(?<=\d)(\.\.\.)?"
    r"|((?:[a-z]\.){2,}(?!\d)|[sd]\.[fp]\b|[^\W\d_]+(?:['_][^\W\d_]+)*)(?:_(?=\d))?"
    r"|(\.{2,}|<=>|[-=]+>|[<>!=~/]=|=<|<[<>]|>>|\*\*|\+/?-|&&|\|\||--+(?= )|.))",
    re.S,
)
_THOUSANDS = re.compile(
    r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?|[1-9]\d{3,},\d{3}|[1-9]\d?(?:,\d\d)+,\d{3}"
)
_CONTINENTAL = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+,\d{1,2}")
_DOTTED_MILLIONS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3}){2,}")
# "160 168 176" is as likely three numbers as one. "120 000" and "125 500" are not.
_LIST_OR_THOUSANDS = re.compile(r"\d{3}(?: [1-9](?!00)\d\d)+")
_GROUP_MARKS = str.maketrans("", "", " '_")
_SYMBOLS = {
    spelling: (terminal, spellings.split()[0])
    for terminal, symbols in {
        "SIGN": ["+", "-", "± +- +/-"],
        "TIMES": ["*", "/"],
        "POWER": ["^ **"],
        "PERCENT": ["%"],
        "RELATION": ["< <<", "<= =<", "> >>", ">=", "= ==", "~ ~=", "!= <> /="],
        "MEMBER": ["∈", "∉"],
        "_OPEN": ["( [ {"],
        "_CLOSE": [") ] }"],
        "BAR": ["|"],
        "WORD": ["so -> --> ==> <=>", "=>", "& &&", "∪ ||", ":", "#", "@"],
        "STOP": [".", "!", "?", ",", ";", "— -- ---"],
    }.items()
    for spellings in symbols
    for spelling in spellings.split()
} | {"\n": ("STOP", "\n")}
_IGNORED = frozenset("'_¿¡")


def scan(text: str) -> list[Lexeme]:
    lexemes: list[Lexeme] = []
    found = _LEXEME.findall(text)
    if len(found) > MOST_LEXEMES:
        raise UnclearError(Remark.TOO_COMPLEX)
    for space, recurring, digits, dots, word, symbol in found:
        glued = not space and bool(lexemes)
        if word:
            lexemes.append(Lexeme("WORD", respelt(word), glued))
        elif digits:
            lexemes.extend(_numbers(digits, glued, trails_off=bool(dots)))
        elif recurring:
            lexemes.append(number(recurring_decimal(recurring), glued))
        elif symbol in _SYMBOLS:
            terminal, spelling = _SYMBOLS[symbol]
            lexemes.append(Lexeme(terminal, spelling, glued))
        elif symbol.startswith(".."):
            lexemes.append(Lexeme("STOP", "—"))
        elif symbol not in _IGNORED and not symbol.isspace():
            lexemes.append(Lexeme("BROKEN", symbol, glued))
    return lexemes


def with_neighbours(lexemes: list[Lexeme]) -> Iterator[tuple[Lexeme, Lexeme, Lexeme]]:
    return zip([EDGE, *lexemes], lexemes, [*lexemes[1:], EDGE], strict=False)


def number(value: Numeral, glued: bool = False) -> Lexeme:
    return Lexeme("NUMBER", value.text, glued, value)


def exactly(value: Fraction) -> Numeral:
    return Numeral(value, str(value))


def recurring_decimal(text: str) -> Numeral:
    fixed, _, cycle = text.replace("(", RECURS).rstrip(")").partition(RECURS)
    start = numeral("0" + fixed)
    unit = Fraction(1, 10 ** (start.places or 0) * (10 ** len(cycle) - 1))
    return exactly(start.value + numeral(cycle).value * unit)


def _numbers(digits: str, glued: bool, *, trails_off: bool) -> list[Lexeme]:
    if " " in digits and _LIST_OR_THOUSANDS.fullmatch(digits):
        raise UnclearError(Remark.SEVERAL)
    digits = digits.translate(_GROUP_MARKS)
    if "," in digits:
        if _THOUSANDS.fullmatch(digits):
            digits = digits.replace(",", "")
        elif _CONTINENTAL.fullmatch(digits) or ("." not in digits and digits.count(",") == 1):
            digits = digits.replace(".", "").replace(",", ".")
        else:
            pieces = [_numbers(piece, True, trails_off=False)[0] for piece in digits.split(",")]
            return [item for piece in pieces for item in (Lexeme("STOP", ","), piece)][1:]
    if _DOTTED_MILLIONS.fullmatch(digits):
        digits = digits.replace(".", "")
    if digits.count(".") > 1:
        return [Lexeme("BROKEN", digits, glued)]
    value = numeral("0" + digits if digits[0] == "." else digits)
    if not trails_off:
        return [number(value, glued)]
    decimals = digits.partition(".")[2]
    if len(decimals) > 2 or (len(decimals) == 2 and decimals[0] == decimals[1]):
        return [number(Numeral(value.value, value.text + TRAILS_OFF, value.places), glued)]
    return [number(value, glued), Lexeme("STOP", "—")]
