"""Database work for the event loop. Whatever is asked for while one transaction runs shares the
next, so the busier the bot is, the more turns share each wait for the disk."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine

from bot.store.database import StoreError, empty_write_ahead_log, store_errors
from bot.store.lead import SILENCE_SECONDS, Lead, end_session_on_silence

T = TypeVar("T")


@dataclass
class _Batch:
    items: dict[Callable[[Connection, list[Any]], None], list[Any]] = field(default_factory=dict)
    item_waiters: list[asyncio.Future[None]] = field(default_factory=list)
    jobs: list[Callable[[Connection], Any]] = field(default_factory=list)
    job_waiters: list[asyncio.Future[Any]] = field(default_factory=list)


class SharedCommits:
    """Each call returns once its work is committed, or raises StoreError.

    After any failure this process no longer counts as leading, because it cannot know what was
    committed. It must take the lead again and start from what the database holds.
    """

    def __init__(self, database: Engine) -> None:
        self.leading = False
        self._database = database
        self._connection: Connection | None = None
        self._lead = Lead()
        self._thread = ThreadPoolExecutor(1, "store")
        self._next = _Batch()
        self._flushing: asyncio.Task[None] | None = None
        self._last_contact = 0.0

    def add(self, write: Callable[[Connection, list[T]], None], item: T) -> asyncio.Future[None]:
        """`write` is called once for all of a transaction's items, before its other jobs."""
        self._next.items.setdefault(write, []).append(item)
        return self._wait(self._next.item_waiters)

    def run(self, job: Callable[[Connection], T]) -> asyncio.Future[T]:
        self._next.jobs.append(job)
        return self._wait(self._next.job_waiters)

    def run_as_leader(self, job: Callable[[Connection], T]) -> asyncio.Future[T]:
        if not self.leading:
            raise StoreError("Lost contact with the database.")
        return self.run(job)

    async def try_to_lead(self) -> bool:
        return await self.run(self._take_lead)

    async def confirm_lead(self) -> None:
        """Raises if another replica may have taken over, as after this process was suspended."""
        if not self.leading or time.monotonic() - self._last_contact > SILENCE_SECONDS / 2:
            await self.run_as_leader(ping)

    async def erase_deleted_rows(self) -> bool:
        """False if it should be tried again later."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, empty_write_ahead_log, self._database)

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        await asyncio.get_running_loop().run_in_executor(self._thread, self._disconnect)
        self._lead.release()
        self._thread.shutdown()

    def _take_lead(self, connection: Connection) -> bool:
        self.leading = self._lead.try_to_take(connection)
        return self.leading

    def _wait(self, waiters: list[asyncio.Future[T]]) -> asyncio.Future[T]:
        waiters.append(asyncio.get_running_loop().create_future())
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        return waiters[-1]

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._next.items or self._next.jobs:
            batch, self._next = self._next, _Batch()
            started = time.monotonic()
            try:
                results = await loop.run_in_executor(self._thread, self._transact, batch)
            except Exception as error:
                self.leading = False
                # What is queued behind was asked for on the strength of the failed work.
                queued, self._next = self._next, _Batch()
                for failed in (batch, queued):
                    for waiter in failed.item_waiters + failed.job_waiters:
                        if not waiter.done():
                            waiter.set_exception(error)
                continue
            self._last_contact = started
            results += [None] * len(batch.item_waiters)
            for waiter, result in zip(batch.job_waiters + batch.item_waiters, results, strict=True):
                if not waiter.done():
                    waiter.set_result(result)
        self._flushing = None

    def _transact(self, batch: _Batch) -> list[Any]:
        try:
            with store_errors():
                if self._connection is None:
                    self._connection = self._database.connect()
                    end_session_on_silence(self._connection)
                with self._connection.begin():
                    for write, items in batch.items.items():
                        write(self._connection, items)
                    return [job(self._connection) for job in batch.jobs]
        except Exception:
            self._disconnect()
            raise

    def _disconnect(self) -> None:
        if self._connection:
            # Closed for good, not returned to the pool, so that PostgreSQL frees the lead.
            self._connection.invalidate()
            self._connection.close()
            self._connection = None


def ping(connection: Connection) -> None:
    connection.exec_driver_sql("SELECT 1").close()
