import signal
import time
from contextlib import ExitStack

import httpx

from bot.telegram.web import MOST_BODY_BYTES, SECRET_HEADER
from tests.bot.store.contents import rows
from tests.bot.telegram.toy_bot import move_clock, toy_replicas
from tests.fake_telegram.bot_process import free_port
from tests.fake_telegram.refusal import too_many_requests


def fetch(url, method="GET", **request):
    return httpx.request(method, url, trust_env=False, **request)


def test_the_webhook_takes_only_updates_with_the_secret(telegram, tmp_path, ada):
    (bot,) = toy_replicas(telegram, tmp_path, 1)
    url = telegram.updates.replicas[0]
    update = {"update_id": 1, "message": {"message_id": 1, "chat": ada.json(), "text": "a"}}
    with bot:
        bot.wait_until_serving()
        secret = {SECRET_HEADER: telegram.updates.webhook["secret_token"]}
        for wrong in ({}, {SECRET_HEADER: "guess"}, {SECRET_HEADER: "é".encode()}):
            assert fetch(url, "POST", json=update, headers=wrong).status_code == 403
        for body, status in [("{", 400), ("[" * 99_999, 400), (" " * 2 * MOST_BODY_BYTES, 413)]:
            assert fetch(url, "POST", content=body, headers=secret).status_code == status
        for unusable in ([], 3, None, {"message": update["message"]}):
            assert fetch(url, "POST", json=[unusable], headers=secret).status_code == 200
        assert not rows(bot.database_url, "seen_updates")

        assert fetch(url, "POST", json=update, headers=secret).status_code == 200
        assert rows(bot.database_url, "seen_updates")
        assert ada.next_message().text == "1: a"
        assert bot.stop() == 0


def test_metrics_are_on_the_private_port_only(telegram, tmp_path, ada):
    private_port = free_port()
    (bot,) = toy_replicas(telegram, tmp_path, 1, metrics_port=private_port)
    public = telegram.updates.replicas[0].removesuffix("/hook")
    with bot:
        for text in ("0.3", "unclear", "raise"):
            ada.ask(text)
        assert fetch(f"{public}/healthz").status_code == 200
        assert fetch(f"{public}/metrics").status_code == 404
        lines = fetch(f"http://127.0.0.1:{private_port}/metrics").text.splitlines()
    assert {
        "tutor_turns_total 2.0",
        "tutor_answers_total 2.0",
        "tutor_answers_unclear_total 1.0",
        "tutor_set_aside_total 1.0",
        "tutor_turn_seconds_count 3.0",
        'tutor_queue_depth{queue="inbox"} 0.0',
    } <= set(lines)


def test_replicas_share_order_timers_and_the_send_rate(telegram, tmp_path, postgres):
    chats = [telegram.private_chat(number) for number in range(1, 31)]
    with ExitStack() as stack:
        for bot in toy_replicas(telegram, tmp_path, 3, database_url=postgres.new_database()):
            stack.enter_context(bot)
        for text in ("a", "remind 3600"):
            for chat in chats:
                chat.say(text)
        telegram.wait_until(lambda: telegram.calls["sendMessage"] >= 60)
        move_clock(tmp_path, seconds=3601)
        telegram.wait_until(lambda: telegram.calls["sendMessage"] >= 90)
        time.sleep(1.2)
    assert all(chat.texts == ["1: a", "2: remind 3600", "3: Wake"] for chat in chats)
    assert telegram.floods == 0


def test_a_frozen_leader_is_replaced_and_sends_nothing_stale(telegram, tmp_path, postgres, ada):
    url = postgres.new_database()
    leader, other = toy_replicas(telegram, tmp_path, 2, database_url=url)
    with leader:
        ada.ask("a")
        with other:
            telegram.wait_until(lambda: "Standing by" in other.log)
            # Refused meanwhile, so that it cannot freeze between sending and recording.
            flood = telegram.inject("sendMessage", times=99, refusal=too_many_requests(1))
            for _ in range(5):
                ada.say("a")
            telegram.wait_until(lambda: flood.times < 99 and len(rows(url, "outbox")) == 5)
            leader.process.send_signal(signal.SIGSTOP)
            telegram.wait_until(lambda: "Now applying" in other.log)
            flood.times = 0
            telegram.wait_until(lambda: "6: a" in ada.texts)
            leader.process.send_signal(signal.SIGCONT)
            telegram.wait_until(lambda: "Standing by" in leader.log)
    assert ada.texts == [f"{number}: a" for number in range(1, 7)]


def test_nothing_is_confirmed_while_postgresql_is_down(telegram, tmp_path, postgres, ada):
    (bot,) = toy_replicas(telegram, tmp_path, 1, database_url=postgres.new_database())
    health = telegram.updates.replicas[0].replace("hook", "healthz")
    with bot:
        ada.ask("a")
        telegram.wait_until(lambda: not telegram.updates.pending)
        postgres.crash()
        try:
            update = ada.say("b")
            time.sleep(1)
            assert fetch(health).status_code == 503
            assert telegram.updates.pending == [update]
        finally:
            postgres.start()
        assert ada.next_message().text == "2: b"
        assert fetch(health).status_code == 200
