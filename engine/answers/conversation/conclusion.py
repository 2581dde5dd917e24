"""Find what a message concludes. Nothing here knows the right answer."""

from collections.abc import Callable, Sequence
from enum import IntEnum

from engine.answers.conversation.clauses import Mention, Role, Value, place
from engine.answers.conversation.vocabulary import (
    COMPLEMENT_WORDS,
    COPULAS,
    FILLERS,
    FINAL_WORDS,
    GOAL_WORDS,
    HEDGES,
    KNOWN_WORDS,
    NEGATORS,
    QUANTITY_WORDS,
    RESULT_VERBS,
    TOTAL_WORDS,
    Cue,
)
from engine.answers.key import Remark
from engine.answers.unclear import UnclearError

_CORRECTIONS = frozenset({Cue.RETRACT, Cue.PAUSE, Cue.AMEND})
_ASKING = frozenset({"is", "are", "was", "would", "will", "should", "could", "can", "has"})
_QUALIFYING = frozenset({"for", "at", "with", "given", "in", "of", "on", "among"})
_DENIALS = frozenset({"wrong", "incorrect", "impossible", "out", "unlikely", "too"})


class _Standing(IntEnum):
    """How strongly the words around a value put it forward."""

    DESCRIBED = 0  # "the prior is 0.6"
    QUANTITY = 1  # "the posterior is 0.7"
    STATED = 2  # "0.3", "I think 0.3", "the error is 0.3"
    TOTAL = 3  # "0.18 overall"
    FINAL = 4  # "my answer is 0.18"


def conclude(
    items: Sequence[str | Mention[Value]],
    *,
    conditions_are_reasons: bool = True,
    review: Callable[[list[Mention[Value]]], None] | None = None,
) -> list[Value]:
    """The values that the message puts forward: more than one if it restates or hedges.

    `review` lets a kind of answer amend its mentions once the words around them are known.
    """
    if len(items) == 1 and not isinstance(items[0], str):
        return _values([items[0]])
    mentions, last_cues = place(items, conditions_are_reasons=conditions_are_reasons)
    if review:
        review(mentions)
    mentions = [mention for mention in mentions if not _is_asked_about(mention)]
    if not mentions or Cue.RETRACT in last_cues or last_cues[-1:] == [Cue.PAUSE]:
        raise UnclearError(Remark.NO_ANSWER)
    mentions = _without_negated(_after_corrections(mentions))
    if not mentions:
        raise UnclearError(Remark.ONLY_NEGATED)
    mentions = _without_strays(mentions)
    main = [mention for mention in mentions if mention.role is Role.MAIN]
    return _values(_finalists(main or mentions))


def _values(mentions: list[Mention[Value]]) -> list[Value]:
    values = []
    for mention in mentions:
        if isinstance(mention.value, Remark):
            is_one_of_several = len(mentions) > 1 and mention.value is Remark.NO_ANSWER
            raise UnclearError(Remark.SEVERAL if is_one_of_several else mention.value)
        values.append(mention.value)
    return values


def _is_asked_about(mention: Mention[Value]) -> bool:
    """ "Is it 0.3?" offers an answer; "is 0.3 the prior?" does not."""
    if mention.role is Role.QUESTION:
        return True
    opens_question = bool(mention.before) and mention.before[0] in _ASKING and mention.is_asked
    return opens_question and not KNOWN_WORDS.issuperset(mention.before + mention.after)


def _after_corrections(mentions: list[Mention[Value]]) -> list[Mention[Value]]:
    for at in range(len(mentions) - 1, 0, -1):
        mention = mentions[at]
        if _CORRECTIONS.isdisjoint(mention.cues):
            continue
        if Cue.RETRACT in mention.cues:
            return mentions[at:]
        if not HEDGES.isdisjoint(mention.before) or mention.cues[-1] is Cue.OR:
            mention.cues.append(Cue.OR)
        elif Cue.PAUSE in mention.cues or any(map(_could_replace, mentions[at:])):
            return mentions[at:]
    return mentions


def _could_replace(mention: Mention[Value]) -> bool:
    is_offered = mention.role is Role.MAIN and _standing(mention) > _Standing.DESCRIBED
    return is_offered and (mention.opposite is not None or not _is_negated(mention))


def _without_negated(mentions: list[Mention[Value]]) -> list[Mention[Value]]:
    kept: list[Mention[Value]] = []
    was_negated = False
    for mention in mentions:
        is_listed = (
            was_negated
            and mention.opposite is None
            and (mention.before == ["and"] or (mention.cues == [Cue.OR] and not mention.before))
        )
        was_negated = is_listed or Cue.RIVAL in mention.cues or _is_negated(mention)
        if not was_negated:
            kept.append(mention)
        elif mention.opposite is not None and Cue.RIVAL not in mention.cues:
            mention.value = mention.opposite
            mention.before = [word for word in mention.before if word not in NEGATORS]
            kept.append(mention)
        elif kept and kept[-1].value == mention.value and mention.role is Role.MAIN:
            if Cue.RIVAL not in mention.cues:
                kept.pop()
    return kept


def _is_negated(mention: Mention[Value]) -> bool:
    before, after = mention.before, mention.after
    negations = 0
    for at, word in enumerate(before):
        if word in NEGATORS:
            rest = before[at + 1 :]
            # In "the chance it is not spam is 0.3" the negation belongs to the name.
            is_in_name = not KNOWN_WORDS.issuperset(rest) and not COPULAS.isdisjoint(rest[-2:])
            negations += not is_in_name
    if after and after[0] in ("is", "was", "seems", "looks", "would", "must", "can", "does"):
        verdict = [
            word for word in after[1:] if word in NEGATORS or word not in FILLERS or word == "out"
        ]
        negations += bool(verdict) and (verdict[0] in NEGATORS or verdict[0] in _DENIALS)
    elif after and after[0] in NEGATORS:
        negations += KNOWN_WORDS.issuperset(after)
    return negations % 2 == 1


