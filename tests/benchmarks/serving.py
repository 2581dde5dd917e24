"""The bot under load, beside echo bots. Each public function yields rows of the table."""

import statistics
from functools import partial

from tests.benchmarks.contestants import our_bot, run_echo, run_echo_on_backlog, run_ours
from tests.benchmarks.crowd import store_crowd, store_long_records
from tests.benchmarks.load import Load
from tests.benchmarks.scripts import describe, write_scripts
from tests.benchmarks.table import Row
from tests.benchmarks.usage import megabytes

API_DELAY = 0.05
STEADY_RATE = 25


def throughput(size):
    scripts = write_scripts("no-figures", size.at_once, size.turns)
    echo = partial(run_echo, scripts=scripts, seconds=size.echo_seconds, delay=API_DELAY)
    best = max(size.echo_configurations, key=lambda at_a_time: echo(at_a_time).rate)
    mixes = {"no figures": scripts, "full mix": write_scripts("full", size.at_once, size.turns)}
    runs = {name: partial(run_ours, name, mix, delay=API_DELAY) for name, mix in mixes.items()}
    runs |= {"stock": partial(echo, best), "aiogram": partial(echo, "aiogram")}
    rates = _medians(runs, "rate", size.rounds)
    for name in mixes:
        measure = f"Turns a second, {size.at_once:,} at once, 50 ms delay, {name}"
        stock = f"PTB echo, {best} at a time"
        yield Row(measure, rates[name], "", rates["stock"], stock, at_least=3)
        yield Row(measure, rates[name], "", rates["aiogram"], "aiogram echo", at_least=1)


def cpu(size):
    plain = write_scripts("plain", size.at_once, size.turns)
    mixes = {
        "no figures or own words": plain,
        "own words": write_scripts("own-words", size.at_once, 1),
        "full mix": write_scripts("full", size.at_once // 4, 3),
    }
    runs = {name: partial(run_ours, name, mix) for name, mix in mixes.items()}
    costs = _medians(
        {"stock": partial(run_echo_on_backlog, 0, plain)} | runs, "cpu_ms", size.rounds
    )
    for name, mix in mixes.items():
        measure, limit = f"CPU a turn, flat out, {name}", 1 if mix is plain else None
        yield Row(measure, costs[name], "ms", costs["stock"], "PTB echo", at_most=limit)


def latency(size):
    scripts = write_scripts("full", size.steady_learners, 10)
    stock = run_echo(0, scripts, 3 * size.echo_seconds, rate=STEADY_RATE)
    ours = run_ours("full mix", scripts, rate=STEADY_RATE)
    beside = partial(Row, unit="ms", peer_name="PTB echo", absolute=True)
    at = f"at {STEADY_RATE} a second"
    yield beside(f"Update to reply {at}, median", _median(ours), peer=_median(stock))
    yield beside(f"Update to reply {at}, p99", _p99(ours.waits), peer=_p99(stock.waits), at_most=25)
    yield beside(
        f"Update to reply {at}, p99 of {len(ours.waits_with_upload)} with a new figure",
        _p99(ours.waits_with_upload),
        at_most=150,
    )
    yield beside(f"CPU a turn {at}, full mix", ours.cpu_ms, peer=stock.cpu_ms)
    yield Row("Messages a private turn", ours.messages / ours.turns, at_most=1.15, absolute=True)


def scale(size):
    learners = size.steady_learners
    scripts = write_scripts("plain", learners, 8)
    run = partial(run_ours, rate=learners / 1.5)
    yield from _against_fresh(
        f"{size.stored:,} stored learners",
        run("a crowded database", scripts, fill=partial(store_crowd, size.stored)),
        run("a fresh database", scripts),
        "fresh database",
    )
    learners //= 3
    veterans = write_scripts("plain", learners, 8, answers=size.answers)
    records = partial(store_long_records, [script.id for script in veterans], size.answers)
    run = partial(run_ours, rate=learners / 1.5)
    yield from _against_fresh(
        f"learners with {size.answers:,} answers",
        run("long records", veterans, fill=records),
        run("new learners", write_scripts("plain", learners, 8, answers=0)),
        "new learners",
    )


def memory(size):
    # Scripting figures for them all would take minutes, and no picture is kept once sent.
    drawn_for = size.served // 20
    scripts = [
        *write_scripts("full", drawn_for, 3),
        *write_scripts("no-figures", size.served - drawn_for, 1),
    ]
    with our_bot(scripts) as (server, process):
        window = Load(server, process, scripts).measure()
        peak = megabytes(process.pid, peak=True)
    print(f"ours, memory: {describe(scripts)}\n    {window}", flush=True)
    measure = f"Peak memory, all processes, {size.served:,} learners at once"
    yield Row(measure, peak, "MB", at_most=300, absolute=True)


def _medians(runs, figure, rounds):
    """The runs take turns, so that a slow spell of the machine falls on them all alike."""
    results = [{name: getattr(run(), figure) for name, run in runs.items()} for _ in range(rounds)]
    return {name: statistics.median(result[name] for result in results) for name in runs}


def _against_fresh(name, large, fresh, fresh_name):
    beside = partial(Row, unit="ms", peer_name=fresh_name, at_most=1.2)
    yield beside(f"Median turn time, {name}", _median(large), peer=_median(fresh))
    yield beside(f"CPU a turn, {name}", large.cpu_ms, peer=fresh.cpu_ms)


def _median(window):
    return 1000 * statistics.median(window.waits)


def _p99(waits):
    return 1000 * sorted(waits)[int(0.99 * len(waits))]
