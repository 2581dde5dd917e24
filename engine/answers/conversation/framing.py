"""Whether the words round a value are understood well enough to mark it, or to pass it over.

Nobody types 0.35 by chance, but 3, 50% and "salmon" turn up in any chat. So an everyday value
needs a sentence that is recognisably an answer, and a precise one only must not be talked about.
"""

from functools import lru_cache

from engine.answers.conversation.clauses import Mention, Value
from engine.answers.conversation.standing import is_claimed, is_it
from engine.answers.conversation.vocabulary import (
    APPROXIMATORS,
    ASKED_FOR,
    CHAT_WORDS,
    CHOICE_WORDS,
    COMPLEMENT_WORDS,
    COPULAS,
    CORRECTIONS,
    KNOWN_WORDS,
    LEADS_TO_VALUE,
    QUANTITY_WORDS,
    RESULT_VERBS,
    SAYING,
    SUBJECT_WORDS,
    Cue,
)
from engine.answers.notation.phrases import phrases, word_set
from engine.answers.notation.spelling import nearest

_HARMLESS = word_set(
    """they them theyre theyll their he she hes shes his her these those theres each per any some
    something anything everything anywhere enough close near even too very slightly bit far way such
    sadly unfortunately obvs obv deffo hunch gut instinct quickly course ordinal second attempt fr
    xx bruh duh ez calculation working maths lose costs us split draw choice bet favourite winner
    clear easily miles lot possibly kinda towards toward changed change obtain obtained calculate
    calculated computed count counted estimate expect need according calculator spits shows take
    treat flag send diagnose call keep use using used belongs belong falls fall lies lie sits stays
    stay moves move shifts shift goes go meet meets cross crosses intersect switches switch happens
    occurs usd gbp eur vertical horizontal straight je pense into under over
    calc output outputs returns accept middle"""
)
_REACHING = word_set(
    """lean leaning land landed arrive arrived settle settled settling end ended ending stick
    sticking plump opt went came come"""
)
_UNDERSTOOD = KNOWN_WORDS | _REACHING | SUBJECT_WORDS | SAYING | _HARMLESS
_MENDABLE = sorted(word for word in _UNDERSTOOD if len(word) > 4)
_LEADS = LEADS_TO_VALUE | _REACHING | word_set("should would will label call treat flag")
_ABOUT = word_set("at on with by from in")
_OF_ONESELF = word_set("im am feel feeling my your")
_DEGREES = APPROXIMATORS | word_set("only just really still on a bit pretty quite very")
_PERSONS = word_set("i im ive me my our you your ur")
_FRESH_STARTS = SAYING | word_set("its thats : answer get try go")
_CHOOSING = CHOICE_WORDS | {"should"}
_DETERMINERS = word_set("the my this it")
_SUBJECTS = word_set("it its the they theyre there theres he she")
_SURROUNDINGS = (["out", "there"], ["out", "here"], ["in", "here"], ["outside"])
_OWNERS = word_set("my our your ur me")
_UNIT_LINKS = word_set("per a each of are will would")
_PREDICATES = (
    COPULAS
    | RESULT_VERBS
    | word_set("has have had gets only would needs just comes scores at with")
)
_HOLDING_OFF = phrases(
    {
        True: """away from, go|stay|keep away, clear of,
            avoid|avoids|avoiding|discard|discards|ditch|scrap|forget,
            dismiss|dismisses|rejects|rejected|excludes|excluded|eliminated|refuse|refuses,
            cross|crossed|strike off|out, opposite|reverse of, other than, next to, the one after,
            fool|nobody|silly|daft|foolish|decoy|doubtful|improbable|implausible|dubious,
            red herring, long shot, off the table, slim|little|zero|tiny chance|hope of|for,
            depends, partly, trap, hesitate|hesitant|reluctant, mistake to, wrongly|mistakenly,
            loser|weakest, runner up, second|last place, the least likely|probable is,
            doubts about, bin the, furthest|farthest thing? from, short of,
            naive person|guess, pretends|pretending,
            hope|hoping|praying|wishing|waiting for, hope we|you|they, wish, stuck|caught in,
            i need|want|fancy|crave a|an|some|my|more|another"""
    }
)
_WISHING = word_set("need want like crave love hate miss")
_NAMES_A_FIGURE = SUBJECT_WORDS | QUANTITY_WORDS | COMPLEMENT_WORDS | word_set("for if when")


def is_put_forward(mention: Mention[Value]) -> bool:
    before, after = mention.before, mention.after
    if mention.is_working or not (before or after):
        return True
    if _is_chat(mention) or (after[1:2] == ["me"] and _is_odd(after[0])) or after[:1] == ["me"]:
        return False
    if mention.is_name and ("between" in before or _follows_a_strange_verb(before)):
        return False
    if not ASKED_FOR.isdisjoint(mention.words):
        return True
    last_odd = max((at for at, word in enumerate(before) if _is_odd(word)), default=-1)
    lead = before[last_odd + 1 :]
    if not SAYING.isdisjoint(lead):
        return True
    is_led_up_to = last_odd < 0 or not _LEADS.isdisjoint(lead)
    is_topic = not _ABOUT.isdisjoint(lead[-1:]) or (mention.is_name and lead[-1:] == ["about"])
    if not mention.is_everyday:
        return (is_led_up_to or not is_topic) and not _is_something_else(mention)
    if last_odd >= 0:
        is_personal = not _PERSONS.isdisjoint(before)
        if is_led_up_to:
            is_understood = _OWNERS.isdisjoint(before) and lead[-1] != "on"
        else:
            is_understood = not (is_personal or is_topic or mention.is_count)
        if not is_understood:
            return False
    return _is_harmless_ending(mention)


