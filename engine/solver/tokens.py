"""A typed problem, cut into numbers, words, probabilities and marks."""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from engine.errors import TutorError

Sort = Literal["chance", "number", "keyword", "word", "mark", "break"]

_DECIMAL = r"(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
NUMBER = (
    rf"(?:(?<![0-9%])[-+])?(?:sqrt\(\s*{_DECIMAL}\s*\)|{_DECIMAL})"
    rf"(?:\s*/\s*(?:sqrt\({_DECIMAL}\)|{_DECIMAL})|\^2)?(?:\s*%)?"
)

_SPELLINGS = {
    "prior": r"prior(?: probability)?|probability|p(?=\s*=)|(?:π|pi)[0-9]?(?=\s*=)",
    "cov": r"cov(?:ariance)?(?: matrix)?|(?-i:Σ)[0-9]?",
    "variance": r"var(?:iance)?|(?:σ|sigma)[0-9]?(?:\^2| squared)",
    "sd": r"s\.d\.?|sd|st(?:andard|d)?\.? ?dev(?:iation)?|std|(?:σ|sigma)(?:[0-9](?=\s*=))?",
    "mean": r"mean(?: vector)?|average|avg|(?:μ|mu)(?:[0-9](?=\s*=))?|cent(?:red?|er(?:ed)?)",
    "low": r"low(?:er)?|min(?:imum)?|from|between",
    "high": r"high|upper|max(?:imum)?",
    "mode": r"mode|peak(?:ing)?",
    "rate": r"rate|lambda|λ",
    "scale": r"scale",
    "location": r"loc(?:ation)?",
    "likelihood": r"likelihoods?",
    "normal": r"normal(?:ly|2d)?|gauss(?:ian)?|bell(?: curve)?|[n𝒩](?=\s*\()|norm(?=\s*\()",
    "uniform": r"unif(?:orm(?:ly)?)?|flat|u(?=\s*[(\[])",
    "triangular": r"tri(?:angular|angle)?",
    "exponential": r"exp(?:onential(?:ly)?)?",
    "laplace": r"laplac(?:e|ian)",
    "cauchy": r"cauchy",
}
_TOKEN = re.compile(
    r"(?P<chance>(?:pr|p|f)\s*[(\[](?P<event>[^()\[\]|\n]+)(?:\|(?P<given>[^()\[\]\n]+))?[)\]])"
    rf"|(?P<number>{NUMBER})(?![0-9]|\.[0-9])"
    + "".join(
        rf"|(?P<{name}>{written})(?![^\W\d]|-[^\W\d])" for name, written in _SPELLINGS.items()
    )
    + r"|(?P<word>\w+(?:['’-][^\W\d]\w*)*)|(?P<break>[;\n?!]|\.(?!\S))|(?P<mark>\S)",
    re.IGNORECASE,
)
_PLAIN = str.maketrans(
    dict(zip("₀₁₂₃₄₅₆₇₈₉−–—µ∼：，；｜∣\r", "0123456789---μ~:,;||\n", strict=True))
    | {"²": "^2", "½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4", "`": " "}
    | dict.fromkeys("\ufeff\u200b", "")
)
_LIST_MARKER = re.compile(r"^[ \t]*(?:[-*•]|[0-9][.)]|\(?[a-h]\))[ \t]+(?=[^\W\d])", re.MULTILINE)
# Outside brackets, one comma between digits belongs to the number.
_COMMA_IN_NUMBER = re.compile(
    r"[(\[][^()\[\]\n]*[)\]]|uniform [0-9]+,[0-9]+(?! ?(?:to|[-0-9]))"
    r"|(?<![\w.,/])([0-9]+),([0-9]+)(?![0-9]|[.,/][0-9])"
)
# In N(1,5; 4) and N(1,5, 4), the wider gap parts the two numbers.
_PAIR_WITH_COMMAS = re.compile(
    r"(?<=[^\W\d])(?<![Cc]ov)(?<!Σ)\((-?[0-9]+(?:,[0-9]+)?)(?:; ?|, )(-?[0-9]+(?:,[0-9]+)?)\)"
)


class UnreadableProblemError(TutorError):
    """Its message is for the learner, and says what to change."""


@dataclass(frozen=True, slots=True)
class Token:
    sort: Sort
    text: str
    # A keyword's standard spelling, or the event that a chance is of.
    meaning: str = ""
    given: str = ""


def tidy(text: str) -> str:
    text = re.sub(r"([0-9]{1,15})([½⅓⅔¼¾])", _as_one_fraction, text)
    text = re.sub(r"[^\S\n]+", " ", text.translate(_PLAIN)).replace("**2", "^2")
    text = re.sub(rf"√ ?\(({_DECIMAL})\)|√ ?({_DECIMAL})", r"sqrt(\1\2)", text)
    text = _PAIR_WITH_COMMAS.sub(_with_points, text)
    return _COMMA_IN_NUMBER.sub(_without_comma, _LIST_MARKER.sub("", text))


def tokenise(text: str) -> list[Token]:
    tokens = []
    for match in _TOKEN.finditer(text):
        match match.lastgroup:
            case "chance":
                given = (match["given"] or "").strip()
                tokens.append(Token("chance", match[0], match["event"].strip(), given))
            case "number" | "word" | "break" | "mark" as sort:
                tokens.append(Token(sort, match[0]))
            case keyword:
                tokens.append(Token("keyword", match[0], str(keyword)))
    return tokens


def lines(tokens: list[Token]) -> list[list[Token]]:
    """Cut at each break, except inside square brackets, where a matrix may run over lines."""
    found: list[list[Token]] = [[]]
    depth = 0
    for token in tokens:
        depth += (token.text in ("[", "(")) - (token.text in ("]", ")"))
        if token.sort != "break":
            found[-1].append(token)
        elif depth <= 0:
            found.append([])
    return [line for line in found if line]


def bare_name(written: str) -> str:
    """`Y = 1`, `class 1` and `1` all name one class."""
    return re.sub(r"^\w+\s*=\s*|^class\s+", "", written.strip(), flags=re.IGNORECASE)


def _as_one_fraction(match: re.Match[str]) -> str:
    return str(int(match[1]) + Fraction(match[2].translate(_PLAIN)))


def _with_points(match: re.Match[str]) -> str:
    first, second = (_COMMA_IN_NUMBER.sub(_without_comma, part) for part in match.groups())
    return f"({first}, {second})"


def _without_comma(match: re.Match[str]) -> str:
    whole, rest = match.groups()
    if not whole:
        return match[0]
    return whole + rest if len(rest) == 3 and int(whole) else f"{whole}.{rest}"
