"""Cues for chatter, which asks for nothing but a friendly word."""

from engine.answers.side.cues import Reach, chat

QUESTION, REQUEST, ASIDE, ALONE = Reach

# Shaped like requests or questions on the subject, so they are tried before both.
ABOUT_THE_TUTOR = (
    chat(
        "identity",
        QUESTION,
        "(?:are you|is this|am i (?:talking|speaking|chatting)"
        " (?:to|with)|you are|^you) ~(?:bot|robot|human|person|ai|chatgpt|gpt|llm|machine"
        "|computer|alive|automated|teacher)",
        "are you real",
        "(?:who|what) are you$|who (?:is this|made|built|created|wrote|programmed|am i talking)",
        "your name|how old are you|do you (?:have feelings|sleep|ever)",
    ),
    chat(
        "help",
        QUESTION,
        "what (?:else )?can (?:you|i) (?:do|say|type|ask)|what do you do",
        r"how (?:does|do) (?:this|you|it|this \w+) work$|how do i use (?:this|you)|commands",
        "instructions|^menu$|how (?:do|should) i (?:type|enter|write|format)",
        r"can i (?:type|write|use|answer|give)(?: \w+){0,3}"
        r" (?:fractions?|percent\w*|decimals?|words|calculator)",
        "^(?:<can> )?(?:go back|start (?:over|again)|restart|reset)$",
        "how many (?:decimal|dp|significant)|what format",
        r"do you (?:want|accept|take) ~(?:fractions?|percent\w*|decimals?)",
    ),
)

# A request beside one of these matters more: "my phone died, send it again".
CHATTY_QUESTIONS = (
    chat(
        "greeting",
        QUESTION,
        "how are you|how is (?:it going|your day|life)|^what is up$",
        "(?:are you|^you|anyone|anybody) (?:still )?there",
    ),
    chat(
        "other",
        QUESTION,
        r"\d+ (?:am|pm|o ?clock)|(?:half|quarter) past",
        "my (?:phone|battery|wifi|signal|bus|train|laptop|cat|dog|mum|mom|friend|flatmate"
        "|roommate)",
        "(?:a|any) jokes?|the weather (?:like|today)|what time is it|what is the time",
        "your favou?rite|do you (?:like|watch|play)|meaning of life",
        "(?:be|is (?:this|it|that)|come up) (?:on|in) the (?:exam|test|final)",
    ),
)

SMALL_TALK = (
    chat("worry", QUESTION, r"\S+ (?:days?|weeks?) (?:left|to go)|i need \d+ (?:% )?to pass"),
    chat(
        "other",
        QUESTION,
        r"\S+ in a row|i am (?:in|an?) (?:\S+ )?year|first time (?:using|here)|half asleep",
        "i have been (?:revising|studying|up|awake|at this|doing this)",
    ),
    chat("complaint", QUESTION, "[a-z]+ (?:sucks|stinks)"),
    chat("agreement", ASIDE, "^agreed?$"),
    chat("praise", QUESTION, "^10 / 10 (?:bot|tutor|app|would)"),
    chat(
        "worry",
        QUESTION,
        "<test> (?:is |are |starts )?(?:in|on|at|tomorrow|today|next|soon|this)",
        "(?:have|got) ~<test>|<time> (?:until|till|to|before|left (?:until|till)) ~<test>",
    ),
    chat(
        "worry",
        ASIDE,
        r"cooked|screwed|doomed|going to fail|will fail|stress\w*|nervous|anxious|worried|scared",
        r"panic\w*|freaking out|overwhelmed|tired|exhausted|knackered|sleepy|crying|hopeless",
        "kill me|wish me luck",
        "i (?:am|feel) (?:so |such an? |an? )?(?:bad|terrible|rubbish|useless|dumb|stupid|thick"
        "|awful|idiot|behind|dead)",
        "i suck|never (?:going to )?(?:get this|pass)",
    ),
    chat(
        "wait",
        REQUEST,
        "^(?:(?:give me|wait|need|i need|hang on|hold on|in|back in|be right back) )*(?:<n>"
        "|half a) (?:seconds?|min|minute|mo|moment|tick|(?<=2 )minutes|(?<=two )minutes"
        "|(?<=few )minutes)$",
        r"(?:need|hang on|hold on) <n> <time>|(?:give me|back in|wait) <n> <time>|give me \d+$",
        r"be right back|^moment$|back in \d+$|\Await \d+\Z",
    ),
    chat(
        "wait",
        ASIDE,
        "hold (?:on|up)|hang on|bear with(?: me)?",
        "let me (?:think|try|see|check|work|have a (?:go|think|look)|get|grab|find|do|figure)",
        "(?:^|i am |still )(?:thinking|working (?:on it|it out)|calculating|trying)",
        "(?:getting|grabbing|finding) (?:a|my|some)|(?:by|it) myself|on my own",
    ),
    chat(
        "complaint",
        ASIDE,
        "hate|sucks?|boring|annoying|stupid|useless|rubbish|pointless|dumb|terrible|awful|worst",
        r"broken|shut up|bad bot|waste of|not (?:helpful|helping)|(?:did|does) not help|fuck\w*",
        r"shit|damn|crap|frustrat\w+",
    ),
    chat(
        "thanks",
        ASIDE,
        r"thanks|thank you|thank|appreciate\w*|(?:that|this|it) (?:helps|helped)|much obliged",
    ),
    chat(
        "praise",
        ASIDE,
        "(?:good|great|nice|best|clever|cool) (?:bot|job|tutor|work|explanation|question|app|one)",
        "you (?:are (?:the |a |so )?(?:best|great|good|amazing|awesome|star|smart)|rock)",
        "love (?:this|it|you)|i like (?:this|you|it)|helpful|useful|fun|legend|lifesaver",
    ),
    chat(
        "greeting",
        ALONE,
        "hello|good (?:morning|afternoon|evening|day)|^(?:morning|evening|afternoon)",
        "greetings.*|(?:nice|pleased|glad) to meet you",
    ),
    chat(
        "praise",
        ALONE,
        "yay|awesome|amazing|brilliant|excellent|wow|nailed it|i did it|finally|phew|neat|sweet",
        "lovely",
    ),
    chat(
        "agreement",
        ALONE,
        "(?:makes?|making) (?:more )?sense|got (?:it|you)|gotcha",
        "i (?:see|get it|understand|agree)|understood|fair(?: enough)?|of course|sounds good",
        "will do|no (?:problem|worries)|that is why|ok|yes|sure|right|cool|nice|great|good|fine",
        "perfect|noted|true|indeed|oh|ah|aha|ooh|^k$|interesting",
    ),
    chat("refusal", ALONE, "no(?: way)?|not (?:now|yet)|^not$|never mind"),
    chat("wait", ALONE, "wait|hmm"),
    chat("complaint", ALONE, "ugh"),
    chat(
        "other",
        ALONE,
        "haha|sorry|oops|my (?:bad|mistake)|silly(?: of)? me|silly|doh|whatever|i do not care",
        r"testing|^test$|wrong chat|i am (?:on|at|in) (?:the|a|my) \w+",
        "i am (?:hungry|eating|busy|here)",
    ),
)
