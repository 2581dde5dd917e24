"""From Telegram's updates to the little that the inbox keeps. A name is kept only if it may be
wanted for a leaderboard."""

import logging
import re
import zlib
from typing import Any

from bot.store.inbox import Arrival
from engine.dialogue.groups.events import JOIN_LEADERBOARD, MENU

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
_GROUP_COMMAND = re.compile(r"/(\w{1,64})(?:@(\w+))?(?:\s+(.*))?", re.DOTALL)
# A group's button ends with its chat, its topic and a seal, as group_chat.py writes them.
_ORIGIN = re.compile(r"@(-[1-9][0-9]{0,17})/([0-9]{1,10})/([0-9a-f]{10})\Z")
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
        chat_id = _chat_of_tap(body) if kind == "callback_query" else _id(body["chat"]["id"])
        mark = (kind, chat_id, body.get("id"), body.get("message_id"), body.get("date"))
        identity = _id(update["update_id"]), zlib.crc32(ascii(mark).encode())
    except _MALFORMED:
        log.warning("Skipped update %s, which names no chat or has no id.", update_id(update))
        return None
    try:
        if chat_id < 0:
            arrival = _group(kind, body, chat_id, bot_name, at)
            return arrival and arrival._replace(identity=identity)
        payload = _private(kind, body, bot_name)
    except _MALFORMED:
        payload = {"kind": "malformed", "update": kind} if chat_id > 0 else None
    return Arrival(chat_id, chat_id, at, payload, identity) if payload else None


def moved(old: int, new: int, at: float) -> Arrival:
    """The news that a group has become a supergroup."""
    return Arrival(new, old, at, {"kind": "moved", "from": old})


def _chat_of_tap(query: dict[str, Any]) -> int:
    if message := query.get("message"):
        return _id(message["chat"]["id"])
    origin = _ORIGIN.search(str(query.get("data")))
    return int(origin[1]) if origin else _id(query["from"]["id"])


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
            typed["quoted"] = _wording(quoted)
        return typed
    if not _NOT_FROM_THE_LEARNER.isdisjoint(body):
        return None
    what = next((what for field, what in _MEDIA.items() if field in body), "other")
    return {"kind": "unreadable", "what": what}


def _group(
    kind: str, body: dict[str, Any], chat_id: int, bot_name: str, at: float
) -> Arrival | None:
    if kind == "my_chat_member":
        member = body["new_chat_member"]
        gone = member["status"] in ("left", "kicked") or member.get("is_member") is False
        return Arrival(chat_id, None, at, {"kind": "blocked"}) if gone else None
    if kind == "callback_query":
        payload, message = _group_tap(body, chat_id), body.get("message") or {}
    elif kind != "message" or body.get("is_automatic_forward"):
        return None
    elif "migrate_to_chat_id" in body or "migrate_from_chat_id" in body:
        old, new = (_id(body.get(f"migrate_{way}_chat_id", chat_id)) for way in ("from", "to"))
        return moved(old, new, at) if old != new and max(old, new) < 0 else None
    elif _brings_the_bot_in(body, bot_name):
        return Arrival(chat_id, None, at, {"kind": "joined"})
    elif said := _said_to_the_bot(body, bot_name):
        payload, message = said, body
    else:
        return None
    # A thread is a topic only in a forum. Elsewhere it is just a chain of replies.
    if message.get("is_topic_message"):
        payload["topic"] = _id(message["message_thread_id"])
    # Those who write as the group or as a channel all share one made-up sender.
    if "sender_chat" in body:
        payload["anonymous_admin"] = body["sender_chat"]["id"] == chat_id
    sender = body.get("from", {})
    if "sender_chat" in body or sender.get("is_bot") or _id(sender["id"]) <= 0:
        return Arrival(chat_id, None, at, payload)
    if payload.get("data") == JOIN_LEADERBOARD or payload.get("command") == "leaderboard":
        payload["name"] = _text(f"{sender.get('first_name', '')} {sender.get('last_name', '')}")
    return Arrival(chat_id, sender["id"], at, payload)


def _brings_the_bot_in(message: dict[str, Any], bot_name: str) -> bool:
    """A change of membership would not do, since a move to a supergroup can bring one too."""
    added = (user.get("username", "").lower() for user in message.get("new_chat_members", ()))
    return "group_chat_created" in message or bot_name.lower() in added


def _said_to_the_bot(message: dict[str, Any], bot_name: str) -> dict[str, Any] | None:
    """Chatter, and commands that may be another bot's, are not even stored."""
    text = _text(message.get("text", "")).strip()
    if command := _GROUP_COMMAND.fullmatch(text):
        name, addressee = command[1].lower(), command[2]
        ours = addressee.lower() == bot_name.lower() if addressee else name in MENU
        return {"kind": "command", "command": name, "argument": command[3] or ""} if ours else None
    original = message.get("reply_to_message")
    if text and original and _may_be_ours(original, bot_name):
        to = _id(original["message_id"])
        return {"kind": "reply", "text": text, "quoted": _wording(original), "to": to}
    return None


def _may_be_ours(message: dict[str, Any], bot_name: str) -> bool:
    """A message that is replied to need not come with its author."""
    author = message.get("from", {})
    is_bot, name = author.get("is_bot", True), author.get("username", bot_name)
    return bool(is_bot and name.lower() == bot_name.lower())


def _wording(message: dict[str, Any]) -> str:
    return _text(message.get("text") or message.get("caption") or "")


def _tap(query: dict[str, Any]) -> dict[str, Any]:
    return {"kind": "tap", "data": _text(query.get("data", "")), "query_id": _text(query["id"])}


def _group_tap(query: dict[str, Any], chat_id: int) -> dict[str, Any]:
    tap = _tap(query)
    if origin := _ORIGIN.search(tap["data"]):
        tap["data"] = tap["data"][: origin.start()]
        # The message may be missing, or be inaccessible, with a date of 0 and no topic.
        if not (query.get("message") or {}).get("date") and int(origin[1]) == chat_id:
            tap |= {"topic": int(origin[2]) or None, "seal": origin[3]}
    return tap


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
