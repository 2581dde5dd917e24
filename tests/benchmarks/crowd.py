"""Filling a database with many learners, or with long records."""

from dataclasses import replace
from random import Random

from bot.store.learners import LearnerTurn, save_turns
from tests.benchmarks.student import NOW, long_record, stages


def learner_id(rng):
    """Scattered as Telegram's are, so that those who are active do not share database pages."""
    return rng.randrange(1, 2**48)


def store_crowd(count, connection):
    """Copies of learners at all stages, each with one answer on record."""
    rng = Random(0)
    for start in range(0, count, 1000):
        turns = rng.choices(stages(), k=min(1000, count - start))
        save_turns(connection, [LearnerTurn(learner_id(rng), turn, NOW) for turn in turns])


def store_long_records(ids, answers, connection):
    *earlier, last = long_record(answers)
    # Only the last state is kept, so the others need not be written.
    record = [*(each._replace(turn=replace(each.turn, state="")) for each in earlier), last]
    for learner in ids:
        save_turns(connection, [each._replace(learner_id=learner) for each in record])
