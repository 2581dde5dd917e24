"""One turn in the making: what the handlers share, and the reply they build up."""

from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal
from zlib import crc32

from engine.answers.side.reference import Reference, Term
from engine.course.course import Course
from engine.course.question import Question
from engine.dialogue.private.state import Learner, SignOff
from engine.dialogue.replies import (
    Block,
    Button,
    Document,
    Message,
    Paragraph,
    button_rows,
    plain_text,
)
from engine.dialogue.turn import Attempt, SlowTurnError
from engine.figures.descriptions import Figure
from engine.learner.selection import Selector

if TYPE_CHECKING:
    from engine.answers.explanations.judge import Judge

_MOST_OFFERS = 40
_DIGESTED = 500


class Exchange:
    def __init__(self, course: Course, learner: Learner, now: datetime, quick: bool) -> None:
        self._quick = quick
        self.course, self.say = course, course.say
        self.learner, self.progress = learner, learner.progress
        self.now, self.seconds = now, int(now.timestamp())
        self.intent = "command"
        self.replying_to: SignOff | None = None
        self.attempt: Attempt | None = None
        self.unclear = False
        self.summary: dict[str, Any] | None = None
        self.notice: str | None = None
        self.request: Literal["export", "forget"] | None = None
        self.document: Document | None = None
        self._sent: list[Message] = []
        self._blocks: list[Block] = []
        self._rows: list[tuple[Button, ...]] = []
        self._figure: Figure | None = None

    def slow_down(self) -> None:
        """Call before anything that can take more than a few milliseconds, even just once."""
        if self._quick:
            raise SlowTurnError

    def judge(self, prompt: str) -> "Judge":
        if not self.course.has_trained(prompt):
            self.slow_down()
        return self.course.judge(prompt)

    def last_question(self) -> Question | None:
        return self.course.redraw(self.learner.last.question) if self.learner.last else None

    def selector(self) -> Selector:
        last = self.learner.last
        # Most choices have no need of the last question, and drawing it again can be slow.
        matters = (
            last
            and last.question
            and (self.progress.owed or last.question.template in self.course.next_parts)
        )
        question = self.last_question() if matters else None
        return Selector(self.course, self.progress, self.seconds, question)

    def add(self, *blocks: Block) -> None:
        self._blocks += blocks

    def tell(self, phrase: str, /, **values: Any) -> None:
        """Adds a phrase as a paragraph, in a different variant from turn to turn."""
        self._blocks.append(Paragraph(self.say.vary(self.progress.drawn, phrase, **values)))

    def gloss(self, *texts: str) -> None:
        if sentences := self.new_meanings(*texts):
            self._blocks.append(Paragraph("\n".join(sentences)))

    def new_meanings(self, *texts: str) -> list[str]:
        """A sentence on each technical term in these texts that the learner has not met."""
        met, sentences = self.learner.terms_met, []
        for term in _terms_in(self.course.reference, "\n".join(texts)):
            if term.term not in met:
                met.append(term.term)
                sentences.append(self.say("gloss", meaning=term.means))
        return sentences

    def make_room_for(self, figure: Figure | None) -> None:
        """Call before the text that the figure belongs to, since a message holds only one."""
        if figure and self._figure:
            self._send()
        self._figure = figure or self._figure

    def retire_buttons(self) -> None:
        self.learner.token += 1
        self.learner.offers, self.learner.said = {}, []

    def offer(self, *buttons: tuple[str, str]) -> None:
        """Buttons as (phrase, action) pairs."""
        self.offer_labels((self.say(phrase), action) for phrase, action in buttons)

    def offer_labels(self, buttons: Iterable[tuple[str, str]]) -> None:
        """An action that is a command works for ever; any other, until the buttons are retired."""
        token, offers, made = self.learner.token, self.learner.offers, []
        for label, action in buttons:
            data = action if action.startswith("/") else f"{token}:{action}"
            offers[label] = data
            made.append(Button(label, data))
        self._rows += button_rows(made)
        while len(offers) > _MOST_OFFERS:
            del offers[next(iter(offers))]

    def messages(self) -> tuple[Message, ...]:
        if self._blocks:
            said = self.learner.said
            said[:] = [*said[-_MOST_OFFERS:], digest(plain_text(tuple(self._blocks)))]
            self._send()
        return tuple(self._sent)

    def _send(self) -> None:
        self._sent.append(
            Message(tuple(self._blocks), tuple(self._rows), self._figure, self.document)
        )
        self._blocks, self._rows, self._figure = [], [], None


def digest(text: str) -> int:
    """Of a message's end, whatever its spacing, since a long message may be delivered in parts."""
    ending = text[-2 * _DIGESTED :].replace(" ", "").replace("\n", "")[-_DIGESTED:]
    return crc32(ending.encode(errors="replace"))


@lru_cache(maxsize=4096)
def _terms_in(reference: Reference, text: str) -> list[Term]:
    return reference.terms_in(text)
