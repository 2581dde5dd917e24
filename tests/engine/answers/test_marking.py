from fractions import Fraction

import pytest

from engine.answers.key import Key, Marking, Remark
from engine.answers.marking import LONGEST_ANSWER, mark, would_accept
from engine.errors import TutorError
from tests.engine.answers.corpus import phrasings, sample

ERROR_RATE = Key(
    "probability",
    "9/50",
    mistakes=(("plain-average", "1/5"), ("odds", "3/2"), ("argmax", "class 2")),
    partials=((0, "3/50"), (1, "1/5"), (2, "18")),
)
CLASSES = ("class 1", "class 2", "class 3")
CHOICE = Key("label", "class 2", options=CLASSES, mistakes=(("max", "9/20"), ("argmin", "class 1")))
TIED = Key("label", "class 1", also=("class 2",), options=CLASSES)
LINE = Key(
    "equation",
    "x1 + 2*x2 = 4",
    variables=("x1", "x2"),
    mistakes=(("sign", "x1 + 2*x2 = -4"), ("constant", "4")),
)
SIDE = Key(
    "region",
    "x < 7",
    variables=("x",),
    mistakes=(("flipped", "x > 7"), ("boundary", "x = 3")),
    partials=((0, "7"),),
)


@pytest.mark.parametrize("cases", [sample, phrasings])
def test_every_labelled_answer_gets_its_verdict(cases):
    markings = [(case, mark(case.key, case.text)) for case in cases()]
    assert len(markings) > 200
    assert [pair for pair in markings if pair[1].verdict not in pair[0].verdicts] == []


def test_the_reading_of_a_right_answer_is_accepted_when_typed_back():
    changed = []
    for key, text, _ in (*sample(), *phrasings()):
        marking = mark(key, text)
        if marking.verdict == "correct" and mark(key, marking.read_as).verdict != "correct":
            changed.append((text, marking.read_as))
    assert changed == []


@pytest.mark.parametrize(
    ("key", "text", "mistake"),
    [
        (ERROR_RATE, "20%", "plain-average"),
        (ERROR_RATE, "1.5", "odds"),
        (ERROR_RATE, "it's class two", "argmax"),
        (CHOICE, "0.45", "max"),
        (CHOICE, "i think 45%", "max"),
        (CHOICE, "1", "argmin"),
        (LINE, "x2 = -2 - x1/2", "sign"),
        (LINE, "4", "constant"),
        (SIDE, "above 7", "flipped"),
        (SIDE, "x = 3", "boundary"),
    ],
)
def test_a_mistake_is_named_whatever_its_kind(key, text, mistake):
    marking = mark(key, text)
    assert (marking.verdict, marking.mistake, marking.partial) == ("incorrect", mistake, None)


@pytest.mark.parametrize(("key", "text"), [(ERROR_RATE, "0.6 x 0.1"), (SIDE, "7")])
def test_the_value_of_a_step_is_recognised(key, text):
    marking = mark(key, text)
    assert (marking.verdict, marking.partial) == ("incorrect", 0)


def test_a_bare_percentage_is_queried_even_if_a_step_has_that_value():
    assert mark(ERROR_RATE, "18") == Marking("unclear", "18%", remark=Remark.BARE_PERCENT)


def test_where_rounded_steps_lead_is_also_right():
    key = Key("number", "exp(1/2)", also=("399/242",))
    assert mark(key, "1.6488").verdict == "correct"
    assert mark(Key("number", "exp(1/2)"), "1.6488").verdict == "incorrect"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        *[(text, "correct") for text in ("class 1", "2", "either", "both", "it's a tie")],
        *[(text, "correct") for text in ("1 or 2", "class 1 and class 2 are tied", "50/50")],
        ("class 1, but it's a tie", "correct"),
        ("class 3", "incorrect"),
        ("1 or 3", "unclear"),
        ("not a tie", "unclear"),
    ],
)
def test_ties(text, verdict):
    assert mark(TIED, text).verdict == verdict


def test_an_option_is_always_picked_by_its_own_text():
    options = ("no", "No", "not sure", "a or b", "1/2", "print(x)", "{", "?")
    for option in options:
        assert mark(Key("label", "no", options=options), option).read_as == option


