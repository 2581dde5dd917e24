"""The real bot as a process on a movable clock, with the toy engine or the real one."""

import json
import sys

from tests.fake_telegram.bot_process import BotProcess, free_port


def shifted_bot(telegram, folder, constants=(), *, module="shifted_bot", **settings):
    command = [sys.executable, "-m", f"tests.bot.telegram.{module}"]
    replaced = json.dumps(dict(constants))
    return BotProcess(telegram, folder, command=command, CONSTANTS=replaced, **settings)


def toy_bot(telegram, folder, constants=(), **settings):
    return shifted_bot(telegram, folder, constants, module="toy_tutor", **settings)


def toy_replicas(telegram, folder, count, **settings):
    """Webhook replicas, between which the fake server shares the updates."""
    ports = [free_port() for _ in range(count)]
    urls = telegram.updates.replicas = [f"http://127.0.0.1:{port}/hook" for port in ports]
    return [toy_bot(telegram, folder, webhook_url=urls[0], port=p, **settings) for p in ports]


def move_clock(folder, *, seconds):
    # Replaced in one step, so that the bot never reads half of it.
    (folder / "next-clock").write_text(str(seconds))
    (folder / "next-clock").replace(folder / "clock")
