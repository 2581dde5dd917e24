"""`kill -9` under load: on SQLite with one poller, and on PostgreSQL with two webhook replicas."""

import argparse
import sys
import tempfile
from pathlib import Path

from tests.bot.store.postgres import Postgres, find_programs
from tests.bot.telegram.crashes import run_with_kills


def main(updates=20_000, kills=200):
    def report(name, url=None, replicas=0):
        with tempfile.TemporaryDirectory() as folder:
            url = url or f"sqlite:///{folder}/tutor.db"
            audit = run_with_kills(
                Path(folder), url, updates=updates, kills=kills, replicas=replicas
            )
        print(f"{name}, {kills} kills during {updates} updates: {audit}", flush=True)
        if audit.wrongly_marked or audit.wrongly_answered:
            sys.exit(1)

    report("SQLite")
    if find_programs() is None:
        print("PostgreSQL is not installed, so it was not run.")
        return
    with Postgres() as postgres:
        report("PostgreSQL with two replicas", postgres.new_database(), replicas=2)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=20_000)
    parser.add_argument("--kills", type=int, default=200)
    main(**vars(parser.parse_args()))
