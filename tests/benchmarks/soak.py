"""Memory and CPU over a long run, with learners who answer at once. Linux only."""

import argparse
import random
import tempfile
from pathlib import Path

from tests.benchmarks.usage import cpu_seconds, megabytes
from tests.bot.telegram.toy_bot import toy_bot
from tests.fake_telegram.bot_process import BotProcess
from tests.fake_telegram.server import FakeTelegram

SAID = ["0.3", "0.18", "1/4", "next", "/hint", "I don't know", "spam"]


def main(turns=200_000, learners=2000, toy=False):
    chance = random.Random(1)
    answered = 0

    def answer(chat, sent):
        nonlocal answered
        chat.messages.clear()
        # A picture without a caption has its text still to come.
        if sent.text:
            answered += 1
            chat.say(chance.choice(SAID))

    with (
        tempfile.TemporaryDirectory() as folder,
        FakeTelegram(send_rate=None, chat_limits=False) as telegram,
        (toy_bot if toy else BotProcess)(telegram, Path(folder), send_rate=100_000) as bot,
    ):
        telegram.on_message = answer
        pid = bot.wait_until_serving().process.pid
        for number in range(learners):
            telegram.private_chat(number + 1).say("/start")
        counted, spent = 0, cpu_seconds(pid)
        print("   turns      MB  CPU ms a turn")
        for tenth in range(1, 11):
            telegram.wait_until(lambda goal=turns * tenth / 10: answered >= goal, 3600)
            each = (cpu_seconds(pid) - spent) / max(1, answered - counted)
            counted, spent = answered, cpu_seconds(pid)
            print(f"{counted:8} {megabytes(pid):7.0f}  {1000 * each:.2f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=200_000)
    parser.add_argument("--learners", type=int, default=2000)
    parser.add_argument("--toy", action="store_true", help="leave the real engine out")
    main(**vars(parser.parse_args()))
