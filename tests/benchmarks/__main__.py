"""Runs the benchmarks on loopback, and prints one table. A missed target is not a failure."""

import argparse
import subprocess
import sys
import time
import traceback

from tests.benchmarks import commands, features, serving
from tests.benchmarks.contestants import METHOD
from tests.benchmarks.sizes import FULL, QUICK
from tests.benchmarks.table import machine, markdown

TABLED = {
    "throughput": serving.throughput,
    "cpu": serving.cpu,
    "latency": serving.latency,
    "scale": serving.scale,
    "memory": serving.memory,
    "start": commands.start,
    "commands": commands.commands,
    "features": features.features,
}
# These print reports of their own. Each is listed with the arguments that make it quick.
REPORTS = {
    "marking": [],
    "explanations": [],
    "learners": ["--runs=2"],
    "solving": ["--share=0.1"],
    "groups": [],
    "crashes": ["--updates=1000", "--kills=5"],
    "soak": ["--turns=2000", "--learners=200"],
}
ONLY_WHEN_NAMED = ("crashes", "soak")


def main():
    known = [*TABLED, *REPORTS]
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    parser.add_argument("--quick", action="store_true", help="small sizes, to try it out")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"there is no benchmark '{unknown[0]}'; choose from {', '.join(known)}")
    hardware, rows, failed = machine(), [], []
    print(METHOD)
    for name in arguments.names or [name for name in known if name not in ONLY_WHEN_NAMED]:
        print(f"\n== {name}", flush=True)
        start = time.monotonic()
        try:
            rows += run(name, quick=arguments.quick)
        except Exception:
            traceback.print_exc()
            failed.append(name)
        print(f"({time.monotonic() - start:.0f} s)", flush=True)
    if rows:
        print(f"\n{markdown(rows)}\n\nPTB is python-telegram-bot.")
    print(hardware)
    if arguments.quick:
        print("These are the quick sizes. The targets are set for the full ones.")
    if failed:
        sys.exit(f"Failed to run: {', '.join(failed)}")


def run(name, *, quick):
    if name in TABLED:
        return TABLED[name](QUICK if quick else FULL)
    options = REPORTS[name] if quick else []
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}", *options], check=True)
    return []


if __name__ == "__main__":
    main()
