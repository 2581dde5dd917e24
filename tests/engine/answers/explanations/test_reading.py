import pytest

from engine.answers.explanations.lexicon import packaged_lexicon
from engine.answers.explanations.reading import Reader
from engine.errors import TutorError


def reader(names=(), **sets):
    wording = ["the known independent probability overlaps the boundary of the class we compute"]
    return Reader(packaged_lexicon(), sets=sets, names=names, wording=wording, examples=[])


READER = reader(role="max, argmax")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("the probabilty overlasp", "the probability overlaps"),
        ("teh boundry", "the boundary"),
        ("cos u dont kno", "because you do not know"),
        ("WE DON’T KNOW", "we do not know"),
        ('we don"t know', "we do not know"),
        ("arg-max", "argmax"),
        ("50%", "0.5"),
        ("0,5", "0.5"),
        ("a half", "1/2"),
        ("fifty-fifty", "50/50"),
        ("it's predicting", "it is predicted"),
    ],
)
def test_spellings_of_one_thing_read_alike(typed, meant):
    assert READER.read(typed).words == READER.read(meant).words


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("unknown", "known"),
        ("dependent", "independent"),
        ("argmin", "argmax"),
        ("likely", "like"),
        ("clash", "class"),
        ("complete", "compute"),
        ("rarely", "rare"),
        ("0.05", "0.5"),
    ],
)
def test_different_words_are_not_merged(one, other):
    assert READER.read(one).words != READER.read(other).words


@pytest.mark.parametrize(
    ("text", "negated"),
    [
        ("the classes overlap", False),
        ("the classes don't really overlap", True),
        ("no two classes overlap", True),
        ("it is not because they overlap", True),
        ("it's not that they overlap", True),
        ("it's not that they don't overlap", False),
        ("it is not zero because they overlap", False),
        ("not slow, they overlap", False),
        ("it isn't slow they just overlap", False),
        ("not only do classes overlap", False),
        ("max is not the big class argmax is the overlap", False),
    ],
)
def test_negation_reaches_to_the_end_of_its_clause(text, negated):
    assert ("overlap", negated) in READER.read(text).said


def test_a_typo_that_the_examples_repeat_is_still_corrected():
    examples = ["they are seperated"] * 5
    taught = Reader(packaged_lexicon(), sets={}, names=[], wording=["separated"], examples=examples)
    assert taught.read("seperated").words == taught.read("separated").words


def test_a_clause_keeps_its_negation():
    clauses = READER.clauses(READER.read("not because cats purr loudly, but dogs bark loudly"))
    assert ("purr", True) in clauses[0].said
    assert ("dog", False) in clauses[1].said


def test_statements_are_split_at_stops_and_turns():
    parts = READER.statements(READER.read("cats purr, dogs bark. fish swim but birds fly"))
    assert [part.words[1] for part in parts] == ["cat", "fish", "bird"]


@pytest.mark.parametrize(
    ("sets", "message"),
    [({}, r"no word set called \$pets"), ({"pets": "cat, $pets"}, "includes itself")],
)
def test_a_broken_word_set_is_named(sets, message):
    with pytest.raises(TutorError, match=message):
        reader(["$pets"], **sets)
