"""The glossary and the common confusions, searched by a learner's own words."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from pydantic import BaseModel, ConfigDict, Field

from engine.answers.side.keywords import FRAME, GENERIC, tokens
from engine.answers.side.spelling import Speller

_LONGEST_QUESTION = 400
# Cosine similarities. A reply must clear the first; the second beats a definition;
# the third is asked of a question that has only generic words.
_RELEVANT = 0.5
_CONVINCING = 0.62
_ALL_BUT_IDENTICAL = 0.95
_SAME_SKILL_BONUS = 0.1
_MEANINGFUL_NUMBERS = frozenset({"0", "0.5", "1", "2", "3"})
_ASKS_FOR_A_REASON = re.compile(r"\b(?:why|how|what if|what about|from)\b|^\W*y \w", re.IGNORECASE)
_ASKS_WHETHER = re.compile(
    r"\W*(?:is|are|do|does|can|could|will|would)\b(?! (?:you|u)\b)", re.IGNORECASE
)
_BEFORE_THE_VERB_MEAN = frozenset({"do", "doe", "did", "you", "u", "that", "it", "this", "to"})


class Term(BaseModel):
    """A word or symbol, and what it means."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    term: str = Field(min_length=1)
    # Other things a learner may call it.
    aliases: tuple[str, ...] = ()
    # One sentence that stands alone.
    means: str = Field(min_length=1)
    # Added when the learner asks.
    more: str | None = None
    # Spellings that count as meeting the term in the tutor's own text.
    spot: tuple[str, ...] = ()


