"""Cues for questions on the subject, and for remarks on the open question or the last one."""

from engine.answers.side.cues import Reach, chat, cue

QUESTION, ASIDE, ALONE = Reach.QUESTION, Reach.ASIDE, Reach.ALONE

# Whatever follows these is their subject, even a request's words: "why is it harder to estimate?"
OPENINGS = (
    chat("agreement", QUESTION, "^that is (?:where|how) (?:the|you)|^i see (?:where|how)"),
    cue("why", QUESTION, r"what is with the|confused (?:about|by) (?:the|that) \d\S*"),
    cue("why", QUESTION, "^why(?! do not (?:we|you)| not skip|.* so (?:<hard>|<easy>|bad))"),
    cue("define", QUESTION, r"^what does (?:the |an? )?(?!my )\S+ mean$|never heard of"),
    cue(
        "define",
        QUESTION,
        r"^what (?:it )?(?:means|represents|denotes)",
        "(?:know|understand|get|explain) the (?:word|term|symbol|notation)",
        "definition|abbreviation|acronym|short for",
    ),
)

QUESTIONS = (
    cue(
        "why",
        QUESTION,
        "why(?<!that is why)(?<!which is why)(?<!this is why)(?<!i see why)|how come|how so",
    ),
    cue(
        "define",
        QUESTION,
        r"what (?:do|did) you mean(?! by (?:that|this)$)(?= \S)",
        r"what (?:does|do|did|is) (?:\S+ ){1,14}?(?:mean|stand for|represent|refer to|denote)",
        r"what (?:\S+ ){1,8}?(?:means|stands for)(?:$| like| in )",
        "^(?:<can> )?explain (?:the |an? )?(?!that|this|it|why|how|again|more|me|to|in|step|last"
        r"|answer|working|reason|your|what|where|\d|the |bit|further)\S+(?: \w+)?$",
        r"^[a-z]\S+ =$|^(?:<can> )?(?:define|meaning of)|(?:the|a) meaning of",
        r"^(?:\S+ ){1,3}(?:meaning|means what|is what)$|what is meant by",
        "(?:remind me|tell me|<grasp>|explain|ask|to know) what"
        r" (?!to|i |you |we |the answer|is going|happened|went)(?:\S+ ){0,6}(?:is|are|was)",
        "remind me (?:what(?! you | i | we )|about|of)",
        "^(?:what is |what are )?(?:the )?(?:difference|different) between(?!.* is )",
        "how (?:is|are|does) ~(?:differ|different)|^(?:is|are) ~~(?:the )?same (?:thing )?as",
        r"^\w+(?: [a-z]+)? (?:vs|versus) [a-z]+(?: [a-z]+){0,2}$",
        "^what (?:the )?(?:on earth |hell |heck )?(?:is|are|was)"
        r" (?!i |(?:the |that )?\d(?!\S* (?:- \d )?(?:loss|fold|nn))|wrong|going on"
        r"|happening|up$|the"
        r" (?:point|reason|logic|mistake)|my mistake|.* is \S)(?=\S)\S+",
        r"^who is \S+|how do (?:you|i) (?:say|read|pronounce)",
    ),
    cue(
        "why",
        QUESTION,
        r"^(?:\d\S* )?how$|(?<!about )how <aux> (?!.* (?:sound|look)$)\S+",
        r"what is (?:the |that )?\d\S* (?:for|doing)|(?:even|still) matter|irrelevant",
        r"(?:^(?:does|do) \S+|the) (?:\S+ ){1,4}not matter|\w+s do not matter",
        "(?:would|does|will) (?:not )?that (?:make|mean|give)",
        r"(?:<grasp>|show me|tell me|about) (?:how (?!to)|where (?!to))\S+",
        "where .*(?:come|comes|came|coming) from|from where|where did (?:i go|you get|the)",
        "what (?:went|did i (?:do|get)|is|was) wrong|what did i miss",
        "^(?:<can> )?(?:explain|elaborate|clarify|justify|prove)|explanation|more detail",
        "go over (?:that|it|the)|^reasons?$|tell me (?:more|about)",
        "what is the (?:point|reason|logic)|what for|(?:is|was) my mistake|what do you mean",
        r"show (?:your|the) work\w*|simpler (?:words|terms|english|language)|plain english",
        "not (?:get|understand|follow|see)"
        r" (?:the |that |your )?(?:\d\S*|step|last|working|part|bit)",
        r"^(?:should not|is not) (?:it|that|the \w+) have|^i thought(?! \S+ at first)",
        r"^is (?!it |that )\S+ (?:the|an?|my|our)"
        r" (?!one *$|answer|right|correct|best|final|error|bayes|boundary|argmax)\S+",
        "^(?:was|is) ~(?:wrong|incorrect)$|^was (?:the last|my|that|i)",
    ),
)

PROTEST = cue(
    "dispute",
    QUESTION,
    "^i (?:already |did )?(?:said|wrote|typed|answered|told you)",
)

AMENDMENT = cue(
    "amend",
    QUESTION,
    "(?<!what )(?<!was )(?<!am )i meant|(?<!i )^meant(?! to be)"
    "|(?<=oops )i mean|(?<=sorry )i mean|typo(?= *$)|mistyped",
    r"misclick\w*|fat finger\w*|autocorrect|wrong button|by (?:mistake|accident)",
    "^(?:<can> )?undo(?: <it>)?$",
    "(?:for|on|in|about|to|change|re) (?:the |my |that )?(?:last|previous|earlier)"
    " (?:one|question|answer)",
    "(?:last|previous) (?:one|question|answer) (?:should|was|is meant)",
    "should have (?:been|said|put|typed)|change my answer",
)

# These come last, since "I don't get it, what is a prior?" wants the definition.
REMARKS = (
    cue("easier", ASIDE, "(?:(?:\\w+ ){1,5}(?:is|are) )?(?<!not )too <hard>"),
    cue("harder", ASIDE, "(?:(?:\\w+ ){1,5}(?:is|are) )?too <easy>"),
    cue("harder", ALONE, "^<easy>$"),
    cue(
        "dont_know",
        ASIDE,
        "can not tell (?:if|whether) .*|(?:do )?not (?:know|sure about) either",
        "(?:no idea|no clue|not sure) what to .*",
        "(?:(?:do|did|would) not|not|never) (?:know|understand|get|follow|remember)"
        r"(?: (?:what|how|where) to.*| about the [a-z]+ one| about (?!half|an? )[a-z]+$)?",
        r"(?:not (?:too |so |that |at all |100 % )?(?:sure|certain)|unsure)"
        r"(?: about(?: \S+){1,3}$)?",
        r"(?:no|zero|0) (?:\w+ )?(?:idea|clue)(?: about (?!half)[a-z]+$)?",
        "(?<!we )lost|stuck|stumped|confused|beats me",
        "(?:brain|head) (?:is )?empty",
        "(?<!you )(?:can|could) not (?:do|work|figure|solve|remember|tell|decide|put|explain)",
    ),
)
