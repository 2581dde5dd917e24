"""Replying to an answer to a drawn question: the verdict, or why there is none yet."""

import re

from engine.answers.key import Marking, Remark
from engine.course.question import Step
from engine.dialogue.display import working_blocks
from engine.dialogue.private.asking import unpark
from engine.dialogue.private.closing import close, result_of
from engine.dialogue.private.exchange import Exchange
from engine.dialogue.private.showing import offer_answers, offer_practice
from engine.dialogue.private.state import Closed, OpenQuestion
from engine.dialogue.replies import Paragraph
from engine.dialogue.turn import Attempt
from engine.learner.mastery import luck_of
from engine.learner.progress import Evidence

_TRIES_BEFORE_A_WAY_OUT = 2
_MOST_OPTION_TEXT = 40
_MOST_TALK = 12


def settle(chat: Exchange, asked: OpenQuestion, text: str, marking: Marking | None) -> None:
    """Closes the question with its working. There is no marking if the learner gave up."""
    question, say, turn = asked.question, chat.say, chat.progress.closed
    correct = marking is not None and marking.verdict == "correct"
    mistake = marking.mistake if marking else None
    if marking is None:
        lead, comment = "", say("given-up", answer=question.solution.answer)
    else:
        lead = say.vary(turn, "verdict-right" if correct else "verdict-wrong")
        comment = " ".join(
            filter(None, (reading(chat, text, marking), _comment(chat, asked, marking)))
        )
    chat.make_room_for(question.working_figure)
    chat.add(Paragraph(comment, lead), *working_blocks(question, say))
    chat.gloss(comment, *question.working)
    if asked.homework:
        chat.learner.solution = question.working
        leave_homework(chat)
        return
    close(
        chat,
        Attempt(
            question.skill,
            question.template,
            question.level,
            text,
            correct,
            asked.helped,
            mistake,
            question.working,
        ),
        Evidence(
            question.skill,
            question.level,
            result_of(correct, asked.helped),
            luck=1 / len(asked.choices) if asked.choices else luck_of(question.key),
            mistake=mistake,
            pitfalls=tuple(known.mistake for known in question.solution.diagnoses),
        ),
        Closed(turn + 1, correct, question=question.drawn, mistake=mistake),
    )


def reading(chat: Exchange, text: str, marking: Marking) -> str:
    """How the answer was read, if that is not plain from what was typed."""
    read_as = marking.read_as or ""
    before, found, after = _bare(text).partition(_bare(read_as) or " ")
    if not read_as or (found and _is_just_talk(before + after)):
        return ""
    return chat.say("read-as", value=read_as)


def explain_miss(chat: Exchange, step: Step, marking: Marking) -> str:
    """The diagnosis, or nothing if no known mistake fits."""
    if diagnosis := step.diagnosis(marking.mistake):
        return diagnosis.say
    return chat.say(f"remark-{marking.remark}", value=marking.read_as) if marking.remark else ""


def ask_to_rephrase(chat: Exchange, asked: OpenQuestion, step: Step, marking: Marking) -> None:
    assert step.key is not None
    chat.unclear = True
    remark = marking.remark or Remark.NO_ANSWER
    parts = [chat.say(f"remark-{remark}", value=marking.read_as)]
    if remark is Remark.BARE_PERCENT and marking.read_as:
        asked.suggestion = marking.read_as
        chat.offer_labels([(chat.say("button-suggestion", value=marking.read_as), "suggestion")])
    else:
        key = step.key
        short = key.options if len("".join(key.options)) <= _MOST_OPTION_TEXT else ()
        parts.append(chat.say(f"format-{key.kind}", options=short, variables=key.variables))
    if asked.tries > _TRIES_BEFORE_A_WAY_OUT:
        parts.append(chat.say("way-out"))
    chat.add(Paragraph(" ".join(parts)))
    offer_answers(chat)


def _comment(chat: Exchange, asked: OpenQuestion, marking: Marking) -> str:
    question, last = asked.question, chat.learner.last
    if marking.verdict != "correct":
        return explain_miss(chat, question.solution, marking) or _undiagnosed(chat, asked, marking)
    if asked.helped:
        return chat.say.vary(chat.progress.closed, "right-with-help")
    retried = last and last.question and last.question.template == question.template
    if last and retried and chat.progress.struggle:
        return chat.say("right-alone" if last.correct else "right-this-time")
    return ""


def _undiagnosed(chat: Exchange, asked: OpenQuestion, marking: Marking) -> str:
    question, last = asked.question, chat.learner.last
    is_retry = last and last.question and last.question.template == question.template
    earlier = chat.last_question() if is_retry and not question.key.options else None
    if last and earlier and marking.read_as == earlier.solution.answer:
        return chat.say("old-answer", number=last.number, answer=question.solution.answer)
    return chat.say("undiagnosed", answer=question.solution.answer)


def leave_homework(chat: Exchange) -> None:
    chat.learner.open = None
    if chat.learner.parked:
        unpark(chat)
    else:
        chat.retire_buttons()
        offer_practice(chat)


def _bare(text: str) -> str:
    return re.sub(r"\b0(?=\.)|\s", "", text.casefold().replace("−", "-"))


def _is_just_talk(rest: str) -> bool:
    """Whether what stood round an answer is too little to have held another."""
    return len(rest) <= _MOST_TALK and not re.search(r"\d|no", rest)
