"""Every way of naming each option of a question."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise, takewhile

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
_REASONS = word_set("because since")
_RETHINKING = word_set("or actually wait sorry maybe but")
_ARTICLES = word_set("a an the it its is")
_SIGNS = {"-": ("minus", "negative"), "+": ("plus", "positive")}
_NOUNS = word_set("line classifier")
_UNTELLING = (FILLERS - {"okay"}) | word_set("they theyre them stays remains")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_SENTENCE = 3
_ROMAN = {"1": "i", "2": "ii", "3": "iii", "4": "iv"}
_ENDING = re.compile(r"(?<=...)(?:e?s|e?d|ers?|ing|l?y|e)$")
_DOUBLED = re.compile(r"(.)\1$")
_GLOSSED = re.compile(r"(.+?)(?: \((.+)\)|: (.+))")
_UNMOVED = "same|unchanged, no change, doesnt|wont move|change, stays put"
_HYPHENATED_INDEX = re.compile(r"(?<=[a-z]{4})-(?=\d)")
_CONTRARIES = {("ham", "spam"), ("false", "true")}
_REWORDINGS = {
    "below": "under|down, lower|less|smaller than?, <, left of?",
    "above": "over|up, higher|more|greater|bigger than?, >, right of, to the right",
    "fewer": "less",
    "small": "smaller|low|lower",
    "large": "larger|big|bigger|high|higher",
    "up": "higher|increases|rises",
    "down": "lower|decreases|falls",
    "increases": "rises|grows, goes|go up",
    "decreases": "falls|drops|shrinks, goes|go down",
    "straight": "linear",
    "curve": "quadratic|nonlinear",
    "curved": "quadratic",
    "information": "info",
    "theorem": "rule",
    "training": "train",
    "*": "x|times?",
}
_SYNONYMS: dict[Words, str] = {
    ("yes",): "yeah|yep|yup|yea|ye|y|true",
    ("no",): "nope|nah|n|false, no way, definitely|absolutely not, not really, not at all",
    ("true",): "yes|yeah|yep|t",
    ("false",): "no|nope|f|untrue",
    ("spam",): "junk",
    ("not", "spam"): "ham|legit|legitimate|genuine",
    ("neither",): "none, no error",
    ("none",): "neither|nothing",
    ("positive",): "pos",
    ("negative",): "neg",
}


class Sureness(Enum):
    """All but the first may be ordinary words or numbers, depending on the sentence."""

    CERTAIN = auto()
    INDEX = auto()  # a bare "2" or "a"
    ORDINAL = auto()  # "second"
    PART = auto()  # the words that set a long option apart


@dataclass(frozen=True, slots=True)
class Naming:
    option: str
    sureness: Sureness = Sureness.CERTAIN


def words_of(text: str) -> list[str]:
    lexemes = join_numbers(scan(_HYPHENATED_INDEX.sub(" ", plain_text(text))))
    return [str(x.value.value) if x.type == "NUMBER" else x.text for x in lexemes]


class Options:
    def __init__(self, options: tuple[str, ...]) -> None:
        self.words = {option: _option_words(option) for option in options}
        self.opposites = dict(self._opposites())
        self._counts = Counter(word for words in self.words.values() for word in set(words))
        self._vocabulary = sorted(filter(str.isalpha, self._counts))
        self._stems = {_stem(word): word for word in self._vocabulary}
        self._joined = {
            first + second: [first, second]
            for words in self.words.values()
            for first, second in pairwise(words)
            if (first + second).isalpha()
        }
        literal = [(words, _naming(option, words)) for option, words in self.words.items()]
        aliases = [
            entry
            for option, words in self.words.items()
            for name in (words, *_glosses(option))
            for entry in self._aliases(option, name)
        ]
        # Later entries win, so a name beats a position and the option's own text beats both.
        entries = [*self._positions(), *_unambiguous(aliases), *_unambiguous(literal)]
        self.phrases = Phrases((words, naming) for words, naming in entries if words)

    def mend(self, word: str) -> list[str]:
        """The option word that `word` is a form of, or a slip for."""
        if len(word) < 3 or any(
            word in known for known in (KNOWN_WORDS, CUES.starts, self._counts)
        ):
            return [word]
        if _stem(word) in self._stems:
            return [self._stems[_stem(word)]]
        if word in self._joined:
            return self._joined[word]
        for known in self._vocabulary:
            if word.endswith(known) and word[: -len(known)] in (*_NEGATIVE, "un"):
                return ["not", known]
        if word in self.phrases.starts:
            return [word]
        candidates = [known for known in self._vocabulary if _could_slip_to(known, word)]
        return [nearest(word, candidates, 1 if len(word) < 8 else 2) or word]

    def described_by(self, words: list[str]) -> str | None:
        """The one long option that holds every telling word of a message, in the same order."""
        if words[0] in ("yes", "no"):
            # The reason is the rest of an option such as "no, it is too slow".
            words = [word for word in words if word not in _REASONS]
        said = [word for word in takewhile(lambda w: w not in _REASONS, words) if word not in STOPS]
        telling = [
            w for w in said if w not in _UNTELLING or (self._counts[w] == 1 and w not in _ARTICLES)
        ]
        if (FILLERS - _NOUNS).issuperset(telling) or not _RETHINKING.isdisjoint(words[len(said) :]):
            return None
        if len(words) > 1 and _is_index(tuple(telling)) and telling[0].isalpha():
            # Whether a letter among words is a name depends on where it stands: "oh i c".
            return None
        if (len(said) > 2 or said == ["not"]) and (NEGATORS | _NEGATIVE).issuperset(telling):
            return None
        fitting = [
            option
            for option, own in self.words.items()
            if any(_is_subsequence(telling, wording) for wording in _reworded(own))
            and (NEGATORS | _NEGATIVE).intersection(own[2:] if "," in own[1:2] else own)
            <= set(telling)
        ]
        if len(fitting) > 1 and {"than", "of"}.isdisjoint(said):
            # "5" is all that "still at 5" says, but only half of "below 5".
            fitting = [o for o in fitting if set(self.words[o]) <= {*telling, "still", "at"}]
        return fitting[0] if len(fitting) == 1 else None

    def numbered_by(self, words: list[str]) -> str | None:
        """A lone "2" is a position, unless it could be a figure in an option or a class's code."""
        said = [word for word in words if word not in STOPS]
        are_sentences = any(len(own) >= _SENTENCE for own in self.words.values())
        if not are_sentences or self.opposites or any(word[0].isdigit() for word in self._counts):
            return None
        return next((o for at, o in enumerate(self.words, 1) if said == [str(at)]), None)

    def pictured_by(self, text: str) -> str | None:
        """The option in the name of a lone emoji, as 🟠 is "large orange circle"."""
        emoji = text.strip().rstrip("\ufe0f")
        name = unicodedata.name(emoji, "").lower().split() if len(emoji) == 1 else []
        is_swatch = not {"circle", "square", "heart", "diamond"}.isdisjoint(name)
        return next((o for o in self.words if is_swatch and o.lower() in name), None)

    def _opposites(self) -> Iterator[tuple[str, str]]:
        for negative, words in self.words.items():
            stripped = tuple(word for word in words if word not in _NEGATIVE)
            for positive, other in self.words.items():
                is_pair = stripped == other != words or (*words, *other) in _CONTRARIES
                if is_pair:
                    yield from ((negative, positive), (positive, negative))

    def _aliases(self, option: str, words: Words) -> Iterator[tuple[Words, Naming]]:
        aliases = [tuple(word for word in words if word not in STOPS), *_reworded(words)]
        if words in _SYNONYMS:
            aliases.extend(spelt_out(_SYNONYMS[words]))
        if len(words) > 1 and words[0] in ("the", "a", "an", "it", "+"):
            aliases.append(words[1:])
        if len(words) > 2 and words[0] in ("yes", "no") and words[1] in STOPS | {":"}:
            aliases.append(words[:1])
        if len(words) > 1 and words[0] in _NEGATIVE and option in self.opposites:
            aliases.extend((negator, *words[1:]) for negator in ("not", "non"))
        if len(words) == 2 and words[0] in _SIGNS:
            aliases.extend((sign, words[1]) for sign in _SIGNS[words[0]])
        if words[:3] == ("there", "is", "no"):
            aliases.append(("none",))
        if words[:2] == ("still", "at"):
            aliases.extend(spelt_out(_UNMOVED))
        is_indexed = _is_index(words[-1:]) and (len(words) == 1 or self._counts[words[-1]] == 1)
        if is_indexed and (len(words) == 1 or (len(words) == 2 and words[0].isalpha())):
            index = words[-1]
            aliases += [(index,), ("class" + index,), ("class", _ROMAN.get(index, index))]
            aliases.extend((stem, index) for stem in (*sorted(CLASS_WORDS), *_spoken(words[0])))
        elif len(words) > 1 and option not in self.opposites:
            own = tuple(word for word in words if self._counts[word] == 1 and word not in STOPS)
            if own and (NEGATORS | _NEGATIVE).isdisjoint(words):
                sureness = Sureness.INDEX if _is_index(own) else Sureness.PART
                yield from ((part, Naming(option, sureness)) for part in _reworded(own))
        yield from ((alias, _naming(option, alias)) for alias in aliases)

    def _positions(self) -> Iterator[tuple[Words, Naming]]:
        indices = [words[-1] if words else "" for words in self.words.values()]
        has_letters = any(len(index) == 1 and index.isalpha() for index in indices)
        # With "class 2" listed first, "the second" could mean either.
        is_shuffled = "0" not in indices and any(
            index in _ROMAN and index != str(at + 1) for at, index in enumerate(indices)
        )
        ends = {(0, 2): "former", (1, 2): "latter", (1, 3): "middle"}
        for at, option in enumerate(list(self.words)[: len(_ORDINALS)]):
            letter, digit = "abcdef"[at], str(at + 1)
            patterns = [
                "" if is_shuffled else f"{_ORDINALS[at]}, {digit} st|nd|rd|th",
                "" if digit in indices else f"option|choice|number {digit}",
                "" if has_letters else f"{letter}, option|choice {letter}",
                "last" if at == len(indices) - 1 else "",
                ends.get((at, len(indices)), ""),
            ]
            for words in spelt_out(", ".join(filter(None, patterns))):
                is_ordinal = len(words) == 1 and len(words[0]) > 1
                naming = Naming(option, Sureness.ORDINAL) if is_ordinal else _naming(option, words)
                yield words, naming


