"""The phrases that signal each kind of side message, strongest first.

Patterns are matched against whole words of a clause from `clauses_of`: lower case, contractions
spelt out, filler gone. `<name>` stands for one of the fragments below. `^` also allows the words
that lead into a sentence ("ok so wait").
"""

from enum import Enum, auto
from typing import Literal, NamedTuple

Intent = Literal[
    "hint", "dont_know", "skip", "define", "why", "repeat", "easier", "harder", "progress", "stop",
    "chatter", "amend", "dispute", "go_on",
]  # fmt: skip
Topic = Literal[
    "thanks", "greeting", "agreement", "refusal", "wait", "identity", "worry", "praise",
    "complaint", "help", "other",
]  # fmt: skip


class Reach(Enum):
    """How much of the message a cue speaks for."""

    # The rest of the clause is its subject, numbers and all: "how did you get 0.18".
    QUESTION = auto()
    # The message, unless a plain answer stands beside it: "0.3, next".
    REQUEST = auto()
    # Itself only, and any answer wins: "not sure but 0.3".
    ASIDE = auto()
    # Nothing, unless it is all there is: "ok".
    ALONE = auto()


class Cue(NamedTuple):
    intent: Intent
    reach: Reach
    pattern: str
    topic: Topic | None = None


FRAGMENTS = {
    "lead": "(?:(?:ok|so|and|wait|oh|ah|hmm|sorry|yes|no|right|hello|haha|ugh|now|then|also|like|thanks|hang on|hold on|quick question) ){0,4}",
    "end": "(?: (?:now|then|thanks|haha|ugh|sorry|here|again|for me|yet|ok)){0,3}$",
    "can": "(?:(?:can|could|may|shall|would|will) (?:we|i|you)|let us|let me|i (?:want|need|would like|have|am going) to|i will|time to|i think i will)",
    "aux": "(?:is|are|was|were|do|does|did|can|could|should|would|will|have|has|am|must)",
    "it": "(?:it|this|that|these|those)",
    "item": "(?:one|ones|questions?|problems?|examples?|exercises?|stuff|topic|version|tasks?)",
    "n": r"(?:\d[\d.]*|a|an|one|two|three|five|ten|a few|a couple(?: of)?)",
    "time": "(?:seconds?|minutes?|min|mo|moment|hours?|days?|weeks?|tick|bit|while)",
    "few": r"(?:\S+ ){0,3}",
    "test": "(?:exams?|test|quiz|midterm|finals?|resit)",
    "later": "(?:later|tomorrow|tonight|another (?:time|day)|next (?:time|week)|some other time|in the morning|after (?:dinner|lunch|class|work))",
    "work": "(?:multiply|times|add|subtract|divide|use|weight|average|take|need|compare|start|work|calculate|find|do|look|round|include|halve|normali[sz]e|solve|set|plug|square|sum|convert|count|ignore|minus)",
}


def _cue(intent: Intent, reach: Reach, *patterns: str) -> Cue:
    return Cue(intent, reach, "|".join(patterns))


def _chat(topic: Topic, reach: Reach, *patterns: str) -> Cue:
    return Cue("chatter", reach, "|".join(patterns), topic)


CUES = (_cue("hint", Reach.REQUEST, "hints?|clues?"),)
