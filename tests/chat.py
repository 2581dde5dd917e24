"""A learner's side of a private chat with the real engine, and simulated learners to play it."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from functools import cache
from random import Random

from engine.course.load import load_course
from engine.dialogue.events import Pressed, Typed
from engine.dialogue.private.asking import present
from engine.dialogue.private.exchange import Exchange
from engine.dialogue.private.state import load_learner, save_learner
from engine.dialogue.replies import plain_text
from engine.dialogue.tutor import Tutor
from engine.learner.selection import Pick

START = datetime(2027, 1, 4, 12, tzinfo=UTC)
NO_KNOWN_MISTAKE = "0.98765"


@cache
def packaged_tutor():
    return Tutor(load_course())


class Chat:
    def __init__(self, seed=1, tutor=None, now=START):
        self.tutor, self.seed, self.now = tutor or packaged_tutor(), seed, now
        self.saved = self.turn = self.question = None
        self.seen_buttons = {}

    def send(self, event):
        self.turn = turn = self.tutor.respond(self.saved, event, self.now, seed=self.seed)
        self.saved = turn.state or None
        self.question = self.saved and self.tutor.open_question(
            self.saved, self.now, show_answers=True
        )
        self.seen_buttons |= self.buttons
        return turn

    def say(self, text):
        return self.send(Typed(text))

    def press(self, label):
        return self.send(Pressed(self.seen_buttons[label]))

    def wait(self, **length):
        self.now += timedelta(**length)

    @property
    def text(self):
        return "\n\n".join(plain_text(message.blocks) for message in self.turn.messages)

    @property
    def buttons(self):
        return {b.label: b.data for m in self.turn.messages for row in m.buttons for b in row}

    @property
    def learner(self):
        return load_learner(self.saved, self.now, self.seed)

    def go_on(self):
        if self.question is None:
            self.say("/practice" if self.saved is None else "next")
        return self.question

    def answer_right(self, questions=1):
        for _ in range(questions):
            while self.say(self.go_on()["answer"]).attempt is None:
                pass

    def miss(self):
        """Answers wrongly until the question closes."""
        while self.say(wrong_answer(self.go_on())).attempt is None:
            pass

    def open(self, template, **values):
        """Makes a chosen question the open one: a prompt, or a draw with these values."""
        course = self.tutor.course
        item = course.prompts.get(template) or drawn_with(course, template, **values)
        chat = Exchange(course, self.learner, self.now, quick=False)
        chat.progress.drawn += 1
        chat.progress.seen.append(getattr(item, "fingerprint", 0))
        present(chat, Pick(item))
        self.saved = save_learner(chat.learner)
        self.say("repeat")
        return self


def drawn_with(course, template, **values):
    generator = course.generator(template)
    wanted = {name: Fraction(v) if v[0].isdigit() else v for name, v in values.items()}
    return next(
        question
        for question in generator.questions(Random(0))
        if wanted.items() <= generator.space.values(question.draw).items()
    )


def notes_example(chat=None):
    """The course notes' example, whose answer is 0.18."""
    return (chat or Chat()).open("two-groups", share="0.6", p_first="0.9", p_second="0.3")


def wrong_answer(question, rng=None):
    known = list(question["mistakes"].values())
    if known:
        return rng.choice(known) if rng else known[0]
    if "options" in question:
        return next(option for option in question["options"] if option != question["answer"])
    return {"equation": "{0} = 987", "region": "{0} < 987", "explanation": "bananas"}.get(
        question["kind"], NO_KNOWN_MISTAKE
    ).format(*question.get("variables", ()))


def perfect(question, rng):
    return question["answer"]


def tapper(question, rng):
    """Taps at random, and asks for the walk when there is nothing to tap."""
    return rng.choice(question["options"]) if "options" in question else "I don't know"


def guesser(question, rng):
    """Taps at random, and types a friendly number when there is nothing to tap."""
    if question["kind"] in ("probability", "number"):
        return str(rng.randint(1, 9) / (10 if question["kind"] == "probability" else 1))
    return tapper(question, rng)


def always_walks(question, rng):
    return "I don't know" if question["part"] == "main" else question["answer"]


def always_wrong(question, rng):
    return wrong_answer(question, rng)


def right_with_chance(chance):
    def reply(question, rng):
        return question["answer"] if rng.random() < chance else wrong_answer(question, rng)

    return reply


def restless(question, rng):
    """Does a bit of everything."""
    asides = ["hint", "idk", "skip", "why?", "what is argmax", "repeat", "easier", "harder", "hmm"]
    return rng.choice(asides) if rng.random() < 0.3 else right_with_chance(0.6)(question, rng)


@dataclass
class Step:
    asked: dict | None
    typed: str
    turn: object
    following: dict | None
    text: str


def play(learner, seed, questions, chat=None):
    """Each turn of a simulated learner, until that many questions have closed."""
    chat, rng, closed = chat or Chat(seed), Random(seed), 0
    for _ in range(15 * questions):
        asked = chat.question
        typed = learner(asked, rng) if asked else "next"
        turn = chat.say(typed)
        yield Step(asked, typed, turn, chat.question, chat.text)
        closed += turn.attempt is not None
        if closed == questions:
            return
    raise AssertionError("the learner is stuck")
