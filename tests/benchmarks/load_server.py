"""The least that passes for Telegram's Bot API. The strict fake would cost more than the bots do.

It has no thread: it serves while `wait_until` is waiting.
"""

import asyncio
import itertools
import json
import re
import time
from collections import deque

_LENGTH = re.compile(rb"content-length: *(\d+)", re.IGNORECASE)
_BOT = b'{"id":1,"is_bot":true,"first_name":"Tutor","username":"tutor_bot"}'
_PHOTO = b'"photo":[{"file_id":"%d","file_unique_id":"u","width":800,"height":500}],"caption"'
_MOST_UPDATES = 100


def _number(name, body):
    """From a form, a multipart form or JSON."""
    found = re.search(name + rb'(?:=|": ?|".*?\r\n\r\n)(\d+)', body, re.DOTALL)
    return int(found[1]) if found else 0


def _message(number, chat_id, sender, content):
    return (
        b'{"message_id":%d,"from":%b,"chat":{"id":%d,"first_name":"Ada","type":"private"},'
        b'"date":%d,%b}' % (number, sender, chat_id, time.time(), content)
    )


class _Connection(asyncio.Protocol):
    def __init__(self, server):
        self._server, self._received = server, b""

    def connection_made(self, transport):
        self._transport = transport

    def data_received(self, data):
        self._received += data
        head, ended, body = self._received.partition(b"\r\n\r\n")
        length = _LENGTH.search(head)
        if ended and len(body) >= (int(length[1]) if length else 0):
            self._received = b""
            method = head.split(b" ", 2)[1].rpartition(b"/")[2]
            self._server.call(self, method, body, upload=b"multipart/" in head)

    def reply(self, result):
        body = b'{"ok":true,"result":%b}' % result
        if not self._transport.is_closing():
            self._transport.write(
                b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\n"
                b"Content-Length: %d\r\n\r\n%b" % (len(body), body)
            )


class LoadServer:
    """`delay` slows the answer to every call, getUpdates included."""

    token = "1:benchmark"

    def __init__(self):
        self.delay = 0
        self.polled = False
        self.on_message = lambda chat_id, upload: None
        self.loop = asyncio.new_event_loop()
        self._ids = itertools.count(1)
        self._unconfirmed = deque()
        self._poller = self._poll_timer = None

    def __enter__(self):
        listening = self.loop.create_server(lambda: _Connection(self), "127.0.0.1", 0, backlog=2048)
        self._listener = self.loop.run_until_complete(listening)
        self.url = f"http://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    def __exit__(self, *_):
        self._listener.close()
        # Lets the connections of a bot that has gone be closed.
        self.serve_for(0.05)
        self.loop.close()

    def serve_for(self, seconds):
        self.loop.run_until_complete(asyncio.sleep(seconds))

    def wait_until(self, condition, timeout):
        deadline = time.monotonic() + timeout
        while not condition():
            assert time.monotonic() < deadline, f"still waiting after {timeout} s"
            self.serve_for(0.05)

    def push(self, chat_id, text, *, tap):
        number, quoted = next(self._ids), json.dumps(text).encode()
        user = b'{"id":%d,"is_bot":false,"first_name":"Ada","language_code":"en"}' % chat_id
        if tap:
            content = (
                b'"callback_query":{"id":"%d","from":%b,"chat_instance":"1","data":%b,"message":%b}'
                % (number, user, quoted, _message(number, chat_id, _BOT, b'"text":"A question"'))
            )
        else:
            content = b'"message":' + _message(number, chat_id, user, b'"text":' + quoted)
        self._unconfirmed.append((number, b'{"update_id":%d,%b}' % (number, content)))
        if self._poller:
            self._end_poll_after(0)

    def call(self, connection, method, body, *, upload):
        if method == b"getUpdates":
            self._poll(connection, body)
        elif method.startswith(b"send"):
            number, chat_id = next(self._ids), _number(b"chat_id", body)
            field = _PHOTO % number if method == b"sendPhoto" else b'"text"'
            # Telegram sends the message back, so a long one costs more to read.
            content = b'%b:"%b"' % (field, b"x" * min(len(body), 2000))
            self._answer(connection, _message(number, chat_id, _BOT, content))
            self.on_message(chat_id, upload)
        else:
            self._answer(connection, _BOT if method == b"getMe" else b"true")

    def _answer(self, connection, result):
        if self.delay:
            self.loop.call_later(self.delay, connection.reply, result)
        else:
            connection.reply(result)

    def _poll(self, connection, body):
        self.polled, self._poller = True, connection
        offset = _number(b"offset", body)
        while self._unconfirmed and self._unconfirmed[0][0] < offset:
            self._unconfirmed.popleft()
        self._end_poll_after(0 if self._unconfirmed else _number(b"timeout", body))

    def _end_poll_after(self, seconds):
        if self._poll_timer:
            self._poll_timer.cancel()
        self._poll_timer = self.loop.call_later(seconds, self._end_poll)

    def _end_poll(self):
        updates = [update for _, update in itertools.islice(self._unconfirmed, _MOST_UPDATES)]
        self._answer(self._poller, b"[%b]" % b",".join(updates))
        self._poller = None
