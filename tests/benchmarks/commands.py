"""Each command of `bayes-tutor` as a process, by the clock, on a small and a large input."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from bot.store.database import open_database
from bot.store.learners import TERMINAL_LEARNER
from tests.benchmarks.crowd import store_crowd, store_long_records
from tests.benchmarks.large_course import write_large_course
from tests.benchmarks.table import Row
from tests.engine.answers.corpus import phrasings, sample
from tests.engine.bayes.reference import random_problem
from tests.fake_telegram.bot_process import BAYES_TUTOR, ROOT

LIBRARIES = [sys.executable, "-c", "import sympy, matplotlib.pyplot"]


def start(size):
    with _workplace() as (folder, seconds):
        median = partial(_median, size.repeats)
        # The first run may have to compile the sources.
        seconds("chat")
        libraries = median(partial(seconds, program=LIBRARIES))
        row = partial(Row, unit="s", peer=libraries, peer_name="to import SymPy and Matplotlib")
        yield row("--help", median(partial(seconds, "--help")), at_most=0.3, absolute=True)
        chat = partial(seconds, "chat", until="Q1")
        yield row("chat to first question", median(chat), at_most=1, absolute=True)
        large = write_large_course(folder / "course")
        yield Row(
            "chat to first question, curriculum × 10",
            median(partial(chat, curriculum=large)),
            "s",
        )


def commands(size):
    with _workplace() as (folder, seconds):
        row = partial(Row, unit="s")
        for form in ("html", "json"):
            sheet = partial(seconds, "worksheet", "--seed=1", f"--format={form}", "--count")
            yield row(
                f"worksheet, {form}, {size.worksheet:,} questions",
                sheet(str(size.worksheet)),
                peer=sheet("10"),
                peer_name="for 10",
            )
        one_skill = seconds("check", ROOT / "curriculum/skills/argmax.yaml")
        yield row("check, our curriculum", seconds("check"), peer=one_skill, peer_name="one skill")
        yield row("schema", seconds("schema"))
        solve = partial(_solve, folder, seconds)
        for name, families in [("a line", ["normal", "laplace"]), ("a plane", ["normal2d"])]:
            yield row(
                f"solve, 20 classes on {name}, with costs and figure",
                solve(20, families),
                peer=solve(2, families),
                peer_name="for 2",
            )
        yield row(
            f"mark, {size.marked_lines:,} lines",
            seconds("mark", typed=_lines_to_mark(size.marked_lines)),
            peer=seconds("mark", typed=_lines_to_mark(1)),
            peer_name="for 1",
        )
        small = _database(folder / "small.db", partial(store_crowd, 1))
        large = _database(folder / "large.db", partial(store_crowd, size.stored))
        yield row(
            f"backup, {size.stored:,} learners",
            seconds("backup", "large-copy.db", database_url=large),
            peer=seconds("backup", "small-copy.db", database_url=small),
            peer_name="for 1",
        )
        long = partial(store_long_records, [TERMINAL_LEARNER], size.answers)
        yield row(
            f"chat, start to end, with {size.answers:,} answers",
            seconds("chat", database_url=_database(folder / "long.db", long)),
            peer=seconds("chat"),
            peer_name="new learner",
        )


@contextmanager
def _workplace():
    with tempfile.TemporaryDirectory() as name:
        yield Path(name), partial(_seconds, Path(name))


def _seconds(folder, *arguments, program=BAYES_TUTOR, typed="", until=None, **settings):
    """To its end, or to the first line that holds `until`. It has a new database by default."""
    here = Path(tempfile.mkdtemp(dir=folder))
    (here / "typed").write_text(typed, encoding="utf-8")
    settings = {"database_url": f"sqlite:///{here}/tutor.db", **settings}
    environment = {
        **{name: value for name, value in os.environ.items() if not name.startswith("TUTOR_")},
        **{f"TUTOR_{name.upper()}": str(value) for name, value in settings.items()},
        "PYTHONPATH": str(ROOT),
    }
    with (here / "typed").open() as keyboard:
        began = time.perf_counter()
        with subprocess.Popen(
            [*program, *arguments],
            stdin=keyboard,
            stdout=subprocess.PIPE,
            env=environment,
            cwd=here,
        ) as process:
            lines = (line for line in process.stdout if until and until.encode() in line)
            seen = [time.perf_counter() for _ in lines]
    assert process.returncode == 0, f"{arguments} failed"
    assert seen or not until, f"{arguments} never printed {until}"
    return (seen[0] if until else time.perf_counter()) - began


def _median(repeats, measure):
    return statistics.median(measure() for _ in range(repeats))


def _solve(folder, seconds, classes, families):
    problem = folder / "problem.json"
    problem.write_text(json.dumps(random_problem(1, classes, costs=True, families=families)))
    return seconds("solve", problem, "--figure=figure.png")


def _lines_to_mark(count):
    """The labelled answers, over again if there are too few."""
    lines = (
        {name: getattr(key, name) for name in ("kind", "expected", "options", "variables")}
        | {"text": text}
        for key, text, _ in islice(cycle([*sample(), *phrasings()]), count)
    )
    return "\n".join(map(json.dumps, lines))


def _database(path, fill):
    url = f"sqlite:///{path}"
    database = open_database(url)
    with database.begin() as connection:
        fill(connection)
    database.dispose()
    return url
