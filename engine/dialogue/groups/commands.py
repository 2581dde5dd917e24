"""The commands of a group."""

import re
from zlib import crc32

from engine.course.lookup import find_skill, find_track
from engine.dialogue.groups.asking import open_round, session_for
from engine.dialogue.groups.closing import close
from engine.dialogue.groups.events import REPORT_LINK, Command, Vote
from engine.dialogue.groups.leaderboard import leaderboard
from engine.dialogue.groups.meeting import Meeting
from engine.dialogue.groups.schedule import asks_for_status, change_schedule
from engine.dialogue.groups.state import DEFAULT_SECONDS, Round, Session
from engine.dialogue.replies import Button, Message, Paragraph, button_rows
from engine.learner import route
from engine.learner.pacing import drop_owed

SHORTEST_SECONDS, LONGEST_SECONDS = 10, 3600
_DURATION = re.compile(
    r"(?<!\S)(\d{1,6})(?: ?(?:s|secs?|seconds?|(m|mins?|minutes?)|(h|hours?))(?!\S)|$)",
    re.IGNORECASE,
)
# A /reveal this soon after a split was typed before its sender had seen it.
_CROSSED_SECONDS = 15
_MOST_SKILLS_OFFERED = 12
_LONGEST_ARGUMENT = 120


def run_command(meeting: Meeting, command: Command, address: str) -> None:
    """`address` is how a private link names this chat."""
    topic, argument = command.topic, command.argument[:_LONGEST_ARGUMENT].strip()
    match command.name:
        case "quiz":
            _quiz(meeting, argument, topic)
        case "reveal":
            _reveal(meeting, topic)
        case "stop":
            _stop(meeting, topic)
        case "leaderboard":
            leaderboard(meeting, argument, topic)
        case "schedule":
            _schedule(meeting, argument, topic)
        case "report":
            _link(meeting, topic, "group-report-link", "group-button-report", REPORT_LINK + address)
        case "help" | "start":
            meeting.tell(topic, "group-help", seconds=DEFAULT_SECONDS)
        case _:
            _link(meeting, topic, "group-private-command", "group-button-private", "group")


def refusal(meeting: Meeting, session: Session) -> str | None:
    """The phrase for a member who may not close the session's round, or stop it."""
    member = meeting.member
    started = (
        member.votes.get(n or 0, Vote()).started for n in (session.opened_with, session.latest)
    )
    if member.is_admin or any(started):
        return None
    if member.is_admin is None:
        return "group-rights-unknown"
    return "group-admins-only" if session.daily else "group-starter-only"


def next_round(meeting: Meeting, session: Session) -> None:
    _leave_prompt(meeting, session)
    open_round(meeting, session)


def quiz_by_button(meeting: Meeting, short_id: int, seconds: int, topic: int | None) -> None:
    skill = next((one for one in meeting.course.skills if _short_id(one) == short_id), None)
    session = meeting.room.sessions.get(topic or 0)
    if skill is None:
        meeting.notify("old-button")
    elif session and isinstance(session.open, Round):
        meeting.notify("group-already-open")
    else:
        _quiz(meeting, f"{skill} {seconds}s" if seconds else skill, topic)


def _leave_prompt(meeting: Meeting, session: Session) -> None:
    """An own-words prompt never holds the room up: anyone may move on from it."""
    if session.open:
        close(meeting, session)
        result = meeting.turn.posts.pop()
        meeting.post(Message(result.message.blocks), result.topic)


