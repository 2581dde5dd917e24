"""The many ways to write a number, symbol or density, turned into the few that are read."""

import re
from fractions import Fraction

from engine.solver.statement import read_number
from engine.solver.tokens import NUMBER, tidy

_GREEK = {"mu": "μ", "sigma": "σ", "Sigma": "Σ", "omega": "ω", "pi": "π", "lambda": "λ"}
_LATEX = _GREEK | {"sim": "~", "mid": "|", "le": "≤", "leq": "≤", "left": "", "right": ""}
_LONG_WORDS = ("prior", "normal", "gaussian", "uniform", "variance", "exponential", "deviation")
_TYPOS = {
    word[:at] + word[at + 1] + word[at] + word[at + 2 :]: word
    for word in (*_LONG_WORDS, "mean")
    for at in range(1, len(word) - 1)
} | {word[:at] + word[at + 1 :]: word for word in _LONG_WORDS for at in range(1, len(word))}
_UNIT = re.compile(
    r"(?<=[0-9]) ?(cm|mm|km|kg|mg|ml|lbs?|inches|years|hours|minutes|seconds|(?<= )[mg])"
    r"(?!\w| ?[=:])(?:\^2)?"
)
_RANGE = rf"({NUMBER}) ?(?:<=?|≤) ?x ?(?:<=?|≤) ?({NUMBER})"
_FLAT = re.compile(rf"= ?({NUMBER}),? (?:for|if|on|when) {_RANGE}(?:,? (?:and )?0 otherwise)?")
_DECAY = re.compile(
    rf"= ?({NUMBER})? ?[*×·]? ?(?:e\^|exp)[({{]-({NUMBER})? ?[*×·]? ?x[)}}]", re.IGNORECASE
)
_COUNTING = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SPELT_VALUE = re.compile(
    rf"\b((?:mean|sd|deviation|variance|rate|x)(?: is| of| ?=)? )({'|'.join(_COUNTING)})"
    r"(?= ?(?:[,;.\n]|$|and (?!a )|sd|var))",
    re.IGNORECASE,
)
_SAME_LINE = r"[^;\n]{0,40}?"
_REWRITES = [
    (re.compile(written, re.IGNORECASE), meant)
    for written, meant in (
        (r"[(\[][0-9]+ (?:marks?|points?|pts)[)\]]", " "),
        (r"\b(?:thanks|thx|thank you|please|pls|respectively|suppose|assume)(?: that)?\b", " "),
        (r"(?m)^ ?(?:problem|question|exercise) [0-9]+(?:\.[0-9]+)*[a-z]?\b\)?:?", " "),
        (r"^ ?q[0-9]+[a-z]?[.)] ", " "),
        (r"\b(std?)\. (?=dev)", r"\1 "),
        (r"\bdev\.(?= [0-9=.])", "dev"),
        (r"\bstandard (?:normal|gaussian)\b(?! ?\()", "normal mean 0 sd 1"),
        (r"(?<![\w-])zero[- ]mean\b(?! ?[-0-9=:(])", "mean 0"),
        (r"\bunit (variance|sd|standard deviation)\b", r"\1 1"),
        (r"\b([0-9]+) (?:in|out of) ([0-9]+)\b(?![-.]\w| dim)", r"\1/\2"),
        (r"(?<=[0-9]) ?[×x*] ?10\^(?:\(([-+]?[0-9]+)\)|([-+]?[0-9]+))", r"e\1\2"),
        (r"(?:^|(?<=[;,.\n])) ?x is (?=-?[0-9.])", " x = "),
        (r"[\U0001f300-\U0001faff\ufe0f]", " "),
        (r"\b(?:to )?[0-9] (?:decimal places|d\.?p\b|significant figures|s\.?f\b)", " "),
        (r"(?<![=:] )(?<![\w.=:])(?<=[a-z] )2(?= classes\b)", "two"),
        (r"\bhalf way\b", "halfway"),
        (r" ?(?:->|=>|→)", ":"),
        (r"([(\[=,]|\bto|\band) ?- (?=[0-9.])", r"\1 -"),
        (r"\bx given (?=y ?=|class )", "x | "),
        (r"\b[fp]_?([0-9])\(x\)", r"p(x|\1)"),
        (r"\b(priors:? 0?\.[0-9]+) ?/ ?(?=0?\.[0-9])", r"\1, "),
        (rf"\bdiag ?\(({NUMBER}), ?({NUMBER})\)", r"[[\1, 0], [0, \2]]"),
        (r"\b(?:(?:with|under|use) )?(?:0[-/]1|zero[- ]one) (?:loss|costs?)\b", " "),
        (r"(?<=[)\]])(?:\^t\b|ᵀ|['′])", ""),
        (r"(?<=[0-9]) ?per ?cent\b", "%"),
        (r"(?<![0-9] )\bminus (?=[0-9.])", "-"),
        (r"[£€](?=[0-9])", ""),
        (r" / (?=[^\W\d][\w ]*:)", "; "),
        (r"\bunder (\w+),", r"\1:"),
        (r"\b(?:double|two-sided) exponential", "laplace"),
        (rf"(?<=[:,] )({NUMBER}) (mean|sd|variance)(?= ?(?:[,;\n]|$))", r"\2 \1"),
        (r"(?<=[0-9]) ?\.\. ?(?=[-0-9])", " to "),
        (rf"\b(unif\w*),? (?:(?:for|on|over) )?{_RANGE}", r"\1 \2 to \3"),
        (rf"\b(unif\w*{_SAME_LINE})\ba ?=({_SAME_LINE})\bb ?=", r"\1 low \2 high "),
        (rf"\b(laplac\w+{_SAME_LINE}[ ,])b(?= ?=| [0-9.])", r"\1scale"),
        (rf"\b(cauchy{_SAME_LINE})\b(?:x0|median)\b", r"\1location"),
        (rf"\b(cauchy{_SAME_LINE})\b(?:gamma|γ)\b", r"\1scale"),
        (r"\bm( ?=[^;\n=]+)\bs(?= ?=)", r"mean\1sd"),
    )
]


