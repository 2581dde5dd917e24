"""Answers that use the right words without saying the right thing."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from engine.answers.explanations.reading import GLUE, PAUSE, Reading

LONGEST_ANSWER = 1500

# Terse answers such as "classes overlap" need no linking word.
_LONGEST_BARE_PHRASE = 3
_SHARE_OF_GLUE_IN_PROSE = 0.3
_LONGEST_STRANGE_RUN = 3
_PLAUSIBLE_LINK = 0.3
_LEAST_FLUENCY = 0.26
_SHARE_COPIED = 0.8
_FEWEST_LIST_ITEMS = 3
_WORDS_PER_LIST_ITEM = 1.7
_SIGHTINGS_TO_AFFIRM = 2


class Form:
    def __init__(self, questions: Iterable[Reading], sound: Sequence[Reading]) -> None:
        """`sound` answers show which words follow one another, and which are negated, in truths."""
        self._questions = [(set(each.words), set(pairwise(each.said()))) for each in questions]
        self._pairs = {pair for reading in sound for pair in pairwise(reading.words)}
        uses = Counter(word for reading in sound for word in dict.fromkeys(reading.said()))
        self._affirmed = {
            word
            for (word, negated), count in uses.items()
            if not negated and count >= _SIGHTINGS_TO_AFFIRM
        } - {each.words[place] for each in sound for place in _denied(each)}

    def is_empty(self, reading: Reading) -> bool:
        return self.only_repeats_question(reading) or self.is_word_list(reading)

    def only_repeats_question(self, reading: Reading) -> bool:
        said = reading.said()
        return len(said) > _LONGEST_BARE_PHRASE and any(
            sum(word not in words for word, _ in said) <= 2
            and sum(pair in pairs for pair in pairwise(said)) >= _SHARE_COPIED * (len(said) - 2)
            for words, pairs in self._questions
        )

    def is_word_list(self, reading: Reading) -> bool:
        pauses = reading.starts(PAUSE)
        spoken = [place for place in range(len(reading.words)) if place not in pauses]
        items = sum(place - 1 in pauses for place in spoken)
        if items >= _FEWEST_LIST_ITEMS and len(spoken) <= _WORDS_PER_LIST_ITEM * items:
            return True
        links = self._links(reading, spoken)
        strange = links.count(0)
        if len(spoken) <= _LONGEST_BARE_PHRASE:
            return strange > 1
        glue = len(reading.starts(GLUE))
        if not glue:
            return strange > 0
        if glue >= _SHARE_OF_GLUE_IN_PROSE * len(spoken):
            return False
        runs = [len(list(run)) for link, run in groupby(links) if link == 0]
        halting = strange > 1 and sum(links) < _LEAST_FLUENCY * len(links)
        return halting or max(runs, default=0) > _LONGEST_STRANGE_RUN

    def _links(self, reading: Reading, spoken: list[int]) -> list[float]:
        """How naturally each word follows the one before, from 0 to 1."""
        glue = reading.starts(GLUE)
        spans = [span for found in reading.spans.values() for span in found]
        in_phrases = {place for start, end in spans for place in range(start + 1, end)}
        links: list[float] = []
        for first, second in pairwise(spoken):
            pair = reading.words[first], reading.words[second]
            if pair in self._pairs or second in in_phrases:
                links.append(1)
            elif first in glue or second in glue or not "".join(pair).isalpha():
                links.append(_PLAUSIBLE_LINK)
            else:
                links.append(0)
        return links

    def reversals(self, reading: Reading) -> list[int]:
        """Where the answer denies a word that sound answers often use and never deny."""
        return [place for place in _denied(reading) if reading.words[place] in self._affirmed]


def _denied(reading: Reading) -> Iterator[int]:
    """The first word of substance after each "is not", "does not" and the like."""
    if not any(reading.negated):
        return
    glue, pauses, waiting = reading.starts(GLUE), reading.starts(PAUSE), True
    for place in reading.content():
        if not reading.negated[place]:
            waiting = True
        elif waiting and place not in glue:
            waiting = False
            # "The value, not the class" and "no rule beats it" draw a contrast and deny no claim.
            negation = max(before for before in range(place) if not reading.negated[before])
            follows_verb = (
                reading.words[negation] in ("not", "never") and negation - 1 not in pauses
            )
            if follows_verb and place - negation <= 2:
                yield place