def _without_strays(mentions: list[Mention[Value]]) -> list[Mention[Value]]:
    if all(mention.is_stray for mention in mentions):
        return mentions[-1:]
    return [
        mention
        for at, mention in enumerate(mentions)
        if not mention.is_stray or (at and Cue.OR in mention.cues and not mentions[at - 1].is_stray)
    ]


def _standing(mention: Mention[Value]) -> _Standing:
    words = mention.before + mention.after
    if not FINAL_WORDS.isdisjoint(words):
        return _Standing.FINAL
    if FILLERS.issuperset(words) or (mention.is_asked and words == ["right"]):
        return _Standing.STATED
    if not TOTAL_WORDS.isdisjoint(words):
        return _Standing.TOTAL
    if not HEDGES.isdisjoint(words):
        return _Standing.STATED
    is_qualified = any(
        word in _QUALIFYING and any(later not in FILLERS | GOAL_WORDS for later in side[at:])
        for side in (mention.before, mention.after)
        for at, word in enumerate(side)
    )
    if is_qualified:
        return _Standing.DESCRIBED
    if not GOAL_WORDS.isdisjoint(words):
        return _Standing.STATED
    if FILLERS.issuperset(mention.before) and len(mention.after) == 1 and mention.clause == 0:
        return _Standing.QUANTITY
    return _Standing.DESCRIBED if QUANTITY_WORDS.isdisjoint(words) else _Standing.QUANTITY


def _finalists(mentions: list[Mention[Value]]) -> list[Mention[Value]]:
    if len(mentions) == 1:
        return mentions
    earlier, mentions = _split_at_conclusion(mentions)
    chosen = _strongest(mentions)
    first = next(at for at, mention in enumerate(mentions) if mention is chosen[0])
    rivals = []
    for at, mention in enumerate(mentions):
        is_chosen = any(mention is other for other in chosen)
        is_hedge = at > first and (Cue.OR in mention.cues or _is_bare(mention))
        is_hedged = at + 1 == first and Cue.OR in chosen[0].cues
        if is_chosen or is_hedge or is_hedged:
            rivals.append(mention)
    return earlier + rivals


def _is_bare(mention: Mention[Value]) -> bool:
    return (
        not mention.is_working
        and not mention.is_step
        and FILLERS.issuperset(mention.before + mention.after)
    )


def _split_at_conclusion(
    mentions: list[Mention[Value]],
) -> tuple[list[Mention[Value]], list[Mention[Value]]]:
    """What follows the last "so", and any answer before it that it does not plainly replace."""
    for at in range(len(mentions) - 1, 0, -1):
        mention = mentions[at]
        if Cue.CONCLUDE not in mention.cues:
            continue
        standing = max(map(_standing, mentions[at:]))
        lead = max(mentions[:at], key=_standing)
        is_offered = _standing(lead) >= _Standing.STATED and not lead.is_working
        if Cue.OR in mention.cues or (
            is_offered and _is_complement(mention) and not mention.ends_reason
        ):
            return [mentions[at - 1]], mentions[at:]
        if is_offered and (mention.ends_reason or _standing(lead) is _Standing.FINAL):
            if standing < _Standing.STATED:
                return [], mentions[:at]
            if standing < _Standing.FINAL and not isinstance(lead.value, Remark):
                return [lead], mentions[at:]
        elif is_offered and standing is _Standing.DESCRIBED and not lead.is_step:
            return [lead], mentions[at:]
        return [], mentions[at:]
    return [], mentions


def _is_complement(mention: Mention[Value]) -> bool:
    return not mention.is_asked and not COMPLEMENT_WORDS.isdisjoint(mention.before + mention.after)


def _strongest(mentions: list[Mention[Value]]) -> list[Mention[Value]]:
    ranked = [(_standing(mention), mention) for mention in mentions]
    ranked = [(s, m) for s, m in ranked if s is _Standing.FINAL or not m.is_step] or ranked
    best = max(standing for standing, _ in ranked)
    leaders = [mention for standing, mention in ranked if standing is best]
    last = ranked[-1][1]
    if best is _Standing.FINAL:
        return [m for m in leaders if "final" in m.before + m.after] or leaders
    results = [mention for mention in leaders if not _is_worked_out(mention)]
    if best is _Standing.TOTAL and last is leaders[-1]:
        return [last]
    if best >= _Standing.STATED and results:
        later = [m for m in leaders[_index(leaders, results[-1]) :] if _is_worked_out(m)]
        goals = [m for m in leaders if not GOAL_WORDS.isdisjoint(m.before + m.after)]
        if len(goals) == 1 and goals[0] is last and last.is_working:
            return goals
        return results + (later if len(later) == 1 else [])
    if _is_worked_out(last) and not _is_complement(last):
        is_list = not last.is_working and sum(not m.is_working for _, m in ranked) > 1
        if not is_list or last.before[-1:] != ["="] or last.clause == ranked[-2][1].clause:
            return [last]
    return leaders[-1:] if best >= _Standing.STATED else leaders


def _index(mentions: list[Mention[Value]], wanted: Mention[Value]) -> int:
    return next(at for at, mention in enumerate(mentions) if mention is wanted)


def _is_worked_out(mention: Mention[Value]) -> bool:
    verbs = RESULT_VERBS.intersection(mention.before) - {"=", "get", "got"}
    return (
        mention.is_working
        or bool(verbs)
        or mention.before in (["and", "got"], ["to", "get"], ["and", "get"], ["="])
    )
