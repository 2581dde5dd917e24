"""Single words that suggest an intent, for a message with no cue and no value in it."""

from engine.answers.side.cues import Reach, chat, cue

LAST_RESORT = (
    cue(
        "stop",
        Reach.ALONE,
        "quit|exit|stop|stopping|leaving|break|bed|done|finished|tomorrow|to go$",
    ),
    cue(
        "progress",
        Reach.ALONE,
        "progress|feedback|grade|performance|stats|scores?|revise|so far",
    ),
    cue(
        "repeat",
        Reach.ALONE,
        r"again|missed (?:that|it)|re ?ask|(?:not|never) (?:load|show|arrive|come through)\w*",
    ),
    cue(
        "skip",
        Reach.ALONE,
        "next|another|(?:ignore|rid of|leave|not do|bin|avoid|dodge) (?:this|that|it)",
    ),
    cue(
        "hint",
        Reach.ALONE,
        "help|tips?|shortcut|trick|start|started|formula|method|set it up|direction|pointer",
    ),
    cue(
        "harder",
        Reach.ALONE,
        "<easy>|in my sleep|childs play|make me (?:think|work|sweat)|advanced|breeze|doddle",
    ),
    cue(
        "easier",
        Reach.ALONE,
        r"<hard>|impossible|brutal|killing me|step back|go back|slowly|too \w+",
    ),
    cue(
        "why",
        Reach.ALONE,
        r"reasons?|reasoning|logic|explain\w* (?:it|that|me)$|intuition|proof",
    ),
    cue(
        "dont_know",
        Reach.ALONE,
        "brain|mind|absent|unable",
        "(?:not|no|never) ~(?:able|answer|study|studied|revised|idea|clue|know|ask me|think"
        "|notion)",
        "^i (?:can|could|do) not",
    ),
    chat(
        "other",
        Reach.ALONE,
        r"(?:i|my|me|our|you|your|sorry) \S+ \S+|\S+ (?:i|my|me|our|you|your) \S+",
    ),
)
