"""Single words that suggest an intent, for a message with no cue and no maths in it."""

from engine.answers.side.cues import Reach, chat, cue

LAST_RESORT = (
    cue(
        "progress",
        Reach.ALONE,
        r"progress\w*|feedback|grades?|marks|performance|scores?|scoring|revise|so far",
        r"results|improv\w+|mastered|streak|tally|track record|weak\w*|report|evaluation",
    ),
    cue(
        "stop",
        Reach.ALONE,
        r"quit\w*|exit|stop|stopping|(?<=am )leaving|break|bed|done|finish(?:ed)?|tomorrow|to go$",
        r"conclude|terminate|log\w* ?(?:out|off)|sign\w* (?:out|off)|wrap\w*|farewell",
    ),
    cue(
        "repeat",
        Reach.ALONE,
        r"again|missed (?:that|it)|re ?ask|(?:not|never) (?:load|show|arrive|come through)\w*",
        r"re ?(?:read|write|type|display|print)|disappeared|vanished|deleted|question (?:go|gone)",
    ),
    cue(
        "skip",
        Reach.ALONE,
        "next|another|(?:ignore|rid of|leave|not do|bin|avoid|dodge|drop) (?:this|that|it)",
        r"different|swap|switch|replace|omit|postpone|ditch|jump|bypass",
    ),
    cue(
        "hint",
        Reach.ALONE,
        "help|tips?|shortcut|trick|start|started|formula|method|set it up|direction|pointer",
        r"advice|advise|assist\w*|guid\w+|suggest\w*|begin|approach|starting|support",
    ),
    cue(
        "harder",
        Reach.ALONE,
        "<easy>|in my sleep|childs play|make me (?:think|work|sweat)|breeze|doddle",
        r"(?:more|higher|greater|increase|raise) ~(?:difficulty|level)|expert|beneath me",
    ),
    cue(
        "easier",
        Reach.ALONE,
        r"<hard>|impossible|brutal|killing me|step back|go back|slowly|too \w+",
        r"difficulty|simplif\w+|gently|mercy|lighter|softer|manageable|drowning",
    ),
    cue(
        "why",
        Reach.ALONE,
        r"reasons?|reasoning|logic|explain\w* (?:it|that|me)$|intuition|proof|justif\w+"
        r"|rationale|deriv\w+",
    ),
    cue(
        "dont_know",
        Reach.ALONE,
        r"brain|mind|absent|unable|unknown|mystery|escapes me|uncertain|perplexed|ignorant",
        "(?:not|no|never) ~(?:able|answer|study|studied|revised|idea|clue|know|ask me|think"
        "|notion|understand|knowledge|inkling)",
        "^i (?:can|could|do) not",
    ),
    chat(
        "other",
        Reach.ALONE,
        r"(?:i|my|me|our|you|your|sorry) \S+ \S+|\S+ (?:i|my|me|our|you|your) \S+",
        r"it is \w+ing|today|tonight|outside|weekend|here$",
    ),
)
