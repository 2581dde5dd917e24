"""Place each value in its clause: the words around it, and what that clause is doing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Generic, TypeVar

from engine.answers.conversation.vocabulary import (
    ASKED_FOR,
    COPULAS,
    CORRECTIONS,
    CUES,
    FILLERS,
    FINAL_WORDS,
    HEDGES,
    KNOWN_WORDS,
    RESULT_VERBS,
    SENTENCE_ENDS,
    STOPS,
    TOTAL_WORDS,
    TRAILING_REASONS,
    Cue,
)
from engine.answers.key import Remark

Value = TypeVar("Value")

_SLOT = "<value>"
_AFTER_NO = STOPS | {_SLOT, "its", "it", "i", "the", "thats", "make", "hang", "hold", "no", "maybe"}


class Role(Enum):
    MAIN = auto()
    REASON = auto()
    QUESTION = auto()  # or anything else that only talks about a value


@dataclass(slots=True, eq=False)
class Mention(Generic[Value]):
    """A value in a message, or the remark that says why some maths has none."""

    value: Value | Remark
    # It shows arithmetic or an unsolved equation, and not just a result.
    is_working: bool = False
    # Later working builds on it.
    is_step: bool = False
    # Earlier working used it.
    is_operand: bool = False
    # It is not of the kind asked for, so it matters only as a rival to something that is.
    is_stray: bool = False
    # Whatever the words around it, they do not put it forward as it stands.
    is_described: bool = False
    # It is a value that any chat might hold, such as 3, 50% or "salmon".
    is_everyday: bool = False
    # It names an option.
    is_name: bool = False
    # It is a whole number, the commonest thing in chat.
    is_count: bool = False
    # No noun after it could be its unit, as with a probability of 1.
    takes_no_unit: bool = False
    # What it means when negated, for a pair such as "spam" and "not spam".
    opposite: Value | None = None
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)
    role: Role = Role.MAIN
    # The cues met since the previous value.
    cues: list[Cue] = field(default_factory=list)
    clause: int = 0
    line: int = 0
    is_asked: bool = False
    # It follows a "so" that is itself inside a reason.
    ends_reason: bool = False

    @property
    def words(self) -> list[str]:
        return self.before + self.after


class _Walk(Generic[Value]):
    def __init__(self, conditions_are_reasons: bool) -> None:
        self.mentions: list[Mention[Value]] = []
        self.cues: list[Cue] = []
        self._conditions_are_reasons = conditions_are_reasons
        self._words: list[str] = []
        self._in_clause: list[Mention[Value]] = []
        self._role = Role.MAIN
        self._outer_roles: list[Role] = []
        # A reason that follows an answer outlasts commas; one that leads up to it does not.
        self._lasts = self._ends_reason = self._has_answer = False
        self._clause = self._line = 0

    def word(self, word: str) -> None:
        is_since = word == "as" and (self._in_clause or not (self._words or self.cues))
        if self.cues[-1:] == [Cue.RIVAL] and (word == ":" or word in FINAL_WORDS):
            self.cues.pop()
        # "0, the means being -2 and 2" gives a reason with no "because".
        is_since = is_since or (word == "being" and self._has_answer and self._words[:1] == ["the"])
        if is_since and self._role is Role.MAIN:
            self._open(Role.REASON, lasts=self._has_answer)
        elif self._role is not Role.MAIN and self._breaks_out(word):
            self._open(Role.MAIN)
        self._words.append(word)

    def _breaks_out(self, word: str) -> bool:
        if word == "and":
            is_musing = self.cues[-1:] == [Cue.SECOND_HAND] and not self._has_answer
            return is_musing or self.cues[-1:] == [Cue.CONDITION]
        if word in HEDGES:
            is_first_word = not self._words and not self._in_clause
            return self._has_answer and is_first_word and not self.cues
        return word in FINAL_WORDS and self._role is Role.REASON and not self._outer_roles

    def value(self, mention: Mention[Value]) -> None:
        words = self._words
        if self._in_clause:
            previous = self._in_clause[-1]
            cut = _dividing_point(words)
            previous.after, words = words[:cut], words[cut:]
            gives_reason = not TRAILING_REASONS.isdisjoint(self._words[:1])
            if self._role is Role.MAIN and gives_reason and "and" not in self._words:
                previous.after, words = [], self._words
                self._role, self._lasts = Role.REASON, False
        mention.before, mention.cues = words, self.cues
        mention.role, mention.ends_reason = self._role, self._ends_reason
        mention.clause, mention.line = self._clause, self._line
        self._words, self.cues = [], []
        self._has_answer |= self._role is Role.MAIN and not mention.is_stray
        self._in_clause.append(mention)
        self.mentions.append(mention)

    def stop(self, mark: str) -> None:
        for mention in self._in_clause:
            mention.is_asked = mark == "?"
        self._line += mark == "\n"
        awaits_value = not self._in_clause and not COPULAS.isdisjoint(self._words[-1:])
        if awaits_value and mark in ("\n", "—", "("):
            return
        if mark == "(":
            self._outer_roles.append(self._role)
            self._open(Role.REASON, lasts=True)
        elif mark == ")":
            self._open(self._outer_roles.pop() if self._outer_roles else self._role, lasts=True)
        elif self._role is Role.REASON and self._reason_outlasts(mark):
            self._open(Role.REASON, lasts=self._lasts)
        else:
            self._ends_reason = False
            self._open(Role.REASON if self._outer_roles else Role.MAIN, lasts=True)

    def _reason_outlasts(self, mark: str) -> bool:
        if not self._in_clause and self._words in ([], [":"]):
            return self.cues[-1:] in ([Cue.REASON], [Cue.CONCEDE]) or mark not in SENTENCE_ENDS
        if mark == "\n" and self._lasts and self._in_clause:
            # Lines of working may all back up an answer that came first.
            first = self.mentions[0]
            return self._in_clause[-1].is_working and not (first.words or first.is_working)
        return self._lasts and mark not in SENTENCE_ENDS

    def cue(self, cue: Cue) -> None:
        if cue is Cue.AMOUNT and self._is_about_something_else():
            self._words.append("is")
            return
        cue = Cue.CONCLUDE if cue is Cue.AMOUNT else cue
        in_reason = self._role is Role.REASON
        is_subject = self._in_clause and not COPULAS.isdisjoint(self._words[:2])
        if (
            cue in (Cue.QUESTION, Cue.SECOND_HAND)
            and is_subject
            and FILLERS.issuperset(self._words)
        ):
            # "0.3 is what you get if…" talks about a value without offering it.
            self._in_clause[-1].role = Role.QUESTION
        if cue is Cue.QUESTION and (self._in_clause or in_reason):
            cue = Cue.REASON
        match cue:
            case Cue.DOUBT:
                return
            case Cue.DENY | Cue.TALLY:
                self._words.append("not" if cue is Cue.DENY else "streak")
                return
            case Cue.REASON | Cue.CONCEDE:
                self._open(Role.REASON, lasts=self._has_answer)
            case Cue.CONDITION if not self._conditions_are_reasons:
                pass
            case Cue.CONDITION:
                role = Role.QUESTION if self._role is Role.QUESTION else Role.REASON
                self._open(role, lasts=in_reason and self._lasts)
            case Cue.QUESTION | Cue.SECOND_HAND:
                self._open(Role.QUESTION)
            case Cue.CONCLUDE:
                self._ends_reason |= in_reason and self._lasts and self._has_answer
                self._open(Role.MAIN)
            case _ if cue is Cue.RIVAL or (cue is Cue.OR and self._is_inside_remark()):
                self._open(self._role, lasts=self._lasts)
            case _:
                self._ends_reason = False
                self._open(Role.MAIN)
        self.cues.append(cue)

    def _is_about_something_else(self) -> bool:
        """As in "0.3, the priors add up to 1", which does not go on from 0.3."""
        if self._in_clause or len(self.mentions) != 1:
            return False
        answer, subject = self.mentions[0], set(self._words) - FILLERS
        is_plain = self._has_answer and not answer.is_working and FILLERS.issuperset(answer.words)
        return is_plain and bool(subject) and subject.isdisjoint(ASKED_FOR | TOTAL_WORDS)

    def _is_inside_remark(self) -> bool:
        """Whether an "or" here joins two things in a reason or question, and offers no answer."""
        return bool(self._words if self._outer_roles else self._in_clause and not self._words)

    def _open(self, role: Role, *, lasts: bool = False) -> None:
        if self._in_clause:
            self._in_clause[-1].after = self._words
        if self.cues[-1:] == [Cue.RIVAL]:
            self.cues.pop()
        self._words, self._in_clause = [], []
        self._role, self._lasts = role, lasts
        self._clause += 1


def _dividing_point(words: list[str]) -> int:
    """Where the words between two values stop describing the first."""
    for at, word in enumerate(words):
        if word in ("and", "not"):
            return at if words[:at] not in (["is"], ["its"]) else 0
    if not COPULAS.isdisjoint(words[-2:]) or not RESULT_VERBS.isdisjoint(words):
        is_unit = len(words) > 1 and words[0].isalpha() and words[0] not in KNOWN_WORDS
        return int(is_unit)
    return len(words) if words[:1] == ["for"] and len(words) == 2 else len(words) // 2


def place(
    items: Sequence[str | Mention[Value]], *, conditions_are_reasons: bool
) -> tuple[list[Mention[Value]], list[Cue]]:
    """The mentions with their surroundings filled in, and the cues that follow the last."""
    words = [item if isinstance(item, str) else _SLOT for item in items]
    words.append("\n")
    walk: _Walk[Value] = _Walk(conditions_are_reasons)
    at = 0
    while at < len(items):
        item, end = items[at], at + 1
        if not isinstance(item, str):
            walk.value(item)
        elif item in STOPS:
            walk.stop(item)
        elif (found := CUES.match(words, at)) and _is_meant(found[0], words, at, found[1]):
            walk.cue(found[0])
            end = found[1]
        else:
            walk.word(item)
        at = end
    walk.stop(".")
    return walk.mentions, walk.cues


def _is_meant(cue: Cue, words: list[str], start: int, end: int) -> bool:
    if words[start:end] == ["no"]:
        return words[end] in _AFTER_NO and words[end] != "?"
    if cue in CORRECTIONS and words[end - 1] in ("wrong", "incorrect", "not"):
        return words[end] != _SLOT
    return True
