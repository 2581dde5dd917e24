"""Decide which words are maths: variables, functions, constants and `x` as times."""

import re
from collections.abc import Mapping

from engine.answers.notation.lexemes import EDGE, Lexeme
from engine.answers.notation.operator_words import ENDS_OPERAND, FUNCTIONS
from engine.answers.notation.phrases import phrases, word_set

CLASS_WORDS = word_set(
    "class classes category label group cluster type omega ω w c clase klasse classe"
)
_NUMBERED = CLASS_WORDS | word_set(
    "step question q part option case line bag urn box machine region table figure page slide "
    "lecture chapter week attempt # mu μ sigma σ"
)
_UNITS = word_set(
    "cm mm km kg g mg ml l s ms sec secs min mins h hr hrs gbp usd eur quid pounds dollars euros "
    "units db ish lol"
)
_PRECISION = phrases(
    {
        True: "dp|dps|sf|sfs|sigfig|sigfigs|decimals|places|digits, d p, s f, "
        "decimal|dec place|places|points, sig|significant fig|figs|figure|figures|digits"
    }
)
_EVENTS = dict.fromkeys(["error", "err", "e", "wrong", "mistake"], "error") | {"correct": "correct"}
_TRIGONOMETRY = re.compile(r"(?:arc|a)?(?:sine?|cosine|cos|tan|cot|csc|cosec)h?")
_SURE = word_set("sure certain confident")
_ORDINAL_ENDINGS = word_set("st nd rd th ths rds")
_LINKING = word_set("is its be so about and or not answer of at than between in from to u")


def resolve_names(lexemes: list[Lexeme], variables: Mapping[str, str]) -> list[Lexeme]:
    """`variables` maps each variable, in lower case, to the key's spelling of it."""
    padded = [*lexemes, EDGE, EDGE, EDGE]
    words = [lexeme.text for lexeme in padded]
    resolved: list[Lexeme] = []
    at = 0
    while at < len(lexemes):
        lexeme = padded[at]
        if lexeme.type == "WORD":
            new, at = _word(padded, at, resolved[-1] if resolved else EDGE, variables)
            resolved.extend(new)
        elif lexeme.type == "NUMBER" and (note := _PRECISION.match(words, at + 1)):
            while resolved and resolved[-1].text in ("to", "correct", "rounded", "at", "in"):
                resolved.pop()
            resolved.append(Lexeme("WORD", "rounded"))
            at = note[1]
        elif lexeme.type == "NUMBER" and words[at + 1] == "%" and words[at + 2] in _SURE:
            if words[at - 1] == "not":
                resolved.pop()
            at += 3
        elif lexeme.type == "NUMBER" and words[at + 1] in _ORDINAL_ENDINGS:
            is_denominator = words[at - 1] == "/"
            resolved.append(lexeme if is_denominator else Lexeme("WORD", "ordinal"))
            at += 2
        else:
            resolved.append(lexeme)
            at += 1
    return resolved


def _word(
    lexemes: list[Lexeme], at: int, last: Lexeme, variables: Mapping[str, str]
) -> tuple[list[Lexeme], int]:
    lexeme, after = lexemes[at], lexemes[at + 1]
    word = lexeme.text
    if not word[0].isalpha() and word != "#":
        return [lexeme], at + 1
    found = _variable(lexemes, at, last, variables) if variables or word == "x" else None
    found = found or _function_or_constant(lexemes, at, variables)
    if found:
        return found
    is_numbered = word in _NUMBERED and not _starts_maths(lexemes, at + 1, word, variables)
    is_indexed = _is_index(after) and (after.glued or is_numbered) and word not in _LINKING
    if is_indexed and lexemes[at + 2].text != "%":
        lexeme, at = Lexeme("WORD", word + after.text, lexeme.glued), at + 1
        after = lexemes[at + 1]
    if word in _LINKING:
        return [lexeme], at + 1
    if after.type == "_OPEN" and after.glued:
        return _quantity(lexemes, at, lexeme)
    # Letters stuck to a number multiply it, unless they are a unit or the x of "2x more".
    is_multiplier = word == "x" and after.text in ("more", "as", "higher", "likelier")
    is_stuck = lexeme.glued and last.type == "NUMBER" and len(word) < 4
    if is_stuck and word not in _UNITS and not is_multiplier:
        return [Lexeme("NAME", lexeme.text, True)], at + 1
    return [lexeme], at + 1


def _starts_maths(lexemes: list[Lexeme], at: int, name: str, variables: Mapping[str, str]) -> bool:
    """The number in "the line 3y = 12" or "the region 1 < x < 3" is not the name of anything."""
    after = lexemes[at + 1]
    if after.type in ("TIMES", "POWER") or (
        after.glued and after.type == "WORD" and after.text != ":"
    ):
        return True
    is_operator = after.type == "SIGN" or (after.type == "RELATION" and after.text != "=")
    is_range = name == "region" and after.text == "to"
    return bool(variables) and name not in CLASS_WORDS and (is_operator or is_range)


