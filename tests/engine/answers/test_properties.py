from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine.answers.key import Key
from engine.answers.marking import mark, would_accept
from engine.formulas.numbers import exact_text, format_number
from tests.engine.answers.corpus import KEYS_OF_EACH_KIND, phrasings

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
fractions = st.fractions(-2000, 2000, max_denominator=997)
irrationals = st.floats(1e-7, 1e6) | st.floats(-1e6, -1e-7)
small = st.integers(-9, 9)
FRAGMENTS = sorted({word for case in phrasings() for word in case.text.split(" ")})
salads = st.lists(st.sampled_from(FRAGMENTS), max_size=8).map(" ".join)


def verdict(kind, expected, text, **lists):
    return mark(Key(kind, expected, **lists), text).verdict


@seeded
@given(fractions | irrationals)
def test_what_the_tutor_shows_is_accepted(value):
    assert verdict("number", exact_text(value), format_number(value)) == "correct"
    assert verdict("number", exact_text(value), exact_text(value)) == "correct"
    assert would_accept(value, format_number(value))


@seeded
@given(fractions, st.integers(2, 8), st.sampled_from([-1, 0, 1]))
def test_only_the_right_rounding_is_accepted(value, figures, slip):
    assume(value.denominator > 1)
    rounded = Context(figures, ROUND_HALF_UP).divide(value.numerator, value.denominator)
    unit = Decimal(1).scaleb(rounded.adjusted() - figures + 1)
    assume(unit < 1)
    typed = f"{rounded.quantize(unit) + slip * unit:f}"
    assume(len(typed.lstrip("-0.").replace(".", "")) == figures)
    assert verdict("number", str(value), typed) == ("incorrect" if slip else "correct")


@seeded
@given(
    st.integers(1, 99),
    st.integers(1, 99),
    st.sampled_from(
        [
            "{answer} because the other is {other}",
            "{other} no wait {answer}",
            "not {other}, it's {answer}",
            "{answer}, not {other}",
            "the prior is {other} so the error is {answer}",
            "I thought {other} but now I get {answer}",
        ]
    ),
)
def test_only_the_conclusion_is_judged(answer, other, sentence):
    assume(answer != other)
    text = sentence.format(answer=f"{answer}%", other=f"{other}%")
    assert verdict("probability", f"{answer}/100", text) == "correct"
    assert verdict("probability", f"{other}/100", text) == "incorrect"


@seeded
@given(salads, fractions, fractions)
def test_the_key_never_changes_the_reading(text, first, second):
    readings = {mark(Key("number", str(value)), text).read_as for value in (first, second)}
    assert len(readings - {None}) <= 1


@seeded
@given(st.tuples(small, small, small), st.tuples(small, small, small), st.integers(-3, 3))
def test_lines_are_equal_only_if_their_coefficients_are_in_proportion(line, other, factor):
    a, b, c = line
    d, e, f = [factor * value for value in line] if factor else other
    assume((a or b) and (d or e))
    is_same = a * e == b * d and a * f == c * d and b * f == c * e
    text = f"{e}x2 = {f} {-d:+}x1"
    marked = verdict("equation", f"{a}*x1 + {b}*x2 = {c}", text, variables=("x1", "x2"))
    assert marked == ("correct" if is_same else "incorrect")


@seeded
@given(small, st.integers(1, 9), st.sampled_from([0, Fraction(1, 1000)]))
def test_an_interval_is_the_same_in_every_notation(low, width, shift):
    high = low + width + shift
    a, b = str(low), format_number(Fraction(high))
    for text in (
        f"{a} < x < {b}",
        f"[{a}, {b})",
        f"between {a} and {b}",
        f"x < {b} and x >= {a}",
        f"(x - ({a}))(x - ({b})) < 0",
    ):
        marked = verdict("region", f"(x > {low}) & (x < {low + width})", text)
        assert marked == ("incorrect" if shift else "correct"), text


@seeded
@given(st.text(max_size=40) | salads)
def test_any_text_gets_a_verdict_with_a_reading_or_a_remark(text):
    for key in KEYS_OF_EACH_KIND:
        marking = mark(key, text)
        assert marking.remark if marking.verdict == "unclear" else marking.read_as
