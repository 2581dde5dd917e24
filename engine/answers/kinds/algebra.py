"""What equations and regions share: finding statements about the variables in a message."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import takewhile
from typing import Literal

from engine.answers.conversation.clauses import Mention, Value
from engine.answers.conversation.conclusion import conclude
from engine.answers.conversation.modifiers import ARITHMETIC, changes_afterwards
from engine.answers.conversation.vocabulary import CUES, FILLERS, STOPS, Cue
from engine.answers.key import Remark
from engine.answers.notation.phrases import word_set
from engine.answers.notation.spans import Span, split_message
from engine.answers.unclear import UnclearError, remark_for
from engine.formulas.errors import FormulaError
from engine.formulas.operations import CONSTANTS
from engine.formulas.tree import Chain, Name, Node, names_in

MOST_STATEMENTS = 12

# Without any of these, a region is only a phrase such as "over 3 hours".
_SYMBOLIC = re.compile(r"[<>≤≥(\[\\]|\.\d|-\d|\b[b-hj-z]\b(?<!'.)", re.I)
# These make the statement after them something that the answer is only related to.
_RELATING = word_set(
    """parallel perpendicular normal orthogonal tangent opposite complement outside reflection
    mirror shifted above below inverse reverse reversed flipped twice double half near sd sds sigma
    standard away sum product difference ratio average"""
)
# Only some of the points are meant.
_SUBSET = re.compile(
    r"\b(?:integers?|odd|primes?|multiples|(?:whole|natural) (?:number|value)s?"
    r"|even(?! with| if| though| so| when))\b"
)
_JOINERS = word_set("and & but")
_LINKS = _JOINERS | {"with"}
# After a joiner, these start a remark of its own and not a second condition.
_NEW_SUBJECTS = word_set("i im ive id ill we you u it its the thats that this then can thanks done")
_ABOUT_THE_CLASSES = ("class", "otherwise")


def read_statements(
    text: str,
    kind: Literal["equation", "region"],
    variables: frozenset[str],
    interpret: Callable[[Span], tuple[Value, Node]],
) -> list[Value]:
    """`interpret` gives a span's meaning and tree, or raises UnclearError."""
    items = split_message(text, kind, _spellings(variables))
    if sum(isinstance(item, Span) and len(item.lexemes) > 2 for item in items) > MOST_STATEMENTS:
        raise UnclearError(Remark.TOO_COMPLEX)
    if "except" in items[1:] or "excluding" in items or _is_cut_down(items, kind, variables):
        raise UnclearError(Remark.SEVERAL)
    ending = [str(x) for x in takewhile(lambda x: isinstance(x, str), reversed(items))]
    if "but" in ending and changes_afterwards(ending[::-1]):
        raise UnclearError(Remark.NO_ANSWER)
    parts = [
        item if isinstance(item, str) else _mention(item, kind, variables, interpret)
        for item in items
    ]
    if len(parts) > 1 and _has_unread_condition(parts, kind):
        raise UnclearError(Remark.INCOMPLETE)
    if not _SYMBOLIC.search(text):
        for part in parts:
            if not isinstance(part, str):
                part.is_everyday = kind == "region"
    return conclude(parts, conditions_are_reasons=False, review=_distrust_related)


def check_names(tree: Node, variables: frozenset[str]) -> None:
    if not names_in(tree) <= variables.union(CONSTANTS):
        raise UnclearError(Remark.UNKNOWN_VARIABLE)


def _is_cut_down(items: list[str | Span], kind: str, variables: frozenset[str]) -> bool:
    """Whether it ends by taking points away: "x > 4 but not 5", "y = x where x > 0"."""
    spans = [item for item in items if isinstance(item, Span)]
    if len(spans) < 2 or items[-1] is not spans[-1]:
        return False
    *earlier, last = spans
    has_variable = any(map(last.has, variables))
    if kind == "equation":
        is_bound = has_variable and any(map(last.has, ("<", "<=", ">", ">=")))
        return (
            is_bound
            and items[-3:-2] == earlier[-1:]
            and items[-2] in ("where", "when", "if", "and")
        )
    is_hole = (has_variable and last.has("!=")) or items[-3:-1] == ["but", "not"]
    # Leaving out an end changes nothing.
    return is_hole and not any(span.has(last.lexemes[-1].text) for span in earlier)


