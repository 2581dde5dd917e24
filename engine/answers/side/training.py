"""Learns the classifier's weights. `python -m engine.answers.side.training` prints them."""

import math
import sys
import zlib
from collections import Counter
from importlib.resources import files

import numpy as np

from engine.answers.side.classifier import FOLDER, SCALE, features
from engine.answers.side.clauses import clauses_of

_PASSES = 8
# Higher values trust each example less.
_SMOOTHING = 0.2
_LETTER_RUN_SHARE = 0.25


def packaged_examples() -> list[tuple[str, str]]:
    """Each example and its label, which is the name of its file."""
    paths = sorted(files("curriculum").joinpath(FOLDER).iterdir(), key=lambda path: path.name)
    return [
        (line, path.name.removesuffix(".txt"))
        for path in paths
        if path.name.endswith(".txt")
        for line in path.read_text(encoding="utf-8").splitlines()
        if line and not line.startswith("#")
    ]


def train(examples: list[tuple[str, str]]) -> str:
    """A linear support vector machine for each label, fitted by dual coordinate descent."""
    examples = sorted(examples, key=lambda example: zlib.crc32(example[0].encode()))
    labels = sorted({label for _, label in examples})
    seen = [features(clauses_of(text, str, frozenset()), frozenset()) for text, _ in examples]
    counts = Counter(feature for found in seen for feature in found)
    sizes = {feature: _size(feature, count / len(seen)) for feature, count in counts.items()}
    kept = sorted(feature for feature, count in counts.items() if count > 1 or feature.isalpha())
    place = {feature: at for at, feature in enumerate(kept)}

    rows = []
    for found, (_, label) in zip(seen, examples, strict=True):
        known = [feature for feature in found if feature in place]
        values = np.sqrt(np.array([[sizes[f]] for f in known]) / sum(sizes[f] for f in found))
        signs = np.array([1.0 if each == label else -1.0 for each in labels])
        rows.append((np.array([place[f] for f in known]), values, signs, np.zeros(len(labels))))
    weights = np.zeros((len(kept), len(labels)))
    for places, values, signs, pull in rows * _PASSES:
        shortfall = 1 - signs * (weights[places] * values).sum(axis=0) - _SMOOTHING * pull
        step = np.maximum(shortfall / (1 + _SMOOTHING), -pull)
        pull += step
        weights[places] += values * (step * signs)

    lines = [["feature", _size("", 1 / len(seen)), *labels]]
    for feature, row in zip(kept, weights.tolist(), strict=True):
        scale = SCALE * math.sqrt(sizes[feature])
        lines.append([feature, sizes[feature], *(round(scale * weight) or "" for weight in row)])
    return "".join("\t".join(map(str, line)) + "\n" for line in lines)


def _size(feature: str, share_of_examples: float) -> int:
    """The square of a feature's value. Rare features say more."""
    rarity = (1 - math.log(share_of_examples)) ** 2
    return math.ceil(rarity * (_LETTER_RUN_SHARE if feature.startswith("~") else 1))


if __name__ == "__main__":
    sys.stdout.buffer.write(train(packaged_examples()).encode())
