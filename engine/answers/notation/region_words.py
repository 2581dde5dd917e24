"""The ways of saying a region, rewritten as inequalities and intervals."""

import re

from engine.answers.notation.lexemes import EDGE, Lexeme, scan
from engine.answers.notation.operator_words import ENDS_OPERAND, STARTS_OPERAND
from engine.answers.notation.phrases import phrases, word_set

_ARITHMETIC = ENDS_OPERAND | STARTS_OPERAND | word_set("SIGN TIMES POWER")
_LINKING = word_set(
    "is are be being must should has have needs need to stays lies lie falls goes gets that which "
    "values value anything anywhere somewhere strictly just always"
)
_NEGATORS = word_set("not no isnt cant cannot doesnt never mustnt shouldnt")
_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_JOINERS = {"and": "AND", "&": "AND", "but": "AND", ",": "AND", ";": "AND", "or": "OR"}
_UNIONS = word_set("∪ u union")
_AFTER_JOINER = word_set("also when if where for else it its is anything everything values the")
_TRAILING = phrases(
    {
        ">=": "or|and more|above|over|greater|higher|bigger|larger|up|beyond|upwards|onwards, "
        "upwards|upward|onwards|onward|up",
        "<=": "or|and less|below|under|lower|smaller|fewer|down|downwards, downwards|downward|down",
    }
)
_WHOLE_SETS = phrases(
    {
        "< inf": "everywhere, always, all|any|every real? x|numbers|values|number|value|reals, "
        "the? whole|entire real|number? line, reals",
        "> inf": "nowhere, never, no x|values|value, the? empty set|region?",
        "> 0": "positive",
        "< 0": "negative, minus",
    }
)
_BRACKETED_PAIR = re.compile(
    r"(^|[^\w\s<>=*/^+-]|\b(?:[a-z]{2,}|u)|\n|x *=)( *[(\[][^(),;a-z]*\d),(?=\d[^(),;a-z]*[)\]])"
)
_REVERSED_BRACKETS = re.compile(r"([\[\]])([^\[\]]+[,;][^\[\]]+)([\[\]])")
_FUNCTION_ENDING = ("ln", "log", "sqrt", "exp", "abs")
_SUBJECT_ALIASES = word_set("NAME _CLOSE _BAR_CLOSE NUMBER")


def space_out_intervals(text: str) -> str:
    """Make `(1,3)` and `]1,3[` intervals before the comma is taken for a decimal point."""
    if "[" in text or "]" in text:
        text = _REVERSED_BRACKETS.sub(lambda m: m[0] if _is_unbalanced(m[2]) else f"({m[2]})", text)
    return _BRACKETED_PAIR.sub(
        lambda m: m[0] if m[1].endswith(_FUNCTION_ENDING) else f"{m[1]}{m[2]}, ", text
    )


def _is_unbalanced(text: str) -> bool:
    return text.count("(") != text.count(")") or text.find(")") < text.find("(")


def rewrite_regions(lexemes: list[Lexeme], variable: str | None) -> list[Lexeme]:
    """`variable` is what a bare "less than 7" speaks of, if there is only one it could be."""
    if variable and not any(lexeme.type in ("NUMBER", "RELATION") for lexeme in lexemes):
        return _whole_set(lexemes, variable)
    lexemes = _attach_subjects(_ranges(lexemes))
    return _join(_supply_variable(lexemes, variable) if variable else lexemes)


def _whole_set(lexemes: list[Lexeme], variable: str) -> list[Lexeme]:
    words = [lexeme.text.lower() for lexeme in lexemes]
    for at in range(len(words)):
        found = _WHOLE_SETS.match(words, at)
        if found and len(words) - (found[1] - at) <= (4 if found[0][-1] == "0" else 1):
            new = [Lexeme("NAME", x.text) if x.text == "inf" else x for x in scan(found[0])]
            said = [x for x in lexemes[:at] + lexemes[found[1] :] if x.type != "NAME"]
            return [*said, Lexeme("NAME", variable), *new]
    return lexemes


