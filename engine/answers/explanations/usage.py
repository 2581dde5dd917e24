"""Which words right answers use and deny, and which belong to wrong answers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from math import log, sqrt

from engine.answers.explanations.reading import FILLER, GLUE, PAUSE, Reading
from engine.answers.explanations.spelling import COMMA, FULL_STOP

# A word that is denied once in this many uses is an ordinary thing to deny.
_USES_PER_DENIAL = 20


class Usage:
    def __init__(self, sound: Sequence[Reading], unsound: Sequence[Reading]) -> None:
        right, wrong = ([reading.said for reading in each] for each in (sound, unsound))
        self._wrong_words = set(chain(*wrong)) - set(chain(*right))
        self._wrong_pairs = set(chain(*map(pairwise, wrong))) - set(chain(*map(pairwise, right)))
        self._uses = Counter(word for reading in sound for word in reading.words)
        # "One defaults and one does not" is no reversal, however many full stops there are.
        self._uses[FULL_STOP] = self._uses[COMMA] = _USES_PER_DENIAL
        denials = [(each.words[at + 1], word) for each in sound for at, word in _denied(each)]
        self._denials = Counter(word for _, word in denials)
        self._after_not = Counter(following for following, _ in denials)
        # A wording met only once shows how often a right answer brings a new one (Good-Turing).
        met_once = sum(count == 1 for count in self._after_not.values())
        self._surprise = log((len(sound) + 1) / (met_once + 1))

    def wrong_wording(self, reading: Reading) -> float:
        """Grows with the words, and the pairs of words, that only wrong answers have used."""
        said = reading.said
        words, pairs = self._wrong_words & set(said), self._wrong_pairs & set(pairwise(said))
        return sqrt(len(words)) + sqrt(len(pairs))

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
