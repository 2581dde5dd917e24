import pytest

from engine.answers.explanations.draft import DraftJudge
from engine.answers.explanations.prompt import Example
from tests.engine.answers.explanations.packaged import PROMPTS, all_examples

ASK = "Why did the ice melt when we left it on the table?"
MODEL = "The room is warmer than the ice"
RIGHT = [
    "the room was warmer than the ice",
    "the air in the room is warmer",
    "heat from the warm room went into the ice",
    "the ice took heat from the room",
    "the room is warm",
    "the warm air heated the ice",
    "the ice is colder than the room",
    "because the air is warmer than the ice",
]
WRONG = [
    "the room is not warmer than the ice",
    "the table is made of wood",
    "the wood of the table soaked it up",
    "ice always turns to water",
    "the cold leaked out",
    "the table pressed on it",
    "the air is not warm",
    "i do not know",
]
EXAMPLES = [Example(text, correct=True) for text in RIGHT] + [Example(text) for text in WRONG]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("because the air in the rooom was warmer than the ice", "correct"),
        ("because the table was made out of wood", "incorrect"),
        ("the air is not warmer than the ice", "incorrect"),
        ("", "unclear"),
        (MODEL + " and so on" * 200, "unclear"),
    ],
)
def test_it_learns_from_examples(text, verdict):
    assert DraftJudge(ASK, MODEL, EXAMPLES).judge(text) == verdict


@pytest.mark.parametrize("examples", [[], EXAMPLES[:2], EXAMPLES[-2:], EXAMPLES])
def test_with_any_number_of_examples(examples):
    judge = DraftJudge(ASK, MODEL, examples)
    assert judge.judge(MODEL) == "correct"
    assert judge.judge("because the room was warmer than the ice!") == "correct"
    for text in ASK, "the room isn't warmer than the ice", "room, warmer, ice, air", "bananas":
        assert judge.judge(text) != "correct"


def test_with_few_examples_only_near_copies_are_decided():
    judge = DraftJudge(ASK, MODEL, [Example("the table is made of wood")])
    assert judge.judge("because the table is made of wood") == "incorrect"
    assert judge.judge("the ice is warmer than the room") == "unclear"


def test_decisions_on_held_out_answers_are_mostly_right():
    prompt = PROMPTS["why-not-in-practice"]
    examples = all_examples(prompt.id)
    training = [example for place, example in enumerate(examples) if place % 4]
    judge = DraftJudge(prompt.ask, prompt.model_answer, training)
    verdicts = [(judge.judge(example.text), example.correct) for example in examples[::4]]
    agreed = [
        (verdict == "correct") == right for verdict, right in verdicts if verdict != "unclear"
    ]
    assert len(agreed) > len(verdicts) / 2
    assert sum(agreed) > 0.85 * len(agreed)


def test_an_example_with_no_words_matches_nothing():
    assert DraftJudge(ASK, MODEL, [Example("?", correct=True)]).judge("purple cows") == "unclear"
