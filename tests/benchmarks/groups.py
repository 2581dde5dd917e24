"""A crowd voting through the real `serve`, and the class report on a large channel. Linux only."""

import statistics
import tempfile
import time
from bisect import bisect_left
from pathlib import Path
from random import Random

from bot.store.database import open_database
from bot.store.standings import class_totals
from bot.store.tables import tallies
from bot.store.votes import RIGHT
from engine.course.load import load_course
from engine.dialogue.groups.report import class_report
from tests.benchmarks.soak import cpu_seconds
from tests.bot.telegram.study_group import STARTER, acknowledged, members, quiz
from tests.fake_telegram.bot_process import BotProcess
from tests.fake_telegram.server import FakeTelegram


def vote_steadily(bot, ballot, users, seconds):
    """The taps, and the bot's CPU time for each."""
    spent, start, taps = cpu_seconds(bot.process.pid), time.monotonic(), []
    for number, user in enumerate(users):
        time.sleep(max(0, start + seconds * number / len(users) - time.monotonic()))
        taps.append(ballot.tap(ballot.right, user))
    acknowledged(ballot.chat, *taps)
    return taps, (cpu_seconds(bot.process.pid) - spent) / len(taps)


def describe(label, taps):
    waits = [1000 * (tap.acknowledged_at - tap.at) for tap in taps]
    print(f"{label}: acknowledged in {statistics.median(waits):.0f} ms, at worst {max(waits):.0f}")


def crowd(telegram, bot):
    group = telegram.group(-1001)
    ballot, users = quiz(bot, group, "bayes-error-rate 10m"), members(6000)
    taps, early = vote_steadily(bot, ballot, users[:500], 10)
    describe("500 votes in 10 s", taps)
    describe("5,000 more in 45 s", vote_steadily(bot, ballot, users[500:5500], 45)[0])
    taps, late = vote_steadily(bot, ballot, users[5500:], 10)
    describe("500 more in 10 s", taps)
    print(f"CPU for one of the last 500 votes, over one of the first: {late / early:.2f}")
    asked = time.monotonic()
    print(f"All 6,000 counted and revealed in {ballot.reveal('All 6000').at - asked:.2f} s")
    times = group.call_times
    busiest = max(bisect_left(times, at + 60) - index for index, at in enumerate(times))
    print(f"Most messages and edits in a minute: {busiest}; refused as floods: {telegram.floods}")

    ballot = quiz(bot, telegram.group(-1002))
    describe("500 votes at once", vote_steadily(bot, ballot, members(500), 0)[0])


def report(folder):
    course, chance = load_course(), Random(1)
    rows = [
        {"chat_id": -1, "skill": skill.id, "outcome": outcome, "user_id": user, "times": 2}
        for skill in course.skills.values()
        for user in range(STARTER, STARTER + 5000)
        for outcome in (RIGHT, *chance.sample(list(skill.mistakes), min(1, len(skill.mistakes))))
    ]
    with open_database(f"sqlite:///{folder}/report.db").begin() as connection:
        connection.execute(tallies.insert(), rows)
        start = time.process_time()
        connection.execute(tallies.select()).all()
        read = time.process_time()
        class_report(course, "Statistics", *class_totals(connection, -1))
        spent = time.process_time() - read
    print(
        f"Report on 5,000 members and {len(course.skills)} skills: {1000 * spent:.0f} ms, "
        f"{spent / (read - start):.2f} times the cost of reading its {len(rows):,} rows"
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        with FakeTelegram() as telegram, BotProcess(telegram, Path(folder)) as bot:
            bot.wait_until_serving()
            # Its warm-up would be counted against the first votes.
            time.sleep(10)
            crowd(telegram, bot)
        report(folder)


if __name__ == "__main__":
    main()
