"""Problems set out by quantity (tables, μ₁ and μ₂, lists of means), regrouped a class a line."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_uppercase, digits

from engine.bayes.densities import FAMILIES
from engine.solver.tokens import NUMBER, Token, bare_name, tokenise

_ROW = rf"[(\[] ?{NUMBER}(?:[ ,;]+{NUMBER})+ ?[)\]]"
_VALUE = rf"[(\[] ?{_ROW}[ ,;]*{_ROW} ?[)\]]|{_ROW}|(?:{NUMBER})?I\b|{NUMBER}(?!\w|\.[0-9])"
_SYMBOL = r"μ|mu|mean|σ|sigma|sd|var(?:iance)?|cov|λ|lambda|rate|π|pi|prior|p"
_INDEXED = rf"(?<!\w)({_SYMBOL})(\^2)?(?:([0-9])|_(\w+))(\^2)? ?= ?"
_SETTING = re.compile(rf"(?P<symbols>(?:{_INDEXED})+)(?P<value>{_VALUE})", re.IGNORECASE)
_LISTING = re.compile(
    r"\b(?P<what>mean|sd|standard deviation|variance|rate)s(?: are| of| ?[:=])? ?"
    rf"(?P<values>{NUMBER}(?:(?:,? and |, ?| ){NUMBER})+)",
    re.IGNORECASE,
)
_SHARED = re.compile(
    r"(?<!\w)(?:(?:common|shared|same|equal) )?(?P<what>(?:σ|sigma)(?:\^2)?|sd|standard deviation"
    rf"|var(?:iance)?|cov(?:ariance)?)(?: of| is| ?=)? ?(?P<value>{_VALUE})"
    r"|\b(?:both (?:are )?)?(?P<family>normal|gaussian|exponential)s?\b(?! ?\()",
    re.IGNORECASE,
)
_NAMED = re.compile(
    r"(?:^|(?<=[;\n.,]))\s*(?:class )?(\w+) ?[:~]|\bclass (\w+)|\bpr?\((?:y ?= ?)?(\w+)\)"
    r"|\| ?(?:y ?= ?)?(\w+) ?[)~]",
    re.IGNORECASE,
)
_SHARE_HEADING = re.compile(r"\b(?:share|proportion|weight)(?=[ ,|]+pr?\([^()]+\| ?x ?\))", re.I)
_ROLL_CALL = re.compile(
    r"\b[Cc]lasses,? (\w+(?:, \w+)*,? and \w+)\b(?! ?\.[0-9])"
    r"|\b((?:[Cc]lass )?\w+(?:, (?:class )?\w+)*,? and (?:class )?\w+)(?= have )"
)


def class_names(text: str) -> list[str]:
    """The words that are used as a class's name would be."""
    found = (match[match.lastindex or 0] for match in _NAMED.finditer(text))
    return [name for name in dict.fromkeys(found) if tokenise(name)[0].sort != "keyword"]


def plain_columns(text: str) -> str:
    """A spreadsheet's semicolons, and a column of shares headed by a word."""
    rows = text.strip().split("\n")
    counts = {row.count(";") for row in rows}
    if len(rows) > 1 and len(counts) == 1 and min(counts) > 1:
        header = tokenise(rows[0])
        if all(token.sort != "number" for token in header):
            text = text.replace(";", " ")
    return text if "p(x)" in text.lower() else _SHARE_HEADING.sub("P(x)", text)


def by_class(text: str) -> str:
    return _from_lists(_from_indices("\n".join(_from_tables(text.split("\n")))))


def _from_tables(lines: list[str]) -> Iterator[str]:
    lines = [line for line in lines if line.strip(" |-:")]
    rows = [[token for token in tokenise(line) if token.text not in "|,:"] for line in lines]
    at = 0
    while at < len(lines):
        table = _table(rows[at], rows[at + 1 :])
        yield from table or [lines[at]]
        at += len(table) + 1


