"""Scores what a message is for, with weights learnt from the examples in the curriculum."""

import math
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby, pairwise

from engine.answers.side.clauses import Clause

FOLDER = "side-messages"
WEIGHTS = "weights.tsv"
# Stands for any of the open question's options, here and in the examples.
CLASS_NAME = "classname"
# Weights are stored as whole numbers, so that scores are the same on every machine.
SCALE = 10

_DIGITS = re.compile(r"\d*[.,]\d+|\d+")
_STEM = 4
_SAID_FREELY = frozenset({"yes", "no"})


class Classifier:
    """The table's first line names the labels. Each other has a feature, its size and weights."""

    def __init__(self, table: str) -> None:
        heading, *lines = table.splitlines()
        _, unseen_size, *self._labels = heading.split("\t")
        self._unseen = (int(unseen_size), *[0] * len(self._labels))
        self._lines = dict(line.split("\t", 1) for line in lines)
        self._row = lru_cache(maxsize=4096)(self._parse_row)

    def scores(self, clauses: list[Clause], names: frozenset[str]) -> dict[str, float]:
        """From about -1 (surely not) to 1 (surely), for each label."""
        size, *sums = map(sum, zip(*map(self._row, features(clauses, names)), strict=True))
        length = SCALE * math.sqrt(size)
        return {label: total / length for label, total in zip(self._labels, sums, strict=True)}

    def knows_every_word(self, clauses: list[Clause], names: frozenset[str]) -> bool:
        return all(found in self._lines for found in features(clauses, names) if found.isalpha())

    def words(self) -> list[str]:
        return [feature for feature in self._lines if feature.isalpha()]

    def _parse_row(self, feature: str) -> tuple[int, ...]:
        line = self._lines.get(feature)
        return tuple(int(cell or 0) for cell in line.split("\t")) if line else self._unseen


@cache
def packaged_classifier() -> Classifier:
    return Classifier(files("curriculum").joinpath(FOLDER, WEIGHTS).read_text(encoding="utf-8"))


def features(clauses: list[Clause], names: frozenset[str]) -> list[str]:
    """Words, stems (`stre-`), runs of letters (`~tre`), pairs of words and question marks."""
    found = ["(any)"]
    names -= _SAID_FREELY
    for clause in clauses:
        masked = (CLASS_NAME if w in names and w[0].isalpha() else w for w in clause.text.split())
        words = [_shape(word) for word, _ in groupby(masked)]
        found += map(" ".join, pairwise(["^", *words, "$"]))
        found += ["?", f"? {words[0]}"] if clause.asked else []
        for word in words:
            found += _parts(word)
    return list(dict.fromkeys(found))


def _shape(word: str) -> str:
    if word.isalpha() or word == "1":
        return word
    return _DIGITS.sub(lambda number: "#" if number[0].isdigit() else "#.#", word)


def _parts(word: str) -> Iterator[str]:
    yield word
    if len(word) >= _STEM - 1 and word.isalpha() and word != CLASS_NAME:
        yield f"{word[:_STEM]}-"
        edged = f"<{word}>"
        yield from (f"~{edged[at : at + 3]}" for at in range(len(word)))
