"""Groups and channels through restarts, crowds and the passing of time."""

import time
from datetime import UTC, datetime, timedelta

from bot.store.outbox import Outgoing, add_to_outbox, fresh_ids
from tests.bot.store.contents import connected, rows, tables_holding
from tests.bot.telegram.study_group import (
    ADMIN,
    STARTER,
    Ballot,
    acknowledged,
    answer_to,
    members,
    posted,
    quiz,
    room_of,
)
from tests.bot.telegram.toy_bot import move_clock, shifted_bot
from tests.fake_telegram.bot_process import BotProcess, free_port

HOUR, DAY = 3600, 86400
QUICK_EDITS = {"pacing.GROUP_EDIT_GAP_SECONDS": 0.5}


def test_a_restart_mid_round_loses_no_vote_even_past_its_deadline(telegram, tmp_path, database_url):
    group = telegram.group(-1001, admins=[ADMIN])
    with shifted_bot(telegram, tmp_path, database_url=database_url) as bot:
        ballot = quiz(bot, group)
        telegram.wait_until(lambda: not rows(database_url, "outbox"))
        taps = [ballot.tap(ballot.right, user) for user in members(150)]
        acknowledged(group, taps[0])
        bot.kill()
        for user in members(200)[140:]:
            ballot.tap(ballot.wrong, user)
        move_clock(tmp_path, seconds=HOUR)
        bot.start()
        posted(group, "140 of 200 have it")
        answer_to(group, "/leaderboard join", "1       Ada", user=STARTER)
        new = group.migrate(-1002)
        answer_to(new, "/leaderboard", "1       Ada", user=ADMIN)
        answer_to(telegram.private_chat(ADMIN), "/report -1002", "70% right (200 answers from 200")
        starter = telegram.private_chat(STARTER)
        answer_to(starter, "/progress", "1 of 1 right")
        answer_to(starter, "/forget", "can't be undone")
        starter.tap("Delete everything")
        telegram.wait_until(lambda: not tables_holding(database_url, STARTER))
        move_clock(tmp_path, seconds=2 * HOUR)
        posted(new, "gone quiet")
    assert sum("The answer is" in text for text in group.texts) == 1
    assert "ERROR" not in bot.log


def test_a_round_is_timed_from_its_delivery_and_not_from_a_later_edit(
    telegram, tmp_path, database_url
):
    def closes_after(seconds):
        return room_of(bot, group).next_deadline() > began + seconds

    group, began = telegram.group(-1001), time.time()
    outage = telegram.inject("sendMessage", times=9999, drop="before")
    with shifted_bot(telegram, tmp_path, QUICK_EDITS, database_url=database_url) as bot:
        group.say("/quiz bayes-error-rate 60m", user=STARTER)
        telegram.wait_until(lambda: telegram.calls["sendMessage"])
        move_clock(tmp_path, seconds=1.5 * HOUR)
        telegram.wait_until(lambda: closes_after(2 * HOUR))
        move_clock(tmp_path, seconds=2 * HOUR)
        outage.times = 0
        ballot = Ballot(bot, group, posted(group, "Votes stay"))
        telegram.wait_until(lambda: not rows(database_url, "outbox"))
        move_clock(tmp_path, seconds=2.75 * HOUR)
        telegram.wait_until(lambda: closes_after(2.9 * HOUR))
        ballot.vote(2)
        telegram.wait_until(lambda: ballot.message.edits and not rows(database_url, "outbox"))
        move_clock(tmp_path, seconds=3.25 * HOUR)
        posted(group, "Both have it")
    assert len(group.messages) == 2


def test_a_round_stays_open_while_its_votes_cannot_be_fetched(telegram, tmp_path):
    group = telegram.group(-1001)
    with shifted_bot(telegram, tmp_path) as bot:
        ballot = quiz(bot, group)
        outage = telegram.inject("getUpdates", times=999, drop="before")
        telegram.wait_until(lambda: "Could not fetch updates" in bot.log)
        for user in members(3):
            ballot.tap(ballot.right, user)
        move_clock(tmp_path, seconds=HOUR)
        # Three more tries take longer than the bot's look for timers.
        telegram.wait_until(lambda: outage.times <= 995)
        outage.times = 0
        posted(group, "All 3 have it")


