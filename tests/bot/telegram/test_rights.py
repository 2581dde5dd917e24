import asyncio

from bot.store.inbox import Queued
from bot.telegram.rights import RightsChecks


class SlowTelegram:
    def __init__(self):
        self.calls, self.ready = 0, asyncio.Event()

    async def call(self, method, **parameters):
        self.calls += 1
        await self.ready.wait()
        return {"status": "creator"}


def test_a_slow_check_is_made_once_and_holds_votes_once():
    async def scenario():
        telegram, reveal = SlowTelegram(), [Queued(7, -10, 1, 0, {})]
        rights = RightsChecks(telegram)
        assert await rights.answers(reveal, votes_waiting=True) == {}
        telegram.ready.set()
        # Any wait at all would let the check finish.
        assert await rights.answers(reveal, votes_waiting=True) == {}
        assert await rights.answers(reveal, votes_waiting=False) == {7: True}
        assert telegram.calls == 1

    asyncio.run(scenario())
