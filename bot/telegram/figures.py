"""Figures for sending: drawn off the event loop, and uploaded once."""

import asyncio
import hashlib
import logging
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

from pydantic import TypeAdapter

from engine.figures.descriptions import Figure

log = logging.getLogger(__name__)

MOST_FILE_IDS = 20_000
FIGURES: TypeAdapter[Figure] = TypeAdapter(Figure)


class Figures:
    """A figure is named by its JSON."""

    def __init__(self) -> None:
        # A figure takes a few milliseconds, too little to be worth another process's memory.
        self._thread = ThreadPoolExecutor(1, "drawing")
        self._under_way: dict[str, asyncio.Task[bytes | None]] = {}
        self._file_ids: OrderedDict[bytes, str] = OrderedDict()

    def warm_up(self) -> None:
        self._thread.submit(import_module, "engine.figures.draw")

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
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _draw(self, figure: str) -> bytes | None:
        try:
            return await asyncio.wrap_future(self._thread.submit(_png, figure))
        except Exception:
            log.exception("A figure could not be drawn, so it is sent in words.")
        finally:
            del self._under_way[figure]
        return None


def _png(figure: str) -> bytes:
    from engine.figures.draw import draw_png

    return draw_png(FIGURES.validate_json(figure))


def _key(figure: str) -> bytes:
    return hashlib.blake2b(figure.encode(), digest_size=16).digest()