def test_an_ordinal_that_could_be_a_name_or_a_position_is_unclear():
    key = Key("label", "class 2", options=("class 2", "class 1"))
    assert mark(key, "the second one").verdict == "unclear"
    assert mark(key, "a").verdict == "correct"


@pytest.mark.parametrize(
    ("key", "text", "remark"),
    [
        (ERROR_RATE, "", Remark.NO_ANSWER),
        (ERROR_RATE, "0.1 or 0.3", Remark.SEVERAL),
        (ERROR_RATE, "0.6 *", Remark.INCOMPLETE),
        (ERROR_RATE, "0.1.8", Remark.MALFORMED),
        (ERROR_RATE, "not 0.3", Remark.ONLY_NEGATED),
        (ERROR_RATE, "1/(2-2)", Remark.DIVISION_BY_ZERO),
        (ERROR_RATE, "0.18" + " " * LONGEST_ANSWER, Remark.TOO_LONG),
        (ERROR_RATE, "7^7^7^7", Remark.TOO_COMPLEX),
        (ERROR_RATE, "1e999999999", Remark.TOO_COMPLEX),
        (ERROR_RATE, "(" * 100 + "0.18" + ")" * 100, Remark.TOO_COMPLEX),
        (ERROR_RATE, "\\sqrt{" * 100, Remark.TOO_COMPLEX),
        (ERROR_RATE, "0.18%", Remark.PERCENT_SLIP),
        (Key("probability", "9/50"), "0.2", Remark.ROUNDED_TOO_FAR),
        (Key("probability", "2/3"), "2/3 = 0.7", Remark.ROUNDED_TOO_FAR),
        (Key("region", "x < 4/3"), "x < 1", Remark.ROUNDED_TOO_FAR),
        (LINE, "x + 2y = 4", Remark.UNKNOWN_VARIABLE),
        (LINE, "(x1 + x2 + 1)^50 = 0", Remark.TOO_COMPLEX),
    ],
)
def test_the_remark_says_what_was_wrong(key, text, remark):
    assert mark(key, text).remark is remark


@pytest.mark.parametrize(
    ("key", "text", "shown"),
    [
        (ERROR_RATE, "eighteen per cent", "18%"),
        (ERROR_RATE, ",18", "0.18"),
        (ERROR_RATE, "1-.6x.1", "1 − 0.6 × 0.1 = 0.94"),
        (ERROR_RATE, r"\Phi(-1)", "Φ(−1) ≈ 0.159"),
        (LINE, "X2=-X1**2/2+(1+1)*3", "x₂ = −x₁²/2 + (1 + 1) × 3"),
        (SIDE, "at most minus 2", "x ≤ −2"),
        (SIDE, "between 1 and 3", "x ∈ (1, 3)"),
        (CHOICE, "the 2nd", "class 2"),
    ],
)
def test_the_reading_is_fit_to_show(key, text, shown):
    assert mark(key, text).read_as == shown


@pytest.mark.parametrize(
    ("key", "cause"),
    [
        (Key("essay", "1"), "unknown kind 'essay'"),
        (Key("number", "1 +"), "cannot read"),
        (Key("number", "x"), "unknown name 'x'"),
        (Key("number", "1/0"), "division by zero"),
        (Key("number", "1 < 2"), "not a number"),
        (Key("label", "green", options=("orange", "blue")), "not among the options"),
        (Key("equation", "x + 1", variables=("x",)), "not an equation"),
        (Key("equation", "y = 1", variables=("x",)), "not an equation in x"),
        (Key("region", "x = 1", variables=("x",)), "not a region"),
    ],
)
def test_an_invalid_key_is_an_error(key, cause):
    with pytest.raises(TutorError, match=cause):
        mark(key, "1")


def test_would_accept_reads_what_the_tutor_shows():
    assert would_accept(Fraction(-2, 3), "−0.67")
    assert would_accept(Fraction(9, 50), "18%")
    assert not would_accept(Fraction(9, 50), "0.2")
    assert not would_accept(Fraction(9, 50), "spam")
