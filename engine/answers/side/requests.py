"""Cues for the things a learner can ask the tutor to do. The strongest come first."""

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
        "(?<=not )stop$",
        "^(?:<can> |i am going to |we should )?(?:stop|quit|exit|end|finish|pause|terminate|"
        "leave(?! it"
        "| this| the)|wrap (?:it )?up|log off)(?:"
        r" (?:it|this|there|here|the \w+|session|quiz|for"
        r" (?:now|today|tonight|the \w+|a \w+))){0,2}$",
        "(?:i am|we are|am|all|is me) (?:done|finished|off|out|leaving|stopping|heading)(?!"
        " (?:with this (?:one|question)|by|of))",
        "^(?:done|enough|no more|finished)$",
        "(?:enough|done|it|all|do|me|more|stop|stopping) for (?:now|today|tonight|the"
        " (?:day|night|evening)|one day)(?<!skip it for now)(?<!leave it for now)",
        r"^\S+ is enough|(?:will be|be) back (?:at|in|after)|stopping (?:at|after)",
        "(?:that is|had|have done) enough|enough (?:questions|practice|revision|of this)",
        "no more questions|that is all$|that will do",
        "(?:got|have|need|going|time|want) to (?:go|log off|run|dash|leave|head|sleep"
        "|bounce|stop)(?!"
        " (?:back|over|through|on|to the|harder|faster|slower|<it> (?:one|question)))",
        "must (?:go|dash|run|leave|be (?:going|off))|take (?:my|your) leave",
        "(?:not want to|can not) (?:do|take) ~(?:any ?more|more)",
        "(?:class|lecture|lesson|shift|seminar) (?:is )?(?:starting|starts|about to)",
        "(?:dinner|lunch|food) (?:is ready|time)|stop (?:now|here|there)$|unsubscribe",
        "(?:end|close) (?:the |this |our )?(?:session|chat|lesson)",
        "bye|good night|^(?:night )?night$|see you"
        "|(?:talk|speak|catch you|chat) ~(?:later|soon|tomorrow)",
        "^later$|peace out|(?:signing|logging) off|call(?:ing)? it (?:a day|a night|quits)",
        "(?:carry on|continue|resume|finish|pick ~up|do"
        " (?:more|this|the rest|it)|be back|come back(?! to)|more) ~<later>",
        r"(?:need|take|taking|have|want|for) a (?:\w+ )?(?:break|rest)|(?:to|for) bed|bedtime",
        "leave me alone|go away|make it stop",
        "stop (?:asking|sending|messaging)(?: me)?(?: questions)?$|leave it (?:there|here)",
    ),
    cue(
        "progress",
        QUESTION,
        r"how (?:\w+ )?(?:am i|i am|have i been|are we)"
        " (?:doing|getting on|going|performing|progressing|looking)",
        r"how (?:\w+ )?(?:did|have) i (?:do|done)(?:$| so far| today| overall| on| in)|how am i$",
        "(?<!above )(?<!beyond )(?<!below )my"
        r" (?:\w+ )?(?:scores?|progress|stats|results?|marks|grade|streak|level|performance"
        r"|accuracy|record|strengths?|weak\w*|mastery|tally|percentage)(?! (?:is|was|=) -? ?\.?\d)",
        "^(?:(?:show|see|check|give|any|a|me|the|what is|<can>|get|have|quick) ){0,5}(?:progress"
        "|stats|scores?|summary|results|report|recap)(?:"
        " (?:report|check|update|so far))?$",
        r"^am i (?:above|below|over|under|at) \d+|^is \d+ (?:/|out of) \d+ (?:good|bad|enough)",
        r"how many (?:out )?of (?:\S+ ){0,4}(?:did|have) i|how many out of|my % ~so far"
        r"|(?:^is that|^am i|^have i|^did i) .*\d.* so far",
        "how many ~(?:have i|did i|i did|i made|i got|i have|am i|so far|left|to go|more"
        "|right$|wrong$"
        "|correct$)",
        "how (?:far|much) ~(?:am i|have i|do i have|left|longer)",
        "(?:what|which|where|anything) ~~(?:to|should i|i should|must i)"
        " (?:revise|revising|review|work on|practi[sc]e|study|focus|improve|brush)",
        "needs? (?:more )?work$",
        r"(?:am i|i am) (?:\w+ )?(?:weak|weakest|worst|strong|strongest|best|solid) (?:at|on|in)",
        "(?:what|where|which) ~(?:am i|i am)"
        r" (?:\w+ )?(?:good|bad|weak\w*|struggling|getting wrong)",
        "weak (?:spots?|areas?|points?)",
        r"am i (?:\w+ )?(?:ready|improving|getting"
        " (?:any )?better|on track|any good|good enough|prepared|done)",
        "am i doing (?:ok|fine|well|good|badly|bad|any|better)|^am i doing$|(?:will|would) i pass",
        "am i going to pass",
        r"(?:did|have) i (?:get|got) (?:\S+ out of|them all|any|all)|what do i keep",
        "what have i (?:got|done|been)"
        "|you (?:think|reckon) i am (?:ready|prepared|improving|getting)",
        "(?:what|which) (?:topics?|skills?|areas?) ~(?:left|am i|do i|have i|should i|need)",
        "^what is left$|(?:nearly|almost) (?:done|finished|there)|how close am i",
        "what (?:grade|mark|score|level) (?:would|will|am|have|did)|how is it looking",
        "what do i (?:know|suck at|struggle)|(?:how|what) (?:is|was) i doing|so far so good",
        r"have i (?:improved|mastered|learn\w+|covered)|where do i stand|where am i at",
        "summari[sz]e|how is my",
    ),
    cue(
        "easier",
        REQUEST,
        "easier(?! to)|simpler(?! (?:words|terms|english|language))|gentler|less <hard>",
        "(?:something|one) not (?:so|as|too|that) <hard>|basics|beginner|fundamentals",
        "(?:<give>|^an?|something|more) (?:an? |some |the |something |more )?<easy>(?: <item>)?",
        "^<easy> (?:ones?|questions?)(?: only)?$|on <easy> <item>|lower it$",
        "with (?:only )?(?:2|two|fewer) classes",
        "(?:smaller|nicer|rounder|friendlier|whole) numbers",
        "level (?:1|one)|^not (?:so|as) <hard>$|(?:stop|enough|no more|fewer) ~<hard> <item>",
        "from (?:the start|scratch|the beginning)|make (?:it|them|this) <easy>",
        "simplify (?:it|things)|too advanced|baby steps|lower level",
        "^why (?:is|are) ~so <hard>|<give> <n> <easy> <item>|too many numbers",
        "(?:tone|dial|take|turn|dumb|bring|knock) (?:it|this|things) (?:down|back)|slow down",
        "slower|go easy|ease (?:up|off)",
        "(?:lower|reduce|drop|decrease) (?:the |a )?(?:level|difficulty)|level down",
        "down a (?:level|notch)|step (?:it )?down|(?:easy|baby|noob) mode|warm up",
    ),
    cue(
        "harder",
        REQUEST,
        "harder|tougher|trickier|hardest|toughest|(?:more|most) <hard>|less <easy>",
        "not <hard> enough|challenge|(?:push|stretch) me|spicier|hard mode",
        "(?:<give>|^an?|something)"
        " (?:an? |1 |one |some |the |something )?(?:<hard>|spicy|nasty)(?: <item>)?",
        "^<hard> (?:ones|questions?)$",
        "level (?:3|three)|make (?:it|them|this) <hard>|higher level|speed (?:it |things )?up",
        "(?:one|question|something) with (?:3|three|more) classes",
        "(?:bigger|uglier|messier) numbers|test me properly|do your worst|something meatier",
        "exam (?:style|level|type|standard|like|difficulty|questions?)|past paper",
        "like (?:in |on )?the (?:real )?exam|(?<!on a )(?:proper|real) (?:questions?|problems?)",
        "(?:step|ramp|crank|turn|kick|dial|bump|spice) (?:it |things |this )?up|level (?:me )?up",
        "next level|up a (?:level|notch|gear)",
        "(?:up|raise|increase) (?:the )?(?:level|difficulty|ante)|(?:level|difficulty) up",
        "(?:skip|enough|stop|no more) ~<easy>(?: <item>)?",
    ),
    cue(
        "repeat",
        QUESTION,
        "repeat|resend|re send|repost|restate|reword|rephrase",
        "^(?:again|pardon|come again|say what|sorry what)$|again the question"
        "|^(?:show|see|send) question$",
        "(?:say|show|send|ask|post|see|read|give me|tell me|have|get|put) (?:me )?(?:<it>"
        "|(?:the|those)"
        r" (?:\w+ )?(?:question|problem|numbers|table|options|values|figure|picture|graph|plot"
        "|data|chances|probabilities))? ?(?:again|back up)",
        "(?:what|which|where) (?:is|was|were|are) (?:the|my|your|those)"
        r" (?:\w+ )?(?:question|problem|numbers|options|choices|values)(?! (?:mean|for))",
        r"what (?:was|were) (?:it |that |the ~)again|what (?:was|is) (?:q\d+|question \d+)$",
        r"what were the|^was it .* again$|what was the \w+ (?:number|value|option)",
        "(?:show|see|find|send|forgot|forgotten|lost|missed|remind me(?: of| what)?|back to)"
        r" (?:me )?the (?:\w+ )?(?:question|problem|numbers|table|options|figure|picture|graph)",
        "where (?:were|was|are) (?:we|i)|where did we (?:get|leave|stop)",
        "(?:what|which) (?:question|one) (?:are|am|were|was) (?:we|i)",
        "what (?:(?:were|was|are) (?:we|i)|were|we (?:were|are)|i was) (?:doing|on)|lost my place",
        "lost track|scrolled",
        "what am i (?:answering|solving|finding|looking for|working out)|what you (?:asked|said)",
        "what was i (?:meant|supposed) to",
        "question back|what (?:did|are|were|is) (?:you|it) (?:say|ask|asking)"
        "|^(?:the |what |which |current )?question$",
        "(?:question|numbers) again|did not (?:catch|see) (?:that|it)",
    ),
    cue(
        "skip",
        REQUEST,
        "skip(?:ping)?|pass on the ~<item>|^(?:<can> |i )?pass(?: on)?(?: <it>)?(?: <item>)?$",
        "(?:jump|omit|bypass|left) (?:over )?(?:this|that)(?: one| question)?$",
        "^(?:<can> )?(?:the |go |go to the |on to the |onto the )?next(?: <item>)?$",
        "(?<!the )next (?:question|one|problem)|<give> the (?:next|following) <item>",
        "(?:different|another|new|fresh|some other) <item>|other question",
        "not doing (?:this|that|it)|^(?:<can> )?(?:<give> )?another$",
        "something (?:else|different|new)|anything else$|mov(?:e|ing?) on|move (?:along|past)",
        "(?:leave|drop|ditch|forget|bin|park|swap|change|switch|scrap|not|done with|sick of"
        "|pass on) (?:this|that|the) (?:one|question|topic|problem|subject)",
        "^(?:<can> )?(?:leave|forget|drop|swap|change|ditch|bin) (?:it|this)(?: for now)?$",
        "not be bothered|not feeling this|(?:change|switch) (?:topics?|questions?)",
        "come back to (?:it|this|that)|(?:leave|save) (?:it|this) (?:for|till|until) later",
        "^(?:can|could) we not do (?:this|that)",
        "(?:not want to|rather not|not be bothered to) (?:do|answer) (?:it|this|that)",
        "do not like this (?:one|question)",
    ),
    cue(
        "hint",
        REQUEST,
        "(?<!using the )(?<!after the )(?<!with the )(?<!for the )(?<!from the )"
        "(?<!your )(?<!that )hints?",
        "(?<!no )(?<!zero )(?<!0 )(?<!not a )(?<!not got a )(?<!not have a )(?<!any )clues?",
        "^any clues?|nudge",
        "(?:an?|one|any|some|little|small|give|need|want)"
        " (?:tips?|pointers?|push|prod|steer|guidance|advice|suggestions?|leg up|head start"
        "|starter|indication|orientation|direction)",
        "^(?:tips?|pointers?)$",
        "^(?:<can> )?(?:(?:get|have|use|some|a|bit|of|little|any|more|send|need"
        r"|do with) ){0,4}(?:help|assistance)(?: me| us)?(?: out)?(?: with ~\S+| a"
        " (?:bit|little)| start)?$",
        "(?:need|want|like) ~help|(?:give|lend) me a hand",
        "help me(?! understand)|(?<!not )help$|guide me (?:a|to)|(?:use|need|like|want) a hand",
        "through step (?:1|one)|step (?:1|one) only|unstuck|start (?:it|this|us) off"
        "|^(?:what is )?step (?:1|one)$",
        "what is (?:the )?(?:trick|key|idea here|approach)|what am i missing",
        "(?:what|which) ~(?:matters?|important|relevant)|narrow it down",
        "the (?:first|start) (?:bit|line|part)|kick ?start|(?:a|the) start$",
        "^is it (?:something|anything) to do with.*|what goes (?:on|in|where)",
        "(?:point|steer) me|right direction|(?:get|start) me (?:started|off|going)",
        "(?:first|next) step|starting point|throw me a bone|something to (?:go on|work with)",
        "is there a (?:shortcut|trick)",
    ),
    cue(
        "hint",
        QUESTION,
        "(?:where|how) (?:to|(?:do|should|would|can|shall) (?:i|we|you)|am i"
        " (?:supposed|meant) to) (?:start|begin|approach|tackle|go about|get started|set)",
        "how (?:(?:do|should|would|can|shall) i|am i (?:supposed|meant) to) (?:<work>|get|answer)",
        "how do (?:you|we) (?:do|solve|work) <it>|how do you (?:find|start|calculate|work out)",
        "^how to <work>",
        "(?:what|which) (?:(?:do|should|shall) (?:i|we)|am i (?:supposed|meant) to) <work>",
        "now what$|first move|^(?:what (?:now|next)|then what|what comes next|what to do)$",
        "(?:what|which) (?:bit|part|one|number) (?:do|should) i",
        "(?:what|which) (?:is the )?(?:formula|method|equation|rule|approach|numbers?)(?:$|"
        " (?:do|should|to|is it|for this))",
        "(?:remind me of|forgot|is there) (?:the|a) formula",
        "^(?:do|should|shall|must) (?:i|we) <work>|^do you <work>|where (?:do|should) i look",
        "^am i (?:supposed|meant) to|on the right (?:track|lines)",
    ),
    cue(
        "dont_know",
        REQUEST,
        r"(?:tell|show|give) (?:me |us )?the (?:\w+ )?(?:answer|solution|working|steps)",
        "what is the (?:right |correct )?(?:answer|solution)$",
        "^(?:the )?(?:answer|solution|reveal)$|reveal (?:it|the)",
        "^(?:<can> )?(?:tell|show|teach) me(?: how)?$|^you tell me$|^what is it$",
        "(?:give|giving|gave) (?:up|in)|surrender",
        "(?:walk|talk|take|guide|step|run) (?:me|us) through|step by step",
        "break (?:it|this|that) down",
        "(?:do|solve|work) (?:it|this) (?:out )?(?:for me|together|with me)|guide me",
        "(?:not (?:sure|know)|no (?:idea|clue)) how (?:to|i|you) (?:do|work|solve|answer)",
        "how (?:should|would|do) i know",
        "(?:no idea|not know) what (?:any of )?(?:this|that|it) (?:all )?means|show me how to",
    ),
)
