"""An answer as the marker sees it: its stems, which of them are negated, and its known phrases."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from engine.answers.explanations.lexicon import members
from engine.answers.explanations.prompt import Lexicon
from engine.answers.explanations.spelling import COMMA, FULL_STOP, Phrase, PhraseTable, Speller
from engine.errors import TutorError

# The word sets that the marker itself relies on.
NEGATION = "$negation"
FALSE_NEGATION = "$false-negation"
CONJUNCTION = "$conjunction"
TURN = "$turn"
SWEEPING = "$sweeping"
SUBJECT = "$subject"
REPORTING = "$reporting"
GLUE = "$glue"
FILLER = "$filler"
ROLE = "$role"
PAUSE = "$pause"
DECIMAL = "$decimal"
GRAMMAR = (
    NEGATION,
    FALSE_NEGATION,
    CONJUNCTION,
    TURN,
    SWEEPING,
    SUBJECT,
    REPORTING,
    GLUE,
    FILLER,
    ROLE,
)

# "Not the max" negates the role word; further on, a role word starts a new statement.
_WORDS_TO_NEGATED_ROLE = 2

Span = tuple[int, int]


@dataclass(frozen=True)
class Reading:
    # Starts and ends with a full stop.
    words: Phrase
    negated: tuple[bool, ...]
    # Where each word set or phrase occurs, by its name in patterns.
    spans: Mapping[str, list[Span]]

    def starts(self, name: str) -> set[int]:
        return {start for start, _ in self.spans.get(name, ())}

    def breaks(self) -> list[int]:
        """The positions between clauses."""
        return sorted(self.starts(PAUSE) | self.starts(CONJUNCTION))

    @cached_property
    def content(self) -> list[int]:
        """The positions of the words that carry meaning."""
        empty = self.starts(FILLER) | self.starts(PAUSE)
        return [place for place in range(len(self.words)) if place not in empty]

    @cached_property
    def said(self) -> list[tuple[str, bool]]:
        """Those words, each with whether it is negated."""
        return [(self.words[place], self.negated[place]) for place in self.content]


class Reader:
    """Reads answers to one question. `names` are the word sets and phrases to look out for."""

    def __init__(
        self,
        lexicon: Lexicon,
        *,
        sets: Mapping[str, str],
        names: Iterable[str],
        wording: Iterable[str],
        examples: Iterable[str],
    ) -> None:
        sets = {"role": "", **lexicon.words, **sets}
        listed = {
            name: members(name, sets) if name[0] == "$" else [name.replace("_", " ")]
            for name in dict.fromkeys([*GRAMMAR, *names])
            if name not in (PAUSE, DECIMAL)
        }
        trusted = [*wording, *sets.values(), *(name for name in listed if name[0] != "$")]
        self._speller = Speller(lexicon, trusted, examples)
        self._phrases = PhraseTable({(FULL_STOP,): [PAUSE], (COMMA,): [PAUSE], ("?",): [PAUSE]})
        for name, phrases in listed.items():
            for stems in dict.fromkeys(map(self._speller.stems, phrases)):
                if not stems:
                    raise TutorError(f"{name} has an entry with no word in it.")
                self._phrases.setdefault(stems, []).append(name)

    def read(self, text: str) -> Reading:
        return self._annotate(self._speller.stems(text))

    def statements(self, reading: Reading) -> list[Reading]:
        """The parts of an answer that could each stand alone, if it has several."""
        words = reading.words
        turns, conjunctions = reading.starts(TURN), reading.starts(CONJUNCTION)
        cuts = [
            place
            for place, word in enumerate(words)
            if word in (FULL_STOP, "?")
            or place in turns
            or (word == COMMA and (place + 1 in conjunctions or words[place + 1] == "which"))
        ]
        return self._pieces(reading, cuts, shortest=2)

    def clauses(self, reading: Reading) -> list[Reading]:
        """The runs of words between commas and conjunctions, if there are several."""
        return self._pieces(reading, reading.breaks(), shortest=3)

    def _pieces(self, reading: Reading, cuts: list[int], shortest: int) -> list[Reading]:
        # "Not because it is slow" is one piece, or the second part would lose its negation.
        cuts = [cut for cut in cuts if not reading.negated[cut]]
        pieces = [reading.words[a + 1 : b] for a, b in pairwise(cuts) if b > a + shortest]
        return [self._annotate(piece) for piece in pieces] if len(pieces) > 1 else []

    def halves(self, reading: Reading) -> Iterator[tuple[Reading, Reading]]:
        """Each way of cutting an answer in two between clauses."""
        words = reading.words
        for cut in reading.breaks():
            if 2 < cut < len(words) - 4:
                yield self._annotate(words[1:cut]), self._annotate(words[cut + 1 : -1])

    def _annotate(self, stems: Phrase) -> Reading:
        words = (FULL_STOP, *stems, FULL_STOP)
        spans: dict[str, list[Span]] = {}
        for start, end, names in self._phrases.search(words):
            for name in names:
                spans.setdefault(name, []).append((start, end))
        if decimals := [(at, at + 1) for at, word in enumerate(words) if word.startswith("0.")]:
            spans[DECIMAL] = decimals
        plain = Reading(words, (False,) * len(words), spans)
        return Reading(words, _negated(plain), spans) if NEGATION in spans else plain


def _negated(reading: Reading) -> tuple[bool, ...]:
    """A negation reaches to the end of its clause, and a second one inside it cancels it."""
    idioms = {place for span in reading.spans.get(FALSE_NEGATION, ()) for place in range(*span)}
    last_words = {end - 1 for start, end in reading.spans[NEGATION] if start not in idioms}
    pauses, conjunctions = reading.starts(PAUSE), reading.starts(CONJUNCTION)
    subjects, roles = reading.starts(SUBJECT), reading.starts(ROLE)
    reporting = reading.starts(REPORTING)

    flags = []
    negated = False
    since = 0
    for place in range(len(reading.words)):
        since += 1
        # "Not because it is slow" and "I don't think it is slow" both still deny "slow".
        carried = since == 1 or (place - 1 in reporting and since <= 3)
        opens_clause = place in conjunctions or place in subjects
        if (
            place in pauses
            or (opens_clause and not carried)
            or (place in roles and since > _WORDS_TO_NEGATED_ROLE and not carried)
        ):
            negated = False
        flags.append(negated)
        if place in last_words:
            negated, since = not negated, 0
    return tuple(flags)
