"""Answers that pick one of a question's options."""

from engine.answers.conversation.clauses import Mention
from engine.answers.conversation.conclusion import conclude
from engine.answers.conversation.vocabulary import (
    CHOICE_WORDS,
    COPULAS,
    CUES,
    FILLERS,
    FINAL_WORDS,
    NEGATORS,
    STOPS,
    Cue,
)
from engine.answers.key import Remark
from engine.answers.kinds.options import Naming, Options, options_for, words_of
from engine.answers.notation.names import CLASS_WORDS
from engine.answers.notation.phrases import phrases, word_set
from engine.answers.unclear import UnclearError

# What is read when no class is named. No option can be spelt like these.
TIE, ANY = "\0tie", "\0any"

_TIES = phrases(
    {
        TIE: """tie|tied|draw|indifferent|tossup, toss up, equally likely|good|probable|bad,
            theyre|are|both|all equal, theyre|are|both the? same, doesnt|dont matter,
            does not matter, no difference, 50 -|/? 50, coin flip|toss, flip|toss a coin""",
        ANY: "either, both, whichever, any one?, all of them, all 2|3",
    }
)
_OPERATORS = word_set("+ - * / ^ % < > <= >= ~ plus minus times")
_LINKS = (
    FILLERS | CHOICE_WORDS | FINAL_WORDS | NEGATORS | STOPS | CUES.starts | word_set("& y yhat")
)
_LOSING = phrases(
    {
        True: """less|least likely|probable|often, lower|lowest|smaller|smallest posterior|probability|chance,
            higher|highest|bigger|greater|more expected? risk|cost|loss|costly, costs more, loses|lose|worse|worst,
            fewer|fewest|less votes|neighbours, further|farther, beaten|outvoted, ruled out"""
    }
)


def read_choice(text: str, options: tuple[str, ...]) -> list[str]:
    """The options chosen, or TIE or ANY. Several are a hedge unless those classes are tied."""
    table = options_for(options)
    words = [mended for word in words_of(text) for mended in table.mend(word)]
    items = _items(words, table)
    if all(isinstance(item, str) for item in items) and (option := table.described_by(words)):
        return [option]
    chosen = list(dict.fromkeys(conclude(items, review=_weigh_comparisons)))
    named = [choice for choice in chosen if choice not in (TIE, ANY)]
    if len(named) == 1 and TIE in chosen:
        return [*named, TIE]
    return named or chosen[:1]


def _items(words: list[str], table: Options) -> list[str | Mention[str]]:
    padded = [*words, "\n", "\n"]
    items: list[str | Mention[str]] = []
    at = 0
    while at < len(words):
        word, end = words[at], at + 1
        named = table.phrases.match(padded, at)
        cue = CUES.match(padded, at)
        if named and cue and _is_cue(cue, named, padded, table):
            items.extend(words[at : cue[1]])
            end = cue[1]
        elif named and _is_meant(named[0], padded, at, named[1]):
            option, end = named[0].option, named[1]
            items.append(Mention(option, opposite=table.opposites.get(option)))
        elif cue and cue[1] > end and not _starts_option(padded, cue[1] - 1, table):
            items.extend(words[at : cue[1]])
            end = cue[1]
        elif (tie := _TIES.match(padded, at)) and (tie[0] == TIE or padded[tie[1]] in _ENDS_ANY):
            items.append(Mention(tie[0]))
            end = tie[1]
        elif word in ("p", "pr", "prob", "r", "f") and padded[end] == "(" and ")" in words[at:]:
            items.append("probability")
            end = words.index(")", at) + 1
        elif word in CLASS_WORDS and padded[end].isdigit():
            items.append(Mention(Remark.NO_ANSWER))
            end += 1
        elif (
            word == "no"
            and _starts_option(padded, at, table) is False
            and _negates(items, padded, end, table)
        ):
            items.append("not")
        else:
            items.append(
                _SEPARATORS.get(word, word) if _is_between(items, padded, end, table) else word
            )
        at = end
    return items


_ENDS_ANY = STOPS | word_set(
    "is are would will one class classes of works because since as i really"
)
_SEPARATORS = {
    "/": "or",
    ">": "beats",
    "over": "beats",
    "&": "and",
    "-": "—",
    "=": "and",
    "!=": "not",
}


def _starts_option(words: list[str], at: int, table: Options) -> bool:
    found = table.phrases.match(words, at)
    return bool(
        found and found[1] > at + 1 and words[at : found[1]] in map(list, table.words.values())
    )


def _negates(items: list[str | Mention[str]], words: list[str], at: int, table: Options) -> bool:
    """ "No spam" is "not spam", though "blue no orange" is a change of mind."""
    found = table.phrases.match(words, at)
    return bool(found) and all(isinstance(item, str) for item in items)


def _is_between(items: list[str | Mention[str]], words: list[str], at: int, table: Options) -> bool:
    if words[at - 1] in ("!=", "-"):
        return not words[at][0].isdigit() or words[at - 1] == "!="
    return bool(items) and not isinstance(items[-1], str) and bool(table.phrases.match(words, at))


def _is_cue(
    cue: tuple[Cue, int], named: tuple[Naming, int], words: list[str], table: Options
) -> bool:
    """Whether "no wait" or "no idea" is being said, where "no" is an option."""
    return cue[1] > named[1] and not _starts_option(words, cue[1] - 1, table)


def _is_meant(naming: Naming, words: list[str], start: int, end: int) -> bool:
    before, after = words[start - 1], words[end]
    if not naming.is_loose:
        if words[start] == "right":
            return not (before in STOPS and start and after == "?")
        return True
    if before == "=":
        return (
            words[start - 2] not in ("x", "k", "n", "probability", ")")
            and not words[start - 2][0].isdigit()
            and after not in _OPERATORS
        )
    is_dash = after == "-" and not words[end + 1][0].isdigit()
    if (
        before in _OPERATORS
        or (after in _OPERATORS and not is_dash)
        or after in ("of", "out", "in")
    ):
        return False
    if words[start].isalpha() and len(words[start]) > 1:
        return after in ("one", "option", "class", "choice") or (
            after in STOPS | {"because", "or"} and before not in ("at", "in")
        )
    if words[start] in ("a", "i"):
        return after in STOPS | COPULAS | word_set("because since as or and i not no wait has")
    return before in _LINKS and before not in ("has", "have") and (after in _LINKS or is_dash)


def _weigh_comparisons(mentions: list[Mention[str]]) -> None:
    """ "Blue is less likely than orange" puts forward the class that comes second."""
    for at, mention in enumerate(mentions):
        words = [*mention.after, "\n"]
        if mention.after[:2] == ["is", "the"] and mention.after[2:3] == ["prior"]:
            mention.value = Remark.NO_ANSWER
        is_losing = any(_LOSING.match(words, start) for start in range(len(words)))
        is_inverted = not NEGATORS.isdisjoint(mention.after)
        following = mentions[at + 1] if at + 1 < len(mentions) else None
        if is_losing and not is_inverted:
            mention.after = ["is", "wrong"]
            if following and Cue.RIVAL in following.cues:
                following.cues.remove(Cue.RIVAL)
        elif following and following.before[-1:] == ["<"]:
            mention.after, following.before = ["is", "wrong"], []
    if len(mentions) > 40:
        raise UnclearError(Remark.TOO_COMPLEX)
