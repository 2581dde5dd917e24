"""The packaged word lists, and the word sets that a lexicon and a prompt define."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import yaml

from engine.answers.explanations.prompt import Lexicon
from engine.errors import TutorError


@cache
def packaged_lexicon() -> Lexicon:
    source = files("curriculum").joinpath("own-words", "shared", "words.yaml")
    return Lexicon.model_validate(yaml.load(source.read_bytes(), yaml.CBaseLoader))


def entries(listing: str) -> list[str]:
    return [entry.strip() for entry in listing.split(",") if entry.strip()]


def members(name: str, sets: Mapping[str, str], within: tuple[str, ...] = ()) -> list[str]:
    """The phrases of the set `$name`, with those of the sets it includes."""
    if name in within:
        raise TutorError(f"The word set {name} includes itself.")
    if name[1:] not in sets:
        raise TutorError(f"There is no word set called {name}.")
    phrases: list[str] = []
    for entry in entries(sets[name[1:]]):
        phrases += members(entry, sets, (*within, name)) if entry[0] == "$" else [entry]
    return phrases
