"""Whether words come in the order of a sentence, as learnt from example answers."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import log, sqrt

from engine.answers.explanations.spelling import FULL_STOP, tokens

# The commonest words are each a kind of their own. Any other is known by its ending.
_COMMON_WORDS = 60
_ENDINGS = ("ing", "ed", "ly", "est", "er", "tion", "ity", "ble", "al", "ss", "s")
_SMOOTHING = 0.5
# What prose is expected to score. Few examples give little evidence, so less is asked then.
_FLUENT = 1.5
_EXAMPLES_TO_EXPECT_IT = 150


class Fluency:
    def __init__(self, prose: Sequence[str]) -> None:
        words = [FULL_STOP, *(word for text in prose for word in (*tokens(text), FULL_STOP))]
        self._total = len(words)
        self._counts = Counter(words)
        self._common = {word for word, _ in self._counts.most_common(_COMMON_WORDS)}
        kind_of = {word: self._kind(word) for word in self._counts}
        kinds = [kind_of[word] for word in words]
        self._counts.update(kinds)
        pairs = Counter[tuple[str, str]]()
        for firsts in kinds, words:
            for seconds in kinds, words:
                pairs.update(zip(firsts, seconds[1:], strict=False))
        # Nested, because a tuple for each pair would take three times the memory.
        self._after: dict[str, dict[str, int]] = {}
        for (first, second), count in pairs.items():
            self._after.setdefault(first, {})[second] = count
        self._expected = _FLUENT * min(1, len(prose) / _EXAMPLES_TO_EXPECT_IT)

    def shortfall(self, text: str) -> float:
        """0 for ordinary prose, and about 2 or more for the same words shuffled."""
        links = [self._link(*pair) for pair in pairwise((FULL_STOP, *tokens(text), FULL_STOP))]
        return max(0, self._expected - sum(links) / sqrt(len(links)))

    def _link(self, first: str, second: str) -> float:
        """The log of how much more often than by chance the second word follows the first."""
        lift = 1.0
        # From kinds to the words themselves, each count corrects the estimate before it.
        for after in self._kind(second), second:
            for before in self._kind(first), first:
                expected = lift * self._counts[before] * self._counts[after] / self._total
                seen = self._after.get(before, {}).get(after, 0)
                lift *= (seen + _SMOOTHING) / (expected + _SMOOTHING)
        return log(lift)

    def _kind(self, word: str) -> str:
        """In angle brackets, so that no kind is also a word."""
        return f"<{word}>" if word in self._common else _shape(word)


@lru_cache(maxsize=8192)
def _shape(word: str) -> str:
    if not word.isalpha():
        return "<#>" if word[-1].isdigit() else f"<{word}>"
    return "<-{}>".format(next((end for end in _ENDINGS if word[3:].endswith(end)), ""))
