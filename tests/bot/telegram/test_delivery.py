"""Timers, priorities and groups, mostly from a database that is filled before the bot starts."""

import json
import time
from datetime import UTC, datetime

from bot.store.backlog import MOST_UPDATES_A_GO
from bot.store.database import open_database
from bot.store.learners import TERMINAL_LEARNER, LearnerTurn, save_turns
from bot.store.outbox import MOST_QUEUED_FOR_A_CHAT, Outgoing, add_to_outbox, fresh_ids
from bot.telegram.sender import MOST_HELD_FOR_A_CHAT
from engine.dialogue.turn import Turn
from tests.bot.store.contents import connected, rows
from tests.bot.telegram.toy_bot import move_clock, toy_bot
from tests.fake_telegram.refusal import too_many_requests
from tests.fake_telegram.server import FakeTelegram


def prepare(folder, *, due=(), outgoing=(), state='{"turns": 0, "wake_at": null}'):
    now = datetime.now(UTC)
    database = open_database(f"sqlite:///{folder}/tutor.db")
    with database.begin() as connection:
        save_turns(connection, [LearnerTurn(id_, Turn(state, wake_at=now), now) for id_ in due])
        add_to_outbox(connection, outgoing, fresh_ids(connection))
    database.dispose()


def test_a_timer_fires_once_across_restarts(telegram, tmp_path, database_url, ada):
    with toy_bot(telegram, tmp_path, database_url=database_url) as bot:
        ada.ask("remind 3600")
        assert bot.stop() == 0
        bot.start()
        assert ada.ask("not yet").text == "2: not yet"
        move_clock(tmp_path, seconds=3601)
        assert ada.next_message().text == "3: Wake"
        assert bot.stop() == 0
        bot.start()
        assert ada.ask("after").text == "4: after"


def test_live_replies_overtake_reminders_within_the_send_rate(telegram, tmp_path, ada):
    chats = [telegram.private_chat(number) for number in range(1, 10_001)]
    prepare(tmp_path, due=[chat.id for chat in chats])
    with toy_bot(telegram, tmp_path):
        telegram.wait_until(lambda: telegram.calls["sendMessage"] > 35)
        waits = [(time.monotonic(), ada.ask("a").at) for _ in range(3)]
    reminded = [message.at for chat in chats for message in chat.messages]
    # At least 60 are waiting at any time, and a fair queue would send them all first, every time.
    assert min(sum(asked < at < answered for at in reminded) for asked, answered in waits) < 20
    assert telegram.floods == 0


def test_thousands_of_timers_each_fire_once(tmp_path):
    with FakeTelegram(send_rate=None) as telegram:
        chats = [telegram.private_chat(number) for number in range(1, 2001)]
        prepare(tmp_path, due=[TERMINAL_LEARNER, *(chat.id for chat in chats)])
        with toy_bot(telegram, tmp_path, send_rate=10_000) as bot:
            telegram.wait_until(lambda: telegram.calls["sendMessage"] >= len(chats))
            assert bot.stop() == 0
    assert all(chat.texts == ["1: Wake"] for chat in chats)
    assert json.loads(min(rows(bot.database_url, "learners")).state)["turns"] == 0


def test_a_timer_that_fails_is_put_off_in_silence(telegram, tmp_path, ada):
    prepare(tmp_path, due=[ada.id], state="{}")
    with toy_bot(telegram, tmp_path) as bot:
        telegram.wait_until(lambda: rows(bot.database_url, "learners")[0].wake_at > time.time())
        assert bot.stop() == 0
    assert (ada.texts, rows(bot.database_url, "learners")[0].state) == ([], "{}")


def test_queued_messages_reach_their_topic_and_follow_a_group_that_moves(telegram, tmp_path):
    forum = telegram.group(-100, topics=[7])
    supergroup = telegram.group(-5, kind="group").migrate(-200, tell_the_bot=False)
    outgoing = [Outgoing(-100, {"text": "in a topic"}, topic=7)]
    outgoing += [Outgoing(-5, {"text": "first"}), Outgoing(-5, {"text": "second"})]
    prepare(tmp_path, outgoing=outgoing)
    with toy_bot(telegram, tmp_path):
        assert forum.next_message().topic == 7
        assert [supergroup.next_message().text for _ in range(2)] == ["first", "second"]


def test_a_backlog_longer_than_is_held_in_memory_keeps_its_order(telegram, tmp_path, ada):
    telegram.chat_limits = False
    with toy_bot(telegram, tmp_path, {"pacing.CHAT_RATE": 20}):
        for _ in range(3 * MOST_HELD_FOR_A_CHAT):
            ada.say("a")
        ada.next_message()
        ada.say("last")
        telegram.wait_until(lambda: ada.texts[-1].endswith("last"))
    *earlier, _ = ada.texts
    assert earlier == [f"{number + 1}: a" for number in range(3 * MOST_HELD_FOR_A_CHAT)]


def test_a_chats_burst_stays_within_telegrams_limit(bot, telegram, ada):
    for _ in range(7):
        ada.say("a")
    telegram.wait_until(lambda: "7: a" in ada.texts)
    assert telegram.floods == 0


def test_a_flooding_chats_replies_are_bounded_on_disk(telegram, tmp_path, database_url, ada, ben):
    def turns():
        return json.loads(min(rows(database_url, "learners")).state)["turns"]

    def applied():
        return not telegram.updates.pending and not rows(database_url, "inbox")

    with toy_bot(telegram, tmp_path, database_url=database_url) as bot:
        ada.ask("buttons")
        telegram.inject("sendMessage", chat=ada, times=99, refusal=too_many_requests(600))
        for _ in range(MOST_QUEUED_FOR_A_CHAT + 200):
            ada.say("a")
        tap = ada.tap("Yes")
        telegram.wait_until(lambda: tap.acknowledged_at and applied())
        queued = len(rows(database_url, "outbox"))
        assert MOST_QUEUED_FOR_A_CHAT <= queued < MOST_QUEUED_FOR_A_CHAT + MOST_UPDATES_A_GO
        assert turns() == 1 + queued
        assert ben.ask("a").text == "1: a"
        assert "too many replies" in bot.log

        ada.block()
        telegram.wait_until(lambda: turns() == 2 + queued)
        with connected(database_url) as connection:
            connection.exec_driver_sql("DELETE FROM outbox")
        ada.say("a")
        telegram.wait_until(lambda: turns() == 3 + queued)
