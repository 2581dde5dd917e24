import json
from datetime import UTC, datetime, timedelta

from bot.store.database import THROWAWAY, open_database
from bot.store.learners import LearnerRecord, due_learners
from bot.store.tables import seen_updates
from bot.store.upkeep import depth, prune
from engine.dialogue.turn import Attempt, Turn
from tests.bot.store.contents import tables_holding

NOW = datetime(2027, 5, 14, 9, tzinfo=UTC)


def answered(text, **fields):
    attempt = Attempt("argmax", "three-classes", 1, text, False, False, "max", ("step",))
    return Turn(json.dumps({"last": text}, ensure_ascii=False), attempt=attempt, **fields)


def test_any_text_is_stored_and_exported_as_it_was(database_url):
    record = LearnerRecord(open_database(database_url))
    awkward = "\0 \ud83d 😀 '; DROP TABLE learners; -- %s :id"
    assert record.load() is None
    record.commit(answered("first"), NOW)
    record.commit(answered(awkward), NOW)
    held = json.loads(record.export().content.encode())
    assert json.loads(record.load()) == held["state"] == {"last": awkward}
    assert [attempt["answer"] for attempt in held["attempts"]] == ["first", awkward]


def test_forget_removes_one_learner_only(database_url):
    database = open_database(database_url)
    leaving, staying = LearnerRecord(database, 7_000_000_001), LearnerRecord(database, 2)
    for record in (leaving, staying):
        record.commit(answered("a"), NOW)
    leaving.commit(answered("b", request="forget"), NOW)
    assert tables_holding(database_url, 7_000_000_001) == set()
    assert len(json.loads(staying.export().content)["attempts"]) == 1


def test_each_turn_replaces_the_timer():
    database = open_database(THROWAWAY)
    for wake_at, due in [(NOW, [1]), (NOW + timedelta(seconds=1), []), (NOW, [1]), (None, [])]:
        LearnerRecord(database, 1).commit(Turn("{}", wake_at=wake_at), NOW)
        with database.begin() as connection:
            assert due_learners(connection, NOW, 10) == due


def test_pruning_goes_in_short_steps_and_keeps_what_is_recent():
    ages = [3 * 86400 + n for n in range(12_000)] + [86400] * 5
    seen = [{"update_id": n, "checksum": 0, "at": NOW.timestamp() - a} for n, a in enumerate(ages)]
    with open_database(THROWAWAY).begin() as connection:
        connection.execute(seen_updates.insert(), seen)
        assert [prune(connection, NOW) for _ in range(3)] == [True, True, False]
        assert depth(connection, seen_updates) == 5
