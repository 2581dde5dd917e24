"""The one way in for a typed message: it is a side message, or it is marked."""

from engine.answers.key import Key, Marking, Remark
from engine.answers.marking import mark
from engine.answers.side.intents import SideMessage, read_side_message, sounds_like_an_answer

# Text past a limit is refused at once, with no search for what else it might be.
_REFUSALS = (Remark.TOO_LONG, Remark.TOO_COMPLEX, Remark.DIVISION_BY_ZERO)
_NO_OFFER = (Remark.NO_ANSWER, Remark.ONLY_NEGATED)


def understand(key: Key, text: str) -> SideMessage | Marking:
    """Read a reply to the question that `key` belongs to."""
    marking = mark(key, text)
    is_plain = text in key.options or not any(map(str.isalpha, text))
    if marking.remark in _REFUSALS or (is_plain and marking.verdict != "unclear"):
        return marking
    side = read_side_message(text, options=key.options, unanswered=marking.remark in _NO_OFFER)
    if side is None and marking.remark is Remark.NO_ANSWER:
        trusted = mark(key, text, trusting=True)
        if trusted.verdict != "unclear" and sounds_like_an_answer(text, key.options):
            return trusted
    if side is None or (side.guessed and marking.verdict != "unclear"):
        return marking
    return side
