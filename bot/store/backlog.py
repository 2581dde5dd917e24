"""Handing out stored updates and due timers as work, and committing what comes of it.

A piece of work claims its chat and every learner in it until its outcome is committed. That keeps
each chat in order and each learner's record in one pair of hands, with no lock held meanwhile.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import Connection

from bot.store.inbox import (
    Arrival,
    Queued,
    put_aside,
    read_inbox,
    remove_from_inbox,
    store_arrivals,
)
from bot.store.learners import LearnerTurn, due_learners, export_learner, load_states, save_turns
from bot.store.outbox import Outgoing, add_to_outbox, fresh_ids, overflowing_chats
from bot.store.rooms import RoomChange, due_rooms, save_room
from bot.store.standings import withdraw_leaderboards
from bot.store.votes import OwedVote, mark_paid, owed_votes

MOST_WAITING = 5000
MOST_AT_WORK = 200
MOST_TIMERS_AT_WORK = 50
# A flooding chat goes to the back of the line after this many.
MOST_UPDATES_A_GO = 20
MOST_FROM_A_GROUP = 100


@dataclass(slots=True)
class Work:
    """A chat's next updates, or its timer if there are none."""

    chat_id: int
    updates: list[Queued]
    learner_ids: set[int]
    # For a private chat: its learner as saved, if seen before, and their votes in groups since.
    states: dict[int, str] = field(default_factory=dict)
    owed: list[OwedVote] = field(default_factory=list)
    # Whether the chat has so many replies waiting that it must be given no more.
    overflowing: bool = False


@dataclass(slots=True)
class Outcome:
    work: Work
    # How many of the updates it deals with. The rest are handed out again.
    handled: int = 0
    turns: list[LearnerTurn] = field(default_factory=list)
    outgoing: list[Outgoing] = field(default_factory=list)
    # Updates to set aside, each with the reason.
    failures: list[tuple[Queued, str]] = field(default_factory=list)
    # The votes that its turns took into the learner's record.
    paid: list[OwedVote] = field(default_factory=list)
    room: RoomChange | None = None
    # Passed on to other chats.
    arrivals: list[Arrival] = field(default_factory=list)
    # Chats whose queued messages its commit has withdrawn or readdressed.
    disturbed: list[int] = field(default_factory=list)

    @property
    def request(self) -> str | None:
        """Only its last turn may make one."""
        return self.turns[-1].turn.request if self.turns else None


