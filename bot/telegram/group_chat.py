"""Putting a group's or a channel's updates and timers through the engine."""

import asyncio
import hmac
import logging
import math
import secrets
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import takewhile
from typing import Any

from sqlalchemy import Connection

from bot.store.backlog import Outcome, Work
from bot.store.inbox import Arrival, Queued
from bot.store.outbox import Outgoing, delivery_times, tags_of
from bot.store.rooms import RoomChange, SavedRoom, load_room
from bot.store.standings import scores
from bot.store.votes import count_votes, load_votes
from bot.telegram.api import checked_token
from bot.telegram.context import Context
from bot.telegram.logs import trace_without_message
from bot.telegram.private_chat import RETRY_FAILED_TIMER_AFTER
from bot.telegram.render import render
from bot.telegram.rights import RightsChecks
from bot.telegram.taps import Acknowledgement
from engine.dialogue.events import Blocked, Wake
from engine.dialogue.groups.events import (
    Command,
    Joined,
    Member,
    Moved,
    RemoteSchedule,
    Reply,
    RoomEvent,
    Score,
    Tap,
    Vote,
    may_overtake,
    needs,
)
from engine.dialogue.groups.turn import Post, RoomTurn
from engine.dialogue.groups.tutor import GroupTutor
from engine.dialogue.replies import Button, plain_text
from engine.errors import TutorError

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Records:
    """What the store holds that some updates need. Members are named by their ids."""

    room: SavedRoom
    votes: dict[int, dict[int, Vote]] = field(default_factory=dict)
    counts: dict[tuple[int, Vote], int] | None = None
    scores: dict[int, Score] = field(default_factory=dict)
    # When the open questions reached the chat, by tag. Read for a timer only.
    delivered: dict[str, float] = field(default_factory=dict)
    # Of the messages that are replied to, by id.
    tags: dict[int, str] = field(default_factory=dict)
    # The group that this one continues.
    earlier: SavedRoom | None = None


async def apply_group(
    context: Context, tutor: GroupTutor, rights: RightsChecks, work: Work
) -> tuple[Outcome, list[Acknowledgement]]:
    for update in work.updates:
        _check_seal(context, update)
    # A move changes all of the records, so it is dealt with alone.
    updates = list(takewhile(lambda update: not _is_move(update), work.updates)) or work.updates[:1]
    updates, admins = await _check_rights(rights, updates)
    if work.updates and not updates:
        return Outcome(work), []
    # An outcome deals with its work's first updates, and the rest are handed out again.
    going_ahead = {update.id for update in updates}
    work.updates.sort(key=lambda update: update.id not in going_ahead)
    events = [_event(update.payload) for update in updates] or [Wake()]
    read = partial(_read, tutor, work, updates, events, context.clock().timestamp())
    records = await context.commits.run_as_leader(read)
    if new_id := records.room.moved_to:
        # The bot's leaving the old chat is no news of the new one.
        late = (update for update in updates if update.payload["kind"] != "blocked")
        return Outcome(work, len(updates), arrivals=[Arrival(new_id, *u[2:]) for u in late]), []
    chat = _GroupChat(context, tutor, work, records, admins)
    await asyncio.to_thread(chat.handle_all, updates, events)
    return chat.outcome, chat.taps


def _seal(context: Context, data: str, chat_id: int, topic: int | None) -> str:
    signed = f"button {data} {chat_id} {topic or 0}".encode()
    return hmac.new(checked_token(context.settings).encode(), signed, "sha256").hexdigest()[:10]


def _check_seal(context: Context, update: Queued) -> None:
    """A tap that has only its data to say where it is from could otherwise name any chat."""
    tap = update.payload
    if seal := tap.pop("seal", None):
        genuine = _seal(context, tap["data"], update.chat_id, tap.get("topic"))
        if not hmac.compare_digest(seal, genuine):
            tap.update(data="", topic=None)


