"""Asking Telegram who runs a chat. Nothing is cached, since rights can be taken away."""

import asyncio
from contextlib import suppress
from typing import Any

from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.telegram.api import Api

# The chat's votes wait meanwhile.
PATIENCE_SECONDS = 2


class NoAnswerError(Exception):
    """Telegram could not be asked, which is not the same as a no."""


async def is_admin(api: Api, chat_id: int, user_id: int) -> bool:
    member = await _ask(api, "getChatMember", chat_id, user_id=user_id)
    return member.get("status") in ("creator", "administrator")


async def administered_chat(api: Api, name: int | str, user_id: int) -> tuple[int, str] | None:
    """The id and title of a group or channel, if the bot is in it and the user is its admin."""
    chat = await _ask(api, "getChat", name)
    chat_id = chat.get("id")
    if not isinstance(chat_id, int) or chat_id > 0 or not await is_admin(api, chat_id, user_id):
        return None
    return chat_id, str(chat.get("title", name)).encode(errors="replace").decode()


async def _ask(api: Api, method: str, chat: int | str, **parameters: Any) -> dict[str, Any]:
    """Empty if Telegram refuses, as it does for a chat or a member that it cannot find."""
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS):
            for _ in range(2):
                try:
                    answer = await api.call(method, chat_id=chat, **parameters)
                except ChatMigrated as move:
                    chat = move.new_chat_id
                except (BadRequest, Forbidden):
                    return {}
                except TelegramError:
                    await asyncio.sleep(0.2)
                else:
                    return answer if isinstance(answer, dict) else {}
    raise NoAnswerError
