"""The Bot API's methods, other than getUpdates. Parameters arrive as strings, files as pairs."""

import json
import re
import time
from collections import deque

from tests.fake_telegram.chats import BOT, Sent, person
from tests.fake_telegram.content import keyboard, utf16_length, visible_text
from tests.fake_telegram.refusal import RefusalError, ViolationError, bad_request, too_many_requests

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024
# About one a second with a short burst; and a group's allowance. Each is (messages, seconds).
CHAT_LIMIT = (6, 3)
GROUP_LIMIT = (20, 60)


class Methods:
    def __init__(self, telegram):
        self._telegram = telegram
        self._recent = deque(maxlen=telegram.send_rate or 1)
        self.by_name = {
            "getMe": lambda _: BOT,
            "setMyCommands": self._set_commands,
            "setWebhook": self._set_webhook,
            "deleteWebhook": self._delete_webhook,
            "sendMessage": lambda p: self._send(p, "text"),
            "sendPhoto": self._send_photo,
            "sendDocument": self._send_document,
            "editMessageText": lambda p: self._edit(p, "text"),
            "editMessageCaption": lambda p: self._edit(p, "caption"),
            "answerCallbackQuery": self._acknowledge,
            "getChat": lambda p: self._chat(p).json(),
            "getChatMember": self._member,
            "getChatAdministrators": lambda p: [
                self._member(p | {"user_id": admin}) for admin in self._chat(p).admins
            ],
        }

    def _set_commands(self, parameters):
        menu = {one["command"]: one["description"] for one in json.loads(parameters["commands"])}
        for command, description in menu.items():
            if not re.fullmatch(r"[a-z0-9_]{1,32}", command) or not 0 < len(description) <= 256:
                raise ViolationError("BOT_COMMAND_INVALID")
        scope = json.loads(parameters.get("scope", '{"type": "default"}'))["type"]
        self._telegram.menus[scope] = menu
        return True

    def _set_webhook(self, parameters):
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", parameters.get("secret_token", "-")):
            raise ViolationError("secret token contains unallowed characters")
        self._telegram.updates.set_webhook(parameters)
        return True

    def _delete_webhook(self, parameters):
        if parameters.get("drop_pending_updates") == "true":
            self._telegram.updates.pending.clear()
        self._telegram.updates.webhook = None
        return True

    def _send_photo(self, parameters):
        photo, files = parameters["photo"], self._telegram.files
        png = files.get(photo) if isinstance(photo, str) else photo[1]
        if png is None:
            raise bad_request("wrong file identifier/HTTP URL specified")
        if not png.startswith(b"\x89PNG") or len(png) > 10_000_000:
            raise ViolationError("IMAGE_PROCESS_FAILED")
        message = self._send(parameters, "caption", photo=png)
        if not isinstance(photo, str):
            self._telegram.uploads += 1
            photo = f"file-{self._telegram.uploads}"
            files[photo] = png
        size = {"file_id": photo, "file_unique_id": photo, "width": 800, "height": 500}
        return message | {"photo": [size]}

    def _send_document(self, parameters):
        if not 0 < len(parameters["document"][1]) <= 50_000_000:
            raise ViolationError("file must be non-empty and at most 50 MB")
        return self._send(parameters, "caption", document=parameters["document"])

    def _send(self, parameters, text_field, **media):
        chat = self._chat(parameters)
        topic = int(parameters.get("message_thread_id", 0)) or None
        if topic and topic not in chat.topics:
            raise bad_request("message thread not found")
        content = self._content(parameters, text_field)
        self._spend(chat)
        sent = Sent(next(chat.message_ids), *content, topic, **media)
        chat.messages.append(sent)
        self._telegram.on_message(chat, sent)
        return chat.describe(sent)

    def _edit(self, parameters, text_field):
        chat = self._chat(parameters)
        sent = next((m for m in chat.messages if m.id == int(parameters["message_id"])), None)
        if sent is None:
            raise bad_request("message to edit not found")
        if sent.has_media != (text_field == "caption"):
            raise bad_request(f"there is no {text_field} in the message to edit")
        content = self._content(parameters, text_field)
        if content == (sent.text, sent.html, sent.keyboard):
            raise bad_request("message is not modified")
        self._spend(chat)
        sent.text, sent.html, sent.keyboard = content
        sent.edits += 1
        return chat.describe(sent)

    def _content(self, parameters, text_field):
        source = parameters.get(text_field, "")
        limit = TEXT_LIMIT if text_field == "text" else CAPTION_LIMIT
        text = visible_text(source, parameters.get("parse_mode"), limit)
        if text_field == "text" and not text:
            raise ViolationError("message text is empty")
        return text, source, keyboard(parameters.get("reply_markup"))

    def _spend(self, chat):
        now = time.monotonic()
        limits = (
            [(self._recent, self._telegram.send_rate, 0.75)] if self._telegram.send_rate else []
        )
        if self._telegram.chat_limits:
            limits.append((chat.call_times, *CHAT_LIMIT))
            if chat.kind != "private":
                limits.append((chat.call_times, *GROUP_LIMIT))
        for times, most, seconds in limits:
            wait = times[-most] + seconds - now if len(times) >= most else 0
            if wait > 0 and wait > self._telegram.stalled_since(times[-most] - 1):
                self._telegram.floods += 1
                raise too_many_requests(int(wait) + 1)
        chat.call_times.append(now)
        self._recent.append(now)

    def _acknowledge(self, parameters):
        if utf16_length(parameters.get("text", "")) > 200:
            raise ViolationError("MESSAGE_TOO_LONG")
        tap = self._telegram.taps.get(parameters["callback_query_id"])
        if tap is None or tap.acknowledged_at:
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        tap.notice = parameters.get("text")
        tap.alert = parameters.get("show_alert") == "true"
        tap.acknowledged_at = time.monotonic()
        return True

    def _member(self, parameters):
        user_id = int(parameters["user_id"])
        is_admin = user_id in self._chat(parameters).admins
        return {"user": person(user_id), "status": "administrator" if is_admin else "member"}

    def _chat(self, parameters):
        name = parameters["chat_id"]
        chat = self._telegram.channel_names.get(name)
        if re.fullmatch(r"-?\d+", name):
            chat = self._telegram.chats.get(int(name))
        if chat is None and name.isdigit():
            raise RefusalError(403, "Forbidden: bot can't initiate conversation with a user")
        if chat is None:
            raise bad_request("chat not found")
        if chat.forbidden:
            raise RefusalError(403, f"Forbidden: {chat.forbidden}")
        if chat.migrated_to:
            upgraded = "group chat was upgraded to a supergroup chat"
            raise bad_request(upgraded, migrate_to_chat_id=chat.migrated_to)
        return chat
