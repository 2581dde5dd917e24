"""A tiny engine that numbers each learner's turns, so that a lost or repeated one shows.

Run as a module, it is served by the real bot, on a clock that a test can move.
"""

import json
import time
from datetime import UTC, datetime

from engine.dialogue.events import Blocked, Pressed, Typed, Unreadable, Wake
from engine.dialogue.replies import Button, Message, Paragraph
from engine.dialogue.turn import Attempt, SlowTurnError, Turn
from engine.figures.descriptions import Bar, Bars

FIGURE = Bars(alt="One bar", bars=(Bar(label="spam", value=0.3),))


class ToyTutor:
    def respond(self, saved, event, now, *, seed, quick):
        state = json.loads(saved) if saved else {"turns": 0, "wake_at": None}
        if saved is None and isinstance(event, Blocked):
            return Turn("")
        state["turns"] += 1
        message, turn = {}, {}
        match event:
            case Typed(text, quoted):
                said = f"{text} re {quoted}" if quoted else text
                message, turn = self._obey(text, state, now, quick)
            case Pressed("outdated"):
                return Turn(json.dumps(state) if saved else "", notice="Too late")
            case Pressed(data):
                said, turn = f"pressed {data}", {"notice": f"noted {data}"}
            case Unreadable(what):
                said = f"unreadable {what}"
            case Wake() | Blocked():
                said = state["last"] = type(event).__name__
                state["wake_at"] = None
        blocks = (Paragraph(said, f"{state['turns']}:"),)
        wake_at = state["wake_at"] and datetime.fromtimestamp(state["wake_at"], UTC)
        return Turn(json.dumps(state), (Message(blocks, **message),), wake_at=wake_at, **turn)

    def _obey(self, text, state, now, quick):
        match text.split():
            case ["raise", *_]:
                raise ValueError(text)
            case ["slow", _] if quick:
                raise SlowTurnError
            case ["slow", seconds]:
                time.sleep(float(seconds))
            case ["remind", seconds]:
                state["wake_at"] = now.timestamp() + float(seconds)
            case ["export" | "forget" as request]:
                return {}, {"request": request}
            case ["unclear"]:
                return {}, {"intent": "answer", "unclear": True}
            case ["buttons"]:
                return {"buttons": ((Button("Yes", "y"),),)}, {}
            case ["figure"]:
                return {"figure": FIGURE}, {}
            case ["show" | "change" as how, *_]:
                return {"tag": "board", "edit": how == "change"}, {}
        attempt = Attempt("argmax", "toy", 1, text, True, False, None, ())
        return {}, {"intent": "answer", "attempt": attempt}

    def apology(self):
        return Message((Paragraph("Sorry."),))

    def menu(self, scope):
        return [("start", f"Start in a {scope} chat")]

    def warm_up(self):
        pass

    def spare_time_jobs(self):
        return []


if __name__ == "__main__":
    from tests.bot.telegram.shifted_bot import run_shifted

    run_shifted(ToyTutor())
