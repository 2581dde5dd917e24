import pytest

from tests.chat import Chat, notes_example

TABLE = "x P(x) P(Y=1|x)\na 0.6 0.9\nb 0.4 0.3"
CURVES = "A: prior 0.5, N(4, 4); B: prior 0.5, N(10, 4)"


def test_every_sample_that_solve_shows_can_be_solved():
    chat = Chat()
    samples = [b.text for b in chat.say("/solve").messages[0].blocks if not hasattr(b, "lead")]
    assert len(samples) == 3
    for sample in samples:
        chat.say("/solve")
        chat.say(sample)
        assert chat.press("Show the solution").messages[0].figure
        assert "Bayes error" in chat.text


def test_the_notes_table_is_said_back_and_solved():
    chat = Chat()
    chat.say(f"/solve {TABLE}")
    assert "P(x) = 0.6" in chat.text
    assert "0.18" not in chat.text
    chat.press("Show the solution")
    assert "0.18" in chat.text


@pytest.mark.parametrize(("reply", "error"), [("variance", "0.0668"), ("the sd", "0.2266")])
def test_it_asks_whether_the_second_number_is_a_variance(reply, error):
    chat = Chat()
    chat.say(f"/solve {CURVES}")
    assert list(chat.buttons) == ["Variance", "Standard deviation"]
    chat.say(reply)
    chat.press("Show the solution")
    assert error[:-1] in chat.text


def test_a_walk_counts_for_nothing_and_gives_the_open_question_back():
    chat = notes_example()
    asked = chat.question
    chat.say(f"/solve {TABLE}")
    chat.press("Walk me through it")
    steps = 0
    while chat.question["part"] == "step":
        assert chat.say(chat.question["answer"]).attempt is None
        steps += 1
    assert steps >= 3
    assert chat.question == asked


def test_a_bad_problem_names_the_cause_and_can_be_sent_again():
    chat = Chat()
    chat.say("/solve A: prior 0.8, normal mean 0 sd 1; B: prior 0.3, normal mean 2 sd 1")
    assert "1.1" in chat.text
    chat.say("A: prior 0.8, normal mean 0 sd -1; B: prior 0.2, normal mean 2 sd 1")
    assert "sd" in chat.text
    chat.say("A: prior 0.8, normal mean 0 sd 1; B: prior 0.2, normal mean 2 sd 1")
    assert "Show the solution" in chat.buttons


def test_the_offer_can_be_answered_in_words_and_the_solution_asked_about():
    chat = Chat()
    chat.say(f"/solve {TABLE}")
    chat.say("yes")
    assert chat.question["template"] == "solve"
    chat.press("Show the solution")
    assert chat.question is None
    chat.say("/start")
    chat.say(f"/solve {TABLE}")
    chat.say("just show me")
    chat.say("how did you get 0.18")
    assert "0.6 × 0.1" in chat.text