class Backlog:
    """The leader's view of the inbox. It is of no use after a transaction has failed."""

    def __init__(self, connection: Connection) -> None:
        self._outbox_ids = fresh_ids(connection)
        self._read_up_to = 0
        self._waiting: dict[int, deque[Queued]] = {}
        self._waiting_count = 0
        # Ids of chats and of learners. A private chat has its learner's id, and no group does.
        self._claimed: set[int] = set()
        self._at_work = 0
        self._timers_at_work = 0

    @property
    def idle(self) -> bool:
        return not self._waiting and not self._at_work

    def commit(self, connection: Connection, outcomes: list[Outcome]) -> None:
        handled = [update for one in outcomes for update in one.work.updates[: one.handled]]
        remove_from_inbox(connection, handled)
        put_aside(connection, (failure for one in outcomes for failure in one.failures))
        mark_paid(connection, (vote for one in outcomes for vote in one.paid))
        if arrivals := [one.arrivals for one in outcomes if one.arrivals]:
            store_arrivals(connection, arrivals)
        for outcome in outcomes:
            if outcome.room:
                save_room(connection, outcome.room)
                if outcome.room.moved_from:
                    outcome.disturbed += [outcome.room.moved_from, outcome.room.chat_id]
            if outcome.request == "forget":
                self._withdraw_from_groups(connection, outcome)
        save_turns(connection, [turn for one in outcomes for turn in one.turns])
        for outcome in outcomes:
            if outcome.request == "export":
                export = export_learner(connection, outcome.turns[-1].learner_id)
                outcome.outgoing[-1].payload["document"]["content"] = export.content
            self._release(outcome)
        outgoing = [message for one in outcomes for message in one.outgoing]
        add_to_outbox(connection, outgoing, self._outbox_ids)

    def hand_out(
        self,
        connection: Connection,
        timers_due_by: datetime | None,
        rooms_due_by: datetime | None = None,
    ) -> list[Work]:
        self._read_inbox(connection)
        works = self._updates_to_apply()
        by_chat = {work.chat_id: work for work in works}
        for chat_id in overflowing_chats(connection, by_chat):
            by_chat[chat_id].overflowing = True
        if rooms_due_by:
            works += self._timers_to_fire(due_rooms(connection, rooms_due_by, MOST_TIMERS_AT_WORK))
        if timers_due_by:
            due = due_learners(connection, timers_due_by, MOST_TIMERS_AT_WORK)
            works += self._timers_to_fire(due)
        private = {work.chat_id: work for work in works if work.chat_id > 0}
        for id_, state in load_states(connection, private).items():
            private[id_].states[id_] = state
        for id_, owed in owed_votes(connection, private).items():
            private[id_].owed = owed
        return works

    def _withdraw_from_groups(self, connection: Connection, forgetting: Outcome) -> None:
        """What the learner did in a group beforehand must not be applied afterwards."""
        learner_id, asked = forgetting.work.chat_id, forgetting.work.updates[forgetting.handled - 1]
        forgetting.disturbed += [learner_id, *withdraw_leaderboards(connection, learner_id)]
        for chat_id, queue in list(self._waiting.items()):
            if earlier := [one for one in queue if one.user_id == learner_id and one.id < asked.id]:
                remove_from_inbox(connection, earlier)
                self._waiting_count -= len(earlier)
                for update in earlier:
                    queue.remove(update)
                if not queue:
                    del self._waiting[chat_id]

    def _read_inbox(self, connection: Connection) -> None:
        for update in read_inbox(connection, self._read_up_to, MOST_WAITING - self._waiting_count):
            self._waiting.setdefault(update.chat_id, deque()).append(update)
            self._waiting_count += 1
            self._read_up_to = update.id

    def _updates_to_apply(self) -> list[Work]:
        works = []
        for chat_id in list(self._waiting):
            if self._at_work >= MOST_AT_WORK:
                break
            if chat_id in self._claimed:
                continue
            queue = self._waiting[chat_id]
            updates: list[Queued] = []
            most = MOST_UPDATES_A_GO if chat_id > 0 else MOST_FROM_A_GROUP
            while queue and len(updates) < most:
                if queue[0].user_id in self._claimed:
                    break
                updates.append(queue.popleft())
            if updates:
                del self._waiting[chat_id]
                if queue:
                    self._waiting[chat_id] = queue
                learner_ids = {update.user_id for update in updates if update.user_id}
                works.append(self._claim(Work(chat_id, updates, learner_ids)))
        return works

    def _timers_to_fire(self, due: Sequence[int]) -> list[Work]:
        # A timer stays due until its outcome is committed, so it fires once whatever happens.
        free = [id_ for id_ in due if id_ not in self._claimed and id_ not in self._waiting]
        room = MOST_TIMERS_AT_WORK - self._timers_at_work
        return [self._claim(Work(id_, [], {id_})) for id_ in free[:room]]

    def _claim(self, work: Work) -> Work:
        self._claimed.update(work.learner_ids, [work.chat_id])
        self._at_work += 1
        self._timers_at_work += not work.updates
        return work

    def _release(self, outcome: Outcome) -> None:
        work = outcome.work
        self._claimed.difference_update(work.learner_ids, [work.chat_id])
        self._at_work -= 1
        self._timers_at_work -= not work.updates
        self._waiting_count -= outcome.handled
        if rest := work.updates[outcome.handled :]:
            self._waiting.setdefault(work.chat_id, deque()).extendleft(reversed(rest))
