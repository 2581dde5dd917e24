"""Look for text that crashes the marker or makes it slow.

Needs atheris. Run `python -m tests.fuzz.marking SCRATCH_DIRECTORY -max_total_time=120`.
"""

import sys
import time
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["engine"]):
    from engine.answers.marking import LONGEST_ANSWER, mark

from tests.engine.answers.corpus import KEYS_OF_EACH_KIND, phrasings

# The budget is 10 ms, and instrumented code runs several times slower.
SLOW_SECONDS = 0.05


def seconds_to_mark(key, text):
    start = time.process_time()
    mark(key, text)
    return time.process_time() - start


def mark_against_each_key(data):
    text = data.decode(errors="ignore")
    for key in KEYS_OF_EACH_KIND:
        # A second run rules out a first import or a pause to collect garbage.
        if all(seconds_to_mark(key, text) > SLOW_SECONDS for _ in range(2)):
            raise TimeoutError(f"slow for a {key.kind} question: {text!r}")


def main():
    for number, case in enumerate(phrasings()):
        (Path(sys.argv[1]) / f"seed-{number}").write_text(case.text, encoding="utf-8")
    atheris.Setup([*sys.argv, f"-max_len={LONGEST_ANSWER}"], mark_against_each_key)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
