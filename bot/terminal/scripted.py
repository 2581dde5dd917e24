"""`chat --json`: one line in, one line out."""

import json
import sys
from datetime import UTC, datetime
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from bot.terminal.session import Session
from engine.dialogue.events import Typed
from engine.dialogue.replies import Message, plain_text
from engine.dialogue.turn import Turn


class _Line(BaseModel):
    """What a script sends."""

    text: Annotated[str | None, Field(strict=True)] = None
    press: Annotated[str | None, Field(strict=True)] = None
    at: datetime | None = None

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if (self.text is None) == (self.press is None):
            raise ValueError('give either "text" or "press"')
        if self.at and not 1970 < self.at.year < 9000:
            raise ValueError('"at" must be after 1970 and before 9000')
        return self


def run_scripted(session: Session, *, show_answers: bool) -> bool:
    """False if any line was bad."""
    all_good = True
    for raw in sys.stdin:
        if not raw.strip():
            continue
        try:
            line = _Line.model_validate_json(raw)
        except ValidationError as invalid:
            error = invalid.errors()[0]
            cause = ": ".join([*map(str, error["loc"]), error["msg"].removeprefix("Value error, ")])
            reply: dict[str, Any] = {"error": cause}
            all_good = False
        else:
            reply = _reply(session, line, show_answers)
        print(json.dumps(reply, ensure_ascii=False), flush=True)
    return all_good


def _reply(session: Session, line: _Line, show_answers: bool) -> dict[str, Any]:
    now = line.at or datetime.now(UTC)
    now = now if now.tzinfo else now.replace(tzinfo=UTC)
    event = Typed(line.text or "") if line.press is None else session.button(line.press, now)
    turn = session.send(event, now)
    messages = [_message(session, message) for message in turn.messages]
    if turn.notice:
        messages.append({"text": turn.notice, "buttons": [], "figure": None})
    question = None
    if turn.state:
        question = session.tutor.open_question(turn.state, now, show_answers=show_answers)
    return {
        "messages": messages,
        "intent": turn.intent,
        "marked": _marked(turn),
        "summary": turn.summary,
        "question": question,
    }


def _message(session: Session, message: Message) -> dict[str, Any]:
    shown: dict[str, Any] = {
        "text": plain_text(message.blocks),
        "buttons": [button.label for row in message.buttons for button in row],
        "figure": str(session.save_figure(message.figure)) if message.figure else None,
    }
    if message.document:
        shown["document"] = str(session.save_document(message.document))
    return shown


def _marked(turn: Turn) -> dict[str, Any] | None:
    if (attempt := turn.attempt) is None:
        return None
    return {
        "verdict": "correct" if attempt.correct else "incorrect",
        "helped": attempt.helped,
        "mistake": attempt.mistake,
        "working": attempt.working,
    }
