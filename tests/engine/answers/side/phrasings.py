"""The labelled messages in phrasings.txt, and the classifier's own side messages."""

from pathlib import Path
from typing import NamedTuple

from engine.answers.side.training import packaged_examples


class Phrasing(NamedTuple):
    text: str
    intent: str
    options: tuple[str, ...]
    own_words: bool


def phrasings():
    for text, label in packaged_examples():
        if label not in ("answer", "other"):
            options = ("plum", "pear") if "CLASSNAME" in text else ()
            yield Phrasing(text.replace("CLASSNAME", "plum"), label, options, False)
    for line in Path(__file__).with_name("phrasings.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            intent, _, setting = line[3:].partition(" ")
            own_words = setting == "explanation"
            options = tuple(setting.split(" / ")) if setting and not own_words else ()
        elif line and not line.startswith("#"):
            yield Phrasing(line, intent, options, own_words)
