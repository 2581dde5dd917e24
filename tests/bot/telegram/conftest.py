import pytest

from tests.bot.store.postgres import database_url, postgres  # noqa: F401
from tests.bot.telegram.toy_bot import toy_bot
from tests.fake_telegram.server import FakeTelegram


@pytest.fixture
def telegram():
    with FakeTelegram() as server:
        yield server


@pytest.fixture
def bot(telegram, tmp_path):
    with toy_bot(telegram, tmp_path) as running:
        yield running.wait_until_serving()


@pytest.fixture
def ada(telegram):
    return telegram.private_chat(7_000_000_001)


@pytest.fixture
def ben(telegram):
    return telegram.private_chat(7_000_000_002)
