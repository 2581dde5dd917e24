"""Figures for sending: drawn in another process, and uploaded once."""

import asyncio
import hashlib
import logging
import multiprocessing
from collections import OrderedDict
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from bot.telegram import drawing

log = logging.getLogger(__name__)

MOST_FILE_IDS = 20_000


class Figures:
    """A figure is named by its JSON."""

    def __init__(self) -> None:
        self._process: ProcessPoolExecutor | None = None
        self._under_way: dict[str, asyncio.Task[bytes | None]] = {}
        self._file_ids: OrderedDict[bytes, str] = OrderedDict()

    def warm_up(self) -> None:
        if self._process is None:
            self._running_process().submit(drawing.load_libraries)

    async def photo(self, figure: str) -> str | bytes | None:
        """Telegram's id for it, else a PNG, else None if it cannot be drawn."""
        if file_id := self._file_ids.get(key := _key(figure)):
            self._file_ids.move_to_end(key)
            return file_id
        if figure not in self._under_way:
            self._under_way[figure] = asyncio.create_task(self._draw(figure))
        return await asyncio.shield(self._under_way[figure])

    def remember(self, figure: str, file_id: str) -> None:
        self._file_ids[_key(figure)] = file_id
        if len(self._file_ids) > MOST_FILE_IDS:
            self._file_ids.popitem(last=False)

    def forget(self, figure: str) -> None:
        self._file_ids.pop(_key(figure), None)

    def close(self) -> None:
        if self._process:
            self._process.shutdown(wait=False, cancel_futures=True)

    def _running_process(self) -> ProcessPoolExecutor:
        # A fork would inherit the database's locks, and copy threads in mid-stride.
        self._process = self._process or ProcessPoolExecutor(
            1, multiprocessing.get_context("spawn"), initializer=drawing.start
        )
        return self._process

    async def _draw(self, figure: str) -> bytes | None:
        try:
            for _ in range(2):
                process = self._running_process()
                try:
                    return await asyncio.wrap_future(process.submit(drawing.draw, figure))
                except BrokenExecutor:
                    log.warning("The process that draws figures died.")
                    if self._process is process:
                        self._process = None
        except Exception:
            log.exception("A figure could not be drawn, so it is sent in words.")
        finally:
            del self._under_way[figure]
        return None


def _key(figure: str) -> bytes:
    return hashlib.blake2b(figure.encode(), digest_size=16).digest()
