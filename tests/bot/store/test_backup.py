import stat
import subprocess

import pytest

from bot.store.backup import back_up
from bot.store.database import open_database
from engine.errors import TutorError
from tests.bot.telegram.toy_bot import toy_bot
from tests.fake_telegram.bot_process import BAYES_TUTOR
from tests.fake_telegram.server import FakeTelegram


def test_a_backup_taken_while_serving_can_be_served(tmp_path):
    copy = tmp_path / "copy.db"
    with FakeTelegram() as telegram:
        ada = telegram.private_chat(1)
        with toy_bot(telegram, tmp_path) as bot:
            ada.ask("a")
            command = [*BAYES_TUTOR, "backup", copy]
            subprocess.run(command, env=bot.environment, cwd=tmp_path, check=True)
            ada.ask("after the backup")
            telegram.wait_until(lambda: not telegram.updates.pending)
        assert stat.S_IMODE(copy.stat().st_mode) == 0o600
        with toy_bot(telegram, tmp_path, database_url=f"sqlite:///{copy}"):
            assert ada.ask("b").text == "2: b"


@pytest.mark.parametrize(
    ("url", "target", "reason"),
    [
        ("postgresql://127.0.0.1/tutor", "copy.db", "pg_dump"),
        ("sqlite:///missing.db", "copy.db", "no database at"),
        ("sqlite:///tutor.db", "tutor.db", "the live database"),
        ("sqlite:///tutor.db", "nowhere/copy.db", "Cannot write"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why(tmp_path, monkeypatch, url, target, reason):
    monkeypatch.chdir(tmp_path)
    open_database("sqlite:///tutor.db").dispose()
    with pytest.raises(TutorError, match=reason):
        back_up(url, tmp_path / target)
