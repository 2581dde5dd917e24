import pytest

from engine.answers.explanations.lexicon import packaged_lexicon
from engine.answers.explanations.patterns import Patterns, Searchable
from engine.answers.explanations.reading import Reader
from engine.errors import TutorError


def matches(pattern, text):
    patterns = Patterns([pattern])
    sets = {"role": "max, argmax", "pet": "cat, guinea pig"}
    reader = Reader(packaged_lexicon(), sets=sets, names=patterns.names(), wording=[], examples=[])
    return patterns.match(Searchable(reader.read(text)))


@pytest.mark.parametrize(
    ("pattern", "hit", "miss"),
    [
        ("cat|dog", "two dogs", "a fox"),
        ("$pet", "my guinea pigs", "my pig"),
        ("base_rate", "the base rates", "the base error rate"),
        ("cat + purr", "cats purr", "cats often purr"),
        ("cat purr", "cats very often purr", "cats do very often purr"),
        ("cat .. purr", "cats do very often purr", "cats sleep, lions purr"),
        ("cat ... purr", "cats sleep, lions purr", "cats sleep. Lions purr"),
        ("cat purr", "cats purr", "purring cats"),
        ("cat purr", "cats purr", "cats never purr"),
        ("cat not:purr", "cats never purr", "cats purr"),
        ("cat any:purr", "cats never purr", "cats never bark"),
        ("cat .. without:dog purr", "cats near us purr", "cats near dogs purr"),
        ("purr & cat", "I have a cat. It purrs", "it purrs"),
        ("cat unless dog & bark", "a cat and a dog", "a cat and a barking dog"),
        ("cat + $pause", "it is a cat", "the cat sat"),
        ("max ... value", "max, not argmax, is the value", "max wins and argmax is the value"),
    ],
)
def test_each_part_of_the_language(pattern, hit, miss):
    assert matches(pattern, hit)
    assert not matches(pattern, miss)


@pytest.mark.parametrize("pattern", [".. cat", "cat ..", "cat||dog", "maybe:cat", "cat &", "not:"])
def test_a_malformed_pattern_is_quoted(pattern):
    with pytest.raises(TutorError, match="Cannot read the pattern") as raised:
        Patterns([pattern])
    assert pattern in str(raised.value)
