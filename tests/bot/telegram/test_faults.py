import itertools
import math
import resource
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from bot.telegram.intake import MOST_IN_INBOX
from tests.bot.store.contents import rows, tables_holding
from tests.bot.telegram.toy_bot import move_clock, toy_bot
from tests.fake_telegram.refusal import RefusalError, bad_request, too_many_requests


def test_an_update_delivered_twice_is_applied_once_even_after_a_restart(bot, telegram, ada):
    update = ada.say("a")
    telegram.push(**update)
    ada.next_message()
    assert bot.stop() == 0
    telegram.push(**update)
    bot.start()
    assert ada.ask("b").text == "2: b"


def test_update_ids_may_start_again_lower_or_at_the_same_place(bot, telegram, ada):
    for number, first_id in enumerate([900, 5, 5], 1):
        telegram.update_ids = itertools.count(first_id)
        assert ada.ask("a").text == f"{number}: a"
        telegram.wait_until(lambda: not telegram.updates.pending)


def test_bad_updates_are_set_aside_and_block_nobody(bot, telegram, ada):
    telegram.push(message="nonsense")
    telegram.push(message={"chat": {"id": 10**30}, "text": "huge"})
    ada.send(text=["not", "text"])
    ada.say("raise my private words")
    ada.say("fine")
    assert [ada.next_message().text for _ in range(3)] == ["Sorry.", "Sorry.", "1: fine"]
    assert len(rows(bot.database_url, "set_aside")) == 2
    assert "Set an update aside" in bot.log
    assert "private words" not in bot.log


def test_passing_faults_lose_nothing_and_keep_the_order(bot, telegram):
    faults = [
        {"refusal": too_many_requests(1)},
        {"refusal": RefusalError(500, "Internal Server Error"), "times": 2},
        {"drop": "before"},
        {"drop": "after"},
    ]
    telegram.inject("getUpdates", drop="after", times=2)
    chats = [telegram.private_chat(number + 1) for number in range(len(faults))]
    asked_at = time.monotonic()
    for chat, fault in zip(chats, faults, strict=True):
        telegram.inject("sendMessage", chat=chat, **fault)
        chat.say("a")
        chat.say("b")
    telegram.wait_until(lambda: all("2: b" in chat.texts for chat in chats))
    assert [chat.texts for chat in chats] == [["1: a", "2: b"]] * 3 + [["1: a", "1: a", "2: b"]]
    assert chats[0].messages[0].at >= asked_at + 1
    assert telegram.token.partition(":")[2] not in bot.log


def test_a_call_that_hangs_is_tried_again(telegram, tmp_path, ada):
    telegram.inject("sendMessage", delay=600)
    with toy_bot(telegram, tmp_path, {"api.TIMEOUT_SECONDS": 2, "intake.POLL_SECONDS": 1}):
        assert ada.ask("a").text == "1: a"


def test_slow_flooding_and_limited_chats_delay_no_other(bot, telegram, ada):
    thinking, hanging, limited, flooding = (telegram.private_chat(n) for n in range(1, 5))
    telegram.inject("sendMessage", chat=hanging, delay=600, times=math.inf)
    telegram.inject("sendMessage", chat=limited, refusal=too_many_requests(600))
    thinking.say("slow 600")
    hanging.say("a")
    limited.say("a")
    for _ in range(500):
        flooding.say("a")
    assert ada.ask("a").text == "1: a"
    assert thinking.texts == hanging.texts == limited.texts == []
    assert len(flooding.messages) < 20
    assert telegram.floods == 0


@pytest.mark.parametrize("refusal", [bad_request("chat not found"), RefusalError(413, "Too Large")])
def test_a_permanent_refusal_is_not_retried(bot, telegram, ada, refusal):
    telegram.inject("sendMessage", refusal=refusal)
    ada.say("a")
    assert ada.ask("b").text == "2: b"
    assert telegram.calls["sendMessage"] == 2


def test_being_blocked_reaches_the_engine_by_either_route(bot, telegram, ada, ben):
    ada.ask("remind 500")
    ben.ask("remind 500")
    ada.block()
    ben.block(tell_the_bot=False)
    ben.say("a")
    telegram.wait_until(
        lambda: all("Blocked" in row.state for row in rows(bot.database_url, "learners"))
    )
    assert [row.wake_at for row in rows(bot.database_url, "learners")] == [None, None]
    assert telegram.calls["sendMessage"] == 3


