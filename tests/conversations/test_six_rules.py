"""The practice protocol, as properties of whole conversations with simulated learners."""

import re
from functools import cache
from itertools import pairwise
from statistics import median

import pytest

from tests import chat as simulated
from tests.chat import packaged_tutor, play

LEARNERS = {
    "perfect": simulated.perfect,
    "good": simulated.right_with_chance(0.8),
    "shaky": simulated.right_with_chance(0.5),
    "tapper": simulated.tapper,
    "walker": simulated.always_walks,
    "wrong": simulated.always_wrong,
    "restless": simulated.restless,
}
QUESTIONS = 80
COURSE = packaged_tutor().course
CORE = COURSE.tracks["core"].skills


@cache
def conversation(name, seed):
    return list(play(LEARNERS[name], seed, QUESTIONS))


@pytest.fixture(params=[(name, seed) for name in LEARNERS for seed in (1, 2)], ids=str)
def steps(request):
    return conversation(*request.param)


def closings(steps):
    return [step for step in steps if step.turn.attempt]


def test_each_term_is_explained_once_when_first_used(steps):
    explained = []
    for step in steps:
        for term in COURSE.reference.terms:
            if step.turn.intent not in ("define", "why"):
                explained += [term.term] * step.text.count(f"💡 {term.means}")
            elif term.means in step.text:
                explained += [term.term] * (term.term not in explained)
        shown = [step.following["text"]] if step.following else []
        shown += step.turn.attempt.working if step.turn.attempt else []
        assert {term.term for term in COURSE.reference.terms_in("\n".join(shown))} <= set(explained)
    assert explained
    assert len(explained) == len(set(explained))


def test_skills_open_at_level_one_with_a_lesson_in_prerequisite_order(steps):
    met = set()
    for step in steps:
        if step.following and (skill := step.following["skill"]) not in met:
            assert COURSE.skills[skill].lesson in step.text
            assert step.following["level"] == 1
            assert met.issuperset(COURSE.skills[skill].needs)
            met.add(skill)
    assert met <= set(CORE)


def test_no_question_repeats_within_thirty(steps):
    last_asked = {}
    for step in steps:
        question = step.following
        if question and question["part"] == "main" and question != step.asked:
            assert question["number"] - last_asked.get(question["text"], -99) > 30
            last_asked[question["text"]] = question["number"]


def test_every_verdict_comes_with_its_working(steps):
    for step in closings(steps):
        assert step.turn.attempt.working
        assert all(line in step.text for line in step.turn.attempt.working)


def test_a_named_mistake_is_diagnosed_and_nothing_else_is(steps):
    for step in closings(steps):
        if step.asked["part"] == "main":
            named = {text: name for name, text in step.asked["mistakes"].items()}
            assert step.turn.attempt.mistake == named.get(step.typed)


@pytest.mark.parametrize("name", ["good", "shaky"])
def test_a_first_miss_is_followed_by_a_similar_question(name):
    closed = closings(conversation(name, 1))
    checked = 0
    for before, (missed, following) in zip(closed, pairwise(closed[1:]), strict=False):
        first, miss = before.turn.attempt, missed.turn.attempt
        if first.correct and not first.helped and not miss.correct:
            checked += 1
            assert following.turn.attempt.skill == miss.skill
            if miss.template in COURSE.templates:
                assert following.turn.attempt.template == miss.template
                assert following.asked["text"] != missed.asked["text"]
    assert checked > 3


@pytest.mark.parametrize("name", ["perfect", "good", "shaky"])
def test_about_one_question_in_five_is_in_own_words(name):
    asked = [
        step.turn.attempt.template in COURSE.prompts for step in closings(conversation(name, 1))
    ]
    assert 0.14 <= sum(asked) / len(asked) <= 0.22


def test_every_fifth_question_brings_a_summary_and_a_pause(steps):
    for number, step in enumerate(closings(steps), 1):
        assert step.asked["number"] == number
        assert (step.turn.summary is not None) == (step.following is None) == (number % 5 == 0)
        if step.turn.summary:
            labels = [button.label for button in step.turn.messages[-1].buttons[0]]
            assert labels == ["Keep going", "Stop here"]
            assert not set(step.turn.summary["solid"]) & set(step.turn.summary["needs_work"])
            assert re.search(r"\d+ of \d+ right", step.text)


def test_a_turn_is_one_message_that_fits_a_phone(steps):
    assert sum(len(step.turn.messages) for step in steps) <= 1.1 * len(steps)
    lengths = sorted(len(step.text) for step in closings(steps))
    assert median(lengths) < 700
    assert lengths[int(0.85 * len(lengths))] < 900
    assert not any(re.search(r"\\[a-z]{2}|\{\{|None\b(?! of| reach)", step.text) for step in steps)


def test_nobody_loops(steps):
    templates = [step.turn.attempt.template for step in closings(steps)]
    assert all(len(set(templates[n : n + 7])) > 1 for n in range(len(templates) - 7))
    assert len({step.turn.attempt.skill for step in closings(steps)}) >= 4


@pytest.mark.parametrize("seed", range(8))
def test_a_perfect_learner_has_a_solid_core_within_35_questions(seed):
    *_, last = play(simulated.perfect, seed, 35)
    assert set(last.turn.summary["solid"]) == set(CORE)
    assert "Error as an area" in [b.label for row in last.turn.messages[-1].buttons for b in row]


@pytest.mark.parametrize("name", ["tapper", "walker", "wrong"])
def test_tapping_or_leaning_on_help_is_never_solid(name):
    summaries = [step.turn.summary for step in conversation(name, 1) if step.turn.summary]
    assert summaries
    assert not any(summary["solid"] for summary in summaries)
