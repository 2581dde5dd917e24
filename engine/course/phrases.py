"""The tutor's own sentences."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

import curriculum
from engine.course.files import Source, read_model, suggest
from engine.course.wording import Wording

PACKAGED = Path(curriculum.__file__).parent

_FILE: TypeAdapter[dict[str, str | list[str]]] = TypeAdapter(dict[str, str | list[str]])


class Phrases:
    """Called as `say("id", name=value)`. A phrase may be a list of ways to say one thing."""

    def __init__(self, paths: Iterable[Path], base: "Phrases | None" = None) -> None:
        self.variants: dict[str, list[Wording]] = dict(base.variants) if base else {}
        self.sources: dict[str, Source] = dict(base.sources) if base else {}
        for path in paths:
            for name, texts in read_model(path, _FILE).items():
                source = self.sources[name] = Source(path, (name,))
                if base and name not in base.variants:
                    raise source.error("there is no such phrase" + suggest(name, base.variants))
                self.variants[name] = [
                    Wording(text) for text in ([texts] if isinstance(texts, str) else texts or [""])
                ]

    def __call__(self, phrase: str, /, **values: Any) -> str:
        return self.variants[phrase][0].fill(values)

    def vary(self, turn: int, phrase: str, /, **values: Any) -> str:
        """Takes the phrase's variants in rotation."""
        variants = self.variants[phrase]
        return variants[turn % len(variants)].fill(values)


@cache
def load_phrases(folder: Path = PACKAGED) -> Phrases:
    """The packaged phrases, with any that the folder rewrites."""
    paths = sorted(folder.glob("phrases/*.yaml"))
    return Phrases(paths, None if folder == PACKAGED else load_phrases(PACKAGED))