def hangs_on_a_condition(ending: list[str]) -> bool:
    """Whether the words after the last value make it depend on something: "bus if it rains"."""
    has_subject = ending[:1] in (["if"], ["when"]) and not _SUBJECTS.isdisjoint(ending[1:2])
    return has_subject and _PERSONS.isdisjoint(ending) and any(map(_is_odd, ending[2:]))


def is_held_off(mention: Mention[Value]) -> bool:
    """The words deny it or leave it open without a "not": "steer clear of spam"."""
    words, before = mention.words, mention.before
    is_a_wish = before[-2:-1] == ["i"] and before[-1] in _WISHING
    if mention.is_name and (
        is_a_wish or before[-1:] == ["drop"] or before[-3::2] == ["too", "for"]
    ):
        return True
    return any(_HOLDING_OFF.match(words, at) for at in range(len(words)))


def is_accounted_for(other: Mention[Value], chosen: Mention[Value]) -> bool:
    """Whether the message says what a second value is, so that it is no second answer."""
    before, after = other.before, other.after
    has_own_noun = after[:1] != chosen.after[:1] and not KNOWN_WORDS.issuperset(after[:1])
    if other.is_count and has_own_noun:
        return True
    if is_it(other) or is_claimed(other) or not CORRECTIONS.isdisjoint(other.cues):
        return False
    if other.is_step or other.is_described or any(map(_names_a_figure, other.words)):
        return True
    has_subject = len(before) > 1 and before[-1] in _PREDICATES and not set(before) <= KNOWN_WORDS
    if (
        has_subject
        and Cue.CONTRAST not in other.cues
        and _OWNERS.isdisjoint(before)
        and before != chosen.before
    ):
        return True
    has_predicate = len(after) > 1 and after[0] in _PREDICATES
    return other.is_name and (has_predicate or any(map(_is_figure, after)))


def _is_something_else(mention: Mention[Value]) -> bool:
    """As in "1.85 is my height" and "my height is 1.85"."""
    before, after = mention.before, mention.after
    if not before:
        return after[0] in ("is", "was") and any(map(_is_odd, after))
    return before[-3::2] in (["my", "is"], ["my", "was"]) and _is_odd(before[-2])


def _follows_a_strange_verb(before: list[str]) -> bool:
    """It may deny a name as well as pick it: "the data contradicts spam"."""
    verb = before[:-1] if before[-1:] in (["from"], ["of"]) else before
    has_subject = not _DETERMINERS.isdisjoint(verb[:-2]) and verb[-2] not in COPULAS
    return has_subject and _is_odd(verb[-1]) and _CHOOSING.isdisjoint(before)


def _is_chat(mention: Mention[Value]) -> bool:
    last = next((word for word in reversed(mention.before) if word not in _DEGREES), "")
    # In "from the lecture formula it's 40%", the chat is over before the answer starts.
    starts = [at for at, word in enumerate(mention.before) if word in _FRESH_STARTS]
    words = mention.words[max(starts, default=0) :]
    if "streak" in words or mention.after[:2] in _SURROUNDINGS:
        return True
    return mention.is_everyday and (last in _OF_ONESELF or not CHAT_WORDS.isdisjoint(words))


def _is_harmless_ending(mention: Mention[Value]) -> bool:
    """A unit or a noun may follow, as in "12 spam emails", but not a sentence of its own."""
    after = mention.after
    odd = [word for word in after if _is_odd(word)]
    if not odd:
        return after not in (["is"], ["are"])
    is_personal = not (_PERSONS - {"i"}).isdisjoint(after)
    if mention.takes_no_unit or is_personal or mention.before[-1:] == ["had"]:
        return False
    if mention.is_name:
        is_noun = len(odd) == 1 and after[0] not in COPULAS | {"of", "and"}
        return is_noun or any(word.endswith(("er", "est")) or _is_figure(word) for word in after)
    is_unit = len(odd) == 1 or odd[-1].endswith("s") or not _UNIT_LINKS.isdisjoint(after)
    is_reported = bool(mention.before) and _PERSONS.isdisjoint(mention.before)
    return is_unit or is_reported or not mention.is_count or len(after) > 2


def _names_a_figure(word: str) -> bool:
    return word in _NAMES_A_FIGURE or word.removesuffix("s") in SUBJECT_WORDS


def _is_figure(word: str) -> bool:
    return word[0].isdigit()


@lru_cache(maxsize=4096)
def _is_odd(word: str) -> bool:
    """Symbols such as x0, λ and P() are at home in an answer, and so are slips of known words."""
    if word in _UNDERSTOOD or len(word) == 1 or not (word.isalpha() and word.isascii()):
        return False
    if word.removesuffix("s") in SUBJECT_WORDS:
        return False
    meant = nearest(word, _MENDABLE) if len(word) > 3 else None
    # In a short word, a changed letter makes another word.
    return meant is None or (len(meant) == len(word) < 8 and sorted(meant) != sorted(word))
