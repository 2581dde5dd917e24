"""Calls to the Bot API: python-telegram-bot's encoding and errors, over aiohttp.

Results stay plain dicts. Building the library's objects would cost more than a turn does.
"""

import re
import warnings
from datetime import timedelta
from typing import Any

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, RetryAfter, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from bot.settings import Settings
from engine.errors import TutorError

TIMEOUT_SECONDS = 8
UPLOAD_TIMEOUT_SECONDS = 30

HOW_TO_GET_A_TOKEN = (
    "To get a token, open https://t.me/BotFather in Telegram and send /newbot, "
    "then set TELEGRAM_BOT_TOKEN in the environment or in .env."
)
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}
# The library takes these for network faults, but sending the same again would not help.
_PERMANENT = {413, 414, 415, 422}


def checked_token(settings: Settings) -> str:
    if settings.token is None:
        raise TutorError(f"There is no bot token. {HOW_TO_GET_A_TOKEN}")
    token = settings.token.get_secret_value().strip()
    if not re.fullmatch(r"[\w:-]+", token, re.ASCII):
        raise TutorError(f"That is not a bot token. {HOW_TO_GET_A_TOKEN}")
    return token


def rejected_token() -> TutorError:
    return TutorError(f"Telegram rejected the bot token. {HOW_TO_GET_A_TOKEN}")


def seconds_to_wait(flood: RetryAfter) -> float:
    wait = flood.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


class _AiohttpRequest(BaseRequest):
    _session: aiohttp.ClientSession

    @property
    def read_timeout(self) -> float:
        return TIMEOUT_SECONDS

    async def initialize(self) -> None:
        self._session = aiohttp.ClientSession(
            # The sender limits how many calls are under way.
            connector=aiohttp.TCPConnector(limit=0),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS, ceil_threshold=60),
        )

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        try:
            async with self._session.request(
                method, url, allow_redirects=False, **_body(request_data or RequestData())
            ) as response:
                status = 400 if response.status in _PERMANENT else response.status
                return status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientConnectorError as error:
            raise NetworkError(str(error)) from None
        except aiohttp.ClientError as error:
            # Its message may hold the address, and so the token.
            raise NetworkError(type(error).__name__) from None


def _body(request: RequestData) -> dict[str, Any]:
    if not request.contains_files:
        # yarl's encoder is written in C, and several times faster than urlencode.
        encoded = URL.build(query=request.json_parameters).raw_query_string
        return {"data": encoded.encode(), "headers": _FORM}
    form = aiohttp.FormData(request.json_parameters)
    for name, (filename, content, content_type) in request.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=content_type)
    return {"data": form, "timeout": aiohttp.ClientTimeout(total=UPLOAD_TIMEOUT_SECONDS)}


class Api:
    def __init__(self, settings: Settings) -> None:
        self.transport = _AiohttpRequest()
        self._bot = Bot(
            checked_token(settings),
            base_url=f"{settings.api_url.rstrip('/').removesuffix('/bot')}/bot",
            request=self.transport,
            get_updates_request=self.transport,
        )
        warnings.filterwarnings("ignore", message=r"Please use 'Bot\.")
        warnings.filterwarnings("ignore", message=".*`retry_after` will be of type")

    async def call(self, method: str, **parameters: Any) -> Any:
        """Leaves out parameters that are None. Raises the library's TelegramError."""
        return await self._bot.do_api_request(method, parameters)
