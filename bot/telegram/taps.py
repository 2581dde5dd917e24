"""Acknowledging taps. Telegram does not count these as messages, so they are not paced."""

import asyncio
import logging
from typing import NamedTuple

from telegram.error import BadRequest, Forbidden, RetryAfter, TelegramError

from bot.telegram.api import Api, seconds_to_wait
from bot.telegram.pacing import retry_delay
from bot.telegram.render import notice_text

log = logging.getLogger(__name__)

# By the last try the learner's app has stopped waiting.
TRIES = 6
MOST_UNDER_WAY = 200
MOST_WAITING = 10_000


class Acknowledgement(NamedTuple):
    query_id: str
    notice: str | None = None
    # A box that must be dismissed, in place of a passing banner.
    alert: bool = False


class Taps:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._places = asyncio.Semaphore(MOST_UNDER_WAY)
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def idle(self) -> bool:
        return not self._tasks

    def acknowledge(self, tap: Acknowledgement) -> None:
        if len(self._tasks) < MOST_WAITING:
            task = asyncio.create_task(self._send(tap))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _send(self, tap: Acknowledgement) -> None:
        for failures in range(TRIES):
            try:
                async with self._places:
                    await self._api.call(
                        "answerCallbackQuery",
                        callback_query_id=tap.query_id,
                        text=notice_text(tap.notice) if tap.notice else None,
                        show_alert=tap.alert or None,
                    )
            except (BadRequest, Forbidden):
                # Too old, or acknowledged before a restart.
                return
            except RetryAfter as flood:
                await asyncio.sleep(seconds_to_wait(flood))
            except TelegramError:
                await asyncio.sleep(retry_delay(failures))
            else:
                return
        log.warning("Gave up acknowledging a tap.")
