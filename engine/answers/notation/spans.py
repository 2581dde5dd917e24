"""Separate a message into its words and its spans of maths."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from engine.answers.key import Remark
from engine.answers.notation.characters import plain_text, without_part_mark
from engine.answers.notation.lexemes import EDGE, Lexeme, scan
from engine.answers.notation.names import resolve_names
from engine.answers.notation.number_words import join_numbers
from engine.answers.notation.operator_words import (
    ENDS_OPERAND,
    STARTS_OPERAND,
    rewrite_fixed_phrases,
    rewrite_named_sum,
    rewrite_operators,
)
from engine.answers.notation.punctuation import resolve_brackets, resolve_signs
from engine.answers.notation.ranges import space_out_intervals
from engine.answers.notation.region_words import rewrite_regions
from engine.answers.unclear import UnclearError, remark_for
from engine.formulas.errors import FormulaError, TooComplexError
from engine.formulas.grammar import Token, parse
from engine.formulas.tree import Node

MOST_SPANS = 40
MOST_POWERS = 16

_TIMES = Lexeme("TIMES", "*")
_EQUALS = Lexeme("RELATION", "=")
_ARGUMENTS = re.compile(r"\b(max|min) ?\((\d+(?:,\d+)+)\)")
# {1, 5} is two points, and not the interval between them.
_LISTED_POINTS = re.compile(r"(?<![\w}^])\{[-\d./ ]+[,;][-\d./,; ]+\\?\}")
_NEEDS_MORE = frozenset({"SIGN", "TIMES", "POWER", "RELATION", "OUT_OF", "FUNCTION", "_OPEN"})


@dataclass(slots=True)
class Span:
    lexemes: list[Lexeme]

    def has(self, text: str) -> bool:
        return any(lexeme.text == text for lexeme in self.lexemes)

    def tree(self, plus_or_minus: str | None = None) -> Node:
        tokens: list[Token] = []
        last = EDGE
        for lexeme in self.lexemes:
            if lexeme.type == "BROKEN":
                raise UnclearError(Remark.MALFORMED)
            if last.type in ENDS_OPERAND and lexeme.type in STARTS_OPERAND:
                tokens.append(_TIMES)
            if lexeme.text == "±" and plus_or_minus is None:
                raise UnclearError(Remark.SEVERAL)
            sign = Token("SIGN", plus_or_minus) if lexeme.text == "±" else None
            tokens.append(sign or (_EQUALS if lexeme.text == "~" else lexeme))
            last = lexeme
        if len(tokens) > MOST_POWERS and sum(t.type == "POWER" for t in tokens) > MOST_POWERS:
            raise UnclearError(Remark.TOO_COMPLEX)
        try:
            return parse(tokens)
        except TooComplexError as error:
            raise UnclearError(remark_for(error)) from None
        except FormulaError:
            depth = sum((t.type == "_OPEN") - (t.type == "_CLOSE") for t in tokens)
            is_cut_short = depth > 0 or last.type in _NEEDS_MORE
            raise UnclearError(Remark.INCOMPLETE if is_cut_short else Remark.MALFORMED) from None


def split_message(
    text: str,
    kind: Literal["probability", "number", "equation", "region"],
    variables: Mapping[str, str],
) -> list[str | Span]:
    if kind == "region" and _LISTED_POINTS.search(text):
        raise UnclearError(Remark.INCOMPLETE)
    text = without_part_mark(plain_text(text))
    if "," in text:
        text = _ARGUMENTS.sub(lambda match: f"{match[1]}({match[2].replace(',', ', ')})", text)
    text = space_out_intervals(text) if kind == "region" else text.removesuffix(" <3")
    lexemes = rewrite_named_sum(rewrite_fixed_phrases(join_numbers(scan(text))))
    lexemes = resolve_names(lexemes, variables)
    if kind == "region" and any(lexeme.text == "within" for lexeme in lexemes):
        lexemes = [Lexeme("WORD", "from") if x.text == "of" else x for x in lexemes]
    lexemes = resolve_brackets(lexemes, intervals=kind == "region")
    lexemes = rewrite_operators(lexemes, comparisons=kind == "region")
    if kind == "region":
        only = next(iter(variables.values())) if len(set(variables.values())) == 1 else None
        lexemes = rewrite_regions(lexemes, only)
    return _cut(resolve_signs(lexemes, kind), has_variables=bool(variables))


def _cut(lexemes: list[Lexeme], *, has_variables: bool) -> list[str | Span]:
    items: list[str | Span] = []
    run: list[Lexeme] = []
    padded = [*lexemes, EDGE]
    for at, lexeme in enumerate(padded):
        is_maths = lexeme.type not in ("WORD", "STOP")
        if not has_variables and lexeme.text in ("<", ">") and _is_named_value(items, run):
            # In "LR = 2.5 > 1" the comparison is a remark on the value.
            lexeme, is_maths = Lexeme("WORD", "than"), False
        # In "the mean of 4 and 10 = 7", it is not 10 that equals 7.
        ends_list = (
            lexeme.text == "="
            and len(run) == 1
            and run[0].type == "NUMBER"
            and items[-1:] == ["and"]
        )
        if run and (not is_maths or ends_list or _starts_afresh(run, padded, at, has_variables)):
            items.extend(_items(run))
            run = []
        if is_maths:
            run.append(lexeme)
        elif at < len(lexemes):
            items.append(lexeme.text)
    if sum(isinstance(item, Span) for item in items) > MOST_SPANS:
        raise UnclearError(Remark.TOO_COMPLEX)
    return items


def _is_named_value(items: list[str | Span], run: list[Lexeme]) -> bool:
    return any(lexeme.text == "=" for lexeme in run[:-1]) or (bool(run) and items[-1:] == ["is"])


def _starts_afresh(run: list[Lexeme], lexemes: list[Lexeme], at: int, has_variables: bool) -> bool:
    """Whether two operands side by side are two statements, and not a product."""
    lexeme = lexemes[at]
    if run[-1].type not in ENDS_OPERAND or lexeme.type not in STARTS_OPERAND:
        return False
    if run[-1].type == "BROKEN":
        return False
    if lexeme.type == "NUMBER":
        return not (lexeme.glued and run[-1].type == "_CLOSE")
    if lexeme.type == "_OPEN":
        if has_variables:
            return not lexeme.glued and _holds_relation(lexemes, at)
        return run[-1].type == "PERCENT" or (not lexeme.glued and run[-1].type == "NUMBER")
    is_subject = lexeme.type == "NAME" and lexemes[at + 1].type == "RELATION"
    return is_subject and not lexeme.glued and any(x.type == "RELATION" for x in run)


def _holds_relation(lexemes: list[Lexeme], at: int) -> bool:
    depth = 0
    for lexeme in lexemes[at:]:
        depth += (lexeme.type == "_OPEN") - (lexeme.type == "_CLOSE")
        if not depth or lexeme.type in ("RELATION", "_COMMA"):
            return bool(depth)
    return False


def _items(run: list[Lexeme]) -> list[str | Span]:
    words: list[str | Span] = []
    while run and run[0].text in ("=", "~", "!="):
        words.append({"=": "=", "~": "about", "!=": "not"}[run[0].text])
        run = run[1:]
    if not any(lexeme.type in ENDS_OPERAND - {"PERCENT", "_CLOSE"} for lexeme in run):
        return [*words, *(lexeme.text for lexeme in run)]
    if len(run) == 1 and run[0].type == "NAME" and run[0].text not in ("pi", "e"):
        return [*words, run[0].text.lower()]
    return [*words, Span(run)]
