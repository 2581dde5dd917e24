"""How large each benchmark is. The targets are set for the full sizes."""

from typing import NamedTuple


class Sizes(NamedTuple):
    at_once: int = 2000
    turns: int = 6
    echo_seconds: float = 4
    # How many updates python-telegram-bot handles at a time.
    echo_configurations: tuple[int, ...] = (12, 16, 24, 32, 64, 256)
    steady_learners: int = 120
    stored: int = 100_000
    answers: int = 10_000
    served: int = 10_000
    worksheet: int = 1000
    marked_lines: int = 10_000
    repeats: int = 5
    rounds: int = 3


FULL = Sizes()
QUICK = Sizes(
    at_once=400,
    turns=3,
    echo_seconds=1,
    echo_configurations=(32,),
    steady_learners=24,
    stored=2000,
    answers=300,
    served=400,
    worksheet=30,
    marked_lines=500,
    repeats=1,
    rounds=1,
)