def respell(text: str) -> str:
    text = tidy(_without_latex(text))
    text = re.sub(r"[A-Za-z]{4,}", lambda word: _TYPOS.get(word[0].lower(), word[0]), text)
    text = _SPELT_VALUE.sub(lambda one: f"{one[1]}{_COUNTING.index(one[2].lower())}", text)
    for written, meant in _REWRITES:
        text = written.sub(meant, text)
    if len(set(_UNIT.findall(text))) == 1:
        text = _UNIT.sub("", text)
    if re.search(r"\b(?:prior|sd|variance) - ", text, re.IGNORECASE):
        # These are never negative, so this writer's spaced dash is a colon.
        text = re.sub(r"(?<=[^\W\d]) - (?=[-0-9.])", " ", text)
    if not re.search(r"(?:σ|sigma)_?[013-9]", text, re.IGNORECASE):
        # With no σ1 beside it, σ2 is a pasted σ².
        text = re.sub(r"(σ|[Ss]igma)2(?= ?=| [0-9.])", r"\1^2", text)
    text, decays = _DECAY.subn(_as_exponential, _FLAT.sub(_as_uniform, text))
    return re.sub(r"(?:for )?\bx ?(?:>=?|≥) ?0(?![.,]?[0-9])", " ", text) if decays else text


def _without_latex(text: str) -> str:
    text = re.sub(r"\\(?:mathcal|mathrm|text) ?\{(\w+)\}", r"\1", text)
    text = re.sub(r"\\[dt]?frac\{([0-9.]+)\}\{([0-9.]+)\}", r"\1/\2", text)
    text = re.sub(r"\\([A-Za-z]+)", lambda name: _LATEX.get(name[1], name[0]), text)
    text = re.sub(r"([_^])\{(\w+)\}", r"\1\2", text)
    return re.sub(r"\$|(?<=ω)_", "", text)


def _as_uniform(match: re.Match[str]) -> str:
    height, low, high = map(read_number, match.groups())
    return f"~ uniform {match[2]} to {match[3]}" if height * (high - low) == 1 else match[0]


def _as_exponential(match: re.Match[str]) -> str:
    height, rate = (read_number(part) if part else Fraction(1) for part in match.groups())
    return f"~ exponential rate {rate}" if height == rate else match[0]
