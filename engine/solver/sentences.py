"""Priors and questions that are put in words, rewritten as P(A) = … and `at …`."""

import re

from engine.solver.layouts import class_names
from engine.solver.tokens import NUMBER, bare_name

_IS = r" ?(?:is|of|=|:)? ?"
_SHARE_OF = re.compile(rf"({NUMBER})(?<=%) (?:of (?:\w+ ){{1,2}})?are (?:class )?(\w+)")
_ASKED = re.compile(
    r"(?:\b(?:find|compute|calculate|what is|what['’]s) )?\bpr?\(([^()|]+)\|([^()]+)\)"
    r"(?= ?(?:= ?)?(?:[?;\n]|\.(?!\S)|$))",
    re.IGNORECASE,
)
_DESCRIBES = r"[^.;\n]*(?:[0-9]|normal|gauss|unif|expon|triang|laplac|cauchy)"
_SCREENING = {
    "prevalence": "P(ill)",
    "sensitivity": "P(positive|ill)",
    "specificity": "P(negative|well)",
    "false positive rate": "P(positive|well)",
}
_RATE = re.compile(rf"\b({'|'.join(_SCREENING)}){_IS}({NUMBER})", re.IGNORECASE)


def as_symbols(text: str) -> str:
    if _RATE.search(text):
        text = _RATE.sub(lambda rate: f"; {_SCREENING[rate[1].lower()]} = {rate[2]};", text)
    priors = [(name, share) for share, name in _SHARE_OF.findall(text)]
    text = _SHARE_OF.sub(" ", text)
    if not (names := [*class_names(_ASKED.sub(" ", text)), *(name for name, _ in priors)]):
        return text
    name = rf"(?:class )?(?P<name>{'|'.join(map(re.escape, names))})\b"
    value = rf"(?P<value>{NUMBER})(?![0-9]|\.[0-9])"
    for pair in (rf"(?:(?:of|for) )?{name}(?:{_IS}(?<=[ =:])){value}", rf"{value} for {name}"):
        unnamed = re.sub(r"\?P<\w+>", "?:", pair)
        listed = re.compile(
            rf"\b(?:the )?priors?(?: probabilit\w+)?(?: are|:)? {unnamed}"
            rf"(?:(?:,? and |, ){unnamed})*(?= ?(?:[,;\n]|\.(?!\S)|$))",
            re.IGNORECASE,
        )
        for match in listed.finditer(text):
            found = re.findall(pair, match[0], re.IGNORECASE)
            # A lone "prior 0.8 for A" also names the class that its line describes.
            if pair.startswith(value) and len(found) == 1:
                continue
            priors += [one[::-1] if pair.startswith(value) else one for one in found]
            text = text.replace(match[0], " ", 1)
    # "Salmon lengths are normal" is about the class salmon.
    about = rf"(?:^|(?<=[.;\n])) *{name} [a-z]+ (?:is|are) (?={_DESCRIBES})"
    text = re.sub(about, r" \1: ", text, flags=re.IGNORECASE)
    text = _ASKED.sub(lambda asked: _as_point(asked, names), text)
    return "\n".join([text, *(f"P({name}) = {share}" for name, share in priors)])


def _as_point(asked: re.Match[str], names: list[str]) -> str:
    """Asking for P(A | x = 2) gives the x to classify."""
    given = asked[2].strip()
    if bare_name(asked[1]) not in names or bare_name(given) in (*names, "x", "X"):
        return asked[0]
    return f"; {given};" if given.startswith("not ") else f"; at x = {bare_name(given)};"
