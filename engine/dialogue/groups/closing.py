"""Closing a vote: a second vote if the room is split, and otherwise the answer."""

from dataclasses import replace

from engine.dialogue.display import question_blocks, working_blocks
from engine.dialogue.groups.meeting import Meeting
from engine.dialogue.groups.options import evidence_of, likeliest_slip, right_labels, right_votes
from engine.dialogue.groups.own_words import close_prompt
from engine.dialogue.groups.pausing import end_session, finish_round
from engine.dialogue.groups.showing import ballot, for_tapping, practice_button
from engine.dialogue.groups.state import Explaining, Round, Session
from engine.dialogue.groups.turn import Verdict
from engine.dialogue.replies import Block, Button, Message, Paragraph
from engine.learner.pacing import note_closed
from engine.learner.progress import Evidence, Result

# A room is split unless one side has this share of the votes.
_AGREED = 0.7
# A majority less likely than this to come from guessing counts like a typed answer.
_BEYOND_LUCK = 0.1
_MOST_REVEALED_KEPT = 12


def close(meeting: Meeting, session: Session, farewell: str | None = None) -> None:
    """With a `farewell`, the session ends too, so there is no second vote."""
    asked = session.open
    if isinstance(asked, Explaining):
        close_prompt(meeting, session, asked, farewell)
    elif asked:
        closed = ballot(meeting, session, asked, closed=True)
        if not farewell and not session.daily and _is_split(asked):
            asked.counts.append([0] * len(asked.options))
            session.deadline = meeting.seconds + session.seconds
            meeting.post(ballot(meeting, session, asked), session.topic)
        else:
            _reveal(meeting, session, asked, farewell)
        meeting.post(closed, session.topic)
    elif farewell:
        end_session(meeting, session, farewell)


def time_out(meeting: Meeting, session: Session) -> None:
    asked = session.open
    if isinstance(asked, Round):
        is_idle = not session.daily and not any(asked.counts[0])
    else:
        is_idle = asked is None
    close(meeting, session, "group-idle" if is_idle else None)


def _is_split(asked: Round) -> bool:
    counts = asked.counts[0]
    # Options that tie for the right answer are one side.
    biggest = max(*counts, right_votes(asked, counts))
    return len(asked.counts) == 1 and biggest < _AGREED * sum(counts)


def _reveal(meeting: Meeting, session: Session, asked: Round, farewell: str | None) -> None:
    say, question = meeting.say, asked.question
    stages = [counts for counts in asked.counts if any(counts)]
    latest = stages[-1] if stages else asked.counts[0]
    lead = say("group-answer-is", answers=right_labels(asked.options))
    blocks: list[Block] = []
    if session.daily:
        # Hours have passed, and other posts may have come between.
        blocks += question_blocks(for_tapping(question), say, say("group-lead-daily-answer"))
    outcome = say(
        "group-outcome-of-some" if sum(latest) < sum(asked.counts[0]) else "group-outcome",
        right=right_votes(asked, latest),
        votes=sum(latest),
        again=len(stages) > 1,
    )
    blocks.append(Paragraph("\n".join([outcome, *_tally(meeting, asked, stages)]), lead))
    blocks += [meeting.paragraph("group-working"), *working_blocks(question, say)]
    if slip := likeliest_slip(asked):
        blocks.append(
            meeting.paragraph("group-slip", label=slip.in_a_sentence, why_not=slip.why_not)
        )
    blocks += meeting.gloss(session, *question.working, slip.why_not if slip else "")
    rows = [(practice_button(meeting, question.skill),)]
    if stages:
        _record(meeting, session, asked)
        rows.insert(0, (Button(say("group-button-why"), f"why:{asked.number}"),))
    result = Message(tuple(blocks), tuple(rows), question.working_figure)
    finish_round(meeting, session, result, question.skill if stages else None, farewell)


def _tally(meeting: Meeting, asked: Round, stages: list[list[int]]) -> list[str]:
    return [
        meeting.say("group-tally", label=option.label, right=option.right, votes=votes)
        for option, *votes in zip(asked.options, *stages, strict=True)
        if votes
    ]


def _record(meeting: Meeting, session: Session, asked: Round) -> None:
    revealed = meeting.room.revealed
    revealed[asked.number] = asked.options
    if len(revealed) > _MOST_REVEALED_KEPT:
        del revealed[next(iter(revealed))]
    if not session.daily:
        meeting.turn.verdicts += [
            Verdict(asked.number, index, evidence_of(asked, option), for_everyone=True)
            for index, option in enumerate(asked.options)
        ]
    note_closed(session.progress, _rooms_evidence(asked), meeting.seconds)
    session.last = asked.question


def _rooms_evidence(asked: Round) -> Evidence:
    """Right if most were right at once, and helped if most were after talking it over."""
    first, *later = (2 * right_votes(asked, counts) - sum(counts) for counts in asked.counts)
    evidence = evidence_of(asked, next(option for option in asked.options if option.right))
    if first > 0:
        luck = evidence.luck**first
        return replace(evidence, luck=0 if luck < _BEYOND_LUCK else luck)
    slip = likeliest_slip(asked)
    result = Result.HELPED if later and later[0] > 0 else Result.MISSED
    return replace(evidence, result=result, mistake=slip.mistake if slip else None)
