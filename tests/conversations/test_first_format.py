"""A learner and a room as the first release saved them. These files must never be rewritten."""

import json
from pathlib import Path

import pytest

from engine.dialogue.groups.state import load_room, save_room
from engine.dialogue.private.state import load_learner, save_learner
from tests.chat import START, Chat
from tests.room import ADMIN, Room

FOLDER = Path(__file__).with_name("first_format")
LEARNER = (FOLDER / "learner.json").read_text("utf-8")
ROOM = (FOLDER / "room.json").read_text("utf-8")


def leaves(value, place=()):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*place, key))
    else:
        yield place, value


@pytest.mark.parametrize(
    ("stored", "reopen"),
    [
        (LEARNER, lambda saved: save_learner(load_learner(saved, START, 0))),
        (ROOM, lambda saved: save_room(load_room(saved))),
    ],
    ids=["learner", "room"],
)
def test_nothing_is_lost_on_opening(stored, reopen):
    assert set(leaves(json.loads(stored))) <= set(leaves(json.loads(reopen(stored))))


def test_the_learner_carries_on():
    chat = Chat()
    chat.saved = LEARNER
    turn = chat.say("0.65")
    assert turn.attempt.correct
    assert turn.wake_at
    assert (chat.question["number"], chat.question["part"]) == (9, "step")


def test_the_room_carries_on():
    room = Room()
    room.saved = ROOM
    assert "✓ 0.12 – 3 votes" in room.say("/reveal", ADMIN).said
