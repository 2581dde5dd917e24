"""Reading a YAML file into a model, with errors that give the file, line and cause."""

import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from engine.errors import TutorError

T = TypeVar("T")
Place = Sequence[str | int]
_YAML_ADVICE = "check the indentation; text that starts with a symbol or holds ': ' needs quotes"
# What a line that YAML refuses looks like, and what is then the matter with it.
_SLIPS = {
    r"^ *\t": "indent with spaces, not tabs",
    r"^ *(?:- )?(?:\w+:)?\xa0": "it has non-breaking spaces; retype them",
    r"(?:^|[:,\[-]) *[“‘]": 'curly quotes do not count as quotes; use straight ones, "like this"',
    r'".*\\': "a backslash needs single quotes round its text",
    r"^[ -]*\w+:[^\s/]": "put a space after the colon",
    r"^```": "remove the ``` lines round the text",
    r"^---": "a file holds one document, so remove the ---",
}
_CAUSES = {
    "tuple_type": "this takes a list: [one, two], or a line starting with '- ' for each",
    "dict_type": "this takes 'name: value' pairs",
    "string_type": "this takes one piece of text; quote it if it starts with [ or {{ or holds ': '",
    "string_pattern_mismatch": "use only letters, digits and _, with no spaces (an id may have -)",
    "string_too_short": "this is empty",
    "int_parsing": "this takes a whole number",
    "float_parsing": "this takes a number, or a formula that starts with =",
    "bool_parsing": "this takes true or false",
    "too_short": "this needs at least {min_length} in its list",
    "too_long": "this takes at most {max_length} in its list",
    "string_too_long": "this takes at most {max_length} characters",
    "union_tag_not_found": "{discriminator} is missing",
    "union_tag_invalid": "there is no kind '{tag}'; there are {expected_tags}",
}
_CAUSES |= {"list_type": _CAUSES["tuple_type"], "model_type": _CAUSES["dict_type"]}
_CAUSES |= {"float_type": _CAUSES["float_parsing"], "bool_type": _CAUSES["bool_parsing"]}
_CAUSES |= {"int_type": _CAUSES["int_parsing"], "int_from_float": _CAUSES["int_parsing"]}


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
            if node.flow_style and value.value == "" and not value.style:
                raise yaml.MarkedYAMLError(
                    problem=f"'{key.value}' has no value; inside {{ }}, quote text that holds a "
                    "comma, and write decimals with a point",
                    problem_mark=key.start_mark,
                )
            mapping[key.value] = self.construct_object(value, deep=deep)
        return mapping

    def construct_sequence(self, node: yaml.SequenceNode, deep: bool = False) -> list[Any]:
        if node.flow_style and _splits_numbers(node.value):
            raise yaml.MarkedYAMLError(
                problem="a comma may be inside a number here; write 0.5 and 1000, and put a space "
                "after each comma in the list",
                problem_mark=node.start_mark,
            )
        return super().construct_sequence(node, deep)


def _splits_numbers(items: list[yaml.Node]) -> bool:
    """As in [0,2, 0,5]: whole numbers, with a space after only some of the commas."""
    if not all(isinstance(one.value, str) and one.value.lstrip("-").isdigit() for one in items):
        return False
    return len({b.start_mark.index - a.end_mark.index > 1 for a, b in pairwise(items)}) > 1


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
        raise CurriculumError(_describe_yaml(path, error)) from None
    except yaml.reader.ReaderError as error:
        raise CurriculumError(f"{path}: {error.reason}; save the file as UTF-8") from None


def read_model(path: Path, shape: TypeAdapter[T]) -> T:
    document = read_yaml(path)
    if document is None:
        raise CurriculumError(f"{path}: the file is empty")
    try:
        return shape.validate_python(document)
    except ValidationError as error:
        raise describe(Source(path), error, shape) from None


def describe(
    source: Source, invalid: ValidationError, shape: TypeAdapter[T], *, tagged: bool = False
) -> CurriculumError:
    """With `tagged`, each location starts with the value's kind, which is no place in the file."""
    errors, faults = invalid.errors(), []
    for error in errors:
        place = error["loc"]
        if any(other["loc"][: len(place)] == place != other["loc"] for other in errors):
            continue  # A fault further in explains this one.
        if error["type"] == "extra_forbidden":
            cause = _no_such_field(str(place[-1]), shape)
        elif error["type"] == "missing":
            what = f"value {place[-1] + 1}" if isinstance(place[-1], int) else f"'{place[-1]}'"
            place, cause = place[:-1], f"{what} is missing"
        elif error["type"] in _CAUSES:
            cause = _CAUSES[error["type"]].format_map(error.get("ctx", {}))
        else:
            cause = error["msg"].removeprefix("Value error, ").replace("Input should", "this must")
        faults.append(str(source.at(*place[tagged:]).error(cause)))
    return CurriculumError("\n".join(dict.fromkeys(faults)))


def suggest(name: str, known: Iterable[str]) -> str:
    close = get_close_matches(name, sorted(known), n=1)
    return f" (did you mean '{close[0]}'?)" if close else ""


def text_lines(path: Path) -> list[str]:
    return path.read_text("utf-8-sig", errors="replace").split("\n")


def _describe_yaml(path: Path, error: yaml.MarkedYAMLError) -> str:
    mark = error.context_mark if "expected ':'" in str(error.problem) else error.problem_mark
    line, cause = mark.line + 1 if mark else 1, error.problem
    if error.context or "not allowed" in str(cause):
        # YAML often notices a slip only on the line after it.
        nearby = reversed(list(enumerate(text_lines(path), 1))[max(line - 2, 0) : line])
        slips = (
            (number, advice)
            for number, text in nearby
            for slip, advice in _SLIPS.items()
            if re.search(slip, text) and (number == line or slip.startswith("^ *"))
        )
        line, cause = next(slips, (line, f"{cause} ({_YAML_ADVICE})"))
    return f"{path}:{line}: not valid YAML: {cause}"


def _no_such_field(name: str, shape: TypeAdapter[T]) -> str:
    schema = shape.json_schema()
    models = (schema, *schema.get("$defs", {}).values())
    fields = {field for model in models for field in model.get("properties", ())}
    if name in fields:
        return "there is no such field here (check its indentation)"
    return "there is no such field" + suggest(name.lower(), fields)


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
