"""One event in a group or a channel, from arrival to its handler."""

import re
from dataclasses import replace

from engine.dialogue.events import Blocked, Wake
from engine.dialogue.groups.closing import close, time_out
from engine.dialogue.groups.commands import next_round, quiz_by_button, refusal, run_command
from engine.dialogue.groups.events import (
    JOIN_LEADERBOARD,
    LEAVE_LEADERBOARD,
    Command,
    Joined,
    Moved,
    RemoteSchedule,
    Reply,
    RoomEvent,
    Tap,
)
from engine.dialogue.groups.leaderboard import opt
from engine.dialogue.groups.meeting import Meeting
from engine.dialogue.groups.own_words import prompt_message, take_reply
from engine.dialogue.groups.pausing import halt
from engine.dialogue.groups.schedule import change_schedule, post_daily_question
from engine.dialogue.groups.showing import ballot
from engine.dialogue.groups.state import Explaining, Round, load_room
from engine.dialogue.groups.turn import Post
from engine.dialogue.groups.voting import explain_vote, point_to_buttons, take_vote
from engine.dialogue.replies import Message, Paragraph

_BUTTON = re.compile(r"([a-z]+)((?::[0-9]{1,18}){1,3})")


def handle(meeting: Meeting, event: RoomEvent, address: str) -> None:
    room = meeting.room
    match event:
        case Tap() if meeting.member.is_person:
            _tap(meeting, event)
        case Command():
            run_command(meeting, event, address)
        case Joined():
            meeting.tell(None, "group-welcome")
        case Reply(topic=topic):
            session = room.sessions.get(topic or 0)
            if session and isinstance(session.open, Explaining):
                take_reply(meeting, session, session.open, event)
            point_to_buttons(meeting, event)
        case RemoteSchedule(argument, title):
            topic = room.schedule.topic if room.schedule else None
            reply = Paragraph(change_schedule(meeting, argument, topic, title))
            meeting.turn.posts.append(Post(Message((reply,)), privately=True))
        case Wake():
            for session in room.every_session():
                if session.deadline and session.deadline <= meeting.seconds:
                    time_out(meeting, session)
            if room.schedule and room.schedule.due <= meeting.seconds:
                post_daily_question(meeting, room.schedule)
        case Blocked():
            room.schedule = None
            for session in room.every_session():
                halt(session)
        case Moved(earlier):
            _take_over(meeting, earlier)


def _tap(meeting: Meeting, tap: Tap) -> None:
    if tap.data in (JOIN_LEADERBOARD, LEAVE_LEADERBOARD):
        opt(meeting, tap.topic, joining=tap.data == JOIN_LEADERBOARD)
        return
    button = _BUTTON.fullmatch(tap.data)
    if button is None:
        meeting.notify("old-button")
        return
    number, *details = map(int, button[2][1:].split(":"))
    current = (s for s in meeting.room.every_session() if s.opened_with and s.latest == number)
    session = next(current, None)
    asked = session.open if session else None
    stage = len(asked.counts) if isinstance(asked, Round) else 1
    match button[1], details:
        case "why", []:
            explain_vote(meeting, number)
        case "quiz", [seconds]:
            quiz_by_button(meeting, number, seconds, tap.topic)
        case "vote", [at, choice] if session and isinstance(asked, Round):
            if at != stage:
                meeting.notify("group-second-vote-open")
            elif choice < len(asked.options):
                take_vote(meeting, session, asked, choice)
            else:
                meeting.notify("old-button")
        case "reveal", [at] if session and asked and at == stage:
            if reason := refusal(meeting, session):
                meeting.notify(reason, alert=True)
            else:
                close(meeting, session)
        case "vote" | "reveal", _:
            meeting.notify("group-vote-over")
        case "next", [] if session and not session.daily and not isinstance(asked, Round):
            next_round(meeting, session)
        case "next", []:
            running = meeting.room.sessions.get(tap.topic or 0)
            meeting.notify("group-moved-on", running=bool(running and running.opened_with))
        case _:
            meeting.notify("old-button")


def _take_over(meeting: Meeting, earlier: str) -> None:
    """Whatever was begun here before the news came is kept in preference."""
    room, old = meeting.room, load_room(earlier)
    running = {key: session for key, session in room.sessions.items() if session.opened_with}
    room.sessions = room.sessions | old.sessions | running
    room.daily, room.schedule = room.daily or old.daily, room.schedule or old.schedule
    room.revealed = old.revealed | room.revealed
    room.serial = max(room.serial, old.serial)
    # An edit of a message that this chat does not have is sent as a new one.
    for session in room.every_session():
        if isinstance(session.open, Round):
            meeting.post(ballot(meeting, session, session.open, edit=True), session.topic)
        elif session.open and session in old.sessions.values():
            heading = meeting.say("group-lead-round", number=session.played + 1, reason="")
            again = prompt_message(meeting, session, session.open, heading, [])
            meeting.post(replace(again, edit=True), session.topic)
