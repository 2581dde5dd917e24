"""Every template, over hundreds of draws, against a calculation that shares no code with it."""

from fractions import Fraction
from functools import cache
from importlib import import_module
from itertools import islice
from random import Random
from types import SimpleNamespace

import pytest

from engine.answers.marking import mark
from engine.course.load import load_course

DRAWS = 300
COURSE = load_course()
TEMPLATES = [(skill.id, t.id) for skill in COURSE.skills.values() for t in skill.templates]


@cache
def oracles(skill):
    return import_module(f"tests.curriculum.oracles.{skill.replace('-', '_')}").ORACLES


@pytest.mark.parametrize(("skill", "template"), TEMPLATES)
def test_answers_match_an_independent_calculation(skill, template):
    generator = COURSE.generator(template)
    answer_name = generator.template.steps[generator.template.final].name
    questions = list(islice(generator.questions(Random(1)), DRAWS))
    assert len({question.fingerprint for question in questions}) >= 12
    for question in questions:
        values = generator.work_out(question.draw)[0]
        values.pop(answer_name, None)
        wanted, key = oracles(skill)[template](SimpleNamespace(**values)), question.key
        if key.kind == "label":
            tied = {wanted} if isinstance(wanted, str) else set(wanted)
            assert {key.expected, *key.also} == tied, question
        elif key.kind in ("equation", "region"):
            assert mark(key, wanted).verdict == "correct", (wanted, question)
        else:
            if isinstance(wanted, int | float | Fraction):
                wanted = pytest.approx(float(wanted), abs=1e-9)
            assert float(Fraction(key.expected)) == wanted, question
