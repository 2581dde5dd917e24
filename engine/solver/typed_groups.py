"""Reads a typed table of P(x) and P(Y = k | x), laid out in rows, in columns or in sentences."""

import re
from collections.abc import Iterator

from engine.course.phrases import Phrases
from engine.solver.tokens import Token, UnreadableProblemError, bare_name, lines

# For each x: its P(x) under SHARE, and each class's chance under that class's name.
Groups = dict[str, dict[str, str]]
SHARE = ""

_POSTERIOR = re.compile(
    r"pr?\s*[(\[](?:\s*y\s*=[^()|\n]*\|[^()\n]+|[^()|\n]+\|\s*x0?\s*(?:=[^()\n]*)?)[)\]]\s*=?",
    re.IGNORECASE,
)
_IS_X = re.compile(r"(?:x\s*=\s*)?x0?", re.IGNORECASE)
_BAND = re.compile(r"x?[<>≤≥]=?[0-9]+|[0-9]+(?:-[0-9]+|\+)")
_FILLER = frozenset({"x", "and", "for", "when", "if", "at", "is", "with", "then", "has"})


def gives_posteriors(text: str) -> bool:
    """A P(A | x) with no P(x) or number to go with it is only the question being asked."""
    has_shares = re.search(r"pr?\s*[(\[]\s*x0?\s*(?:=[^()|\n]*)?[)\]]", text, re.IGNORECASE)
    return any(
        has_shares or re.match(r"[\s:|]*[0-9.]", text[match.end() :])
        for match in _POSTERIOR.finditer(text)
    )


def read_groups(tokens: list[Token], say: Phrases) -> Groups:
    rows = [
        kept
        for line in lines(tokens)
        if (kept := [token for token in _with_band(line) if token.sort != "mark"])
    ]
    for index, row in enumerate(rows):
        places = [at for at, token in enumerate(row) if token.sort == "chance"]
        if len(places) < 2 or _has_number(row[: places[-1]]):
            continue
        header, rest = row[: places[-1] + 1], row[places[-1] + 1 :]
        if not _has_number(rest):
            header, rest = row, []
        # A table typed on one line is cut into rows as wide as its header.
        cut = [rest[start : start + len(header)] for start in range(0, len(rest), len(header))]
        if len(rest) != 1 and (body := [*cut, *filter(_has_number, rows[index + 1 :])]):
            return _under_header(header, body, say)
    return _labelled(rows, say)


def _with_band(line: list[Token]) -> list[Token]:
    """A row may be headed by a band of values, such as `<30` or `30-40`."""
    cells = [token for token in line if token.text != "|"]
    for length in (4, 3, 2):
        if len(cells) > length and _BAND.fullmatch(band := "".join(t.text for t in cells[:length])):
            return [Token("word", band), *cells[length:]]
    return line


def _has_number(row: list[Token]) -> bool:
    return any(token.sort == "number" for token in row)


def _column(chance: Token) -> str:
    return bare_name(chance.meaning) if chance.given else SHARE


def _under_header(header: list[Token], rows: list[list[Token]], say: Phrases) -> Groups:
    columns = [_column(token) for token in header if token.sort == "chance"]
    label_last = header[0].sort == "chance" and header[-1].sort != "chance"
    groups: Groups = {}
    for row in rows:
        cut = len(columns) if label_last else len(row) - len(columns)
        label, values = (row[cut:], row[:cut]) if label_last else (row[:cut], row[cut:])
        numbers = sum(token.sort == "number" for token in label)
        aligned = len(values) == len(set(columns)) and all(one.sort == "number" for one in values)
        has_label_column = len(header) > len(columns)
        if cut < 0 or not aligned or numbers > 1 or (has_label_column and not label):
            raise UnreadableProblemError(say("solve-ragged"))
        name = _label(label) or f"x{len(groups) + 1}"
        if name in groups:
            raise UnreadableProblemError(say("solve-same-x", x=name))
        groups[name] = {column: value.text for column, value in zip(columns, values, strict=True)}
    return groups


def _labelled(rows: list[list[Token]], say: Phrases) -> Groups:
    """Each chance is followed by its value, or by one value for every x."""
    groups: Groups = {}
    heads: list[str] = []
    label = ""
    for row in rows:
        if all(token.sort != "chance" for token in row):
            if row[0].text.lower() == "x" and len(row) > 2:
                heads = [token.text for token in row[1:]]
            elif len(row) <= 3:
                label = _label(row)
            elif _has_number(row):
                raise UnreadableProblemError(say("solve-ragged"))
            continue
        for before, chance, values in _entries(row, say):
            label = _label(before) or label
            own = chance.given or chance.meaning
            if len(values) > 1:
                names = heads or [f"x{place}" for place in range(1, len(values) + 1)]
            elif not _IS_X.fullmatch(own):
                names = [bare_name(own)]
            else:
                names = [label or _next_free(groups, _column(chance))]
            if values and len(names) != len(values):
                raise UnreadableProblemError(say("solve-ragged"))
            for name, value in zip(names, values, strict=False):
                if _column(chance) in groups.setdefault(name, {}):
                    raise UnreadableProblemError(say("solve-same-x", x=name))
                groups[name][_column(chance)] = value
    return groups


def _entries(row: list[Token], say: Phrases) -> Iterator[tuple[list[Token], Token, list[str]]]:
    """Each chance, with the tokens before it and the numbers after it."""
    start = 0
    for at, token in enumerate(row):
        if token.sort == "chance":
            end = at + 1 + (at + 1 < len(row) and row[at + 1].text.lower() == "is")
            first = end
            while end < len(row) and row[end].sort == "number":
                end += 1
            yield row[start:at], token, [one.text for one in row[first:end]]
            start = end
    if _has_number(row[start:]):
        text = " ".join(token.text for token in row[start:])
        raise UnreadableProblemError(say("solve-unplaced", text=text[:40]))


def _label(tokens: list[Token]) -> str:
    return " ".join(token.text for token in tokens if token.text.lower() not in _FILLER)[:40]


def _next_free(groups: Groups, column: str) -> str:
    free = (name for name, values in groups.items() if column not in values)
    return next(free, f"x{len(groups) + 1}")
