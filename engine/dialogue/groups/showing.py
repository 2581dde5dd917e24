"""The message that a round is voted on, which is redrawn as the votes come in."""

import re
from dataclasses import replace

from engine.course.question import Question
from engine.dialogue.display import question_blocks
from engine.dialogue.groups.meeting import Meeting
from engine.dialogue.groups.state import Round, Session
from engine.dialogue.private.commands import PRACTICE_LINK
from engine.dialogue.replies import Block, Button, Message, Paragraph, button_rows

_HOW_TO_TYPE = re.compile(
    r"(?<=[.?]) (?:A fraction is fine"
    r"|Give (?:a fraction|\d+ decimal places|a range|(?:an|one) (?:inequality|equation))[^.?]*)\.\Z"
)


def ballot(
    meeting: Meeting, session: Session, asked: Round, *, edit: bool = False, closed: bool = False
) -> Message:
    """For the vote now being taken: the question or, the second time, the split."""
    say, question, stage = meeting.say, for_tapping(asked.question), len(asked.counts)
    blocks: list[Block]
    if stage == 1:
        blocks = [*asked.opening, *question_blocks(question, say, asked.heading)]
    else:
        # By now the question has scrolled out of sight.
        blocks = [*_split(meeting, asked), *question_blocks(question, say)]
    status = "group-closed" if closed else "group-daily-open" if session.daily else "group-open"
    votes, time = sum(asked.counts[-1]), meeting.duration(session.seconds)
    blocks.append(meeting.paragraph(status, votes=votes, time=time, again=stage > 1))
    rows = button_rows(
        Button(option.label, f"vote:{asked.number}:{stage}:{index}")
        for index, option in enumerate(asked.options)
    )
    if not session.daily:
        rows.append((reveal_button(meeting, asked.number, stage),))
    return Message(
        tuple(blocks),
        () if closed else tuple(rows),
        figure=question.figure if stage == 1 else None,
        tag=asked.tag,
        edit=edit or closed,
    )


def for_tapping(question: Question) -> Question:
    """Advice on how to type an answer would invite members to post theirs."""
    return replace(question, ask=_HOW_TO_TYPE.sub("", question.ask))


def reveal_button(meeting: Meeting, number: int, stage: int) -> Button:
    # With the stage in it, a double tap cannot also close the second vote.
    return Button(meeting.say("group-button-reveal"), f"reveal:{number}:{stage}")


def next_button(meeting: Meeting, session: Session) -> Button:
    return Button(meeting.say("group-button-next"), f"next:{session.latest}")


def practice_button(meeting: Meeting, skill: str) -> Button:
    return Button(meeting.say("group-button-practise"), PRACTICE_LINK + skill, private=True)


def _split(meeting: Meeting, asked: Round) -> list[Block]:
    say, question = meeting.say, asked.question
    sides = [
        say("group-side", label=option.label, votes=votes)
        for option, votes in zip(asked.options, asked.counts[0], strict=True)
        if votes
    ]
    steps = (step.ask for step in question.steps[: question.final] if step.ask)
    return [
        Paragraph("\n".join(["", *sides]), say("group-lead-split")),
        meeting.paragraph("group-discuss", ask=next(steps, question.hint)),
    ]
