"""Asking Telegram who runs a chat. Nothing is cached, since rights can be taken away."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, TelegramError

from bot.store.inbox import Queued
from bot.telegram.api import Api

PATIENCE_SECONDS = 5
# A chat's votes wait this long for a check, and are then taken ahead of what needed it.
HOLD_SECONDS = 0.3
# Far longer than it takes to come back for an answer.
_KEPT_SECONDS = 30


class NoAnswerError(Exception):
    """Telegram could not be asked, which is not the same as a no."""


class RightsChecks:
    """Checks that go on while a chat's other updates are applied. Each is for one update."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._checks: dict[int, asyncio.Task[bool | None]] = {}

    async def answers(
        self, updates: Sequence[Queued], *, votes_waiting: bool
    ) -> dict[int, bool | None]:
        """By update id, for those known in a moment. None if Telegram could not be asked."""
        held_already = all(update.id in self._checks for update in updates)
        checks = {update.id: self._check_for(update) for update in updates}
        if not (votes_waiting and held_already):
            await asyncio.wait(checks.values(), timeout=HOLD_SECONDS)
        return {id_: check.result() for id_, check in checks.items() if check.done()}

    def close(self) -> None:
        for check in self._checks.values():
            check.cancel()

    def _check_for(self, update: Queued) -> asyncio.Task[bool | None]:
        if update.id not in self._checks:
            self._checks[update.id] = asyncio.create_task(self._check(update))
            asyncio.get_running_loop().call_later(_KEPT_SECONDS, self._checks.pop, update.id)
        return self._checks[update.id]

    async def _check(self, update: Queued) -> bool | None:
        if update.user_id is None:
            return bool(update.payload.get("anonymous_admin"))
        try:
            return await is_admin(self._api, update.chat_id, update.user_id)
        except NoAnswerError:
            return None


async def is_admin(api: Api, chat_id: int, user_id: int) -> bool:
    if member := await _ask(api, "getChatMember", chat_id, user_id=user_id):
        return member.get("status") in ("creator", "administrator")
    # Telegram promises an answer about one member only to a bot that is itself an admin.
    admins = await _ask(api, "getChatAdministrators", chat_id) or ()
    return any(admin["user"]["id"] == user_id for admin in admins)


async def may_post(api: Api, chat_id: int, user_id: int) -> bool:
    """True unless Telegram says otherwise. A channel's admin need not have the right."""
    member = await _ask(api, "getChatMember", chat_id, user_id=user_id) or {}
    denied = (member.get(f) is False for f in ("can_post_messages", "can_send_messages"))
    return member.get("status") not in ("left", "kicked") and not any(denied)


async def administered_chat(api: Api, name: int | str, user_id: int) -> tuple[int, str] | None:
    """The id and title of a group or channel, if the bot is in it and the user is its admin."""
    chat = await _ask(api, "getChat", name) or {}
    chat_id = chat.get("id", name)
    if not isinstance(chat_id, int) or chat_id > 0 or not await is_admin(api, chat_id, user_id):
        return None
    return chat_id, str(chat.get("title", name)).encode(errors="replace").decode()


async def _ask(api: Api, method: str, chat: int | str, **parameters: Any) -> Any:
    """None if Telegram refuses, as it does for a chat or a member that it cannot find."""
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS):
            for _ in range(2):
                try:
                    answer = await api.call(method, chat_id=chat, **parameters)
                except ChatMigrated as move:
                    chat = move.new_chat_id
                except (BadRequest, Forbidden, InvalidToken):
                    # The library reports any 404 as a bad token.
                    return None
                except TelegramError:
                    await asyncio.sleep(0.2)
                else:
                    return answer if isinstance(answer, dict | list) else None
    raise NoAnswerError
