"""Tell maths from punctuation, for the marks that can be either: ( ) , | - * / :"""

from engine.answers.notation.lexemes import EDGE, Lexeme
from engine.answers.notation.operator_words import ENDS_OPERAND, STARTS_OPERAND
from engine.answers.notation.phrases import word_set

_OPERATORS = word_set("SIGN TIMES POWER OUT_OF")
_OPERATOR_WORDS = word_set("plus minus times over divided by and or & ∪ of out in negative")
_BEFORE_VALUE = word_set(
    "is its be are was get got so about around roughly approx approximately not or and at to of "
    "than think say guess maybe then gives thats mean meant actually wait sorry no : with probably "
    "between from when if where for because as"
)
# After a spaced dash these name something subtracted; other words start a remark.
_QUANTITIES = word_set("max min accuracy prior posterior mean p x y ln log sqrt exp phi")
_NOTHING = Lexeme("WORD", "")
_PAIRED = word_set("_OPEN _CLOSE BAR")


def resolve_brackets(lexemes: list[Lexeme], *, intervals: bool) -> list[Lexeme]:
    """Brackets around words become stops, and commas inside calls and intervals become maths."""
    if not any(lexeme.type in _PAIRED for lexeme in lexemes):
        return lexemes
    resolved = list(lexemes)
    opened: list[int] = []
    for at, lexeme in enumerate(lexemes):
        if lexeme.type == "_OPEN":
            opened.append(at)
        elif lexeme.type == "_CLOSE" and opened:
            _resolve_pair(resolved, opened.pop(), at, intervals)
        elif lexeme.type == "_CLOSE":
            resolved[at] = Lexeme("STOP", ")")
    for at in opened:
        if any(lexeme.type == "WORD" for lexeme in lexemes[at:]):
            resolved[at] = Lexeme("STOP", "(")
    return _resolve_bars(resolved)


def _resolve_pair(lexemes: list[Lexeme], start: int, end: int, intervals: bool) -> None:
    inside = lexemes[start + 1 : end]
    before = lexemes[start - 1] if start else EDGE
    after = lexemes[end + 1] if end + 1 < len(lexemes) else EDGE
    in_arithmetic = before.type in ("CALL", "TIMES", "POWER") or after.type in ("TIMES", "POWER")
    has_prose = any(x.type == "WORD" and x.text not in _OPERATOR_WORDS for x in inside)
    has_prose = has_prose or lexemes[start + 1].text == "or"
    stops = [at for at in range(start + 1, end) if lexemes[at].type == "STOP"]
    is_list = all(lexemes[at].text in ",;" for at in stops)
    is_check = not intervals and any(lexeme.type == "RELATION" for lexeme in inside)
    if is_list and (before.type == "CALL" or (intervals and len(stops) == 1 and not has_prose)):
        for at in stops:
            lexemes[at] = Lexeme("_COMMA", ",")
    elif (has_prose and not in_arithmetic) or stops or is_check or not inside:
        lexemes[start], lexemes[end] = Lexeme("STOP", "("), Lexeme("STOP", ")")


def _resolve_bars(lexemes: list[Lexeme]) -> list[Lexeme]:
    depth = 0
    for at, lexeme in enumerate(lexemes):
        if lexeme.type != "BAR":
            continue
        follows_operand = at > 0 and lexemes[at - 1].type in ENDS_OPERAND
        if follows_operand and depth:
            lexemes[at], depth = Lexeme("_BAR_CLOSE", "|"), depth - 1
        elif follows_operand and not (lexeme.glued and lexemes[at - 1].type == "NUMBER"):
            lexemes[at] = Lexeme("WORD", "or")
        else:
            lexemes[at], depth = Lexeme("_BAR_OPEN", "|", lexeme.glued), depth + 1
    return lexemes


def resolve_signs(lexemes: list[Lexeme], kind: str) -> list[Lexeme]:
    """A word that an operator acts on becomes a name, so that "1 - max" is never read as 1."""
    padded = [*lexemes, EDGE, EDGE]
    for at, lexeme in enumerate(lexemes):
        if lexeme.type == "WORD":
            if lexeme.text in (":", "to", "is", "makes"):
                padded[at] = _ratio_or_equals(padded, at, kind) or lexeme
        elif lexeme.type == "RELATION":
            _resolve_relation(padded, at, kind)
        elif lexeme.type in _OPERATORS:
            mark = _as_punctuation(padded, at, kind)
            if mark:
                padded[at] = mark
                continue
            before, after = padded[at - 1], padded[at + 1]
            is_signed = lexeme.type == "SIGN" and (
                before.text in _BEFORE_VALUE
                or (len(before.text) > 1 and not lexeme.glued and _hugs(lexeme, after))
            )
            if before.type == "WORD" and before.text and not is_signed:
                padded[at - 1] = Lexeme("NAME", before.text, True)
            if after.type == "WORD":
                padded[at + 1] = Lexeme("NAME", after.text, True)
    return [lexeme for lexeme in padded[:-2] if lexeme.text]


