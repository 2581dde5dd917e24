"""`/report` and `/schedule` in a private chat, where they are about a group or a channel."""

import asyncio
import logging
import re
from typing import NamedTuple

from bot.store.backlog import Outcome, Work
from bot.store.database import StoreError
from bot.store.inbox import Arrival, Queued
from bot.store.rooms import load_room
from bot.store.standings import class_totals
from bot.telegram.api import checked_token
from bot.telegram.context import Context
from bot.telegram.logs import trace_without_message
from bot.telegram.render import render
from bot.telegram.rights import NoAnswerError, administered_chat, may_post
from bot.telegram.taps import Acknowledgement
from bot.telegram.updates import moved
from engine.dialogue.groups.events import REPORT_LINK
from engine.dialogue.groups.schedule import asks_for_status, asks_to_stop
from engine.dialogue.groups.tutor import GroupTutor
from engine.dialogue.replies import Message

log = logging.getLogger(__name__)

_COMMAND = re.compile(rf"\s*/(?:(report|schedule)(?!\S)|start {REPORT_LINK}(?=-\d))", re.IGNORECASE)
_CHAT = re.compile(
    r"""(?<!\S)(?:
        # A link to a post is the only way that the apps show a private channel's id.
        (?:https?://)?t\.me/c/(?P<private>[0-9]{1,15})(?:/\S*)?
        | (?:@|(?:https?://)?t\.me/(?!joinchat/)(?:s/)?)(?P<name>\w{1,64})(?:[/?]\S*)?
        # An id has three digits or more, which tells it from the offset in "UTC -5".
        | (?P<id>-[1-9][0-9]{2,17})
    )(?!\S)""",
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)
_CHANNEL_IDS_FROM = -(10**12)
_LONGEST_ARGUMENT = 200


class Request(NamedTuple):
    command: str
    chat: int | str | None
    argument: str


def read_request(update: Queued) -> Request | None:
    text = update.payload["text"] if update.payload["kind"] == "typed" else ""
    if not (command := _COMMAND.match(text)):
        return None
    name, rest = (command[1] or "report").lower(), text[command.end() :][:_LONGEST_ARGUMENT]
    if not (chat := _CHAT.search(rest)):
        return Request(name, None, "")
    argument = " ".join(rest.replace(chat[0], " ", 1).split())
    if chat["private"]:
        return Request(name, _CHANNEL_IDS_FROM - int(chat["private"]), argument)
    return Request(name, f"@{chat['name']}" if chat["name"] else int(chat["id"]), argument)


async def apply_request(
    context: Context, tutor: GroupTutor, work: Work, request: Request
) -> tuple[Outcome, list[Acknowledgement]]:
    """Deals with the work's first update."""
    outcome = Outcome(work, handled=1)
    try:
        messages = await _answer(context, tutor, outcome, request)
    except NoAnswerError:
        messages = (tutor.note("group-rights-unknown"),)
    except StoreError:
        raise
    except Exception as error:
        log.exception("Set an update aside.")
        outcome.failures.append((work.updates[0], trace_without_message(error)))
        messages = (tutor.note("group-apology"),)
    for message in messages:
        outcome.outgoing += render(message, work.chat_id, context.bot_name)
    return outcome, []


async def _answer(
    context: Context, tutor: GroupTutor, outcome: Outcome, request: Request
) -> tuple[Message, ...]:
    if request.chat is None:
        return (tutor.note(f"group-{request.command}-usage"),)
    user_id, at = outcome.work.chat_id, outcome.work.updates[0].at
    read, name = context.commits.run_as_leader, request.chat
    chat = await administered_chat(context.api, name, user_id)
    if chat is None:
        return (tutor.note("group-not-yours"),)
    chat_id, title = chat
    source = chat_id
    if isinstance(name, int) and name != chat_id:
        # The group has become a supergroup, and its records may have yet to follow.
        outcome.arrivals.append(moved(name, chat_id, at))
        source = (await read(lambda connection: load_room(connection, name))).moved_to or name
    if request.command == "schedule":
        if obstacle := await _obstacle(context, chat_id, user_id, request.argument):
            return (tutor.note(obstacle),)
        # It takes its turn among that chat's own updates.
        payload = {"kind": "schedule", "argument": request.argument, "title": title}
        outcome.arrivals.append(Arrival(chat_id, user_id, at, payload))
        return ()
    totals = await read(lambda connection: class_totals(connection, source))
    return await asyncio.to_thread(tutor.report, title, *totals)


async def _obstacle(context: Context, chat_id: int, user_id: int, argument: str) -> str | None:
    """The phrase for why a schedule cannot be changed. Nobody would see its posts fail later."""
    if asks_for_status(argument):
        return None
    if not await may_post(context.api, chat_id, user_id):
        return "group-schedule-you-cannot-post"
    bot_id = int(checked_token(context.settings).partition(":")[0])
    if asks_to_stop(argument) or await may_post(context.api, chat_id, bot_id):
        return None
    return "group-schedule-i-cannot-post"
