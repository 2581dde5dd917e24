"""What Telegram accepts as a message's text and buttons."""

import html
import json
import re

from tests.fake_telegram.refusal import ViolationError

ELEMENTS = {"b", "strong", "i", "em", "u", "s", "a", "code", "pre", "blockquote", "tg-spoiler"}
_MARKUP = re.compile(r"<(/?)([\w-]+)(?: [^<>]*)?>|&(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);|[<>&]")


def visible_text(source, parse_mode, limit):
    if len(source.encode()) > 32768:
        raise ViolationError("message is too long")
    if parse_mode not in (None, "HTML"):
        raise ViolationError("unsupported parse_mode")
    text = (_without_markup(source) if parse_mode else source).strip()
    if utf16_length(text) > limit:
        raise ViolationError("message is too long")
    return text


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


def _without_markup(source):
    opened = []

    def replace(token):
        closing, element = token.groups()
        if element is None and len(token[0]) > 1:
            return html.unescape(token[0])
        if element not in ELEMENTS or (closing and opened[-1:] != [element]):
            raise ViolationError(f"can't parse entities: {token[0]} at {token.start()}")
        if closing:
            opened.pop()
        else:
            opened.append(element)
        return ""

    text = _MARKUP.sub(replace, source)
    if opened:
        raise ViolationError(f"can't parse entities: can't find end tag for {opened[-1]}")
    return text


def keyboard(reply_markup):
    rows = json.loads(reply_markup)["inline_keyboard"] if reply_markup else []
    if sum(map(len, rows)) > 100 or any(len(row) > 8 for row in rows):
        raise ViolationError("reply markup is too long")
    for button in (button for row in rows for button in row):
        if not button.get("text") or ("url" in button) == ("callback_data" in button):
            raise ViolationError("a button needs text and exactly one action")
        if not 1 <= len(button.get("callback_data", "-").encode()) <= 64:
            raise ViolationError("BUTTON_DATA_INVALID")
        link = re.search(r"[?&]start=(.*)", button.get("url", ""))
        if link and not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", link[1]):
            raise ViolationError("BUTTON_URL_INVALID")
    return rows
