"""`/schedule`: a question a day. Each person answers once, and the working follows later."""

import re
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from engine.dialogue.groups.asking import open_round
from engine.dialogue.groups.closing import close
from engine.dialogue.groups.meeting import Meeting
from engine.dialogue.groups.state import Schedule, Session
from engine.learner.progress import Progress
from engine.when.reading import read_time_and_place
from engine.when.zones import find_zone, next_moment, zone_label

OPEN_FOR = timedelta(hours=4)
_OFF = re.compile(r"(?:turn |switch )?(?:off|stop|cancel|none|disable)", re.IGNORECASE)


def asks_for_status(argument: str) -> bool:
    return argument.casefold() in ("", "status")


def asks_to_stop(argument: str) -> bool:
    return bool(_OFF.fullmatch(argument))


def change_schedule(meeting: Meeting, argument: str, topic: int | None, title: str = "") -> str:
    """Returns the reply. `title` names the chat, for an admin who is writing from elsewhere."""
    room, say = meeting.room, meeting.say
    if asks_for_status(argument):
        if room.schedule is None:
            return say("group-schedule-none", title=title)
        return _described(meeting, room.schedule, "group-schedule-status", title)
    if asks_to_stop(argument):
        room.schedule = None
        return say("group-schedule-off", title=title)
    times, place = _time_and_place(argument)
    known = room.schedule.zone if room.schedule else None
    zone = find_zone(place) if place else known
    if not times:
        return say("group-schedule-unread")
    if len(times) > 1:
        return say("group-schedule-which", times=[f"{at:%H:%M}" for at in times])
    if zone is None:
        return say("zone-unread" if place else "group-schedule-where", time=f"{times[0]:%H:%M}")
    due = next_moment(times[0], ZoneInfo(zone), meeting.now)
    room.schedule = Schedule(times[0], zone, topic, int(due.timestamp()))
    return _described(meeting, room.schedule, "group-schedule-set", title)


def post_daily_question(meeting: Meeting, schedule: Schedule) -> None:
    room = meeting.room
    # However many were missed, one is posted, and it is given its full time before the next.
    due = next_moment(schedule.at, ZoneInfo(schedule.zone), meeting.now + OPEN_FOR)
    schedule.due = int(due.timestamp())
    session = room.daily = room.daily or Session(Progress(room.seed - 1), daily=True)
    posts = meeting.turn.posts
    earlier = len(posts)
    close(meeting, session)
    session.topic, session.seconds = schedule.topic, int(OPEN_FOR.total_seconds())
    open_round(meeting, session, own_words=False)
    posts[earlier:] = [post._replace(live=False) for post in posts[earlier:]]


def _time_and_place(argument: str) -> tuple[list[time], str]:
    times, place = read_time_and_place(argument)
    before, _, last = argument.rpartition(" ")
    return (times, place) if times or not before else read_time_and_place(f"{last} {before}")


def _described(meeting: Meeting, schedule: Schedule, phrase: str, title: str) -> str:
    zone = ZoneInfo(schedule.zone)
    now = meeting.now.astimezone(zone)
    return meeting.say(
        phrase,
        title=title,
        time=f"{schedule.at:%H:%M}",
        place=zone_label(schedule.zone),
        now=f"{now:%H:%M}",
        today=datetime.fromtimestamp(schedule.due, zone).date() == now.date(),
        hours=OPEN_FOR // timedelta(hours=1),
    )
