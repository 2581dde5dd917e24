"""The bot as a real process, which can only ever reach the fake server."""

import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
BAYES_TUTOR = [sys.executable, "-c", "from bot.cli.app import main; main()"]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def environment(telegram, folder, **settings):
    """`send_rate=5` sets TUTOR_SEND_RATE. A name in capitals is used as it is."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("TUTOR_", "TELEGRAM_"))}
    chosen = {"database_url": f"sqlite:///{folder}/tutor.db", **settings, "api_url": telegram.url}
    return {
        **inherited,
        "PYTHONPATH": str(ROOT),
        "TELEGRAM_BOT_TOKEN": telegram.token,
        **{k if k.isupper() else f"TUTOR_{k.upper()}": str(v) for k, v in chosen.items()},
    }


class BotProcess:
    def __init__(self, telegram, folder, *, command=(*BAYES_TUTOR, "serve"), **settings):
        self.environment = environment(telegram, folder, **settings)
        self.database_url = self.environment["TUTOR_DATABASE_URL"]
        self._telegram = telegram
        self._folder = folder
        self._command = command
        self._log = folder / f"bot-{id(self)}.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, error_type, *_):
        self.kill()
        if error_type:
            print(self.log)

    @property
    def log(self):
        return self._log.read_text()

    def start(self):
        self._starts_logged = self.log.count("Serving as") if self._log.exists() else 0
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self._command, env=self.environment, cwd=self._folder, stdout=log, stderr=log
            )
        return self

    def wait_until_serving(self):
        def serving():
            assert self.process.poll() is None, self.log
            return self.log.count("Serving as") > self._starts_logged

        self._telegram.wait_until(serving)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Its exit status after SIGTERM, which it has 10 seconds to obey."""
        self.process.send_signal(signal.SIGTERM)
        return self.process.wait(10)
