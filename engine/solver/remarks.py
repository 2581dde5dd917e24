"""The sentences of a typed problem that give no numbers. None that matters is dropped unseen."""

import re
from collections.abc import Iterable, Sequence

from engine.bayes.densities import FAMILIES
from engine.course.phrases import Phrases
from engine.solver.tokens import Token, UnreadableProblemError, bare_name

Remark = list[Token]

# Greetings, and the words that ask for what every solution gives anyway.
_ROUTINE = frozenset(
    re.findall(
        r"\S+",
        """
        a an and answer answers are areas assign assigned at bayes bayes' bayesian be belong best
        between both boundaries boundary by calculate can chance choose class classes classification
        classified classifier classify compute consider corresponding could curves cut data decide
        decision densities density derive determine discriminant distributed distributions do does
        draw each error errors exercise expected explain find following for from function get give
        given has have he help hello here hey hi homework how i i'm in is it its likelihood lowest
        me minimise minimises minimize minimizes minimum misclassification my need normal of on
        one-dimensional optimal our overall pick plot point posterior posteriors predict prediction
        probabilities probability problem question rate ratio region regions resulting risk rule s
        shade she should show sketch so solve state steps stuck test that the their then there these
        this three threshold to total two two-class u use using value we what what's where which
        with work working would write x y you your
        """,
    )
)
# These change the problem, so solving without them would give a wrong answer.
_WEIGHTY = re.compile(
    r"\b(?:twice|half|double|triple|times|thirds?|quarters?|fifths?|tenths?|percent|likelier|rarer?"
    r"|worse|equally|unequal|equiprobable|(?:not|never) equal|costly|costlier|expensive|same as"
    r"|(?:more|less)(?= \w+ than| common| frequent)|minimax|neyman|reject\w*|abstain|ignor\w+"
    r"|maximum likelihood|always (?:pick|predict|guess|choose|say)"
    r"|(?:second|two|three|both|another) (?:\w+ )?(?:tests?|results?)|again"
    r"|(?:rows?|columns?)(?= .*\b(?:true|actual))"
    r"|log-?normal|poisson|binomial|rayleigh|gamma|beta|truncated|discrete)\b|^not$",
    re.IGNORECASE,
)
_DENIAL = re.compile(r"not|no|never|without|absent|\w+n['’]t")
_ABOUT_COSTS = frozenset({"false", "miss", "missing", "mistake", "cost", "costs"})
_LONGEST_QUOTE = 80


def is_routine(remark: Remark, known: Iterable[str] = ()) -> bool:
    words = {one.text.lower() for one in remark if one.sort not in ("mark", "chance")}
    return words - _ROUTINE <= _words(known)


def refuse_weighty(remarks: Sequence[Remark], known: Iterable[str], say: Phrases) -> None:
    """`known` has the problem's own names, which may be words such as "rare"."""
    own = _words(known)
    for remark in remarks:
        shapes = [one.text for one in remark if one.meaning in FAMILIES and one.meaning != "normal"]
        for text in (*shapes, *_WEIGHTY.findall(_text(remark))):
            if text.lower() not in own:
                raise UnreadableProblemError(say("solve-unplaced", text=text))


def take_outcome(remarks: list[Remark], outcomes: Sequence[str], say: Phrases) -> str | None:
    """What was observed, as in "the test came back negative". Removes the remarks that say so."""
    by_word = {outcome.lower(): outcome for outcome in outcomes if outcome.lower() not in _ROUTINE}
    seen = set()
    for remark in list(remarks):
        words = [bare_name(token.given or token.text).lower() for token in remark]
        places = [at for at, word in enumerate(words) if word in by_word]
        denials = [at for at, word in enumerate(words) if _DENIAL.fullmatch(word)]
        if len(places) != 1 or _ABOUT_COSTS.intersection(words):
            continue
        at, denials = places[0], [one for one in denials if one not in places]
        # Further off, a denial may be of something else.
        if len(denials) > 1 or any(not at - 4 <= one < at for one in denials):
            raise UnreadableProblemError(say("solve-unplaced", text=_quote(remark)))
        named = {by_word[words[at]]}
        seen |= set(outcomes) - named if denials else named
        remarks.remove(remark)
    if len(seen) > 1:
        raise UnreadableProblemError(say("solve-two-points"))
    return next(iter(seen), None)


def unread(remarks: Sequence[Remark], known: Sequence[str], say: Phrases) -> list[str]:
    """A note for each remark that was left out and might have mattered."""
    left = (remark for remark in remarks if not is_routine(remark, known))
    return [say("solve-left-out", text=_quote(remark)) for remark in left]


def _quote(remark: Remark) -> str:
    text = _text(remark)
    return text[:_LONGEST_QUOTE] + "…" * (len(text) > _LONGEST_QUOTE)


def _words(names: Iterable[str]) -> set[str]:
    return {word for name in names for word in name.lower().split()}


def _text(remark: Remark) -> str:
    return re.sub(r" (?=[,:)])|(?<=\() ", "", " ".join(one.text for one in remark)).strip(", ")
