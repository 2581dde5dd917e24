"""Tables of phrases, and the longest match in a list of words."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import Generic, TypeVar

Meaning = TypeVar("Meaning")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def spelt_out(patterns: str) -> Iterator[tuple[str, ...]]:
    """Expand comma-separated patterns, in which `a|b` is a choice and `a?` may be left out."""
    for pattern in re.split(r",\s+", patterns.strip()):
        choices = [
            [*word[:-1].split("|"), ""] if word.endswith("?") else word.split("|")
            for word in pattern.split()
        ]
        for words in product(*choices):
            yield tuple(filter(None, words))


class Phrases(Generic[Meaning]):
    def __init__(self, entries: Iterable[tuple[tuple[str, ...], Meaning]]) -> None:
        self._meanings = dict(entries)
        self._longest: dict[str, int] = {}
        for words in self._meanings:
            self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))
        self.starts = frozenset(self._longest)

    def match(self, words: Sequence[str], start: int) -> tuple[Meaning, int] | None:
        """The meaning of the longest phrase at `start`, and where that phrase ends."""
        for end in range(min(start + self._longest.get(words[start], 0), len(words)), start, -1):
            meaning = self._meanings.get(tuple(words[start:end]))
            if meaning is not None:
                return meaning, end
        return None


def phrases(table: Mapping[Meaning, str]) -> Phrases[Meaning]:
    return Phrases((words, meaning) for meaning in table for words in spelt_out(table[meaning]))
