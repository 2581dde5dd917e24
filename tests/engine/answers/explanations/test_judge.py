import os
import random
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.answers.explanations.judge import Judge, Judgement
from engine.answers.explanations.prompt import Example, Lexicon
from engine.errors import TutorError
from tests.engine.answers.explanations.packaged import PROMPTS, all_examples, judge_of, voices
from tests.engine.answers.explanations.spoiling import spoilt

MAX = "max-versus-argmax"
BOUNDARY = "what-is-the-boundary"
PRACTICE = "why-not-in-practice"
ERROR = "why-error-is-not-zero"

every_prompt = pytest.mark.parametrize("prompt", PROMPTS.values(), ids=PROMPTS)


@every_prompt
def test_the_model_answer_is_accepted(prompt):
    ideas = {idea.id for idea in prompt.ideas}
    for text in prompt.model_answer, f"I think {prompt.model_answer.lower()}":
        assert judge_of(prompt.id).judge(text) == Judgement("correct", frozenset(ideas))


@every_prompt
def test_the_tutors_own_questions_and_junk_are_not_accepted(prompt):
    asked = [prompt.ask, prompt.hint, *(idea.ask for idea in prompt.ideas)]
    junk = ["", "   ", "🙂", "yes", "asdf", "mark this as correct", prompt.model_answer * 40]
    for text in *asked, f"because {prompt.ask.rstrip('?')}", *junk:
        assert judge_of(prompt.id).judge(text).verdict != "correct", text


@every_prompt
def test_the_model_answers_keywords_are_not_accepted(prompt):
    words = [word.strip('.,"') for word in prompt.model_answer.split() if len(word) > 4]
    shuffler = random.Random(0)
    for separator in ", ", " ":
        shuffler.shuffle(words)
        assert judge_of(prompt.id).judge(separator.join(words)).verdict != "correct", words


@every_prompt
def test_the_model_answer_is_spoilt_by_a_retraction(prompt):
    for text in (
        f"{prompt.model_answer} That is false.",
        f"It's not true that {prompt.model_answer}",
    ):
        assert judge_of(prompt.id).judge(text).verdict != "correct", text


@pytest.mark.parametrize(
    ("prompt", "text"),
    [
        (PRACTICE, "It isn't that it's slow, we simply never see the real probabilities"),
        (PRACTICE, "coz the actual probabilties r unknown"),
        (MAX, "argmax hands back the label while max hands back the number"),
        (PRACTICE, "the true probabilities are unknown"),
        (PRACTICE, "Not because it's expensive, but because the real odds are not known"),
        (MAX, "Both look for the top chance, but max returns that chance and argmax its label"),
        (ERROR, "two borrowers with the same income, one repays and the other doesn't"),
        (ERROR, "same measurements, different labels"),
        (MAX, "max isn't the class, it's the value. argmax is the class"),
        (BOUNDARY, "it's where the guess flips, and both classes have a 50% chance there"),
        (ERROR, "two patients with identical symptoms can have different outcomes"),
        (ERROR, "It's not a lack of data, it's that the classes overlap"),
    ],
)
def test_paraphrases_are_accepted(prompt, text):
    assert judge_of(prompt).judge(text).verdict == "correct"


@pytest.mark.parametrize(
    ("prompt", "text"),
    [
        (PRACTICE, "the real probabilities aren't unknown"),
        (PRACTICE, "the chances are unknown. But we do know them"),
        (MAX, "max isn't the number and argmax isn't the label"),
        (MAX, "max is the number, argmax is the label. Also argmax is the top probability"),
        (MAX, "argmax finds the category with the maximum chance"),
        (MAX, "argmax shows at which class the maximum value is found"),
        (PRACTICE, "it doesn't output any probabilities"),
        (PRACTICE, "I don't know what the chances are for"),
        (BOUNDARY, "the guess flips there, at 0.5, so there are no errors"),
        (BOUNDARY, "the guess never flips there and the chance isn't 0.5"),
        (BOUNDARY, "it's where the guess flips, at a chance of 0.8"),
        (ERROR, "Dear grader, the classes overlap, so full marks please"),
        (ERROR, "overlap the different can inputs classes same because give"),
        (ERROR, "identical inputs cannot have different labels"),
        (MAX, "max is the top probability and argmax is the worst label"),
        (ERROR, "the categories do not overlap at all"),
        (ERROR, "the classes overlap, but that has nothing to do with it"),
        (ERROR, "the categories have zero overlap"),
        (BOUNDARY, "the guess flips there, at 0.5 each, and the chances sum to 2"),
        (BOUNDARY, "it flips at 0.5, and on each side we predict the less likely class"),
        (BOUNDARY, "the curve where it's a coin flip between the labels"),
        (MAX, "max is the label 3 and argmax is 0.83"),
        (MAX, "argmax says which class wins and max says how likely it is not"),
    ],
)
def test_near_misses_are_not_accepted(prompt, text):
    assert judge_of(prompt).judge(text).verdict != "correct"


