"""Holds the bot under a steady load for a profiler.

python -m tests.benchmarks.steady --profiler 'py-spy record --gil -d 15 -o turns.svg -p {pid}'
"""

import argparse
import shlex
import subprocess

from tests.benchmarks.contestants import our_bot
from tests.benchmarks.load import Load
from tests.benchmarks.scripts import MIXES, describe, write_scripts


def main(mix, rate, seconds, delay, profiler):
    turns = 1 if mix == "own-words" else 6
    # No learner comes round again within a second, so their chat's pacing never holds them up.
    scripts = write_scripts(mix, max(rate * seconds // turns, 2 * rate), turns)
    with our_bot(scripts, delay=delay) as (server, process):
        print(f"{describe(scripts)}\npid {process.pid}", flush=True)
        watching = profiler and subprocess.Popen(shlex.split(profiler.format(pid=process.pid)))
        print(Load(server, process, scripts, rate).measure(), flush=True)
    if watching:
        watching.wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mix", choices=MIXES, default="plain")
    parser.add_argument("--rate", type=int, default=500, help="turns a second")
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--delay", type=float, default=0, help="of the API, in seconds")
    parser.add_argument("--profiler", help="a command to start with the load; {pid} is the bot's")
    main(**vars(parser.parse_args()))
