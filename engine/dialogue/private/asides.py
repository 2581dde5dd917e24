"""Side questions: what a word means, why a step is so, and second thoughts on the last answer."""

import re
from fractions import Fraction

from engine.answers.marking import mark
from engine.answers.side.reference import Confusion, Term
from engine.course.question import Question, Step
from engine.dialogue.private.exchange import Exchange
from engine.dialogue.private.showing import open_skill, show_open
from engine.dialogue.private.state import Closed, OpenPrompt, OpenQuestion
from engine.dialogue.private.verdicts import explain_miss
from engine.dialogue.replies import Paragraph, Steps

_NUMBER = re.compile(r"(?<![\w.])(\d{0,9}[.,]\d{1,9}|\d{1,9})(\s?%)?")
# These turn up in general questions ("why 1 minus the max"), not only in one question's working.
_GENERAL_NUMBERS = {Fraction(0), Fraction(1, 2), Fraction(1), Fraction(2)}
_ABOUT_THE_WORKING = re.compile(
    r"\b(?:that|this|it|wrong|right|answer|last|previous|get|got|working|step|explain|so|not)\b"
)
_ABOUT_THIS_ONE = re.compile(r"\b(?:(?:the|this) question|example)\b")
_NAMES_NO_TERM = re.compile(
    r"(?:(?:wait|sorry|um+),? )?what(?:'?s| is| does| do you)?(?: that| this| it)?(?: mean)?\W*",
    re.IGNORECASE,
)
_MOST_WORDS_OF_A_BARE_WHY = 3


def define(chat: Exchange, text: str) -> None:
    if _NAMES_NO_TERM.fullmatch(text):
        explain(chat, "why" if _has_just_shown_working(chat) else "this question")
        return
    _reply_from(chat, chat.course.reference.look_up(text, _skill(chat)), "no-definition")
    show_open(chat)


def define_term(chat: Exchange, text: str) -> None:
    """`/define TERM`"""
    chat.intent = "define"
    reference = chat.course.reference
    if text:
        _reply_from(chat, reference.define(text) or reference.explain(text), "no-definition")
    else:
        chat.tell("define-usage", terms=[term.term for term in reference.terms[:3]])
    show_open(chat)


def explain(chat: Exchange, text: str) -> None:
    """The working that was shown comes first if the learner quotes it; else a common confusion."""
    last, asked = chat.learner.last, chat.learner.open
    numbers, earlier = _numbers(text), chat.last_question()
    general = chat.course.reference.look_up(text, _skill(chat))
    quoted = numbers - _GENERAL_NUMBERS if general else numbers
    walked = asked.question.steps[: asked.shown] if isinstance(asked, OpenQuestion) else ()
    walked = tuple(map(Step, chat.learner.solution)) or walked
    vague = not general and _is_vague(text, earlier)
    # Once an explanation is under way, a bare "why" is about that.
    under_way = vague and isinstance(asked, OpenPrompt) and asked.idea
    about_this_one = under_way or (not general and _ABOUT_THIS_ONE.search(text.casefold()))

    if about_this_one and (skill := _skill(chat)) in chat.course.skills:
        _give_lesson(chat, skill)
    elif steps := _steps_with(quoted, walked) or (walked[-1:] if vague else ()):
        chat.add(Paragraph(" ".join(map(_with_reason, steps))))
    elif last and earlier and _explain_quoted(chat, earlier, last.number, quoted):
        pass
    elif vague and last and earlier:
        chat.tell("why-last", number=last.number)
        chat.add(Steps(tuple(map(_with_reason, earlier.steps))))
    elif vague and last and last.prompt in chat.course.prompts:
        chat.tell("model-answer", answer=chat.course.prompts[last.prompt].model_answer)
    elif vague and (skill := _skill(chat)) in chat.course.skills:
        _give_lesson(chat, skill)
    else:
        _reply_from(chat, general, "no-explanation")
    show_open(chat, offer_walk=chat.learner.sign_off == "walk-offer")