def _read(
    tutor: GroupTutor,
    work: Work,
    updates: list[Queued],
    events: list[RoomEvent],
    now: float,
    connection: Connection,
) -> _Records:
    chat_id, members = work.chat_id, work.learner_ids
    records = _Records(load_room(connection, chat_id))
    wanted = set().union(*map(needs, events))
    if updates and _is_move(updates[0]):
        records.earlier = load_room(connection, updates[0].payload["from"])
    try:
        in_play, voting = tutor.rounds_in_play(records.room.state)
    except (TutorError, ValueError):
        # Raising here would fail every chat's transaction. The turn fails by itself, later.
        return records
    records.votes = load_votes(connection, chat_id, in_play, members)
    if voting and "recount" in wanted:
        records.counts = count_votes(connection, chat_id, voting)
    if in_play and not updates:
        tags = tutor.open_tags(records.room.state)
        records.delivered = delivery_times(connection, chat_id, tags, now)
    if replied_to := {update.payload["to"] for update in updates if "to" in update.payload}:
        records.tags = tags_of(connection, chat_id, replied_to)
    if "scores" in wanted:
        records.scores = scores(connection, chat_id, members)
    return records


async def _check_rights(
    rights: RightsChecks, updates: list[Queued]
) -> tuple[list[Queued], dict[int, bool | None]]:
    """Also says which updates can go on: all before a check that is slow, and any votes after."""
    asking = [update for update in updates if "rights" in needs(_event(update.payload))]
    if not asking:
        return updates, {}
    votes = {update.id for update in updates if may_overtake(_event(update.payload))}
    admins = await rights.answers(asking, votes_waiting=bool(votes))
    slow = next((update.id for update in asking if update.id not in admins), math.inf)
    return [update for update in updates if update.id < slow or update.id in votes], admins