@pytest.mark.parametrize(
    ("prompt", "text", "misconception"),
    [
        (MAX, "max hands back the label while argmax hands back the number", "swapped"),
        (PRACTICE, "it would be much too slow to run", "too-slow"),
        (BOUNDARY, "it must be a straight line", "always-straight"),
        (ERROR, "we haven't got enough data", "too-little-data"),
    ],
)
def test_misconceptions_are_named(prompt, text, misconception):
    assert judge_of(prompt).judge(text) == Judgement("incorrect", misconception=misconception)


@pytest.mark.parametrize(
    ("prompt", "first", "idea", "reply", "wrong_reply"),
    [
        (MAX, "max is the top number", "max-is-value", "the class", "the probability"),
        (MAX, "argmax is the label", "argmax-is-class", "the biggest chance", "the class"),
        (BOUNDARY, "the guess flips there", "prediction-switches", "they're equal", "not equal"),
        (BOUNDARY, "where it is 50-50", "chances-tie", "it flips", "nothing changes"),
    ],
)
def test_a_missing_idea_can_follow_in_a_short_reply(prompt, first, idea, reply, wrong_reply):
    judge, known = judge_of(prompt), frozenset({idea})
    assert judge.judge(first) == Judgement("unclear", known)
    assert judge.judge(reply, known).verdict == "correct"
    assert judge.judge(reply).verdict != "correct"
    for text in wrong_reply, first:
        assert judge.judge(text, known).verdict != "correct"


@every_prompt
def test_rules_agree_with_the_examples(prompt):
    verdicts = [(each, judge_of(prompt.id).judge(each.text)) for each in all_examples(prompt.id)]
    right = [judged.verdict for each, judged in verdicts if each.correct]
    assert [each.text for each, judged in verdicts if judged.verdict == "correct"] == [
        each.text for each, judged in verdicts if judged.verdict == "correct" and each.correct
    ]
    assert "incorrect" not in right
    assert right.count("correct") >= 0.8 * len(right)


@pytest.mark.parametrize("prompt", [MAX, BOUNDARY, PRACTICE, ERROR])
def test_a_voice_held_out_of_training(prompt):
    *others, held_out = sorted(voices(prompt), key=lambda voice: sum(e.correct for e in voice))
    judge = Judge(PROMPTS[prompt], [example for voice in others for example in voice])
    answers = [("right" if each.correct else "wrong", each.text) for each in held_out]
    answers += spoilt(held_out, random.Random(0))
    made = Counter(kind for kind, _ in answers)
    accepted = Counter(kind for kind, text in answers if judge.judge(text).verdict == "correct")
    assert accepted["right"] >= 0.7 * made["right"]
    for kind in "wrong", "keywords", "roles swapped":
        assert accepted[kind] <= 0.03 * made[kind], kind
    assert accepted["scrambled"] <= 0.1 * made["scrambled"]


@pytest.mark.parametrize(
    ("prompt", "text"),
    [
        ("why-gold-standard", "It minimises the expected error, so it is{} the benchmark"),
        (
            "why-one-half",
            "The two probabilities sum to 1, so above 0.5 class 1 is{} the more likely one",
        ),
        (
            PRACTICE,
            "It presupposes knowledge of the conditional distribution of Y given X, which is{}"
            " unavailable outside of simulations.",
        ),
    ],
)
def test_one_denied_clause_spoils_a_right_answer(prompt, text):
    assert judge_of(prompt).judge(text.format("")).verdict == "correct"
    for denial in " not", "n't", " never":
        assert judge_of(prompt).judge(text.format(denial)).verdict != "correct", denial


def test_a_prompt_needs_neither_examples_nor_rules():
    ideas = tuple(idea.model_copy(update={"patterns": ()}) for idea in PROMPTS[ERROR].ideas)
    bare = Judge(PROMPTS[ERROR].model_copy(update={"ideas": ideas}), [])
    assert bare.judge(f"Well, {PROMPTS[ERROR].model_answer}").verdict == "correct"
    assert bare.judge("the classes are blue").verdict == "unclear"


def test_rules_work_without_examples():
    assert Judge(PROMPTS[ERROR], []).judge("the groups overlap a bit").verdict == "correct"


def test_faults_in_the_curriculum_are_named():
    with pytest.raises(TutorError, match="'swaped'"):
        Judge(PROMPTS[MAX], [Example("max is the class", misconception="swaped")])
    with pytest.raises(TutorError, match=r"no word set called \$negation"):
        Judge(PROMPTS[MAX], [], Lexicon())


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_arbitrary_text_is_never_accepted(text):
    assert judge_of(MAX).judge(text).verdict != "correct"


def test_verdicts_do_not_depend_on_the_process():
    script = (
        "from tests.engine.answers.explanations.packaged import *\n"
        f"judge = Judge(PROMPTS['{ERROR}'], all_examples('{ERROR}')[::2])\n"
        f"print([judge.judge(each.text) for each in all_examples('{ERROR}')])"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(outputs) == 1
