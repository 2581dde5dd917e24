"""The bot from start to stop: set-up with Telegram, then leading or standing by."""

import asyncio
import gc
import logging
import time
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from typing import Any

from sqlalchemy import Engine
from telegram.error import BadRequest, InvalidToken, RetryAfter, TelegramError

from bot.settings import Settings
from bot.store.commits import SharedCommits
from bot.store.database import StoreError
from bot.store.inbox import watch_for_arrivals
from bot.telegram.api import Api, rejected_token, seconds_to_wait
from bot.telegram.context import Clock, Context, Teacher
from bot.telegram.intake import Intake
from bot.telegram.pacing import Gate, retry_delay
from bot.telegram.term import Term
from bot.telegram.updates import WANTED
from bot.telegram.web import Routes, listening, webhook_secret
from engine.dialogue.groups.tutor import GroupTutor
from engine.errors import TutorError

log = logging.getLogger(__name__)

DRAIN_SECONDS = 5
TRY_TO_LEAD_EVERY_SECONDS = 0.5
WARM_UP_AFTER_SECONDS = 1
# With no turn for this long, there is time to spare.
QUIET_SECONDS = 0.5
# A webhook cannot ask whether Telegram is holding more, so it allows this long.
CATCH_UP_SECONDS = 3


async def serve(
    settings: Settings, tutor: Teacher, groups: GroupTutor | None, database: Engine, clock: Clock
) -> None:
    """Serves until it is cancelled, and then finishes what it can."""
    api, commits = Api(settings), SharedCommits(database)
    async with AsyncExitStack() as stack:
        await stack.enter_async_context(api.transport)
        stack.push_async_callback(commits.close)
        bot_name = (await _insist(api, "getMe"))["username"]
        gate = Gate(settings.send_rate)
        context = Context(settings, tutor, groups, clock, api, bot_name, commits, gate)
        stack.callback(context.figures.close)
        intake = Intake(context)
        routes = Routes(context, intake)
        await stack.enter_async_context(
            listening(routes.private(), settings.metrics_host, settings.metrics_port)
        )
        await stack.enter_async_context(
            listening(routes.public(), settings.host, settings.public_port)
        )
        await _register(context)
        for chore in (
            _publish_menus(context),
            _warm_up(context),
            watch_for_arrivals(database.url, context.work_waiting.set),
        ):
            stack.callback(asyncio.create_task(chore).cancel)
        log.info("Serving as https://t.me/%s. Press Ctrl-C to stop.", bot_name)
        await _lead_when_possible(context, intake)


async def _lead_when_possible(context: Context, intake: Intake) -> None:
    reported = None
    while True:
        try:
            if await context.commits.try_to_lead():
                if reported:
                    log.info("Now applying updates and sending replies.")
                await _lead(context, intake)
            news = "Another process leads on this database. Standing by to take over."
        except StoreError as error:
            news = f"{error} Nothing is confirmed to Telegram until it is stored. Trying again."
        if news != reported:
            log.warning("%s", news)
        reported = news
        await asyncio.sleep(TRY_TO_LEAD_EVERY_SECONDS)


async def _lead(context: Context, intake: Intake) -> None:
    term = Term(context)
    duties: list[Coroutine[Any, Any, None]] = [term.run()]
    context.caught_up.clear()
    if context.settings.webhook_url:
        asyncio.get_running_loop().call_later(CATCH_UP_SECONDS, context.caught_up.set)
    else:
        duties.append(intake.poll())
    tasks = [asyncio.create_task(duty) for duty in duties]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        ended.pop().result()
    except asyncio.CancelledError:
        intake.close()
        for polling in tasks[1:]:
            polling.cancel()
        await term.drain(DRAIN_SECONDS)
        raise
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await term.close()


async def _register(context: Context) -> None:
    settings = context.settings
    if not settings.webhook_url:
        await _insist(context.api, "deleteWebhook")
        return
    await _insist(
        context.api,
        "setWebhook",
        url=settings.webhook_url,
        secret_token=webhook_secret(settings),
        allowed_updates=WANTED,
        max_connections=100,
    )


async def _publish_menus(context: Context) -> None:
    menus = {None: context.tutor.menu("private"), "all_group_chats": context.tutor.menu("group")}
    try:
        for scope, menu in menus.items():
            await _insist(
                context.api,
                "setMyCommands",
                commands=[{"command": name.lstrip("/"), "description": job} for name, job in menu],
                scope=scope and {"type": scope},
            )
    except TutorError as error:
        log.warning("The command menu was not set. %s", error)


async def _warm_up(context: Context) -> None:
    # Whatever piled up while the bot was down is answered first.
    await asyncio.sleep(WARM_UP_AFTER_SECONDS)
    context.figures.warm_up()
    await _in_background(context.tutor.warm_up)
    for job in context.tutor.spare_time_jobs():
        while (busy_for := context.metrics.last_turn + QUIET_SECONDS - time.monotonic()) > 0:
            await asyncio.sleep(busy_for)
        await _in_background(job)
    # What has been built is here to stay, so the collector can pass over it.
    gc.collect()
    gc.freeze()


async def _in_background(job: Callable[[], object]) -> None:
    try:
        await asyncio.to_thread(job)
    except TutorError as error:
        log.error("The curriculum has a fault: %s", error)


async def _insist(api: Api, method: str, **parameters: Any) -> Any:
    """Calls until Telegram either agrees or refuses for good."""
    failures = 0
    while True:
        try:
            return await api.call(method, **parameters)
        except InvalidToken:
            raise rejected_token() from None
        except BadRequest as refusal:
            raise TutorError(f"Telegram refused {method}: {refusal.message}") from None
        except RetryAfter as flood:
            await asyncio.sleep(seconds_to_wait(flood))
        except TelegramError as fault:
            log.warning("Cannot reach Telegram, and will keep trying: %s", fault.message)
            await asyncio.sleep(retry_delay(failures))
            failures += 1
