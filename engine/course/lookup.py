"""Finding a skill or a track by whatever a person calls it."""

import re

from rapidfuzz.distance import OSA

from engine.course.course import Course
from engine.course.schema import Track

_LONGEST = 80
_MOST_MATCHES = 6
_FILLER = {"the", "a", "an", "of", "and", "on", "some", "please", "pls", "questions", "track"}


def find_track(course: Course, text: str) -> Track | None:
    """A skill of the same name wins, unless the track's id was given."""
    if text in course.skills:
        return None
    words = _words(text)
    for track in course.tracks.values():
        if words == _words(track.id):
            return track
    if any(words in names for names in _skill_names(course).values()):
        return None
    return next((track for track in course.tracks.values() if words == _words(track.name)), None)


def find_skill(course: Course, text: str) -> list[str]:
    """The skill that is meant, or the few that might be."""
    if text in course.skills:
        return [text]
    words = _words(text)
    if not words:
        return []
    names = _skill_names(course)
    exact = [skill for skill in names if words in names[skill]]
    partial = (skill for skill in names if any(_covers(name, words) for name in names[skill]))
    return (exact or list(partial))[:_MOST_MATCHES]


def _skill_names(course: Course) -> dict[str, list[list[str]]]:
    return {
        skill.id: [_words(name) for name in (skill.id, skill.name, *skill.aliases)]
        for skill in course.skills.values()
    }


def _covers(name: list[str], words: list[str]) -> bool:
    return all(any(_resembles(word, part) for part in name) for word in words)


def _resembles(typed: str, word: str) -> bool:
    if len(typed) < 4:
        return typed == word
    return word.startswith(typed) or OSA.distance(typed, word) <= (1 if len(typed) < 8 else 2)


def _words(text: str) -> list[str]:
    return [w for w in re.findall(r"[^\W_]+", text[:_LONGEST].casefold()) if w not in _FILLER]
