"""Putting a private chat's updates and timers through the engine."""

import logging
import secrets
from dataclasses import replace
from datetime import timedelta
from typing import Any

from bot.store.backlog import Outcome, Work
from bot.store.inbox import Queued
from bot.store.learners import EXPORT_FILENAME, LearnerTurn
from bot.telegram.admin_requests import read_request
from bot.telegram.context import Context
from bot.telegram.logs import trace_without_message
from bot.telegram.render import render
from bot.telegram.taps import Acknowledgement
from engine.dialogue.events import Blocked, Event, Pressed, Typed, Unreadable, Wake
from engine.dialogue.replies import Document, Message
from engine.dialogue.turn import SlowTurnError, Turn

log = logging.getLogger(__name__)

RETRY_FAILED_TIMER_AFTER = timedelta(hours=1)


def apply_private(
    context: Context, work: Work, quick: bool
) -> tuple[Outcome, list[Acknowledgement]]:
    """With `quick`, raises SlowTurnError if any of its turns could be slow."""
    chat = _PrivateChat(context, work, quick)
    if not work.updates:
        chat.wake()
    for update in work.updates:
        if context.groups and read_request(update):
            break
        chat.handle(update)
        # The store carries out a request when it commits, and later updates must see the result.
        if chat.outcome.request:
            break
    return chat.outcome, chat.taps


class _PrivateChat:
    def __init__(self, context: Context, work: Work, quick: bool) -> None:
        self._quick = quick
        self.outcome = Outcome(work)
        self.taps: list[Acknowledgement] = []
        self._context = context
        self._id = work.chat_id
        self._state = work.states.get(self._id)

    def handle(self, update: Queued) -> None:
        turn = None
        try:
            turn = self._take_turn(_event(update.payload))
        except SlowTurnError:
            raise
        except Exception as error:
            log.exception("Set an update aside.")
            self.outcome.failures.append((update, trace_without_message(error)))
            if update.payload["kind"] != "blocked":
                apology = self._context.tutor.apology()
                self.outcome.outgoing += render(apology, self._id, self._context.bot_name)
        if query_id := update.payload.get("query_id"):
            self.taps.append(Acknowledgement(query_id, turn.notice if turn else None))
        self.outcome.handled += 1

    def wake(self) -> None:
        try:
            self._take_turn(Wake())
        except SlowTurnError:
            raise
        except Exception:
            log.exception("A timer failed, and was put off.")
            now = self._context.clock()
            unchanged = Turn(self._state or "", wake_at=now + RETRY_FAILED_TIMER_AFTER)
            self.outcome.turns.append(LearnerTurn(self._id, unchanged, now))

    def _take_turn(self, event: Event) -> Turn:
        """Changes nothing if it raises."""
        now = self._context.clock()
        seed = secrets.randbits(31) if self._state is None else 0
        state, owed, groups = self._state, self.outcome.work.owed, self._context.groups
        if groups and owed and not self.outcome.paid:
            votes = [(vote.evidence, int(vote.at)) for vote in owed]
            state = groups.credit(state, votes, now, seed=seed)
        turn = self._context.tutor.respond(state, event, now, seed=seed, quick=self._quick)
        live = not isinstance(event, Wake)
        if not live and turn.wake_at and turn.wake_at <= now:
            raise ValueError("a timer that is due again at once would fire without end")
        outgoing = [
            part
            for message in (() if isinstance(event, Blocked) else _messages(turn))
            for part in render(message, self._id, self._context.bot_name, live=live)
        ]
        if turn.request == "forget":
            self.outcome.outgoing.clear()
        self.outcome.outgoing += outgoing
        self.outcome.turns.append(LearnerTurn(self._id, turn, now))
        self._state = turn.state or None
        self.outcome.paid = owed
        return turn


def _messages(turn: Turn) -> tuple[Message, ...]:
    if turn.request == "export":
        *earlier, last = turn.messages or (Message(()),)
        # The store fills it in.
        return (*earlier, replace(last, document=Document(EXPORT_FILENAME, "")))
    if turn.request == "forget":
        # A tag would keep the chat's id after delivery.
        return tuple(replace(message, tag=None) for message in turn.messages)
    return turn.messages


def _event(payload: dict[str, Any]) -> Event:
    match payload["kind"]:
        case "typed":
            return Typed(payload["text"], payload.get("quoted"))
        case "tap":
            return Pressed(payload["data"])
        case "unreadable":
            return Unreadable(payload["what"])
        case "blocked":
            return Blocked()
    raise MalformedUpdateError


class MalformedUpdateError(Exception):
    """Telegram sent an update with a field missing or of the wrong type."""
