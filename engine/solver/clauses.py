"""The parts of a typed problem that belong to no one class: costs, a list of priors, the point."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from engine.course.phrases import Phrases
from engine.solver.statement import read_number
from engine.solver.tokens import NUMBER, UnreadableProblemError, bare_name

_NAME = r"(?:class )?(?:y ?= ?)?[\w-]+(?: [\w-]+)??"
_IS = r"\s*(?:is|=|:|of|are)?\s*"
_PICK = r"(?:pick|decid|choos|say|predict|guess)\w*"
_TRULY = r"(?:when|if|given|for)(?: it is| it['’]s| (?:the )?(?:truth|true class) is)?"
_TRULY += r"(?: really| actually| truly)?"
_LIST = rf"[\s(\[]*{NUMBER}(?:(?:[\s,;|()\[\]]|and)+{NUMBER}(?! ?:))+[ )\]]*"
_VALUE = rf"[(\[] ?{NUMBER} ?[, ] ?{NUMBER} ?[)\]]|{NUMBER}(?!\w|\.\w)|[\w-]+|\+"
_CLAUSE_START = r"(?:^|(?<=[;,.\n])|(?<=[0-9)\]] )) ?"
_CLAUSE_END = r"(?= ?(?:[,;\n?]|\.(?!\S)|$))"


def _pattern(written: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{written})", re.IGNORECASE)


_CONFUSION = rf"{_PICK} (?P<decided>{_NAME}) {_TRULY} (?P<true>{_NAME})(?: is true)?"
_MIX_UPS = (
    rf"{_PICK} (?P<decided>{_NAME}) instead of (?P<true>{_NAME})",
    rf"(?:(?:mis)?classifying|labell?ing|mistaking) (?P<true>{_NAME}) (?:as|for) "
    rf"(?P<decided>{_NAME})",
    rf"calling (?P<true>an? {_NAME}|{_NAME}) (?P<decided>an? {_NAME})",
    rf"(?P<true>[\w-]+) (?:mis)?classified as (?P<decided>{_NAME})",
    rf"wrongly {_PICK} (?P<decided>{_NAME})",
)
_MISSING = rf"(?:missing|misclassifying) (?P<true>{_NAME})"
_ALARM = r"(?:an? )?(?P<slip>miss|false (?:alarm|positive|negative))"
_AMOUNT = rf"(?<![\w.])(?P<cost>{NUMBER})"
_CELL = r"(?:λ|lambda|c|l)_?"
_COSTS = [
    *(
        _pattern(form)
        for slip in (_CONFUSION, *_MIX_UPS, _MISSING, _ALARM)
        for form in (
            rf"{slip} costs?{_IS}{_AMOUNT}",
            rf"(?:the )?(?:cost|loss) (?:of|for) {slip}{_IS}{_AMOUNT}",
        )
    ),
    _pattern(
        rf"(?:cost|loss|λ) ?\( ?(?P<decided>{_NAME}) ?\| ?(?P<true>{_NAME}) ?\){_IS}{_AMOUNT}"
    ),
    # The amount stays in the text while another cost, as in λ11 = λ22 = 0, still needs it.
    _pattern(
        rf"{_CELL}(?P<row>[0-9])(?P<column>[0-9]) ?= ?(?=(?:{_CELL}[0-9]{{2}} ?= ?)*{_AMOUNT})"
        r"(?P=cost)?"
    ),
]
_COST_MATRIX = _pattern(rf"(?:costs?|loss(?:es)?)(?: matrix)?{_IS}(?P<list>{_LIST})")
_PRIORS = _pattern(rf"(?:the )?prior(?:s| probabilities){_IS}(?P<list>{_LIST})")
_PRIOR_RATIO = _pattern(
    rf"prior(?:s| odds| ratio){_IS}(?:in (?:the )?ratio )?(?P<list>{NUMBER}(?: ?: ?{NUMBER})+)"
)
_EQUAL_PRIORS = _pattern(
    r"(?<!not )(?<!n['’]t )(?:equal priors?(?: probabilit\w+)?|priors (?:are )?equal"
    r"|equally (?:likely|probable|common)|equiprobable|(?:priors? )?50[/:]50"
    r"|(?:π|pi)_?[01] ?= ?(?:π|pi)_?[12](?! ?=))"
)
_TIMES = {"half": "1/2", "twice": "2", "three": "3", "four": "4", "five": "5", "ten": "10"}
_MULTIPLE = rf"(?P<times>{NUMBER}|{'|'.join(_TIMES)})(?: times)?"
_LIKELIER = [
    _pattern(
        rf"(?:class )?(?P<more>\w+) is {_MULTIPLE} as (?:likely|common|probable|frequent) as "
        r"(?:class )?(?P<less>\w+)"
    ),
    # In P(A) = 0.3 P(B) = 0.7, the space parts two priors.
    _pattern(rf"p\((?P<more>[^()|]+)\) ?= ?{_MULTIPLE} ?[*×·]? ?p\((?P<less>[^()|]+)\)(?! ?=)"),
]
_OWN_RULE = _pattern(rf"(?:threshold|cut-?off|boundary)(?: is)?(?: at)?(?: x)?{_IS}{NUMBER}")
_POINTS = [
    _pattern(rf"(?:at|observed?|classify) x0? ?= ?(?P<at>{_VALUE})"),
    _pattern(rf"classify an? [a-z]+ (?:of|with) [a-z]+{_IS}(?P<at>{NUMBER}){_CLAUSE_END}"),
    _pattern(
        rf"{_CLAUSE_START}(?:we )?(?:at|observed?|classify)(?![a-z]):? ?"
        rf"(?P<at>{_VALUE}|[\w -]+?){_CLAUSE_END}"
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
    # The classes that `priors` are for, where they are not listed in order.
    prior_names: list[str] = field(default_factory=list)
    cost_matrix: list[str] = field(default_factory=list)
    cost_parts: list[dict[str, str]] = field(default_factory=list)

    def listed_priors(self, names: Sequence[str], say: Phrases) -> list[str]:
        places = [_index(name, names, say) for name in self.prior_names] or range(len(self.priors))
        if sorted(places) != list(range(len(names))) or len(self.priors) != len(names):
            counts = {"classes": len(names), "priors": len(set(places))}
            raise UnreadableProblemError(say("solve-prior-count", **counts))
        return [prior for _, prior in sorted(zip(places, self.priors, strict=True))]

    def costs(self, names: Sequence[str], say: Phrases) -> tuple[list[list[str]] | None, list[str]]:
        """costs[decided][true], and a note of anything assumed."""
        count = len(names)
        if self.cost_matrix:
            cells = self.cost_matrix
            return [cells[start : start + count] for start in range(0, len(cells), count)], []
        if not self.cost_parts:
            return None, []
        stated: dict[tuple[int, int], str] = {}
        for part in self.cost_parts:
            for cell in self._cells(part, names, say):
                if stated.setdefault(cell, part["cost"]) != part["cost"]:
                    raise UnreadableProblemError(say("solve-two-costs"))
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
        elif "true" not in part:
            decided = _index(part["decided"], names, say)
            return [(decided, true) for true in range(len(names)) if true != decided]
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

    def keep_ratio(*written: str) -> None:
        parts = [read_number(_TIMES.get(part.lower(), part)) for part in written]
        found.priors += [str(part / (sum(map(abs, parts)) or 1)) for part in parts]

    def keep_likelier(match: re.Match[str]) -> None:
        keep_ratio(match["times"], "1")
        found.prior_names += [match["more"], match["less"]]

    if _OWN_RULE.search(text):
        raise UnreadableProblemError(say("solve-own-rule"))
    for pattern in _LIKELIER:
        take(pattern, keep_likelier)
    take(_PRIOR_RATIO, lambda match: keep_ratio(*re.findall(NUMBER, match["list"])))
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
    for wanted in (name, re.sub(r"^an? ", "", name, flags=re.IGNORECASE)):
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
