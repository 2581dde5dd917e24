"""The real bot on a clock that a test can move. Run as a module, it has the real engine.

The clock is ahead by the seconds in a file named `clock`, if there is one. CONSTANTS, in the
environment, replaces some of bot.telegram's, as in `{"pacing.CHAT_RATE": 10}`.
"""

import json
import os
from datetime import UTC, datetime, timedelta
from importlib import import_module
from pathlib import Path

from bot.settings import load_settings
from bot.telegram.process import run_bot

# Compiling the course ahead of need costs more than most tests do.
_NO_WARM_UP = {"service.WARM_UP_AFTER_SECONDS": 1e6}


def shifted_clock():
    ahead = Path("clock")
    seconds = float(ahead.read_text()) if ahead.exists() else 0
    return datetime.now(UTC) + timedelta(seconds=seconds)


def run_shifted(tutor, groups=None):
    for path, value in (_NO_WARM_UP | json.loads(os.environ.get("CONSTANTS", "{}"))).items():
        module, name = path.split(".")
        constants = vars(import_module(f"bot.telegram.{module}"))
        assert name in constants, path
        constants[name] = value
    run_bot(load_settings(), tutor, shifted_clock, groups)


if __name__ == "__main__":
    from engine.course.load import load_course
    from engine.dialogue.groups.tutor import GroupTutor
    from engine.dialogue.tutor import Tutor

    course = load_course()
    run_shifted(Tutor(course), GroupTutor(course))
