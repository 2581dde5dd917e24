"""Answers that pick one of a question's options."""

import re
from fractions import Fraction
from functools import lru_cache
from itertools import dropwhile, takewhile

from engine.answers.conversation.clauses import Mention
from engine.answers.conversation.conclusion import conclude
from engine.answers.conversation.vocabulary import (
    CHOICE_WORDS,
    COPULAS,
    CUES,
    FILLERS,
    FINAL_WORDS,
    KNOWN_WORDS,
    NEGATORS,
    STOPS,
    Cue,
)
from engine.answers.key import Remark
from engine.answers.kinds.options import Naming, Options, Sureness, options_for, words_of
from engine.answers.notation.names import CLASS_WORDS
from engine.answers.notation.phrases import phrases, word_set

# What is read when no class is named. No option can be spelt like these.
TIE, ANY = "\0tie", "\0any"

_TIES = phrases(
    {
        TIE: """tie|tied|draw|indifferent|tossup, toss up, equally likely|good|probable|bad,
            theyre|are|both|all? equal, theyre|are|both? the? same, doesnt|dont matter,
            does not matter, no difference, 50 -|/? 50, coin flip|toss, flip|toss a coin""",
        ANY: "either, both, whichever, any one?, all of them, all 2|3",
    }
)
# "Either is fine" calls a tie, but "could be either" only declines to choose.
_CLAIMS_A_TIE = word_set("either 1 one class is are its fine okay works i think . !")
_NO_DENIAL = word_set("like have has had get got do did feel say said sure really quite just only")
_AFTER_ANY = STOPS | word_set("is are would will 1 one class classes of works because since as i")
_LOSING = phrases(
    {
        True: """less|least likely|probable|often, loses|lose|worse|worst|beaten|outvoted,
            lower|lowest|smaller|smallest posterior|probability|chance, costs more, ruled out,
            higher|highest|bigger|greater|more expected? risk|cost|loss|costly,
            fewer|fewest|less votes|neighbours, further|farther"""
    }
)
_SAID_OF = COPULAS | word_set("has only would")
_SMALL = word_set("less lower smaller fewer rarer under below only mistake")
_BAD = word_set(
    "risk risky cost costs costly loss error errors mistakes expensive wrong distance variance "
    "bias one option"
)
_FIGURE = re.compile(r"[0-9]+(?:/[1-9][0-9]*)?")
_WINNING = word_set("biggest largest highest greatest likeliest nearest closest cheapest max")
_OPERATORS = word_set("+ - * / ^ % < > <= >= ~ plus minus times")
_ARITHMETIC = word_set("+ - * / ^")
_BETWEEN_OPTIONS = {"/": "or", ">": "beats", "over": "beats", "&": "and", "=": "and", "-": "—"}
_CLAUSE_EDGES = STOPS | CUES.starts - {"i", "it", "in"}
_LINKS = FILLERS | CHOICE_WORDS | FINAL_WORDS | NEGATORS | _CLAUSE_EDGES | word_set("& # number")
_NUMBERED = word_set("model method area integral")
_AFTER_LETTER = STOPS | COPULAS | word_set("because since as or and i not no wait has")
_AFTER_YES_OR_NO = _LINKS - word_set("one class time more error") | word_set("they never")
_MOTIONS = word_set("shifts shift moves move goes go gets becomes slides towards side boundary")
_DENYING = word_set("!= without anti")
# After these, a letter is "be" or "see".
_TEXT_SPEAK = {
    "b": word_set("could might may will would should must can cant gonna"),
    "c": word_set("i me lets"),
}
_NOT_LABELS = word_set("x n probability )")

_Item = str | Mention[str]


def read_choice(text: str, options: tuple[str, ...], *, trusting: bool = False) -> list[str]:
    """The options chosen, or TIE or ANY. Several are a hedge unless those classes are tied."""
    table = options_for(options)
    words: list[str] = []
    for word in words_of(text):
        # "It's snowing" reports the weather, and is no forecast of snow.
        is_report = words[-1:] == ["its"] and word.endswith("ing")
        words += [word] if is_report else table.mend(word)
    items: list[_Item] = []
    padded, at = [*words, "\n", "\n"], 0
    while at < len(words):
        new, at = _next_items(padded, at, items, table)
        items.extend(new)
    if all(isinstance(item, str) for item in items):
        option = table.described_by(_without_doubt(words)) if words else table.pictured_by(text)
        if option := option or table.numbered_by(words):
            return [option]
    # Where "they are equal" is itself an option, any way of calling a tie picks it.
    tied = _tie_option(options)
    concluded = conclude(items, review=lambda mentions: _review(mentions, table), trusting=trusting)
    if concluded == [ANY] and _CLAIMS_A_TIE.issuperset(words):
        return [tied or TIE]
    chosen = list(dict.fromkeys(tied if tied and c in (TIE, ANY) else c for c in concluded))
    named = [choice for choice in chosen if choice not in (TIE, ANY)]
    return [*named, TIE] if len(named) == 1 and TIE in chosen else named or chosen[:1]


