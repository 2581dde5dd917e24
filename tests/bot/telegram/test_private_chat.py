import json
import time

from bot.telegram.intake import POLL_SECONDS
from tests.bot.store.contents import rows, tables_holding
from tests.bot.telegram.toy_bot import toy_bot
from tests.fake_telegram.chats import person
from tests.fake_telegram.refusal import RefusalError, too_many_requests


def test_each_kind_of_update_becomes_its_event(bot, telegram, ada):
    first = ada.say("/start@Bayes_Test_Bot a+b=<c>&d;e%20")
    assert ada.next_message().text == "1: /start a+b=<c>&d;e%20"
    assert ada.ask("why", reply_to=ada.messages[0]).text.startswith("2: why re 1: /start")
    ada.edit(first, "0.3")
    assert ada.next_message().text == "3: unreadable edit"
    for number, (field, what) in enumerate({"sticker": "sticker", "dice": "other"}.items()):
        chat = telegram.private_chat(10 + number)
        chat.send(pinned_message={})
        chat.send(**{field: {}})
        assert chat.next_message().text == f"1: unreadable {what}"
    assert telegram.wait_until(lambda: telegram.menus.get("all_group_chats"))
    assert telegram.menus["default"] == {"start": "Start in a private chat"}


def test_a_tap_is_acknowledged_while_its_chat_is_held_back(bot, telegram, ada):
    ada.ask("buttons")
    telegram.inject("sendMessage", refusal=too_many_requests(60))
    telegram.inject("answerCallbackQuery", refusal=RefusalError(502, "Bad Gateway"))
    taps = [ada.tap("Yes") for _ in range(10)]
    telegram.wait_until(lambda: all(tap.acknowledged_at for tap in taps))
    assert {tap.notice for tap in taps} == {"noted y"}
    assert len(ada.messages) == 1


def test_a_tap_counts_whatever_is_left_of_its_message(bot, telegram, ada):
    inaccessible = {"chat": ada.json(), "message_id": 1, "date": 0}
    for left in ({}, {"message": None}, {"message": inaccessible}):
        tap = telegram.new_tap()
        telegram.push(callback_query={"id": tap.id, "from": person(ada.id), "data": "y", **left})
        assert ada.next_message().text.endswith("pressed y")
        assert telegram.wait_until(lambda tap=tap: tap.notice) == "noted y"


def test_an_acknowledgement_waits_as_long_as_telegram_asks(bot, telegram, ada):
    ada.ask("buttons")
    telegram.inject("answerCallbackQuery", refusal=too_many_requests(1))
    tap = ada.tap("Yes")
    assert telegram.wait_until(lambda: tap.acknowledged_at) >= tap.at + 1


def test_a_figure_is_uploaded_once_and_again_if_its_id_lapses(bot, telegram, ada, ben):
    first = ada.ask("figure")
    assert (first.text, first.photo[:4]) == ("1: figure", b"\x89PNG")
    ada.ask("next")
    assert ben.ask("figure").photo == first.photo
    assert telegram.uploads == 1
    telegram.files.clear()
    assert ben.ask("figure").photo == first.photo
    assert telegram.uploads == 2

    telegram.inject("sendPhoto", times=2, refusal=RefusalError(400, "not enough rights"))
    assert ada.ask("figure").text == "3: figure\n\nOne bar"


def test_waiting_edits_are_merged_and_survive_a_restart(telegram, tmp_path, database_url, ada):
    with toy_bot(telegram, tmp_path, database_url=database_url) as bot:
        board = ada.ask("show")
        flood = telegram.inject("editMessageText", times=99, refusal=too_many_requests(1))
        for number in range(30):
            ada.say(f"change {number}")
        telegram.wait_until(lambda: tables_holding(database_url, "31:") == {"outbox"})
        assert len(rows(database_url, "outbox")) == 1
        bot.kill()
        flood.times = 0
        bot.start()
        telegram.wait_until(lambda: board.edits)
        assert (ada.texts, board.edits) == (["31: change 29"], 1)

        ada.messages.clear()
        ada.say("change deleted")
        assert telegram.wait_until(lambda: ada.texts) == ["32: change deleted"]


def test_export_holds_everything_up_to_that_moment(telegram, tmp_path, database_url, ada):
    for text in ("nul \0 half \ud83d ✓", "raise", "export", "later"):
        ada.say(text)
    with toy_bot(telegram, tmp_path, database_url=database_url):
        name, content = [ada.next_message() for _ in range(3)][-1].document
    held = json.loads(content)
    assert name == "bayes-tutor-data.json"
    assert held["state"]["turns"] == 2
    assert [attempt["answer"] for attempt in held["attempts"]] == ["nul   half ? ✓"]
    assert [message["text"] for message in held["messages_set_aside"]] == ["raise"]


def test_forget_leaves_no_row_with_the_learners_id(telegram, tmp_path, database_url, ada, ben):
    with toy_bot(telegram, tmp_path, database_url=database_url):
        ben.ask("stay")
        ada.ask("show")
        flood = telegram.inject("sendMessage", chat=ada, times=99, refusal=too_many_requests(1))
        for text in ("raise", "remind 500", "queued"):
            ada.say(text)
        everywhere = {"learners", "attempts", "set_aside", "outbox", "tagged_messages"}
        telegram.wait_until(lambda: tables_holding(database_url, ada.id) == everywhere)
        ada.say("forget")
        telegram.wait_until(lambda: tables_holding(database_url, ada.id) == {"outbox"})
        flood.times = 0
        assert ada.next_message().text.endswith("forget")
        ada.tap(data="outdated")
        ada.block()
        ben.ask("a later update")
        telegram.wait_until(lambda: not tables_holding(database_url, ada.id))
        assert len(ada.messages) == 2
        assert tables_holding(database_url, ben.id) == {"learners", "attempts"}


def test_forget_leaves_no_bytes_in_the_sqlite_files(bot, telegram, tmp_path, ada):
    def on_disk():
        return b"".join(file.read_bytes() for file in tmp_path.glob("tutor.db*"))

    traces = b"my own words", ada.id.to_bytes(6)
    ada.ask("my own words")
    assert all(trace in on_disk() for trace in traces)
    ada.ask("forget")
    telegram.wait_until(lambda: not any(trace in on_disk() for trace in traces))


def test_group_messages_are_ignored_and_their_taps_acknowledged(bot, telegram, ada):
    group = telegram.group(-100)
    group.say("/quiz", user=ada.id)
    tap = group.tap(on=ada.ask("buttons"), label="Yes", user=ada.id)
    telegram.wait_until(lambda: tap.acknowledged_at)
    assert (group.texts, ada.ask("next").text) == ([], "2: next")


def test_an_idle_bot_polls_rarely(bot, telegram):
    telegram.wait_until(lambda: telegram.calls["getUpdates"] >= 2)
    began, before = time.monotonic(), telegram.calls["getUpdates"]
    time.sleep(1)
    polls = telegram.calls["getUpdates"] - before
    assert polls <= 1 + (time.monotonic() - began) / POLL_SECONDS
