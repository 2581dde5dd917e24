"""The labelled messages in the text files beside this one."""

from pathlib import Path
from typing import NamedTuple


class Phrasing(NamedTuple):
    text: str
    intent: str
    options: tuple[str, ...]
    own_words: bool


def phrasings(name="phrasings.txt"):
    for line in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            intent, _, setting = line[3:].partition(" ")
            own_words = setting == "explanation"
            options = tuple(setting.split(" / ")) if setting and not own_words else ()
        elif line and not line.startswith("#"):
            yield Phrasing(line, intent, options, own_words)
