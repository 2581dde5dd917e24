"""The real bot as a process, with the toy engine."""

import sys

from tests.fake_telegram.bot_process import BotProcess, free_port


def toy_bot(telegram, folder, **settings):
    command = [sys.executable, "-m", "tests.bot.telegram.toy_tutor"]
    return BotProcess(telegram, folder, command=command, **settings)


def toy_replicas(telegram, folder, count, **settings):
    """Webhook replicas, between which the fake server shares the updates."""
    ports = [free_port() for _ in range(count)]
    urls = telegram.updates.replicas = [f"http://127.0.0.1:{port}/hook" for port in ports]
    return [toy_bot(telegram, folder, webhook_url=urls[0], port=p, **settings) for p in ports]


def move_clock(folder, *, seconds):
    (folder / "clock").write_text(str(seconds))
