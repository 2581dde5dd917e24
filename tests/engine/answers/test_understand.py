import pytest

from engine.answers.key import Key, Marking
from engine.answers.side.intents import SideMessage
from engine.answers.understand import understand
from tests.engine.answers import corpus
from tests.engine.answers.side.phrasings import phrasings

KEYS = [
    Key("probability", "3/10"),
    Key("number", "2"),
    Key("label", "class 2", options=("class 1", "class 2", "class 3")),
    Key("label", "0", options=("0", "1")),
    Key("label", "spam", options=("spam", "not spam")),
    Key("label", "no default", options=("default", "no default")),
    Key("equation", "x1 = x2", variables=("x1", "x2")),
    Key("region", "x < 7", variables=("x",)),
]


def test_every_answer_reaches_the_marker():
    answers = [
        case for case in (*corpus.sample(), *corpus.phrasings()) if "unclear" not in case.verdicts
    ]
    assert [
        case.text for case in answers if not isinstance(understand(case.key, case.text), Marking)
    ] == []


@pytest.mark.parametrize("key", KEYS, ids=lambda key: key.expected)
def test_no_side_message_is_an_attempt(key):
    sides = [
        case.text
        for case in (*phrasings(), *phrasings("beside-a-question.txt"))
        if case.intent != "answer" and not case.options and not case.own_words
    ]
    read = {text: understand(key, text) for text in sides}
    attempts = [
        text for text, got in read.items() if isinstance(got, Marking) and got.verdict != "unclear"
    ]
    assert attempts == []


def test_a_number_in_a_side_message_does_not_hide_what_it_asks():
    cases = [case for case in phrasings("beside-a-question.txt") if case.intent != "unmarked"]
    read = {case: getattr(understand(KEYS[0], case.text), "intent", "answer") for case in cases}
    assert {case.text: got for case, got in read.items() if got != case.intent} == {}


@pytest.mark.parametrize("option", ["pass", "stop", "yes", "no", "higher", "easy", "skip", "more"])
@pytest.mark.parametrize("retype", ["{}", "{}!", "i think {}"])
def test_an_option_is_an_answer_even_when_it_is_also_a_request(option, retype):
    key = Key("label", option, options=(option, "blue"))
    assert understand(key, retype.format(option)).verdict == "correct"


def test_a_bare_word_with_a_question_mark_is_an_answer_if_it_can_be():
    key = Key("label", "orange", options=("orange", "blue"))
    assert understand(key, "ornage?").verdict == "correct"
    assert understand(key, "posterior?") == SideMessage("define", guessed=True)


@pytest.mark.parametrize("text", ["beats me", "no idea at all", "thats enough", "oh i see"])
def test_one_word_of_a_long_option_does_not_turn_a_side_message_into_a_pick(text):
    options = (
        "it beats Bayes",
        "all are ripe plums",
        "the sample is big enough",
        "it has seen them",
    )
    assert isinstance(understand(Key("label", options[0], options=options), text), SideMessage)


def test_text_that_is_neither_is_unclear():
    assert understand(KEYS[0], "banana").verdict == "unclear"
