"""Answers that use the right words without saying anything."""

from collections.abc import Iterable
from itertools import groupby, pairwise

from engine.answers.explanations.reading import GLUE, PAUSE, Reading

LONGEST_ANSWER = 1500

# Terse answers such as "classes overlap" need no linking word.
_LONGEST_BARE_PHRASE = 3
_LONGEST_RUN_WITHOUT_GLUE = 5
_SHARE_COPIED = 0.8


class Form:
    def __init__(self, question: Reading, sound: Iterable[Reading]) -> None:
        """`sound` answers show which words follow one another in real statements."""
        self._asked = set(question.words)
        self._asked_pairs = set(pairwise(question.said()))
        self._pairs = {pair for reading in sound for pair in pairwise(reading.words)}

    def is_empty(self, reading: Reading) -> bool:
        return self.only_repeats_question(reading) or self.is_word_list(reading)

    def only_repeats_question(self, reading: Reading) -> bool:
        said = reading.said()
        if len(said) <= _LONGEST_BARE_PHRASE or sum(w not in self._asked for w, _ in said) > 1:
            return False
        copied = sum(pair in self._asked_pairs for pair in pairwise(said))
        return copied >= _SHARE_COPIED * (len(said) - 1)

    def is_word_list(self, reading: Reading) -> bool:
        glue = reading.starts(GLUE)
        words = [place for place in reading.content() if reading.words[place].isalpha()]
        if not glue:
            strange = sum(pair not in self._pairs for pair in pairwise(reading.words[1:-1]))
            if len(words) > _LONGEST_BARE_PHRASE:
                return strange > 0
            return strange > 1 or (len(words) > 2 and len(reading.starts(PAUSE)) > 3)
        for linked, run in groupby(range(len(reading.words)), key=glue.__contains__):
            places = [] if linked else [place for place in run if place in words]
            if len(places) > _LONGEST_RUN_WITHOUT_GLUE:
                pairs = list(pairwise(reading.words[places[0] : places[-1] + 1]))
                if sum(pair in self._pairs for pair in pairs) * 4 < len(pairs):
                    return True
        return False
