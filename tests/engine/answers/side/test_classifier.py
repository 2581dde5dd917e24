import subprocess
import sys
from importlib.resources import files

from engine.answers.side.classifier import FOLDER, WEIGHTS, Classifier
from engine.answers.side.clauses import clauses_of
from engine.answers.side.training import packaged_examples, train


def test_the_packaged_weights_are_those_the_examples_give():
    packaged = files("curriculum").joinpath(FOLDER, WEIGHTS).read_text(encoding="utf-8")
    is_current = packaged == train(packaged_examples())
    assert is_current, "retrain as docs/answers.md says"


def test_it_labels_most_examples_that_it_was_not_trained_on():
    examples = packaged_examples()
    classifier = Classifier(train([each for at, each in enumerate(examples) if at % 10]))
    held_out = [(text, label) for text, label in examples[::10] if label != "other"]
    right = 0
    for text, label in held_out:
        scores = classifier.scores(clauses_of(text, str, frozenset()), frozenset())
        right += max(scores, key=scores.get) == label
    assert right / len(held_out) > 0.8


def test_a_plain_answer_loads_no_weights_and_a_side_message_no_numpy():
    script = """
import sys
from engine.answers.key import Key
from engine.answers.side.classifier import packaged_classifier
from engine.answers.understand import understand
key = Key("probability", "9/50")
print([understand(key, text).verdict for text in ("0.18", "i think its 18%")])
print(packaged_classifier.cache_info().currsize)
print(understand(key, "make it nasty").intent, "numpy" in sys.modules)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.splitlines() == ["['correct', 'correct']", "0", "harder False"]
