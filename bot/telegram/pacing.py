"""Telegram's flood limits. Times are from a monotonic clock."""

import asyncio
import math
import time
from collections import deque

CHAT_RATE = 1.0
CHAT_BURST = 3
GROUP_MESSAGES_A_MINUTE = 20
# A running count is redrawn no faster than this, which saves most of a group's allowance.
GROUP_EDIT_GAP_SECONDS = 5.0
# Edits leave this many of a minute's places free, so that they never hold up a reveal.
KEPT_FROM_EDITS = 6
MOST_CALLS_UNDER_WAY = 512
# Calls do not all take as long to arrive, so windows are kept a little longer than Telegram's.
_MARGIN = 1.03


class _Bucket:
    """A steady rate, after a short burst."""

    __slots__ = ("_gap", "_slack", "full_at")

    def __init__(self, rate: float, burst: float) -> None:
        self._gap = 1 / rate
        self._slack = (burst - 1) / rate
        self.full_at = -math.inf

    def free_at(self) -> float:
        return self.full_at - self._slack

    def spend(self, now: float) -> None:
        self.full_at = max(self.full_at, now) + self._gap


class _Window:
    """At most so many in any stretch of so many seconds."""

    __slots__ = ("_expiries", "_most", "_seconds")

    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._seconds = seconds * _MARGIN
        self._expiries: deque[float] = deque()

    def free_at(self, to_spare: int = 0) -> float:
        most = self._most - to_spare
        return self._expiries[-most] if len(self._expiries) >= most else -math.inf

    def spend(self, now: float) -> None:
        self._expiries.append(now + self._seconds)
        while self._expiries[0] <= now:
            self._expiries.popleft()


class ChatPace:
    __slots__ = ("_bucket", "_last", "_minute", "_paused_until")

    def __init__(self, chat_id: int) -> None:
        self._bucket = _Bucket(CHAT_RATE, CHAT_BURST)
        self._minute = _Window(GROUP_MESSAGES_A_MINUTE, 60) if chat_id < 0 else None
        self._last = self._paused_until = -math.inf

    def free_at(self, *, only_an_edit: bool = False) -> float:
        at = max(self._bucket.free_at(), self._paused_until)
        if self._minute is None:
            return at
        if only_an_edit:
            at = max(at, self._minute.free_at(KEPT_FROM_EDITS), self._last + GROUP_EDIT_GAP_SECONDS)
        return max(at, self._minute.free_at())

    def spend(self, now: float) -> None:
        self._last = now
        self._bucket.spend(now)
        if self._minute:
            self._minute.spend(now)

    def pause_until(self, time: float) -> None:
        self._paused_until = time

    def is_rested(self, now: float) -> bool:
        """Whether a new one would behave the same."""
        minute_ends = self._last + (60 * _MARGIN if self._minute else 0)
        return now >= max(self._bucket.full_at, self._paused_until, minute_ends)


class Gate:
    """The rate over all chats. Live replies pass before anything else that waits."""

    def __init__(self, rate: float) -> None:
        self._bucket = _Bucket(rate, max(1, rate / 3))
        self._second = _Window(max(1, int(rate)), 1)
        self._live: deque[asyncio.Future[None]] = deque()
        self._other: deque[asyncio.Future[None]] = deque()
        self._under_way = 0
        self._timer: asyncio.TimerHandle | None = None

    @property
    def others_waiting(self) -> int:
        return len(self._other)

    def enter(self, *, live: bool) -> asyncio.Future[None]:
        """A ticket to wait on. Call `leave` when the call that it let through has ended."""
        ticket = asyncio.get_running_loop().create_future()
        (self._live if live else self._other).append(ticket)
        self._admit()
        return ticket

    def promote(self, ticket: asyncio.Future[None]) -> None:
        if not ticket.done():
            self._live.append(ticket)

    def leave(self) -> None:
        self._under_way -= 1
        self._admit()

    def _admit(self) -> None:
        while not self._timer and (line := self._live or self._other):
            if line[0].done():
                line.popleft()
                continue
            # Half of the places are kept for live replies.
            if self._under_way >= MOST_CALLS_UNDER_WAY / (1 if self._live else 2):
                return
            now = time.monotonic()
            wait = max(self._bucket.free_at(), self._second.free_at()) - now
            if wait > 0:
                self._timer = asyncio.get_running_loop().call_later(wait, self._reopen)
                return
            self._bucket.spend(now)
            self._second.spend(now)
            self._under_way += 1
            line.popleft().set_result(None)

    def _reopen(self) -> None:
        self._timer = None
        self._admit()


def retry_delay(failures: int) -> float:
    """Short enough that work resumes within seconds of a fault's end."""
    return min(0.25 * 2.0 ** min(failures, 8), 4.0)
