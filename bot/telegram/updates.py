"""From Telegram's updates to the little that the inbox keeps. Names are never kept."""

import logging
import re
import zlib
from typing import Any

from bot.store.inbox import Arrival

log = logging.getLogger(__name__)

WANTED = ["message", "edited_message", "callback_query", "my_chat_member"]

_MEDIA = {"sticker": "sticker", "photo": "photo", "voice": "voice", "video_note": "voice"}
_NOT_FROM_THE_LEARNER = {
    "pinned_message",
    "message_auto_delete_timer_changed",
    "write_access_allowed",
    "chat_background_set",
    "forum_topic_created",
    "forum_topic_edited",
}
_ADDRESSED_COMMAND = re.compile(r"(/\w+)@(\w+)")
_MALFORMED = (AttributeError, KeyError, TypeError)


def update_id(update: Any) -> int | None:
    try:
        return _id(update["update_id"])
    except _MALFORMED:
        return None


def read_update(update: Any, bot_name: str, at: float) -> Arrival | None:
    """None for an update that needs nothing doing, or that names nobody to apologise to."""
    try:
        kind = next((kind for kind in WANTED if kind in update), None)
        if kind is None:
            return None
        body = update[kind]
        if kind == "callback_query":
            # A tap may come without its message.
            chat_id = _id(
                body["message"]["chat"]["id"] if "message" in body else body["from"]["id"]
            )
        else:
            chat_id = _id(body["chat"]["id"])
        mark = (kind, chat_id, body.get("id"), body.get("message_id"), body.get("date"))
        identity = _id(update["update_id"]), zlib.crc32(ascii(mark).encode())
    except _MALFORMED:
        log.warning("Skipped update %s, which names no chat or has no id.", update_id(update))
        return None
    private = chat_id > 0
    try:
        payload = _private(kind, body, bot_name) if private else _group(kind, body)
    except _MALFORMED:
        payload = {"kind": "malformed", "update": kind} if private else None
    return (
        Arrival(chat_id, chat_id if private else None, at, payload, identity) if payload else None
    )


def _private(kind: str, body: dict[str, Any], bot_name: str) -> dict[str, Any] | None:
    if kind == "callback_query":
        return _tap(body)
    if kind == "my_chat_member":
        return {"kind": "blocked"} if body["new_chat_member"]["status"] == "kicked" else None
    if kind == "edited_message":
        # A live location is edited every few seconds, by nobody.
        return None if "location" in body else {"kind": "unreadable", "what": "edit"}
    if "text" in body:
        typed = {"kind": "typed", "text": _without_bot_name(_text(body["text"]), bot_name)}
        quoted = body.get("reply_to_message", {})
        if quoted.get("from", {}).get("is_bot"):
            typed["quoted"] = _text(quoted.get("text") or quoted.get("caption") or "")
        return typed
    if not _NOT_FROM_THE_LEARNER.isdisjoint(body):
        return None
    what = next((what for field, what in _MEDIA.items() if field in body), "other")
    return {"kind": "unreadable", "what": what}


def _group(kind: str, body: dict[str, Any]) -> dict[str, Any] | None:
    return _tap(body) if kind == "callback_query" else None


def _tap(query: dict[str, Any]) -> dict[str, Any]:
    return {"kind": "tap", "data": _text(query.get("data", "")), "query_id": _text(query["id"])}


def _without_bot_name(text: str, bot_name: str) -> str:
    command = _ADDRESSED_COMMAND.match(text)
    if command and command[2].lower() == bot_name.lower():
        return command[1] + text[command.end() :]
    return text


def _id(value: object) -> int:
    if type(value) is not int or abs(value) >= 2**62:
        raise TypeError("not an id")
    return value


def _text(value: object) -> str:
    """Without the characters that Telegram and PostgreSQL would refuse if they were sent on."""
    if not isinstance(value, str):
        raise TypeError("not text")
    return value.encode(errors="replace").decode().replace("\0", " ")
