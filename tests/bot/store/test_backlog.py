from datetime import UTC, datetime

import pytest

from bot.store.backlog import MOST_UPDATES_A_GO, Backlog, Outcome
from bot.store.database import THROWAWAY, open_database
from bot.store.inbox import Arrival, read_inbox, store_arrivals
from bot.store.learners import LearnerTurn, save_turns
from engine.dialogue.turn import Turn

NOW = datetime(2027, 5, 14, 9, tzinfo=UTC)


@pytest.fixture
def connection():
    with open_database(THROWAWAY).begin() as connection:
        yield connection


def arrive(connection, *chats_and_users):
    store_arrivals(connection, [[Arrival(chat, user, 0, {}) for chat, user in chats_and_users]])


def test_a_learner_in_several_chats_is_in_one_piece_of_work_at_a_time(connection):
    backlog = Backlog(connection)
    arrive(connection, (1, 1), (-10, 2), (-10, 1), (-10, 3), (-20, 1))
    private, group = backlog.hand_out(connection, None)
    assert (private.learner_ids, group.learner_ids) == ({1}, {2})
    assert backlog.hand_out(connection, None) == []

    changed = Outcome(private, 1, [LearnerTurn(1, Turn("new"), NOW)])
    backlog.commit(connection, [changed, Outcome(group, 1)])
    (other_group,) = backlog.hand_out(connection, None)
    assert (other_group.chat_id, other_group.learner_ids) == (-20, {1})
    backlog.commit(connection, [Outcome(other_group, 1)])
    (rest,) = backlog.hand_out(connection, None)
    assert [update.user_id for update in rest.updates] == [1, 3]
    backlog.commit(connection, [Outcome(rest, 2)])
    arrive(connection, (1, 1))
    assert [work.states for work in backlog.hand_out(connection, None)] == [{1: "new"}]


def test_forgetting_drops_the_learners_earlier_updates_that_still_wait_in_a_group(connection):
    backlog = Backlog(connection)
    arrive(connection, (-10, 2))
    (busy,) = backlog.hand_out(connection, None)
    arrive(connection, (-10, 1), (-10, 3), (1, 1))
    (private,) = backlog.hand_out(connection, None)
    forgotten = Outcome(private, 1, [LearnerTurn(1, Turn("", request="forget"), NOW)])
    backlog.commit(connection, [forgotten, Outcome(busy, 1)])
    assert [work.learner_ids for work in backlog.hand_out(connection, None)] == [{3}]
    assert [update.user_id for update in read_inbox(connection, 0, 9)] == [3]


def test_updates_left_unhandled_come_first_next_time(connection):
    backlog = Backlog(connection)
    arrive(connection, *[(1, 1)] * (MOST_UPDATES_A_GO + 5))
    (first,) = backlog.hand_out(connection, None)
    backlog.commit(connection, [Outcome(first, 7)])
    (second,) = backlog.hand_out(connection, None)
    assert [update.id for update in second.updates] == list(range(8, MOST_UPDATES_A_GO + 6))


def test_a_timer_waits_for_the_learners_own_update_which_may_cancel_it(connection):
    backlog = Backlog(connection)
    save_turns(connection, [LearnerTurn(1, Turn("{}", wake_at=NOW), NOW)])
    arrive(connection, (1, 1))
    (work,) = backlog.hand_out(connection, NOW)
    backlog.commit(connection, [Outcome(work, 1, [LearnerTurn(1, Turn("{}"), NOW)])])
    assert backlog.hand_out(connection, NOW) == []
    assert backlog.idle
