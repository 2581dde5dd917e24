"""Hints, walks and side questions, on the course notes' example."""

import re

import pytest

from engine.dialogue.events import Pressed, Typed, Unreadable
from tests.chat import NO_KNOWN_MISTAKE, Chat, notes_example, packaged_tutor


@pytest.fixture
def chat():
    return notes_example()


def test_hints_climb_without_reaching_the_answer(chat):
    hints = []
    for _ in range(6):
        chat.say("/hint")
        hints.append(chat.text)
    assert "0.1" not in hints[0]
    assert "0.1" in hints[1]
    assert "0.3" in hints[2]
    assert not any("0.18" in hint for hint in hints)
    assert chat.say("0.18").attempt.helped
    assert chat.question["template"] == "two-groups"


def test_a_walk_asks_marks_and_diagnoses_each_step(chat):
    assert chat.say("I don't know").intent == "dont_know"
    assert (chat.question["part"], chat.question["answer"]) == ("step", "0.1")
    assert chat.say("0.9").attempt is None
    assert "0.9 is how often" in chat.text
    assert chat.question["answer"] == "0.1"
    chat.say("10%")
    chat.say("0.3")
    attempt = chat.say("6+12=18 out of 100").attempt
    assert (attempt.correct, attempt.helped) == (True, True)
    assert (chat.question["template"], chat.question["part"]) == ("two-groups", "main")


def test_a_walk_can_be_cut_short_by_the_answer(chat):
    chat.say("idk")
    assert chat.say("0.18").attempt.correct


@pytest.mark.parametrize("reply", ["idk", NO_KNOWN_MISTAKE])
def test_a_walk_always_ends_and_earns_nothing_by_itself(chat, reply):
    chat.say("idk")
    attempt = next(filter(None, (chat.say(reply).attempt for _ in range(6))))
    assert not attempt.correct
    assert "0.18" in chat.text


def test_a_second_miss_opens_the_similar_question_as_a_walk(chat):
    chat.say("0.2")
    assert chat.question["part"] == "main"
    chat.miss()
    assert (chat.question["template"], chat.question["part"]) == ("two-groups", "step")


def test_an_unknown_mistake_offers_a_walk(chat):
    chat.say(NO_KNOWN_MISTAKE)
    chat.press("Walk me through")
    assert chat.question["part"] == "step"


def test_an_earlier_step_is_right_so_far(chat):
    asked = chat.question
    assert chat.say("0.1").attempt is None
    assert "Right so far" in chat.text
    assert chat.question == asked
    assert chat.say("0.18").attempt.correct


def test_repeated_misses_drop_a_level_and_then_revisit_the_prerequisite():
    chat = Chat()
    chat.say("/practice bayes-error-rate")
    chat.say("harder")
    for _ in range(3):
        chat.miss()
    assert (chat.go_on()["skill"], chat.question["level"]) == ("bayes-error-rate", 1)
    for _ in range(3):
        chat.miss()
    assert chat.go_on()["skill"] in ("two-class-rule", "error-at-a-point")


def test_a_bare_percentage_is_asked_about_and_costs_nothing(chat):
    turn = chat.say("18")
    assert (turn.intent, turn.attempt, turn.unclear) == ("answer", None, True)
    assert "18%" in chat.text
    attempt = chat.say("yes").attempt
    assert (attempt.correct, attempt.helped) == (True, False)


def test_a_correction_after_an_unclear_try_answers_the_open_question(chat):
    chat.say("0.2")
    answer = chat.question["answer"]
    chat.say("0.3 or 0.4")
    assert chat.say(f"oops I meant {answer}").attempt.correct


def test_the_last_question_can_be_asked_about_and_corrected(chat):
    chat.say("0.2")
    asked = chat.question
    assert chat.say("how did you get 0.18").intent == "why"
    assert "0.6 × 0.1 + 0.4 × 0.3" in chat.text
    chat.say("why not 0.82?")
    assert "accuracy" in chat.text
    assert chat.say("oops I meant 0.18").attempt is None
    assert "0.18 is right for Q1" in chat.text
    assert chat.question == asked
    assert asked["text"] in chat.text


@pytest.mark.parametrize(
    ("text", "intent", "reply"),
    [
        ("whats argmax", "define", "which class"),
        ("/define posterior", "define", "posterior"),
        ("/define flibbertigibbet", "define", "don't have"),
        ("is this the same as naive bayes", "define", "estimates"),
        ("why do giraffes have such long necks and purple tongues", "why", "don't have"),
        ("say that again?", "repeat", ""),
        ("thanks!", "chatter", ""),
    ],
)
def test_a_side_message_is_answered_and_the_question_shown_again(chat, text, intent, reply):
    asked = chat.question
    turn = chat.say(text)
    assert (turn.intent, turn.attempt, chat.question) == (intent, None, asked)
    assert reply in chat.text
    assert asked["text"] in chat.text
    assert "0.18" not in chat.text
    assert not chat.say("0.18").attempt.helped


@pytest.mark.parametrize("what", ["edit", "sticker", "photo", "voice", "other"])
def test_what_cannot_be_read_costs_nothing(chat, what):
    asked = chat.question
    assert chat.send(Unreadable(what)).attempt is None
    assert chat.question == asked
    assert asked["text"] in chat.text


