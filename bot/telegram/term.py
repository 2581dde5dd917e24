"""A term as leader: applying updates, firing timers and delivering, until something fails.

All that a term holds in memory is a copy of what the database has. So there is one way to recover
from any fault of the database, which is to start a new term.
"""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from bot.store.backlog import Backlog, Outcome, Work
from bot.store.outbox import waiting_chats
from bot.store.upkeep import prune
from bot.telegram.admin_requests import apply_request, read_request
from bot.telegram.context import Context
from bot.telegram.errands import Errands
from bot.telegram.group_chat import apply_group
from bot.telegram.private_chat import apply_private
from bot.telegram.rights import RightsChecks
from bot.telegram.sender import Sender
from bot.telegram.taps import Acknowledgement, Taps
from bot.telegram.workers import Workers

log = logging.getLogger(__name__)

# How often an idle leader looks for timers, which also shows the database that it is alive.
TICK_SECONDS = 1.0
PRUNE_EVERY_SECONDS = 600


class Term:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._sender = Sender(context)
        self._taps = Taps(context.api)
        self._rights = RightsChecks(context.api)
        self._workers = Workers(self._apply, context.work_waiting.set)
        self._errands: Errands[tuple[Outcome, list[Acknowledgement]]] = Errands(
            context.work_waiting.set
        )
        self._settled = False
        self._draining = False
        self._next_timer_check = 0.0
        self._pruned_at = 0.0
        self._forgotten: set[int] = set()

    async def run(self) -> None:
        """Ends only by raising, or by being cancelled. Call `close` afterwards."""
        commits, waiting = self._context.commits, self._context.work_waiting
        backlog = await commits.run_as_leader(Backlog)
        for chat_id, live in await commits.run_as_leader(waiting_chats):
            self._sender.reread(chat_id, live=live)
        loop = asyncio.get_running_loop()
        while not self._sender.failure.done():
            waiting.clear()
            self._settled = False
            await self._step(backlog)
            self._settled = backlog.idle
            tick = loop.call_later(TICK_SECONDS, waiting.set)
            await waiting.wait()
            tick.cancel()
        raise self._sender.failure.result()

    async def drain(self, seconds: float) -> None:
        """Waits for what is stored to be applied and delivered. It fires no more timers."""
        self._draining = True
        waiting = self._context.work_waiting
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                waiting.set()
                while waiting.is_set() or not (
                    self._settled and self._sender.idle and self._taps.idle
                ):
                    await asyncio.sleep(0.02)

    async def close(self) -> None:
        await self._workers.close()
        await self._errands.close()
        self._rights.close()
        await self._sender.close()

    def _start(self, works: list[Work]) -> None:
        context, groups, plain = self._context, self._context.groups, []
        for work in works:
            if _is_a_flood(work):
                log.warning("Ignoring a chat that has too many replies waiting.")
                plain.append(work)
            elif groups and work.chat_id < 0:
                self._errands.start(apply_group(context, groups, self._rights, work))
            elif groups and work.updates and (request := read_request(work.updates[0])):
                self._errands.start(apply_request(context, groups, work, request))
            else:
                plain.append(work)
        self._workers.submit(plain)

    def _apply(self, work: Work, quick: bool) -> tuple[Outcome, list[Acknowledgement]]:
        if work.chat_id > 0 and not _is_a_flood(work):
            return apply_private(self._context, work, quick)
        taps = [update.payload.get("query_id") for update in work.updates]
        return Outcome(work, len(work.updates)), [Acknowledgement(tap) for tap in taps if tap]

    async def _step(self, backlog: Backlog) -> None:
        outcomes = []
        for outcome, taps in self._workers.collect() + self._errands.collect():
            outcomes.append(outcome)
            # The update is safely in the inbox, so its tap need not wait for this commit.
            for tap in taps:
                self._taps.acknowledge(tap)
        timers = self._should_check_timers(outcomes)
        # A reminder is written shortly before it can be sent, so that it is up to date.
        enough_waiting = min(max(2 * self._context.settings.send_rate, 10), 1000)
        reminders = timers and self._context.gate.others_waiting < enough_waiting
        rounds = timers and self._context.caught_up.is_set()
        transaction = partial(self._transact, backlog, outcomes, reminders, rounds)
        self._start(await self._context.commits.run_as_leader(transaction))
        for outcome in outcomes:
            for chat_id in outcome.disturbed:
                self._sender.reread(chat_id)
            self._sender.add(outcome.outgoing)
            if outcome.request == "forget":
                self._forgotten.add(outcome.work.chat_id)
        self._context.metrics.count(outcomes, self._context.clock().timestamp())
        if timers:
            self._drop_rested_paces()
            await self._erase_the_forgotten()

    async def _erase_the_forgotten(self) -> None:
        # The last reply to a learner holds their id until it is delivered.
        gone = {id_ for id_ in self._forgotten if not self._sender.has_messages_for(id_)}
        if gone and await self._context.commits.erase_deleted_rows():
            self._forgotten -= gone

    def _transact(
        self,
        backlog: Backlog,
        outcomes: list[Outcome],
        reminders: bool,
        rounds: bool,
        connection: Connection,
    ) -> list[Work]:
        now = self._context.clock()
        backlog.commit(connection, outcomes)
        due_to_prune = abs(now.timestamp() - self._pruned_at) > PRUNE_EVERY_SECONDS
        if reminders and due_to_prune and not prune(connection, now):
            self._pruned_at = now.timestamp()
        return backlog.hand_out(connection, now if reminders else None, now if rounds else None)

    def _should_check_timers(self, outcomes: list[Outcome]) -> bool:
        if self._draining:
            return False
        just_fired = any(not outcome.work.updates for outcome in outcomes)
        if not just_fired and time.monotonic() < self._next_timer_check:
            return False
        self._next_timer_check = time.monotonic() + TICK_SECONDS / 2
        return True

    def _drop_rested_paces(self) -> None:
        now, paces = time.monotonic(), self._context.paces
        for chat_id in [chat_id for chat_id, pace in paces.items() if pace.is_rested(now)]:
            del paces[chat_id]


def _is_a_flood(work: Work) -> bool:
    """News of a block or a move is never ignored, since it would not come again."""
    kinds = (update.payload["kind"] for update in work.updates)
    return work.overflowing and {"blocked", "moved"}.isdisjoint(kinds)
