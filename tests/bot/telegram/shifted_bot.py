"""Run as a module: the real bot and engine, on the toy tutor's movable clock."""

from bot.settings import load_settings
from bot.telegram.process import run_bot
from engine.course.load import load_course
from engine.dialogue.tutor import Tutor
from tests.bot.telegram.toy_tutor import shifted_clock

if __name__ == "__main__":
    run_bot(load_settings(), Tutor(load_course()), shifted_clock)
