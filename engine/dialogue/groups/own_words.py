"""Own-words prompts, answered by reply. A miss gets the same nudge as a reply that was unclear,
so that the tutor's response never shows who was wrong."""

from engine.answers.explanations.prompt import Prompt
from engine.dialogue.groups.events import Reply
from engine.dialogue.groups.meeting import Meeting
from engine.dialogue.groups.pausing import finish_round
from engine.dialogue.groups.showing import next_button, practice_button, reveal_button
from engine.dialogue.groups.state import Explaining, Session
from engine.dialogue.replies import Message, Paragraph
from engine.learner.pacing import note_closed
from engine.learner.progress import Evidence, Result

_MOST_NUDGES = 2
# With fewer replies, naming a misunderstanding would point at its author.
_REPLIES_TO_HIDE_AMONG = 3


def ask_prompt(
    meeting: Meeting, session: Session, prompt: Prompt, heading: str, opening: list[Paragraph]
) -> None:
    asked = session.open = Explaining(session.latest, prompt.id, prompt.ask)
    session.deadline = meeting.seconds + session.seconds_to_answer
    opening = [*opening, *meeting.gloss(session, prompt.ask)]
    meeting.post(prompt_message(meeting, session, asked, heading, opening), session.topic)


def prompt_message(
    meeting: Meeting, session: Session, asked: Explaining, heading: str, opening: list[Paragraph]
) -> Message:
    blocks = (
        *opening,
        Paragraph(meeting.say("own-words", ask=asked.ask), heading),
        meeting.paragraph("group-how-to-reply", time=meeting.duration(session.seconds_to_answer)),
    )
    buttons = (reveal_button(meeting, session.latest, 1), next_button(meeting, session))
    return Message(blocks, (buttons,), tag=asked.tag)


def take_reply(meeting: Meeting, session: Session, asked: Explaining, reply: Reply) -> None:
    prompt = meeting.course.prompts.get(asked.prompt)
    if prompt is None or not _is_about(asked, reply):
        return
    asked.replies += 1
    judgement = meeting.course.judge(prompt.id).judge(reply.text, frozenset(asked.found))
    if judgement.verdict == "correct":
        asked.found = [idea.id for idea in prompt.ideas]
        close_prompt(meeting, session, asked, None)
        return
    named = judgement.misconception if judgement.verdict == "incorrect" else None
    if named and named not in asked.misconceptions:
        asked.misconceptions.append(named)
    new = [idea for idea in prompt.ideas if idea.id in judgement.found - set(asked.found)]
    credited = new if not named and len(judgement.found) < len(prompt.ideas) else []
    asked.found += [idea.id for idea in credited]
    missing = next((idea for idea in prompt.ideas if idea.id not in asked.found), None)
    if missing and (credited or asked.replies <= _MOST_NUDGES):
        credit = " ".join(idea.credit for idea in credited)
        help_ = missing.ask if credited or asked.replies > 1 else prompt.hint
        nudge = meeting.paragraph("group-nudge", credit=credit, ask=asked.ask, nudge=help_)
        meeting.post(Message((nudge,), tag=f"{asked.tag}/{asked.replies}"), session.topic)


def _is_about(asked: Explaining, reply: Reply) -> bool:
    if reply.tag:
        return reply.tag.partition("/")[0] == asked.tag
    # A crash, or a very quick reply, can come between sending a message and noting its id.
    return "".join(asked.ask.split()) in "".join(reply.quoted.split())


def close_prompt(
    meeting: Meeting, session: Session, asked: Explaining, farewell: str | None
) -> None:
    prompt = meeting.course.prompts.get(asked.prompt)
    if prompt is None:
        withdrawn = Message((meeting.paragraph("question-withdrawn"),))
        finish_round(meeting, session, withdrawn, None, farewell)
        return
    complete = all(idea.id in asked.found for idea in prompt.ideas)
    lead = meeting.say("group-lead-explained") if complete else ""
    blocks = [Paragraph(meeting.say("model-answer", answer=prompt.model_answer), lead)]
    slip = next((one for one in prompt.misconceptions if one.id in asked.misconceptions), None)
    if slip and asked.replies >= _REPLIES_TO_HIDE_AMONG:
        blocks.append(meeting.paragraph("group-mix-up", name=slip.name, why_not=slip.say))
    blocks += meeting.gloss(session, *(block.text for block in blocks))
    # Replies that could not be read are no evidence either way.
    if complete or slip or asked.found:
        alone = Result.RIGHT if asked.replies == 1 else Result.HELPED
        result = alone if complete else Result.MISSED
        evidence = Evidence(prompt.skill, prompt.level, result, own_words=True)
        note_closed(session.progress, evidence, meeting.seconds)
    message = Message(tuple(blocks), ((practice_button(meeting, prompt.skill),),))
    finish_round(meeting, session, message, prompt.skill, farewell)
