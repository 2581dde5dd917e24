from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from tests.room import ADMIN, Room, buttons_of

LONDON = ZoneInfo("Europe/London")


def scheduled(**how):
    return Room(**how).say("/schedule 18:00 Europe/London", ADMIN)


@pytest.mark.parametrize("argument", ["18:00 Europe/London", "6pm london", "Europe/London 18.00"])
def test_a_schedule_is_read_as_people_type_it(argument):
    room = Room().say(f"/schedule {argument}", ADMIN)
    assert "every day at 18:00, London time" in room.said
    assert "set for 18:00, London" in room.say("/schedule", 5).said
    assert "19:30, London" in room.say("/schedule 19:30", ADMIN).said
    assert room.say("/schedule off", ADMIN).turn.wake_at is None


@pytest.mark.parametrize(
    ("argument", "user", "reply"),
    [
        ("18:00 London", 5, "Only an admin"),
        ("18:00", ADMIN, "Which time zone?"),
        ("18:00 Narnia", ADMIN, "don't know that place"),
        ("7 London", ADMIN, "07:00 or 19:00"),
        ("25:99 London", ADMIN, "couldn't read a time"),
    ],
)
def test_a_doubtful_schedule_is_not_set(argument, user, reply):
    room = Room().say(f"/schedule {argument}", user)
    assert reply in room.said
    assert room.turn.wake_at is None


@pytest.mark.parametrize("start", [(3, 25), (10, 28)])
def test_it_fires_once_a_day_at_the_local_time_across_a_clock_change(start):
    room, fired = scheduled(now=datetime(2027, *start, tzinfo=UTC)), []
    for _ in range(12):
        if "Today's question" in room.wait().said:
            fired.append(room.now.astimezone(LONDON))
    assert [f"{moment:%H:%M}" for moment in fired] == ["18:00"] * 6
    assert len({moment.date() for moment in fired}) == 6
    assert len({moment.utcoffset() for moment in fired}) == 2


def test_after_downtime_the_working_and_one_question_are_posted():
    room = scheduled().wait().vote(1).wait(days=9, hours=23)
    assert (room.said.count("The working:"), room.said.count("Today's question")) == (1, 1)
    assert "Today's question" not in room.wait().said


def test_each_subscriber_answers_once_and_alone_sees_how_it_went():
    room = scheduled().wait()
    right, wrong, working = room.right, room.wrong, room.asked.question.working
    assert list(buttons_of(room.messages[-1])) == [option.label for option in room.asked.options]
    turn = room.tap(wrong.label, 5).turn
    assert turn.alert
    assert wrong.why_not in turn.notice
    assert [verdict.for_everyone for verdict in turn.verdicts] == [False]
    turn = room.tap(right.label, 5).turn
    assert (turn.votes, turn.verdicts, turn.posts) == ({}, [], [])
    assert "already answered" in turn.notice
    assert room.tap(right.label, 6).turn.notice.startswith("✓")
    room.wait()
    assert all(line in room.said for line in working)
    assert "1 of 2 has it" in room.said
    assert not room.turn.verdicts


def test_the_daily_question_and_a_quiz_run_side_by_side():
    room = scheduled().wait()
    daily = room.asked
    room.say("/quiz argmax").vote(2).say("/stop")
    assert room.asked == daily
    assert "Only an admin can" in room.say("/reveal").said
    assert "worked through" in room.say("/reveal", ADMIN).said


def test_a_late_reveal_meant_for_a_round_leaves_the_daily_question_open():
    room = scheduled().wait()
    daily = room.asked
    room.say("/quiz argmax").vote(2).wait()
    assert "No round is open" in room.say("/reveal", ADMIN).said
    assert room.asked == daily


@pytest.mark.parametrize(("hour", "day"), [(17, "today"), (19, "tomorrow")])
def test_it_says_when_the_first_question_comes(hour, day):
    assert f"starting {day}" in scheduled(now=datetime(2027, 1, 4, hour, tzinfo=UTC)).said
