"""A curriculum that is edited while a learner is in the middle of it."""

import shutil

import pytest

from engine.course.load import load_course
from engine.course.phrases import PACKAGED
from engine.dialogue.tutor import Tutor
from engine.errors import TutorError
from tests.chat import Chat, notes_example, play, restless
from tests.lecturer import write_example


@pytest.fixture
def other_subject(tmp_path):
    return Tutor(load_course(write_example(tmp_path)))


def test_an_open_question_is_marked_as_it_was_asked(tmp_path):
    chat = Chat(tutor=Tutor(load_course(write_example(tmp_path))))
    answer = chat.go_on()["answer"]
    edited = write_example(tmp_path, "value: speed", "value: speed + 1")
    chat.tutor = Tutor(load_course(edited))
    assert chat.say(answer).attempt.correct


@pytest.mark.parametrize("first", ["0.2", "0.18", "idk", "easier", "/progress", "/stop", "/sheet"])
def test_practice_goes_on_when_every_skill_has_been_removed(other_subject, first):
    chat = Chat()
    chat.answer_right(7)
    chat.say("/exam 14 May")
    chat.say("/practice bayes-error-rate")
    notes_example(chat).tutor = other_subject
    chat.wait(days=9)
    chat.say(first)
    *_, last = play(restless, 1, 12, chat)
    assert last.turn.attempt.skill == "average-speed"


def test_an_edited_own_words_question_is_withdrawn_with_no_mark(tmp_path):
    chat = Chat().open("max-versus-argmax")
    answer = chat.question["answer"]
    folder = shutil.copytree(PACKAGED, tmp_path / "course")
    (folder / "own-words" / "max-versus-argmax.yaml").unlink()
    chat.tutor = Tutor(load_course(folder))
    assert chat.say(answer).attempt is None
    assert "withdrawn" in chat.text
    assert chat.question["number"] == 1


def test_a_learner_saved_by_a_newer_release_is_refused():
    chat = notes_example()
    chat.saved = chat.saved.replace('"version":1', '"version":2')
    with pytest.raises(TutorError, match="newer release"):
        chat.say("0.18")
