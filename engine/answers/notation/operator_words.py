"""Maths that is said in words: "1 minus 0.7", "3 in 10", "the square root of 2", "less than"."""

from functools import cache

from engine.answers.notation.latex import UNREADABLE
from engine.answers.notation.lexemes import EDGE, Lexeme, scan, with_neighbours
from engine.answers.notation.phrases import Phrases, phrases, word_set

FUNCTIONS = {
    name: function
    for function, names in {
        "sqrt": "sqrt root sqr",
        "cbrt": "cbrt cuberoot",
        "ln": "ln log",
        "log10": "log10",
        "log2": "log2",
        "exp": "exp",
        "erf": "erf",
        "erfc": "erfc",
        "Phi": "phi pnorm normcdf cdf",
        "abs": "abs mod",
        "min": "min minimum",
        "max": "max maximum",
    }.items()
    for name in names.split()
}
ENDS_OPERAND = word_set("NUMBER NAME PERCENT _CLOSE _BAR_CLOSE BROKEN")
STARTS_OPERAND = word_set("NUMBER NAME FUNCTION CALL _OPEN _BAR_OPEN BROKEN")

# Each is rewritten wherever it stands.
_ANYWHERE = {
    "%": "percent, per cent, per hundred, percentage points",
    "^2": "squared",
    "^3": "cubed",
    "±": "plus or? minus, positive or negative",
    "=": "is? equal to, equals to?, is the same as",
    "~": "is? approximately|roughly|about equal to",
    "!=": "is? not equal to, does not equal, doesnt equal",
    "^": "raised? to the power of?, raised to the?",
    "sqrt": "the? square root of?, root|sqrt of",
    "cbrt": "the? cube|cubic root of?",
    "ln": "the? natural log|logarithm of?, the? log|ln of, log base e of?, log_e",
    "log2": "the? log|logarithm base 2 of?",
    "log10": "the? log|logarithm base 10 of?",
    "/10000": "basis point|points",
    "/1000000": "ppm, parts per million",
    "abs": "the? absolute|abs value of, the? modulus|magnitude of, mod|abs of",
    "phi": "phi of",
    "inf": "infinity, infty, oo, positive|plus infinity",
    "(": "open bracket|brackets|paren|parenthesis",
    ")": "close bracket|brackets|paren|parenthesis",
    "1/2": "50 50, 50 -|/|: 50, evens, a? coin flip|toss",
    "outside": "everywhere|anywhere|everything|anything except|but for? between",
    "": "math|np|numpy|norm|stats ., sub",
}
_INFIX = {
    ("SIGN", "+"): "plus, add, added to",
    ("SIGN", "-"): "minus, take away?, subtract",
    ("TIMES", "*"): "times|multiplied|multiply by?, lots of",
    ("TIMES", "/"): "over, divided|divide by, div, upon, slash",
    ("POWER", "^"): "to the, power",
    ("TIMES", "of"): "of the?",
    ("OUT_OF", "/"): (
        "times|time|chance|chances|cases? in|per every? a?, times? out of every? the? a?, "
        "outta, of every, all over, all divided by"
    ),
}
# With no number after it, one of these still leaves the sum unfinished.
_ALWAYS_OPERATORS = word_set("plus minus divided multiplied")
_APPROXIMATORS = word_set("about around roughly approx approximately the that like")
_TAKES_NUMBER = word_set("plus minus times by than below above under over between and < > <= >=")
# Spelt out, a minus is never a dash.
_MINUS = Lexeme("SIGN", "minus", value="-")
_PREFIX = {
    "-": "minus, negative, neg",
    "2*": "twice, double",
    "3*": "triple, thrice",
}
_COMPARISONS = {
    "<": (
        "strictly? less|smaller|lower|fewer|lesser|shorter than|then|as?, below, under, beneath, "
        "before, "
        "to|on? the? left of, left side of"
    ),
    "<=": (
        "less|smaller|lower than? or =|equal than?, = or less|smaller|lower than, "
        "at most, at|= or below|under, "
        "up? to and including, up to|until, upto, until, till, < or? =, leq"
    ),
    ">": (
        "strictly? greater|more|bigger|larger|higher|longer|taller than|then|as?, above, over, "
        "beyond, in excess of, "
        "after, past, exceeds|exceed|exceeding, to|on? the? right of, right side of"
    ),
    ">=": (
        "greater|more|bigger|larger|higher than? or =|equal than?, "
        "= or greater|more|bigger|larger|higher than, "
        "at least, atleast, at|= or above|over, upwards of, starting at|from, > or? =, geq"
    ),
}

# "Just above 4" is a place near 4, and not everything above it.
_DEGREES = word_set("just slightly barely little bit well far way much")
_LINKING = word_set("because since as so then but and if when")
_MERELY = (["its", "just"], ["thats", "just"])
# Each names what is done to the two numbers after it. `#` is a number.
_OF_TWO = phrases(
    {
        "(b-a)": "subtract|take away? # from #, take # away from #",
        "((a+b)/2)": "the? average|mean|midpoint of|between # and #, halfway between # and #",
        "(a+b)": "the? sum of # and #, add # and|to #",
        "(a*b)": "the? product of # and #, multiply # and|by #",
        "(a/b)": "divide # by #",
    }
)


