"""One turn in the making: what the handlers share, and the outcome they build up."""

from datetime import datetime
from typing import Any
from zlib import crc32

from engine.course.course import Course
from engine.dialogue.groups.events import Member
from engine.dialogue.groups.state import Room, Session
from engine.dialogue.groups.turn import Post, RoomTurn
from engine.dialogue.replies import Message, Paragraph, plain_text

# A group may be sent 20 messages a minute, and a crowd typing commands must not use them up.
_MOST_ASIDES_A_MINUTE = 10
_MOST_ALIKE_A_MINUTE = 3


class Meeting:
    def __init__(self, course: Course, room: Room, member: Member, now: datetime) -> None:
        self.course, self.say = course, course.say
        self.room, self.member = room, member
        self.now, self.seconds = now, int(now.timestamp())
        self.turn = RoomTurn()

    def paragraph(self, phrase: str, /, **values: Any) -> Paragraph:
        return Paragraph(self.say(phrase, **values))

    def duration(self, seconds: int) -> str:
        return self.say("group-duration", seconds=seconds)

    def post(self, message: Message, topic: int | None) -> None:
        self.turn.posts.append(Post(message, topic))

    def aside(self, message: Message, topic: int | None) -> None:
        """Posts a reply that changes nothing, unless there have been too many lately."""
        recent = [aside for aside in self.room.asides if 0 <= self.seconds - aside[0] < 60]
        digest = crc32(f"{topic} {plain_text(message.blocks)}".encode())
        alike = sum(digest == other for _, other in recent)
        if len(recent) < _MOST_ASIDES_A_MINUTE and alike < _MOST_ALIKE_A_MINUTE:
            self.room.asides = [*recent, (self.seconds, digest)]
            self.post(message, topic)

    def tell(self, topic: int | None, phrase: str, /, **values: Any) -> None:
        self.aside(Message((self.paragraph(phrase, **values),)), topic)

    def notify(self, phrase: str, /, *, alert: bool = False, **values: Any) -> None:
        """Seen only by whoever tapped."""
        self.turn.notice, self.turn.alert = self.say(phrase, **values), alert

    def gloss(self, session: Session, *texts: str) -> list[Paragraph]:
        sentences = self.new_meanings(session, *texts)
        return [Paragraph("\n".join(sentences))] if sentences else []

    def new_meanings(self, session: Session, *texts: str) -> list[str]:
        """A sentence on each technical term in these texts that the room has not met."""
        terms = self.course.reference.terms_in("\n".join(texts))
        new = [term for term in terms if term.term not in session.terms_met]
        session.terms_met += [term.term for term in new]
        return [self.say("gloss", meaning=term.means) for term in new]
