from datetime import UTC, datetime

from bot.store.backlog import Outcome, Work
from bot.store.inbox import Queued
from bot.store.rooms import RoomChange
from bot.telegram.metrics import Metrics


def test_votes_and_commands_in_a_group_count_as_turns():
    updates = [Queued(number, -10, number, 0, {}) for number in range(4)]
    change = RoomChange(-10, "{}", datetime(2027, 5, 14, tzinfo=UTC))
    outcome = Outcome(Work(-10, updates, set()), 3, room=change, failures=[(updates[0], "")])
    metrics = Metrics()
    metrics.count([outcome], now=1)
    assert metrics.registry.get_sample_value("tutor_turns_total") == 2
