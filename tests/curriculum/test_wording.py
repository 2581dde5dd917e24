"""What the packaged questions print, and fair ways to answer them, over many draws."""

from fractions import Fraction
from functools import cache
from itertools import islice
from random import Random

import pytest

from engine.answers.marking import mark
from engine.formulas.numbers import format_places
from tests.chat import packaged_tutor
from tests.curriculum.printed_sums import holds, printed_sums

COURSE = packaged_tutor().course
DRAWS = 100


@cache
def questions(template):
    return list(islice(COURSE.generator(template).questions(Random(1)), DRAWS))


def sums_in(template):
    texts = set()
    for question in questions(template):
        texts |= {question.given, question.ask, question.hint}
        for step in question.steps:
            texts |= {step.ask, step.show, step.why, *(known.say for known in step.diagnoses)}
    return [(text, found) for text in sorted(texts) for found in printed_sums(text)]


@pytest.mark.parametrize(
    ("text", "verdicts"),
    [
        ("Weight: 0.6 × 0.1 + 0.4 × 0.3 = 0.18.", [True]),
        ("Weight: 0.6 × 0.1 + 0.4 × 0.3 = 0.19.", [False]),
        ("So 2/3 = 0.667, or 2/3 ≈ 0.667, but not 2/3 ≈ 0.666.", [False, True, False]),
        ("P(Y = 1 | x = 3) = 0.1 + 0.1 × 3 = 0.5.", [False]),
        ("Then 1 − Φ(1) ≈ 1 − 0.841 = 0.159.", [True, True]),
        ("Use ln 3 ≈ 1.10 and e^(−1.1) ≈ 0.4.", [True, False]),
        ("Cost: 0.5 × £1,200 = £600, and 20% of 50 = 11.", [True, False]),
        ("They tie where 0.2 + 0.1x = 0.5, or x₁ + 2 = 5, or 0.4(5 − x) = 1.", []),
    ],
)
def test_the_checker_tells_true_sums_from_false(text, verdicts):
    assert [holds(*found) for found in printed_sums(text)] == verdicts


@pytest.mark.parametrize("skill", COURSE.skills.values(), ids=COURSE.skills)
def test_every_printed_sum_is_true(skill):
    sums = [found for template in skill.templates for found in sums_in(template.id)]
    assert len(sums) >= 20
    assert [text for text, found in sums if not holds(*found)] == []


@pytest.mark.parametrize("template", COURSE.templates)
def test_a_diagnosis_that_the_working_follows_does_not_end_in_a_question(template):
    said = {known.say for q in questions(template) for known in q.solution.diagnoses}
    assert [text for text in said if text.endswith("?")] == []


@pytest.mark.parametrize("template", COURSE.templates)
def test_a_choice_that_cannot_be_missed_is_rare(template):
    free = [q for q in questions(template) if len(q.key.options) == 1 + len(q.key.also)]
    assert len(free) <= len(questions(template)) / 5


@pytest.mark.parametrize(
    ("template", "reply"),
    [
        ("cases-given-a-label", lambda v: f"{v['labelled']}%"),
        ("cases-given-a-label", lambda v: f"{v['labelled']} out of 100"),
        ("count-predicted-ones", lambda v: f"{v['ones']} of the five"),
        ("theorem-count-the-clue", lambda v: f"{v['with_clue']} out of {v['total']}"),
        ("threshold-to-region", lambda v: f"{v['cut']} < x <= {v['top']}"),
        (
            "bell-shifted-boundary",
            lambda v: format_places(v["middle"] + v["direction"] * rounded(v["shift"], 2), 2),
        ),
        (
            "area-total-for-a-cut",
            lambda v: format_places(
                sum(rounded(v[f"prior{n}"] * v[f"tail{n}"], 3) for n in "12"), 3
            ),
        ),
    ],
)
def test_another_fair_answer_is_accepted(template, reply):
    for question in questions(template):
        typed = reply(COURSE.generator(template).work_out(question.draw)[0])
        assert mark(question.key, typed).verdict == "correct", (typed, question)


def rounded(value, places):
    return Fraction(format_places(value, places))