def _table(header: list[Token], rows: list[list[Token]]) -> list[str]:
    """A line for each row that fits under this header."""
    columns = [one for one in header if _is_quantity(one) or one.given]
    if columns and (len(columns) < 2 or header[-len(columns) :] != columns):
        return []
    if any(one.sort not in ("word", "number") for one in header if one not in columns):
        return []
    found = []
    for row in rows:
        heads = columns or header[-max(len(row) - 1, 2) :]
        label, values = row[: -len(heads)], row[-len(heads) :]
        if not label or any(one.sort != "number" for one in values) or len(header) > len(heads) + 1:
            break
        name = " ".join(one.text for one in label)
        cells = [(head, value.text) for head, value in zip(heads, values, strict=True)]
        if not columns and len(label) == 1 and _is_quantity(label[0]):
            found.append("; ".join(f"class {head.text}: {name} {value}" for head, value in cells))
        elif not columns or any(one.sort == "number" for one in label[1:]):
            break
        elif all(head.given for head in columns):
            found.append("; ".join(f"P({name}|{head.given}) = {value}" for head, value in cells))
        else:
            found.append(f"{name}: " + ", ".join(f"{head.text} {value}" for head, value in cells))
    return found


def _is_quantity(token: Token) -> bool:
    return token.sort == "keyword" and token.meaning not in FAMILIES


def _from_indices(text: str) -> str:
    parts = re.split(r"[;\n]", text)
    if ":" in text and all(len({index for index, _ in _settings(part)}) < 2 for part in parts):
        # Each line is already one class's, so its subscripts say nothing new.
        return _SETTING.sub(lambda one: ", ".join(value for _, value in _settings(one[0])), text)
    settings = list(_settings(text))
    indices = sorted({index for index, _ in settings})
    if len(indices) < 2:
        return text
    known = class_names(text)
    lines = []
    for index in indices:
        alike = [name for name in known if re.fullmatch(rf"\D*{index}", name)]
        name = alike[0] if len(alike) == 1 and index.isdigit() else index
        lines += [f"class {name}: {value}" for own, value in settings if own == index]
    return _with_shared(lines, _SETTING.sub(" ", text))


def _settings(text: str) -> Iterator[tuple[str, str]]:
    for match in _SETTING.finditer(text):
        for symbol, before, digit, name, after in re.findall(
            _INDEXED, match["symbols"], re.IGNORECASE
        ):
            yield digit or name, _setting(symbol + (before or after), match["value"])


def _setting(symbol: str, value: str) -> str:
    is_matrix = symbol.lower() == "sigma" and not re.fullmatch(NUMBER, value)
    return f"{'cov' if is_matrix else symbol} = {value}"


def _from_lists(text: str) -> str:
    lists = [(one["what"], re.findall(NUMBER, one["values"])) for one in _LISTING.finditer(text)]
    if not lists:
        return text
    names: Sequence[str] = ascii_uppercase
    if (called := _ROLL_CALL.search(text)) and not _LISTING.search(text, *called.span()):
        names = re.split(r",? and |, ", called[1] or called[2])
        text = text.replace(called[0], " ")
    elif numbers := re.findall(r"\bclass ([0-9])\b", text, re.IGNORECASE):
        names = digits if "0" in numbers else digits[1:]
    if any(len(values) > len(names) for _, values in lists):
        return text
    lines = [
        f"class {bare_name(name)}: {what} {value}"
        for what, values in lists
        for name, value in zip(names, values, strict=False)
    ]
    return _with_shared(lines, _LISTING.sub(" ", text))


def _with_shared(lines: list[str], rest: str) -> str:
    """Beside values given class by class, a spread or a shape that names no class is for all."""
    if ":" not in rest:
        shared = (
            one["family"] or _setting(one["what"], one["value"]) for one in _SHARED.finditer(rest)
        )
        lines = [*lines, *(f"all: {value}" for value in dict.fromkeys(shared))]
        rest = _SHARED.sub(" ", rest)
    return "\n".join([*lines, rest])
