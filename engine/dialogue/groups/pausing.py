"""Between rounds: the summary after every fifth, and the end of a session."""

from dataclasses import replace

from engine.dialogue.groups.meeting import Meeting
from engine.dialogue.groups.showing import next_button
from engine.dialogue.groups.state import Session
from engine.dialogue.private.closing import SUMMARY_EVERY
from engine.dialogue.replies import Message, Paragraph
from engine.dialogue.standing import graded, standing_lines

IDLE_SECONDS = 600


def finish_round(
    meeting: Meeting, session: Session, result: Message, skill: str | None, farewell: str | None
) -> None:
    """Posts a round's result. `skill` is None if it does not count; `farewell` ends the session."""
    session.open = None
    session.deadline = None if session.daily else meeting.seconds + IDLE_SECONDS
    blocks, rows = result.blocks, result.buttons
    if skill and not session.daily:
        session.played += 1
        session.block.append(skill)
    if farewell:
        blocks += _parting_words(meeting, session, farewell)
    elif not session.daily:
        if skill and session.played % SUMMARY_EVERY == 0:
            blocks += _summary(meeting, session)
        rows = ((next_button(meeting, session),), *rows)
    meeting.post(replace(result, blocks=blocks, buttons=rows), session.topic)


def end_session(meeting: Meeting, session: Session, farewell: str) -> None:
    meeting.post(Message(_parting_words(meeting, session, farewell)), session.topic)


def halt(session: Session) -> None:
    session.open = session.opened_with = session.deadline = None


def _parting_words(meeting: Meeting, session: Session, farewell: str) -> tuple[Paragraph, ...]:
    halt(session)
    return (*_summary(meeting, session), meeting.paragraph(farewell))


def _summary(meeting: Meeting, session: Session) -> tuple[Paragraph, ...]:
    course, progress, lately = meeting.course, session.progress, session.block
    if not lately:
        return ()
    session.block = []
    lines = standing_lines(course, progress, graded(course, progress, meeting.seconds), lately)
    if progress.focus and progress.is_solid(progress.focus):
        progress.focus = None
    heading = meeting.say("group-lead-summary", rounds=session.played)
    return (Paragraph("\n".join(["", *lines]), heading),)