class Confusion(BaseModel):
    """A question that learners often ask, and the reply."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str = Field(min_length=1)
    asks: tuple[str, ...] = Field(min_length=1)
    say: str = Field(min_length=1)
    # Preferred while one of these skills is being practised.
    skills: tuple[str, ...] = ()


class Reference:
    """Each index is built on first use. Of two terms with one name, the later wins."""

    def __init__(self, terms: Iterable[Term], confusions: Iterable[Confusion]) -> None:
        self.terms = tuple(terms)
        self.confusions = tuple(confusions)

    def define(self, text: str) -> Term | None:
        """The term that the text names."""
        return self._named(self._words(text))[0]

    def explain(self, text: str, skill: str | None = None) -> Confusion | None:
        """The confusion that the text asks about, if any is close enough."""
        return self._closest(self._words(text), skill, _RELEVANT)

    def look_up(self, text: str, skill: str | None = None) -> Term | Confusion | None:
        """The best reply to a side question."""
        words = self._words(text)
        term, name = self._named(words)
        only_names_it = not set(_keywords(words)) - set(name)
        if _ASKS_FOR_A_REASON.search(text):
            return self._closest(words, skill, _RELEVANT) or (
                term if only_names_it and not GENERIC.issuperset(name) else None
            )
        if _ASKS_WHETHER.match(text):
            return self._closest(words, skill, _RELEVANT) or term
        if term and only_names_it:
            return term
        return self._closest(words, skill, _CONVINCING if term else _RELEVANT) or term

    def terms_in(self, text: str) -> list[Term]:
        """The terms that the tutor's text uses, once each, in order."""
        if not self._spots:
            return []
        found = (self._spots[spot] for spot in self._spotter.findall(text.lower()))
        return list({term.term: term for term in found}.values())

    def _words(self, text: str) -> list[str]:
        words = [self._speller.repair(word) for word in tokens(text[:_LONGEST_QUESTION])]
        return _without_the_verb_mean(words)

    def _named(self, words: list[str]) -> tuple[Term | None, tuple[str, ...]]:
        """The longest name at each place; then a technical term, a whole P(…|…), the longest."""
        found: list[tuple[Term, tuple[str, ...]]] = []
        covered = 0
        for start in range(len(words)):
            for end in range(min(len(words), start + self._longest_name), max(start, covered), -1):
                name = tuple(words[start:end])
                if name in self._names:
                    found.append((self._names[name], name))
                    covered = end
                    break
        if not found:
            return None, ()
        return max(
            found, key=lambda match: (bool(match[0].spot), "|" in match[1], len(" ".join(match[1])))
        )

    def _closest(self, words: list[str], skill: str | None, least: float) -> Confusion | None:
        keywords = _keywords(words)
        query = self._unit_vector(keywords)
        if GENERIC.issuperset(keywords):
            least = _ALL_BUT_IDENTICAL if len(keywords) > 2 else math.inf
        best = None
        for confusion, ask in self._asks:
            score = sum(weight * ask[word] for word, weight in query.items() if word in ask)
            if skill in confusion.skills:
                score += _SAME_SKILL_BONUS
            if score > least:
                best, least = confusion, score
        return best

    def _unit_vector(self, keywords: list[str]) -> dict[str, float]:
        # A word that no confusion uses weighs most, so a question on another subject matches none.
        weights = {
            word: math.log(1 + len(self.confusions) / self._confusions_using.get(word, 1))
            for word in keywords
        }
        length = math.hypot(*weights.values()) or 1.0
        return {word: weight / length for word, weight in weights.items()}

    @cached_property
    def _ask_keywords(self) -> list[list[list[str]]]:
        return [
            [_keywords(_without_the_verb_mean(tokens(ask))) for ask in confusion.asks]
            for confusion in self.confusions
        ]

    @cached_property
    def _confusions_using(self) -> Counter[str]:
        return Counter(
            word
            for asks in self._ask_keywords
            for word in dict.fromkeys(word for ask in asks for word in ask)
        )

    @cached_property
    def _asks(self) -> list[tuple[Confusion, dict[str, float]]]:
        return [
            (confusion, self._unit_vector(ask))
            for confusion, asks in zip(self.confusions, self._ask_keywords, strict=True)
            for ask in asks
        ]

    @cached_property
    def _names(self) -> dict[tuple[str, ...], Term]:
        return {
            tuple(tokens(name)): term
            for term in self.terms
            for name in (term.term, *term.aliases, *term.spot)
        }

    @cached_property
    def _longest_name(self) -> int:
        return max(map(len, self._names), default=0)

    @cached_property
    def _speller(self) -> Speller:
        named = (word for name in self._names for word in name)
        return Speller([*named, *self._confusions_using, *sorted(FRAME)])

    @cached_property
    def _spots(self) -> dict[str, Term]:
        return {spot.lower(): term for term in self.terms for spot in term.spot if spot}

    @cached_property
    def _spotter(self) -> re.Pattern[str]:
        spots = sorted(self._spots, key=len, reverse=True)
        words = "|".join(re.escape(spot) for spot in spots if not _is_symbol(spot))
        symbols = [re.escape(spot) for spot in spots if _is_symbol(spot)]
        whole_words = [rf"(?<!\w)(?:{words})(?!\w)"] if words else []
        return re.compile("|".join(whole_words + symbols))


def _is_symbol(spot: str) -> bool:
    """A symbol counts wherever it stands, as ω does in P(x|ω₁)."""
    return len(spot) == 1 and not (spot.isascii() and spot.isalnum())


def _keywords(words: list[str]) -> list[str]:
    return [
        word
        for before, word in zip(["", *words], words, strict=False)
        if word not in FRAME
        and (word[0] not in ".0123456789" or (word in _MEANINGFUL_NUMBERS and before != "class"))
    ]


def _without_the_verb_mean(words: list[str]) -> list[str]:
    """In "what does the mean mean", only the first is a term."""
    if "mean" not in words:
        return words
    at = len(words) - 1 - words[::-1].index("mean")
    if at == 0 or words[at - 1] in {"the", "a", "class", "is", "what", "define", "by", "of"}:
        return words
    if at == len(words) - 1 or _BEFORE_THE_VERB_MEAN.intersection(words[:at]):
        return words[:at] + words[at + 1 :]
    return words
