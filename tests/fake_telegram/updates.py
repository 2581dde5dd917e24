"""Updates waiting for the bot, and the two ways in which it can get them."""

import asyncio
import itertools
import json
from collections import defaultdict
from contextlib import suppress

import aiohttp
from yarl import URL

from tests.fake_telegram.refusal import RefusalError, bad_request


class Updates:
    """Used on the server's own thread only, apart from reading."""

    def __init__(self):
        # Those not yet confirmed.
        self.pending = []
        self.webhook = None
        # Addresses to take in turn in place of the webhook's own, as a load balancer would.
        self.replicas = []
        self._allowed = None
        self._changed = asyncio.Event()
        self._newest_poll = 0
        self._turn = itertools.count()
        self._queues = defaultdict(asyncio.Lock)
        self._posts = set()
        self._session = None

    def add(self, update):
        if self._allowed and not any(kind in update for kind in self._allowed):
            return
        self.pending.append(update)
        self._changed.set()
        if self.webhook:
            self._start_post(update)

    async def poll(self, parameters):
        if self.webhook:
            raise RefusalError(409, "Conflict: can't use getUpdates method while webhook is active")
        self._note_allowed(parameters)
        self._newest_poll = this_poll = self._newest_poll + 1
        self._changed.set()
        if offset := int(parameters.get("offset", 0)):
            unconfirmed = [update for update in self.pending if update["update_id"] >= offset]
            self.pending = unconfirmed if offset > 0 else self.pending[offset:]
        with suppress(TimeoutError):
            async with asyncio.timeout(min(int(parameters.get("timeout", 0)), 50)):
                while not self.pending and this_poll == self._newest_poll:
                    self._changed.clear()
                    await self._changed.wait()
        if this_poll != self._newest_poll:
            raise RefusalError(409, "Conflict: terminated by other getUpdates request")
        return self.pending[: min(int(parameters.get("limit", 100)), 100)]

    def set_webhook(self, parameters):
        if URL(parameters["url"]).host != "127.0.0.1" and not self.replicas:
            raise bad_request("bad webhook: this server posts to loopback only")
        self._note_allowed(parameters)
        was_set, self.webhook = self.webhook, parameters
        if not was_set:
            for update in self.pending:
                self._start_post(update)

    async def close(self):
        for post in self._posts:
            post.cancel()
        await asyncio.gather(*self._posts, return_exceptions=True)
        if self._session:
            await self._session.close()

    def _note_allowed(self, parameters):
        if "allowed_updates" in parameters:
            self._allowed = json.loads(parameters["allowed_updates"])

    def _start_post(self, update):
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=40), timeout=aiohttp.ClientTimeout(sock_read=5)
        )
        post = asyncio.create_task(self._post(update))
        self._posts.add(post)
        post.add_done_callback(self._posts.discard)

    async def _post(self, update):
        body = next(value for key, value in update.items() if key != "update_id")
        async with self._queues[(body.get("chat") or body.get("from", {})).get("id")]:
            while webhook := self.webhook:
                urls = self.replicas or [webhook["url"]]
                headers = {"X-Telegram-Bot-Api-Secret-Token": webhook.get("secret_token", "")}
                with suppress(aiohttp.ClientError, TimeoutError):
                    url = urls[next(self._turn) % len(urls)]
                    async with self._session.post(url, json=update, headers=headers) as response:
                        if response.status == 200:
                            self.pending.remove(update)
                            return
                await asyncio.sleep(0.2)
