"""Mechanical changes that turn a right answer into one that should not be accepted."""

import re

_SMALL_WORD = 3
_MOST_KEYWORDS = 8


def spoilt(examples, chance):
    """Each (kind of change, text) that can be made from the right answers among the examples."""
    false_claims = [example.text for example in examples if example.misconception]
    for text in (example.text for example in examples if example.correct):
        words = re.findall(r"[\w.']*\w", text.lower())
        chance.shuffle(words)
        keywords = [word for word in words if len(word) > _SMALL_WORD][:_MOST_KEYWORDS]
        if len(keywords) > 3:
            yield "keywords", chance.choice([" ", ", "]).join(keywords)
        if len(words) > 6:
            yield "scrambled", " ".join(words)
        negated = re.sub(r"\b(is|are|can|will)\b", r"\1 not", text)
        if negated != text and not re.search(r"not|n'?t\b|never|\bno", text.lower()):
            yield "negated", negated
        if false_claims:
            joint = chance.choice([". ", ", and ", " but ", ". Also "])
            yield "false claim added", text.rstrip(".") + joint + chance.choice(false_claims)
        if {"max", "argmax"} <= set(words):
            yield "roles swapped", re.sub(r"(arg ?)?max", _other_role, text.lower())


def _other_role(match):
    return "max" if match[1] else "argmax"