def _without_doubt(words: list[str]) -> list[str]:
    """Drop the start of "not sure but luck"."""
    found = CUES.match(words, 0)
    rest = words[found[1] :] if found and found[0] is Cue.DOUBT else words
    return list(dropwhile(lambda word: word in (",", "but"), rest)) or words


@lru_cache(maxsize=256)
def _tie_option(options: tuple[str, ...]) -> str | None:
    for option, words in options_for(options).words.items():
        matches = (_TIES.match(words, at) for at in range(len(words)))
        if any(found and found[0] == TIE for found in matches):
            return option
    return None


def _next_items(
    words: list[str], at: int, items: list[_Item], table: Options
) -> tuple[list[_Item], int]:
    word = words[at]
    named = table.phrases.match(words, at)
    cue = CUES.match(words, at)
    if cue and cue[1] > (named[1] if named else at + 1) and not _ends_in_option(words, cue, table):
        return list(words[at : cue[1]]), cue[1]
    if named and _is_meant(named[0], words, at, named[1], table):
        option = named[0].option
        is_everyday = words[at] not in CLASS_WORDS and words[at].isascii()
        opposite = table.opposites.get(option)
        return [Mention(option, opposite=opposite, is_name=True, is_everyday=is_everyday)], named[1]
    if (tie := _TIES.match(words, at)) and _calls_tie(tie, words, at):
        return [Mention(tie[0], is_name=True, is_everyday=True)], tie[1]
    if word in ("p", "pr", "prob", "r", "f") and words[at + 1] == "(" and ")" in words[at:]:
        return ["probability"], words.index(")", at) + 1
    if word in CLASS_WORDS and words[at + 1].isdigit():
        return [Mention(Remark.NO_ANSWER)], at + 2
    option_follows = table.phrases.match(words, at + 1) is not None
    # "No spam" is "not spam", though "blue no orange" is a change of mind.
    is_first = all(isinstance(item, str) for item in items)
    if option_follows and (word in _DENYING or (word == "no" and is_first)):
        return ["not"], at + 1
    if option_follows and word == "y" and not at:
        return ["why"], at + 1
    if option_follows and table.opposites and _may_be_not(word):
        return [Mention(Remark.NO_ANSWER), "or"], at + 1
    if items and not isinstance(items[-1], str) and (option_follows or word == "-"):
        return [_BETWEEN_OPTIONS.get(word, word)], at + 1
    return [word], at + 1


def _may_be_not(word: str) -> bool:
    """A slip for "not" that is passed over would turn the answer round."""
    is_alike = len(word) == 3 and sum(a != b for a, b in zip(word, "not", strict=True)) == 1
    return word in ("n", "t", "~") or (is_alike and word not in KNOWN_WORDS)


def _calls_tie(found: tuple[str, int], words: list[str], at: int) -> bool:
    """Unlike "equal priors" and "both neighbours"."""
    is_phrase = found[0] == TIE and words[found[1] - 1] not in ("equal", "same")
    return is_phrase or words[found[1]] in _AFTER_ANY


def _ends_in_option(words: list[str], cue: tuple[Cue, int], table: Options) -> bool:
    """The "no" of "wait no" may start "no default", or be the answer itself."""
    start = cue[1] - 1
    found = table.phrases.match(words, start)
    if not found or words[start] not in ("no", "not"):
        return False
    if found[1] > cue[1]:
        return tuple(words[start : found[1]]) in table.words.values()
    return STOPS.issuperset(words[cue[1] :]) or words[cue[1] + 1] in ("because", "it", "they")


