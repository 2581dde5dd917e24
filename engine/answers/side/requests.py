"""Cues for the things a learner can ask the tutor to do. Each table runs strongest first."""

from engine.answers.side.cues import Reach, cue

QUESTION, REQUEST, ASIDE, ALONE = Reach

# These come before the open questions, as "what is my score" asks for no definition.
COMMANDS = (
    cue(
        "dispute", QUESTION,
        "not what i (?:meant|said|typed|wrote|put|mean)|(?:that is|it is) what i (?:said|put|wrote|typed|meant|got)",
        "i (?:already )?(?:said|wrote|typed|put|answered) (?:that|this|it|the same)|i meant something else",
        "^i (?:was|am) (?:right|correct)|i (?:got|had) (?:it|that) right|my answer (?:was|is) (?:right|correct|the same|fine)",
        "you (?:are|were) (?:wrong|mistaken)|you (?:misread|misunderstood|marked|made a mistake|got it wrong|(?:did not|do not) understand)",
        "^(?:it|that) is the same(?: thing| answer)?$|^same thing$|is not that (?:what i|the same$)|i disagree|not fair|unfair",
        "(?:that|mine|it) should (?:count|(?:be|have been) (?:marked|right|correct|accepted))|^that is (?:wrong|not right|incorrect)$|i did not (?:say|mean) that",
    ),
    cue(
        "stop", REQUEST,
        "(?<=not )stop$|^(?:<can> |i am going to |we should )?(?:stop|quit|exit|end|finish|pause|leave(?! it| this| the)|wrap (?:it )?up|log off)(?: (?:it|this|there|here|the \\w+|session|quiz|for (?:now|today|tonight|the \\w+|a \\w+))){0,2}$",
        "(?:i am|we are|am|all|is me) (?:done|finished|off|out|leaving|stopping|heading)(?! (?:with this (?:one|question)|by|of))|^(?:done|enough|no more|finished)$",
        "(?:enough|done|it|all|do|me|more|stop|stopping) for (?:now|today|tonight|the (?:day|night|evening)|one day)(?<!skip it for now)(?<!leave it for now)",
        "(?:that is|had|have done) enough|enough (?:questions|practice|revision|of this)|no more questions|that is all$|that will do",
        "(?:got|have|need|going|time|want) to (?:go|run|dash|leave|head|sleep|bounce|stop)(?! (?:back|over|through|on|to the|harder|faster|slower|<it> (?:one|question)))|must (?:go|dash|run)",
        "(?:not want to|can not) (?:do|take) ~(?:any ?more|more)|(?:class|lecture|lesson|shift|seminar) (?:is )?(?:starting|starts|about to)|(?:dinner|lunch|food) (?:is ready|time)|stop (?:now|here|there)$|unsubscribe|(?:end|close) (?:the |this )?(?:session|chat)",
        "bye|good night|^night$|see you|(?:talk|speak|catch you|chat) ~(?:later|soon|tomorrow)|^later$|peace out|(?:signing|logging) off|call it (?:a day|a night|quits)",
        "(?:carry on|continue|resume|finish|pick ~up|do (?:more|this|the rest|it)|be back|come back(?! to)|more) ~<later>",
        "(?:need|take|taking|have|want|for) a (?:\\w+ )?(?:break|rest)|(?:to|for) bed|bedtime|leave me alone|go away|make it stop|stop (?:asking|sending|messaging)(?: me)?(?: questions)?$|leave it (?:there|here)",
    ),
    cue(
        "progress", QUESTION,
        "how (?:\\w+ )?(?:am i|i am|have i been|are we) (?:doing|getting on|going|performing|progressing|looking)|how (?:\\w+ )?(?:did|have) i (?:do|done)(?: so far| today| overall)?$|how am i$",
        "my (?:\\w+ )?(?:scores?|progress|stats|results?|marks|grade|streak|level|performance|accuracy|record|strengths?|weak\\w*|mastery|tally|percentage)",
        "^(?:(?:show|see|check|give|any|a|me|the|what is|<can>|get|have|quick) ){0,5}(?:progress|stats|statistics|scores?|summary|results|report|recap)(?: (?:report|check|update|so far))?$",
        "how many ~(?:have i|did i|i got|i have|am i|so far|left|to go|more|right$|wrong$|correct$)|how (?:far|much) ~(?:am i|have i|left|longer)",
        "(?:what|which|where|anything) ~~(?:to|should i|i should|must i) (?:revise|revising|review|work on|practi[sc]e|study|focus|improve|brush)|needs? (?:more )?work$",
        "(?:am i|i am) (?:\\w+ )?(?:weak|weakest|worst|strong|strongest|best|solid) (?:at|on|in)|(?:what|where|which) ~(?:am i|i am) (?:\\w+ )?(?:good|bad|weak\\w*|struggling|getting wrong)|weak (?:spots?|areas?|points?)",
        "am i (?:\\w+ )?(?:ready|improving|getting (?:any )?better|on track|any good|good enough|prepared|done)|am i doing (?:ok|well|good|badly|bad|any|better)|^am i doing$|(?:will|would) i pass|am i going to pass",
        "(?:did|have) i (?:get|got) (?:\\S+ out of|them all|any|all)|what do i keep|(?:what|which) (?:topics?|skills?|areas?) ~(?:left|am i|do i|have i|should i|need)|what is left$|(?:nearly|almost) (?:done|finished|there)|how close am i|what (?:grade|mark|score) (?:would|will|am|have|did)|how is it looking|what do i (?:know|suck at|struggle)|(?:how|what) (?:is|was) i doing|so far so good",
        "have i (?:improved|mastered|learn\\w+|covered)|where do i stand|where am i at|summari[sz]e|how is my",
    ),
    cue(
        "easier", REQUEST,
        "easier(?! to)|simpler(?! (?:words|terms|english|language))|gentler|less <hard>|(?:something|one) not (?:so|as|too|that) <hard>|basics|beginner|fundamentals",
        "(?:<give>|^an?|something|more) (?:an? |some |the |something |more )?<easy>(?: <item>)?|^<easy> (?:ones|questions?)$|(?:one|question|something) with (?:only |fewer )?(?:2|two|fewer) classes|(?:smaller|nicer|rounder|friendlier|whole) numbers",
        "level (?:1|one)|^not (?:so|as) <hard>$|(?:stop|enough|no more|fewer) ~<hard> <item>|from (?:the start|scratch|the beginning)|make (?:it|them|this) <easy>|simplify (?:it|things)|too advanced|baby steps|lower level",
        "(?:tone|dial|take|turn|dumb|bring|knock) (?:it|this|things) (?:down|back)|slow down|slower|go easy|ease (?:up|off)|(?:lower|reduce|drop|decrease) (?:the |a )?(?:level|difficulty)|level down|down a (?:level|notch)|step (?:it )?down|easy mode|warm up",
    ),
    cue(
        "harder", REQUEST,
        "harder|tougher|trickier|hardest|toughest|(?:more|most) <hard>|less <easy>|not <hard> enough|challenge|(?:push|stretch) me|spicier|hard mode",
        "(?:<give>|^an?|something) (?:an? |some |the |something )?(?:<hard>|spicy|nasty)(?: <item>)?|^<hard> (?:ones|questions?)$",
        "level (?:3|three)|make (?:it|them|this) <hard>|higher level|speed (?:it |things )?up|(?:one|question|something) with (?:3|three|more) classes|(?:bigger|uglier|messier) numbers|test me properly|do your worst|something meatier",
        "exam (?:style|level|type|standard|like|difficulty|questions?)|past paper|like (?:in |on )?the (?:real )?exam|(?:proper|real) (?:questions?|problems?)",
        "(?:step|ramp|crank|turn|kick|dial|bump|spice) (?:it |things |this )?up|level (?:me )?up|next level|up a (?:level|notch|gear)|(?:up|raise|increase) (?:the )?(?:level|difficulty|ante)|(?:skip|enough|stop|no more) ~<easy>(?: <item>)?",
    ),
    cue(
        "repeat", QUESTION,
        "repeat|resend|re send|repost|restate|reword|rephrase|^(?:again|pardon|come again|once more|one more time|say what|sorry what)$",
        "(?:say|show|send|ask|post|see|read|give me|tell me|have|get|put) (?:me )?(?:<it>|the (?:\\w+ )?(?:question|problem|numbers|table|options|values|figure|picture|graph|plot|data|chances|probabilities))? ?(?:again|once more|one more time|back up)",
        "(?:what|which|where) (?:is|was|were|are) (?:the|my|your|those) (?:\\w+ )?(?:question|problem|numbers|options|choices|values)(?! (?:mean|for))|what (?:was|were) (?:it |that |the ~)again|what (?:was|is) (?:q\\d+|question \\d+)$|what were the",
        "(?:show|see|send|forgot|forgotten|lost|missed|remind me(?: of| what)?|back to) (?:me )?the (?:\\w+ )?(?:question|problem|numbers|table|options|figure|picture|graph)",
        "where (?:were|was|are) (?:we|i)|where did we (?:get|leave|stop)|(?:what|which) (?:question|one) (?:are|am|were|was) (?:we|i)|what (?:were|was|are) (?:we|i) (?:doing|on)|lost my place|lost track|scrolled",
        "what am i (?:answering|solving|finding|looking for|working out)|what (?:did|are|were) you (?:say|ask|asking)|^(?:the |what |which |current )?question$|(?:question|numbers) again|did not (?:catch|see) (?:that|it)",
    ),
    cue(
        "skip", REQUEST,
        "skip(?:ping)?|^(?:<can> |i )?pass(?: on)?(?: <it>)?(?: <item>)?$|^(?:<can> )?(?:the |go |go to the |on to the |onto the )?next(?: <item>)?$|(?<!the )next (?:question|one|problem)|<give> the next <item>",
        "(?:different|another|new|fresh|some other) <item>|^(?:<can> )?(?:<give> )?another$|something (?:else|different|new)|anything else$|mov(?:e|ing) on|move along",
        "(?:leave|drop|ditch|forget|bin|park|swap|change|switch|scrap|not|done with|sick of|pass on) (?:this|that|the) (?:one|question|topic|problem|subject)|^(?:<can> )?(?:leave|forget|drop|swap|change|ditch|bin) (?:it|this)(?: for now)?$|not be bothered|not feeling this|(?:change|switch) (?:topics?|questions?)",
        "come back to (?:it|this|that)|(?:leave|save) (?:it|this) (?:for|till|until) later|^(?:can|could) we not do (?:this|that)|(?:not want to|rather not|not be bothered to) (?:do|answer) (?:it|this|that)|do not like this (?:one|question)",
    ),
    cue(
        "hint", REQUEST,
        "(?<!using the )(?<!after the )(?<!with the )(?<!for the )(?<!from the )(?<!your )(?<!that )hints?|(?<!no )(?<!zero )(?<!0 )(?<!not a )(?<!not got a )(?<!not have a )(?<!any )clues?|^any clues?|nudge|(?:an?|any|some|little|small) (?:tips?|pointers?|push|prod|steer|guidance|advice|suggestions?|leg up|head start|starter)|^(?:tips?|pointers?)$",
        "^(?:<can> )?(?:(?:get|have|use|some|a|bit|of|little|any|more|send|need|do with) ){0,4}(?:help|assistance)(?: me| us)?(?: out)?(?: with ~\\S+| a (?:bit|little)| start)?$|(?:need|want|like) ~help|(?:give|lend) me a hand",
        "help me(?! understand)|(?:use|need|like|want) a hand|unstuck|start (?:it|this|us) off|^(?:what is )?step (?:1|one)$|what is (?:the )?(?:trick|key|idea here|approach)|what am i missing|(?:what|which) ~(?:matters?|important|relevant)|narrow it down|the (?:first|start) (?:bit|line|part)|kick ?start|(?:a|the) start$",
        "(?:point|steer) me|right direction|(?:get|start) me (?:started|off|going)|(?:first|next) step|starting point|throw me a bone|something to (?:go on|work with)|is there a (?:shortcut|trick)",
    ),
    cue(
        "hint", QUESTION,
        "(?:where|how) (?:to|(?:do|should|would|can|shall) (?:i|we|you)|am i (?:supposed|meant) to) (?:start|begin|approach|tackle|go about|get started|set)",
        "how (?:(?:do|should|would|can|shall) i|am i (?:supposed|meant) to) (?:<work>|get|answer)|how do (?:you|we) (?:do|solve|work) <it>|how do you (?:find|start|calculate|work out)|^how to <work>",
        "what (?:(?:do|should|shall) (?:i|we)|am i (?:supposed|meant) to) <work>|^(?:what (?:now|next)|now what|then what|what comes next|what to do)$",
        "(?:what|which) (?:bit|part|one|number) (?:do|should) i|(?:what|which) (?:is the )?(?:formula|method|equation|rule|approach|numbers?)(?:$| (?:do|should|to|is it|for this))|(?:remind me of|forgot|is there) (?:the|a) formula",
        "^(?:do|should|shall|must) (?:i|we) <work>|^do you <work>|where (?:do|should) i look|^am i (?:supposed|meant) to|on the right (?:track|lines)",
    ),
    cue(
        "dont_know", REQUEST,
        "(?:tell|show|give) (?:me |us )?the (?:\\w+ )?(?:answer|solution|working|steps)|what is the (?:right |correct )?(?:answer|solution)$|^(?:the )?(?:answer|solution|reveal)$|reveal (?:it|the)|^(?:<can> )?(?:tell|show|teach) me(?: how)?$|^you tell me$|^what is it$",
        "(?:give|giving|gave) (?:up|in)|surrender|(?:walk|talk|take|guide|step|run) (?:me|us) through|step by step|break (?:it|this|that) down|(?:do|solve|work) (?:it|this) (?:out )?(?:for me|together|with me)|guide me|how (?:should|would|do) i know|(?:no idea|not know) what (?:any of )?(?:this|that|it) (?:all )?means|show me how to",
    ),
)  # fmt: skip

