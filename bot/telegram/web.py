"""The public port, for the webhook and /healthz, and the private one, for /metrics."""

import asyncio
import hmac
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from yarl import URL

from bot.settings import Settings
from bot.store.commits import ping
from bot.store.database import StoreError
from bot.store.tables import inbox, outbox
from bot.store.upkeep import depth
from bot.telegram.api import checked_token
from bot.telegram.context import Context
from bot.telegram.intake import Intake
from engine.errors import TutorError

MOST_BODY_BYTES = 256 * 1024
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


def webhook_secret(settings: Settings) -> str:
    """By default it is made from the token, so that replicas agree on it without being told."""
    if settings.webhook_secret:
        return settings.webhook_secret.get_secret_value()
    return hmac.new(checked_token(settings).encode(), b"webhook", "sha256").hexdigest()


class Routes:
    def __init__(self, context: Context, intake: Intake) -> None:
        self._context = context
        self._intake = intake
        self._secret = webhook_secret(context.settings).encode()

    def public(self) -> list[web.RouteDef]:
        routes = [web.get("/healthz", self._health)]
        if url := self._context.settings.webhook_url:
            routes.append(web.post(URL(url).path, self._update))
        return routes

    def private(self) -> list[web.RouteDef]:
        return [web.get("/healthz", self._health), web.get("/metrics", self._metrics)]

    async def _update(self, request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, self._secret):
            raise web.HTTPForbidden
        try:
            update = json.loads(await request.read())
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest from None
        with suppress(StoreError):
            if await self._intake.has_room():
                await self._intake.store([update])
                return web.Response()
        raise web.HTTPServiceUnavailable(headers={"Retry-After": "1"})

    async def _health(self, _: web.Request) -> web.Response:
        try:
            await asyncio.wait_for(self._context.commits.run(ping), 2)
        except (StoreError, TimeoutError):
            raise web.HTTPServiceUnavailable(text="database unavailable\n") from None
        return web.Response(text="ok\n")

    async def _metrics(self, _: web.Request) -> web.Response:
        metrics, commits = self._context.metrics, self._context.commits
        # The other metrics matter most when the database is down.
        with suppress(StoreError, TimeoutError):
            counting = commits.run(lambda c: {q.name: depth(c, q) for q in (inbox, outbox)})
            for queue, rows in (await asyncio.wait_for(counting, 2)).items():
                metrics.depth.labels(queue).set(rows)
        metrics.leading.set(commits.leading)
        body = generate_latest(metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})


@asynccontextmanager
async def listening(routes: list[web.RouteDef], host: str, port: int | None) -> AsyncIterator[None]:
    """Opens nothing if there is no port."""
    if port is None:
        yield
        return
    app = web.Application(client_max_size=MOST_BODY_BYTES)
    app.add_routes(routes)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise TutorError(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
        yield
    finally:
        await runner.cleanup()
