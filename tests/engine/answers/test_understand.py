from pathlib import Path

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
SIDES = [case for case in phrasings() if case.intent != "answer" and not case.own_words]


def test_every_answer_reaches_the_marker():
    answers = [
        case for case in (*corpus.sample(), *corpus.phrasings()) if "unclear" not in case.verdicts
    ]
    assert [
        case.text for case in answers if not isinstance(understand(case.key, case.text), Marking)
    ] == []


def attempts_among(texts, key):
    read = {text: understand(key, text) for text in texts}
    return [t for t, got in read.items() if isinstance(got, Marking) and got.verdict != "unclear"]


@pytest.mark.parametrize("key", KEYS, ids=lambda key: key.expected)
def test_no_side_message_is_an_attempt(key):
    assert attempts_among([case.text for case in SIDES if not case.options], key) == []


def test_talk_about_an_option_is_no_attempt():
    key = Key("label", "plum", options=("plum", "pear"))
    assert attempts_among([case.text for case in SIDES if case.options == key.options], key) == []


def test_talk_is_told_from_an_answer():
    cases = corpus.phrasings([Path(__file__).parent / "side" / "talk-or-answer.txt"])
    read = {case: getattr(understand(case.key, case.text), "verdict", "unclear") for case in cases}
    assert {case.text: got for case, got in read.items() if got not in case.verdicts} == {}


def test_trust_in_a_sentence_never_gives_a_wrong_verdict():
    cases = [case for case in corpus.phrasings() if "correct" not in case.verdicts]
    read = {case: getattr(understand(case.key, case.text), "verdict", "unclear") for case in cases}
    assert [case.text for case, got in read.items() if got not in (*case.verdicts, "unclear")] == []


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


@pytest.mark.parametrize("text", ["i need coffee", "i love coffee"])
def test_a_class_name_in_small_talk_is_not_an_answer(text):
    key = Key("label", "tea", options=("tea", "coffee", "juice"))
    assert getattr(understand(key, text), "verdict", "unclear") == "unclear"
