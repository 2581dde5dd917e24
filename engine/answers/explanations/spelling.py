"""From typed text to word stems, with typos and shorthand put right."""

import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA
from Stemmer import Stemmer

from engine.answers.explanations.lexicon import entries
from engine.answers.explanations.prompt import Lexicon

FULL_STOP = "."
COMMA = ","

_SHORTEST_CORRECTED = 4
_SHORTEST_WITH_TWO_TYPOS = 9
# Example answers hold typos too, so a word must recur there to count as rightly spelt.
_SIGHTINGS_TO_TRUST = 3
# Even then, a word this long that is nearly a known one is a common typo, such as "seperate".
_SHORTEST_COMMON_TYPO = 6

_TOKEN = re.compile(r"\d*\.\d+|\d+|[^\W\d_]+|[-=]+>|[<>!]=|[-.,?=<>%/|+*:≠]")
_DECIMAL_COMMA = re.compile(r"\b0,(?=\d)")
_POSSESSIVE = re.compile(r"(?<=\w\w)'s\b|(?<=\b[abx])'s\b")
_HYPHEN = re.compile(r"(?<=[^\W\d])-(?=[^\W\d])|\b([ie])\.([eg])\b\.?")
# A slip onto a key near the apostrophe.
_APOSTROPHE = re.compile(r'(?<=[a-z])["^;](?=[st]\b)')
_SHORT_IS = re.compile(r"\b(it|that|there|what|who|here)'s\b")
_SYMBOLS = str.maketrans(
    {"’": "'", "‘": "'", "´": "'", "`": "'", "−": "-", "–": "-", "—": ",", "…": ",", "×": "*"}
    | {"(": ",", ")": ",", ";": ".", "\n": ".", "→": "=", "⇒": "=", "≥": ">", "≤": "<"}
    | {"₀": "0", "₁": "1", "₂": "2", "½": " 0.5 ", "&": " and ", "ω": " w ", "ε": " e "}
)

Phrase = tuple[str, ...]
Value = TypeVar("Value")


class PhraseTable(dict[Phrase, Value], Generic[Value]):
    """Finds its phrases in a run of words. Fill it before the first search."""

    _lengths: dict[str, list[int]] | None = None

    def search(self, words: Phrase) -> Iterator[tuple[int, int, Value]]:
        """Each (start, end, value), from left to right and longest first."""
        if self._lengths is None:
            self._lengths = {}
            for first, length in sorted({(key[0], len(key)) for key in self}, reverse=True):
                self._lengths.setdefault(first, []).append(length)
        for start, word in enumerate(words):
            for length in self._lengths.get(word, ()):
                end = start + length
                if end <= len(words) and (phrase := words[start:end]) in self:
                    yield start, end, self[phrase]


@lru_cache(maxsize=2048)
def tokens(text: str) -> Phrase:
    text = _SHORT_IS.sub(r"\1 is", _APOSTROPHE.sub("'", text.lower()).translate(_SYMBOLS))
    text = _HYPHEN.sub(r" \1\2 ", _POSSESSIVE.sub("", text)).replace("'", "")
    return tuple(map(sys.intern, _TOKEN.findall(_DECIMAL_COMMA.sub("0.", text))))


@lru_cache(maxsize=16384)
def _stem(word: str) -> str:
    # A stemmer holds state, so one is not shared between threads.
    return str(Stemmer("english", 0).stemWord(word))


class Speller:
    """Corrects towards the words of one question, and never invents or removes a prefix."""

    def __init__(self, lexicon: Lexicon, trusted: Iterable[str], examples: Iterable[str]) -> None:
        self._standard = PhraseTable(
            (tokens(form), tokens(standard))
            for standard, forms in lexicon.spellings.items()
            for form in entries(forms)
        )
        # Stemming would merge "likely" with "like", so a word listed as its own form is kept whole.
        self._whole = {key[0] for key, standard in self._standard.items() if key == standard}
        known = [word for text in trusted for word in tokens(text)]
        known += [word for pair in self._standard.items() for phrase in pair for word in phrase]
        self._by_initial: dict[str, list[str]] = {}
        self._stems = {_stem(word) for word in lexicon.everyday.split()}
        for word in dict.fromkeys(known):
            self._trust(word)
        for word, count in Counter(
            word for text in examples for word in tokens(text)
        ).most_common():
            if count >= _SIGHTINGS_TO_TRUST and (
                len(word) < _SHORTEST_COMMON_TYPO or self._nearest(word) == word
            ):
                self._trust(word)
        self._correct = lru_cache(maxsize=2048)(self._nearest)

    def _trust(self, word: str) -> None:
        self._by_initial.setdefault(word[0], []).append(word)
        self._stems.add(_stem(word))

    def stems(self, text: str) -> Phrase:
        return self._stem_all(self._standardise(tuple(map(self._correct, tokens(text)))))

    def _stem_all(self, words: Sequence[str]) -> Phrase:
        return tuple([word if word in self._whole else _stem(word) for word in words])

    def _standardise(self, words: Phrase) -> list[str]:
        standard: list[str] = []
        done = 0
        for start, end, replacement in self._standard.search(words):
            if start >= done:
                standard += words[done:start] + replacement
                done = end
        return [*standard, *words[done:]]

    def _nearest(self, word: str) -> str:
        if len(word) < _SHORTEST_CORRECTED or not word.isalpha() or _stem(word) in self._stems:
            return word
        nearest = process.extractOne(
            word,
            self._by_initial.get(word[0], []),
            scorer=OSA.distance,
            score_cutoff=2 if len(word) >= _SHORTEST_WITH_TWO_TYPOS else 1,
        )
        return nearest[0] if nearest else word
