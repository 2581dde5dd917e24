"""Coming back: reviews, reminders, the exam plan and the learner's own data."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from engine.dialogue.events import Blocked, Pressed, Wake
from tests.chat import Chat, notes_example

LONDON = ZoneInfo("Europe/London")


@pytest.fixture
def chat():
    chat = Chat()
    chat.answer_right(12)
    return chat


def wake(chat):
    chat.now = chat.turn.wake_at
    return chat.send(Wake())


@pytest.mark.parametrize("greeting", ["/start", "/practice", "hi"])
def test_after_sixty_days_the_first_question_is_a_review(chat, greeting):
    learned = [name for name, record in chat.learner.progress.skills.items() if record.solid]
    chat.wait(days=60)
    chat.say(greeting)
    assert "Welcome back" in chat.text
    assert chat.question["review"]
    assert chat.question["skill"] in learned


def test_an_answer_after_a_long_gap_is_still_marked_and_a_review_follows(chat):
    chat.wait(days=60)
    assert chat.say(chat.question["answer"]).attempt.correct
    assert chat.question["review"]


def test_reviews_are_mixed_with_new_work(chat):
    chat.wait(days=60)
    chat.say("/start")
    reviews = []
    for _ in range(5):
        reviews.append(chat.go_on()["review"])
        chat.answer_right()
    assert reviews[:2] == [True, True]
    assert not all(reviews)


def test_a_short_break_resumes_the_open_question(chat):
    asked = chat.question
    chat.wait(hours=8)
    chat.say("/start")
    assert chat.question == asked


def test_a_skill_left_long_is_due_and_no_longer_solid(chat):
    def statuses():
        figure = chat.say("/progress").messages[-1].figure
        return {skill.status for track in figure.tracks for skill in track.skills}

    assert "solid" in statuses()
    chat.wait(days=60)
    assert "due" in statuses()
    assert "solid" not in statuses()
    assert len(chat.buttons) == 1


def test_a_recurring_mistake_is_named_and_tried_again_on_return():
    chat = Chat()
    for _ in range(2):
        notes_example(chat).say("0.82")
        chat.answer_right()
    chat.answer_right()
    assert "Watch out for" in chat.text
    chat.wait(hours=8)
    chat.say("/start")
    assert chat.question["review"]
    assert "accuracy" in chat.question["mistakes"]


def test_the_streak_follows_the_learners_own_days():
    chat = Chat(now=datetime(2027, 1, 4, 22, tzinfo=UTC))
    chat.say("/remind 9am Los Angeles")
    chat.answer_right()
    chat.wait(hours=4)
    chat.answer_right()
    assert chat.learner.streak == 1
    chat.wait(hours=20)
    chat.answer_right()
    assert chat.learner.streak == 2
    chat.wait(days=2)
    chat.answer_right()
    assert chat.learner.streak == 1


def test_reminders_are_off_until_asked_for_and_ask_the_zone_once(chat):
    assert chat.turn.wake_at is None
    assert chat.say("/remind 6pm").wake_at is None
    assert chat.say("Narnia").wake_at is None
    assert chat.say("manchester").wake_at == datetime(2027, 1, 5, 18, tzinfo=LONDON)
    assert chat.say("/remind 7.30am").wake_at == datetime(2027, 1, 5, 7, 30, tzinfo=LONDON)
    assert chat.say("/remind off").wake_at is None


def test_an_hour_that_could_be_either_is_asked_about(chat):
    chat.say("/remind 7 in Paris")
    assert chat.press("19:00").wake_at == datetime(2027, 1, 5, 18, tzinfo=UTC)


@pytest.mark.parametrize("start", [datetime(2027, 3, 25, 9), datetime(2027, 10, 28, 9)])  # noqa: DTZ001
def test_a_reminder_keeps_local_time_across_a_clock_change(start):
    chat = Chat(now=start.replace(tzinfo=LONDON))
    chat.say("/remind 18:00 London")
    for day in range(7):
        assert len(wake(chat).messages) == 1
        expected = (start + timedelta(days=day)).replace(hour=18)
        assert chat.now.astimezone(LONDON).replace(tzinfo=None) == expected
        assert not chat.send(Wake()).messages
        assert chat.press(chat.question["answer"]).attempt.correct


def test_a_tap_on_a_reminder_cannot_prove_a_skill():
    chat = Chat()
    chat.say("/remind 18:00 London")
    for _ in range(12):
        wake(chat)
        chat.press(chat.question["answer"])
    assert not any(record.solid for record in chat.learner.progress.skills.values())


def test_there_is_no_reminder_on_a_day_already_practised():
    chat = Chat()
    due = chat.say("/remind 18:00 London").wake_at
    chat.answer_right()
    assert chat.turn.wake_at == due + timedelta(days=1)
    chat.now = due
    assert not chat.send(Wake()).messages


def test_ignored_reminders_back_off_and_stop():
    chat = Chat()
    chat.say("/remind 18:00 London")
    days = []
    while chat.turn.wake_at:
        assert wake(chat).messages
        days.append((chat.now - datetime(2027, 1, 4, tzinfo=UTC)).days)
    assert days == [0, 1, 2, 4, 8, 15, 29]


def test_after_downtime_one_reminder_goes_out():
    chat = Chat()
    chat.say("/remind 18:00 London")
    chat.wait(days=5, hours=8)
    assert len(chat.send(Wake()).messages) == 1
    assert chat.turn.wake_at == datetime(2027, 1, 10, 18, tzinfo=LONDON)


def test_blocking_the_bot_stops_reminders(chat):
    chat.say("/remind 18:00 London")
    turn = chat.send(Blocked())
    assert (turn.wake_at, turn.messages) == (None, ())


def test_an_exam_plan_brings_up_every_skill_in_time_even_for_a_struggler(chat):
    chat.say("/exam 9 Jan")
    assert "5 days to go" in chat.text
    assert "Not covered yet" in chat.text
    assert "Left out of the plan" in chat.text
    daily, met = chat.learner.progress.exam.daily, set()
    for _ in range(5):
        for turn in range(daily):
            met.add(chat.go_on()["skill"])
            chat.answer_right() if turn % 2 else chat.miss()
        chat.wait(days=1)
    assert met == set(chat.tutor.course.tracks["core"].skills)


def test_an_exam_plan_starts_with_the_weakest_skill(chat):
    notes_example(chat).say("0.2")
    chat.say("/exam 14 May")
    assert chat.learner.progress.exam.waiting[0] == "bayes-error-rate"


def test_an_exam_plan_says_when_time_is_too_short(chat):
    chat.say("/exam tomorrow")
    chat.press("Add: Estimating the chances")
    assert "may not be solid by then" in chat.text
    assert "knn" in chat.learner.progress.exam.waiting


def test_an_ambiguous_date_is_asked_about(chat):
    chat.say("/exam 03/04")
    assert list(chat.buttons) == ["3 April 2027", "4 March 2027"]
    assert chat.learner.progress.exam is None
    chat.press("4 March 2027")
    assert str(chat.learner.progress.exam.day) == "2027-03-04"


@pytest.mark.parametrize("command", ["/exam", "/remind 18:00", "/solve", "/forget"])
def test_an_answer_is_still_marked_while_a_command_waits(command):
    chat = notes_example()
    chat.say(command)
    assert chat.say("0.18").attempt.correct


def test_the_revision_sheet_has_formulas_and_a_worked_example_of_each_mistake():
    chat = notes_example()
    chat.say("0.2")
    page = chat.say("/sheet").messages[-1].document.content
    assert "sum over x of P(x)" in page
    assert "plain average" in page
    assert "Weight by share" in page
    assert "KNN" not in page


def test_forgetting_needs_confirmation_and_a_second_tap_stores_nothing(chat):
    assert chat.say("/forget").request is None
    tap = Pressed(chat.buttons["Delete everything"])
    assert chat.send(tap).request == "forget"
    assert chat.send(tap).state == ""


def test_an_old_delete_button_deletes_nothing(chat):
    chat.say("/forget")
    chat.press("Keep my data")
    assert chat.press("Delete everything").request is None


def test_help_fits_one_screen(chat):
    chat.say("/help")
    assert len(chat.text) < 700
    assert len(chat.text.splitlines()) <= 16


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        ("/solve", "A 0.5 B 0.5"),
        ("/exam", "not sure yet"),
        ("/exam", "0.57"),
        ("/remind", "teatime or 5"),
        ("/remind 6pm", "cancel"),
        ("/forget", "yes"),
    ],
)
def test_an_unreadable_reply_to_a_command_costs_nothing(command, reply):
    chat = notes_example()
    chat.say(command)
    turn = chat.say(reply)
    assert (turn.attempt, turn.request, turn.intent) == (None, None, "command")
    attempt = chat.say("0.18").attempt
    assert (attempt.correct, attempt.helped) == (True, False)


def test_thanks_after_forgetting_starts_no_record():
    assert Chat().say("thanks").state == ""


def test_a_reminder_loses_neither_an_open_question_nor_a_walk():
    chat = notes_example()
    chat.say("/remind 18:00 London")
    wake(chat)
    assert "0.18" in chat.buttons
    chat.say("idk")
    step = chat.question
    wake(chat)
    chat.press(chat.question["answer"])
    assert chat.question["text"] == step["text"]


def test_every_skill_comes_up_even_on_the_eve_of_the_exam():
    chat = Chat()
    chat.say("/exam tomorrow")
    chat.press("Add: Error as an area")
    chat.press("Add: Estimating the chances")
    for _ in range(chat.learner.progress.exam.daily):
        chat.miss()
    assert set(chat.learner.lessons_given) == set(chat.tutor.course.skills)


def test_a_track_is_not_called_solid_while_some_of_it_is_due():
    chat = Chat()
    chat.answer_right(30)
    assert "is all solid" in chat.text
    chat.wait(days=60)
    chat.answer_right(5)
    assert chat.turn.summary["due"]
    assert "is all solid" not in chat.text
