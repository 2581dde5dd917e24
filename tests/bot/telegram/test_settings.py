import os

import pytest

from bot.settings import load_settings
from engine.errors import TutorError


@pytest.fixture(autouse=True)
def empty_environment(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("TUTOR_", "TELEGRAM_"))]:
        monkeypatch.delenv(name)


def test_the_environment_overrides_the_file_and_empty_means_unset(monkeypatch, tmp_path):
    (tmp_path / ".env").write_text("TELEGRAM_BOT_TOKEN=1:abc\nTUTOR_SEND_RATE=5\nTUTOR_PORT=\nX=1")
    monkeypatch.setenv("TUTOR_SEND_RATE", "7")
    settings = load_settings()
    assert (settings.token.get_secret_value(), settings.send_rate) == ("1:abc", 7)
    assert settings.public_port is None
    assert "abc" not in repr(settings)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TUTOR_SEND_RATE", "0"),
        ("TUTOR_SEND_RATE", "nan"),
        ("TUTOR_PORT", "70000"),
        ("TUTOR_API_URL", "127.0.0.1:8081"),
        ("TUTOR_WEBHOOK_SECRET", "has a space"),
        ("TUTOR_METRICS_PORT", "8080"),
    ],
)
def test_a_bad_value_is_named(monkeypatch, name, value):
    monkeypatch.setenv("TUTOR_WEBHOOK_URL", "http://127.0.0.1/hook")
    monkeypatch.setenv(name, value)
    with pytest.raises(TutorError, match=name):
        load_settings()
