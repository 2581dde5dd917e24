"""Reduces a question about the subject to the words that the reference is searched by."""

import re
import unicodedata

from engine.answers.side.spelling import word_set

_TOKEN = re.compile(r"\d*\.\d+|[a-z]+\d*|\d+|[^\W\d_]|[|∫∑∩∅∝≈]")
_REWRITES = (
    (re.compile(r"['’`]|(?<=[a-z])_\{?(?=\d)"), ""),
    (re.compile(r"\b(?:1|one) ?(?:[-−–]|minus\b)|\bfrom (?:1|one)\b"), " 1 minus "),
    (
        re.compile(r"\b50 ?(?:%|percent|[-/:] ?50)|\bfifty.fifty|(?<![\d.])\.5\b|\b0[.,]50?\b"),
        " 0.5 ",
    ),
    (re.compile(r"(?:\bdivid\w* (?:it )?by|/|÷) ?(?:2|two)\b|\bhalv\w+"), " halve "),
    (re.compile(r"\b(?:other|rather) than\b|\binstead of\b"), " not "),
    (re.compile(r"[×*]"), " multiply "),
)
_SAME_AS = {
    word: family.split()[0]
    for family in (
        "probability chance prob probabilitie",
        "class category categorie classe",
        "multiply time multiplying multiplied multiplication product",
        "add adding added addition sum summing plus",
        "minus subtract subtracting subtracted",
        "divide dividing divided division",
        "weight weighted weighting weigh",
        "biggest largest highest bigger larger higher greater greatest",
        "smallest lowest smaller lower",
        "differ difference different versus vs",
        "choose pick picking choosing chose picked predict predicting predicted",
        "normalise normalize normalising normalizing normalised normalisation normalization",
        "neighbour neighbor",
        "move moving moved shift shifted",
        "train training trained",
        "estimate estimating estimated",
        "use using used",
        "ignore ignoring ignored drop dropped dropping",
        "equal equally",
        "0 zero",
        "2 two",
        "3 three",
        "not isnt arent dont doesnt cant cannot wont",
        "max maximum",
        "threshold cutoff",
        "data dataset",
        "curve curved curvy",
        "all every",
        "help fix",
        "aim aiming trying approximate",
    )
    for word in family.split()
}
# Words that frame a question and say nothing of its subject.
FRAME = word_set("""
    a about actually again also am an and any anyway are as at be been bit but by called can come
    could define definition did do doe eh even explain for forget forgot from get go got has had
    have he hey here hmm how huh i idk if im in into is it its just know like lol me meaning meant
    mind much my need now of oh ok okay on one or please pls plz r really refer remember remind
    represent say should sign so sorry stand still sure supposed symbol tell term than that the
    their them then there these they thing thingy think this those to u uh um understand up us was
    wait wanna want wat wdym we were what whats when where which why will with word would wtf y
    you your
""")

# Words of any question on this subject. Alone they point to no confusion: "why is it class 1?"
GENERIC = word_set("""
    0 1 2 3 answer choose class correct error not p probability right wrong x
""")


def tokens(text: str) -> list[str]:
    """The words and symbols of a text, each in one standard form."""
    text = unicodedata.normalize("NFKC", text).lower()
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return [_standard(token) for token in _TOKEN.findall(text)]


def _standard(token: str) -> str:
    if len(token) > 3 and token.endswith("s") and not token.endswith(("ss", "is", "us")):
        token = token[:-1]
    return _SAME_AS.get(token, token)
