"""From the engine's messages to Telegram's HTML. All escaping and all size limits are here.

A payload is one call's worth: `text`, and any of `markup`, `figure` and `document`. An edit marked
`only_in_place` is dropped if its original is gone; any other is then sent as a new message.
"""

from collections.abc import Iterator
from html import escape
from typing import Any, NamedTuple

import msgspec
from telegram.constants import CallbackQueryLimit, InlineKeyboardButtonLimit, MessageLimit

from bot.store.outbox import Outgoing
from bot.telegram.figures import FIGURES
from engine.dialogue.replies import (
    Block,
    Button,
    Message,
    Paragraph,
    Sample,
    Steps,
    Table,
    table_lines,
)


class _Span(NamedTuple):
    """Plain text, the gap before it, and the HTML element to put it in."""

    gap: str
    text: str
    element: str = ""


def render(
    message: Message, chat_id: int, bot_name: str, *, topic: int | None = None, live: bool = True
) -> list[Outgoing]:
    """The buttons and the tag go on the last part. Only a message in one part can be an edit."""
    payloads = _payloads(message)
    if payloads and message.buttons:
        keyboard = [[_button(button, bot_name) for button in row] for row in message.buttons if row]
        payloads[-1]["markup"] = msgspec.json.encode({"inline_keyboard": keyboard}).decode()
    parts = [Outgoing(chat_id, payload, topic, live) for payload in payloads]
    if parts and message.tag:
        parts[-1].tag = message.tag
        parts[-1].edit = message.edit and len(parts) == 1 and not message.document
    return parts


def figure_in_words(payload: dict[str, Any]) -> str:
    """The text to send when a payload's figure cannot be."""
    alt = FIGURES.validate_json(payload["figure"]).alt or "…"
    room = MessageLimit.MAX_TEXT_LENGTH - MessageLimit.CAPTION_LENGTH - 2
    return f"{payload['text']}\n\n{_html([_Span('', next(_cut(alt, room)), 'i')])}".lstrip()


def notice_text(notice: str) -> str:
    limit = CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH
    return notice if _size(notice) <= limit else next(_cut(notice, limit - 1)).rstrip() + "…"


def _payloads(message: Message) -> list[dict[str, Any]]:
    spans = [span for block in message.blocks for span in _spans(block) if span.text.strip()]
    size = _size("".join([span.gap + span.text for span in spans]).removeprefix("\n\n"))
    figure: list[dict[str, Any]] = []
    document: list[dict[str, Any]] = []
    if message.figure:
        figure.append({"text": "", "figure": FIGURES.dump_json(message.figure).decode()})
    if file := message.document:
        attached = {"filename": file.filename, "content": file.content}
        document.append({"text": "", "document": attached})
    if (figure or document) and size <= MessageLimit.CAPTION_LENGTH:
        (document or figure)[0]["text"] = _html(spans)
        return figure + document
    pages = [spans] if size <= MessageLimit.MAX_TEXT_LENGTH else _pages(spans)
    return [*figure, *({"text": _html(page)} for page in pages if page), *document]


def _spans(block: Block) -> list[_Span]:
    match block:
        case Paragraph(text, ""):
            return [_Span("\n\n", text)]
        case Paragraph(lead=lead):
            return [_Span("\n\n", lead, "b"), _Span("", block.after_lead)]
        case Steps(lines):
            return [_Span("\n", f"{number}. {line}") for number, line in enumerate(lines, 1)]
        case Table():
            return [_Span("\n\n", "\n".join(table_lines(block)), "pre")]
        case Sample(text):
            return [_Span("\n\n", text, "pre")]


def _html(spans: list[_Span]) -> str:
    parts = []
    for gap, text, element in spans:
        safe = escape(text, quote=False)
        parts += [gap, f"<{element}>{safe}</{element}>" if element else safe]
    return "".join(parts[1:])


def _pages(spans: list[_Span]) -> list[list[_Span]]:
    pages: list[list[_Span]] = [[]]
    room = limit = int(MessageLimit.MAX_TEXT_LENGTH)
    for span in spans:
        for piece in _cut(span.text, limit - len(span.gap)):
            needed = len(span.gap) + _size(piece)
            if needed > room:
                pages.append([])
                room = limit
            if piece.strip():
                pages[-1].append(span._replace(text=piece))
                room -= needed
    return pages


def _cut(text: str, limit: int) -> Iterator[str]:
    """Pieces that fit, broken at a line's end or a space where there is one near enough."""
    while _size(text[: limit + 1]) > limit:
        # Decoding drops the half of a pair that the cut may leave.
        fits = text[:limit].encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore")
        breaks = (fits.rfind(space, len(fits) // 2) + 1 for space in "\n ")
        end = next(filter(None, breaks), len(fits))
        yield text[:end]
        text = text[end:]
    yield text


def _size(text: str) -> int:
    """In UTF-16 units, the stricter of the two ways that Telegram counts."""
    return len(text.encode("utf-16-le")) // 2


def _button(button: Button, bot_name: str) -> dict[str, str]:
    # Telegram would refuse the whole message, and the learner would see nothing.
    if not 0 < len(button.data.encode()) <= InlineKeyboardButtonLimit.MAX_CALLBACK_DATA:
        raise ValueError("a button's data must be 1 to 64 bytes")
    if button.private:
        return {"text": button.label, "url": f"https://t.me/{bot_name}?start={button.data}"}
    return {"text": button.label, "callback_data": button.data}
