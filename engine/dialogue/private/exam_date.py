"""`/exam`: a plan that works back from the date."""

import re
from datetime import date

from engine.dialogue.private.exchange import Exchange
from engine.dialogue.private.showing import offer_practice
from engine.learner.exam import plan_exam
from engine.learner.route import chosen_skills
from engine.when.reading import read_dates

_OFF = re.compile(
    r"(?:off|cancel|clear|remove|none|no)(?: (?:it|please|exam|date))*[.!]?$", re.IGNORECASE
)
_FURTHEST_DAYS = 2 * 366


def exam(chat: Exchange, text: str) -> None:
    if _OFF.match(text):
        chat.progress.exam = None
        chat.tell("exam-off")
        offer_practice(chat)
    elif not text and chat.progress.exam:
        _plan(chat, chat.progress.exam.day)
    elif not (text and take_date(chat, text)):
        chat.tell("date-unread" if text else "ask-date")
        chat.learner.awaiting = "date"
        offer_practice(chat)


def take_date(chat: Exchange, text: str) -> bool:
    """False if the text holds no date."""
    today = chat.learner.today(chat.now)
    chat.slow_down()
    days = read_dates(text, today)
    coming = [day for day in days if 0 <= (day - today).days <= _FURTHEST_DAYS]
    if len(coming) == 1:
        _plan(chat, coming[0])
        return True
    if coming:
        chat.tell("which-date", dates=[_spelt(day) for day in coming])
        chat.offer_labels((_spelt(day), f"/exam {day.isoformat()}") for day in coming)
    elif days:
        chat.tell("date-past" if days[0] < today else "date-too-far", date=_spelt(days[0]))
        offer_practice(chat)
    if days:
        chat.learner.awaiting = "date"
    return bool(days)


def _plan(chat: Exchange, day: date) -> None:
    course, progress = chat.course, chat.progress
    plan = plan_exam(course, progress, day, chat.learner.today(chat.now))
    if progress.exam and progress.exam.day == day:
        progress.exam.daily = plan.exam.daily
    else:
        progress.exam, progress.focus, progress.current = plan.exam, None, None

    def names(skills: list[str]) -> list[str]:
        return [course.skills[skill].name for skill in skills]

    chosen = set(chosen_skills(course, progress))
    left_out = [track for track in course.tracks.values() if not chosen.issuperset(track.skills)]
    chat.tell(
        "exam-plan",
        date=_spelt(day),
        days=plan.days,
        daily=plan.exam.daily,
        count=len(chosen),
        first=names(plan.exam.waiting[:1])[0],
        not_started=names(plan.not_started),
        out_of_reach=names(plan.out_of_reach),
        left_out=[track.name for track in left_out],
    )
    offer_practice(chat)
    if not chat.learner.reminder:
        chat.offer(("button-remind", "/remind"))
    chat.offer_labels(
        (chat.say("button-add-track", track=track.name), f"add {track.id}") for track in left_out
    )


def add_track(chat: Exchange, track: str) -> None:
    """Brings a track into the plan, without changing the one being practised."""
    progress = chat.progress
    if progress.exam is None or track not in chat.course.tracks:
        chat.notice = chat.say("old-button")
        return
    in_use = progress.tracks or [next(iter(chat.course.tracks))]
    progress.tracks = list(dict.fromkeys([*in_use[::-1], track]))[::-1]
    day, progress.exam = progress.exam.day, None
    _plan(chat, day)


def _spelt(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
