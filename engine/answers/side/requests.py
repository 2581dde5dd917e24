"""Cues for the requests that a value may stand beside. The strongest come first."""

from engine.answers.side.cues import Reach, cue

QUESTION, REQUEST = Reach.QUESTION, Reach.REQUEST

# These come before the open questions, as "what is my score" asks for no definition.
COMMANDS = (
    cue(
        "dispute",
        QUESTION,
        "not what i (?:meant|said|typed|wrote|put|mean)",
        "(?:that is|it is) what i (?:said|put|wrote|typed|meant|got)",
        "i (?:already )?(?:said|wrote|typed|put|answered) (?:that|this|it|the same)",
        "i meant something else",
        "^i (?:was|am) (?:right|correct)|i (?:got|had) (?:it|that) right",
        "my answer (?:was|is) (?:right|correct|the same|fine)",
        "you (?:are|were) (?:wrong|mistaken)",
        "you (?:misread|misunderstood|marked|made a mistake|got it wrong|(?:did not"
        "|do not) understand)",
        "^(?:it|that) is the same(?: thing| answer)?$|^same thing$",
        "is not that (?:what i|the same$)|i disagree|not fair|unfair",
        "(?:that|mine|it) should (?:count|(?:be|have been) (?:marked|right|correct|accepted))",
        "^that is (?:wrong|not right|incorrect)$|i did not (?:say|mean) that",
    ),
    cue(
        "stop",
        REQUEST,
        "^(?:<can> |i am going to |we should )?(?:stop|quit|exit|finish|pause)(?: now| here)?$",
        "(?:i am|we are|is me) (?:done|finished|off|out|leaving|stopping|heading)"
        "(?! (?:with this (?:one|question)|by|of))",
        "(?:enough|done|stop|stopping) for (?:now|today|tonight)|(?:that is|had) enough",
        "(?:got|have|need|time|want) to (?:go|run|dash|leave|sleep|stop)$",
        "stopping now|^leaving (?:at|in|now)",
        r"^no more$|^\S+ is enough|bye|call(?:ing)? it (?:a day|a night|quits)",
    ),
    cue(
        "progress",
        QUESTION,
        r"(?<!above )(?<!beyond )(?<!below )my (?:\w+ )?(?:scores?|progress|stats|marks|grade"
        r"|streak|level|accuracy|record|tally|percentage)(?! (?:is|was|=) -? ?\.?\d)",
        r"^(?:did|have|am) i (?!.* it ).*\d (?:right|correct)$",
        r"^am i (?:above|below|over|under|at) \d+|^is \d+ (?:/|out of) \d+ (?:good|bad|enough)",
        r"(?:^is that|^am i|^have i|^did i) .*\d.* (?:so far|yet)|on track for|how is it looking",
        "how many ~(?:have i|did i|i did|i got|am i|so far|left|to go|more|right$|wrong$)",
    ),
    cue("harder", REQUEST, "(?:skip|stop|enough|not want) ~<easy> (?:<item>|on me)"),
    cue(
        "easier",
        REQUEST,
        "easier(?! to)|simpler(?! (?:words|terms|english|language))|gentler|less <hard>",
        "(?<!not )(?:<give>|^an?|something|(?<!no )more|on) (?:<n> |some |the )?<easy>(?: <item>)?",
        "<easy> mode",
        "(?:stop|enough|not want) ~<hard> <item>",
        "with (?:only |just )?(?:2|two|fewer) classes|^why (?:is|are) ~so <hard>",
    ),
    cue(
        "harder",
        REQUEST,
        "harder|tougher|trickier|hardest|toughest|(?:more|most) <hard>|less <easy>|challenge",
        "(?:<give>|^an?|something) (?:<n> |some |the )?<hard>(?: <item>)?|<hard> mode",
        "(?:one|question|something) with (?:3|three|more) classes|(?:level|difficulty|step) up",
    ),
    cue(
        "repeat",
        QUESTION,
        "repeat|resend|re send|repost|restate|reword|rephrase|lost my place",
        "(?:say|show|send|ask|post|see|read) ~again|(?:question|numbers) again",
        r"what were the|^was it .* again$|what was the \w+ (?:number|value|option)",
        r"(?:show|send) (?:me )?the (?:\w+ )?(?:question|problem|numbers|table|options)",
    ),
    cue(
        "skip",
        REQUEST,
        "skip(?:ping)?|pass on|^(?:<can> |i )?pass(?: <it>)?(?: <item>)?$",
        "^(?:<can> )?(?:the |go to the |on to the )?next$|(?<!the )next (?:question|one|problem)",
        "(?:different|another|new|fresh|some other) <item>|something else|mov(?:e|ing?) on",
    ),
    cue(
        "hint",
        REQUEST,
        "(?<!using the )(?<!after the )(?<!with the )(?<!for the )(?<!from the )"
        "(?<!your )(?<!that )hints?|nudge|(?:any|an?) (?:tips?|pointers?)",
        "help me(?! understand)|(?:first|next) step",
        "(?<!no )(?<!zero )(?<!0 )(?<!not a )(?<!not got a )(?<!not have a )(?<!any )clues?",
    ),
    cue(
        "hint",
        QUESTION,
        "(?:what|which|where|how) (?:(?:do|should|would|can|shall) i|am i (?:supposed|meant) to)"
        " <work>|^(?:do|should|shall|must) (?:i|we|you) <work>|now what$|what (?:now|next)$",
    ),
    cue(
        "dont_know",
        REQUEST,
        r"(?:tell|show|give) (?:me|us) the (?:\w+ )?(?:answer|solution)|(?:give|giving) up",
        "what is the (?:right |correct )?(?:answer|solution)$",
        "^(?:<can> )?(?:tell|show|teach) me(?: how)?$",
    ),
    cue("go_on", REQUEST, "^<n> more$"),
)
