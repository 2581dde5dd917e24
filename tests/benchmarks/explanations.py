"""How well explanations are marked, on answers that the classifier was not trained on.

    python -m tests.benchmarks.explanations [--unseen FOLDER] [BEETLE.jsonl]

Each packaged examples file is one voice, and is held out in turn. The rules and weights were
set with those files in view, so that figure flatters them; `--unseen` takes a folder of examples
files that neither the rules nor the classifier have met. All these examples are model-labelled. The
right ones are also spoilt mechanically, though a few such changes leave an answer true.

BEETLE.jsonl holds real students' answers, one question a line with `prompt`, `expected` and
`examples`. It is the Beetle corpus of SemEval-2013 Task 7, collected and labelled by Dzikovska and
colleagues (CC BY-SA 3.0), and is not part of this project.
"""

import argparse
import json
import random
import time
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path

from engine.answers.explanations.draft import DraftJudge
from engine.answers.explanations.judge import Judge
from engine.answers.explanations.prompt import Example
from tests.engine.answers.explanations.packaged import PROMPTS, all_examples, voices
from tests.engine.answers.explanations.spoiling import spoilt

FOLDS = 10


def tally(judge, examples):
    counts = Counter()
    for example in examples:
        judged = judge.judge(example.text)
        counts["right" if example.correct else "other", judged.verdict] += 1
        if example.misconception:
            counts["misconception", judged.misconception == example.misconception] += 1
    for change, text in spoilt(examples, random.Random(0)):
        counts[change, judge.judge(text).verdict] += 1
    return counts


def size(counts, group):
    return sum(count for (name, _), count in counts.items() if name == group)


def report(name, counts):
    right, other = size(counts, "right"), size(counts, "other")
    if right and other:
        print(
            f"{name:26} {right:5} right: {counts['right', 'correct'] / right:6.1%} accepted,"
            f" {counts['right', 'incorrect'] / right:5.1%} called incorrect;"
            f" {other:5} wrong, partial or junk: {counts['other', 'correct'] / other:5.1%} accepted"
        )


def each_prompt(title, measure):
    print(title)
    total = Counter()
    for prompt in PROMPTS.values():
        counts = measure(prompt)
        report(prompt.id, counts)
        total += counts
    report("all", total)
    if held := size(total, "misconception"):
        print(f"{total['misconception', True] / held:.1%} of {held} misconceptions named")
    for change in sorted({name for name, _ in total} - {"right", "other", "misconception"}):
        made = size(total, change)
        print(f"Right answers, {change}: {total[change, 'correct'] / made:.1%} of {made} accepted")


def across_voices(prompt):
    counts = Counter()
    files = voices(prompt.id)
    for held_out in files:
        others = [example for voice in files if voice is not held_out for example in voice]
        counts += tally(Judge(prompt, others), held_out)
    return counts


def unseen(prompt, folder):
    return tally(Judge(prompt, all_examples(prompt.id)), all_examples(prompt.id, folder))


def beetle(path):
    outcomes = Counter()
    for line in path.read_text(encoding="utf-8").splitlines():
        question = json.loads(line)
        examples = [Example(e["text"], e["verdict"] == "correct") for e in question["examples"]]
        for fold in range(FOLDS):
            training = [each for place, each in enumerate(examples) if place % FOLDS != fold]
            judge = DraftJudge(question["prompt"], question["expected"], training)
            for example in examples[fold::FOLDS]:
                verdict = judge.judge(example.text)
                agrees = (verdict == "correct") == example.correct
                outcomes["unclear" if verdict == "unclear" else agrees] += 1
    decided = outcomes[True] + outcomes[False]
    print(
        f"Beetle, {FOLDS}-fold within each question: {decided / outcomes.total():.1%} of"
        f" {outcomes.total()} decided, {outcomes[True] / decided:.1%} of those right"
    )


def timings():
    training = judging = comparing = 0.0
    answers = 0
    for prompt in PROMPTS.values():
        examples = all_examples(prompt.id)
        # A changed text misses the cache of split texts, as a learner's would.
        texts = [f"{example.text} " for example in examples]
        start = time.process_time()
        judge = Judge(prompt, examples)
        trained = time.process_time()
        for text in texts:
            judge.judge(text)
        judged = time.process_time()
        for text in texts:
            SequenceMatcher(None, text, prompt.model_answer).ratio()
        comparing += time.process_time() - judged
        training += trained - start
        judging += judged - trained
        answers += len(texts)
    print(
        f"CPU: {training / len(PROMPTS) * 1000:.0f} ms to train a prompt and"
        f" {judging / answers * 1000:.2f} ms to judge an answer, which is {judging / comparing:.2f}"
        " times one difflib comparison with the model answer"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("beetle", nargs="?", type=Path)
    parser.add_argument("--unseen", type=Path, metavar="FOLDER")
    arguments = parser.parse_args()
    timings()
    each_prompt("One voice held out of training at a time", across_voices)
    if arguments.unseen:
        each_prompt("Unseen answers", lambda prompt: unseen(prompt, arguments.unseen))
    if arguments.beetle:
        beetle(arguments.beetle)


if __name__ == "__main__":
    main()
