import pytest

from engine.course.load import load_course
from engine.dialogue.events import Typed
from engine.dialogue.turn import SlowTurnError
from engine.dialogue.tutor import Tutor
from tests.chat import Chat


def quickly(chat, text):
    return chat.tutor.respond(chat.saved, Typed(text), chat.now, seed=chat.seed, quick=True)


@pytest.mark.parametrize(
    "texts",
    [
        ["/solve A: N(0,1); B: N(2,1)"],
        ["/solve A: N(0,1); B: N(2,1)", "show me"],
        ["/remind 6pm"],
        ["/remind 6pm", "London"],
        ["my exam is on 14 May"],
        ["/sheet"],
    ],
)
def test_a_slow_turn_is_refused_and_can_be_asked_again(texts):
    refused, plain = Chat(), Chat()
    for chat in refused, plain:
        chat.say("/start")
        chat.answer_right()
        for text in texts[:-1]:
            chat.say(text)
    with pytest.raises(SlowTurnError):
        quickly(refused, texts[-1])
    assert refused.say(texts[-1]) == plain.say(texts[-1])


@pytest.mark.parametrize("text", ["0.3", "hint", "/skip", "what is a prior", "/progress"])
def test_an_ordinary_turn_is_quick(text):
    chat = Chat()
    chat.say("/start")
    assert quickly(chat, text) == chat.say(text)


def test_only_a_prompts_first_explanation_is_slow():
    first, second = (Chat().open("max-versus-argmax") for _ in range(2))
    first.tutor = second.tutor = Tutor(load_course())
    explanation = "max is the top chance and argmax is the class that has it"
    with pytest.raises(SlowTurnError):
        quickly(first, explanation)
    assert first.say(explanation) == quickly(second, explanation)
