"""Turning any question into one that a tap can answer."""

from random import Random

from engine.course.question import Question

MOST_CHOICES = 4


def tap_choices(question: Question) -> tuple[str, ...]:
    """Its own options; or else its answer and its likeliest mistakes, in a drawn order."""
    if question.key.options:
        return question.key.options
    solution = question.solution
    choices = [solution.answer, *(known.value for known in solution.diagnoses)][:MOST_CHOICES]
    return tuple(Random(question.fingerprint).sample(choices, len(choices)))