def _has_unread_condition(parts: list[str | Mention[Value]], kind: str) -> bool:
    """Whether the last statement is joined to something that is not one: "x > 4 and even"."""
    read = [at for at, x in enumerate(parts) if not (isinstance(x, str) or x.is_stray)]
    rest = [x if isinstance(x, str) else "#" for x in parts[read[-1] + 1 :]] if read else []
    rest = rest[1:] if rest[:1] in ([","], ["("]) else rest
    if _SUBSET.search(" ".join(rest[:2])):
        return True
    if not rest or rest[0] not in _JOINERS:
        return False
    said = list(takewhile(lambda word: word not in STOPS, rest[1:]))
    if not said or said[0] in _NEW_SUBJECTS or any(w.startswith(_ABOUT_THE_CLASSES) for w in said):
        return False
    if said in (["#"], ["not", "#"]) or (kind == "equation" and "#" in said):
        # Maths that was read is judged by what it says.
        return False
    cue = CUES.match(said, 0)
    return cue is None or cue[0] in (Cue.CONDITION, Cue.RIVAL, Cue.DENY)


@lru_cache(maxsize=64)
def _spellings(variables: frozenset[str]) -> dict[str, str]:
    names = sorted(variables)
    return {name.lower(): name for name in names} | {n.lower().replace("_", ""): n for n in names}


def _mention(
    span: Span,
    kind: str,
    variables: frozenset[str],
    interpret: Callable[[Span], tuple[Value, Node]],
) -> Mention[Value]:
    try:
        value, tree = interpret(span)
    except (FormulaError, ArithmeticError) as error:
        remark = remark_for(error)
    except UnclearError as unclear:
        remark = unclear.remark
    else:
        is_solved = not isinstance(tree, Chain) or any(isinstance(t, Name) for t in tree.terms)
        return Mention(value, is_working=not is_solved)
    if remark is Remark.UNKNOWN_VARIABLE and span.lexemes[0].text == "p":
        # "p = 0.5" says what holds on the boundary, and is no second coordinate.
        remark = Remark.NO_ANSWER
    signs = ("=",) if kind == "equation" else ("<", "<=", ">", ">=", "∈", "∉")
    is_attempt = any(map(span.has, signs)) and any(map(span.has, variables))
    return Mention(remark, is_working=True, is_stray=not is_attempt)


def _is_cut_to_a_subset(mention: Mention[Value]) -> bool:
    return _SUBSET.search(" ".join(mention.words)) is not None


def _is_beside_another_variable(first: Mention[Value], second: Mention[Value]) -> bool:
    """As in "x > 4, y > 2", where the question has no y."""
    between = [*first.after, *second.before]
    is_aside = first.role is not second.role and "with" not in between
    if is_aside or any(len(w) > 1 and w not in _LINKS for w in between):
        return False
    if second.value is Remark.UNKNOWN_VARIABLE:
        return {Cue.CONDITION}.issuperset(second.cues)
    # On an earlier line, or before a "so" or "when", it is working.
    return first.value is Remark.UNKNOWN_VARIABLE and first.line == second.line and not second.cues


def _distrust_related(mentions: list[Mention[Value]]) -> None:
    for at, mention in enumerate(mentions):
        # The variables in "the sum of x1 and x2 is 3" arrive as words, and are passed over.
        last = [word for word in mention.before if word not in FILLERS and len(word) > 2][-1:]
        is_related = _RELATING.intersection(last + mention.after[:1])
        if (is_related and ":" not in mention.before[-1:]) or _is_cut_to_a_subset(mention):
            mention.value = Remark.NO_ANSWER
        elif at and _is_beside_another_variable(mentions[at - 1], mention):
            mention.value = mentions[at - 1].value = Remark.UNKNOWN_VARIABLE
        elif not at and Cue.OR in mention.cues:
            mention.value = Remark.SEVERAL
        elif not ARITHMETIC.isdisjoint(mention.after[:1]):
            mention.value = Remark.INCOMPLETE
        elif at and mention.is_stray and mention.before in (["for"], ["∪"]):
            # Only part of the curve is meant, or more than the region.
            mentions[at - 1].value = Remark.INCOMPLETE
        elif at and mentions[at - 1].is_stray and mention.cues == [Cue.CONDITION]:
            # The 2 of "2 if x > 4" is the class that the region belongs to.
            mention.is_described = mentions[at - 1].clause == mention.clause
        # A derivation ends on its last line, whatever form the lines before it take.
        following = mentions[at + 1 :]
        if following and following[0].line > mention.line and Cue.OR not in following[0].cues:
            is_derivation = len(mentions) > 2 or mention.is_working
            mention.is_step = is_derivation and not all(later.is_stray for later in following)
