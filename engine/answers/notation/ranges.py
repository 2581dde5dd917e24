"""Ranges as people write them: "(1,3)", "between 1 and 3", "2 or more"."""

import re

from engine.answers.notation.lexemes import EDGE, Lexeme
from engine.answers.notation.operator_words import ENDS_OPERAND, STARTS_OPERAND
from engine.answers.notation.phrases import phrases, word_set

_ARITHMETIC = ENDS_OPERAND | STARTS_OPERAND | word_set("SIGN TIMES POWER")
_ENCLOSING = word_set("between outside within inside")
_UP_TO = word_set("to through thru")
_AFTER_OPENER = word_set("of the range interval from between")
_TRAILING = phrases(
    {
        ">=": "or|and more|above|over|greater|higher|bigger|larger|up|beyond|upwards|onwards, "
        "upwards|upward|onwards|onward|up",
        "<=": "or|and less|below|under|lower|smaller|fewer|down|downwards, downwards|downward|down",
    }
)
_BRACKETED_PAIR = re.compile(
    r"(^|[^\w\s<>=*/^+-]|\b(?:[a-z]{2,}|u)|\n|x *=)( *[(\[][^(),;a-z]*\d),(?=\d[^(),;a-z]*[)\]])"
)
_REVERSED_BRACKETS = re.compile(r"([\[\]])([^\[\]]+[,;][^\[\]]+)([\[\]])")
# With nothing else in the message, 1..5 and "between 1-5" can only be ranges.
_DOTTED_RANGE = re.compile(
    r"^(-?[\d.]*\d) ?(?:\.{2,3}|~) ?(?=-?[\d.]+$)|(between [\d.]+) ?- ?(?=[\d.]+$)"
)
_FUNCTION_ENDING = ("ln", "log", "sqrt", "exp", "abs")


def space_out_intervals(text: str) -> str:
    """Make `(1,3)` and `]1,3[` intervals before the comma is taken for a decimal point."""
    text = _DOTTED_RANGE.sub(r"\1\2 to ", text)
    if "[" in text or "]" in text:
        text = _REVERSED_BRACKETS.sub(lambda m: m[0] if _is_unbalanced(m[2]) else f"({m[2]})", text)
    return _BRACKETED_PAIR.sub(
        lambda m: m[0] if m[1].endswith(_FUNCTION_ENDING) else f"{m[1]}{m[2]}, ", text
    )


def _is_unbalanced(text: str) -> bool:
    return text.count("(") != text.count(")") or text.find(")") < text.find("(")


def rewrite_ranges(lexemes: list[Lexeme]) -> list[Lexeme]:
    padded = [*lexemes, EDGE, EDGE]
    words = [lexeme.text for lexeme in padded]
    rewritten: list[Lexeme] = []
    at = 0
    while at < len(lexemes):
        start = at
        if words[at] in _ENCLOSING or words[at] == "from":
            start += 1
            while words[start] in _AFTER_OPENER:
                start += 1
        end = _operand_end(padded, start)
        if start < end and words[at - 1] == "=" and rewritten and _TRAILING.match(words, end):
            rewritten.pop()
        is_free = start < end and not (rewritten and rewritten[-1].type == "RELATION")
        found = _range(words[at], padded[start:end], padded, words, end) if is_free else None
        end = max(end, at + 1)
        new, at = found or (lexemes[at:end], end)
        rewritten.extend(new)
    return rewritten


def _range(
    opener: str, first: list[Lexeme], lexemes: list[Lexeme], words: list[str], at: int
) -> tuple[list[Lexeme], int] | None:
    """The range that starts with the value `first`, which ends at `at`, and where it ends."""
    if any(x.type == "NAME" and x.text not in ("inf", "pi", "e") for x in first):
        return None
    if first[-1].type not in ENDS_OPERAND:
        is_open_ended = len(first) > 1 and first[-1].text == "+" and lexemes[at].type == "STOP"
        return ([Lexeme("RELATION", ">="), *first[:-1]], at) if is_open_ended else None
    member = Lexeme("MEMBER", "∉" if opener == "outside" else "∈")
    end = _operand_end(lexemes, at + 1)
    second = lexemes[at + 1 : end]
    separators = _UP_TO | {"and", "&", ","} if opener in _ENCLOSING else _UP_TO
    if second and (words[at] in separators or (opener == "from" and words[at] == "<=")):
        return [member, *_interval(first, second)], end
    if second and opener == "within" and words[at] == "from":
        low, high = ([*second, Lexeme("SIGN", sign), *first] for sign in "-+")
        return [member, *_interval(low, high)], end
    if first[0].text == "±" and opener in _ENCLOSING:
        return [member, *_interval([Lexeme("SIGN", "-"), *first[1:]], first[1:])], at
    if (trailing := _TRAILING.match(words, at)) and lexemes[trailing[1]].type in ("WORD", "STOP"):
        return [Lexeme("RELATION", trailing[0]), *first], trailing[1]
    return ([member, *first], at) if first[0].type == "_OPEN" and opener in _ENCLOSING else None


def _operand_end(lexemes: list[Lexeme], at: int) -> int:
    depth = 0
    while lexemes[at].type in _ARITHMETIC:
        depth += (lexemes[at].type == "_OPEN") - (lexemes[at].type == "_CLOSE")
        if depth < 0:
            break
        at += 1
    return at


def _interval(low: list[Lexeme], high: list[Lexeme]) -> list[Lexeme]:
    return [Lexeme("_OPEN", "("), *low, Lexeme("_COMMA", ","), *high, Lexeme("_CLOSE", ")")]
