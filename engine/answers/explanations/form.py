"""Answers that use the right words without saying anything."""

from collections.abc import Iterable
from itertools import groupby, pairwise

from engine.answers.explanations.reading import GLUE, PAUSE, Reading

LONGEST_ANSWER = 1500

# Terse answers such as "classes overlap" need no linking word.
_LONGEST_BARE_PHRASE = 3
_LONGEST_RUN_WITHOUT_GLUE = 6


class Form:
    def __init__(self, question: Reading, sound: Iterable[Reading]) -> None:
        """`sound` answers show which words follow one another in real statements."""
        self._asked = set(question.words)
        self._pairs = {pair for reading in sound for pair in pairwise(reading.words)}

    def only_repeats_question(self, reading: Reading) -> bool:
        glue = reading.starts(GLUE)
        said = {reading.words[place] for place in reading.content() if place not in glue}
        return said <= self._asked and len(said) > _LONGEST_BARE_PHRASE

    def is_word_list(self, reading: Reading) -> bool:
        content, glue = reading.content(), reading.starts(GLUE)
        pauses = reading.starts(PAUSE)
        if not glue:
            inner = reading.words[1:-1]
            strange = sum(pair not in self._pairs for pair in pairwise(inner))
            allowed = 1 if len(content) <= _LONGEST_BARE_PHRASE else 0
            return strange > allowed or (len(content) > 2 and len(pauses) > 3)
        for linked, run in groupby(range(len(reading.words)), key=glue.__contains__):
            places = [place for place in run if place in content]
            if not linked and len(places) > _LONGEST_RUN_WITHOUT_GLUE:
                pairs = list(pairwise(reading.words[places[0] : places[-1] + 1]))
                if sum(pair in self._pairs for pair in pairs) * 4 < len(pairs):
                    return True
        return False
