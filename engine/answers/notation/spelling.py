"""Mend slips of the thumb in the words that decide what an answer means."""

import re
from collections.abc import Collection
from functools import lru_cache

_SPELLINGS = {
    "because": "cos coz cuz cus bc bcs bcos bcoz bcz becuz becos cause",
    "percent": "pct pc prozent percents porciento",
    "minus": "minsu mius minis minuss mnus menos",
    "plus": "pluss plsu",
    "times": "tims tiems",
    "point": "piont poitn pont",
    "less": "les lss lesss",
    "than": "tahn thna",
    "not": "nto nott noy nt",
    "or": "ro orr",
    "wait": "wiat wat waitt",
    "sorry": "sry soz srry sory",
    "oops": "oop ops opps whoops woops",
    "maybe": "mayb mabye mby mybe maby maybee",
    "actually": "acc actualy",
    "answer": "ans anwser awnser answr",
    "class": "clas calss clss claas cls",
    "between": "btwn btween",
    "equals": "eqauls equls eqals equlas",
    "forty": "fourty",
    "ninety": "ninty",
    "eight": "eigth eihgt",
    "zero": "nought naught nil",
    "twice": "twise",
    "the": "teh",
    "okay": "ok",
    "therefore": "ergo",
}
_KNOWN = {old: new for new, olds in _SPELLINGS.items() for old in olds.split()}
# Only long words are guessed at: one slip turns too many short words into others.
_LONG_WORDS = [
    "percent",
    "because",
    "actually",
    "answer",
    "between",
    "greater",
    "smaller",
    "divided",
    "negative",
    "squared",
    "quarter",
    "thousand",
    "hundred",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "therefore",
    "probability",
    "boundary",
    "threshold",
    "infinity",
    "outside",
    "complement",
    "reciprocal",
]
_REAL_WORDS = frozenset({"square", "divide", "divides", "squares", "quarters", "hundredth"})
_STRETCHED = re.compile(r"(.)\1{2,}")
_JOINERS = str.maketrans("", "", "'.")


@lru_cache(maxsize=4096)
def respelt(word: str) -> str:
    word = _STRETCHED.sub(r"\1", word.translate(_JOINERS))
    if word in _KNOWN:
        return _KNOWN[word]
    if len(word) < 6 or word in _REAL_WORDS or word == "thousandth":
        return word
    return nearest(word, _LONG_WORDS) or word


def nearest(word: str, candidates: Collection[str], slips: int = 1) -> str | None:
    """The one candidate that `word` is a slip for. A first letter is seldom mistyped."""
    if word in candidates:
        return word
    alike = [c for c in candidates if c[0] == word[0] and abs(len(c) - len(word)) <= slips]
    if not alike:
        return None
    from rapidfuzz.distance import OSA

    close = [c for c in alike if OSA.distance(word, c, score_cutoff=slips) <= slips]
    return close[0] if len(close) == 1 else None