def _quiz(meeting: Meeting, argument: str, topic: int | None) -> None:
    session, seconds = session_for(meeting, topic), None
    if isinstance(session.open, Round):
        meeting.tell(topic, "group-already-open")
        return
    if not _is_a_name(meeting, argument) and (duration := _DURATION.search(argument)):
        argument = f"{argument[: duration.start()]} {argument[duration.end() :]}".strip()
        seconds = int(duration[1]) * (3600 if duration[3] else 60 if duration[2] else 1)
        if not SHORTEST_SECONDS <= seconds <= LONGEST_SECONDS:
            meeting.tell(topic, "group-bad-duration", shortest=SHORTEST_SECONDS)
            return
    if argument and not _pick_subject(meeting, session, argument, seconds):
        return
    if session.opened_with is None:
        session.seconds = DEFAULT_SECONDS
        session.progress.focus = session.progress.focus if argument else None
    session.seconds = seconds or session.seconds
    _leave_prompt(meeting, session)
    progress = session.progress
    if argument and (progress.focus != progress.last_skill or progress.owed == "step-back"):
        drop_owed(progress)
    open_round(meeting, session, own_words=not argument)


def _is_a_name(meeting: Meeting, text: str) -> bool:
    """A skill's name may end in a number."""
    return not text.isdigit() and len(find_skill(meeting.course, text)) == 1


def _pick_subject(meeting: Meeting, session: Session, name: str, seconds: int | None) -> bool:
    course, progress = meeting.course, session.progress
    if track := find_track(course, name):
        route.pick_track(progress, track)
    elif len(skills := find_skill(course, name)) == 1:
        route.pick_skill(course, progress, skills[0])
    else:
        offered = skills or route.current_track(course, progress).skills[:_MOST_SKILLS_OFFERED]
        # A tap on a command in the text would send it without the skill's name.
        buttons = button_rows(
            Button(
                meeting.say("group-button-skill", skill=course.skills[skill].name),
                f"quiz:{_short_id(skill)}:{seconds or 0}",
            )
            for skill in offered
        )
        ask = meeting.paragraph("group-which-skill", found=bool(skills), tracks=list(course.tracks))
        meeting.aside(Message((ask,), tuple(buttons)), session.topic)
        return False
    return True


def _short_id(skill: str) -> int:
    """Fits in a button, and still names the skill if the curriculum is reordered."""
    return crc32(skill.encode())


def _reveal(meeting: Meeting, topic: int | None) -> None:
    """A command names no vote, so one sent twice, or as the timer fires, must not close another."""
    here = [s for s in meeting.room.every_session() if s.opened_with and s.topic == topic]
    if not here or not here[0].open:
        meeting.tell(topic, "group-nothing-open", daily_open=any(s.open for s in here))
    elif reason := refusal(meeting, here[0]):
        meeting.tell(topic, reason)
    elif _has_just_split(meeting, here[0]):
        meeting.tell(topic, "group-just-split")
    else:
        close(meeting, here[0])


def _has_just_split(meeting: Meeting, session: Session) -> bool:
    asked, opened = session.open, (session.deadline or 0) - session.seconds
    if not isinstance(asked, Round) or len(asked.counts) == 1:
        return False
    return not any(asked.counts[1]) and meeting.seconds - opened < _CROSSED_SECONDS


def _stop(meeting: Meeting, topic: int | None) -> None:
    session = meeting.room.sessions.get(topic or 0)
    if session is None or session.opened_with is None:
        meeting.tell(topic, "group-nothing-to-stop", scheduled=bool(meeting.room.schedule))
    elif reason := refusal(meeting, session):
        meeting.tell(topic, reason)
    else:
        close(meeting, session, "group-stopped")


def _schedule(meeting: Meeting, argument: str, topic: int | None) -> None:
    is_admin = meeting.member.is_admin
    if not is_admin and not asks_for_status(argument):
        meeting.tell(topic, "group-rights-unknown" if is_admin is None else "group-admins-only")
        return
    reply = Message((Paragraph(change_schedule(meeting, argument, topic)),))
    (meeting.post if is_admin else meeting.aside)(reply, topic)


def _link(meeting: Meeting, topic: int | None, phrase: str, label: str, data: str) -> None:
    button = Button(meeting.say(label), data, private=True)
    meeting.aside(Message((meeting.paragraph(phrase),), ((button,),)), topic)
