"""Gathers what a typed problem says about each class. A number with no place is refused."""

from dataclasses import dataclass, field
from itertools import takewhile

from engine.bayes.densities import FAMILIES
from engine.course.phrases import Phrases
from engine.solver.remarks import Remark, is_routine
from engine.solver.tokens import Token, UnreadableProblemError, bare_name, lines

_FILLER_WORDS = (
    "a an and are at by class classes density dist distributed distribution equal equals follows "
    "for given has have is it its let of on over parameter pdf the then to where while with x"
)
_FILLER = frozenset(_FILLER_WORDS.split())
_EVERY_CLASS = ("both", "all", "each", "common", "shared", "same")
_IGNORED_MARKS = frozenset('=~|,()[]{}:*"“”&')
_COUNTS = {"mean": 2, "cov": 4}


@dataclass(slots=True)
class TypedClass:
    name: str = ""
    family: str = ""
    # Numbers after a keyword, such as `prior` or `mean`; those after none; a table's entries.
    named: dict[str, list[str]] = field(default_factory=dict)
    unnamed: list[str] = field(default_factory=list)
    table: dict[str, str] = field(default_factory=dict)

    @property
    def has_curve(self) -> bool:
        return bool(self.family or self.named.keys() - {"prior", "likelihood"})

    @property
    def is_empty(self) -> bool:
        return not (self.family or self.named or self.unnamed or self.table)

    @property
    def is_prior_only(self) -> bool:
        return self.named.keys() == {"prior"} and not (self.family or self.unnamed or self.table)

    def clash(self, other: "TypedClass") -> str:
        """Something that both have a value for."""
        both = [key for key in (*other.named, *other.table) if key in {**self.named, **self.table}]
        return "density" if self.family and other.family else next(iter(both), "")


