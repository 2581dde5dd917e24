"""The notation for cues: phrases that signal a kind of side message.

Patterns are matched against whole words of a clause from `clauses_of`: lower case, contractions
spelt out, filler gone. `<name>` stands for one of the fragments below. `^` also allows the words
that lead into a sentence ("ok so wait"), and `$` those that trail after one ("then thanks").
"""

import re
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
    # It was turned round by a "not", which the classifier is apt to miss: "don't skip".
    negated: bool = False


_FRAGMENTS = {
    "can": "(?:can|could|may|shall|would|will) (?:we|i|you)|let us|let me|i will|time to"
    "|i (?:want|need|would like|have|am going|would rather|had better|should)(?: to)?",
    "aux": "is|are|was|were|do|does|did|can|could|should|would|will|have|has|am|must",
    "it": "it|this|that|these|those|they",
    "item": "ones?|questions?|problems?|examples?|stuff|topics?|version|level",
    "n": r"\d[\d.]*|an?|one|two|three|five|ten|a few|a couple(?: of)?",
    "time": "seconds?|minutes?|min|mo|moment|hours?|days?|weeks?|tick|bit|while",
    "test": "exams?|midterms?|finals|resit|(?:my|the|a) (?:test|quiz|final)",
    "work": "multiply|times|add|subtract|divide|use|weight|average|take|need|compare|start|work"
    "|calculate|find|do|look|round|include|halve|normali[sz]e|solve|set|plug|square|sum|convert"
    "|count|ignore|minus|begin|approach|tackle|figure|compute|have to|go about|get started"
    "|be \\w+ing|put|flip|combine|think about|pick the|choose the",
    "hard": "hard|difficult|tough|tricky|complicated|advanced|complex|challenging|confusing"
    "|demanding",
    "easy": "easy|simple|basic|trivial|obvious|gentle|straightforward|elementary",
    "give": "give(?: me)?|bring on|hit me with|gives? us|send(?: me)?|ask(?: me)?|want|need|try"
    "|do|have|get|show me|like|with|to|prefer|got|any",
    "grasp": "(?:not|never) (?:get|understand|understood|see|follow|know|sure|remember"
    "|recall|clear)|no idea|no clue|unsure|confused"
    "|forgot|forget|forgotten|wonder|wondering|curious",
}
_LEAD = (
    "^(?:(?:;|ok|so|and|wait|oh|ah|hmm|sorry|yes|no|right|hello|haha|ugh|now|then|also|like|thanks"
    "|hang on|hold on|quick question|i do not know|i think|maybe|cool|great) ){0,4}"
)
_TRAIL = "(?: (?:;|now|then|thanks|haha|ugh|sorry|here|again|for me|yet|ok|maybe|instead)){0,3}$"


def cue(intent: Intent, reach: Reach, *patterns: str) -> Cue:
    return Cue(intent, reach, "|".join(patterns))


def chat(topic: Topic, reach: Reach, *patterns: str) -> Cue:
    return Cue("chatter", reach, "|".join(patterns), topic)


def compile_pattern(pattern: str) -> re.Pattern[str]:
    """`~` stands for up to three words of any kind, each with its space."""
    pattern = pattern.replace("^", _LEAD).replace("$", _TRAIL).replace("~", r"(?:\S+ ){0,3}?")
    pattern = re.sub(r"<([a-z]+)>", lambda name: f"(?:{_FRAGMENTS[name[1]]})", pattern)
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")


def words_in(cues: tuple[Cue, ...]) -> list[str]:
    """Every plain word that the cues mention, for repairing typos."""
    source = " ".join([*(each.pattern for each in cues), *_FRAGMENTS.values()])
    words = re.findall(r"(?<![<\\])\b[a-z]{3,}\b\??", source)
    optional_endings = [word[:-2] for word in words if word.endswith("s?")]
    return [word.rstrip("?") for word in words] + optional_endings