def _operand_end(lexemes: list[Lexeme], at: int) -> int:
    depth = 0
    while lexemes[at].type in _ARITHMETIC:
        depth += (lexemes[at].type == "_OPEN") - (lexemes[at].type == "_CLOSE")
        is_aside = lexemes[at].type == "_OPEN" and lexemes[at + 1].type == "WORD"
        if depth < 0 or is_aside:
            break
        at += 1
    return at


def _interval(low: list[Lexeme], high: list[Lexeme]) -> list[Lexeme]:
    return [Lexeme("_OPEN", "("), *low, Lexeme("_COMMA", ","), *high, Lexeme("_CLOSE", ")")]


def _ranges(lexemes: list[Lexeme]) -> list[Lexeme]:
    padded = [*lexemes, EDGE, EDGE]
    words = [lexeme.text for lexeme in padded]
    rewritten: list[Lexeme] = []
    at = 0
    while at < len(lexemes):
        word = words[at]
        opens = word in ("between", "from", "outside", "within", "inside")
        start = at + opens
        while opens and words[start] in ("of", "the", "range", "interval", "from", "between"):
            start += 1
        end = _operand_end(padded, start)
        first = padded[start:end]
        if first and words[at - 1] == "=" and rewritten and _TRAILING.match(words, end):
            rewritten.pop()
        if not first or (rewritten and rewritten[-1].type == "RELATION"):
            rewritten.extend(padded[at : max(end, at + 1)] if not opens else [padded[at]])
            at = max(end, at + 1) if not opens else at + 1
            continue
        new, at = _range(word, first, padded, words, end)
        if new is None:
            rewritten.extend(([Lexeme("WORD", word)] if opens else []) + first)
        else:
            rewritten.extend(new)
    return rewritten


def _range(
    word: str, first: list[Lexeme], lexemes: list[Lexeme], words: list[str], at: int
) -> tuple[list[Lexeme] | None, int]:
    member = Lexeme("MEMBER", "∉" if word == "outside" else "∈")
    end = _operand_end(lexemes, at + 1)
    second = lexemes[at + 1 : end]
    is_constant = all(x.type != "NAME" or x.text in ("inf", "pi", "e") for x in first)
    if not is_constant or first[-1].type not in ENDS_OPERAND:
        if is_constant and first[-1].text == "+" and len(first) > 1 and lexemes[at].type == "STOP":
            return [Lexeme("RELATION", ">="), *first[:-1]], at
        return None, at
    separators = ("and", "&", ",", "to") if word in ("between", "outside") else ("to",)
    if second and (words[at] in separators or (word == "from" and words[at] == "<=")):
        return [member, *_interval(first, second)], end
    if second and word == "within" and words[at] == "from":
        low, high = ([*second, Lexeme("SIGN", sign), *first] for sign in "-+")
        return [member, *_interval(low, high)], end
    if first[0].text == "±" and word in ("between", "outside", "within", "inside"):
        return [member, *_interval([Lexeme("SIGN", "-"), *first[1:]], first[1:])], at
    if (trailing := _TRAILING.match(words, at)) and lexemes[trailing[1]].type in ("WORD", "STOP"):
        return [Lexeme("RELATION", trailing[0]), *first], trailing[1]
    if first[0].type == "_OPEN" and word in ("outside", "within", "inside"):
        return [member, *first], at
    return None, at


