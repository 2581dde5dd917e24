"""The labelled answers under cases/."""

import json
from pathlib import Path
from typing import NamedTuple

from engine.answers.key import Key

CASES = Path(__file__).parent / "cases"

KEYS_OF_EACH_KIND = (
    Key("probability", "9/50", mistakes=(("argmax", "class 2"),)),
    Key("number", "1 + log(2)/2"),
    Key("label", "class 2", options=("class 1", "class 2"), mistakes=(("max", "1/2"),)),
    Key("label", "no", options=("yes", "no", "no default", "default", "it moves left")),
    Key("equation", "x1**2 + 2*x2 = 4", variables=("x1", "x2")),
    Key("equation", "x = 7", variables=("x",)),
    Key("region", "(x > -1) & (x < 3)", variables=("x",)),
    Key("region", "x + y < 3", variables=("x", "y")),
)

_VERDICTS = {
    "+": ("correct",),
    "-": ("incorrect",),
    "?": ("unclear",),
    "!": ("incorrect", "unclear"),
    "~": ("correct", "unclear"),
}


class Case(NamedTuple):
    key: Key
    text: str
    verdicts: tuple[str, ...]


def sample():
    for line in (CASES / "typed-answers.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        lists = {name: tuple(case.get(name, ())) for name in ("options", "variables")}
        yield Case(Key(case["kind"], case["expected"], **lists), case["text"], (case["verdict"],))


def phrasings(paths=()):
    for path in paths or sorted(CASES.glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("@"):
                key = _key(*line[2:].split(" ; "))
            elif not line.startswith("#"):
                yield Case(key, line[2:].replace("⏎", "\n"), _VERDICTS[line[0]])


def _key(kind, expected, names=None):
    lists = (
        {"options" if kind == "label" else "variables": tuple(names.split(", "))} if names else {}
    )
    return Key(kind, expected, **lists)
