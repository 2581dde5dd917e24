"""Numbers that take several lexemes: words, dictation, mixed numbers and "1.2k"."""

from fractions import Fraction

from engine.answers.notation.latex import RECURS
from engine.answers.notation.lexemes import (
    EDGE,
    TRAILS_OFF,
    Lexeme,
    exactly,
    number,
    recurring_decimal,
)
from engine.answers.notation.phrases import word_set
from engine.formulas.grammar import numeral
from engine.formulas.tree import Numeral

_DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_SCALES = {
    name: power
    for power, names in {
        2: "hundred",
        3: "thousand grand k",
        5: "lakh lakhs",
        6: "million mil mn",
        7: "crore crores",
        9: "billion bn",
        12: "trillion",
    }.items()
    for name in names.split()
}
_CARDINALS = word_set(
    "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty "
    "thirty forty fifty sixty seventy eighty ninety hundred thousand million billion"
).union(_DIGITS)
_TENS = dict(
    zip(
        ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"),
        range(20, 100, 10),
        strict=True,
    )
)
_PARTS = {
    name + plural: size
    for size, name in [
        *enumerate(
            [
                "half",
                "third",
                "quarter",
                "fifth",
                "sixth",
                "seventh",
                "eighth",
                "ninth",
                "tenth",
                "eleventh",
                "twelfth",
                "thirteenth",
                "fourteenth",
                "fifteenth",
                "sixteenth",
                "seventeenth",
                "eighteenth",
                "nineteenth",
            ],
            start=2,
        ),
        *((size, name[:-1] + "ieth") for name, size in _TENS.items()),
        (2, "halve"),
        (4, "fourth"),
        (100, "hundredth"),
        (1000, "thousandth"),
    ]
    for plural in ("", "s")
}
_POINTS = word_set("point dot comma decimal")
_RECURRING = word_set("recurring repeating repeated r")
_STARTS = _CARDINALS | _POINTS | word_set("a an half quarter oh o")
# After these, or before those, "one" is a thing and not a number.
_BEFORE_PRONOUN = word_set(
    "this that the which another other next last first second third previous same each every any "
    "no either hard easy tricky quick good nice new different easier harder bigger smaller larger "
    "higher lower likely left right top bottom middle st nd rd th wrong correct"
)
_AFTER_PRONOUN = word_set(
    "of more sec second moment minute min thing like question with that who can"
)

_ONE = numeral("1")

_Found = tuple[Numeral, int] | None


def join_numbers(lexemes: list[Lexeme]) -> list[Lexeme]:
    if len(lexemes) == 1 and lexemes[0].type == "NUMBER":
        return lexemes
    padded = [*_without_hyphens(lexemes), *[EDGE] * 5]
    joined: list[Lexeme] = []
    at = 0
    while at < len(padded) - 5:
        lexeme = padded[at]
        found = _number(padded, at) if lexeme.type == "NUMBER" or lexeme.text in _STARTS else None
        if found and not (found[1] == at + 1 and _is_pronoun(padded, at)):
            joined.append(number(found[0], lexeme.glued))
            at = found[1]
        else:
            joined.append(lexeme)
            at += 1
    return joined


