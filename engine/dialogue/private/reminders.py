"""`/remind`: one question a day, at the learner's own time."""

import re
from datetime import date, datetime, time, timedelta

from engine.course.choices import tap_choices
from engine.course.question import Question
from engine.dialogue.private.asking import park, present
from engine.dialogue.private.exchange import Exchange
from engine.dialogue.private.showing import offer_practice, show_open
from engine.dialogue.private.state import Learner, OpenQuestion, Reminder
from engine.learner.pacing import drop_owed
from engine.learner.review import due_skills
from engine.when.reading import read_time_and_place
from engine.when.zones import find_zone, moment_on, next_moment, zone_label

# Days to the next reminder, by how many in a row have been ignored. After the last, they stop.
_BACK_OFF = (1, 1, 1, 2, 4, 7, 14)
_SUGGESTED_TIMES = ("08:00", "13:00", "18:00", "21:00")
_OFF = re.compile(
    r"(?:turn |switch )?(?:off|stop|cancel|no|none|never|disable)"
    r"(?: (?:it|please|reminders?))*[.!]?$",
    re.IGNORECASE,
)
_DRAWS_FOR_A_CHOICE = 4


def remind(chat: Exchange, text: str) -> None:
    learner = chat.learner
    if _OFF.match(text):
        learner.reminder = None
        chat.tell("reminder-off")
        offer_practice(chat)
    elif not take_time(chat, text):
        if text:
            chat.tell("time-unread")
        elif learner.reminder:
            chat.tell("reminder-status", **_described(learner, learner.reminder))
        chat.tell("ask-time")
        learner.awaiting = "time"
        chat.offer_labels((at, f"/remind {at}") for at in _SUGGESTED_TIMES)
        if learner.reminder:
            chat.offer(("button-reminder-off", "/remind off"))


def take_time(chat: Exchange, text: str) -> bool:
    """False if the text holds no time."""
    learner = chat.learner
    if not text:
        return False
    chat.slow_down()
    times, place = read_time_and_place(text)
    zone = find_zone(place)
    if not times and zone and learner.reminder:
        times = [learner.reminder.at]
    if not times:
        return False
    learner.zone = zone or learner.zone
    if len(times) > 1:
        chat.tell("morning-or-evening")
        learner.awaiting = "time"
        chat.offer_labels((f"{at:%H:%M}", f"/remind {at:%H:%M}") for at in times)
    elif learner.zone is None or (place and not zone):
        learner.awaiting, learner.wanted_time = "zone", times[0]
        chat.tell("zone-unread" if place else "ask-zone")
        offer_practice(chat)
    else:
        _set(chat, times[0])
    return True


def take_zone(chat: Exchange, text: str) -> bool:
    """False if the text names no place."""
    chat.slow_down()
    learner, zone = chat.learner, find_zone(text)
    if zone is None or learner.wanted_time is None:
        return False
    learner.zone = zone
    _set(chat, learner.wanted_time)
    return True


def wake(chat: Exchange) -> None:
    """However late this comes, it sends one reminder at most, and only once today's is due."""
    learner, reminder = chat.learner, chat.learner.reminder
    today = learner.today(chat.now)
    if reminder is None or today < _earliest_day(learner, reminder):
        return
    if chat.now < moment_on(today, reminder.at, learner.timezone):
        return
    learner.reminded = today
    reminder.ignored += 1
    if reminder.ignored >= len(_BACK_OFF):
        learner.reminder = None
        chat.tell("reminder-last")
    else:
        chat.tell("reminder", streak=learner.streak_on(today))
    _ask_with_one_tap(chat, reminder)
    chat.offer(("button-reminder-off", "/remind off"))


def next_wake(learner: Learner, now: datetime) -> datetime | None:
    reminder = learner.reminder
    if reminder is None:
        return None
    return next_moment(reminder.at, learner.timezone, now, _earliest_day(learner, reminder))


def _earliest_day(learner: Learner, reminder: Reminder) -> date:
    earliest = date.min
    if learner.last_practised:
        earliest = learner.last_practised + timedelta(days=1)
    if learner.reminded:
        earliest = max(earliest, learner.reminded + timedelta(days=_BACK_OFF[reminder.ignored]))
    return earliest


def _ask_with_one_tap(chat: Exchange, reminder: Reminder) -> None:
    """The open question serves, unless a review is due. Work in progress is kept either way."""
    asked = chat.learner.open
    is_whole = isinstance(asked, OpenQuestion) and asked.step is None
    is_wanted = reminder.ignored == 1 and not due_skills(chat.progress, chat.seconds)
    if isinstance(asked, OpenQuestion) and is_whole and is_wanted:
        asked.stale = False
        if (choices := _choices(asked.question)) is not None:
            asked.choices = choices
            chat.retire_buttons()
            show_open(chat, "lead-new")
            return
    if asked and (asked.helped or not is_whole):
        park(chat)
    drop_owed(chat.progress)
    for _ in range(_DRAWS_FOR_A_CHOICE):
        pick = chat.selector().choose(own_words=False)
        assert isinstance(pick.item, Question)
        if (choices := _choices(pick.item)) is not None:
            break
    present(chat, pick, choices or ())


def _choices(question: Question) -> tuple[str, ...] | None:
    """The values to add as buttons; None if there would be too few to choose from."""
    choices = tap_choices(question)
    return None if len(choices) < 2 else () if question.key.options else choices


def _set(chat: Exchange, at: time) -> None:
    learner = chat.learner
    learner.reminder = reminder = Reminder(at)
    local = chat.now.astimezone(learner.timezone)
    chat.tell("reminder-set", now=f"{local:%H:%M}", **_described(learner, reminder))
    offer_practice(chat)


def _described(learner: Learner, reminder: Reminder) -> dict[str, str]:
    return {"time": f"{reminder.at:%H:%M}", "place": zone_label(learner.zone or "UTC")}