def test_a_second_poller_is_reported_and_outlasted(bot, telegram, ada):
    telegram.inject("getUpdates", refusal=RefusalError(409, "Conflict: terminated by other"))
    ada.ask("a")
    assert ada.ask("b").text == "2: b"
    assert "another process is polling" in bot.log


def test_a_second_process_on_the_same_file_stands_by_and_takes_over(bot, telegram, tmp_path, ada):
    ada.ask("a")
    with toy_bot(telegram, tmp_path) as second:
        telegram.wait_until(lambda: "Standing by" in second.log)
        assert bot.stop() == 0
        assert ada.ask("b").text == "2: b"


def test_nothing_is_confirmed_while_the_database_is_locked(bot, telegram, tmp_path, ada):
    on_its_way = telegram.inject("sendMessage", times=9, hold=True)
    ada.say("a")
    telegram.wait_until(lambda: telegram.calls["sendMessage"] and not telegram.updates.pending)
    with closing(sqlite3.connect(tmp_path / "tutor.db")) as rival:
        rival.execute("BEGIN IMMEDIATE")
        update, on_its_way.times = ada.say("b"), 0
        telegram.wait_until(lambda: "database is locked" in bot.log)
        assert telegram.updates.pending == [update]
    telegram.wait_until(lambda: "2: b" in ada.texts)
    assert ada.texts == ["1: a", "2: b"]


def test_a_database_locked_at_start_up_is_waited_for(telegram, tmp_path, ada):
    patient, stopped = toy_bot(telegram, tmp_path), toy_bot(telegram, tmp_path)
    with closing(sqlite3.connect(tmp_path / "tutor.db")) as rival:
        rival.execute("BEGIN EXCLUSIVE")
        with patient, stopped:
            telegram.wait_until(lambda: all("is locked" in bot.log for bot in (patient, stopped)))
            assert stopped.stop() == 0
            assert not telegram.calls["getUpdates"]
            rival.rollback()
            assert ada.ask("a").text == "1: a"


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size")
def test_nothing_is_confirmed_while_the_disk_is_full(bot, telegram, tmp_path, ada):
    ada.ask("a")
    telegram.wait_until(lambda: not (rows(bot.database_url, "outbox") or telegram.updates.pending))
    full = (tmp_path / "tutor.db-wal").stat().st_size, resource.RLIM_INFINITY
    before = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (min(full[0], 8192), full[1]))
    update = ada.say("b")
    telegram.wait_until(lambda: "Cannot use the database" in bot.log)
    assert telegram.updates.pending == [update]
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, before)
    assert ada.next_message().text == "2: b"


def test_sigterm_delivers_what_it_can_and_keeps_the_rest(bot, telegram, ada):
    def refuse_after_the_fourth(chat, sent):
        if sent.text == "4: a":
            telegram.inject("sendMessage", refusal=too_many_requests(600))

    telegram.on_message = refuse_after_the_fourth
    until_stopping = telegram.inject("sendMessage", times=99, hold=True)
    for _ in range(6):
        ada.say("a")
    telegram.wait_until(lambda: len(rows(bot.database_url, "outbox")) == 6)
    bot.process.terminate()
    telegram.wait_until(lambda: "Stopping" in bot.log)
    until_stopping.times = 0
    assert (bot.process.wait(10), len(ada.messages)) == (0, 4)
    bot.start()
    telegram.wait_until(lambda: "6: a" in ada.texts)
    assert ada.texts == [f"{number}: a" for number in range(1, 7)]


def test_old_ids_and_set_aside_updates_are_pruned(bot, telegram, tmp_path, ada):
    for text in ("a", "show", "raise"):
        ada.ask(text)
    assert len(rows(bot.database_url, "seen_updates")) == 3
    move_clock(tmp_path, seconds=15 * 86400)
    telegram.wait_until(lambda: not rows(bot.database_url, "seen_updates"))
    assert tables_holding(bot.database_url, ada.id) == {"learners", "attempts"}


def test_a_full_inbox_leaves_further_updates_with_telegram(bot, telegram, ada):
    ada.say("slow 600")
    for _ in range(MOST_IN_INBOX + 2000):
        ada.say("a")
    telegram.wait_until(lambda: len(rows(bot.database_url, "inbox")) >= MOST_IN_INBOX)
    time.sleep(1)
    assert len(rows(bot.database_url, "inbox")) < MOST_IN_INBOX + 1000
    assert len(telegram.updates.pending) > 1000