def _without_hyphens(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Drop the hyphen of twenty-six and cut-off, but not the minus of x-y or pi-e."""
    hyphens = {
        at
        for at in range(1, len(lexemes) - 1)
        if lexemes[at].text == "-"
        and lexemes[at].glued
        and lexemes[at + 1].glued
        and lexemes[at - 1].type == lexemes[at + 1].type == "WORD"
        and max(len(lexemes[at - 1].text), len(lexemes[at + 1].text)) > 2
        and lexemes[at + 1].text not in ("sqrt", "log", "exp", "phi", "max", "min", "inf", "abs")
    }
    if not hyphens:
        return lexemes
    for at in hyphens:
        lexemes[at + 1].glued = False
    return [lexeme for at, lexeme in enumerate(lexemes) if at not in hyphens]


def _is_pronoun(lexemes: list[Lexeme], at: int) -> bool:
    before, word, after = lexemes[at - 1], lexemes[at].text, lexemes[at + 1]
    if word != "one" or after.type not in ("WORD", "STOP", "_CLOSE", "_OPEN"):
        return False
    if after.text in ("in", "out", "over", "minus", "plus", "percent"):
        return False
    follows_adjective = before.type == "WORD" and lexemes[at - 2].text == "the"
    follows_adjective = follows_adjective and before.text not in ("minus", "negative", "power")
    is_class = before.text in ("class", "group", "label", "category", "option")
    return not is_class and (
        before.text in _BEFORE_PRONOUN or after.text in _AFTER_PRONOUN or follows_adjective
    )


def _number(lexemes: list[Lexeme], at: int) -> _Found:
    fraction = _spoken_fraction(lexemes, at)
    found = _of_a_unit(fraction[0], lexemes, fraction[1]) if fraction else _decimal(lexemes, at)
    if not found:
        return None
    value, at = found
    if value.places == 0 and lexemes[at - 2].text not in ("/", "^", "x", "class"):
        value, at = _mixed(value, lexemes, at) or found
    while (word := lexemes[at].text) in _SCALES and lexemes[at + 1].type != "RELATION":
        places = None if value.places is None else value.places - _SCALES[word]
        scaled = value.value * 10 ** _SCALES[word]
        value, at = Numeral(scaled, str(scaled), places), at + 1
        if word != "hundred":
            break
    if word in _RECURRING and "." in value.text and "e" not in value.text:
        return _recurring(value.text.rstrip(TRAILS_OFF), at + 1)
    return value, at


def _of_a_unit(share: Numeral, lexemes: list[Lexeme], at: int) -> tuple[Numeral, int]:
    """Close the gap in "half a million", "a tenth of a percent" and "half a tenth"."""
    article = at + (lexemes[at].text == "of")
    if lexemes[article].text not in ("a", "an", "one"):
        return share, at
    unit = lexemes[article + 1].text
    if unit in _PARTS:
        return exactly(share.value / _PARTS[unit]), article + 2
    return share, article + 1 if unit in _SCALES or unit in ("percent", "per", "dozen") else at


def _recurring(digits: str, end: int) -> _Found:
    decimals = digits.partition(".")[2]
    for size in range(1, len(decimals) + 1):
        cycle = decimals[-size:]
        if len(decimals) == 1 or decimals.endswith(cycle * 2):
            return recurring_decimal(digits[:-size] + RECURS + cycle), end
    # Which digits of "0.16 recurring" repeat is not said, so the word is left to cast doubt.
    return numeral(digits), end - 1


def _mixed(whole: Numeral, lexemes: list[Lexeme], at: int) -> _Found:
    start = at + (lexemes[at].text == "and")
    part = _spoken_fraction(lexemes, start) if start > at else None
    top, bar, bottom = lexemes[start : start + 3]
    if bar.text == "/" and top.text.isdigit() and bottom.text.isdigit() and int(bottom.text):
        part = exactly(Fraction(int(top.text), int(bottom.text))), start + 3
    if not part or not whole.value or not 0 < part[0].value < 1:
        return None
    return exactly(whole.value + part[0].value), part[1]


def _spoken_fraction(lexemes: list[Lexeme], at: int) -> _Found:
    word, after = lexemes[at].text, lexemes[at + 1].text
    if word in ("half", "quarter"):
        return None if after == "way" else (exactly(Fraction(1, _PARTS[word])), at + 1)
    is_single = word in ("a", "an", "one") and (after in _PARTS or after in _TENS)
    count = (_ONE, at + 1) if is_single else _whole(lexemes, at)
    if not count:
        return None
    end = count[1]
    # The denominator of "six twenty-fifths" takes two words.
    tens = _TENS.get(lexemes[end].text, 0)
    end += bool(tens)
    size = _PARTS.get(lexemes[end].text)
    is_ordinal = is_single and lexemes[end + 1].text in ("class", "option", "time", "try")
    if not size or is_ordinal or (tens and size > 9):
        return None
    return exactly(count[0].value / (tens + size)), end + 1


def _decimal(lexemes: list[Lexeme], at: int) -> _Found:
    whole = _whole(lexemes, at)
    point = whole[1] if whole else at + (lexemes[at].text in ("oh", "o"))
    if lexemes[point].text not in _POINTS or (whole and not whole[0].text.isdigit()):
        return whole
    if not whole and (
        lexemes[point].text in ("comma", "decimal")
        or lexemes[at - 1].text in word_set("the cut off crossing mid crossover boundary at")
    ):
        return None
    decimals, end = "", point + 1
    while True:
        word = lexemes[end].text
        if word in ("oh", "o", *_DIGITS):
            decimals, end = decimals + str(_DIGITS.index(word) if word in _DIGITS else 0), end + 1
        elif word not in _SCALES and (more := _whole(lexemes, end)) and more[0].text.isdigit():
            decimals, end = decimals + more[0].text, more[1]
        else:
            break
    return (numeral(f"{whole[0].text if whole else 0}.{decimals}"), end) if decimals else whole


def _whole(lexemes: list[Lexeme], at: int) -> _Found:
    if lexemes[at].type == "NUMBER":
        return lexemes[at].value, at + 1
    words: list[str] = []
    end = at
    if lexemes[at].text == "a" and lexemes[at + 1].text in _CARDINALS.intersection(_SCALES):
        words, end = ["one"], at + 1
    while _continues(words, lexemes[end].text, lexemes[end + 1].text):
        words.append(lexemes[end].text)
        end += 1
    if not words:
        return None
    if len(words) == 1 and words[0] in _DIGITS:
        return numeral(str(_DIGITS.index(words[0]))), end
    from text_to_num import text2num

    try:
        return numeral(str(text2num(" ".join(word for word in words if word != ","), "en"))), end
    except ValueError:
        return None


def _continues(words: list[str], word: str, after: str) -> bool:
    if not words or len(words) > 20:
        return not words and word in _CARDINALS
    if word == "and":
        return words[-1] in _SCALES and after in _CARDINALS
    if word == ",":
        return words[-1] in ("thousand", "million") and after in _CARDINALS
    if word not in _CARDINALS:
        return False
    last = words[-1]
    is_linked = word in _SCALES or last in _SCALES or last in ("and", ",")
    return is_linked or (last in _TENS and word in _DIGITS)
