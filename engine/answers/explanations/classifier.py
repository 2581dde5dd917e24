"""What a prompt's example answers say about a new one."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise

import numpy as np

from engine.answers.explanations.linear import LinearModel
from engine.answers.explanations.reading import GRAMMAR, PAUSE, ROLE, Reading

_SMOOTHING = 0.4
# The score of an answer that resembles no example.
_UNFAMILIAR = -0.6
# Two word sets count as related when they start within this many words.
_PAIR_REACH = 4
_STEM_START = 4
_NOT_MEANINGS = frozenset({*GRAMMAR, PAUSE} - {ROLE})

# An answer, and the ideas and misconceptions that it holds.
Lesson = tuple[Reading, set[str]]
# Where a word set occurs, its name, and whether it is negated there.
_Mention = tuple[int, str, bool]


class Classifier:
    """Scores each label from about -1 (absent) to 1 (present)."""

    def __init__(self, examples: Sequence[Lesson], labels: Sequence[str]) -> None:
        self._labels = labels
        targets = np.array([[label in held for label in labels] for _, held in examples], float)
        views = [_views(reading) for reading, _ in examples]
        self._model = LinearModel(views, 2 * targets - 1 - _UNFAMILIAR, _SMOOTHING)

    def scores(self, reading: Reading) -> dict[str, float]:
        scores = self._model.predict(_views(reading)) + _UNFAMILIAR
        return dict(zip(self._labels, scores.tolist(), strict=True))


def _views(reading: Reading) -> tuple[list[Hashable], ...]:
    """The answer's own words, and how its word sets and roles are related."""
    words = reading.said
    meanings = sorted(
        (start, name, reading.negated[start])
        for name, spans in reading.spans.items()
        if name[0] == "$" and name not in _NOT_MEANINGS
        for start, _ in spans
    )
    return (
        [
            *words,
            *((stem[:_STEM_START], negated, "start") for stem, negated in words),
            *pairwise(words),
        ],
        [*_related(meanings), *_said_of_roles(reading, meanings)],
    )


def _related(meanings: list[_Mention]) -> Iterator[Hashable]:
    for number, (start, name, negated) in enumerate(meanings, 1):
        yield name, negated
        for later, other, other_negated in meanings[number:]:
            if later > start + _PAIR_REACH:
                break
            if later > start:
                yield name, negated, other, other_negated


def _said_of_roles(reading: Reading, meanings: list[_Mention]) -> Iterator[Hashable]:
    """Each word and set with its role: the last one so far, or else the next in its clause."""
    roles = reading.starts(ROLE)
    if not roles:
        return
    owners, role = [], ""
    for start, end in pairwise(reading.breaks()):
        role = next((reading.words[place] for place in range(start, end) if place in roles), role)
        for place in range(start, end):
            role = reading.words[place] if place in roles else role
            owners.append(role)
    words = [(place, reading.words[place], reading.negated[place]) for place in reading.content]
    for place, name, negated in *words, *meanings:
        yield owners[place], name, negated