class ClassReader:
    def __init__(self, say: Phrases) -> None:
        self.say = say
        self.classes: list[TypedClass] = []
        self.remarks: list[Remark] = []
        self._last: TypedClass | None = None
        self._draft = TypedClass()

    def read(self, tokens: list[Token]) -> list[TypedClass]:
        for whole in lines(tokens):
            if _is_remark(whole):
                self.remarks.append(whole)
                continue
            line, at = self._without_asides(whole), 0
            while at < len(line):
                at = self._step(line, at)
            self._file_draft()
        stated = [one for one in self.classes if not one.is_empty]
        classes = [one for one in stated if one.name.lower() not in _EVERY_CLASS]
        for shared in (one for one in stated if one.name.lower() in _EVERY_CLASS):
            for one in classes:
                self._merge(one, shared)
        return classes

    def _without_asides(self, line: list[Token]) -> list[Token]:
        """A remark may share a line with the numbers: "hi all, …, what is the boundary?"."""
        commas = [at for at, token in enumerate(line) if token.text == ","]
        if not commas:
            return line
        opening, ending = line[: commas[0]], line[commas[-1] + 1 :]
        plain = all(one.sort == "word" for one in ending) or is_routine(ending)
        tells = any(
            one.meaning in FAMILIES or one.text in ("I", "identity", "for") for one in ending
        )
        if len(ending) > 2 and plain and not tells and not any(one.given for one in ending):
            self.remarks.append(ending)
            line = line[: commas[-1]]
        names_nothing = all(
            one.sort == "word" and one.text not in ("A", "class") for one in opening
        )
        if len(opening) > 2 and names_nothing and is_routine(opening):
            return line[commas[0] + 1 :]
        return line

    def _step(self, line: list[Token], at: int) -> int:
        """Takes in what starts at this token, and returns where the next thing starts."""
        token, draft = line[at], self._draft
        if token.sort == "chance":
            return self._chance(line, at)
        if token.text in _IGNORED_MARKS:
            return at + 1
        if after := self._outcome(line, at) or self._heading(line, at):
            return after
        if token.meaning in FAMILIES:
            if draft.family not in ("", token.meaning):
                raise self._twice(draft, "density")
            draft.family = token.meaning
        elif token.sort == "keyword":
            return self._named_value(line, at)
        elif token.sort == "number":
            return self._bare_number(line, at)
        elif token.text == "-" and _sorts(line, at - 1, at + 1) != ("keyword", "number"):
            pass
        elif token.text in ("I", "identity") and draft.unnamed:
            size = draft.unnamed.pop() if _sorts(line, at - 1) == ("number",) else "1"
            draft.named["cov"] = [size, "0", "0", size]
        elif token.text.lower() not in _FILLER:
            raise self._unplaced(token)
        return at + 1

    def _chance(self, line: list[Token], at: int) -> int:
        """P(A) = 0.3, P(positive | A) = 0.9, or p(x | A) before a density."""
        chance, after = line[at], at + 1
        while after < len(line) and (
            line[after].sort == "chance" or line[after].text in ("=", ":", "is")
        ):
            after += 1
        self._name(bare_name(chance.given or chance.meaning))
        if after == len(line) or line[after].sort != "number":
            return at + 1
        if chance.given:
            self._put_outcome(bare_name(chance.meaning), line[after].text)
        else:
            self._put("prior", [line[after].text])
        # In P(A) = P(B) = 0.5, the next chance takes the same number.
        return at + 1 if any(one.sort == "chance" for one in line[at + 1 : after]) else after + 1

    def _outcome(self, line: list[Token], at: int) -> int:
        """`positive 0.9`, for a class that has no curve."""
        draft, after = self._draft, _run_of_words(line, at)
        owner = draft if draft.name or not draft.is_empty else self._last
        if not owner or owner.has_curve or line[at].text.lower() in _FILLER - {"a", "x"}:
            return 0
        if line[at].sort != "word":
            # A number or a word such as "high" is an outcome only where nothing else fits.
            after = at + 1
            numbered = line[at].sort == "number" and _texts(line, after) in ((":",), ("=",))
            levels = line[at].text.lower() in ("low", "high", "normal", "average", "flat")
            curved = any(one.meaning in ("uniform", "triangular", "sd", "variance") for one in line)
            if not numbered and (not levels or curved):
                return 0
        label = " ".join(one.text for one in line[at:after] if one.text != "is")
        after += _texts(line, after) in ((":",), ("=",))
        if _sorts(line, after) != ("number",) or line[after].text.startswith("-"):
            return 0
        rest = line[after + 1 :]
        if line[at].meaning == "normal" and _sorts(rest, 0) == ("number",):
            return 0
        heads_line = owner is not draft or line[after - 1].text == ":"
        if heads_line and any(one.meaning in (*FAMILIES, "mean") for one in rest):
            return 0
        if owner is not draft and self._heads_a_table(line, after, owner):
            return 0
        self._put_outcome(label, line[after].text)
        return after + 1

    @staticmethod
    def _heads_a_table(line: list[Token], number_at: int, before: TypedClass) -> bool:
        """`B: 0.2, yes 0.5` is a class and its prior, where `yes: 0.5, no: 0.5` is a table."""
        colons = [index for index, token in enumerate(line) if token.text == ":"]
        repeats = any(token.text in before.table for token in line[number_at + 1 :])
        return repeats or (colons == [number_at - 1] and len(line) > number_at + 2)

    def _heading(self, line: list[Token], at: int) -> int:
        """A class's name: before a colon, after "class" or "for", or first on its line."""
        token, draft = line[at], self._draft
        after = max(_run_of_words(line, at), at + 1)
        fresh = not draft.name and draft.is_empty
        if token.text.lower() in ("class", "for", "y") and at + 1 < len(line):
            after = at + 2 + (line[at + 1].text == "=")
            if after > len(line) or line[after - 1].text.lower() in ("class", "the"):
                return 0
            if line[after - 1].sort not in ("word", "number") and not fresh:
                return 0
            self._name(line[after - 1].text)
            return after
        colon = _texts(line, after) in ((":",), ("~",))
        if token.sort != "word":
            # "normal: prior 0.9" names a class, and "prior: 0.9" does not.
            is_label = token.sort == "number" or _texts(line, after + 1) == ("prior",)
            if not (colon and is_label and (fresh or token.sort == "number")):
                return 0
        elif token.text.lower() in _FILLER - {"a"} or (token.text == "a" and not (colon or fresh)):
            return 0
        elif not colon and not fresh:
            known = token.text in (*_EVERY_CLASS, "A", *(one.name for one in self.classes))
            second_prior = "prior" in draft.named and _texts(line, at + 1) == ("prior",)
            short = _sorts(line, at + 1) == ("keyword",) and len(token.text) <= 2
            if not (known or second_prior or short):
                return 0
            after = at + 1
        words = [one.text for one in line[at:after]]
        if not colon:
            words = words[:1] + list(takewhile(lambda word: word.lower() not in _FILLER, words[1:]))
            if len(words) > 1:
                raise self._unplaced(line[at + 1])
        self._name(" ".join(words))
        return at + len(words)

    def _named_value(self, line: list[Token], at: int) -> int:
        keyword, after = line[at], at + 1
        while _texts(line, after) and line[after].text.lower() in (":", "=", "of", "is", "at"):
            after += 1
        bracketed = _texts(line, after) in (("(",), ("[",)) or keyword.meaning == "cov"
        most = _COUNTS.get(keyword.meaning, 1) if bracketed else 1
        values: list[str] = []
        while after < len(line) and len(values) < most:
            token = line[after]
            if token.sort == "number":
                values.append(token.text)
            elif token.text in ("I", "identity") and keyword.meaning == "cov" and len(values) < 2:
                size = values[0] if values else "1"
                values = [size, "0", "0", size]
            elif not bracketed or token.text not in _IGNORED_MARKS:
                break
            after += 1
        if values:
            self._put(keyword.meaning, values)
        elif keyword.meaning != "likelihood":
            raise UnreadableProblemError(self.say("solve-no-value", what=keyword.text))
        return after

    def _bare_number(self, line: list[Token], at: int) -> int:
        draft, text = self._draft, line[at].text
        following = line[at + 1 :]
        if following and following[0].meaning == "prior" and not _value_follows(line, at + 2):
            self._put("prior", [text])
            return at + 2
        closed = (")",) in (_texts(line, at - 2), _texts(line, at - 1))
        after_density = closed and "prior" not in draft.named
        after_spread = _texts(line, at - 1) == (",",) and draft.named.keys() in (
            {"mean", "sd"},
            {"mean", "variance"},
        )
        leads = at == 0 and following and following[0].meaning in FAMILIES
        if leads or ((after_density or after_spread) and not following):
            self._put("prior", [text])
        elif draft.has_curve or (draft.is_empty and not draft.name and self._last):
            draft.unnamed.append(text)
        elif "prior" in draft.named or draft.table:
            raise self._unplaced(line[at])
        else:
            self._put("prior", [text])
        return at + 1

    def _put(self, keyword: str, values: list[str]) -> None:
        if keyword in self._draft.named:
            raise self._twice(self._draft, keyword)
        self._draft.named[keyword] = values

    def _put_outcome(self, label: str, value: str) -> None:
        if label in self._draft.table:
            raise self._twice(self._draft, label)
        self._draft.table[label] = value

    def _name(self, name: str) -> None:
        if self._draft.name:
            self._file_draft()
        self._draft.name = name

    def _file_draft(self) -> None:
        """A draft with no name carries on the class before, unless it repeats something."""
        draft, self._draft = self._draft, TypedClass()
        if draft.name:
            same = (one for one in self.classes if one.name.casefold() == draft.name.casefold())
            owner = next(same, None)
        elif draft.is_empty:
            return
        else:
            owner = self._last if self._last and not self._last.clash(draft) else None
        if owner:
            self._merge(owner, draft)
        elif draft.has_curve and all(
            one.is_prior_only and draft.name < one.name for one in self.classes
        ):
            # An opening P(B) = 0.2 must not make B the first row of a grid of costs.
            self.classes.insert(0, draft)
        else:
            self.classes.append(draft)
        self._last = owner or draft

    def _merge(self, owner: TypedClass, more: TypedClass) -> None:
        if what := owner.clash(more):
            raise self._twice(owner, what)
        owner.family = owner.family or more.family
        owner.named |= more.named
        owner.unnamed += more.unnamed
        owner.table |= more.table

    def _twice(self, owner: TypedClass, what: str) -> UnreadableProblemError:
        return UnreadableProblemError(self.say("solve-twice", name=owner.name, what=what))

    def _unplaced(self, token: Token) -> UnreadableProblemError:
        return UnreadableProblemError(self.say("solve-unplaced", text=token.text[:40]))


def _is_remark(line: list[Token]) -> bool:
    """Such as "Find the Bayes error rate". A short line may name a class or its density."""
    if any(token.sort == "number" or token.text == "I" for token in line[1:]):
        return False
    if line[0].sort == "number" or line[-1].text == ":":
        return len(line) > 4
    return len(line) > 4 or not (line[-1].meaning in FAMILIES or line[0].text.lower() == "class")


def _run_of_words(line: list[Token], at: int) -> int:
    while _sorts(line, at) == ("word",):
        at += 1
    return at


def _value_follows(line: list[Token], at: int) -> bool:
    at += _texts(line, at) in ((":",), ("=",), ("of",), ("is",))
    return _sorts(line, at) == ("number",)


def _sorts(line: list[Token], *places: int) -> tuple[str, ...]:
    return tuple(line[at].sort for at in places if 0 <= at < len(line))


def _texts(line: list[Token], at: int) -> tuple[str, ...]:
    return tuple(token.text for token in line[at : at + 1] if at >= 0)
