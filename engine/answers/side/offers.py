"""Recognises the words of a clause that offer an answer, without reading the answer."""

import re
from functools import lru_cache

from engine.answers.side.clauses import words_of
from engine.answers.side.spelling import word_set

MATHS = re.compile(r"\.\d|[=<>≤≥/+*]")
_VALUES = word_set("""
    zero nought two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty
    ninety hundred thousand half third thirds quarter quarters fifth fifths tenth tenths tie tied
    either both neither everywhere nowhere former latter = < > ≤ ≥
""")
# "One" and "second" are values only where a value could stand: not in "this one".
_WORDY_VALUE = re.compile(
    r"(?:^|\b(?:is|it|be|class|predict|maybe|think|guess|say|about|probably|minus|point) )one\b"
    r"|\b(?:first|second|last|middle|top|bottom|left|right) (?:one|class|option)\b"
    r"|(?:^|; |\bthe |maybe )(?:first|second|last)$"
)
_NOT_A_VALUE = re.compile(
    r"\b(?:question|step|week|lecture|chapter|page|figure|line|part) \d\S*"
    r"|\bq\d+|\bx\d\d+|\b0 memory"
    r"|\bthe \d[\d.]*(?![\d.a-z])|\bit \S+ times\b"
    r"|\b(?:\d+|two|three|five|ten) (?:classes|numbers|questions|ones|options|lines|exams)\b"
    r"|\blast one (?:then|and)\b"
    r"|\b(?:in|for|have|got|like) \S+ (?:seconds?|min|minutes?|hours?|days?|weeks?)\b"
)
# What may surround a value that is simply being offered.
HEDGES = word_set("""
    ; a about ah an and answer approx approximately around be believe category choose class could
    final go going guess guessing haha hmm i if is it like maybe me might must my oh ok one option
    or per cent percent perhaps pick point predict probably reckon right roughly say should so
    surely that the then think to will with would yes am first second last now ish sorry
    leaning
""")
WORKING = HEDGES | word_set("""
    above accuracy after all are argmax at bayes before below best between bigger biggest boundary
    by chance chances classify correct cut decision divided do does equal equals error exp for
    frac from get gives got greater has higher in label larger least left less likely line ln log
    lower max min minus most move moves negative no not of on out over overall plus posterior
    phi prediction probability rate ratio region result side smaller sqrt squared than there they
    this text threshold time times total under value was we when wrong you
""")
_SHORT_OPTION = 2
_NAMES_NOTHING = word_set("""
    a all an and are as at be by class do for how i in is it its know not of on one that the this to
    we what when where which why you
""")


def option_words(options: tuple[str, ...]) -> frozenset[str]:
    """The words by which a learner could name an option."""
    return frozenset().union(*map(_telling_words, options))


def quoted_words(options: tuple[str, ...], text: str) -> frozenset[str]:
    """Those that outrank a cue. One word of a long option does not: "beats me"."""
    said = set(words_of(text)) if options else set()
    return option_words(
        tuple(
            option
            for option in options
            if option.count(" ") < _SHORT_OPTION or len(_telling_words(option) & said) > 1
        )
    )


@lru_cache(maxsize=1024)
def _telling_words(option: str) -> frozenset[str]:
    words = frozenset(words_of(option))
    return words - _NAMES_NOTHING or words


def is_an_option(text: str, options: tuple[str, ...]) -> bool:
    """Whether the text is one of the options, apart from case and punctuation."""
    return bool(options) and words_of(text) in map(words_of, options)


def has_value(text: str, options: frozenset[str]) -> bool:
    text = _NOT_A_VALUE.sub("", text)
    return bool(_WORDY_VALUE.search(text)) or any(_is_value(word, options) for word in text.split())


def only_offers(text: str, options: frozenset[str], frame: frozenset[str]) -> bool:
    """Whether the text is a value, with nothing around it but maths and words of the frame."""
    return has_value(text, options) and all(
        word in frame or len(word) == 1 or _is_value(word, options) for word in text.split()
    )


def _is_value(word: str, options: frozenset[str]) -> bool:
    return (
        word in options
        or word in _VALUES
        or (len(word) > 1 and not word.isalpha())
        or word.isdigit()
    )
