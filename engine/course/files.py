"""Reading a YAML file into a model, with errors that give the file, line and cause."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from engine.errors import TutorError

T = TypeVar("T")
Place = Sequence[str | int]
_YAML_ADVICE = " (check the indentation; text that starts with {{ or holds ': ' needs quotes)"


class CurriculumError(TutorError):
    pass


class _TextLoader(yaml.CBaseLoader):
    """Leaves every scalar as text, so that `No`, `01` and `0.1` mean what they say."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        mapping: dict[Hashable, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise yaml.MarkedYAMLError(
                    problem="text that starts with {{ needs quotes", problem_mark=key.start_mark
                )
            if key.value in mapping:
                raise yaml.MarkedYAMLError(
                    problem=f"'{key.value}' is given twice", problem_mark=key.start_mark
                )
            mapping[key.value] = self.construct_object(value, deep=deep)
        return mapping


@dataclass(frozen=True, slots=True)
class Source:
    """A place in a file."""

    path: Path
    place: tuple[str | int, ...] = ()

    def at(self, *place: str | int) -> "Source":
        return Source(self.path, (*self.place, *place))

    def error(self, cause: str) -> CurriculumError:
        line, trail = _locate(self.path, self.place)
        return CurriculumError(f"{self.path}:{line}: {trail + ': ' if trail else ''}{cause}")


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(path.read_bytes(), _TextLoader)
    except OSError as error:
        raise CurriculumError(f"{path}: {error.strerror}") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        advice = _YAML_ADVICE if error.context or "not allowed" in str(error.problem) else ""
        raise CurriculumError(f"{path}:{line}: not valid YAML: {error.problem}{advice}") from None
    except yaml.reader.ReaderError as error:
        raise CurriculumError(f"{path}: {error.reason}; save the file as UTF-8") from None


def read_model(path: Path, shape: TypeAdapter[T]) -> T:
    document = read_yaml(path)
    if document is None:
        raise CurriculumError(f"{path}: the file is empty")
    try:
        return shape.validate_python(document)
    except ValidationError as error:
        raise CurriculumError("\n".join(_describe(path, error))) from None


def suggest(name: str, known: Iterable[str]) -> str:
    close = get_close_matches(name, sorted(known), n=1)
    return f" (did you mean '{close[0]}'?)" if close else ""


def _describe(path: Path, invalid: ValidationError) -> Iterable[str]:
    errors = invalid.errors()
    for error in errors:
        place = error["loc"]
        if any(other["loc"][: len(place)] == place != other["loc"] for other in errors):
            continue  # A fault further in explains this one.
        if error["type"] == "extra_forbidden":
            absent = (str(other["loc"][-1]) for other in errors if other["type"] == "missing")
            cause = "there is no such field" + suggest(str(place[-1]), absent)
        elif error["type"] == "missing":
            place, cause = place[:-1], f"'{place[-1]}' is missing"
        else:
            cause = error["msg"].removeprefix("Value error, ")
        yield str(Source(path, place).error(cause))


def _locate(path: Path, place: Place) -> tuple[int, str]:
    """The line of a place, and a trail to it that names list items by their ids."""
    node = yaml.compose(path.read_bytes(), yaml.CBaseLoader)
    line, trail = 1, []
    for part in place:
        if isinstance(node, yaml.SequenceNode) and isinstance(part, int):
            node = node.value[part]
            line = node.start_mark.line + 1
            named = _entry(node, "id")
            trail.append(named[1].value if named else str(part + 1))
        elif entry := _entry(node, part):
            key, node = entry
            line = key.start_mark.line + 1
            trail.append(str(part))
    return line, " > ".join(trail)


def _entry(node: yaml.Node | None, name: str | int) -> tuple[yaml.Node, yaml.Node] | None:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return next((pair for pair in pairs if pair[0].value == name), None)