def _hugs(sign: Lexeme, after: Lexeme) -> bool:
    return after.glued or (sign.text == "minus" and after.type == "NUMBER")


def _resolve_relation(lexemes: list[Lexeme], at: int, kind: str) -> None:
    before, relation, after = lexemes[at - 1], lexemes[at], lexemes[at + 1]
    if relation.text == "~" and (before.type == "RELATION" or after.type == "STOP"):
        lexemes[at] = _NOTHING
    elif before.text == "\n" and lexemes[at - 2].type in ENDS_OPERAND and at > 1:
        lexemes[at - 1] = _NOTHING
    elif after.text in ("about", "approx", "approximately", "roughly", "around"):
        lexemes[at], lexemes[at + 1] = _NOTHING, Lexeme("RELATION", "~")
    elif after.type == "WORD" and after.text not in ("max", "min") and before.type in ENDS_OPERAND:
        lexemes[at + 1] = Lexeme("NAME", after.text)
    if kind == "equation" and before.type == "WORD" and _is_letter(before):
        lexemes[at - 1] = Lexeme("NAME", before.text)


def _as_punctuation(lexemes: list[Lexeme], at: int, kind: str) -> Lexeme | None:
    before, mark, after = lexemes[at - 1], lexemes[at], lexemes[at + 1]
    if mark.text == "*":
        return _star(before, mark, after)
    if mark.text == "-" and not after.glued:
        return _dash(lexemes, at, kind)
    if mark.text == "+" and before.text == "\n" and at > 1 and lexemes[at - 2].type in ENDS_OPERAND:
        lexemes[at - 1] = _NOTHING
    if mark.text == "/" and not mark.glued and before.type == after.type == "WORD":
        return Lexeme("WORD", "or")
    return None


def _star(before: Lexeme, star: Lexeme, after: Lexeme) -> Lexeme | None:
    """The star of x* is part of a name, and that of "*0.3" marks a correction."""
    if before.type in ("WORD", "NAME") and (after.type == "RELATION" or after.text == "is"):
        return _NOTHING
    hugs_next = not star.glued and after.glued and before.text in _BEFORE_VALUE
    return Lexeme("WORD", "correction") if before.type == "STOP" or hugs_next else None


def _dash(lexemes: list[Lexeme], at: int, kind: str) -> Lexeme | None:
    before, after = lexemes[at - 1], lexemes[at + 1]
    if after.type == "WORD":
        is_complement = before.text == "1" and lexemes[at - 2].type in ("WORD", "STOP", "RELATION")
        is_subtracted = after.text in _QUANTITIES or (_is_letter(after) and after.text not in "ia")
        return None if is_complement or is_subtracted else Lexeme("STOP", "—")
    if before.type != "WORD" or before.text in _BEFORE_VALUE | _QUANTITIES or _is_letter(before):
        return None
    # "Answer - 2" could be 2 or −2, but a probability is not negative.
    return Lexeme("WORD", ":") if kind != "number" or after.type == "SIGN" else None


def _is_letter(lexeme: Lexeme) -> bool:
    return len(lexeme.text.rstrip("0123456789")) == 1 and lexeme.text[0].isalpha()


def _ratio_or_equals(lexemes: list[Lexeme], at: int, kind: str) -> Lexeme | None:
    before, word, after = lexemes[at - 1], lexemes[at], lexemes[at + 1]
    if word.text in ("is", "makes"):
        is_equation = kind == "equation" and before.type == "NAME"
        starts = after.type in STARTS_OPERAND or after.type == "SIGN"
        return Lexeme("RELATION", "=") if is_equation and starts else None
    if before.type != "NUMBER" or after.type != "NUMBER":
        return None
    if word.text == ":":
        is_ratio = word.glued == after.glued
    else:
        # "6 to 7" is a range unless it is called odds or a ratio.
        is_called_ratio = any(lexeme.text in ("odds", "ratio") for lexeme in lexemes)
        is_ratio = kind == "number" and (is_called_ratio or before.value.value > after.value.value)
    is_reversed = any(lexeme.text == "against" for lexeme in lexemes[at : at + 3])
    return Lexeme("OUT_OF", ":", value="/") if is_ratio and not is_reversed else None
