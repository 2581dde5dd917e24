"""Delivering the outbox. Each chat has its own task, so that none waits for another.

A chat's next message is sent only when the last is recorded as delivered. So a crash can repeat
one message at most, and cannot change their order. Only edits are ever overtaken.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.store.database import StoreError
from bot.store.inbox import Arrival, store_arrivals
from bot.store.outbox import Outgoing, Settled, read_outbox, readdress, settle
from bot.telegram.api import seconds_to_wait
from bot.telegram.context import Context
from bot.telegram.courier import Call, ChangedError, Courier
from bot.telegram.pacing import ChatPace, retry_delay
from bot.telegram.updates import moved

log = logging.getLogger(__name__)

# Beyond these, messages wait in the database alone.
MOST_HELD_FOR_A_CHAT = 10
MOST_CHATS_HELD = 5000


@dataclass(slots=True)
class _Lane:
    chat_id: int
    pace: ChatPace
    held: deque[Outgoing] = field(default_factory=deque)
    held_up_to: int = 0
    more_stored: bool = False
    # Whether a new message is among those, which must not wait behind the edits held here.
    message_stored: bool = False
    reading: bool = False
    live: bool = False
    # The message being sent. It becomes None if that is withdrawn on the way.
    current: Outgoing | None = None
    ticket: asyncio.Future[None] | None = None
    failures: int = 0
    # From a call to its record, when stopping would cause a repeat.
    committed: bool = False


class Sender:
    """Lasts for one term as leader. An error that ends the term is left in `failure`."""

    def __init__(self, context: Context) -> None:
        self.failure: asyncio.Future[Exception] = asyncio.get_running_loop().create_future()
        self._context = context
        self._commits = context.commits
        self._gate = context.gate
        self._courier = Courier(context.api, context.figures, context.commits)
        self._lanes: dict[int, _Lane] = {}
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._closed = False

    @property
    def idle(self) -> bool:
        return not self._lanes

    def has_messages_for(self, chat_id: int) -> bool:
        return chat_id in self._lanes

    def add(self, messages: Iterable[Outgoing]) -> None:
        """Takes messages that have just been committed."""
        for message in messages:
            lane = self._lane(message.chat_id, live=message.live)
            if message.edit:
                lane.held = deque(held for held in lane.held if not message.replaces(held))
            full = len(lane.held) >= MOST_HELD_FOR_A_CHAT or len(self._lanes) > MOST_CHATS_HELD
            if full or lane.more_stored or lane.reading:
                lane.more_stored = True
                lane.message_stored |= not message.edit
            elif message.id > lane.held_up_to:
                lane.held.append(message)

    def reread(self, chat_id: int, *, live: bool = True) -> None:
        """Drops what is held for a chat, and goes by what the database has for it."""
        lane = self._lane(chat_id, live=live)
        lane.held.clear()
        lane.current = None
        lane.more_stored = True

    async def close(self) -> None:
        self._closed = True
        for chat_id, task in self._tasks.items():
            if not self._lanes[chat_id].committed:
                task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _lane(self, chat_id: int, *, live: bool) -> _Lane:
        lane = self._lanes.get(chat_id)
        if lane is None:
            paces = self._context.paces
            pace = paces.pop(chat_id) if chat_id in paces else ChatPace(chat_id)
            lane = self._lanes[chat_id] = _Lane(chat_id, pace)
            self._tasks[chat_id] = asyncio.create_task(self._run(lane))
        if live and not lane.live:
            # A reminder that is ahead of a live reply has to hurry too.
            lane.live = True
            if lane.ticket:
                self._gate.promote(lane.ticket)
        return lane

    async def _run(self, lane: _Lane) -> None:
        try:
            while not self._closed and (lane.held or lane.more_stored):
                only_an_edit = all(held.edit for held in lane.held)
                if not lane.held or (only_an_edit and lane.message_stored):
                    await self._read(lane)
                    continue
                wait = lane.pace.free_at(only_an_edit=only_an_edit) - time.monotonic()
                if wait > 0:
                    # The wait for an edit ends early if a message joins the queue.
                    await asyncio.sleep(min(wait, 0.2) if only_an_edit else wait)
                else:
                    await self._deliver_next(lane)
        except Exception as error:
            if not self.failure.done():
                self.failure.set_result(error)
            self._closed = True
        finally:
            self._context.paces[lane.chat_id] = lane.pace
            del self._lanes[lane.chat_id], self._tasks[lane.chat_id]

    async def _read(self, lane: _Lane) -> None:
        lane.held.clear()
        lane.more_stored, lane.message_stored, lane.reading = False, False, True
        stored = await self._commits.run_as_leader(
            lambda connection: read_outbox(connection, lane.chat_id, MOST_HELD_FOR_A_CHAT)
        )
        lane.reading = False
        lane.held.extend(stored)
        lane.held_up_to = max((message.id for message in stored), default=0)
        lane.more_stored |= len(stored) == MOST_HELD_FOR_A_CHAT

    async def _deliver_next(self, lane: _Lane) -> None:
        message = lane.current = next((held for held in lane.held if not held.edit), lane.held[0])
        lane.held.remove(message)
        try:
            call = await self._courier.prepare(message)
        except ValueError:
            log.exception("Dropped a stored message that cannot be read.")
            call = None
        if call is None:
            await self._record(Settled(message.id, self._context.clock().timestamp()))
            return
        ticket = lane.ticket = self._gate.enter(live=lane.live)
        try:
            await ticket
            await self._commits.confirm_lead()
            if lane.current is None:
                return
            lane.committed = True
            lane.pace.spend(time.monotonic())
            settled = await self._attempt(lane, message, call)
        finally:
            if not ticket.cancelled():
                self._gate.leave()
        if settled:
            lane.failures = 0
            await self._record(settled)
        elif lane.current and not any(later.replaces(message) for later in lane.held):
            lane.held.appendleft(message)
        lane.committed = False

    async def _attempt(self, lane: _Lane, message: Outgoing, call: Call) -> Settled | None:
        """None if the message should be tried again."""
        message_id, result = None, "retried"
        try:
            message_id, result = await self._courier.send(message, call), "delivered"
        except ChangedError:
            pass
        except RetryAfter as flood:
            lane.pace.pause_until(time.monotonic() + seconds_to_wait(flood))
        except ChatMigrated as move:
            await self._follow(lane.chat_id, move.new_chat_id)
        except Forbidden:
            result = "blocked"
            await self._report_blocked(lane.chat_id)
        except BadRequest as refusal:
            result = "refused"
            # What follows the colon can quote the message.
            log.error("Telegram refused a message: %s", refusal.message.partition(":")[0])
        except TelegramError as fault:
            log.warning("Could not send a message, and will try again: %s", fault.message)
            lane.pace.pause_until(time.monotonic() + retry_delay(lane.failures))
            lane.failures += 1
        self._context.metrics.sends[result].inc()
        if result == "retried":
            return None
        now = self._context.clock().timestamp()
        return Settled(message.id, now, message_id if message.tag else None)

    async def _record(self, settled: Settled) -> None:
        # Worth waiting for through any outage, since the alternative is to send it again.
        while True:
            try:
                return await self._commits.add(settle, settled)
            except StoreError as error:
                log.warning("%s A delivery is waiting to be recorded. Trying again.", error)
                await asyncio.sleep(0.5)

    async def _follow(self, old: int, new: int) -> None:
        await self._commits.run_as_leader(lambda connection: readdress(connection, old, new))
        self.reread(old)
        self.reread(new)
        await self._report(moved(old, new, self._context.clock().timestamp()))

    async def _report_blocked(self, chat_id: int) -> None:
        now = self._context.clock().timestamp()
        news = Arrival(chat_id, chat_id if chat_id > 0 else None, now, {"kind": "blocked"})
        await self._report(news)

    async def _report(self, news: Arrival) -> None:
        await self._commits.add(store_arrivals, [news])
        self._context.work_waiting.set()
