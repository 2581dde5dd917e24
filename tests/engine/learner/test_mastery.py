import pytest

from engine.learner.mastery import grade, habits, note_evidence
from engine.learner.progress import Evidence, Progress, Result

DAY = 86_400
RIGHT, HELPED, MISSED = Result


def after(*answers, gap=60):
    """Each answer is (level, result) and any further fields."""
    progress = Progress(seed=0)
    for count, (level, result, *more) in enumerate(answers):
        note_evidence(progress, Evidence("s", level, result, **dict(*more)), count * gap)
    return progress


def record(*answers, gap=60):
    return after(*answers, gap=gap).skills["s"]


CLIMB = [(1, RIGHT), (2, RIGHT), (3, RIGHT)]


def test_three_right_answers_up_the_levels_are_solid():
    assert not record(*CLIMB[:2]).solid
    assert record(*CLIMB).solid


@pytest.mark.parametrize(
    "answer",
    [(1, RIGHT), (3, HELPED), (3, RIGHT, {"luck": 0.25}), (3, RIGHT, {"own_words": True})],
    ids=["easy only", "helped", "guessable", "free text"],
)
def test_some_successes_are_never_enough(answer):
    assert not record(*[answer] * 30).solid


def test_a_guessable_answer_is_weaker_evidence():
    known = [record((2, RIGHT, {"luck": luck})).known for luck in (0, 0.25, 0.5)]
    assert known == sorted(set(known), reverse=True)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_one_slip_does_not_undo_a_solid_skill_but_a_run_of_them_does(level):
    assert record(*CLIMB, (level, MISSED)).solid
    assert not record(*CLIMB, *[(level, MISSED)] * 3).solid


def test_a_skill_can_be_solid_after_a_bad_start():
    assert record(*[(1, MISSED)] * 10, (1, RIGHT), *CLIMB, (3, RIGHT)).solid


def test_a_sitting_is_one_review_however_long():
    def wait(answers):
        return answers.memory.due - answers.memory.reviewed

    assert wait(record(*CLIMB * 10)) == wait(record(*CLIMB))
    assert wait(record(*CLIMB, gap=3 * DAY)) > 3 * wait(record(*CLIMB))


def test_grades():
    assert grade(None, 0) == "not_started"
    assert grade(record((1, RIGHT)), 0) == "learning"
    assert grade(record((1, MISSED), (1, RIGHT)), 0) == "improving"
    assert grade(record((1, HELPED)), 0) == "needs_work"
    assert grade(record(*CLIMB), DAY) == "solid"
    assert grade(record(*CLIMB), 30 * DAY) == "due"


def test_a_mistake_recurs_until_it_has_been_avoided_three_times():
    made, avoided = (1, MISSED, {"mistake": "m"}), (1, RIGHT, {"pitfalls": ("m",)})
    assert not habits(after(made))
    assert habits(after(made, made, avoided, avoided, *CLIMB))[0].times == 2
    assert not habits(after(made, made, avoided, avoided, avoided))
