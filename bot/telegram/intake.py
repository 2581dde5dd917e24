"""Storing updates before they are confirmed to Telegram, and fetching them by long polling."""

import asyncio
import logging
import time
from typing import Any

from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from bot.store.inbox import announce_arrivals, store_arrivals
from bot.store.tables import inbox
from bot.store.upkeep import depth
from bot.telegram.api import TIMEOUT_SECONDS, rejected_token, seconds_to_wait
from bot.telegram.context import Context
from bot.telegram.pacing import retry_delay
from bot.telegram.updates import WANTED, read_update, update_id

log = logging.getLogger(__name__)

# Past this, updates are left with Telegram, which keeps them for a day.
MOST_IN_INBOX = 10_000
COUNT_EVERY = 500
# Short, so that a connection that has silently died is soon noticed.
POLL_SECONDS = TIMEOUT_SECONDS - 3
FULL_BATCH = 100


class Intake:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._since_count = 0
        self._closed = False

    def close(self) -> None:
        self._closed = True

    async def has_room(self) -> bool:
        if self._since_count >= COUNT_EVERY:
            if await self._context.commits.run(lambda c: depth(c, inbox)) >= MOST_IN_INBOX:
                return False
            self._since_count = 0
        return not self._closed

    async def store(self, updates: list[Any]) -> None:
        """Returns when they are committed. Raises StoreError if they may not be."""
        context = self._context
        now = context.clock().timestamp()
        read = (read_update(update, context.bot_name, now) for update in updates)
        if not (arrivals := [arrival for arrival in read if arrival]):
            return
        self._since_count += len(arrivals)
        stored = context.commits.add(store_arrivals, arrivals)
        if context.commits.leading:
            # Set now, so that the look at the inbox can share this transaction.
            context.work_waiting.set()
            await stored
        else:
            await asyncio.gather(stored, context.commits.add(announce_arrivals, None))

    async def poll(self) -> None:
        """Runs until the database fails or the token is revoked."""
        offset, failures, caught_up = None, 0, self._context.caught_up
        while True:
            while not await self.has_room():
                await asyncio.sleep(0.1)
            asked_at = time.monotonic()
            patience = POLL_SECONDS if offset is None else 1
            try:
                updates = await self._context.api.call(
                    "getUpdates",
                    offset=offset,
                    timeout=patience if caught_up.is_set() else 0,
                    allowed_updates=WANTED,
                )
            except TelegramError as fault:
                caught_up.clear()
                await asyncio.sleep(_wait_after(fault, failures))
                failures += 1
                continue
            failures = 0
            await self.store(updates)
            if len(updates) < FULL_BATCH:
                caught_up.set()
            ids = [id_ for id_ in map(update_id, updates) if id_ is not None]
            if not ids and offset is None:
                # A server that answers at once with nothing must not be asked flat out.
                await asyncio.sleep(asked_at + 0.05 - time.monotonic())
            # An offset is dropped once it has been heard, or it would discard ids that start lower.
            offset = max(ids) + 1 if ids else None


def _wait_after(fault: TelegramError, failures: int) -> float:
    if isinstance(fault, InvalidToken):
        raise rejected_token() from None
    if isinstance(fault, RetryAfter):
        return seconds_to_wait(fault)
    if isinstance(fault, Conflict):
        log.error(
            "Conflict (409): another process is polling with this token, or has set a webhook. "
            "Stop it, or give each bot a token of its own."
        )
        return retry_delay(failures + 2)
    log.warning("Could not fetch updates, and will try again: %s", fault.message)
    return retry_delay(failures)
