"""Driving a group on the fake server, with the answer key read from the bot's database."""

from engine.dialogue.groups.state import load_room
from tests.bot.store.contents import rows

STARTER, ADMIN = 7_100_000_001, 7_200_000_001


def members(count):
    return range(STARTER, STARTER + count)


def posted(chat, words, *, after=0):
    """The first message, from this place on, with these words in it."""
    return chat.telegram.wait_until(
        lambda: next((m for m in chat.messages[after:] if words in m.text), None)
    )


def answer_to(chat, text, words, **how):
    after = len(chat.messages)
    chat.say(text, **how)
    return posted(chat, words, after=after)


def acknowledged(chat, *taps):
    chat.telegram.wait_until(lambda: all(tap.acknowledged_at for tap in taps))
    return taps[-1]


def room_of(bot, chat):
    (state,) = (row.state for row in rows(bot.database_url, "rooms") if row.chat_id == chat.id)
    return load_room(state)


class Ballot:
    """The round that is open in a message."""

    def __init__(self, bot, chat, message):
        self.chat, self.message = chat, message
        number = int(message.keyboard[0][0]["callback_data"].split(":")[1])
        (self.round,) = (one for one in room_of(bot, chat).open_rounds() if one.number == number)
        self.right = next(option for option in self.round.options if option.right)
        self.wrong = min(self.round.options, key=lambda option: (option.right, not option.mistake))

    def tap(self, option, user):
        return self.chat.tap(option.label, on=self.message, user=user)

    def vote(self, right=0, wrong=0):
        options = [self.right] * right + [self.wrong] * wrong
        acknowledged(self.chat, *map(self.tap, options, members(len(options))))
        return self

    def reveal(self, words="The answer is", user=STARTER):
        return answer_to(self.chat, "/reveal", words, user=user, topic=self.message.topic)


def quiz(bot, chat, skill="bayes-error-rate", user=STARTER, **how):
    return Ballot(bot, chat, answer_to(chat, f"/quiz {skill}", "Votes stay", user=user, **how))