class _GroupChat:
    def __init__(
        self,
        context: Context,
        tutor: GroupTutor,
        work: Work,
        records: _Records,
        admins: dict[int, bool | None],
    ) -> None:
        self.outcome = Outcome(work)
        self.taps: list[Acknowledgement] = []
        self._context, self._tutor = context, tutor
        self._id = work.chat_id
        self._records, self._admins = records, admins
        self._state = records.room.state

    def handle_all(self, updates: list[Queued], events: list[RoomEvent]) -> None:
        if not updates:
            self._wake()
        for update, event in zip(updates, events, strict=False):
            change = self.outcome.room
            # The scores were read beforehand, so these must be saved before they are used again.
            if change and change.verdicts and "scores" in needs(event):
                break
            if _is_move(update):
                self._move(update)
            else:
                self._handle(update, event)
            self.outcome.handled += 1

    def _handle(self, update: Queued, event: RoomEvent) -> None:
        if isinstance(event, Reply):
            event = replace(event, tag=self._records.tags.get(update.payload.get("to", 0), ""))
        try:
            turn = self._take_turn(event, update)
        except Exception as error:
            log.exception("Set an update aside.")
            self.outcome.failures.append((update, trace_without_message(error)))
            apology = self._tutor.note("group-apology")
            turn = RoomTurn(notice=plain_text(apology.blocks))
            if isinstance(event, Command):
                self.outcome.outgoing += self._render(Post(apology, event.topic), None)
        if query_id := update.payload.get("query_id"):
            self.taps.append(Acknowledgement(query_id, turn.notice, turn.alert))

    def _move(self, update: Queued) -> None:
        earlier = self._records.earlier
        if earlier is None or earlier.moved_to:
            return
        if earlier.state:
            self._handle(update, Moved(earlier.state))
        change = self.outcome.room or RoomChange(self._id, "", self._context.clock())
        self.outcome.room = replace(change, moved_from=update.payload["from"])

    def _wake(self) -> None:
        try:
            self._take_turn(Wake(), None)
        except Exception:
            log.exception("A timer failed, and was put off.")
            now = self._context.clock()
            later = now + RETRY_FAILED_TIMER_AFTER
            self.outcome.room = RoomChange(self._id, self._state, now, later)

    def _take_turn(self, event: RoomEvent, update: Queued | None) -> RoomTurn:
        """Changes nothing if it raises."""
        now, records = self._context.clock(), self._records
        user_id = update.user_id if update and not _is_move(update) else None
        state = self._state
        if records.counts is not None:
            state = self._tutor.recount(state, records.counts)
        if records.delivered:
            state = self._tutor.time_from_delivery(state, records.delivered)
        member = self._member(user_id, update, event) if update else Member()
        seed = 0 if state else secrets.randbits(31)
        turn = self._tutor.respond(state, event, member, now, seed=seed, address=str(self._id))
        if update is None and turn.wake_at and turn.wake_at <= now:
            raise ValueError("a timer that is due again at once would fire without end")
        outgoing = [part for post in turn.posts for part in self._render(post, user_id)]

        records.counts, self._state = None, turn.state
        queued = self.outcome.outgoing
        queued[:] = [one for one in queued if not any(new.replaces(one) for new in outgoing)]
        queued += outgoing
        change = self.outcome.room = self.outcome.room or RoomChange(self._id, "", now)
        change.state, change.wake_at = turn.state, turn.wake_at
        change.verdicts += [(user_id, verdict) for verdict in turn.verdicts]
        if user_id:
            records.votes.setdefault(user_id, {}).update(turn.votes)
            change.votes |= {(user_id, number): vote for number, vote in turn.votes.items()}
            if turn.listed_as is not None:
                change.listings[user_id] = turn.listed_as
                records.scores[user_id] = Score(turn.listed_as, member.points)
        return turn

    def _member(self, user_id: int | None, update: Queued, event: RoomEvent) -> Member:
        is_admin = self._admins.get(update.id)
        known = self._records.scores if "scores" in needs(event) else {}
        rivals = tuple(score for id_, score in known.items() if score.name and id_ != user_id)
        if user_id is None:
            return Member(is_admin=is_admin, rivals=rivals)
        own = known.get(user_id, Score("", 0))
        return Member(
            is_person=True,
            is_admin=is_admin,
            votes=self._records.votes.get(user_id, {}),
            name=update.payload.get("name", ""),
            listed_as=own.name,
            points=own.points,
            rivals=rivals,
        )

    def _render(self, post: Post, user_id: int | None) -> list[Outgoing]:
        chat_id = user_id if post.privately and user_id else self._id
        rows = (tuple(self._with_origin(b, post.topic) for b in r) for r in post.message.buttons)
        message = replace(post.message, buttons=tuple(rows))
        parts = render(message, chat_id, self._context.bot_name, topic=post.topic, live=post.live)
        if not post.message.edit:
            return parts
        # Of a message that went out in parts, only the last can be redrawn.
        payload = parts[-1].payload | {"only_in_place": not post.message.buttons}
        return [replace(parts[-1], payload=payload, edit=True)]

    def _with_origin(self, button: Button, topic: int | None) -> Button:
        """Telegram does not promise to say which message was tapped."""
        if button.private:
            return button
        seal = _seal(self._context, button.data, self._id, topic)
        return replace(button, data=f"{button.data}@{self._id}/{topic or 0}/{seal}")


def _is_move(update: Queued) -> bool:
    return bool(update.payload["kind"] == "moved")


def _event(payload: dict[str, Any]) -> RoomEvent:
    topic = payload.get("topic")
    match payload["kind"]:
        case "tap":
            return Tap(payload["data"], topic)
        case "command":
            return Command(payload["command"], payload["argument"], topic)
        case "reply":
            return Reply(payload["text"], payload["quoted"], topic)
        case "schedule":
            return RemoteSchedule(payload["argument"], payload["title"])
        case "joined":
            return Joined()
        case "moved":
            return Moved("")
    return Blocked()
