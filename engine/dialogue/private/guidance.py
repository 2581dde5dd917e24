"""Answers to a drawn question, and the help on the way: hints and the guided walk."""

import re

from engine.answers.key import Marking
from engine.answers.marking import mark
from engine.course.question import Step
from engine.dialogue.private.asking import next_asked_step
from engine.dialogue.private.exchange import Exchange
from engine.dialogue.private.showing import (
    ask_current_step,
    ask_part,
    current_step,
    offer_answers,
    step_text,
)
from engine.dialogue.private.state import OpenQuestion
from engine.dialogue.private.verdicts import ask_to_rephrase, explain_miss, reading, settle
from engine.dialogue.replies import Paragraph


def take_answer(chat: Exchange, asked: OpenQuestion, text: str, marking: Marking) -> None:
    """The marking is against the step that is being asked, or else the whole question."""
    asked.tries += 1
    asked.suggestion = ""
    if asked.step is not None:
        _take_step(chat, asked, asked.step, text, marking)
    elif marking.verdict == "unclear":
        ask_to_rephrase(chat, asked, asked.question.solution, marking)
    elif marking.partial is not None:
        _right_so_far(chat, asked, marking.partial)
    else:
        settle(chat, asked, text, marking)


def give_hint(chat: Exchange, asked: OpenQuestion) -> None:
    question = asked.question
    asked.hints += 1
    asked.helped = True
    if asked.step is not None:
        _hint_at_step(chat, asked)
        return
    upcoming = next_asked_step(question, asked.shown)
    if asked.hints == 1 and not asked.shown:
        hint = question.hint or question.steps[upcoming].ask or chat.say("hint-general")
    elif upcoming == question.final and (asked.shown or asked.hints > 2):
        # Whatever showed the step before this one has asked the last step already.
        chat.tell("hint-none-left", ask=question.solution.ask or question.ask)
        chat.learner.sign_off = "walk-offer"
        offer_answers(chat, offer_walk=True)
        return
    elif upcoming == question.final:
        hint = chat.say("hint-last", ask=question.solution.ask or question.ask)
    elif _gives_it_away(question.steps[upcoming], question.solution):
        hint, asked.shown = question.steps[upcoming].ask, upcoming + 1
    else:
        lines = question.working[asked.shown : upcoming + 1]
        asked.shown = upcoming + 1
        hint = "\n".join([*lines, question.steps[next_asked_step(question, asked.shown)].ask])
    chat.add(Paragraph(hint.strip(), chat.say("lead-hint", number=asked.hints)))
    chat.gloss(hint)
    offer_answers(chat, offer_walk=True)


def walk_on(chat: Exchange, asked: OpenQuestion) -> None:
    """For "I don't know": starts the walk, or gives up the step that it has reached."""
    if asked.step is None:
        chat.tell("walk-begins")
        ask_step(chat, asked, asked.shown)
    elif asked.step == asked.question.final:
        settle(chat, asked, "", None)
    else:
        _pass_step(chat, asked, asked.step, chat.say.vary(asked.step, "step-given"))


def ask_step(chat: Exchange, asked: OpenQuestion, start: int) -> None:
    """Asks the first step from `start` that can be asked, showing any that it passes."""
    question = asked.question
    asked.step = asked.shown = next_asked_step(question, start)
    asked.helped, asked.step_missed, asked.tries, asked.hints = True, False, 0, 0
    chat.retire_buttons()
    if passed := "\n".join(question.working[start : asked.step]):
        chat.add(Paragraph(passed))
    ask_current_step(chat, asked)
    offer_answers(chat)


def _take_step(
    chat: Exchange, asked: OpenQuestion, index: int, text: str, marking: Marking
) -> None:
    question, step = asked.question, current_step(asked)
    is_final = index == question.final
    if marking.verdict == "correct":
        if is_final:
            settle(chat, asked, text, marking)
        else:
            _pass_step(chat, asked, index, chat.say.vary(index, "step-right"))
        return
    # A learner who sees the way may jump to the end, but a wrong option is not that.
    if (
        not is_final
        and not marking.mistake
        and not (question.key.options and marking.verdict == "incorrect")
    ):
        whole = mark(question.key, text)
        if whole.verdict == "correct":
            settle(chat, asked, text, whole)
            return
    if marking.verdict == "unclear":
        ask_to_rephrase(chat, asked, step, marking)
        return
    why_not = " ".join(
        filter(None, (reading(chat, text, marking), explain_miss(chat, step, marking)))
    )
    # With two options there is nothing left to find on a second try.
    if not asked.step_missed and not (step.key and len(step.key.options) == 2):
        asked.step_missed = True
        chat.retire_buttons()
        chat.add(Paragraph(why_not, chat.say("step-wrong")))
        ask_part(chat, step_text(asked), "lead-retry")
        offer_answers(chat)
    elif is_final:
        settle(chat, asked, text, marking)
    else:
        # A step's diagnosis may end by asking again, so it is left out once the retry is spent.
        lead = chat.say("step-wrong")
        _pass_step(chat, asked, index, lead if asked.step_missed else f"{lead} {why_not}".strip())


def _pass_step(chat: Exchange, asked: OpenQuestion, index: int, comment: str) -> None:
    line = asked.question.steps[index].show
    chat.add(Paragraph(f"{comment} {line}"))
    chat.gloss(line)
    ask_step(chat, asked, index + 1)


def _right_so_far(chat: Exchange, asked: OpenQuestion, index: int) -> None:
    question = asked.question
    if index < asked.shown:
        chat.tell("still-partial")
        ask_step(chat, asked, asked.shown)
        return
    asked.helped, asked.shown = True, index + 1
    left = question.steps[next_asked_step(question, asked.shown)]
    text = chat.say(
        "right-so-far",
        line=question.steps[index].show,
        left=left.ask or question.ask,
        is_last=left is question.solution,
    )
    chat.add(Paragraph(text, chat.say("lead-right-so-far")))
    chat.gloss(text)
    offer_answers(chat, offer_walk=True)


def _hint_at_step(chat: Exchange, asked: OpenQuestion) -> None:
    """A step's reason is written for after its answer, so it serves only if it keeps that back."""
    step, question = current_step(asked), asked.question
    secrets = (step.answer, question.solution.answer)
    hints = [step.why] if step.why and not any(_mentions(step.why, s) for s in secrets) else []
    hints += [question.hint or chat.say("hint-general")]
    if asked.hints <= len(hints):
        chat.add(Paragraph(hints[asked.hints - 1], chat.say("lead-hint", number=asked.hints)))
    else:
        chat.tell("hint-none-for-step")
    ask_current_step(chat, asked)
    offer_answers(chat)


def _mentions(text: str, answer: str) -> bool:
    whole = rf"(?<![\w.]){re.escape(answer)}(?!\w|\.\d)"
    return re.search(whole, text, re.IGNORECASE) is not None


def _gives_it_away(step: Step, solution: Step) -> bool:
    return step.answer == solution.answer
