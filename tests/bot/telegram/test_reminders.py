"""Reminders from the real engine, through the real bot, on a clock that the test moves."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.bot.store.contents import rows
from tests.bot.telegram.toy_bot import move_clock, shifted_bot

LONDON = ZoneInfo("Europe/London")


@pytest.mark.parametrize(("month", "day"), [(3, 27), (10, 30)], ids=["spring", "autumn"])
def test_one_reminder_a_day_at_local_six_across_a_clock_change_and_a_restart(
    telegram, tmp_path, ada, month, day
):
    def set_clock(moment):
        move_clock(tmp_path, seconds=(moment - datetime.now(UTC)).total_seconds())

    def reminders():
        return [message for message in ada.messages if "⏰" in message.text]

    def settled(attempts):
        done = len(rows(bot.database_url, "attempts")) == attempts
        return done and not rows(bot.database_url, "outbox")

    first = datetime(2027, month, day, 18, tzinfo=LONDON)
    set_clock(first - timedelta(hours=5))
    with shifted_bot(telegram, tmp_path) as bot:
        ada.ask("/remind 18:00 London")
        for count in range(3):
            due = first + timedelta(days=count)
            ((_, _, wake_at),) = rows(bot.database_url, "learners")
            assert wake_at == due.timestamp()
            set_clock(due - timedelta(minutes=30))
            assert bot.stop() == 0
            bot.start().wait_until_serving()
            assert len(reminders()) == count
            set_clock(due)
            telegram.wait_until(lambda count=count: len(reminders()) == count + 1)
            reminder = reminders()[-1]
            ada.tap(next(iter(reminder.buttons)), on=reminder)
            telegram.wait_until(lambda count=count: settled(count + 1))
        assert len(reminders()) == 3
