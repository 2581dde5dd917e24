"""`/leaderboard`: right first votes in this chat, for those who ask to be named."""

import unicodedata

from engine.dialogue.groups.events import (
    JOIN_LEADERBOARD,
    LEADERBOARD_TAG,
    LEAVE_LEADERBOARD,
    Score,
)
from engine.dialogue.groups.meeting import Meeting
from engine.dialogue.replies import Block, Button, Message, Paragraph, Table

_MOST_LISTED = 10
_LONGEST_NAME = 32
_WORDS = {"join": True, "on": True, "in": True, "leave": False, "off": False, "out": False}


def leaderboard(meeting: Meeting, argument: str, topic: int | None) -> None:
    joining = _WORDS.get(argument.casefold())
    if joining is not None and not meeting.member.is_person:
        meeting.tell(topic, "group-board-anonymous")
        return
    if joining is not None:
        _set_listed(meeting, joining)
    meeting.aside(_board(meeting, topic, edit=False), topic)
    if not meeting.turn.posts:
        _redraw(meeting, topic)


def opt(meeting: Meeting, topic: int | None, *, joining: bool) -> None:
    _set_listed(meeting, joining)
    meeting.notify(
        "group-board-joined" if joining else "group-board-left",
        alert=True,
        name=meeting.turn.listed_as,
        points=meeting.member.points,
    )
    _redraw(meeting, topic)


def _redraw(meeting: Meeting, topic: int | None) -> None:
    if meeting.turn.listed_as not in (None, meeting.member.listed_as):
        meeting.post(_board(meeting, topic, edit=True), topic)


def _set_listed(meeting: Meeting, joining: bool) -> None:
    # Line breaks and marks that reverse the text would let a name redraw the table.
    visible = (c for c in meeting.member.name if unicodedata.category(c) not in ("Cc", "Cf"))
    name = " ".join("".join(visible).split())[:_LONGEST_NAME] or meeting.say("group-board-nameless")
    meeting.turn.listed_as = name if joining else ""


def _board(meeting: Meeting, topic: int | None, *, edit: bool) -> Message:
    say, member, chosen = meeting.say, meeting.member, meeting.turn.listed_as
    name = member.listed_as if chosen is None else chosen
    scores = [*member.rivals, *([Score(name, member.points)] if name else [])]
    scores.sort(key=lambda score: (-score.points, score.name))
    points = [score.points for score in scores]
    rows = [(str(points.index(s.points) + 1), str(s.points), s.name) for s in scores[:_MOST_LISTED]]
    header = (say("group-board-place"), say("group-board-points"), say("group-board-name"))
    blocks: list[Block] = [
        Paragraph("" if rows else say("group-board-empty"), say("group-lead-board")),
        *([Table((header, *rows))] if rows else []),
        meeting.paragraph("group-board-how"),
    ]
    buttons = (
        Button(say("group-button-join"), JOIN_LEADERBOARD),
        Button(say("group-button-leave"), LEAVE_LEADERBOARD),
    )
    tag = f"{LEADERBOARD_TAG} {topic}" if topic else LEADERBOARD_TAG
    return Message(tuple(blocks), tuple((b,) for b in buttons), tag=tag, edit=edit)
