"""The ways of saying a region, rewritten as inequalities and intervals."""

from engine.answers.notation.lexemes import EDGE, Lexeme, scan, with_neighbours
from engine.answers.notation.operator_words import ENDS_OPERAND
from engine.answers.notation.phrases import phrases, word_set
from engine.answers.notation.ranges import rewrite_ranges

_LINKING = word_set(
    "is are be being must should has have needs need to stays lies lie falls goes gets that which "
    "values value anything anywhere somewhere strictly just always"
)
_NEGATORS = word_set("not no isnt cant cannot doesnt never mustnt shouldnt")
_OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_UNIONS = word_set("or ∪ u union")
_JOINERS = _UNIONS | word_set("and & but , ;")
_AFTER_JOINER = word_set("also when if where for else it its is anything everything values the")
_WHOLE_SETS = phrases(
    {
        "< inf": "everywhere, always, all|any|every real? x|numbers|values|number|value|reals, "
        "the? whole|entire real|number? line, reals|r",
        "> inf": "nowhere, never, no x|values|value, the? empty set|region?",
        "> 0": "positive",
        "< 0": "negative, minus",
    }
)
_ALL_BUT = phrases(
    {True: "everything|everywhere except|but for|where|when?, everything|everywhere apart from"}
)
_OTHER_SUBJECTS = word_set("posterior probability prior likelihood ratio lr distance odds")


def rewrite_regions(lexemes: list[Lexeme], variable: str | None) -> list[Lexeme]:
    """`variable` is what a bare "less than 7" speaks of, if there is only one it could be."""
    if variable and not any(lexeme.type in ("NUMBER", "RELATION") for lexeme in lexemes):
        return _whole_set(lexemes, variable)
    if [lexeme.type for lexeme in lexemes] == ["RELATION", "NAME"]:
        return lexemes
    lexemes = _attach_subjects(rewrite_ranges(_signs_as_bounds(lexemes)))
    return _complement(_join(_supply_variable(lexemes, variable) if variable else lexemes))


def _complement(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Read "everything except x > 4", if the region runs to the end of the message."""
    words = [lexeme.text for lexeme in lexemes]
    end = len(words) - (words[-1:] in (["."], ["!"], ["?"]))
    for at in range(end):
        if found := _ALL_BUT.match(words, at):
            rest = lexemes[found[1] : end]
            if _starts_with_region(rest) and all(x.type not in ("WORD", "STOP") for x in rest):
                return [*lexemes[:at], Lexeme("NOT", "not"), *scan("("), *rest, *scan(")")]
    return lexemes


def _signs_as_bounds(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Read "positive and below 1", but not "the positive class"."""
    rewritten: list[Lexeme] = []
    for before, lexeme, after in with_neighbours(lexemes):
        is_joined = not {"and", "but", "or"}.isdisjoint((before.text, after.text))
        is_bound = lexeme.text in ("positive", "negative") and is_joined
        rewritten.extend(
            scan("> 0" if lexeme.text == "positive" else "< 0") if is_bound else [lexeme]
        )
    return rewritten


def _whole_set(lexemes: list[Lexeme], variable: str) -> list[Lexeme]:
    words = [lexeme.text.lower() for lexeme in lexemes]
    for at in range(len(words)):
        found = _WHOLE_SETS.match(words, at)
        if found and len(words) - (found[1] - at) <= (4 if found[0][-1] == "0" else 1):
            new = [Lexeme("NAME", x.text) if x.text == "inf" else x for x in scan(found[0])]
            said = [x for x in lexemes[:at] + lexemes[found[1] :] if x.type != "NAME"]
            return [*said, Lexeme("NAME", variable), *new]
    return lexemes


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
    has_subject = start > 0 and before[start - 1].type in ENDS_OPERAND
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
    is_symbol = len(word) == 1 or word[-1].isdigit() or word.endswith("()")
    is_class = word.startswith(("class", "ω"))
    return word in _OTHER_SUBJECTS or (is_symbol and word[0].isalpha() and not is_class)


def _join(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Turn "and", "or" and commas between two regions into the grammar's connectives."""
    padded = [*lexemes, EDGE]
    joined: list[Lexeme] = []
    at = 0
    while at < len(lexemes):
        end = at
        while padded[end].text in _JOINERS or (end > at and padded[end].text in _AFTER_JOINER):
            end += 1
        if end > at and _ends_in_region(joined) and _starts_with_region(padded[end:]):
            joined.append(_connective({lexeme.text for lexeme in padded[at:end]}, padded[end]))
            at = end
        else:
            joined.append(padded[at])
            at += 1
    return joined


def _connective(said: set[str], following: Lexeme) -> Lexeme:
    """A mere list, "with", is a union if its parts are separate and otherwise their overlap."""
    if said & _UNIONS:
        return Lexeme("OR", "or")
    # Only "x < 1 and x > 2", with the variable typed both times, must mean both at once.
    is_strict = said <= {"and", "&", "but"} and following.type != "_OPEN" and not following.glued
    return Lexeme("AND", "and" if is_strict else "with")


def _ends_in_region(before: list[Lexeme]) -> bool:
    last_word = next((x.text for x in reversed(before) if x.type in ("WORD", "STOP")), "")
    is_complete = bool(before) and before[-1].type in ENDS_OPERAND
    return is_complete and last_word not in _NEGATORS and _starts_with_region(before[::-1])


def _starts_with_region(lexemes: list[Lexeme]) -> bool:
    for lexeme in lexemes:
        if lexeme.type in ("WORD", "STOP"):
            return False
        if lexeme.type in ("MEMBER", "_COMMA") or lexeme.text in _OPPOSITE:
            return True
    return False
