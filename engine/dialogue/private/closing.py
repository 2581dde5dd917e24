"""Closing a question: recording it, then the summary or the next question."""

from engine.dialogue.private.asking import ask_next
from engine.dialogue.private.exchange import Exchange
from engine.dialogue.private.state import Closed
from engine.dialogue.private.summary import summarise
from engine.dialogue.turn import Attempt
from engine.learner.pacing import note_closed
from engine.learner.progress import Evidence, Result

SUMMARY_EVERY = 5


def result_of(correct: bool, helped: bool) -> Result:
    return (Result.HELPED if helped else Result.RIGHT) if correct else Result.MISSED


def close(chat: Exchange, attempt: Attempt, evidence: Evidence, closed: Closed) -> None:
    learner, progress = chat.learner, chat.progress
    was_solid = progress.is_solid(evidence.skill)
    note_closed(progress, evidence, chat.seconds)
    learner.note_practice(chat.now)
    learner.open, learner.last, learner.skips_in_a_row = None, closed, 0
    learner.solution = ()
    learner.block.append(evidence.skill)
    chat.attempt = attempt
    if progress.closed % SUMMARY_EVERY == 0:
        chat.retire_buttons()
        summarise(chat)
        return
    if progress.is_solid(evidence.skill) and not was_solid and evidence.skill in chat.course.skills:
        chat.tell("now-solid", skill=chat.course.skills[evidence.skill].name)
    ask_next(chat)
