"""The rule language of the curriculum. docs/own-words.md describes it for authors."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate

from engine.answers.explanations.reading import CONJUNCTION, PAUSE, ROLE, Reading, Span
from engine.answers.explanations.spelling import FULL_STOP
from engine.errors import TutorError


@dataclass(frozen=True, slots=True)
class _Gap:
    longest: int
    leaves_clause: bool = False


_NEAR = _Gap(2)
_GAPS = {"+": _Gap(0), "..": _Gap(8), "...": _Gap(25, leaves_clause=True)}
_NEGATED = {"": False, "not": True, "any": None}


@dataclass(frozen=True, slots=True)
class _Term:
    names: frozenset[str]
    negated: bool | None
    # What may stand between the term before and this one.
    gap: _Gap
    without: frozenset[str]


_Chain = tuple[_Term, ...]


class Searchable:
    """A reading, with running counts of the places that a gap may not skip."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        walls = {place for place in reading.starts(ROLE) if not reading.negated[place]}
        walls |= {place for place, word in enumerate(reading.words) if word == FULL_STOP}
        fences = walls | reading.starts(PAUSE) | reading.starts(CONJUNCTION)
        places = range(len(reading.words))
        self._walls = [0, *accumulate(place in walls for place in places)]
        self._fences = [0, *accumulate(place in fences for place in places)]

    def holds_all(self, chains: list[_Chain], heed_negation: bool) -> bool:
        present = self.reading.spans.keys()
        for chain in chains:
            for term in chain:
                if present.isdisjoint(term.names):
                    return False
        return all(self._holds(chain, heed_negation) for chain in chains)

    def _holds(self, chain: _Chain, heed_negation: bool) -> bool:
        ends: set[int] | None = None
        for term in chain:
            ends = {
                end
                for start, end in self._spans(term.names)
                if not (heed_negation and term.negated is (not self.reading.negated[start]))
                and (ends is None or self._reaches(ends, start, term))
            }
            if not ends:
                return False
        return True

    def _spans(self, names: frozenset[str]) -> Iterator[Span]:
        for name in names:
            yield from self.reading.spans.get(name, ())

    def _reaches(self, ends: set[int], start: int, term: _Term) -> bool:
        stops = self._walls if term.gap.leaves_clause else self._fences
        # The shortest gap is the likeliest to be clear, so it is the only one tried.
        for end in range(start, start - term.gap.longest - 1, -1):
            if end in ends:
                return stops[end] == stops[start] and not any(
                    end <= place < start for place, _ in self._spans(term.without)
                )
        return False


class Patterns:
    """A list of patterns, any one of which is enough."""

    def __init__(self, sources: Iterable[str]) -> None:
        self._patterns = [_parse(source) for source in sources]

    def names(self) -> set[str]:
        return {name for term in self._terms() for name in term.names | term.without}

    def _terms(self) -> list[_Term]:
        chains = [chain for pattern in self._patterns for part in pattern for chain in part]
        return [term for chain in chains for term in chain]

    def match(self, text: Searchable, *, heed_negation: bool = True) -> bool:
        present = text.reading.spans.keys()
        for pattern in self._patterns:
            wanted = pattern[0]
            if (
                not present.isdisjoint(wanted[0][0].names)
                and text.holds_all(wanted, heed_negation)
                and not any(text.holds_all(exception, True) for exception in pattern[1:])
            ):
                return True
        return False


def _parse(source: str) -> list[list[_Chain]]:
    """What must hold, then each exception."""
    try:
        return [[_chain(each) for each in part.split(" & ")] for part in source.split(" unless ")]
    except ValueError as error:
        raise TutorError(f"Cannot read the pattern {source!r}: {error}.") from None


def _chain(source: str) -> _Chain:
    terms: list[_Term] = []
    gap, without = _NEAR, frozenset[str]()
    for piece in source.split():
        prefix, _, choices = piece.rpartition(":")
        names = frozenset(choices.split("|"))
        if piece in _GAPS:
            if not terms or gap is not _NEAR:
                raise ValueError(f"{piece} needs a word before it")
            gap = _GAPS[piece]
        elif "" in names or piece in ("&", "unless"):
            raise ValueError(f"a word is missing at {piece}")
        elif prefix == "without":
            without = names
        elif prefix in _NEGATED:
            terms.append(_Term(names, _NEGATED[prefix], gap, without))
            gap, without = _NEAR, frozenset()
        else:
            raise ValueError(f"{prefix}: is not one of not:, any: and without:")
    if not terms or gap is not _NEAR or without:
        raise ValueError("it must end with a word")
    return tuple(terms)
