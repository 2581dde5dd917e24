"""Answers that use the right words without saying the right thing."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from engine.answers.explanations.columns import Columns, hashed
from engine.answers.explanations.reading import GLUE, PAUSE, Reading

LONGEST_ANSWER = 1500

# Terse answers such as "classes overlap" need no linking word.
_LONGEST_BARE_PHRASE = 3
_SHARE_COPIED = 0.8
_FEWEST_LIST_ITEMS = 3
_WORDS_PER_LIST_ITEM = 1.7


class Form:
    def __init__(self, questions: Iterable[Reading], sound: Sequence[Reading]) -> None:
        """`sound` answers show which words follow one another."""
        self._questions = [(set(each.words), set(pairwise(each.said))) for each in questions]
        self._pairs = Columns(hashed(pair for each in sound for pair in pairwise(each.words)))

    def is_empty(self, reading: Reading) -> bool:
        return self._only_repeats_question(reading) or self._is_word_list(reading)

    def _only_repeats_question(self, reading: Reading) -> bool:
        said = reading.said
        return len(said) > _LONGEST_BARE_PHRASE and any(
            sum(word not in words for word, _ in said) <= 2
            and sum(pair in pairs for pair in pairwise(said)) >= _SHARE_COPIED * (len(said) - 2)
            for words, pairs in self._questions
        )

    def _is_word_list(self, reading: Reading) -> bool:
        pauses = reading.starts(PAUSE)
        spoken = [place for place in range(len(reading.words)) if place not in pauses]
        items = sum(place - 1 in pauses for place in spoken)
        if items >= _FEWEST_LIST_ITEMS and len(spoken) <= _WORDS_PER_LIST_ITEM * items:
            return True
        if reading.starts(GLUE):
            return False
        pairs = [reading.words[place : place + 2] for place in spoken if place + 1 not in pauses]
        strange = self._pairs.count_unknown(pairs)
        return strange > 1 or (strange == 1 and len(pairs) >= _LONGEST_BARE_PHRASE)
