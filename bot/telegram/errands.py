"""Work that has to wait for Telegram or the database on its way, and so runs as a task."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")


class Errands(Generic[Result]):
    def __init__(self, on_result: Callable[[], None]) -> None:
        self._on_result = on_result
        self._tasks: list[asyncio.Task[Result]] = []

    def start(self, errand: Coroutine[Any, Any, Result]) -> None:
        self._tasks.append(asyncio.create_task(errand))
        self._tasks[-1].add_done_callback(lambda _: self._on_result())

    def collect(self) -> list[Result]:
        """Raises what any of them raised."""
        results = [task.result() for task in self._tasks if task.done()]
        self._tasks = [task for task in self._tasks if not task.done()]
        return results

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