def amend(chat: Exchange, last: Closed, text: str) -> None:
    """A correction to the last answer. Its working has been seen, so the mark stays."""
    question = chat.last_question()
    marking = mark(question.key, text) if question and text else None
    if question is None or marking is None or marking.verdict == "unclear":
        answer = question.solution.answer if question else ""
        chat.tell("amend-unread", number=last.number, answer=answer, was_right=last.correct)
        if question and not last.correct:
            chat.add(Steps(tuple(map(_with_reason, question.steps))))
    elif marking.verdict == "correct":
        chat.tell("amend-right", number=last.number, value=marking.read_as, was_right=last.correct)
    else:
        chat.tell(
            "amend-wrong",
            number=last.number,
            value=marking.read_as,
            diagnosis=explain_miss(chat, question.solution, marking),
            answer=question.solution.answer,
            was_right=last.correct,
        )
    show_open(chat)


def _has_just_shown_working(chat: Exchange) -> bool:
    asked, last = chat.learner.open, chat.learner.last
    if isinstance(asked, OpenQuestion) and asked.shown:
        return True
    return last is not None and (asked is None or not (last.correct or asked.helped))


def _give_lesson(chat: Exchange, skill: str) -> None:
    asked, lesson = chat.learner.open, chat.course.skills[skill].lesson
    if isinstance(asked, OpenPrompt):
        # A lesson holds the very ideas that are being asked for.
        asked.helped = True
        chat.tell("nudge", hint=chat.course.prompts[asked.prompt].hint)
        return
    can_walk = asked is not None and asked.step is None
    chat.tell("explain-this-one", lesson=lesson, can_walk=can_walk)
    if can_walk:
        chat.learner.sign_off = "walk-offer"


def _reply_from(chat: Exchange, entry: Term | Confusion | None, otherwise: str) -> None:
    asked = chat.learner.open
    if entry is None:
        chat.tell(otherwise)
        return
    reply = entry.say if isinstance(entry, Confusion) else f"{entry.means} {entry.more or ''}"
    if isinstance(asked, OpenPrompt) and _answers(chat, asked, reply):
        asked.helped = True
        chat.tell("would-give-it-away", hint=chat.course.prompts[asked.prompt].hint)
        return
    if isinstance(entry, Term) and entry.term not in chat.learner.terms_met:
        chat.learner.terms_met.append(entry.term)
    chat.add(Paragraph(reply.strip()))


def _answers(chat: Exchange, asked: OpenPrompt, reply: str) -> bool:
    found = frozenset(asked.found)
    return chat.judge(asked.prompt).judge(reply, found).found != found


def _explain_quoted(chat: Exchange, question: Question, number: int, quoted: set[Fraction]) -> bool:
    solution = question.solution
    results = [step for step in question.steps if quoted & _numbers(step.answer)]
    wrong = [known for known in solution.diagnoses if quoted & _numbers(known.value)]
    if wrong and not results and not _steps_with(quoted, question.steps):
        chat.tell("why-not", number=number, diagnosis=wrong[0].say, answer=solution.answer)
        return True
    if not (steps := _steps_with(quoted, question.steps)):
        return False
    # A result is explained by all that led to it.
    upto = question.steps.index(steps[-1]) + 1
    chat.tell("why-last", number=number)
    chat.add(Steps(tuple(_with_reason(s) if s in steps else s.show for s in question.steps[:upto])))
    return True


def _steps_with(numbers: set[Fraction], steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """The steps that arrive at one of the numbers, or failing that the one that uses most."""
    if not numbers or not steps:
        return ()
    if len(numbers) == 1 and (results := [s for s in steps if numbers & _numbers(s.answer)]):
        return (results[-1],)
    best = max(reversed(steps), key=lambda step: len(numbers & _numbers(step.show)))
    return (best,) if numbers & _numbers(best.show) else ()


def _numbers(text: str) -> set[Fraction]:
    return {
        Fraction(digits.replace(",", ".")) / (100 if percent else 1)
        for digits, percent in _NUMBER.findall(text)
    }


def _is_vague(text: str, earlier: Question | None) -> bool:
    """Whether a "why" can only be about what was just shown."""
    words = text.casefold()
    options = earlier.key.options if earlier else ()
    return (
        len(words.split()) <= _MOST_WORDS_OF_A_BARE_WHY
        or (len(words.split()) <= 7 and _ABOUT_THE_WORKING.search(words) is not None)
        or any(option.casefold() in words for option in options)
    )


def _with_reason(step: Step) -> str:
    return f"{step.show} {step.why}".strip()


def _skill(chat: Exchange) -> str:
    return open_skill(chat) or chat.progress.last_skill or ""
