"""Every way of naming each option of a question."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from engine.answers.conversation.vocabulary import CUES, FILLERS, KNOWN_WORDS, NEGATORS, STOPS
from engine.answers.notation.characters import plain_text
from engine.answers.notation.lexemes import scan
from engine.answers.notation.names import CLASS_WORDS
from engine.answers.notation.number_words import join_numbers
from engine.answers.notation.phrases import Phrases, spelt_out, word_set
from engine.answers.notation.spelling import nearest
from engine.answers.unclear import UnclearError
from engine.formulas.errors import FormulaError

Words = tuple[str, ...]

_NEGATIVE = word_set("no not non")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_ENDINGS = ("s", "es", "d", "ed", "er", "ers", "ing", "ly", "y", "my")
_SYNONYMS = {
    ("yes",): "yeah|yep|yup|yea|ye|y|true|affirmative",
    ("no",): "nope|nah|n|false|negative",
    ("true",): "yes|yeah|yep|t",
    ("false",): "no|nope|f, untrue",
    ("spam",): "junk",
    ("not", "spam"): "ham|legit|legitimate|genuine",
    ("ham",): "not|non|no spam",
    ("positive",): "pos",
    ("negative",): "neg",
}


@dataclass(frozen=True, slots=True)
class Naming:
    option: str
    # A bare "2" or "a", which a sentence may use for something else.
    is_loose: bool = False


def words_of(text: str) -> list[str]:
    lexemes = join_numbers(scan(plain_text(text)))
    return [str(x.value.value) if x.type == "NUMBER" else x.text for x in lexemes]


class Options:
    def __init__(self, options: tuple[str, ...]) -> None:
        self.words = {option: _option_words(option) for option in options}
        self.opposites = dict(self._opposites())
        literal = {words: Naming(option, _is_index(words)) for option, words in self.words.items()}
        # Later entries win, so a name beats a position and the option's own text beats both.
        entries = [*self._positions(), *_unambiguous(list(self._aliases())), *literal.items()]
        self.phrases = Phrases((words, naming) for words, naming in entries if words)
        self._vocabulary = sorted(
            {w for words in self.words.values() for w in words if w.isalpha()}
        )

    def mend(self, word: str) -> list[str]:
        """The option word that `word` is a form of, or a slip for."""
        if (
            len(word) < 3
            or word in KNOWN_WORDS
            or word in CUES.starts
            or word in self.phrases.starts
        ):
            return [word]
        for known in self._vocabulary:
            if len(known) > 2 and word.startswith(known) and word[len(known) :] in _ENDINGS:
                return [known]
            if len(known) > 3 and known == word + "s":
                return [known]
            if word.endswith(known) and word[: -len(known)] in _NEGATIVE:
                return ["not", known]
        candidates = [k for k in self._vocabulary if len(k) > 3 or sorted(k) == sorted(word)]
        return [nearest(word, candidates, 1 if len(word) < 8 else 2) or word]

    def described_by(self, words: list[str]) -> str | None:
        """The one long option that holds every telling word of a message, in the same order."""
        telling = [
            w for w in words if w not in STOPS and (w not in FILLERS or w in ("yes", "more", "up"))
        ]
        fitting = [
            option
            for option, own in self.words.items()
            if _is_subsequence(telling, own)
            and (NEGATORS | _NEGATIVE).intersection(own) <= set(telling)
            and (
                2 * len(telling) >= sum(word not in FILLERS for word in own) or telling == [own[0]]
            )
        ]
        return fitting[0] if telling and len(fitting) == 1 else None

    def _opposites(self) -> Iterator[tuple[str, str]]:
        for negative, words in self.words.items():
            stripped = tuple(word for word in words if word not in _NEGATIVE)
            for positive, other in self.words.items():
                if stripped == other != words:
                    yield from ((negative, positive), (positive, negative))

    def _aliases(self) -> Iterator[tuple[Words, Naming]]:
        counts = Counter(word for words in self.words.values() for word in set(words))
        for option, words in self.words.items():
            naming = Naming(option)
            yield tuple(word for word in words if word not in STOPS), naming
            yield from (
                ((alias, naming) for alias in spelt_out(_SYNONYMS[words]))
                if words in _SYNONYMS
                else ()
            )
            if len(words) > 1 and words[0] in ("the", "a", "an", "it", "+"):
                yield words[1:], Naming(option, _is_index(words[1:]))
            if len(words) > 1 and words[0] in _NEGATIVE and option in self.opposites:
                yield from (((negator, *words[1:]), naming) for negator in ("not", "non"))
            if len(words) == 2 and words[0] == "-":
                yield from (((sign, words[1]), naming) for sign in ("minus", "negative"))
            if (
                words
                and _is_index(words[-1:])
                and (len(words) == 1 or (len(words) == 2 and words[0].isalpha()))
            ):
                yield words[-1:], Naming(option, is_loose=True)
                yield from (((stem, words[-1]), naming) for stem in sorted(CLASS_WORDS))
                yield ("class" + words[-1],), naming
            elif len(words) > 1 and option not in self.opposites:
                own = tuple(word for word in words if counts[word] < len(self.words))
                if len(own) == 1 and counts[own[0]] == 1 and own[0] not in NEGATORS:
                    yield own, Naming(option, own[0] in KNOWN_WORDS or _is_index(own))

    def _positions(self) -> Iterator[tuple[Words, Naming]]:
        indices = [words[-1] if words else "" for words in self.words.values()]
        has_letters = any(len(index) == 1 and index.isalpha() for index in indices)
        is_shuffled = "0" not in indices and any(
            index.isdigit() and len(index) == 1 and index != str(at + 1)
            for at, index in enumerate(indices)
        )
        for at, option in enumerate(list(self.words)[: len(_ORDINALS)]):
            patterns, letter, digit = [], "abcdef"[at], str(at + 1)
            if not is_shuffled:
                patterns += [_ORDINALS[at], f"{digit} st|nd|rd|th"]
            if digit not in indices:
                patterns.append(f"option|choice|number {digit}")
            if not has_letters:
                patterns += [letter, f"option|choice {letter}"]
            if at == len(indices) - 1:
                patterns += ["last"] + ["latter"] * (at == 1)
            if at == 0 and len(indices) == 2:
                patterns.append("former")
            if at == 1 and len(indices) == 3:
                patterns.append("middle")
            for words in spelt_out(", ".join(patterns)):
                yield words, Naming(option, is_loose=len(words) == 1)


@lru_cache(maxsize=256)
def options_for(options: tuple[str, ...]) -> Options:
    return Options(options)


def _option_words(option: str) -> Words:
    try:
        words = words_of(option)
    except (UnclearError, FormulaError):
        return ()
    return tuple(words[:-1] if words[-1:] == ["."] else words)


def _is_index(words: Words) -> bool:
    return len(words) == 1 and (words[0][0].isdigit() or len(words[0]) == 1)


def _unambiguous(entries: list[tuple[Words, Naming]]) -> list[tuple[Words, Naming]]:
    owners = Counter(words for words, _ in {(words, naming.option) for words, naming in entries})
    return [(words, naming) for words, naming in entries if owners[words] == 1]


def _is_subsequence(words: list[str], within: Words) -> bool:
    remaining = iter(within)
    return all(word in remaining for word in words)