def _is_index(lexeme: Lexeme) -> bool:
    return lexeme.type == "NUMBER" and lexeme.text.isdigit() and len(lexeme.text) < 3


def _variable(
    lexemes: list[Lexeme], at: int, last: Lexeme, variables: Mapping[str, str]
) -> tuple[list[Lexeme], int] | None:
    word, glued, after = lexemes[at].text, lexemes[at].glued, lexemes[at + 1]
    if _is_index(after) and word + after.text in variables:
        return [Lexeme("NAME", variables[word + after.text], glued)], at + 2
    is_bracketed = [x.type for x in lexemes[at + 1 : at + 4]] == ["_OPEN", "NUMBER", "_CLOSE"]
    if is_bracketed and word + lexemes[at + 2].text in variables:
        return [Lexeme("NAME", variables[word + lexemes[at + 2].text], glued)], at + 4
    if word == "x" and last.type in ENDS_OPERAND and _is_times(lexemes, at, variables):
        return [Lexeme("TIMES", "*", glued)], at + 1
    if word in variables and not (_is_index(after) and after.glued):
        return [Lexeme("NAME", variables[word], glued)], at + 1
    if 1 < len(word) <= 4 and all(letter in variables for letter in word):
        return [Lexeme("NAME", variables[letter], True) for letter in word], at + 1
    return None


def _function_or_constant(
    lexemes: list[Lexeme], at: int, variables: Mapping[str, str]
) -> tuple[list[Lexeme], int] | None:
    word, glued, after = lexemes[at].text, lexemes[at].glued, lexemes[at + 1]
    if word in FUNCTIONS:
        # Only with something after it is the 2 of "log2" a base.
        has_base = word + after.text in FUNCTIONS and after.glued
        if has_base and lexemes[at + 2].type in ("_OPEN", "NUMBER"):
            word, at, after = word + after.text, at + 1, lexemes[at + 2]
        takes_list = FUNCTIONS[word] in ("min", "max")
        if after.type == "_OPEN" and (
            after.glued or not takes_list or lexemes[at + 2].type == "NUMBER"
        ):
            return [Lexeme("CALL", FUNCTIONS[word], glued)], at + 1
        if not takes_list and _starts_value(lexemes, at + 1, variables):
            return [Lexeme("FUNCTION", FUNCTIONS[word], glued)], at + 1
    if _TRIGONOMETRY.fullmatch(word) and _starts_value(lexemes, at + 1, variables):
        # It cannot be evaluated, and passing over it would change the value.
        return [Lexeme("BROKEN", word, glued)], at + 1
    is_label = (_is_index(after) and after.glued) or (word == "e" and after.text in ("(", "="))
    if word in ("pi", "inf", "e") and not is_label:
        return [Lexeme("NAME", word, glued)], at + 1
    return None


def _starts_value(lexemes: list[Lexeme], at: int, variables: Mapping[str, str]) -> bool:
    word = lexemes[at].text
    return (
        lexemes[at].type in ("NUMBER", "_OPEN", "BAR")
        or word in ("pi", "e", "-", "minus", "negative")
        or word in variables
        or word in FUNCTIONS
        or word + lexemes[at + 1].text in variables
    )


def _is_times(lexemes: list[Lexeme], at: int, variables: Mapping[str, str]) -> bool:
    after = lexemes[at + 1]
    if "x" in variables:
        return after.type == "NUMBER" and not after.glued and not lexemes[at].glued
    if variables and (after.type == "SIGN" or (after.glued and after.text.isdigit())):
        return False
    if after.text == "-":
        return not lexemes[at].glued and lexemes[at + 2].glued
    return _starts_value(lexemes, at + 1, variables)


def _quantity(lexemes: list[Lexeme], at: int, name: Lexeme) -> tuple[list[Lexeme], int]:
    """A name such as P(Y=1|x), whose digits and signs are no part of the answer."""
    depth = 0
    for end in range(at + 1, len(lexemes)):
        depth += (lexemes[end].type == "_OPEN") - (lexemes[end].type == "_CLOSE")
        if not depth:
            inside = [lexeme.text for lexeme in lexemes[at + 2 : end]]
            if len(name.text) > 3 and len(inside) > 1 and all(map(str.isalpha, inside)):
                break
            if lexemes[end + 1].type == "_OPEN" and lexemes[end + 1].glued:
                # A function that is not known, such as binom(4)(2), must spoil the whole sum.
                return [Lexeme("NAME", name.text, name.glued)], end + 1
            text = _EVENTS.get(" ".join(inside), f"{name.text}()")
            return [Lexeme("WORD", text, name.glued)], end + 1
    return [name], at + 1
