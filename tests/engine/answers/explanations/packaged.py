"""The packaged prompts and their examples, one file to a voice."""

from functools import cache
from pathlib import Path

import yaml

import curriculum
from engine.answers.explanations.judge import Judge
from engine.answers.explanations.prompt import ExampleLists, Prompt

FOLDER = Path(curriculum.__file__).parent / "own-words"


def _read(path):
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)


PROMPTS = {path.stem: Prompt.model_validate(_read(path)) for path in sorted(FOLDER.glob("*.yaml"))}


def voices(prompt_id, folder=FOLDER / "examples"):
    return [
        ExampleLists.model_validate(_read(path)).flatten()
        for path in sorted(folder.glob(f"{prompt_id}.*"))
    ]


def all_examples(prompt_id, folder=FOLDER / "examples"):
    return [example for voice in voices(prompt_id, folder) for example in voice]


@cache
def judge_of(prompt_id):
    return Judge(PROMPTS[prompt_id], all_examples(prompt_id))