def _is_meant(naming: Naming, words: list[str], start: int, end: int, table: Options) -> bool:
    before, word, after = words[start - 1], words[start], words[end]
    if word == "right" and start and before in STOPS | {"thats"} and after in ("?", "\n"):
        return before == "," and after != "?"
    if word == "no" and end == start + 1:
        return after in _AFTER_YES_OR_NO or after == "-"
    match naming.sureness:
        case Sureness.CERTAIN:
            is_maths = not all(map(str.isalpha, words[start:end])) and word not in CLASS_WORDS
            return not is_maths or _ARITHMETIC.isdisjoint((before, after))
        case Sureness.ORDINAL:
            is_alone = after in _CLAUSE_EDGES and before not in ("at", "in", "a", "1", "one")
            return is_alone or after in ("one", "option", "class", "choice")
        case Sureness.PART:
            # "Up" picks "the error goes up", but not in "the accuracy goes up".
            sides = (words[start - 1 :: -1] if start else [], words[end:])
            clause = {
                w for side in sides for w in takewhile(lambda w: w not in _CLAUSE_EDGES, side)
            }
            return clause <= _LINKS.union(_MOTIONS, table.words[naming.option])
    is_dash = after == "-" and (len(words[end + 1]) > 1 or words[end + 1] == "i")
    is_dash = is_dash and words[end + 1].isalpha()
    if after in _OPERATORS and not is_dash:
        return False
    if before == "=":
        if words[start - 2] == "k":
            # It counts neighbours in "with k = 1 it predicts 0".
            return words[start - 3] not in ("with", "using", "when") and after in _AFTER_LETTER
        return words[start - 2] not in _NOT_LABELS and not words[start - 2][0].isdigit()
    if before in _TEXT_SPEAK.get(word, ()) or (word == "c" and after in ("u", "you", "ya")):
        return False
    if word in ("a", "i"):
        return after in _AFTER_LETTER or is_dash
    is_total = before == "to" and words[start - 2] in ("add", "adds", "sum", "sums", "up")
    is_time = before == "at" and words[start - 2] in CLASS_WORDS
    is_count = is_total or is_time or before in ("has", "have")
    is_count |= after in ("of", "out", "in", "more", "time", "times")
    return (
        not is_count and (before in _LINKS or before in _NUMBERED) and (after in _LINKS or is_dash)
    )


def _only_describes(mention: Mention[str]) -> bool:
    """As in "the prior for spam is 0.2" and "30% are spam"."""
    before, after = mention.before, mention.after
    if "%" in before[-3:]:
        share = before[before.index("%") - 1]
        return share.isdigit() and int(share) < 50
    has_figure = len(after) > 1 and after[0] in COPULAS and after[1][0].isdigit()
    is_idiom = after[:1] in (["of"], ["time"]) and after[1:2] != ["them"]
    is_term = is_idiom or before[-1:] in (["false"], ["true"])
    return is_term or (has_figure and not {"of", "for"}.isdisjoint(before))


def _is_belittled(mention: Mention[str]) -> bool:
    """To say "blue is lower" rejects blue if it speaks of a chance, and picks it if of a cost."""
    after = mention.after
    is_subject = len(after) > 1 and after[0] in _SAID_OF
    return is_subject and not _SMALL.isdisjoint(after[:4]) and _BAD.isdisjoint(after)


def _lists_figures(first: Mention[str], second: Mention[str]) -> bool:
    """In "orange 0.4 blue 0.6" the figures are copied out, so coming first says nothing."""
    figures = [*first.words, *second.words]
    is_table = len(figures) == 2 and all(map(_FIGURE.fullmatch, figures))
    return is_table and Fraction(figures[0]) < Fraction(figures[1])


def _review(mentions: list[Mention[str]], table: Options) -> None:
    _weigh_comparisons(mentions)
    if len(mentions) == 2 and _lists_figures(*mentions):
        mentions[0].value = Remark.SEVERAL
    # With two options, ruling one out picks the other.
    if len(table.words) == 2 and len(mentions) == 1 and mentions[0].value in table.words:
        only = mentions[0]
        if only.opposite is None and _NO_DENIAL.isdisjoint(only.before) and not only.is_asked:
            only.opposite = next(option for option in table.words if option != only.value)


def _weigh_comparisons(mentions: list[Mention[str]]) -> None:
    """In "blue is less likely than orange", the class put forward is the second."""
    for mention, following in zip(mentions, [*mentions[1:], None], strict=False):
        words = mention.after
        if not _WINNING.isdisjoint(mention.before) and mention.before[-1] in COPULAS:
            mention.before.insert(0, "choose")
        is_losing = any(_LOSING.match(words, start) for start in range(len(words)))
        is_losing |= following is not None and mention.before[-1:] in (["less"], ["fewer"])
        if _only_describes(mention) or (not is_losing and _is_belittled(mention)):
            mention.value, mention.is_stray = Remark.NO_ANSWER, True
        if is_losing and NEGATORS.isdisjoint(words):
            mention.after = ["is", "wrong"]
            if following and Cue.RIVAL in following.cues:
                following.cues.remove(Cue.RIVAL)
        elif following and following.before == ["<"]:
            mention.after, following.before = ["is", "wrong"], []
