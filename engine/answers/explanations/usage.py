"""Which words right answers use and deny, and which belong to wrong answers."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise
from math import log, sqrt
from typing import Any

import numpy as np

from engine.answers.explanations.columns import Columns, hashed, tabulate
from engine.answers.explanations.reading import FILLER, GLUE, PAUSE, Reading
from engine.answers.explanations.spelling import COMMA, FULL_STOP

# A word that is denied once in this many uses is an ordinary thing to deny.
_USES_PER_DENIAL = 20
# A clause with no more pairs than this is too short to judge by.
_SHORT_CLAUSE = 3
# However long an answer is, wording that no right answer has used counts for this much more.
_ONLY_WRONG = 0.8


class Usage:
    def __init__(self, sound: Sequence[Reading], unsound: Sequence[Reading]) -> None:
        self._columns, rows, columns = tabulate([_wording(each) for each in (*sound, *unsound)])
        right, wrong = (
            np.bincount(columns[among], minlength=len(self._columns))
            for among in (rows < len(sound), rows >= len(sound))
        )
        # With few wrong examples, a word that none of them has must not look like one of theirs.
        odds = (wrong + 0.5) / (right + 0.5) * len(sound) / max(len(unsound), len(sound) / 2)
        self._leaning, self._only_wrong = np.log(odds).clip(min=0), right == 0
        pairs = Counter(pair for reading in sound for pair in pairwise(reading.said))
        self._right_pairs = Columns(hashed(pairs))
        self._share_new = _new_to_expect(pairs) / (pairs.total() + 1)
        self._uses = Counter(word for reading in sound for word in reading.words)
        # "One defaults and one does not" is no reversal, however many full stops there are.
        self._uses[FULL_STOP] = self._uses[COMMA] = _USES_PER_DENIAL
        denials = [(each.words[at + 1], word) for each in sound for at, word in _denied(each)]
        self._denials = Counter(word for _, word in denials)
        self._after_not = Counter(following for following, _ in denials)
        self._surprise = log((len(sound) + 1) / _new_to_expect(self._after_not))

    def wrong_wording(self, reading: Reading) -> float:
        """Grows with the words, and the pairs of words, that wrong answers use more often."""
        wording = hashed(_wording(reading))
        columns = self._columns.find(wording)
        leaning = float(self._leaning[columns].sum()) / sqrt(len(wording))
        return leaning + _ONLY_WRONG * sqrt(self._only_wrong[columns].sum())

    def unfamiliarity(self, reading: Reading) -> float:
        """Above 0 when more of its pairs of words are new than a right answer's would be."""
        pairs = set(pairwise(reading.said))
        new = self._right_pairs.count_unknown(pairs)
        return (new - self._share_new * len(pairs)) / (len(pairs) + _SHORT_CLAUSE)

    def reversal(self, reading: Reading) -> float:
        """Above 0 when the answer denies a word that right answers often use and seldom deny."""
        odds = [
            (self._uses[word] + 1) / (_USES_PER_DENIAL * self._denials[word] + 1)
            for _, word in _claims_denied(reading)
        ]
        return log(max([1, *odds]))

    def strange_denial(self, reading: Reading) -> float:
        """Above 0 when "not" comes before a word that it precedes in no right answer."""
        following = (reading.words[place + 1] for place, _ in _claims_denied(reading))
        return 0 if all(word in self._after_not for word in following) else self._surprise


def _wording(reading: Reading) -> list[Hashable]:
    return [*reading.said, *pairwise(reading.said), *pairwise(reading.words)]


def _new_to_expect(met: Counter[Any]) -> int:
    """What was met only once shows how much would be new in as much text again (Good-Turing)."""
    return 1 + sum(count == 1 for count in met.values())


def _claims_denied(reading: Reading) -> list[tuple[int, str]]:
    """Leaves out a contrast such as "the value, not the class", which denies no claim."""
    return [(at, word) for at, word in _denied(reading) if at - 1 not in reading.starts(PAUSE)]


def _denied(reading: Reading) -> Iterator[tuple[int, str]]:
    """Where each "not" or "never" stands, and the first word of substance after it."""
    words = reading.words
    for place, word in enumerate(words):
        if word in ("not", "never"):
            slight = reading.starts(GLUE) | reading.starts(FILLER)
            after = next(at for at in range(place + 1, len(words)) if at not in slight)
            yield place, words[after]
