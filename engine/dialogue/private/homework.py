"""`/solve`: the learner's own problem, said back, then walked through or shown."""

import re
from typing import TYPE_CHECKING

from engine.answers.side.intents import read_side_message
from engine.course.question import Question, Step
from engine.dialogue.private.asking import park
from engine.dialogue.private.exchange import Exchange
from engine.dialogue.private.guidance import ask_step
from engine.dialogue.private.showing import offer_practice
from engine.dialogue.private.state import OpenQuestion, Spread
from engine.dialogue.private.verdicts import leave_homework
from engine.dialogue.replies import Paragraph, Sample, Steps
from engine.errors import TutorError
from engine.formulas.formula import compile_formula
from engine.formulas.numbers import format_number

if TYPE_CHECKING:
    from engine.solver.reading import Reading
    from engine.solver.solution import Solution
    from engine.solver.solution import Step as SolvedStep

_SAMPLES = ("solve-sample", "solve-sample-likelihoods", "solve-sample-table")
_LONGEST_ASIDE = 36
_SHOW = re.compile(r"^no\b|^nah\b|\b(?:show|solution|tell me|the answer)\b", re.IGNORECASE)
_WALK = re.compile(r"^(?:yes|yeah|yep|ok|okay|sure|please)\b|\b(?:walk|together)\b", re.IGNORECASE)


def solve(chat: Exchange, text: str) -> None:
    if text:
        _take(chat, text, None)
        return
    chat.learner.awaiting = "problem"
    for sample in _SAMPLES:
        chat.tell(f"{sample}-intro")
        chat.add(Sample(chat.say(sample)))
    offer_practice(chat)


def take_problem(chat: Exchange, text: str) -> bool:
    """False if the text is no attempt at stating a problem."""
    if sum(character.isdigit() for character in text) < 2:
        return False
    if len(text) < _LONGEST_ASIDE and read_side_message(text):
        return False
    _take(chat, text, None)
    return True


def take_spread(chat: Exchange, text: str) -> bool:
    """False if the text says neither "variance" nor "standard deviation"."""
    if spread := _spread(text):
        _take(chat, chat.learner.problem, spread)
    return spread is not None


def take_way(chat: Exchange, text: str) -> bool:
    """The reply to "shall we work through it together?". False if it is about something else."""
    if _SHOW.search(text):
        show_solution(chat)
    elif _WALK.search(text):
        walk(chat)
    else:
        return False
    return True


def show_solution(chat: Exchange) -> None:
    if (solution := _solution(chat)) is None:
        return
    learner = chat.learner
    learner.solution = tuple(step.show for step in solution.steps)
    chat.make_room_for(solution.figure)
    chat.add(Paragraph("", chat.say("lead-solution")), Steps(learner.solution))
    chat.add(Paragraph("\n" + "\n".join(solution.answers), chat.say("lead-solution-answers")))
    chat.tell("working-figure-alt", alt=solution.figure.alt)
    if isinstance(learner.open, OpenQuestion) and learner.open.homework:
        leave_homework(chat)
    else:
        offer_practice(chat)


def walk(chat: Exchange) -> None:
    if (solution := _solution(chat)) is None:
        return
    asked = [index for index, step in enumerate(solution.steps) if step.key]
    if not asked:
        show_solution(chat)
        return
    question = Question(
        skill="solve",
        template="solve",
        level=1,
        given="\n".join(solution.given),
        ask="",
        hint=chat.say("solve-hint"),
        steps=(*map(_step, solution.steps), Step(" ".join(solution.answers))),
        final=asked[-1],
        working_figure=solution.figure,
    )
    park(chat)
    chat.learner.open = homework = OpenQuestion(question=question, homework=True)
    ask_step(chat, homework, 0)


def _take(chat: Exchange, text: str, spread: Spread | None) -> None:
    if reading := _read(chat, text, spread):
        chat.add(Paragraph("\n" + "\n".join(reading.lines), chat.say("lead-problem")))
        chat.tell("solve-which-way")
        chat.offer(("button-solve-walk", "solve-walk"), ("button-solve-show", "solve-show"))
        chat.learner.awaiting = "way"


def _read(chat: Exchange, text: str, spread: Spread | None) -> "Reading | None":
    """None once the learner has been told what is wrong, or asked what they meant."""
    chat.slow_down()
    # The solver loads NumPy, which an ordinary turn has no need of.
    from engine.solver.reading import SpreadQuestion, read_problem

    learner = chat.learner
    try:
        reading = read_problem(text, spread, chat.say)
    except TutorError as error:
        learner.awaiting = "problem"
        chat.tell("solve-try-again", cause=str(error))
        offer_practice(chat)
        return None
    learner.problem, learner.spread = text, spread
    if isinstance(reading, SpreadQuestion):
        learner.awaiting = "spread"
        chat.add(Paragraph(reading.ask))
        chat.offer(("button-variance", "spread variance"), ("button-sd", "spread sd"))
        return None
    return reading


def _solution(chat: Exchange) -> "Solution | None":
    reading = _read(chat, chat.learner.problem, chat.learner.spread)
    # Only now, since reading is what moves the turn off the event loop.
    from engine.solver.working import solve as solve_problem

    return solve_problem(reading.problem, chat.say) if reading else None


def _spread(text: str) -> Spread | None:
    words = set(text.casefold().replace(".", "").split())
    variance = not words.isdisjoint(("variance", "var"))
    if variance != (not words.isdisjoint(("sd", "std", "stdev", "standard", "sigma"))):
        return "variance" if variance else "sd"
    return None


def _step(solved: "SolvedStep") -> Step:
    key = solved.key
    if key is None:
        return Step(solved.show)
    answer = key.expected
    if key.kind in ("probability", "number"):
        answer = format_number(compile_formula(answer).evaluate({}))
    return Step(solved.show, solved.ask or "", key=key, answer=answer)
