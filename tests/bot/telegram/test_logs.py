import subprocess
import sys

from tests.fake_telegram.bot_process import ROOT
from tests.fake_telegram.server import TOKEN

SCRIPT = """
import logging, sys, telegram
from bot.telegram.logs import configure_logging
token, words = sys.argv[1:]
configure_logging(token)
logging.getLogger().setLevel(logging.DEBUG)
telegram.Bot(token, base_url="http://127.0.0.1/bot")
logging.getLogger("some.library").debug("GET /bot%s/getMe", token.replace(":", "%3A"))
try:
    raise KeyError(words + token)
except KeyError:
    logging.exception("failed")
"""


def test_neither_the_token_nor_an_errors_text_is_logged_at_any_level():
    command = [sys.executable, "-c", SCRIPT, TOKEN, "private words"]
    log = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stderr
    assert "[secret]/getMe" in log
    assert "KeyError" in log
    assert TOKEN.partition(":")[2] not in log
    assert "private words" not in log