def _attach_subjects(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Close the gap in "x must not be above 7" and "x is in (1, 3)"."""
    attached: list[Lexeme] = []
    for at, lexeme in enumerate(lexemes):
        opens_next = at + 1 < len(lexemes) and lexemes[at + 1].type == "_OPEN"
        if opens_next and lexeme.text in ("in", "except"):
            lexeme = Lexeme("MEMBER", "∈" if lexeme.text == "in" else "∉")
        elif lexeme.text == "=>":
            is_typo = bool(attached) and attached[-1].type == "NAME"
            if is_typo and all(earlier.type != "RELATION" for earlier in attached):
                lexeme = Lexeme("RELATION", ">=")
        if lexeme.type == "MEMBER" or lexeme.text in _OPPOSITE:
            lexeme = _attach(attached, lexeme)
        attached.append(lexeme)
    return attached


def _attach(before: list[Lexeme], relation: Lexeme) -> Lexeme:
    start = len(before)
    while start and (before[start - 1].text in _LINKING or before[start - 1].text in _NEGATORS):
        start -= 1
    is_negated = sum(lexeme.text in _NEGATORS for lexeme in before[start:]) % 2
    has_subject = start > 0 and before[start - 1].type in _SUBJECT_ALIASES
    is_first = not any(lexeme.type in ("RELATION", "MEMBER") for lexeme in before)
    if has_subject and before[start - 1].type == "NUMBER":
        has_subject = is_first
    continues = start > 0 and before[start - 1].text == "and"
    if not has_subject and not (is_negated and (is_first or continues)):
        return relation
    del before[start:]
    if not is_negated:
        return relation
    return Lexeme(relation.type, (_OPPOSITE | {"∈": "∉", "∉": "∈"})[relation.text])


def _supply_variable(lexemes: list[Lexeme], variable: str) -> list[Lexeme]:
    supplied: list[Lexeme] = []
    for lexeme in lexemes:
        last = supplied[-1] if supplied else EDGE
        is_named = last.type == "WORD" and lexeme.type == "RELATION" and _is_subject(last.text)
        if (lexeme.type == "MEMBER" or lexeme.text in _OPPOSITE) and last.type not in ENDS_OPERAND:
            supplied.append(Lexeme("NAME", last.text if is_named else variable))
            supplied[-1].glued = not is_named
        supplied.append(lexeme)
    return supplied


def _is_subject(word: str) -> bool:
    """Whether "word > 7" compares something other than the variable."""
    others = ("posterior", "probability", "prior", "likelihood", "ratio", "lr", "distance", "odds")
    is_symbol = len(word) == 1 or word[-1].isdigit() or word.endswith("()")
    return word in others or (
        is_symbol and word[0].isalpha() and not word.startswith(("class", "ω")) and word != "u"
    )


def _join(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Turn "and", "or" and commas between two regions into the grammar's connectives."""
    padded = [*lexemes, EDGE, EDGE]
    joined: list[Lexeme] = []
    at = 0
    while at < len(lexemes):
        end = at
        while (
            (word := padded[end].text) in _JOINERS
            or word in _UNIONS
            or (end > at and word in _AFTER_JOINER)
        ):
            end += 1
        if (
            end > at
            and not _is_denied(joined)
            and _is_region(joined[::-1], ENDS_OPERAND)
            and _is_region(padded[end:], None)
        ):
            said = {lexeme.text for lexeme in padded[at:end]}
            if "or" in said or said & _UNIONS:
                joined.append(Lexeme("OR", "or"))
            else:
                # Only "x < 1 and x > 2", in symbols, must mean both at once.
                is_strict = said <= {"and", "&", "but"} and padded[end].type != "_OPEN"
                is_strict = is_strict and not padded[end].glued
                joined.append(Lexeme("AND", "and" if is_strict else "with"))
            at = end
        else:
            joined.append(padded[at])
            at += 1
    return joined


def _is_denied(before: list[Lexeme]) -> bool:
    return next((x.text for x in reversed(before) if x.type in ("WORD", "STOP")), "") in _NEGATORS


def _is_region(run: list[Lexeme], first_types: frozenset[str] | None) -> bool:
    """Whether the maths that starts `run` holds an inequality or an interval."""
    if not run or (first_types and run[0].type not in first_types):
        return False
    for lexeme in run:
        if lexeme.type in ("WORD", "STOP"):
            return False
        if lexeme.type in ("MEMBER", "_COMMA") or lexeme.text in _OPPOSITE:
            return True
    return False