def test_a_double_tap_marks_once():
    chat = Chat().open("likeliest-label")
    tap = Pressed(chat.buttons[chat.question["answer"]])
    assert chat.send(tap).attempt.correct
    following = chat.question
    again = chat.send(tap)
    assert (again.attempt, again.messages, chat.question) == (None, (), following)
    assert again.notice


def test_a_double_tap_on_hint_gives_one_hint(chat):
    tap = Pressed(chat.buttons["Hint"])
    assert chat.send(tap).messages
    assert not chat.send(tap).messages


@pytest.mark.parametrize("data", ["", "x", "0:pick 0", "1:forget", "/", "\x00" * 64])
def test_forged_button_data_changes_nothing(chat, data):
    asked = chat.question
    turn = chat.send(Pressed(data))
    assert (turn.attempt, turn.request, chat.question) == (None, None, asked)


def test_a_reply_to_an_older_question_is_not_marked_against_the_open_one(chat):
    older = chat.text
    chat.say("skip")
    current, answer = chat.text, chat.question["answer"]
    assert chat.send(Typed(answer, quoted=older)).attempt is None
    assert chat.send(Typed(answer, quoted=current)).attempt.correct


def test_replacing_a_question_closes_nothing():
    chat = Chat()
    chat.say("/practice argmax")
    levels = [chat.say(text) and chat.question["level"] for text in ("harder", "harder", "skip")]
    levels += [chat.say(text) and chat.question["level"] for text in ("harder", "easier")]
    assert levels == [2, 3, 3, 3, 2]
    assert (chat.question["skill"], chat.question["number"]) == ("argmax", 1)


def test_a_similar_question_owed_at_the_fifth_comes_after_the_pause():
    chat = Chat()
    chat.answer_right(4)
    notes_example(chat).say("0.2")
    assert chat.question is None
    chat.press("Keep going")
    assert (chat.question["template"], chat.question["number"]) == ("two-groups", 6)


def test_an_exam_question_goes_on_with_the_same_numbers():
    chat = Chat()
    chat.say("/practice argmax")
    chat.open("max-with-a-gap")
    first = chat.learner.open.question
    chat.answer_right()
    assert chat.question["template"] == chat.tutor.course.next_parts["max-with-a-gap"]
    assert chat.learner.open.question.draw == first.draw


def test_a_link_from_a_group_keeps_the_open_question(chat):
    asked = chat.question
    chat.say("/start p_argmax")
    assert chat.question["skill"] == "argmax"
    chat.answer_right()
    assert chat.question["text"] == asked["text"]


@pytest.mark.parametrize("template", packaged_tutor().course.templates)
def test_a_first_hint_in_a_walk_never_states_the_steps_value(template):
    chat = Chat().open(template)
    chat.say("idk")
    while chat.turn.attempt is None:
        step = chat.question
        chat.say("hint")
        hint = chat.turn.messages[0].blocks[0].text
        if hint != chat.learner.open.question.hint:
            assert step["answer"] not in re.findall(r"−?\d+(?:\.\d+)?", hint)
        chat.say(step["answer"])


def test_a_correction_to_a_finished_step_is_not_marked_against_the_next(chat):
    for text in ("idk", "0.9", "0.9", "oops I meant 0.1"):
        chat.say(text)
    assert "Not quite" not in chat.text
    assert not chat.learner.open.step_missed


@pytest.mark.parametrize("text", ["sorry 0.18", "actually 0.18", "wait no 0.18"])
def test_a_quick_correction_is_not_a_second_miss(chat, text):
    chat.say("0.81")
    assert chat.say(text).attempt is None
    assert "0.18 is right for Q1" in chat.text


def test_asking_why_ones_own_value_is_wrong_gets_the_working(chat):
    chat.say("0.81")
    chat.say("why is 0.81 wrong")
    assert "0.6 × 0.1 + 0.4 × 0.3" in chat.text


def test_a_skill_asked_for_by_name_gets_a_rest_in_the_end():
    chat = Chat()
    chat.say("/practice lda")
    for _ in range(25):
        chat.miss()
    assert chat.go_on()["skill"] not in ("lda", "gold-standard")


def test_a_first_message_that_asks_something_is_answered():
    chat = Chat()
    assert chat.say("what is argmax?").intent == "define"
    chat.press("Start practising")
    assert chat.question["number"] == 1


@pytest.mark.parametrize(
    ("text", "is_shown"),
    [(".18", False), ("maybe 18%?", False), ("0,18", True), ("0.82 no wait 0.18", True)],
)
def test_the_reading_is_shown_when_it_is_not_plain_from_the_text(chat, text, is_shown):
    chat.say(text)
    assert ("I read that as" in chat.text) == is_shown


@pytest.mark.parametrize("form", ["{} out of 20", "about {} of the 20", "{} cases out of 20"])
def test_a_count_may_name_its_total(form):
    chat = Chat().open("misses-past-the-boundary")
    assert chat.say(form.format(chat.question["answer"])).attempt.correct


def test_small_talk_with_a_large_number_is_not_a_chance(chat):
    assert chat.say("thanks a 1000").attempt is None