@lru_cache(maxsize=256)
def options_for(options: tuple[str, ...]) -> Options:
    return Options(options)


def _option_words(option: str) -> Words:
    try:
        words = words_of(option)
    except (UnclearError, FormulaError):
        return ()
    return tuple(words[:-1] if words[-1:] == ["."] else words)


def _glosses(option: str) -> list[Words]:
    """Each half of "class 0 (not spam)" or "B: above 7" names the option."""
    match = _GLOSSED.fullmatch(option)
    return [_option_words(half) for half in match.groups() if half] if match else []


def _spoken(symbol: str) -> list[str]:
    """How a Greek letter is typed without one: epsilon, eps, e."""
    name = unicodedata.name(symbol[0], "").lower().split()
    return [name[-1], name[-1][:3], name[-1][0]] if name[:1] == ["greek"] else []


def _stem(word: str) -> str:
    return _DOUBLED.sub(r"\1", _ENDING.sub("", word.replace("iz", "is")))


def _could_slip_to(known: str, typed: str) -> bool:
    """A new letter in a short word usually makes another word: sick, stick."""
    return (
        len(known) > 4
        or (set(typed) <= set(known) and (len(typed) > 3 or len(set(typed)) == 3))
        or len(known) == len(typed) == 4
    )


def _reworded(words: Words) -> Iterator[Words]:
    yield words
    for at, word in enumerate(words):
        for other in spelt_out(_REWORDINGS[word]) if word in _REWORDINGS else ():
            yield (*words[:at], *other, *words[at + 1 :])


def _is_index(words: Words) -> bool:
    return len(words) == 1 and (words[0][0].isdigit() or len(words[0]) == 1)


def _naming(option: str, words: Words) -> Naming:
    return Naming(option, Sureness.INDEX if _is_index(words) else Sureness.CERTAIN)


def _unambiguous(entries: list[tuple[Words, Naming]]) -> list[tuple[Words, Naming]]:
    owners = Counter(words for words, _ in {(words, naming.option) for words, naming in entries})
    return [(words, naming) for words, naming in entries if owners[words] == 1]


def _is_subsequence(words: list[str], within: Words) -> bool:
    remaining = iter(within)
    return all(word in remaining for word in words)
