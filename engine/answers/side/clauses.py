"""Turns a phone message into clauses of plainly spelt words."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from engine.answers.side.spelling import word_set

_TOKEN = re.compile(r"\d+(?:[.,]\d+)*(?:st|nd|rd|th)?|\.\d+|[^\W\d_]+\d*|[^\w\s]|\n")
_APOSTROPHES = re.compile(r"['’‘`´\ufe0f\u200d]")
_Y_FOR_WHY = re.compile(
    r"^((?:but |ok |wait |and )?)y"
    r"(?=\W*\?$|(?<= y)$| \d*\.\d+\?*$| [^=<>]* tho(?:ugh)?\W*$"
    r"| (?:times by|multiply|divide|add|use|subtract|pick|do|does|did|not"
    r"|tho|cant|isnt (?:it|that|this|the)|would"
    r"|r|are|we|u|is (?:it|that|this|the(?=.*\?)))\b)"
)
_TWO_FOR_TOO = re.compile(
    r"\b(?:2 ?|(?<!it )(?<!go )(?<!switch )to )(?=(?:hard|easy|ez|difficult)\W*$)"
)
_NUMBERED = re.compile(r"(?<=skip |hint )no\.? ?(?=\d)")
_DIGIT_FOR_ONE = re.compile(r"\b(this|another|different|new|easier|harder|next) 1\b(?![.,/]\d)")
_EXAGGERATION = re.compile(
    r"\b(?:100 ?%|\d+x) (?=no |not |dont|sense|idk|lost|stuck|confused|agree|done|harder|easier)"
    r"|\b\d+ ?% (?=harder|easier)|\b\d+/10 (?=difficulty)"
)
_DASH = re.compile(
    r"(?<=[a-z]{2})(?:(?<!answer): | [-–—]+ (?=[a-z]{2}|i ))|(?<=[a-z]{2})-(?=[a-z]{2})"
)
# Courtesies and turns of phrase that say what a plainer one does.
_PLAINER = [
    (re.compile(rf"\b(?:{pattern})\b"), plain)
    for plain, pattern in {
        "": "excuse me|i am afraid(?! of| i will)|dear (?:tutor|teacher|bot)|if possible|madam",
        "can you": "(?:would|do) you mind(?! if)|(?:would|could) you be (?:able|so kind as) to",
        "can we": "(?:would|do) you mind if (?:we|i)|might we|(?:is it|would it be) possible to",
        "i want": "i would (?:be grateful|appreciate|prefer|love)|i wish(?= to)|i require",
        "give me": "give to me|provide(?: me)?(?: with)?",
        "tell me": "(?:say|tell) to me|say me",
        "i do not": "i (?:no|not)(?= know| understand| get| remember)",
        "enough": "no more(?= hard| difficult| tough| easy| simple| basic)",
        "am i": "m i",
        "how do you": "how you(?= get| got| know| find)",
        "too": "too much(?= easy| hard| difficult| simple)",
        "again": "once more|(?:one|1) more time|(?:a second|(?<=question )another) time",
    }.items()
]
_BREAKS = frozenset(",.;!?\n…") | {"but", "because", "since"}
_MATHS = frozenset("=<>≤≥+-−*/×÷^%|∫∑√∞∩≈")

_SPELLINGS = {
    spelling: plain
    for plain, spellings in {
        "you": "u ya yu", "your": "ur yr", "are": "r", "you are": "youre", "you have": "youve",
        "i am": "im", "i have": "ive", "i will": "ill", "i would": "id",
        "we have": "weve", "you would": "youd",
        "it is": "its itz", "it would": "itd", "that is": "thats", "there is": "theres",
        "what": "wat wot wut wht whta wha", "what is": "whats wats wots wuts whts",
        "what are": "whatre", "how is": "hows", "how did": "howd", "where is": "wheres",
        "where did": "whered", "who is": "whos", "why is": "whys", "why did": "whyd",
        "why": "wy whyy whyyy", "how": "hw", "let us": "lets", "let me": "lemme",
        "give me": "gimme gimmie", "want to": "wanna", "going to": "gonna", "got to": "gotta",
        "do not": "dont dnt dun", "does not": "doesnt", "did not": "didnt", "is not": "isnt aint",
        "are not": "arent", "was not": "wasnt", "can not": "cant cannot", "will not": "wont",
        "have not": "havent", "could not": "couldnt", "should not": "shouldnt",
        "would not": "wouldnt", "know": "kno knw knowing", "understand": "undrstand",
        "i do not know": "idk idek idfk dunno dno donno duno dk idkk idkkk",
        "i do not get it": "idgi", "i do not remember": "idr", "i do not care": "idc",
        "what do you mean": "wdym wym", "got to go": "gtg", "be right back": "brb afk",
        "bye": "ttyl cya goodbye byebye bai gn goodnight nite ciao adios laters cheerio 👋",
        "tomorrow": "tmrw tmr tmw tomoz tomo tmrow",
        "question": "q qn qu ques qstn exercise task statement",
        "questions": "qs qns exercises tasks", "answer": "ans", "next": "nxt ⏭",
        "skip": "skp skipp",
        "hint": "hnt hin hintt hont hiny 💡", "help": "halp hlp sos 🆘", "stop": "stp stahp 🛑",
        "something": "smth sth smthn somethin", "different": "diff", "easy": "ez",
        "lower": "lowering", "raise": "raising", "increase": "increasing", "reduce": "reducing",
        "exam": "examination", "stats": "statistics", "means": "signifies", "mean": "signify",
        "enough": "enuf enuff nuff", "right": "rite", "more": "moar", "nice": "noice",
        "idea": "idear", "wrong": "rong", "repeat": "🔁 🔄",
        "moment": "sec", "seconds": "secs", "min": "mins", "easier": "easyer", "where": "wher",
        "can not be bothered": "cba",
        "class": "cls", "little": "lil", "explain": "eli5", "forgot": "forgor", "previous": "prev",
        "because": "cos coz cuz bc cause bcos", "about": "abt bout", "again": "agn",
        "this": "dis ths", "the": "teh da", "with": "wiv", "doing": "doin", "going": "goin",
        "thanks": "thx thanx ty tysm tyvm thnx thks cheers ta thankyou tnx merci 🙏",
        "ok": "okay kk okey oki okie alright alrighty aight mkay 👍 👌 ✅",
        "yes": "yeah yep yup yea ye yah yeh aye", "no": "nope nah naw",
        "hello": "hi hey hiya heya yo sup howdy hola helo hii heyy", "never mind": "nvm nevermind",
        "oops": "whoops oop woops ops", "sorry": "sry soz srry",
        "haha": "lol lmao lmfao rofl hahaha hehe 😂 🤣 😅 😆 😄 😀 😁 🙂 😊 💀",
        "yay": "woo woohoo wahey 🎉 🥳 🔥 💪 👏 ❤ 😍 😎 🙌 💯",
        ", no idea ,": "🤷 ツ 😕 😵 🫤 ❓ 🤯",
        "ugh": "argh ffs fml meh 😭 😢 😩 😫 😞 😔 😡 😤 🙄 👎 😬",
        "hmm": "hm hmmm 🤔", "what the": "wtf wth",
    }.items()
    for spelling in spellings.split()
}  # fmt: skip
FILLER = word_set("""
    please pls plz plss pleez tbh ngl honestly literally really just actually basically even kinda
    um uh erm er well bro bruh mate man dude sir tho though rn lowkey fr imo totally completely
    absolutely genuinely seriously quite pretty very super kindly possibly exactly quickly anyway
    anyways btw omg
