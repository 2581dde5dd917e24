import re
from importlib.resources import files
from pathlib import Path

import pytest
import yaml
from pydantic import ValidationError

from engine.answers.side.reference import Confusion, Reference, Term


def packaged(name):
    return yaml.load((files("curriculum") / name).read_text(encoding="utf-8"), yaml.CBaseLoader)


GLOSSARY = packaged("glossary.yaml")
TERMS = [Term(**term) for term in GLOSSARY["glossary"]]
CONFUSIONS = [Confusion(**confusion) for confusion in GLOSSARY["confusions"]]
REFERENCE = Reference(TERMS, CONFUSIONS)
QUESTIONS = Path(__file__).with_name("questions.txt").read_text(encoding="utf-8").splitlines()[1:]


@pytest.mark.parametrize("line", QUESTIONS)
def test_a_question_gets_its_reply_or_none(line):
    question, expected = line.rsplit(" > ", 1)
    text, _, skill = question.partition(" @")
    match REFERENCE.look_up(text, skill or None):
        case Term(term=name) | Confusion(id=name):
            assert name == expected
        case None:
            assert expected == "-"


def test_every_name_defines_its_own_term():
    named = [(name, term) for term in TERMS for name in (term.term, *term.aliases, *term.spot)]
    assert [name for name, term in named if REFERENCE.define(name) is not term] == []


def test_every_listed_way_of_asking_finds_its_confusion():
    asked = [(ask, each) for each in CONFUSIONS for ask in each.asks]
    assert [ask for ask, each in asked if REFERENCE.look_up(ask, each.skills[0]) is not each] == []


def test_confusions_cover_exactly_the_skills_of_the_course():
    skills = {skill for track in packaged("course.yaml")["tracks"] for skill in track["skills"]}
    assert {skill for confusion in CONFUSIONS for skill in confusion.skills} == skills


def test_no_reply_holds_a_number_that_could_be_an_answer():
    replies = [each.say for each in CONFUSIONS] + [f"{t.means} {t.more}" for t in TERMS]
    numbers = set(re.findall(r"\d+(?:\.\d+)?%?", " ".join(replies)))
    assert numbers <= {"0", "0.5", "1", "2", "2.718"}


def test_terms_are_spotted_whole_once_and_in_order():
    text = "Priors and the likelihood ratio give P(x|ω₁); a prioritised prior."
    assert [term.term for term in REFERENCE.terms_in(text)] == [
        "prior",
        "likelihood ratio",
        "conditional probability",
        "ω (omega)",
    ]


def test_another_subject_works_and_an_empty_reference_finds_nothing():
    mole = Term(term="mole", means="A mole is a fixed number of particles.", spot=("moles",))
    ice = Confusion(id="ice", asks=("why does ice float",), say="It is less dense than water.")
    chemistry = Reference([mole], [ice])
    assert chemistry.look_up("whats a mole") is mole
    assert chemistry.explain("how come ice floats") is ice
    assert chemistry.explain("why is the sky blue") is None
    assert Reference([], []).look_up("whats a mole") is None
    assert Reference([], []).terms_in("two moles") == []


def test_a_misspelt_field_is_refused():
    with pytest.raises(ValidationError, match="alias"):
        Term(term="mole", means="A number of particles.", alias=("mol",))
