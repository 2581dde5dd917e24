"""A curriculum many times the size of the packaged one, made of renamed copies of it."""

import shutil

import yaml

from engine.course.files import read_yaml
from engine.course.phrases import PACKAGED


def write_large_course(folder, times=10):
    shutil.copytree(PACKAGED, folder)
    for copy in range(2, times + 1):
        for path in PACKAGED.glob("skills/*.yaml"):
            _write(folder / "skills" / f"{copy}-{path.name}", _skill(read_yaml(path), copy))
        own_words = folder / "own-words"
        for path in PACKAGED.glob("own-words/*.yaml"):
            _write(own_words / f"{copy}-{path.name}", _renamed(read_yaml(path), copy))
        for path in PACKAGED.glob("own-words/examples/*.yaml"):
            shutil.copy(path, own_words / "examples" / f"{copy}-{path.name}")
    return folder


def _skill(skill, copy):
    return _renamed(skill, copy) | {
        "name": f"{skill['name']} {copy}",
        "track": f"copy-{copy}",
        "needs": [f"{copy}-{need}" for need in skill.get("needs", ())],
        "templates": [_renamed(template, copy) for template in skill["templates"]],
        "own_words": [_renamed(prompt, copy) for prompt in skill.get("own_words", ())],
        # A name or a term has one meaning in a course.
        "aliases": [],
        "glossary": [],
        "confusions": [],
    }


def _renamed(item, copy):
    ids = item.keys() & {"id", "skill", "continues"}
    return item | {field: f"{copy}-{item[field]}" for field in ids}


def _write(path, document):
    text = yaml.dump(document, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False)
    path.write_text(text, encoding="utf-8")
