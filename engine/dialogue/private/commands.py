"""The commands of a private chat."""

import re
from collections.abc import Callable
from difflib import get_close_matches

from engine.answers.side.intents import SideMessage
from engine.course.course import Course
from engine.course.lookup import find_skill, find_track
from engine.course.schema import Track
from engine.dialogue.groups.events import MENU as GROUP_MENU
from engine.dialogue.private import asides, asking, exam_date, homework, personal_data, reminders
from engine.dialogue.private.exchange import Exchange
from engine.dialogue.private.overview import show_help, show_progress, show_topics, stop
from engine.dialogue.private.practice import take_side_message
from engine.dialogue.private.showing import offer_practice
from engine.learner import route
from engine.learner.pacing import drop_owed

Handler = Callable[[Exchange, str], None]

MENU = (
    "practice",
    "hint",
    "skip",
    "topics",
    "progress",
    "define",
    "solve",
    "sheet",
    "remind",
    "exam",
    "stop",
    "help",
    "export",
    "forget",
)
# A link to `/start` with this prefix opens the skill that follows it.
PRACTICE_LINK = "p_"
_COMMAND = re.compile(r"/([A-Za-z_]+)(?:@\w+)?(?:[\s:,.!?]+(.*))?", re.DOTALL)


def run_command(chat: Exchange, text: str) -> bool:
    """False if the text is no command."""
    if not (match := _COMMAND.fullmatch(text)):
        return False
    name, argument = match[1].lower(), match[2] or ""
    if name in _COMMANDS:
        _COMMANDS[name](chat, argument.strip())
    else:
        close = get_close_matches(name[:40], MENU, n=1)
        chat.tell("group-command" if name in GROUP_MENU else "unknown-command", close=close)
        offer_practice(chat)
    return True


def welcome(chat: Exchange) -> None:
    if not chat.progress.drawn:
        chat.tell("welcome", title=chat.course.title)


def _start(chat: Exchange, payload: str) -> None:
    welcome(chat)
    skill = payload.removeprefix(PRACTICE_LINK)
    if skill in chat.course.skills:
        asking.park(chat)
        if chat.learner.parked:
            chat.tell("question-kept")
        asking.practise(chat, skill)
    else:
        asking.resume(chat)


def _practice(chat: Exchange, name: str) -> None:
    course = chat.course
    if not name:
        chat.progress.focus = None
        _start(chat, "")
    elif track := find_track(course, name) or _track_beginning(course, name):
        welcome(chat)
        route.pick_track(chat.progress, track)
        drop_owed(chat.progress)
        skill = route.next_skill(course, chat.progress)
        if skill not in track.skills:
            skill = track.skills[0]
        route.switch_to(chat.progress, skill)
        chat.tell("track-picked", track=track.name)
        asking.present(chat, chat.selector().at_level(skill, chat.progress.record(skill).level))
    elif len(skills := find_skill(course, name)) == 1:
        welcome(chat)
        chat.learner.parked = None
        asking.practise(chat, skills[0])
    elif skills:
        chat.tell("which-skill")
        chat.offer_labels(
            (chat.say("button-skill", skill=course.skills[skill].name), f"/practice {skill}")
            for skill in skills
        )
    else:
        chat.tell("unknown-skill")
        show_topics(chat)


def _track_beginning(course: Course, name: str) -> Track | None:
    tracks = (t for t in course.tracks.values() if t.name.casefold().startswith(name.casefold()))
    track = next(tracks, None)
    return track if track and not find_skill(course, name) else None


def _as_side_message(side: SideMessage) -> Handler:
    return lambda chat, _: take_side_message(chat, side)


def _alone(handler: Callable[[Exchange], None]) -> Handler:
    return lambda chat, _: handler(chat)


_COMMANDS: dict[str, Handler] = {
    "start": _start,
    "practice": _practice,
    "practise": _practice,
    "topics": show_topics,
    "define": asides.define_term,
    "solve": homework.solve,
    "remind": reminders.remind,
    "exam": exam_date.exam,
    "progress": _alone(show_progress),
    "help": _alone(show_help),
    "stop": _alone(stop),
    "sheet": _alone(personal_data.send_sheet),
    "export": _alone(personal_data.export),
    "forget": _alone(personal_data.ask_to_forget),
    "privacy": _alone(personal_data.privacy),
    "next": _as_side_message(SideMessage("skip")),
    "why": lambda chat, text: take_side_message(chat, SideMessage("why"), f"why {text}"),
    "hint": _as_side_message(SideMessage("hint")),
    "skip": _as_side_message(SideMessage("skip")),
    "repeat": _as_side_message(SideMessage("repeat")),
    "easier": _as_side_message(SideMessage("easier")),
    "harder": _as_side_message(SideMessage("harder")),
}
