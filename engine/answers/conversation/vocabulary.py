"""The English that the reader knows, by the part it plays around an answer."""

from enum import Enum, auto

from engine.answers.notation.phrases import phrases, word_set


class Cue(Enum):
    RETRACT = auto()  # takes back what came before, even if nothing follows
    PAUSE = auto()  # the same, unless it leads into a mere remark
    AMEND = auto()  # takes it back only if a new answer follows
    CONCLUDE = auto()
    REASON = auto()
    CONCEDE = auto()  # a reason, though a value in it may be a second answer
    CONDITION = auto()
    SECOND_HAND = auto()  # what someone else says, or the learner no longer does
    CONTRAST = auto()
    OR = auto()
    QUESTION = auto()
    AMOUNT = auto()  # a conclusion, unless it has a subject of its own
    RIVAL = auto()  # the next value is what the answer is set against
    DENY = auto()  # a longer way of saying "not"
    TALLY = auto()  # the learner is counting something of their own
    DOUBT = auto()  # says nothing about which value is meant


CUES = phrases(
    {
        Cue.RETRACT: """no wait|sorry|actually, wait|actually|sorry|oh|hmm no|nope, nvm, nevermind,
            never mind, scratch|scrap|ignore|forget|cancel|disregard|strike that|it|this,
            take that|it back, changed my mind, on second thought|thoughts, just kidding, jk,
            i disagree, i doubt it|that, thats|its wrong|incorrect, thats not right|it|correct,
            that|which|this is|was wrong|incorrect, that|which cant be right, i was wrong,
            that|which isnt right, that|which doesnt look|seem|sound right, or maybe? not,
            i dont think so, i dont agree, not sure which, dont|cant know|tell which, idk which,
            cant decide|choose, cant work|figure out which, cant say|remember which,
            which one? is it, take your pick, one of them|those|these, makes no sense,
            doesnt make any? sense""",
        Cue.PAUSE: "wait, no, nope, nah, hang|hold on",
        Cue.AMEND: """or? actually, sorry, oops, i? meant, i mean, or rather, correction, typo,
            i? meant to type|write|put|say,
            edit, my bad|mistake, fat finger|fingers|thumbs, autocorrect, mistyped,
            make that|it, change|changing|switch|switching that|it? to,
            change|changing my answer|mind to, but now, now i think|get,
            instead, ill|lets|id go|stick with|for, im? going|sticking with, locking|lock it? in,
            my money|bet is? on, put me down for, id|ill bet on,
            ill say|pick|guess|settle, then? i? realised|realized, on reflection""",
        Cue.CONCLUDE: """so, =>, therefore, thus, hence, which|that|this means|implies, meaning,
            implies, finally, in conclusion, in the end, which gives""",
        Cue.AMOUNT: "add|adds|sum|sums up? to, comes|works out to|as|at",
        Cue.REASON: """because, since, due to, given that, seeing as, reason, reasoning,
            working|workings, explanation, check, checking, note, considering, whereas, while""",
        Cue.CONCEDE: "although, though, even if",
        Cue.CONDITION: "if, assuming, provided, when, whenever, where",
        Cue.SECOND_HAND: """before i, i thought, at first, initially, originally, i first? had,
            i first got|thought|said|put, was going|about to say|put, was gonna say|put,
            i almost|nearly said|put, used to think, people|others often? say|think, tempted to,
            earlier, last time, previously, you said|told,
            friend|mate|book|notes|textbook|lecturer|he|she|chatgpt says|said|say|got|thinks,
            question|hint|table says|said, to do with, if it was|were,
            wrong|incorrect|tempting|naive answer, youd think, you might think,
            last|previous answer, got as far as""",
        Cue.CONTRAST: "but, however",
        Cue.OR: """or, alternatively, unless, otherwise, else, vs, versus, failing that, if not,
            other|another|alternative option|guess|choice|possibility""",
        Cue.QUESTION: """why, how, what|whats, which one|side|class, where does|did|do|is,
            do|should|shall|can|must|did i|we, can|could|would|will|do|did you|u, explain,
            torn|stuck|choosing|deciding between, not necessarily,
            does the|that|it|this, tell|show|give me, hint, help, are we, am i supposed|meant,
            dont|cant understand|get|see|follow""",
        Cue.RIVAL: """rather? than, instead of, unlike, as opposed to, compared to|with,
            beats|beat|beating|outweighs|against, wins over|against, ahead of,
            anything|everything|anywhere|everywhere but|except, except, apart from""",
        Cue.DENY: "no way|chance, rule|ruling out, nowhere near, far from",
        Cue.TALLY: "so far, in a row, so much|many",
        Cue.DOUBT: """not too|very|really|totally|completely|entirely|quite|that? sure|confident,
            not 100 %? sure, not certain, dont|not really? know, no idea|clue|doubt, idk, dunno,
            if im not wrong|mistaken, if i am not wrong|mistaken, is it not, why not,
            isnt|wouldnt|shouldnt|wont it|that|this be?, isnt|wouldnt the answer be?,
            how|what about, what i get|got is?, or so, or something|smth|sth|thereabouts|whatever,
            more or less, i think|guess|hope so, if thats|its|im wrong|incorrect,
            if that|this|it is wrong|incorrect, if thats|its not right|it|correct,
            could|might|may be wrong, probably|prob wrong, correct me if im wrong,
            no problem|worries|brainer, wait for it, sorry for|about|if, of course, no matter what,
            is whats left, full stop, is that|this right|correct, as always|usual|well|before,
            does that? sound|look right, did i get it right?, do i get, cant remember,
            can|could i say|guess|try, for the hint|help, with the|your|that hint|help""",
    }
)

