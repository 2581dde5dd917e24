"""The members' side of a group with the real engine, and the records that a store would keep."""

from collections import defaultdict
from datetime import timedelta

from engine.dialogue.events import Wake
from engine.dialogue.groups.events import Command, Member, Reply, Tap
from engine.dialogue.groups.state import load_room
from engine.dialogue.groups.tutor import GroupTutor
from engine.dialogue.replies import plain_text
from tests.chat import START, packaged_tutor

STARTER, ADMIN = 1, 99


def text_of(message):
    return plain_text(message.blocks)


def buttons_of(message):
    return {button.label: button for row in message.buttons for button in row}


class Room:
    def __init__(self, seed=1, course=None, now=START):
        self.tutor = GroupTutor(course or packaged_tutor().course)
        self.seed, self.now = seed, now
        self.saved = self.turn = None
        self.votes = defaultdict(dict)
        # As they were first sent, without later edits.
        self.messages = []

    @property
    def state(self):
        return load_room(self.saved)

    @property
    def asked(self):
        """The newest of the open rounds."""
        every = (session.open for session in self.state.every_session() if session.open)
        return max(every, key=lambda asked: asked.number, default=None)

    @property
    def right(self):
        return next(option for option in self.asked.options if option.right)

    @property
    def wrong(self):
        """One with a named mistake behind it, if there is one."""
        return min(self.asked.options, key=lambda option: (option.right, not option.mistake))

    @property
    def said(self):
        """What the last event added to the chat."""
        new = (post.message for post in self.turn.posts if not post.message.edit)
        return "\n\n".join(map(text_of, new))

    def happen(self, event, user=None, **known):
        known = {"is_admin": user == ADMIN, **known}
        member = Member(is_person=bool(user), votes=self.votes[user], **known)
        self.turn = self.tutor.respond(
            self.saved, event, member, self.now, seed=self.seed, address="-100"
        )
        self.saved = self.turn.state
        self.votes[user] |= self.turn.votes
        self.messages += [post.message for post in self.turn.posts if not post.message.edit]
        return self

    def say(self, text, user=STARTER, topic=None, **known):
        name, _, argument = text[1:].partition(" ")
        return self.happen(Command(name, argument, topic), user, **known)

    def reply(self, text, user=STARTER, to=None):
        return self.happen(Reply(text, text_of(to or self.messages[-1])), user)

    def tap(self, label, user=STARTER, on=None, **known):
        on = on or next(m for m in reversed(self.messages) if label in buttons_of(m))
        return self.happen(Tap(buttons_of(on)[label].data), user, **known)

    def vote(self, right=0, wrong=0):
        """Members 1, 2 and so on, with those who are right first."""
        for user, option in enumerate([self.right] * right + [self.wrong] * wrong, 1):
            self.tap(option.label, user)
        return self

    def wait(self, **length):
        """Until the next timer, or for so long with no timer fired meanwhile."""
        self.now = self.now + timedelta(**length) if length else self.turn.wake_at
        return self.happen(Wake())
