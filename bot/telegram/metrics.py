"""Prometheus metrics. They hold counts and times, and nothing about any one learner."""

import time

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from bot.store.backlog import Outcome


class Metrics:
    def __init__(self) -> None:
        # By the monotonic clock.
        self.last_turn = 0.0
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.turns = self._counter("turns", "Turns committed")
        self.answers = self._counter("answers", "Turns that were an attempt to answer")
        self.unclear = self._counter("answers_unclear", "Answers that could not be understood")
        self.set_aside = self._counter("set_aside", "Updates that could not be applied")
        sends = self._counter("sends", "Calls that send or edit a message", "result")
        self.sends = {r: sends.labels(r) for r in ("delivered", "retried", "blocked", "refused")}
        self.latency = Histogram(
            "tutor_turn_seconds",
            "From an update's arrival to the commit of its turn",
            buckets=(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5, 30),
            registry=self.registry,
        )
        self.depth = Gauge("tutor_queue_depth", "Rows waiting", ["queue"], registry=self.registry)
        self.leading = Gauge("tutor_leading", "1 on the leading replica", registry=self.registry)

    def count(self, committed: list[Outcome], now: float) -> None:
        if not committed:
            return
        self.last_turn = time.monotonic()
        turns = [turn for outcome in committed for _, turn, _ in outcome.turns]
        in_rooms = (one.handled - len(one.failures) for one in committed if one.room)
        self.turns.inc(len(turns) + sum(in_rooms))
        self.answers.inc(sum(turn.intent == "answer" for turn in turns))
        self.unclear.inc(sum(turn.unclear for turn in turns))
        self.set_aside.inc(sum(len(outcome.failures) for outcome in committed))
        for outcome in committed:
            for update in outcome.work.updates[: outcome.handled]:
                self.latency.observe(now - update.at)

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(f"tutor_{name}", meaning, labels, registry=self.registry)
