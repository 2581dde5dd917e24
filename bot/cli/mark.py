"""`bayes-tutor mark`: the chat's own marker, over JSON Lines."""

import json
import sys
from typing import TYPE_CHECKING, Any

import typer

from engine.errors import TutorError

if TYPE_CHECKING:
    from engine.answers.key import Key


def mark() -> None:
    """Mark answers given as JSON Lines on standard input."""
    failed = False
    for line in sys.stdin.buffer:
        if not line.strip():
            continue
        try:
            result = _mark_line(line)
        except TutorError as error:
            result, failed = {"error": str(error)}, True
        print(json.dumps(result), flush=True)
    raise typer.Exit(1 if failed else 0)


def _mark_line(line: bytes) -> dict[str, Any]:
    from engine.answers.key import Marking
    from engine.answers.understand import understand

    try:
        fields = json.loads(line.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise TutorError(f"the line is not JSON in UTF-8: {error}") from None
    if not isinstance(fields, dict):
        raise TutorError("the line must be a JSON object")
    if fields.get("kind") == "explanation":
        from bot.cli.mark_explanation import mark_explanation

        return mark_explanation(fields)
    if not isinstance(fields.get("text"), str):
        raise TutorError("'text' must be a string")
    found = understand(_key(fields), fields["text"])
    marking = found if isinstance(found, Marking) else Marking("unclear")
    return {"verdict": marking.verdict, "read_as": marking.read_as}


def _key(fields: dict[str, Any]) -> "Key":
    from engine.answers.key import Key
    from engine.answers.marking import check_key

    kind: Any = _as_text(fields.get("kind"), "'kind'")
    key = Key(
        kind,
        _as_text(fields.get("expected"), "'expected'"),
        options=_texts(fields, "options"),
        variables=_texts(fields, "variables"),
    )
    check_key(key)
    return key


def _texts(fields: dict[str, Any], name: str) -> tuple[str, ...]:
    values = fields.get(name)
    if not isinstance(values, list | None):
        raise TutorError(f"{name!r} must be a list")
    return tuple(_as_text(value, f"each of {name!r}") for value in values or ())


def _as_text(value: object, description: str) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        problem = "is missing" if value is None else "must be a string or a number"
        raise TutorError(f"{description} {problem}")
    return str(value)