def test_another_replica_finishes_the_round(telegram, tmp_path, postgres):
    ports, url, group = [free_port(), free_port()], postgres.new_database(), telegram.group(-1001)
    hooks = telegram.updates.replicas = [f"http://127.0.0.1:{port}/hook" for port in ports]
    leader, standby = (
        shifted_bot(telegram, tmp_path, database_url=url, webhook_url=hooks[0], port=port)
        for port in ports
    )
    with leader:
        ballot = quiz(leader, group)
        with standby:
            standby.wait_until_serving()
            ballot.vote(20)
            leader.kill()
            ballot.vote(25, 5).reveal("25 of 30 have it")


def test_five_hundred_votes_are_each_counted_once_within_the_chats_allowance(telegram, tmp_path):
    group = telegram.group(-1001)
    with BotProcess(telegram, tmp_path) as bot:
        bot.wait_until_serving()
        began, ballot, taps = time.monotonic(), quiz(bot, group), []
        for number, user in enumerate(members(500)):
            taps += [ballot.tap(ballot.right, user) for _ in range(1 + (number % 10 == 0))]
            time.sleep(0.012)
        acknowledged(group, *taps)
        telegram.wait_until(lambda: ballot.message.edits)
        ballot.reveal("All 500 have it")
        assert len(rows(bot.database_url, "votes")) == 500
    assert all(tap.notice.startswith("Your vote") for tap in taps)
    assert ballot.message.edits <= (group.call_times[-1] - began) / 5
    assert (len(group.messages), telegram.floods) == (2, 0)


def test_a_channels_daily_question_is_set_privately_and_fires_once_after_downtime(
    telegram, tmp_path, ada
):
    channel = telegram.channel(-1001234, "@stats", admins=[ADMIN])
    admin = telegram.private_chat(ADMIN)
    at = f"{datetime.now(UTC) + timedelta(hours=2):%H:%M}"
    with shifted_bot(telegram, tmp_path) as bot:
        answer_to(ada, f"/schedule @stats {at} UTC", "only for the admins")
        answer_to(admin, f"/schedule {at} UTC", "/schedule @yourchannel")
        answer_to(admin, f"/schedule @stats {at} UTC", "a question in Statistics <b> every day")
        answer_to(admin, f"/schedule {at} UTC {channel.id}", "Done")
        assert bot.stop() == 0
        move_clock(tmp_path, seconds=5 * DAY + 3 * HOUR)
        bot.start()
        ballot = Ballot(bot, channel, posted(channel, "Today's question"))
        miss = acknowledged(channel, ballot.tap(ballot.wrong, STARTER))
        assert miss.alert
        assert ballot.wrong.why_not in miss.notice
        ballot.vote(6)
        answer_to(admin, "/report @stats", "83% right (6 answers from 6 people)")
        answer_to(admin, "/schedule @stats off", "is off")
        move_clock(tmp_path, seconds=7 * DAY)
        posted(channel, "5 of 6 have it")
        assert [row.wake_at for row in rows(bot.database_url, "rooms")] == [None]
        assert sum(row.times for row in rows(bot.database_url, "tallies")) == 6
    assert len(channel.messages) == 2
    assert "ERROR" not in bot.log


def test_a_reveal_overtakes_a_pile_of_edits(telegram, tmp_path):
    group = telegram.group(-1001)
    with shifted_bot(telegram, tmp_path) as bot:
        ballot = quiz(bot, group)
        assert bot.stop() == 0
        edits = [Outgoing(group.id, {"text": "count"}, tag=str(n), edit=True) for n in range(25)]
        with connected(bot.database_url) as connection:
            add_to_outbox(connection, edits, fresh_ids(connection))
        bot.start()
        posted(group, "count")
        reveal = ballot.vote(2).reveal("Both have it")
    assert group.messages.index(reveal) < 6
