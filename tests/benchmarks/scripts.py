"""What each simulated student will send and be sent, worked out before anything is timed.

The engine is deterministic, so the load needs no engine of its own and can be checked afterwards.
"""

import multiprocessing
from dataclasses import dataclass, replace
from functools import cache, partial
from random import Random
from typing import NamedTuple

from bot.store.learners import LearnerTurn, save_turns
from bot.telegram.render import render
from engine.dialogue.events import Pressed
from engine.dialogue.turn import Attempt, Turn
from tests.benchmarks.crowd import learner_id
from tests.benchmarks.student import NOW, long_record, reseeded, stages
from tests.chat import Chat, packaged_tutor

# Which turns each mix allows.
MIXES = {
    "full": lambda line: True,
    "no-figures": lambda line: not line.figure,
    "plain": lambda line: not line.figure and not line.own_words,
    "own-words": lambda line: line.own_words and not line.figure,
}
_LONGEST_SEARCH = 12


class Line(NamedTuple):
    text: str
    tap: bool = False
    replies: int = 1
    figure: bool = False
    own_words: bool = False
    attempt: Attempt | None = None


@dataclass
class Script:
    id: int
    saved: str
    lines: list[Line]


@cache
def write_scripts(mix, learners, turns, *, answers=None, batch="timed"):
    """Learners at all stages, or with so many `answers` behind them. Batches share no seed."""
    _starting_points(answers)
    packaged_tutor().warm_up()
    write = partial(_write, mix, turns, answers)
    seeds = [f"{batch} {mix} {number}" for number in range(learners)]
    # A fork inherits the starting points and the compiled course.
    with multiprocessing.get_context("fork").Pool() as pool:
        return pool.map(write, seeds)


@cache
def _starting_points(answers):
    if answers is None:
        return [turn.state for turn in stages()]
    return [long_record(answers)[-1].turn.state if answers else None]


def _write(mix, turns, answers, seed):
    """The first unbroken stretch of turns that the mix allows. What came before is history."""
    rng = Random(seed)
    while True:
        student = reseeded(rng.choice(_starting_points(answers)), rng)
        if mix == "own-words":
            _ask_for_own_words(student)
        script = Script(learner_id(rng), student.saved, [])
        for _ in range(turns + _LONGEST_SEARCH):
            line = _next_line(student)
            if MIXES[mix](line):
                script.lines.append(line)
            else:
                script.saved, script.lines = student.saved, []
            if len(script.lines) == turns:
                return script


def _ask_for_own_words(student):
    chat = Chat(now=NOW)
    chat.saved = student.saved
    student.saved = chat.open(student.rng.choice(list(chat.tutor.course.prompts))).saved


def _next_line(student):
    event, own_words = student.choose()
    turn = student.send(event)
    tap = isinstance(event, Pressed)
    return Line(
        event.data if tap else event.text,
        tap,
        replies=sum(len(render(message, 1, "bot")) for message in turn.messages),
        figure=any(message.figure for message in turn.messages),
        own_words=own_words,
        attempt=turn.attempt and replace(turn.attempt, working=()),
    )


def store_starts(connection, scripts):
    save_turns(connection, [LearnerTurn(each.id, Turn(each.saved), NOW) for each in scripts])


def describe(scripts):
    lines = [line for script in scripts for line in script.lines]
    shares = {
        "taps": sum(line.tap for line in lines),
        "own words": sum(line.own_words for line in lines),
        "figures": sum(line.figure for line in lines),
        "close a question": sum(line.attempt is not None for line in lines),
        "a named mistake": sum(bool(line.attempt and line.attempt.mistake) for line in lines),
    }
    listed = ", ".join(f"{count / len(lines):.0%} {name}" for name, count in shares.items())
    return f"{len(lines):,} turns of {len(scripts):,} learners ({listed})"
