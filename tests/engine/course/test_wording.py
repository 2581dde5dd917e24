from fractions import Fraction

import pytest

from engine.course.wording import Sheet, Wording


@pytest.mark.parametrize(
    ("text", "value", "shown"),
    [
        ("{{ x }}", "9/50", "0.18"),
        ("{{ x }}", "-1/3", "−0.333"),
        ("{{ x }}", "1/300000", "0.00000333"),
        ("{{ x | equals }}", "2/3", "≈ 0.667"),
        ("{{ x | equals }}", "1/8", "= 0.125"),
        ("{{ x | percent }}", "1/3", "33.3%"),
        ("{{ x | fraction }}", "-0.18", "−9/50"),
        ("{{ x | places(2) }}", "2.675", "2.68"),
        ("{{ x | places(2) }}", "-0.001", "0.00"),
        ("{{ x | thousands }}", "-1200.5", "−1,200.5"),
        ("1 {{ x | signed }}", "-2", "1 − 2"),
        ("{{ x | bracket }}", "-2", "(−2)"),
        ('{{ terms(x, "a", 0, "b", 1, "c", -3) }}', "-1", "−a + c − 3"),
        ('{{ terms(x, "a") }}', "0", "0"),
        ('{{ x | plural("person", "people") }}', "1", "1 person"),
        ('{{ [x, 2, "more"] | listed("or") }}', "1/2", "0.5, 2 or more"),
        ('{{ "email" | a | capital }}, {{ "user" | a }}', "0", "An email, a user"),
    ],
)
def test_values_are_shown_as_a_person_writes_them(text, value, shown):
    assert Wording(text).fill({"x": Fraction(value)}) == shown


def test_a_sheet_keeps_its_texts_apart_even_when_they_are_empty():
    sheet = Sheet()
    for text in ("", "{{ a }}\n", "{% if not a %}x{% endif %}", ""):
        sheet.add(text)
    assert sheet.fill({"a": "{{ b }}"}) == ["", "{{ b }}", "", ""]
