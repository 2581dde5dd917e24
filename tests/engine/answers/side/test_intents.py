import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.answers.key import Key
from engine.answers.side.intents import LONGEST_SIDE_MESSAGE, read_side_message
from engine.answers.understand import understand
from tests.engine.answers.side.phrasings import phrasings

PHRASINGS = list(phrasings())


def intent_of(case, text):
    if case.own_words or case.intent == "answer":
        found = read_side_message(text, own_words=case.own_words, options=case.options)
    elif case.options:
        found = understand(Key("label", case.options[0], options=case.options), text)
    else:
        found = understand(Key("probability", "3/10"), text)
    return getattr(found, "intent", "answer")


@pytest.mark.parametrize("intent", sorted({case.intent for case in PHRASINGS}))
@pytest.mark.parametrize(
    "retype", [str, str.upper, "  {} ".format], ids=["as-is", "caps", "spaced"]
)
def test_phrasings_are_read_as_labelled(intent, retype):
    read = {case: intent_of(case, retype(case.text)) for case in PHRASINGS if case.intent == intent}
    assert {case.text: got for case, got in read.items() if got != intent} == {}


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("cheers mate", "thanks"),
        ("ok thanks", "thanks"),
        ("hiya", "greeting"),
        ("ok", "agreement"),
        ("yes", "agreement"),
        ("no", "refusal"),
        ("one sec", "wait"),
        ("no hints, let me try", "wait"),
        ("don't skip", "wait"),
        ("are u a real person", "identity"),
        ("exam is in 2 days im cooked", "worry"),
        ("good bot", "praise"),
        ("this is boring", "complaint"),
        ("what can you do", "help"),
        ("tell me a joke", "other"),
    ],
)
def test_chatter_has_a_topic(text, topic):
    side = read_side_message(text)
    assert (side.intent, side.topic) == ("chatter", topic)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("oops I meant 0.3", "0.3"),
        ("wait, for the last one it should be spam", "spam"),
        ("oh no i meant to type -1.5", "-1.5"),
        ("sorry I meant x < 7 for the last one", "x < 7"),
        ("0.3 for the last one", "0.3"),
        ("typo, .18", ".18"),
        ("can i change my answer to 30%", "30%"),
        ("that was a typo", ""),
        ("undo that", ""),
    ],
)
def test_an_amendment_carries_the_new_answer(text, value):
    side = read_side_message(text)
    assert (side.intent, side.value) == ("amend", value)


@pytest.mark.parametrize(
    "text", ["that was easy", "the chair is hard", "we skipped lunch", "football tomorrow", "redo"]
)
def test_a_weak_guess_costs_the_learner_nothing(text):
    side = read_side_message(text)
    assert side is None or side.intent not in ("dont_know", "skip", "easier", "harder", "stop")


def test_text_past_the_limit_is_left_to_the_marker():
    assert read_side_message("hint".ljust(LONGEST_SIDE_MESSAGE)).intent == "hint"
    assert read_side_message("hint".ljust(LONGEST_SIDE_MESSAGE + 1)) is None


WORDS = sorted({word for case in PHRASINGS for word in case.text.split()})


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.text() | st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join), st.booleans())
def test_any_text_gets_a_topic_exactly_when_it_is_chatter(text, own_words):
    side = read_side_message(text, own_words=own_words, options=("yes", "no"))
    assert side is None or (side.topic is not None) == (side.intent == "chatter")
