"""Vocabularies, and the repair of a mistyped word from one."""

import re
from collections.abc import Iterable
from functools import lru_cache

_STRETCH = re.compile(r"(.)\1+")
_VOWELS = re.compile("[aeiou]")
# One changed letter turns a short word into another word: step, stop; lower, slower.
_LONG_ENOUGH_TO_EDIT = 6
_LONG_ENOUGH_FOR_TWO_EDITS = 10


def word_set(words: str) -> frozenset[str]:
    """A vocabulary, written as one run of words."""
    return frozenset(words.split())


def _shortenings(word: str) -> list[str]:
    """How thumbs save letters: rpt, movin, scor."""
    if len(word) < _LONG_ENOUGH_TO_EDIT - 1 or not word.isalpha():
        return []
    clipped = [word[:-1]] if word.endswith(("ing", "re", "ve", "se")) else []
    return clipped if word[0] in "aeiou" else [_VOWELS.sub("", word), *clipped]


class Speller:
    """Maps a word to the known word it was meant to be, or else to itself."""

    def __init__(self, known: Iterable[str], *, text_speak: bool = False) -> None:
        self._known = dict.fromkeys(known)
        self._unstretched = {_STRETCH.sub(r"\1", word): word for word in self._known}
        self._by_initial: dict[str, list[str]] = {}
        for word in self._known:
            self._by_initial.setdefault(word[0], []).append(word)
        # The first word to claim a shortening keeps it.
        self._shortened = {
            short: word
            for word in reversed(self._known if text_speak else ())
            for short in _shortenings(word)
        }
        self.repair = lru_cache(maxsize=4096)(self._repair)

    def _repair(self, word: str) -> str:
        if word in self._known or len(word) < 3 or not word.isalpha():
            return word
        squeezed = _STRETCH.sub(r"\1", word)
        if squeezed != word and squeezed in self._unstretched:
            return self._unstretched[squeezed]
        if word in self._shortened:
            return self._shortened[word]
        if len(word) == 3:
            return word
        for at in range(len(word) - 1):
            swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
            if swapped in self._known:
                return swapped
        return self._nearest(word) if len(word) >= _LONG_ENOUGH_TO_EDIT - 1 else word

    def _nearest(self, word: str) -> str:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        neighbours = [
            known
            for known in self._by_initial.get(word[0], ())
            if len(known) >= _LONG_ENOUGH_TO_EDIT
        ]
        edits = 2 if len(word) >= _LONG_ENOUGH_FOR_TWO_EDITS else 1
        found = process.extractOne(word, neighbours, scorer=OSA.distance, score_cutoff=edits)
        if not found or (len(found[0]) == len(word) == _LONG_ENOUGH_TO_EDIT):
            return word  # As likely a different word as a slip: sample, simple.
        return found[0]
