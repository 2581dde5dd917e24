"""Find what a message concludes. Nothing here knows the right answer."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise, takewhile

from engine.answers.conversation.clauses import Mention, Role, Value, place
from engine.answers.conversation.framing import (
    hangs_on_a_condition,
    is_accounted_for,
    is_held_off,
    is_put_forward,
)
from engine.answers.conversation.standing import (
    Standing,
    is_bare,
    is_claimed,
    is_complement,
    is_it,
    is_negated,
    is_worked_out,
    standing,
)
from engine.answers.conversation.vocabulary import (
    CHOICE_WORDS,
    CORRECTIONS,
    FILLERS,
    GOAL_WORDS,
    HEDGES,
    KNOWN_WORDS,
    NEGATORS,
    Cue,
)
from engine.answers.key import Remark
from engine.answers.notation.phrases import phrases, word_set
from engine.answers.unclear import UnclearError

MOST_VALUES = 40

_ASKING = word_set("is are was would will should could can has does")
_SOURCES = word_set("according by from using with")
_PLAIN = KNOWN_WORDS | word_set("probable likelier")
_UNNAMED_RIVALS = phrases(
    {True: "or other|opposite|reverse|outside|inside|vice|complement, be either, its|is ±"}
)
_MIGHT_NOT = re.compile(
    r"\b(?:might|may|maybe|could|perhaps|possibly|sometimes)"
    r"(?: it)?(?: not| wont| isnt)(?: be)?\W*$"
)
_MOVING = word_set("change changed changing moves shifts goes drops falls rises round rounding")


def conclude(
    items: Sequence[str | Mention[Value]],
    *,
    review: Callable[[list[Mention[Value]]], None],
    conditions_are_reasons: bool = True,
    trusting: bool = False,
) -> list[Value]:
    """The values that the message puts forward: more than one if it restates or hedges.

    `review` lets a kind of answer amend its mentions once the words around them are known.
    With `trusting`, those words need not be recognised as giving an answer.
    """
    if len(items) == 1 and not isinstance(items[0], str):
        return _values([items[0]])
    _check_ending(items)
    mentions, last_cues = place(items, conditions_are_reasons=conditions_are_reasons)
    if len(mentions) > MOST_VALUES:
        raise UnclearError(Remark.TOO_COMPLEX)
    review(mentions)
    mentions = [mention for mention in mentions if not _is_asked_about(mention)]
    if not mentions or Cue.RETRACT in last_cues or last_cues[-1:] == [Cue.PAUSE]:
        raise UnclearError(Remark.NO_ANSWER)
    mentions = _after_corrections(mentions)
    kept = _without_strays(_without_negated(mentions))
    main = [mention for mention in kept if mention.role is Role.MAIN]
    if main and (last := kept[-1]) is not main[-1] and Cue.CONCEDE in last.cues:
        main += [] if is_accounted_for(last, main[-1]) else [last]
    # In "not 0.7 because the max is 0.3", the reason is no answer.
    leads_with_value = mentions[0].role is Role.MAIN and not mentions[0].is_stray
    if not main and any(map(_is_left_open, kept)):
        raise UnclearError(Remark.NO_ANSWER)
    if not kept or (leads_with_value and not main):
        raise UnclearError(Remark.ONLY_NEGATED)
    finalists = _finalists(main or kept)
    values = _values(finalists)
    if any(map(is_held_off, finalists)) or not (trusting or any(map(is_put_forward, finalists))):
        raise UnclearError(Remark.NO_ANSWER)
    return values


def _check_ending(items: Sequence[str | Mention[Value]]) -> None:
    """The words after the last value may leave it unfinished, or offer another with no name."""
    ending = [str(x) for x in takewhile(lambda x: isinstance(x, str), reversed(items))][::-1]
    words = [word for word in ending if word not in (".", "!", "?", ",", "the", "maybe")]
    if ending[-1:] in (["or"], ["∪"], ["("], ["="]) or ending[-2:] == [",", "not"]:
        raise UnclearError(Remark.INCOMPLETE)
    if _MIGHT_NOT.search(" ".join(ending)) or hangs_on_a_condition(ending):
        raise UnclearError(Remark.SEVERAL)
    if len(ending) < len(items) and any(
        _UNNAMED_RIVALS.match(words, at) for at in range(len(words))
    ):
        raise UnclearError(Remark.SEVERAL)


def _values(mentions: list[Mention[Value]]) -> list[Value]:
    values = []
    for mention in mentions:
        if isinstance(mention.value, Remark):
            is_one_of_several = len(mentions) > 1 and mention.value is Remark.NO_ANSWER
            raise UnclearError(Remark.SEVERAL if is_one_of_several else mention.value)
        values.append(mention.value)
    return values


def _is_asked_about(mention: Mention[Value]) -> bool:
    """An answer is offered by "is it 0.3?" but not by "is 0.3 the prior?"."""
    if mention.role is Role.QUESTION:
        return True
    opens_question = mention.before[:1] in (["is"], ["does"]) or (
        mention.is_asked and not _ASKING.isdisjoint(mention.before[:1])
    )
    # With no question mark, "is 0.3 by the table" has only lost its "it".
    lacks_subject = not mention.is_asked and not _SOURCES.isdisjoint(mention.after[:1])
    return opens_question and not lacks_subject and not _PLAIN.issuperset(mention.words)


def _is_left_open(mention: Mention[Value]) -> bool:
    """As in "no idea if it's spam"."""
    is_supposed = mention.is_name and mention.cues[-1:] == [Cue.CONDITION] and not mention.after
    return is_supposed or (mention.is_asked and not mention.is_working)


def _after_corrections(mentions: list[Mention[Value]]) -> list[Mention[Value]]:
    for at in range(len(mentions) - 1, 0, -1):
        mention = mentions[at]
        if CORRECTIONS.isdisjoint(mention.cues):
            continue
        if Cue.RETRACT in mention.cues:
            return mentions[at:]
        if not HEDGES.isdisjoint(mention.before) or mention.cues[-1] is Cue.OR:
            mention.cues.append(Cue.OR)
        elif Cue.PAUSE in mention.cues or any(map(_could_replace, mentions[at:])):
            return mentions[at:]
    return mentions


def _could_replace(mention: Mention[Value]) -> bool:
    is_offered = mention.role is Role.MAIN and standing(mention) > Standing.DESCRIBED
    return is_offered and (mention.opposite is not None or not is_negated(mention))


def _without_negated(mentions: list[Mention[Value]]) -> list[Mention[Value]]:
    kept: list[Mention[Value]] = []
    was_negated = False
    for mention in mentions:
        is_listed = mention.before == ["and"] or (mention.cues == [Cue.OR] and not mention.before)
        is_rival = Cue.RIVAL in mention.cues
        was_negated = (
            (was_negated and is_listed and mention.opposite is None)
            or is_rival
            or is_negated(mention)
        )
        if not was_negated:
            kept.append(mention)
        elif is_rival:
            continue
        elif mention.opposite is not None:
            mention.value = mention.opposite
            mention.before = [word for word in mention.before if word not in NEGATORS]
            kept.append(mention)
        elif kept and kept[-1].value == mention.value and mention.role is Role.MAIN:
            kept.pop()
    return kept


def _without_strays(mentions: list[Mention[Value]]) -> list[Mention[Value]]:
    if all(mention.is_stray for mention in mentions):
        return mentions[-1:]
    return [
        mention
        for at, mention in enumerate(mentions)
        if not mention.is_stray or (at and Cue.OR in mention.cues and not mentions[at - 1].is_stray)
    ]


def _finalists(mentions: list[Mention[Value]]) -> list[Mention[Value]]:
    if len(mentions) == 1:
        return mentions
    for first, second in pairwise(mentions):
        if first.clause != second.clause or first.after:
            continue
        # With more to come, "4 and 10" or "0 to 1" are only what the answer is made from.
        is_whole_message = first is mentions[0] and second is mentions[-1]
        is_operands = second is not mentions[-1] or ("of" in first.before and not is_whole_message)
        if second.before in (["and"], ["to"]) and is_operands:
            first.is_step = second.is_step = True
        if second.before == ["to"] and not _MOVING.isdisjoint(first.before):
            first.is_step = True
        elif second.before in (["and"], ["to"]):
            second.before = first.before
    *others, last = mentions
    if _is_last_labelled_line(others, last):
        return [last]
    if is_claimed(last) and Cue.OR not in last.cues and all(map(_is_passing_remark, others)):
        return [last]
    earlier, mentions = _split_at_conclusion(mentions)
    chosen = _strongest(mentions)
    start = mentions.index(chosen[0])
    # A value that the message does not explain may be the one that was meant.
    is_listed = len(mentions) == 2 and is_bare(chosen[0]) and not chosen[0].cues
    doubted = mentions[0 if is_listed else start :]
    return earlier + [
        mention
        for at, mention in enumerate(mentions)
        if mention in chosen
        or (mention in doubted and not is_accounted_for(mention, chosen[0]))
        or (at > start and (Cue.OR in mention.cues or is_bare(mention)))
        or (at + 1 == start and Cue.OR in chosen[0].cues)
        or (mention is last and _may_end_working(chosen[-1], mention))
    ]


def _may_end_working(working: Mention[Value], last: Mention[Value]) -> bool:
    """A sum that is not called the answer may be only a step to the value after it."""
    is_unnamed = working.is_working and FILLERS.issuperset(working.words)
    is_new = not (last.is_operand or last.after or is_complement(last))
    return is_unnamed and is_new and not last.is_stray


def _is_last_labelled_line(others: list[Mention[Value]], last: Mention[Value]) -> bool:
    """Working set out as "name = value" lines ends on its result, if that names what is sought."""
    mentions = [*others, last]
    goals = [GOAL_WORDS.intersection(mention.before) - {"midpoint"} for mention in mentions]
    return (
        all(m.before[-1:] in (["="], [":"]) and not (m.cues or m.after) for m in mentions)
        and len({mention.line for mention in mentions}) == len(mentions)
        and all(standing(mention) < Standing.TOTAL for mention in others)
        and HEDGES.isdisjoint(last.before)
        and bool(goals[-1])
        and not any(goals[:-1])
    )


def _is_passing_remark(mention: Mention[Value]) -> bool:
    """As "late" is in "sorry for the late reply, I think it's on time"."""
    is_put = standing(mention) is Standing.FINAL or not HEDGES.isdisjoint(mention.words)
    is_plain = KNOWN_WORDS.issuperset(mention.words)
    return mention.is_name and not (is_put or is_plain or is_claimed(mention))


def _concludes(mention: Mention[Value]) -> bool:
    is_choice = is_it(mention) or is_claimed(mention) or not CHOICE_WORDS.isdisjoint(mention.before)
    is_choice &= HEDGES.isdisjoint(mention.words)
    return Cue.CONCLUDE in mention.cues or (Cue.CONTRAST in mention.cues and is_choice)


def _split_at_conclusion(
    mentions: list[Mention[Value]],
) -> tuple[list[Mention[Value]], list[Mention[Value]]]:
    """What follows the last "so", and any answer before it that it does not plainly replace."""
    at = max((at for at, m in enumerate(mentions) if _concludes(m)), default=0)
    if not at:
        return [], mentions
    mention, concluded = mentions[at], mentions[at:]
    if Cue.OR in mention.cues:
        return [mentions[at - 1]], concluded
    lead = max(mentions[:at], key=standing)
    is_offered = standing(lead) >= Standing.STATED and not (lead.is_working or lead.is_step)
    if not is_offered or isinstance(lead.value, Remark):
        return [], concluded
    strength = max(map(standing, concluded))
    if mention.ends_reason or standing(lead) is Standing.FINAL:
        if strength < Standing.STATED:
            return [], mentions[:at]
        return ([] if strength is Standing.FINAL else [lead]), concluded
    is_about_others = mention.after[:1] == ["are"] or (
        mention.before[-1:] == ["with"] and not FILLERS.issuperset(mention.before)
    )
    is_aside = is_complement(mention) or strength is Standing.DESCRIBED or is_about_others
    return ([lead] if is_aside else []), concluded


def _strongest(mentions: list[Mention[Value]]) -> list[Mention[Value]]:
    mentions = [m for m in mentions if not m.is_step or standing(m) is Standing.FINAL] or mentions
    best = max(map(standing, mentions))
    leaders = [mention for mention in mentions if standing(mention) is best]
    last = mentions[-1]
    if best is Standing.FINAL:
        return [mention for mention in leaders if "final" in mention.words] or leaders
    if best is Standing.TOTAL and last is leaders[-1]:
        # One figure cannot be totalled, so a bare one before a total is a rival answer.
        return mentions if len(mentions) == 2 and is_bare(mentions[0]) else [last]
    plain = [mention for mention in leaders if not is_worked_out(mention)]
    if best >= Standing.STATED and plain:
        goals = [mention for mention in leaders if not GOAL_WORDS.isdisjoint(mention.words)]
        if goals == [last] and last.is_working:
            return goals
        # One sum after an answer should come to that answer; several are its parts.
        later = leaders[leaders.index(plain[-1]) + 1 :]
        return plain + (later if len(later) == 1 else [])
    # "One gives 0.2, the other gives 0.3" lists results; it does not work towards one.
    is_listed = not last.is_working and any(
        m.before[-1:] == last.before[-1:] for m in mentions[:-1]
    )
    if is_worked_out(last) and not is_complement(last):
        return [*leaders, last] if is_listed else [last]
    if best >= Standing.STATED:
        return leaders[-1:]
    is_assignment = len(last.before) == 2 and last.before[-1] == "=" and last not in leaders
    return [*leaders, last] if is_assignment else leaders
