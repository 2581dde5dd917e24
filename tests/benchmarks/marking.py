"""Marking against Math-Verify on the sample answers. Needs the `bench` extra."""

import logging
import time

from math_verify import ExprExtractionConfig, LatexExtractionConfig, parse, verify

from engine.answers.key import Marking
from engine.answers.marking import mark
from engine.answers.understand import understand
from tests.engine.answers.corpus import phrasings, sample

EXTRACTORS = [LatexExtractionConfig(), ExprExtractionConfig()]


def math_verify(key, text):
    expected = key.expected.replace("**", "^")
    typed = parse(text, EXTRACTORS)
    if not typed:
        return "unclear"
    return "correct" if verify(parse(f"${expected}$", EXTRACTORS), typed) else "incorrect"


def marker_alone(key, text):
    return mark(key, text).verdict


def with_side_messages(key, text):
    found = understand(key, text)
    return found.verdict if isinstance(found, Marking) else "unclear"


def measure(marker, cases, warm_up):
    """Warm up on other answers, so that imports are done but no result is cached."""
    for case in warm_up:
        marker(case.key, case.text)
    start = time.process_time()
    right = sum(marker(case.key, case.text) in case.verdicts for case in cases)
    return (time.process_time() - start) / len(cases), right


def main():
    logging.disable()
    cases = list(sample())
    texts = {case.text for case in cases}
    warm_up = [case for case in phrasings() if case.text not in texts][::10]
    markers = (math_verify, with_side_messages, marker_alone)
    results = {marker.__name__: measure(marker, cases, warm_up) for marker in markers}
    for name, (seconds, right) in results.items():
        ratio = seconds / results["math_verify"][0]
        print(
            f"{name:20}{seconds * 1e6:8.0f} µs  ×{ratio:.3f}  {right}/{len(cases)} verdicts right"
        )


if __name__ == "__main__":
    main()
