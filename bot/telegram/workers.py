"""Running the engine off the event loop.

Nearly every turn is quick, so one thread takes them in a row, which spares a hand-over for each.
When it sticks on a slow one, another thread carries on with the rest.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

PATIENCE_SECONDS = 0.02
MOST_THREADS = 16

Job = TypeVar("Job")
Result = TypeVar("Result")


class Workers(Generic[Job, Result]):
    def __init__(self, do: Callable[[Job], Result], on_results: Callable[[], None]) -> None:
        self._do = do
        self._on_results = on_results
        self._pool = ThreadPoolExecutor(MOST_THREADS, "engine")
        self._jobs: deque[Job] = deque()
        self._results: deque[Result] = deque()
        self._threads = 0
        self._started = 0
        self._error: BaseException | None = None
        self._watch: asyncio.TimerHandle | None = None

    def submit(self, jobs: Iterable[Job]) -> None:
        self._jobs.extend(jobs)
        if self._jobs and not self._threads:
            self._add_thread()

    def collect(self) -> list[Result]:
        if self._error:
            raise self._error
        return [self._results.popleft() for _ in range(len(self._results))]

    def close(self) -> None:
        self._jobs.clear()
        self._pool.shutdown(wait=False)

    def _add_thread(self) -> None:
        self._threads += 1
        loop = asyncio.get_running_loop()
        loop.run_in_executor(self._pool, self._work).add_done_callback(self._thread_ended)
        self._watch = self._watch or loop.call_later(PATIENCE_SECONDS, self._check, self._started)

    def _work(self) -> None:
        while True:
            try:
                job = self._jobs.popleft()
            except IndexError:
                return
            self._started += 1
            self._results.append(self._do(job))

    def _thread_ended(self, thread: asyncio.Future[None]) -> None:
        self._threads -= 1
        self._error = self._error or thread.exception()
        self.submit(())
        if self._watch and not self._threads:
            self._watch.cancel()
            self._watch = None
        self._on_results()

    def _check(self, started_before: int) -> None:
        loop = asyncio.get_running_loop()
        self._watch = loop.call_later(PATIENCE_SECONDS, self._check, self._started)
        if self._results:
            self._on_results()
        if self._jobs and self._started == started_before and self._threads < MOST_THREADS:
            self._add_thread()