CORRECTIONS = frozenset({Cue.RETRACT, Cue.PAUSE, Cue.AMEND})
STOPS = frozenset({",", ";", "—", ".", "!", "?", "\n", "(", ")"})
SENTENCE_ENDS = frozenset({".", "!", "?", "\n"})
# These start a reason only once an answer has been given.
TRAILING_REASONS = word_set("from using via given by with after")

NEGATORS = word_set(
    "not never isnt arent wasnt cant cannot couldnt dont doesnt didnt wont wouldnt shouldnt aint "
    "neither nor non doubt unlikely hardly exclude eliminate reject"
)
COPULAS = word_set("is are was be its thats = : s equals being")
RESULT_VERBS = word_set(
    "= gives give giving get gets got getting leaves leaving makes making yields comes becomes "
    "simplifies reduces rounds then"
)
APPROXIMATORS = word_set("about around roughly approx approximately circa like nearly almost ish")
HEDGES = word_set(
    "maybe perhaps possibly might could also possible either may tempting backup toss"
)
FINAL_WORDS = word_set("answer final finally result solution conclusion")
TOTAL_WORDS = word_set("total overall altogether combined together sum weighted")
CHOICE_WORDS = word_set(
    "predict predicts predicted prediction choose chose pick picks picked select decide decision "
    "classify classified assign assigned go going wins winner vote argmax use"
)
# What questions usually ask for, as against the figures met on the way.
GOAL_WORDS = CHOICE_WORDS | word_set(
    "error errors err wrong misclassification misclassified mistake mistakes risk threshold "
    "boundary cutoff cut midpoint region lr"
)
QUANTITY_WORDS = word_set("probability prob posterior chance ratio odds loss cost p x p() value")
COMPLEMENT_WORDS = word_set("accuracy accurate correctly correct right")
ASKED_FOR = GOAL_WORDS | QUANTITY_WORDS | FINAL_WORDS
SAYING = word_set("say says saying think thinking guess guessing reckon believe")
LEADS_TO_VALUE = COPULAS | RESULT_VERBS | SAYING | word_set("as put make were must")
# What the figures and classes of this subject are called, and how they are compared.
SUBJECT_WORDS = word_set(
    """prior likelihood evidence joint marginal conditional numerator denominator top bottom max
    maximum min mean average variance sd deviation distance score weight density factor log area
    tail curve circle radius centre slope intercept gradient point interval range middle halfway
    table theorem rule law formula model method case group share proportion number neighbour vote
    majority other others rest remaining remainder complement higher highest lower lowest bigger
    biggest larger largest smaller smallest greater greatest closer closest nearer nearest better
    worse safer cheaper likelier probable less least fewer favour misclassify misclassifies miss
    misses hat unit term part"""
)
CHAT_WORDS = word_set(
    """ones exam exams mock lecture bus streak questions tries attempts brb ago tomorrow today
    tonight yesterday earlier battery slept sleep hint hints torn library attendance module coffee
    coffees"""
)

FILLERS = (
    COPULAS
    | APPROXIMATORS
    | HEDGES
    | RESULT_VERBS
    | {"&"}
    | word_set(
        """a an the it this that there i im ive id ill we wed you youd youre youll u my our me am
        would will should must can has have had do did to of at in on for with by as and up out off
        think thinking thought guess guessing reckon say saying said believe suppose feel feels
        seems seem looks sounds put make made come came does work works worked find found
        gonna gotta
        lets let try probably prob prolly defo def definitely surely obviously clearly certainly
        just exactly precisely simply only really pretty quite sure fairly still again now well okay
        oh ah um umm uh er erm hm hmm yeah yes yep yup ya lol lmao haha tbh imo ig btw pls please
        thanks thx ty sir easy hopefully honestly basically hi hey alright one rounded decimal
        fraction percentage ie aka which bayes classifier rate expected minimum optimal best time
        times line equation class label option more most likely than innit then itd itll end left
        here all look sound literally fine bro mate ugh ooh tho lemme teacher prof something"""
    )
)
KNOWN_WORDS = (
    FILLERS | FINAL_WORDS | TOTAL_WORDS | GOAL_WORDS | QUANTITY_WORDS | COMPLEMENT_WORDS | NEGATORS
)
