"""Running the engine for private chats.

Nearly every turn is quick, and is taken on the event loop, since handing it to a thread costs a
quarter more CPU. The engine says when one could be slow, and that is done again on a thread.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from bot.telegram.errands import Errands
from engine.dialogue.turn import SlowTurnError

# How long the event loop is kept from its other work.
STRETCH_SECONDS = 0.005
MOST_THREADS = 16

Job = TypeVar("Job")
Result = TypeVar("Result")


class Workers(Generic[Job, Result]):
    def __init__(self, do: Callable[[Job, bool], Result], on_results: Callable[[], None]) -> None:
        """`do` is told whether it must be quick."""
        self._do = do
        self._pool = ThreadPoolExecutor(MOST_THREADS, "engine")
        self._errands: Errands[list[Result]] = Errands(on_results)

    def submit(self, jobs: list[Job]) -> None:
        if jobs:
            self._errands.start(self._do_quickly(jobs))

    def collect(self) -> list[Result]:
        return [result for results in self._errands.collect() for result in results]

    async def close(self) -> None:
        await self._errands.close()
        self._pool.shutdown(wait=False)

    async def _do_quickly(self, jobs: list[Job]) -> list[Result]:
        results, started = [], time.monotonic()
        for job in jobs:
            if time.monotonic() - started > STRETCH_SECONDS:
                await asyncio.sleep(0)
                started = time.monotonic()
            try:
                results.append(self._do(job, True))
            except SlowTurnError:
                self._errands.start(self._do_slowly(job))
        return results

    async def _do_slowly(self, job: Job) -> list[Result]:
        return [await asyncio.wrap_future(self._pool.submit(self._do, job, False))]
