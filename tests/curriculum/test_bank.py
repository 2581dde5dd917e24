"""The packaged course as a whole."""

import re
from fractions import Fraction
from itertools import islice
from random import Random

import pytest

from engine.answers.marking import mark
from engine.course.check import check_course
from engine.course.lookup import find_skill, find_track
from engine.formulas.numbers import format_places
from tests.chat import packaged_tutor

COURSE = packaged_tutor().course


def test_it_passes_its_own_check_with_ten_thousand_questions():
    findings = check_course(COURSE)
    assert findings.faults == []
    assert sum(sample.distinct for sample in findings.samples) >= 10_000


def test_it_covers_the_syllabus():
    assert [len(track.skills) for track in COURSE.tracks.values()] == [7, 5, 7]
    assert len(COURSE.templates) >= 110
    assert len(COURSE.prompts) >= 20
    assert COURSE.next_parts


@pytest.mark.parametrize("skill", COURSE.skills.values(), ids=COURSE.skills)
def test_each_skill_climbs_to_typed_answers(skill):
    assert len(skill.templates) >= 6
    assert COURSE.levels(skill.id) == [1, 2, 3]
    for level in (2, 3):
        assert not all(template.is_choice for template in COURSE.openers(skill.id, level))
    assert skill.read_more
    assert skill.formulas
    assert 2 <= len(skill.lesson.splitlines()) <= 3


@pytest.mark.parametrize("skill", COURSE.skills.values(), ids=COURSE.skills)
def test_each_skill_is_found_by_its_id_and_its_name(skill):
    for name in (skill.id, skill.name, skill.name.upper()):
        assert find_track(COURSE, name) is None
        assert find_skill(COURSE, name) == [skill.id]


@pytest.mark.parametrize("template", COURSE.templates)
def test_each_question_diagnoses_and_a_choice_cannot_be_learned_by_position(template):
    questions = list(islice(COURSE.generator(template).questions(Random(2)), 60))
    if questions[0].key.options:
        assert len({q.key.options.index(q.key.expected) for q in questions}) > 1
    else:
        assert len(COURSE.templates[template].mistakes) >= 2
    assert all(question.hint for question in questions)


@pytest.mark.parametrize(
    "template", [name for name, t in COURSE.templates.items() if "decimal places" in t.ask]
)
def test_an_answer_rounded_as_the_question_asks_is_accepted(template):
    for question in islice(COURSE.generator(template).questions(Random(3)), 150):
        places = int(re.search(r"(\d) decimal places", question.ask)[1])
        for right in (question.key.expected, *question.key.also):
            typed = format_places(Fraction(right), places)
            assert mark(question.key, typed).verdict == "correct", question
