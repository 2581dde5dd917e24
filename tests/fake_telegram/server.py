"""The fake Bot API server. It runs on a thread of its own, and tests drive it from theirs."""

import asyncio
import itertools
import threading
import time
from collections import Counter
from dataclasses import dataclass

from aiohttp import web

from tests.fake_telegram.chats import Chat, Tap
from tests.fake_telegram.methods import Methods
from tests.fake_telegram.refusal import RefusalError, ViolationError
from tests.fake_telegram.updates import Updates

TOKEN = "123456:AAFakeTokenForTheLoopbackServer_0123"
# Only a failing test waits this long, so it can allow for a very busy machine.
PATIENCE_SECONDS = 60


@dataclass
class Fault:
    """Set `times` to 0 to end it."""

    method: str
    chat: Chat | None = None
    times: float = 1
    delay: float = 0
    # A call that it strikes waits until the fault is ended.
    hold: bool = False
    refusal: RefusalError | None = None
    # Close the connection without a reply, "before" or "after" carrying out the call.
    drop: str | None = None

    def strikes(self, method, parameters):
        in_its_chat = self.chat is None or parameters.get("chat_id") == str(self.chat.id)
        return self.times > 0 and method == self.method and in_its_chat


class FakeTelegram:
    """On leaving its `with` block, it fails if the bot sent anything that Telegram calls invalid.

    `send_rate` (None to lift it) and `chat_limits` are the flood limits. `delay` slows each reply.
    """

    def __init__(self, *, send_rate=30, chat_limits=True, privacy_mode=True, delay=0):
        self.send_rate = send_rate
        self.chat_limits = chat_limits
        self.privacy_mode = privacy_mode
        self.delay = delay
        self.token = TOKEN
        self.chats = {}
        self.channel_names = {}
        self.taps = {}
        self.menus = {}
        self.files = {}
        self.uploads = 0
        self.floods = 0
        self.calls = Counter()
        self.violations = []
        self.updates = Updates()
        self.update_ids = itertools.count(500_000)
        # Called on the server's thread with each new message, for simulated learners.
        self.on_message = lambda chat, sent: None
        self._tap_ids = itertools.count(1)
        self._faults = []
        self._stalls = []
        self._methods = Methods(self)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._stop(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        assert not self.violations, self.violations

    def private_chat(self, user_id):
        return self._chat(user_id, "private")

    def group(self, chat_id, *, admins=(), topics=(), kind="supergroup"):
        return self._chat(chat_id, kind, admins=admins, topics=topics)

    def channel(self, chat_id, name, *, admins=()):
        return self.channel_names.setdefault(name, self._chat(chat_id, "channel", admins=admins))

    def push(self, **fields):
        """Queues an update. `push(**update)` delivers an earlier one again."""
        update = {"update_id": fields.get("update_id") or next(self.update_ids), **fields}
        self._loop.call_soon_threadsafe(self.updates.add, update)
        return update

    def new_tap(self):
        tap = Tap(str(next(self._tap_ids)))
        self.taps[tap.id] = tap
        return tap

    def inject(self, method, **how):
        self._faults.append(Fault(method, **how))
        return self._faults[-1]

    @staticmethod
    def wait_until(condition, timeout=PATIENCE_SECONDS):
        deadline = time.monotonic() + timeout
        while not (result := condition()):
            assert time.monotonic() < deadline, f"still waiting after {timeout} s"
            time.sleep(0.01)
        return result

    def stalled_since(self, moment):
        """For how long this server could not run. Calls made meanwhile seem to come in a bunch."""
        return sum(length for ended, length in self._stalls if ended > moment)

    async def _note_stalls(self):
        while True:
            due = time.monotonic() + 0.02
            await asyncio.sleep(0.02)
            if (now := time.monotonic()) > due + 0.05:
                self._stalls.append((now, now - due))

    def _chat(self, chat_id, kind, **details):
        if chat_id not in self.chats:
            self.chats[chat_id] = Chat(self, chat_id, kind, **details)
        return self.chats[chat_id]

    async def _start(self):
        self._stall_watch = asyncio.create_task(self._note_stalls())
        app = web.Application(client_max_size=60_000_000)
        app.router.add_post("/bot{token}/{method}", self._handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def _stop(self):
        await self.updates.close()
        await self._runner.cleanup()
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()

    async def _handle(self, request):
        method = request.match_info["method"]
        try:
            form = await request.post()
        except ConnectionError:
            return web.Response(status=400)
        parameters = {name: _value(value) for name, value in form.items()}
        self.calls[method] += 1
        fault = next((f for f in self._faults if f.strikes(method, parameters)), Fault(method))
        fault.times -= 1
        while fault.hold and fault.times > 0:
            await asyncio.sleep(0.01)
        if fault.delay:
            await asyncio.sleep(fault.delay)
        try:
            if request.match_info["token"] != self.token:
                raise RefusalError(401, "Unauthorized")
            if fault.refusal:
                raise fault.refusal
            result = None if fault.drop == "before" else await self._call(method, parameters)
            response = web.json_response({"ok": True, "result": result})
        except RefusalError as refusal:
            if isinstance(refusal, ViolationError):
                self.violations.append((method, refusal.body["description"], parameters))
            response = web.json_response(refusal.body, status=refusal.status)
        if self.delay:
            await asyncio.sleep(self.delay)
        if fault.drop and request.transport:
            request.transport.abort()
        return response

    async def _call(self, method, parameters):
        if method == "getUpdates":
            return await self.updates.poll(parameters)
        if method not in self._methods.by_name:
            raise ViolationError(f"the fake server has no method {method}")
        return self._methods.by_name[method](parameters)


def _value(field):
    if isinstance(field, str):
        return field
    with field.file:
        return field.filename, field.file.read()
