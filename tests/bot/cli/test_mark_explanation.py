import pytest

from bot.cli.mark_explanation import MOST_EXAMPLES, mark_explanation
from engine.errors import TutorError

DRAFT = {"prompt": "Why is the sky blue?", "expected": "Air scatters blue light the most"}


@pytest.mark.parametrize(
    ("text", "verdict", "read_as"),
    [
        (
            "max is the value, argmax is the class",
            "correct",
            "ideas: argmax-is-class, max-is-value",
        ),
        ("max is the top number", "unclear", "ideas: max-is-value"),
        ("argmax is the value, max is the class", "incorrect", "misconception: swapped"),
        ("", "unclear", None),
    ],
)
def test_a_question_of_the_course(text, verdict, read_as):
    line = {"kind": "explanation", "question": "max-versus-argmax", "text": text, "note": 1}
    assert mark_explanation(line) == {"verdict": verdict, "read_as": read_as}


def test_drafts_with_one_prompt_keep_their_own_examples():
    text = "it reflects the sea"
    for verdict in "correct", "incorrect", "unclear":
        line = DRAFT | {"text": text, "examples": [{"text": text, "verdict": verdict}]}
        assert mark_explanation(line)["verdict"] == verdict


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ({"question": "why-is-it", "text": "x"}, "no own-words question 'why-is-it'"),
        ({"question": "max-versus-argmax"}, "text: Field required"),
        ({"question": "max-versus-argmax", "text": ["x"]}, "text: "),
        ({"text": "x"}, "needs a question id"),
        ({"prompt": "Why?", "text": "x"}, "expected: Field required"),
        (DRAFT | {"text": "x", "examples": [{"text": "y", "verdict": "ok"}]}, "examples.0.verdict"),
        (
            DRAFT
            | {
                "text": "x",
                "examples": [{"text": "y", "verdict": "correct"}] * (MOST_EXAMPLES + 1),
            },
            "at most 1000",
        ),
    ],
)
def test_a_bad_line_names_its_fault(line, message):
    with pytest.raises(TutorError, match=message):
        mark_explanation(line)