""")
KNOWN_SPELLINGS = (*_SPELLINGS, *sorted(FILLER), "excuse", "afraid", "provide", "require")


class Clause(NamedTuple):
    text: str
    # It ended in a question mark.
    asked: bool
    # It followed "because".
    reason: bool


def clauses_of(text: str, repair: Callable[[str], str], keep: frozenset[str]) -> list[Clause]:
    """Split the text. The words in `keep` are left as they were typed."""
    text = _APOSTROPHES.sub("", unicodedata.normalize("NFKC", text).lower()).strip()
    text = _Y_FOR_WHY.sub(
        r"\1why", text.replace("g2g", "gtg").replace("w8", "wait").replace("2moro", "tmrw")
    )
    text = _TWO_FOR_TOO.sub("too ", text)
    text = _DIGIT_FOR_ONE.sub(r"\1 one", text)
    text = _NUMBERED.sub("number ", text)
    text = _EXAGGERATION.sub("", text)
    text = _DASH.sub(lambda dash: " " if len(dash[0]) == 1 else ",", text)
    words: list[str] = []
    for token in _TOKEN.findall(text):
        if token in keep:
            words.append(token)
        elif (word := repair(token)) in _SPELLINGS:
            words += _SPELLINGS[word].split()
        elif word not in FILLER and (word[-1].isalnum() or word in _BREAKS or word in _MATHS):
            words.append(word)

    if len(words) > 1 and words[0] == "y" and words[1] in keep:
        words[0] = "why"
    said = " ".join(words)
    for pattern, plain in _PLAINER:
        said = pattern.sub(plain, said)
    words = [word for word in said.split(" ") if word]

    clauses = []
    start, reason = 0, False
    for at, word in enumerate([*words, "."]):
        if word in _BREAKS:
            if at > start:
                clauses.append(Clause(" ".join(words[start:at]), word == "?", reason))
            start, reason = at + 1, word in ("because", "since")
    return clauses


def words_of(text: str) -> list[str]:
    return [
        token for token in _TOKEN.findall(_APOSTROPHES.sub("", text.lower())) if token.isalnum()
    ]
