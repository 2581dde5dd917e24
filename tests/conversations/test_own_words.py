import pytest

from tests.chat import Chat, wrong_answer

SWAPPED = "argmax is the biggest probability and max is the class that has it"


@pytest.fixture
def chat():
    return Chat().open("max-versus-argmax")


def model_answer(chat):
    return chat.tutor.course.prompts["max-versus-argmax"].model_answer


def test_a_full_answer_is_correct_and_shows_the_model_answer(chat):
    attempt = chat.say("max is the highest probability, argmax is which class has it").attempt
    assert (attempt.correct, attempt.helped) == (True, False)
    assert model_answer(chat) in chat.text


def test_half_an_answer_is_credited_and_the_rest_asked_for(chat):
    assert chat.say("max is the biggest probability value").attempt is None
    assert (chat.question["part"], chat.question["kind"]) == ("follow_up", "explanation")
    assert "argmax" in chat.question["text"]
    attempt = chat.say("which class has that probability").attempt
    assert (attempt.correct, attempt.helped) == (True, True)


def test_a_misconception_is_named_and_the_skill_asked_again(chat):
    attempt = chat.say(SWAPPED).attempt
    assert (attempt.correct, attempt.mistake) == (False, "swapped")
    assert model_answer(chat) in chat.text
    assert chat.question["skill"] == "argmax"


@pytest.mark.parametrize("text", ["one of them wears a hat", "no idea"])
def test_an_unsure_reading_leads_to_choices(chat, text):
    assert chat.say(text).attempt is None
    assert chat.question["options"]
    assert chat.press(chat.question["answer"]).attempt is None
    attempt = chat.press(chat.question["answer"]).attempt
    assert (attempt.correct, attempt.helped) == (True, True)


def test_a_wrong_choice_closes_with_the_model_answer(chat):
    chat.say("no idea")
    assert not chat.say(wrong_answer(chat.question)).attempt.correct
    assert model_answer(chat) in chat.text


def test_a_dispute_takes_the_miss_back_and_asks_the_follow_up(chat):
    chat.say(SWAPPED)
    interrupted = chat.question["text"]
    chat.say("that's not what I meant")
    assert (chat.question["template"], chat.question["part"]) == ("max-versus-argmax", "follow_up")
    assert chat.learner.progress.skills["argmax"].mistakes == {}
    chat.answer_right()
    chat.answer_right()
    assert chat.question["text"] == interrupted


def test_a_definition_that_is_the_answer_is_held_back():
    chat = Chat().open("what-is-the-boundary")
    chat.say("/define decision boundary")
    assert chat.tutor.course.reference.define("decision boundary").means not in chat.text
    assert chat.question["template"] == "what-is-the-boundary"
