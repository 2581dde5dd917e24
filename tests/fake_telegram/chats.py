"""Chats as their members see them, and what members can do there."""

import itertools
import re
import time
from dataclasses import dataclass, field

BOT = {"id": 123456, "is_bot": True, "first_name": "Tutor", "username": "bayes_test_bot"}
ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group"}


@dataclass
class Sent:
    """A message from the bot."""

    id: int
    text: str
    html: str
    keyboard: list
    topic: int | None = None
    photo: bytes | None = None
    document: tuple[str, bytes] | None = None
    edits: int = 0
    at: float = field(default_factory=time.monotonic)

    @property
    def buttons(self):
        return {button["text"]: button for row in self.keyboard for button in row}

    @property
    def has_media(self):
        return bool(self.photo or self.document)


@dataclass
class Tap:
    id: str
    at: float = field(default_factory=time.monotonic)
    acknowledged_at: float | None = None
    notice: str | None = None
    alert: bool = False


def person(user_id, name="Ada"):
    return {"id": user_id, "is_bot": False, "first_name": name}


class Chat:
    """In a group, pass `user` (an id, or a whole `person`) to say who acts."""

    def __init__(self, telegram, chat_id, kind, *, admins=(), topics=()):
        self.telegram = telegram
        self.id = chat_id
        self.kind = kind
        self.admins = set(admins)
        self.topics = set(topics)
        self.messages = []
        # When each message and edit was accepted.
        self.call_times = []
        self.forbidden = None
        self.migrated_to = None
        self.message_ids = itertools.count(1000)
        self._read = 0

    @property
    def texts(self):
        return [message.text for message in self.messages]

    def say(self, text, *, user=None, topic=None, reply_to=None, anonymous=False):
        """Returns the update, or None if privacy mode keeps it from the bot."""
        fields = {"text": text}
        if command := re.match(r"/\w+(?:@(\w+))?", text):
            fields["entities"] = [{"type": "bot_command", "offset": 0, "length": command.end()}]
        if reply_to:
            fields["reply_to_message"] = self.describe(reply_to)
            topic = reply_to.topic
        elif topic:
            fields["reply_to_message"] = self._message(user, topic, forum_topic_created={})
        if anonymous:
            fields |= {"from": ANONYMOUS_ADMIN, "sender_chat": self.json()}
        for_the_bot = reply_to or (command and command[1] in (None, BOT["username"]))
        if self.kind != "private" and self.telegram.privacy_mode and not for_the_bot:
            return None
        return self.send(user=user, topic=topic, **fields)

    def send(self, *, user=None, topic=None, **fields):
        """Any message, as in `send(sticker={})`."""
        return self.telegram.push(message=self._message(user, topic, **fields))

    def edit(self, update, text):
        edited = update["message"] | {"text": text, "edit_date": int(time.time())}
        return self.telegram.push(edited_message=edited)

    def tap(self, label=None, *, on=None, user=None, data=None):
        """Taps the newest button with this label, or sends forged `data`."""
        on = on or next(m for m in reversed(self.messages) if data or label in m.buttons)
        tap = self.telegram.new_tap()
        query = {
            "id": tap.id,
            "from": self._person(user),
            "chat_instance": "1",
            "message": self.describe(on),
            "data": data or on.buttons[label]["callback_data"],
        }
        self.telegram.push(callback_query=query)
        return tap

    def block(self, *, user=None, tell_the_bot=True):
        """Blocks the bot, or removes it from a group."""
        private = self.kind == "private"
        self.forbidden = (
            "bot was blocked by the user" if private else "bot was kicked from the chat"
        )
        if tell_the_bot:
            change = {
                "chat": self.json(),
                "from": self._person(user),
                "date": int(time.time()),
                "old_chat_member": {"user": BOT, "status": "member"},
                "new_chat_member": {"user": BOT, "status": "kicked", "until_date": 0},
            }
            self.telegram.push(my_chat_member=change)

    def migrate(self, new_id, *, tell_the_bot=True):
        supergroup = self.telegram.group(new_id, admins=self.admins)
        self.migrated_to = new_id
        if tell_the_bot:
            self.send(migrate_to_chat_id=new_id)
            supergroup.send(migrate_from_chat_id=self.id)
        return supergroup

    def next_message(self):
        self.telegram.wait_until(lambda: len(self.messages) > self._read)
        self._read += 1
        return self.messages[self._read - 1]

    def ask(self, text, **how):
        self.say(text, **how)
        return self.next_message()

    def json(self):
        described = {"id": self.id, "type": self.kind}
        if self.kind != "private":
            described["title"] = "Statistics <b>"
        return described | ({"is_forum": True} if self.topics else {})

    def describe(self, sent):
        content = {"caption" if sent.has_media else "text": sent.text}
        if sent.keyboard:
            content["reply_markup"] = {"inline_keyboard": sent.keyboard}
        return self._message(BOT, sent.topic, message_id=sent.id, **content)

    def _message(self, user, topic, **fields):
        return {
            "message_id": fields.get("message_id") or next(self.message_ids),
            "date": int(time.time()),
            "chat": self.json(),
            "from": self._person(user),
            **({"message_thread_id": topic, "is_topic_message": True} if topic else {}),
            **fields,
        }

    def _person(self, user):
        return user if isinstance(user, dict) else person(user or abs(self.id))
