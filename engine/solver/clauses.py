"""The parts of a typed problem that belong to no one class: costs, a list of priors, the point."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from engine.course.phrases import Phrases
from engine.solver.tokens import NUMBER, UnreadableProblemError, bare_name

_NAME = r"(?:class )?(?:y ?= ?)?[\w-]+(?: [\w-]+)??"
_IS = r"\s*(?:is|=|:|of|are)?\s*"
_PICK = r"(?:pick|decid|choos|say|predict|guess)\w*"
_TRULY = r"(?:when|if|given|for)(?: it is| it['’]s| the truth is)?(?: really| actually| truly)?"
_LIST = rf"[\s(\[]*{NUMBER}(?:(?:[\s,;|()\[\]]|and)+{NUMBER}(?! ?:))+[ )\]]*"
_VALUE = rf"[(\[] ?{NUMBER} ?[, ] ?{NUMBER} ?[)\]]|{NUMBER}(?![\w.]\w)|[\w-]+"
_CLAUSE_START = r"(?:^|(?<=[;,.\n])|(?<=[0-9)\]] )) ?"
_CLAUSE_END = r"(?= ?(?:[,;\n?]|\.(?!\S)|$))"


def _pattern(written: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{written})", re.IGNORECASE)


_CONFUSION = rf"{_PICK} (?P<decided>{_NAME}) {_TRULY} (?P<true>{_NAME})(?: is true)?"
_MISSING = rf"(?:missing|misclassifying) (?P<true>{_NAME})"
_ALARM = r"(?:an? )?(?P<slip>miss|false (?:alarm|positive|negative))"
_AMOUNT = rf"(?<![\w.])(?P<cost>{NUMBER})"
_COSTS = [
    *(
        _pattern(form)
        for slip in (_CONFUSION, _MISSING, _ALARM)
        for form in (
            rf"{slip} costs?{_IS}{_AMOUNT}",
            rf"(?:the )?(?:cost|loss) (?:of|for) {slip}{_IS}{_AMOUNT}",
        )
    ),
    _pattern(
        rf"(?:cost|loss|λ) ?\( ?(?P<decided>{_NAME}) ?\| ?(?P<true>{_NAME}) ?\){_IS}{_AMOUNT}"
    ),
    _pattern(rf"(?:λ|lambda)_?(?P<row>[0-9])(?P<column>[0-9]) ?= ?{_AMOUNT}"),
]
_COST_MATRIX = _pattern(rf"(?:costs?|loss(?:es)?)(?: matrix)?{_IS}(?P<list>{_LIST})")
_PRIORS = _pattern(rf"priors{_IS}(?P<list>{_LIST})")
_EQUAL_PRIORS = _pattern(r"equal priors?|priors (?:are )?equal|equally likely|equiprobable")
_POINTS = [
    _pattern(rf"(?:at|observed?|classify) x0? ?= ?(?P<at>{_VALUE})"),
    _pattern(
        rf"{_CLAUSE_START}(?:at|observed?|classify):? ?(?P<at>{_VALUE}|[\w -]+?){_CLAUSE_END}"
    ),
]
_BARE_POINT = _pattern(rf"(?<![(|\[])(?<![(|\[] )x0? ?= ?(?P<at>{_VALUE})(?! ?[:|)\]])")


@dataclass(slots=True)
class Clauses:
    """`rest` is the text without them."""

    rest: str
    at: str | list[str] | None = None
    priors: list[str] = field(default_factory=list)
    equal_priors: bool = False
    cost_matrix: list[str] = field(default_factory=list)
    cost_parts: list[dict[str, str]] = field(default_factory=list)

    def costs(self, names: Sequence[str], say: Phrases) -> tuple[list[list[str]] | None, list[str]]:
        """costs[decided][true], and a note of anything assumed."""
        count = len(names)
        if self.cost_matrix:
            cells = self.cost_matrix
            return [cells[start : start + count] for start in range(0, len(cells), count)], []
        if not self.cost_parts:
            return None, []
        stated = {
            cell: part["cost"] for part in self.cost_parts for cell in self._cells(part, names, say)
        }
        rows = [[stated.get((d, t), str(int(d != t))) for t in range(count)] for d in range(count)]
        complete = sum(decided != true for decided, true in stated) == count * (count - 1)
        return rows, [] if complete else [say("solve-assumed-costs")]

    def _cells(
        self, part: dict[str, str], names: Sequence[str], say: Phrases
    ) -> list[tuple[int, int]]:
        if "row" in part:
            # Numbered from 1, unless any of them has a 0.
            used = [
                one[side] for one in self.cost_parts if "row" in one for side in ("row", "column")
            ]
            first = 0 if "0" in used else 1
            decided, true = (_numbered(part[side], first, names, say) for side in ("row", "column"))
            return [(decided, true)]
        if "slip" in part:
            endings = [name[-1] for name in names]
            if sorted(endings) != ["0", "1"]:
                raise UnreadableProblemError(say("solve-which-positive", name=names[-1]))
            missed = part["slip"].lower() in ("miss", "false negative")
            true = endings.index("1" if missed else "0")
        else:
            true = _index(part["true"], names, say)
        if "decided" in part:
            return [(_index(part["decided"], names, say), true)]
        return [(decided, true) for decided in range(len(names)) if decided != true]


def take_clauses(text: str, say: Phrases, *, x_names_rows: bool) -> Clauses:
    """In a table of posteriors, `x = 1` heads a row. Elsewhere it is the point to classify."""
    found = Clauses(text)

    def take(pattern: re.Pattern[str], keep: Callable[[re.Match[str]], object]) -> None:
        for match in pattern.finditer(found.rest):
            keep(match)
        found.rest = pattern.sub(" ", found.rest)

    def keep_point(match: re.Match[str]) -> None:
        at = re.findall(NUMBER, match["at"]) if match["at"][0] in "([" else match["at"]
        if found.at not in (None, at):
            raise UnreadableProblemError(say("solve-two-points"))
        found.at = at

    for pattern in _COSTS:
        take(pattern, lambda match: found.cost_parts.append(match.groupdict()))
    take(_COST_MATRIX, lambda match: found.cost_matrix.extend(re.findall(NUMBER, match["list"])))
    if found.cost_matrix and found.cost_parts:
        raise UnreadableProblemError(say("solve-two-costs"))
    take(_PRIORS, lambda match: found.priors.extend(re.findall(NUMBER, match["list"])))
    found.equal_priors = bool(_EQUAL_PRIORS.search(found.rest))
    found.rest = _EQUAL_PRIORS.sub(" ", found.rest)
    for pattern in (*_POINTS, *([] if x_names_rows else [_BARE_POINT])):
        take(pattern, keep_point)
    return found


def _index(written: str, names: Sequence[str], say: Phrases) -> int:
    name = bare_name(written)
    for wanted in (name, re.sub(r"^an? ", "", name)):
        for index, known in enumerate(names):
            if known.casefold() == wanted.casefold():
                return index
    raise UnreadableProblemError(say("solve-unknown-class", name=name, names=names))


def _numbered(digit: str, first: int, names: Sequence[str], say: Phrases) -> int:
    """The class whose name ends in the digit or, where names have no numbers, that place."""
    endings = [name[-1] for name in names]
    if all(map(str.isdigit, endings)) and endings.count(digit) == 1:
        return endings.index(digit)
    if any(map(str.isdigit, endings)) or int(digit) - first >= len(names):
        raise UnreadableProblemError(say("solve-unknown-class", name=digit, names=names))
    return int(digit) - first
