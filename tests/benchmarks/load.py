"""Playing scripts to a bot, and measuring it meanwhile."""

import gc
import time
from collections import deque
from dataclasses import dataclass, field
from random import Random

from tests.benchmarks.usage import cpu_seconds, machine_cpu_seconds

PATIENCE_SECONDS = 60


@dataclass
class Window:
    """What happened in a timed stretch. Waits run from an update to the last of its replies."""

    seconds: float = 0
    bot_cpu: float = 0
    load_cpu: float = 0
    machine_cpu: float = 0
    messages: int = 0
    waits: list[float] = field(default_factory=list)
    waits_with_upload: list[float] = field(default_factory=list)

    @property
    def turns(self):
        return len(self.waits) + len(self.waits_with_upload)

    @property
    def rate(self):
        return self.turns / self.seconds

    @property
    def cpu_ms(self):
        return 1000 * self.bot_cpu / self.turns

    def __str__(self):
        others = max(0, self.machine_cpu - self.bot_cpu - self.load_cpu)
        return (
            f"{self.turns:,} turns in {self.seconds:.1f} s, {self.rate:,.0f} a second, "
            f"{self.cpu_ms:.2f} ms CPU each, {len(self.waits_with_upload)} with a new figure; "
            f"cores used: bot {self.bot_cpu / self.seconds:.2f}, "
            f"load {self.load_cpu / self.seconds:.2f}, other programs {others / self.seconds:.2f}"
        )


@dataclass(slots=True)
class _Player:
    id: int
    lines: object
    sent_at: float = 0
    replies_due: int = 0
    upload: bool = False


class Load:
    """Each learner waits for their replies. Then they send again at once or, given a `rate`, join
    a queue from which turns are taken at random moments, so many a second.
    """

    def __init__(self, server, process, scripts, rate=None):
        self._server, self._process, self._rate = server, process, rate
        self._players = {script.id: _Player(script.id, iter(script.lines)) for script in scripts}
        self._queue = deque()
        self._window = Window()
        self._rng = Random(0)
        self._last_heard = time.perf_counter()
        # A collection of the scripts would be timed as the bot's delay.
        gc.freeze()
        server.on_message = self._hear
        for player in list(self._players.values()):
            self._line_up(player)
        if rate:
            self._arrive(server.loop.time())

    def measure(self, seconds=float("inf")):
        """Until the scripts or the seconds run out."""
        window = self._window = Window()
        bot_cpu, load_cpu = cpu_seconds(self._process.pid), time.process_time()
        machine_cpu, start = machine_cpu_seconds(), time.perf_counter()
        while self._players and time.perf_counter() - start < seconds:
            self._server.serve_for(0.05)
            assert self._process.poll() is None, "the bot has stopped"
            silence = time.perf_counter() - self._last_heard
            assert silence < PATIENCE_SECONDS, f"{len(self._players)} learners had no reply"
        window.seconds = (time.perf_counter() if self._players else self._last_heard) - start
        window.bot_cpu = cpu_seconds(self._process.pid) - bot_cpu
        window.load_cpu = time.process_time() - load_cpu
        window.machine_cpu = machine_cpu_seconds() - machine_cpu
        self._window = Window()
        return window

    def _line_up(self, player):
        if (line := next(player.lines, None)) is None:
            del self._players[player.id]
        elif self._rate:
            self._queue.append((player, line))
        else:
            self._send(player, line)

    def _arrive(self, due):
        if self._queue:
            self._send(*self._queue.popleft())
        if self._players:
            due += self._rng.expovariate(self._rate)
            self._server.loop.call_at(due, self._arrive, due)

    def _send(self, player, line):
        player.sent_at, player.replies_due, player.upload = time.perf_counter(), line.replies, False
        self._server.push(player.id, line.text, tap=line.tap)

    def _hear(self, chat_id, upload):
        window, self._last_heard = self._window, time.perf_counter()
        window.messages += 1
        if player := self._players.get(chat_id):
            player.replies_due -= 1
            player.upload |= upload
            if player.replies_due == 0:
                waits = window.waits_with_upload if player.upload else window.waits
                waits.append(self._last_heard - player.sent_at)
                self._line_up(player)