@cache
def _tables() -> tuple[Phrases[str], Phrases[tuple[str, str]], Phrases[str], Phrases[str]]:
    return phrases(_ANYWHERE), phrases(_INFIX), phrases(_PREFIX), phrases(_COMPARISONS)


def rewrite_fixed_phrases(lexemes: list[Lexeme]) -> list[Lexeme]:
    table = _tables()[0]
    words = [lexeme.text for lexeme in lexemes]
    if table.starts.isdisjoint(words):
        return lexemes
    rewritten: list[Lexeme] = []
    at = 0
    while at < len(lexemes):
        found = table.match(words, at)
        # 50/50 is a saying only where no arithmetic surrounds it.
        if (
            found
            and found[0] == "1/2"
            and not set(words[found[1] :] + words[:at]).isdisjoint("+-*/")
        ):
            found = None
        rewritten.extend(scan(found[0]) if found else [lexemes[at]])
        at = found[1] if found else at + 1
    return rewritten


def rewrite_named_sum(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Read "the average of 3 and 9" if it is all the maths there is. Otherwise it is a step."""
    numbers = [lexeme for lexeme in lexemes if lexeme.type == "NUMBER"]
    if len(numbers) != 2:
        return lexemes
    words = ["#" if lexeme.type == "NUMBER" else lexeme.text for lexeme in lexemes]
    for at in range(lexemes.index(numbers[0])):
        found = _OF_TWO.match(words, at)
        if found and {".", "!", "?"}.issuperset(words[found[1] :]):
            operands = dict(zip("ab", numbers, strict=True))
            formula = [operands.get(x.text, x) for x in scan(found[0])]
            return [*lexemes[:at], *formula, *lexemes[found[1] :]]
    return lexemes


def rewrite_operators(lexemes: list[Lexeme], *, comparisons: bool) -> list[Lexeme]:
    """Such words are ordinary English too, so they count only next to something to act on."""
    _, infix, prefix, comparison = _tables()
    lexemes = _without_approximators(lexemes)
    words = [lexeme.text for lexeme in lexemes]
    if all(table.starts.isdisjoint(words) for table in (infix, prefix, comparison)):
        return lexemes
    padded = [*lexemes, EDGE, EDGE]

    def operand_at(at: int) -> bool:
        is_signed = padded[at].type == "SIGN" or padded[at].text in ("minus", "negative")
        return padded[at + is_signed].type in STARTS_OPERAND

    rewritten: list[Lexeme] = []
    at = 0
    while at < len(lexemes):
        last = rewritten[-1] if rewritten else EDGE
        end, new = at + 1, [lexemes[at]]
        operator = infix.match(words, at) if last.type in ENDS_OPERAND else None
        if comparisons and last.type == "NAME" and words[at] in ("over", "in"):
            operator = None if words[at] == "in" or _is_lone(rewritten, padded[at:]) else operator
        if not operator and last.type == "NUMBER" and words[at + 1 : at + 3] == ["out", "of"]:
            # The noun in "18 emails out of 100" is passed over.
            is_noun = lexemes[at].type == "WORD" and words[at] not in _LINKING
            operator = infix.match(words, at + 1) if is_noun else None
        if operator and (operand_at(operator[1]) or words[at] in _ALWAYS_OPERATORS):
            new, end = [_infix(*operator[0], last, padded[operator[1]])], operator[1]
        elif comparisons and (found := comparison.match(words, at)) and operand_at(found[1]):
            # "Left of x = 7" is left of 7.
            names_bound = padded[found[1]].type == "NAME" and padded[found[1] + 1].text == "="
            new, end = [Lexeme("RELATION", found[0])], found[1] + 2 * names_bound
            is_degree = last.text in _DEGREES and words[at - 2 : at] not in _MERELY
            new += scan(UNREADABLE) if is_degree else []
        elif (found := prefix.match(words, at)) and operand_at(found[1]):
            new, end = [_MINUS] if found[0] == "-" else scan(found[0]), found[1]
        rewritten.extend(new)
        at = end
    return rewritten


def _without_approximators(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Close the gap in "1 minus about 0.3" and "below roughly 2"."""
    return [
        lexeme
        for before, lexeme, after in with_neighbours(lexemes)
        if not (
            lexeme.text in _APPROXIMATORS
            and after.type == "NUMBER"
            and (before.type in ("SIGN", "TIMES") or before.text in _TAKES_NUMBER)
        )
    ]


def _is_lone(before: list[Lexeme], rest: list[Lexeme]) -> bool:
    """Tell the comparison "x over 7" from the division in "x over 2 is less than 7"."""
    compared = _tables()[3].starts | {"<", ">", "<=", ">="}
    later = [lexeme.text for lexeme in rest[2:5]]
    is_compared = not compared.isdisjoint(later) and "and" not in later and "or" not in later
    return not is_compared and (len(before) < 2 or before[-2].type in ("WORD", "STOP"))


def _infix(terminal: str, operator: str, left: Lexeme, right: Lexeme) -> Lexeme:
    if operator != "of":
        return _MINUS if operator == "-" else Lexeme(terminal, operator)
    # "3 of 10" is a share, and "half of 10" a product.
    is_count = left.text.isdigit() and right.text.isdigit()
    return Lexeme("OUT_OF", "/") if is_count else Lexeme("TIMES", "*")
