"""Our bot and the echo bots, each as a fresh process that is warmed up and then put under load."""

import json
import sys
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

from sqlalchemy import select

from bot.store.database import open_database
from bot.store.tables import attempts, set_aside
from bot.telegram.service import WARM_UP_AFTER_SECONDS
from engine.dialogue.turn import Attempt
from tests.benchmarks.load import Load
from tests.benchmarks.load_server import LoadServer
from tests.benchmarks.scripts import Line, Script, describe, store_starts, write_scripts
from tests.benchmarks.student import NOW
from tests.benchmarks.usage import cpu_seconds
from tests.fake_telegram.bot_process import BotProcess

WARM_UP_LEARNERS = 100
WARM_UP_TURNS = 3
ECHO_WARM_UP_SECONDS = 2
METHOD = f"""\
Each run is a fresh process. Ours is `bayes-tutor serve` on a SQLite file, with the send rate
lifted and each chat's pacing in force. It does its own warm-up, then {WARM_UP_TURNS} turns each for
{WARM_UP_LEARNERS} other learners. It has seen none of the timed learners, and has drawn few
figures. Every mark that it stores is checked against the script. An echo bot gets typed messages
only, and is warmed up on the same load. CPU time includes child processes."""


@contextmanager
def _running(folder, **how):
    with LoadServer() as server, BotProcess(server, folder, NO_PROXY="127.0.0.1", **how) as bot:
        server.wait_until(lambda: server.polled or bot.process.poll() is not None, 60)
        assert server.polled, "the bot did not start"
        yield server, bot.process


@contextmanager
def our_bot(scripts, *, delay=0, fill=None):
    """The server and the process, ready for these scripts. `fill` adds to the database first."""
    others = write_scripts("full", WARM_UP_LEARNERS, WARM_UP_TURNS, batch="warm-up")
    with tempfile.TemporaryDirectory() as folder:
        database = open_database(f"sqlite:///{folder}/tutor.db")
        with database.begin() as connection:
            if fill:
                fill(connection)
            store_starts(connection, [*others, *scripts])
        database.dispose()
        with _running(Path(folder), send_rate=1_000_000) as (server, process):
            server.serve_for(WARM_UP_AFTER_SECONDS)
            _wait_until_idle(server, process)
            Load(server, process, others).measure()
            server.delay = delay
            yield server, process
        with database.begin() as connection:
            _check_marks(connection, scripts)
        database.dispose()


def run_ours(name, scripts, *, rate=None, **set_up):
    with our_bot(scripts, **set_up) as (server, process):
        window = Load(server, process, scripts, rate).measure()
    scripted = sum(line.replies for script in scripts for line in script.lines)
    assert window.messages == scripted, f"{window.messages} messages, but {scripted} in the scripts"
    print(f"ours, {name}: {describe(scripts)}\n    {window}", flush=True)
    return window


def run_echo(which, scripts, seconds, *, rate=None, delay=0):
    endless = [Script(s.id, "", cycle(Line(line.text) for line in s.lines)) for s in scripts]
    with _echo_bot(which) as (server, process):
        server.delay = delay
        load = Load(server, process, endless, rate)
        load.measure(ECHO_WARM_UP_SECONDS)
        return _reported(which, load.measure(seconds))


def run_echo_on_backlog(which, scripts):
    """At its cheapest. If each reply brought the next update, it would poll for them one by one."""
    backlog = [Script(script.id, "", [Line(script.lines[0].text)]) for script in scripts]
    with _echo_bot(which) as (server, process):
        Load(server, process, backlog).measure()
        return _reported(which, Load(server, process, backlog).measure())


@contextmanager
def _echo_bot(which):
    command = [sys.executable, "-m", "tests.benchmarks.echo_bots", str(which)]
    with tempfile.TemporaryDirectory() as folder, _running(Path(folder), command=command) as bot:
        yield bot


def _reported(which, window):
    name = which if which == "aiogram" else f"python-telegram-bot, {which or 'one'} at a time"
    print(f"echo, {name}\n    {window}", flush=True)
    return window


def _wait_until_idle(server, process):
    before = -1
    while (spent := cpu_seconds(process.pid)) - before > 0.02:
        before = spent
        server.serve_for(0.4)


def _check_marks(connection, scripts):
    assert not connection.execute(select(set_aside)).first(), "an update was set aside"
    stored = defaultdict(list)
    recent = select(attempts.c.learner_id, attempts.c.details).where(
        attempts.c.at > NOW.timestamp()
    )
    for learner, details in connection.execute(recent.order_by(attempts.c.id)):
        stored[learner].append(Attempt(**json.loads(details), working=()))
    for script in scripts:
        expected = [line.attempt for line in script.lines if line.attempt]
        assert stored[script.id] == expected, f"stored {stored[script.id]}, scripted {expected}"
