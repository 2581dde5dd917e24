"""One outgoing message as one call to Telegram."""

from typing import Any, NamedTuple

from telegram import InputFile
from telegram.error import BadRequest

from bot.store.commits import SharedCommits
from bot.store.outbox import Outgoing, tagged_message
from bot.telegram.api import Api
from bot.telegram.figures import Figures
from bot.telegram.render import figure_in_words

_NO_PREVIEW = '{"is_disabled":true}'


class Call(NamedTuple):
    method: str
    parameters: dict[str, Any]


class ChangedError(Exception):
    """Telegram refused the message, which has been changed to a form that it may accept."""


class Courier:
    def __init__(self, api: Api, figures: Figures, commits: SharedCommits) -> None:
        self._api = api
        self._figures = figures
        self._commits = commits

    async def prepare(self, message: Outgoing) -> Call | None:
        """None if there is nothing left to send."""
        payload = message.payload
        common = {
            "chat_id": message.chat_id,
            "parse_mode": "HTML",
            "reply_markup": payload.get("markup"),
        }
        as_text = {"text": payload["text"], "link_preview_options": _NO_PREVIEW}
        as_caption = {"caption": payload["text"] or None}
        if message.edit and (target := await self._message_to_edit(message)):
            common["message_id"] = target
            if "figure" in payload:
                return Call("editMessageCaption", common | as_caption)
            return Call("editMessageText", common | as_text)
        if payload.get("only_in_place"):
            return None
        common["message_thread_id"] = message.topic
        if document := payload.get("document"):
            file = InputFile(document["content"].encode(), document["filename"])
            return Call("sendDocument", common | as_caption | {"document": file})
        if "figure" in payload:
            if photo := await self._figures.photo(payload["figure"]):
                sent = InputFile(photo, "figure.png") if isinstance(photo, bytes) else photo
                return Call("sendPhoto", common | as_caption | {"photo": sent})
            as_text["text"] = figure_in_words(payload)
        return Call("sendMessage", common | as_text)

    async def send(self, message: Outgoing, call: Call) -> int | None:
        """The id of the new message, if there is one. Raises ChangedError or a TelegramError."""
        try:
            sent = await self._api.call(call.method, **call.parameters)
        except BadRequest as refusal:
            if "not modified" in refusal.message.lower():
                return None
            if self._fall_back(message, call, refusal.message.lower()):
                raise ChangedError from None
            raise
        if not isinstance(sent, dict):
            return None
        if call.method == "sendPhoto" and sent.get("photo"):
            self._figures.remember(message.payload["figure"], sent["photo"][-1]["file_id"])
        return sent.get("message_id")

    def _fall_back(self, message: Outgoing, call: Call, reason: str) -> bool:
        went_in_words = call.method == "editMessageCaption" and "no caption" in reason
        if message.topic and "thread not found" in reason:
            message.topic = None
        elif "message_id" in call.parameters and not went_in_words:
            # The original was deleted, or is of another kind.
            message.edit = False
        elif isinstance(call.parameters.get("photo"), str):
            self._figures.forget(message.payload["figure"])
        elif call.method == "sendPhoto" or went_in_words:
            # A group can forbid pictures.
            message.payload["text"] = figure_in_words(message.payload)
            del message.payload["figure"]
        else:
            return False
        return True

    async def _message_to_edit(self, edit: Outgoing) -> int | None:
        return await self._commits.run_as_leader(
            lambda connection: tagged_message(connection, edit.chat_id, edit.tag)
        )
