"""The bot as a process: its log, its signals and its exit."""

import asyncio
import gc
import logging
import os
import signal
import sys
import threading
from collections.abc import Coroutine
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

import uvloop
from sqlalchemy import Engine

from bot.settings import Settings
from bot.store.database import LockedError, open_database
from bot.telegram.api import checked_token
from bot.telegram.context import Clock, Teacher
from bot.telegram.logs import configure_logging
from bot.telegram.service import serve
from engine.dialogue.groups.tutor import GroupTutor
from engine.errors import TutorError

log = logging.getLogger(__name__)

# Docker kills a container 10 seconds after asking it to stop.
EXIT_WITHIN_SECONDS = 9


def run_bot(
    settings: Settings,
    tutor: Teacher,
    clock: Clock = lambda: datetime.now(UTC),
    groups: GroupTutor | None = None,
) -> None:
    configure_logging(checked_token(settings))
    # Each call to the network or the database gives up the interpreter, and would wait 5 ms to
    # have it back from a thread that is busy with a slow turn.
    sys.setswitchinterval(0.001)
    # The libraries and the curriculum are here to stay, so the collector can pass over them.
    gc.freeze()
    gc.set_threshold(20_000)
    try:
        uvloop.run(_until_signalled(_open_and_serve(settings, tutor, groups, clock)))
    except TutorError:
        raise
    except Exception:
        log.exception("Stopped by a fault in the bot itself. Nothing stored is lost.")
        sys.exit(1)


async def _open_and_serve(
    settings: Settings, tutor: Teacher, groups: GroupTutor | None, clock: Clock
) -> None:
    database = await _open_when_free(settings.database_url)
    try:
        await serve(settings, tutor, groups, database, clock)
    finally:
        database.dispose()


async def _open_when_free(url: str | None) -> Engine:
    """Any other failure is more likely a wrong setting, which waiting would hide."""
    while True:
        try:
            return await asyncio.to_thread(open_database, url)
        except LockedError as error:
            log.warning("%s Waiting for the program that holds it.", error)
            await asyncio.sleep(0.1)


async def _until_signalled(work: Coroutine[Any, Any, None]) -> None:
    serving = asyncio.create_task(work)

    def stop() -> None:
        if serving.cancelling():
            os._exit(0)
        log.info("Stopping.")
        serving.cancel()
        # Whatever is unfinished by then is in the database, for the next start.
        deadline = threading.Timer(EXIT_WITHIN_SECONDS, os._exit, [0])
        deadline.daemon = True
        deadline.start()

    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop)
    with suppress(asyncio.CancelledError):
        await serving
