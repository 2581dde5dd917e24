"""Killing the bot at random moments under load, and then auditing every chat."""

import json
import random
import time
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import groupby

from tests.bot.store.contents import rows
from tests.bot.telegram.toy_bot import toy_bot, toy_replicas
from tests.fake_telegram.server import FakeTelegram

# Few enough that the pacing of a chat does not set the length of the run.
UPDATES_A_CHAT = 5


@dataclass
class Audit:
    # Chats whose stored attempts were not exactly what was sent, in order.
    wrongly_marked: int
    # Chats whose replies, with immediate repeats taken out, were not one for each, in order.
    wrongly_answered: int
    repeated_replies: int
    kills_with_work_outstanding: int


def run_with_kills(folder, database_url, *, updates, kills, replicas=0, seed=1):
    """With no replicas, one process polls."""
    chance = random.Random(seed)
    settings = {"database_url": database_url, "send_rate": 100_000}
    with FakeTelegram(send_rate=None, chat_limits=False, delay=0.01) as telegram:
        bots = toy_replicas(telegram, folder, replicas, **settings)
        bots = bots or [toy_bot(telegram, folder, **settings)]
        chats = [telegram.private_chat(n + 1) for n in range(updates // UPDATES_A_CHAT)]
        # Neighbouring updates come from a few dozen chats, so each has several in flight.
        slots = [(n + chance.uniform(0, 30), n) for n in range(len(chats))] * UPDATES_A_CHAT
        order = [chats[n] for _, n in sorted((at + chance.uniform(0, 30), n) for at, n in slots)]
        said = defaultdict(list)

        def answered():
            return sum(len(set(chat.texts)) for chat in chats)

        busy_kills = 0
        with ExitStack() as stack:
            for bot in bots:
                stack.enter_context(bot)
            for kill in range(kills):
                for bot in bots:
                    bot.wait_until_serving()
                share = range(len(order) * kill // kills, len(order) * (kill + 1) // kills)
                for number in share:
                    said[order[number].id].append(f"answer {number}")
                    order[number].say(f"answer {number}")
                time.sleep(chance.uniform(0, 0.002 * len(share)))
                busy_kills += answered() < share.stop
                victim = chance.choice(bots)
                victim.kill()
                victim.start()
            telegram.wait_until(lambda: answered() >= len(order), 60 + updates / 100)
            telegram.wait_until(lambda: not telegram.updates.pending)
            telegram.wait_until(lambda: not rows(database_url, "inbox"))
            telegram.wait_until(lambda: not rows(database_url, "outbox"))
    return _audit(database_url, chats, said, busy_kills)


def _audit(database_url, chats, said, busy_kills):
    marked = defaultdict(list)
    for attempt in sorted(rows(database_url, "attempts")):
        marked[attempt.learner_id].append(json.loads(attempt.details)["answer"])
    audit = Audit(0, 0, 0, busy_kills)
    for chat in chats:
        replies = [text for text, _ in groupby(chat.texts)]
        audit.wrongly_marked += marked[chat.id] != said[chat.id]
        audit.wrongly_answered += replies != [f"{n}: {t}" for n, t in enumerate(said[chat.id], 1)]
        audit.repeated_replies += len(chat.texts) - len(replies)
    return audit
