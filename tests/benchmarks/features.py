"""The CPU time of each feature of a private chat in a warm engine, for a long and a new record."""

import statistics
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random
from textwrap import shorten

from bot.store.database import THROWAWAY, open_database
from bot.store.learners import export_learner
from engine.course.load import load_course
from engine.dialogue.events import Typed
from engine.dialogue.private.commands import MENU
from engine.dialogue.tutor import Tutor
from tests.benchmarks.crowd import store_long_records
from tests.benchmarks.large_course import write_large_course
from tests.benchmarks.student import Student, long_record, reseeded
from tests.benchmarks.table import Row
from tests.chat import packaged_tutor

LEARNERS = 15
# Without these, a command would only ask what is wanted.
ARGUMENTS = {
    "practice": "knn",
    "define": "posterior",
    "solve": "A: prior 2/3, N(4, 1); B: prior 1/3, N(10, 1); at 6",
    "remind": "7pm Europe/London",
    "exam": "in three weeks",
}
MESSAGES = [
    "/start",
    *(f"/{command} {ARGUMENTS.get(command, '')}".strip() for command in MENU),
    "easier",
    "why?",
    "I don't know",
    "what's the difference between max and argmax?",
]


def features(size):
    packaged_tutor().warm_up()
    long = long_record(size.answers)[-1].turn.state
    row = partial(Row, unit="ms", peer_name="new learner")
    after = f"after {size.answers:,} answers"
    for text in MESSAGES:
        yield row(
            f"{shorten(text, 30, placeholder='…')}, {after}",
            _reply(long, text),
            peer=_reply(None, text),
        )
    for repeats in (3, 70):
        essay = "so the chance is 0.3 times 0.6 which makes 0.18 and then " * repeats
        yield Row(f"A message of {len(essay):,} characters", _reply(None, essay), "ms")
    yield row(f"The file for /export, {after}", _export(size.answers), peer=_export(1))
    with tempfile.TemporaryDirectory() as folder:
        large = Tutor(load_course(write_large_course(Path(folder) / "course")))
        row = partial(row, peer_name="our curriculum")
        yield row("A turn, curriculum × 10", _mean_turn(large), peer=_mean_turn(packaged_tutor()))
        for text in ("/topics", "/progress", "/practice logistic regression", "/exam in 9 weeks"):
            ours = _reply(None, text)
            yield row(
                f"{shorten(text, 30, placeholder='…')}, curriculum × 10",
                _reply(None, text, large),
                peer=ours,
            )


def _milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def _reply(saved, text, tutor=None):
    students = (reseeded(saved, Random(f"{text} {n}"), tutor) for n in range(LEARNERS))
    return statistics.median(_milliseconds(student.send, Typed(text)) for student in students)


def _mean_turn(tutor):
    """Over new learners' first turns, after others have had the same templates compiled."""

    def turns(seeds):
        for student in (Student(Random(f"turns {seed}"), tutor=tutor) for seed in seeds):
            for _ in range(100):
                yield _milliseconds(student.send, student.choose()[0])

    list(turns(range(10)))
    return statistics.mean(turns(range(10, 20)))


def _export(answers):
    database = open_database(THROWAWAY)
    with database.begin() as connection:
        store_long_records([1], answers, connection)
        taken = statistics.median(_milliseconds(export_learner, connection, 1) for _ in range(3))
    database.dispose()
    return taken