QUESTIONS = (
    cue("why", QUESTION, "why(?<!that is why)(?<!which is why)(?<!this is why)(?<!i see why)|how come|how so"),
    cue(
        "define", QUESTION,
        "what (?:do|did) you mean(?! by (?:that|this)$)(?= \\S)|what (?:does|do|did|is) (?:\\S+ ){1,14}?(?:mean|stand for|represent|refer to|denote)|what (?:\\S+ ){1,8}?(?:means|stands for)$",
        "^(?:<can> )?explain (?:the |an? )?(?!that|this|it|why|how|again|more|me|to|in|step|last|answer|working|reason|your|what|where|\\d|the |bit|further)\\S+(?: \\w+)?$|^[a-z]\\S+ =$|^(?:<can> )?(?:define|definition|meaning of)|(?:the|a) (?:definition|meaning) of|^(?:\\S+ ){1,3}(?:meaning|definition|means what|is what)$|what is meant by|never heard of",
        "(?:remind me|tell me|<grasp>|explain|ask) what (?!to|i |you |we |is going|happened|went)(?:\\S+ ){1,6}(?:is|are|was)|remind me (?:what|about|of)",
        "^(?:what is |what are )?(?:the )?(?:difference|different) between(?!.* is )|(?:know|understand|get) the (?:word|term|symbol|notation)|how (?:is|are|does) ~(?:differ|different)|^(?:is|are) ~~(?:the )?same (?:thing )?as|^\\S+(?: \\S+)? (?:vs|versus) \\S+(?: \\S+){0,2}$",
        "^what (?:the )?(?:on earth |hell |heck )?(?:is|are|was) (?!(?:the |that )?\\d|wrong|going on|happening|up$|the (?:point|reason|logic|mistake)|my mistake|.* is \\S)(?=\\S)\\S+|^who is \\S+|how do (?:you|i) (?:say|read|pronounce)",
    ),
    cue(
        "why", QUESTION,
        "^how$|(?<!about )how (?:<aux>) \\S+|what is (?:the |that )?\\d\\S* (?:for|doing)|(?:not|even|still) matter|irrelevant|(?:would|does|will) (?:not )?that (?:make|mean|give)|(?:<grasp>|show me|tell me|about) (?:how (?!to)|where (?!to))\\S+|(?:come|comes|came|coming) from|where did (?:i go|you get|the)|what (?:went|did i (?:do|get)|is|was) wrong|what did i miss",
        "^(?:<can> )?(?:explain|elaborate|clarify|justify|prove)|explanation|more detail|tell me (?:more|about)|what is the (?:point|reason|logic)|what for|(?:is|was) my mistake|what do you mean|show (?:your|the) work\\w*|simpler (?:words|terms|english|language)|plain english",
        "not (?:get|understand|follow|see) (?:the |that |your )?(?:\\d\\S*|step|last|working|part|bit)|^(?:should not|is not) (?:it|that|the \\w+) have|^i thought(?! \\S+ at first)",
        "^is (?!it |that )\\S+ (?:the|an?|my|our) (?!one$|answer|right|correct|best|final|error|bayes|boundary|argmax)\\S+|^(?:was|is) ~(?:wrong|incorrect)$|^was (?:the last|my|that|i)",
    ),
)  # fmt: skip

