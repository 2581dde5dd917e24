"""Short messages whose meaning depends on what the tutor has just said, and commands in words."""

from datetime import date, time

import pytest

from tests.chat import NO_KNOWN_MISTAKE, Chat, notes_example, packaged_tutor


@pytest.fixture
def chat():
    return notes_example()


@pytest.fixture
def paused():
    """At the summary, just after missing the notes' example."""
    chat = Chat()
    chat.answer_right(4)
    assert notes_example(chat).say("0.2").summary
    return chat


@pytest.mark.parametrize("reply", ["yes", "Yes please!", "sure", "yeah go on", "y"])
@pytest.mark.parametrize(
    "before",
    [[NO_KNOWN_MISTAKE], [NO_KNOWN_MISTAKE, "ok"], ["explain this question"], ["hint"] * 4],
)
def test_yes_takes_up_the_offer_of_a_walk(chat, before, reply):
    for text in before:
        chat.say(text)
    assert "Walk me through" in chat.buttons
    chat.say(reply)
    assert chat.question["part"] == "step"


def test_no_declines_the_walk_and_a_later_yes_starts_nothing(chat):
    chat.say(NO_KNOWN_MISTAKE)
    chat.say("no thanks")
    chat.say("yes")
    assert not chat.say(chat.question["answer"]).attempt.helped


def test_no_drops_a_suggested_reading(chat):
    chat.say("18")
    chat.say("no")
    assert "Send the chance you mean" in chat.text
    assert chat.say("yes").attempt is None


@pytest.mark.parametrize("reply", ["sure", "y", "why not", "yes please"])
def test_yes_goes_on_from_a_pause(paused, reply):
    paused.say(reply)
    assert paused.question["number"] == 6


def test_no_thanks_at_a_pause_stops(paused):
    assert paused.say("no thanks").intent == "stop"


@pytest.mark.parametrize("text", ["0.18", "sorry 0.18"])
def test_an_answer_at_a_pause_is_about_the_last_question(paused, text):
    assert paused.say(text).attempt is None
    assert "0.18 is right for Q5" in paused.text
    assert paused.question is None


@pytest.mark.parametrize("text", ["i dont get it", "hint", "what?"])
def test_being_lost_at_a_pause_brings_the_reasons_for_the_miss(paused, text):
    paused.say(text)
    assert paused.text.startswith("In Q5:")
    assert "Keep going" in paused.buttons


def test_thanks_after_stopping_does_not_ask_again(chat):
    chat.say("/stop")
    assert "overall error rate" in chat.text
    for text in ("ok", "thanks"):
        chat.say(text)
        assert "Q1" not in chat.text
    assert chat.say("0.18").attempt.correct


def test_the_last_answer_given_to_a_similar_question_is_recognised(chat):
    chat.say("0.2")
    assert chat.say("0.18").attempt.mistake is None
    assert "That was the answer to Q1" in chat.text


def test_a_disputed_miss_gets_the_reasons_at_once(chat):
    chat.say("0.2")
    chat.say("i was right")
    assert "0.6 × 0.1 + 0.4 × 0.3" in chat.text


def test_a_hint_that_adds_nothing_is_not_numbered(chat):
    for _ in range(4):
        chat.say("hint")
    assert "Hint 4" not in chat.text


@pytest.mark.parametrize(
    ("template", "telltale"),
    [
        ("can-we-use-it", "those chances"),
        ("lda-boundary-shape", "equal spreads"),
        ("bell-two-spreads-inner", "factors in front cancel"),
    ],
)
def test_a_hint_at_a_choice_does_not_reword_the_right_option(template, telltale):
    chat = Chat().open(template)
    chat.say("idk")
    chat.say("hint")
    assert telltale not in chat.turn.messages[0].blocks[0].text


@pytest.mark.parametrize("text", ["explain this question", "can you explain the question?"])
def test_asking_about_the_question_keeps_it_open(chat, text):
    asked = chat.question
    assert chat.say(text).intent == "why"
    assert chat.question == asked


@pytest.mark.parametrize("prompt", packaged_tutor().course.prompts.values(), ids=lambda p: p.id)
@pytest.mark.parametrize("text", ["why", "explain this question"])
def test_no_lesson_is_read_out_during_an_own_words_question(prompt, text):
    chat = Chat().open(prompt.id)
    chat.say(text)
    assert chat.tutor.course.skills[prompt.skill].lesson.strip() not in chat.text
    assert prompt.hint in chat.text


@pytest.mark.parametrize(
    "text", ["stop reminders", "Turn off the reminders please", "stop reminding me"]
)
def test_reminders_can_be_set_and_stopped_in_words(chat, text):
    chat.say("can you remind me at 6pm")
    chat.say("London")
    assert chat.learner.reminder.at == time(18)
    chat.answer_right()
    assert chat.say(text).wake_at is None


@pytest.mark.parametrize("text", ["my exam is on 14 may", "Exam on May 14th."])
def test_an_exam_date_can_be_given_in_words(chat, text):
    chat.say(text)
    assert chat.learner.progress.exam.day == date(2027, 5, 14)


def test_asking_in_words_to_be_forgotten_still_needs_the_button(chat):
    assert chat.say("delete my data").request is None
    assert chat.press("Delete everything").request == "forget"


@pytest.mark.parametrize(
    ("text", "skill"),
    [
        ("practice argmax", "argmax"),
        ("can we do knn?", "knn"),
        ("I want to practise decision boundaries", "decision-boundary"),
        ("/practice estimating", "costs-and-thresholds"),
        ("let's do one", "bayes-error-rate"),
    ],
)
def test_a_topic_can_be_asked_for_in_words(chat, text, skill):
    chat.say(text)
    assert chat.question["skill"] == skill


def test_a_skill_left_for_a_chosen_one_is_the_next_to_come_back():
    chat = Chat()
    chat.answer_right(3)
    assert chat.question["skill"] == "argmax"
    chat.say("/practice knn")
    while chat.learner.progress.focus:
        chat.answer_right()
    assert "argmax and max, unless" in chat.text


def test_the_greeting_and_the_progress_page_agree_on_what_is_due():
    chat = Chat()
    chat.answer_right(4)
    chat.wait(days=30)
    chat.say("/progress")
    assert "1 skill is due" in chat.text
    assert "Due for review: reading conditional chances." in chat.text
    assert "Streak" not in chat.text


def test_the_greeting_names_the_skill_being_learned_and_not_the_last_review():
    chat = Chat()
    chat.answer_right(4)
    chat.wait(days=30)
    chat.say("/start")
    assert chat.question["skill"] == "conditional-probability"
    chat.answer_right()
    chat.wait(days=1)
    chat.say("/start")
    assert "You were on argmax and max" in chat.text
