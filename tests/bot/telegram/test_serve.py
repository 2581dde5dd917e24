"""The real `bayes-tutor serve`, with the real engine and curriculum."""

import json
import shutil

import pytest

from tests.bot.store.contents import rows, tables_holding
from tests.fake_telegram.bot_process import ROOT, BotProcess


def reply_to(chat, text):
    """The last part of the reply, which a picture may come before."""
    reply = chat.ask(text)
    return reply if reply.text else chat.next_message()


@pytest.mark.parametrize("token", ["", "999:rejected-by-the-server", "not a/token"])
def test_a_missing_or_rejected_token_gets_one_line_about_botfather(telegram, tmp_path, token):
    with BotProcess(telegram, tmp_path, TELEGRAM_BOT_TOKEN=token) as bot:
        assert bot.process.wait(60) == 1
    (line,) = bot.log.splitlines()
    assert "BotFather" in line
    assert not token or token not in line


def test_a_question_and_its_buttons_outlive_a_crash(telegram, tmp_path, ada):
    with BotProcess(telegram, tmp_path) as bot:
        question = reply_to(ada, "/practice bayes-error-rate")
        telegram.wait_until(lambda: not rows(bot.database_url, "outbox"))
        bot.kill()
        bot.start()
        assert reply_to(ada, "repeat").text[-40:] == question.text[-40:]
        taps = [ada.tap("Skip", on=question) for _ in range(2)]
        telegram.wait_until(lambda: all(tap.acknowledged_at for tap in taps))
        assert [bool(tap.notice) for tap in taps] == [False, True]
        assert ada.next_message().text != question.text
        assert "practice" in telegram.menus["default"]
        assert bot.stop() == 0
    assert "ERROR" not in bot.log


def test_an_edit_or_a_sticker_gets_a_reply_and_costs_no_attempt(telegram, tmp_path, ada):
    with BotProcess(telegram, tmp_path) as bot:
        first = ada.say("/practice bayes-error-rate")
        ada.edit(first, "0.3")
        ada.send(sticker={})
        telegram.wait_until(lambda: sum(map(bool, ada.texts)) == 3)
    assert rows(bot.database_url, "attempts") == rows(bot.database_url, "set_aside") == []


def test_export_and_then_forget(telegram, tmp_path, ada):
    with BotProcess(telegram, tmp_path) as bot:
        reply_to(ada, "/start")
        assert json.loads(ada.ask("/export").document[1])["learner_id"] == ada.id
        ada.ask("/forget")
        ada.tap("Delete everything")
        ada.next_message()
        telegram.wait_until(lambda: not tables_holding(bot.database_url, ada.id))


def test_a_skill_removed_between_restarts_does_not_strand_its_learner(telegram, tmp_path, ada):
    course = tmp_path / "course.yml"
    shutil.copy(ROOT / "curriculum/skills/argmax.yaml", course)
    with BotProcess(telegram, tmp_path, curriculum=course) as bot:
        reply_to(ada, "/practice argmax")
        assert bot.stop() == 0
        shutil.copy(ROOT / "curriculum/skills/bayes-error-rate.yaml", course)
        bot.start()
        for text in ("0.3", "/skip", "/hint"):
            reply = reply_to(ada, text)
    assert "Skip" in reply.buttons
    assert rows(bot.database_url, "set_aside") == []