PROTEST = cue("dispute", QUESTION, "^i (?:already |did )?(?:said|wrote|typed|answered|told you)")

AMENDMENT = cue(
    "amend", QUESTION,
    "(?<!what )i meant|^meant(?! to be)|(?<=oops )i mean|(?<=sorry )i mean|typo(?= *$)|mistyped|misclick\\w*|fat finger\\w*|autocorrect|wrong button|by (?:mistake|accident)",
    "(?:for|on|in|about|to|change|re) (?:the |my |that )?(?:last|previous|earlier) (?:one|question|answer)|(?:last|previous) (?:one|question|answer) (?:should|was|is meant)|should have (?:been|said|put|typed)|change my answer",
)  # fmt: skip

# These come last, since "I don't get it, what is a prior?" wants the definition.
REMARKS = (
    cue(
        "easier", ASIDE,
        "(?:too|so|is|are|bit|way|getting) (?:<hard>)(?<!is confusing)(?<!so confusing)|too (?:much|fast)|(?:over|above) my (?:head|level)|beyond me|out of my depth|not ready for|no calculator|not have a calculator|not <easy>|struggling",
    ),
    cue(
        "harder", ASIDE,
        "(?:too|so|is|are|was|were|bit|way) <easy>|already (?:know|knew|done|did|get)|(?:know|knew|done|did) ~already|^i know (?:all )?(?:this|these)(?: stuff)?$|piece of cake|easy peasy|bored|all you (?:have )?got|baby (?:stuff|questions)",
    ),
    cue(
        "dont_know", ASIDE,
        "(?:(?:do|did|would) not|not|never) (?:know|no$|understand(?:ing)?|get|follow|remember|recall|learn\\w*)(?: (?:what|how|where) to.*)?|not (?:too |so |that |at all |100 % )?(?:sure|certain|following|getting)(?: about the \\S+)?|unsure|(?:no|zero|0) (?:\\w+ )?(?:idea|clue)|not (?:got |have )?(?:a|any|the) (?:clue|idea|foggiest|faintest|scooby)",
        "gibberish|greek to me|as good as mine|nothing (?:comes|is coming)|not clicking|at a loss|puzzled|not the (?:faintest|slightest)",
        "lost|stuck|stumped|confused|confusing|clueless|baffled|blank(?:ing|ed)?|beats me|who knows|god knows|search me|you got me|got nothing|forgot|forgotten|i forget|shrug|brain (?:is |has )?(?:fried|dead|hurts|melted)|my head hurts",
        "(?:can|could) not (?:do|work|figure|solve|remember|tell|think|answer|say|see|decide|put|explain|describe|recall|get)|(?:no|not (?:make|making)(?: any| much)?) sense|(?:not|never) (?:\\w+ )?(?:done|covered|seen|taught|did|studied) (?:this|that|it)|missed (?:that|the|this) (?:lecture|class|week)|^i can not$",
    ),
    cue("dont_know", ALONE, "^(?:huh|what|what the|eh|nothing|what is going on)$"),
    cue("harder", ALONE, "^<easy>(?: one)?$"),
    cue("easier", ALONE, "^<hard>(?: one)?$"),
    cue(
        "go_on", ASIDE,
        "keep (?:going|on|them coming|em coming|it coming)|continue|carry on|go (?:on|ahead)|proceed|resume|let us (?:go|start|begin|do (?:it|this))|bring it(?: on)?|hit me|fire away|(?:quiz|test) me|i am (?:ready|back)",
        "^(?:<can> )?(?:<give> )?(?:<n> |some )?more(?: <item>)?$|^(?:ready|go|start|begin|back|onwards?)$|(?:ask|give) me (?:a question|something|one$)|ready (?:for|when|to)",
    ),
)  # fmt: skip
