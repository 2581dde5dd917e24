"""Opening a round."""

from dataclasses import replace

from engine.answers.explanations.prompt import Prompt
from engine.course.question import Question
from engine.dialogue.groups.events import Vote
from engine.dialogue.groups.meeting import Meeting
from engine.dialogue.groups.options import can_be_voted_on, options_of
from engine.dialogue.groups.own_words import ask_prompt
from engine.dialogue.groups.showing import ballot
from engine.dialogue.groups.state import Round, Session
from engine.dialogue.replies import Message, Paragraph, plain_text
from engine.learner.progress import Progress
from engine.learner.selection import Pick, Selector

_MOST_SESSIONS_KEPT = 12
_REDRAWS_A_LEVEL = 4
# A picture's caption holds 1,024 characters, and the count of votes needs room to grow.
_LONGEST_CAPTION = 950


def session_for(meeting: Meeting, topic: int | None) -> Session:
    sessions, key = meeting.room.sessions, topic or 0
    if key not in sessions:
        stopped = [other for other in sessions if sessions[other].opened_with is None]
        if stopped and len(sessions) >= _MOST_SESSIONS_KEPT:
            del sessions[min(stopped, key=lambda other: sessions[other].latest)]
        sessions[key] = Session(Progress(meeting.room.seed + key), topic)
    return sessions[key]


def open_round(meeting: Meeting, session: Session, *, own_words: bool = True) -> None:
    pick = _choose(meeting, session, own_words=own_words)
    if pick is None:
        meeting.tell(session.topic, "group-no-question")
        return
    meeting.room.serial += 1
    number = session.latest = meeting.room.serial
    session.opened_with = session.opened_with or number
    if meeting.member.is_person:
        meeting.turn.votes[number] = Vote(started=True)
    opening = _opening(meeting, session, pick)
    heading = meeting.say(
        "group-lead-daily" if session.daily else "group-lead-round",
        number=session.played + 1,
        reason=pick.reason,
    )
    if isinstance(pick.item, Prompt):
        ask_prompt(meeting, session, pick.item, heading, opening)
    else:
        _ask_question(meeting, session, pick.item, heading, opening)


def _ask_question(
    meeting: Meeting, session: Session, question: Question, heading: str, opening: list[Paragraph]
) -> None:
    options = options_of(question)
    cells = (cell for row in question.table for cell in row)
    alt = question.figure.alt if question.figure else ""
    labels = (option.label for option in options)
    opening += meeting.gloss(session, question.given, *cells, alt, question.ask, *labels)
    asked = Round(session.latest, heading, question, options, opening, [[0] * len(options)])
    message = ballot(meeting, session, asked)
    if opening and question.figure and len(plain_text(message.blocks)) > _LONGEST_CAPTION:
        meeting.post(Message(tuple(opening)), session.topic)
        asked = replace(asked, opening=[])
        message = ballot(meeting, session, asked)
    session.open, session.deadline = asked, meeting.seconds + session.seconds
    meeting.post(message, session.topic)


def _opening(meeting: Meeting, session: Session, pick: Pick) -> list[Paragraph]:
    skill, opening = meeting.course.skills[pick.item.skill], []
    if pick.reason in ("easier", "prerequisite"):
        opening.append(meeting.paragraph(f"before-{pick.reason}", skill=skill.name))
    elif pick.reason == "walk" and pick.item.hint:
        opening.append(meeting.paragraph("group-with-hint", hint=pick.item.hint))
    if skill.id not in session.lessons_given:
        session.lessons_given.append(skill.id)
        lines = ["", *meeting.new_meanings(session, skill.lesson), skill.lesson]
        opening.append(Paragraph("\n".join(lines), meeting.say("lead-lesson", skill=skill.name)))
    return opening


def _choose(meeting: Meeting, session: Session, *, own_words: bool) -> Pick | None:
    """A calculation with no named mistake has no wrong option, so another takes its place."""
    course, progress = meeting.course, session.progress

    def selector() -> Selector:
        return Selector(course, progress, meeting.seconds, session.last)

    pick = selector().choose(own_words=own_words)
    if isinstance(pick.item, Prompt) or can_be_voted_on(pick.item):
        return pick
    wanted, level = pick.item.skill, pick.item.level
    skills = [wanted] if progress.focus else sorted(course.skills, key=lambda s: s != wanted)
    others = (
        selector().at_level(skill, nearest)
        for skill in skills
        for nearest in sorted(course.levels(skill), key=lambda other: abs(other - level))
        for _ in range(_REDRAWS_A_LEVEL)
    )
    return next(
        (one for one in others if isinstance(one.item, Question) and can_be_voted_on(one.item)),
        None,
    )
