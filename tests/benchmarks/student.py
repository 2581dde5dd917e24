"""A simulated student who does a bit of everything, and such students at all stages."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random

from bot.store.learners import LearnerTurn
from engine.dialogue.events import Pressed, Typed
from engine.dialogue.private.state import OpenPrompt, load_learner, save_learner
from engine.dialogue.private.view import open_view
from tests.chat import packaged_tutor, wrong_answer

NOW = datetime.now(UTC)
RIGHT = 0.7
ASIDE = 0.2
ASIDES = [
    "hint",
    "can I have a hint please",
    "I don't know",
    "no idea, sorry",
    "why?",
    "what is argmax",
    "what does prior mean?",
    "skip",
    "say that again",
    "/progress",
]
FORMS = [
    *["{}"] * 6,
    "I think it's {}",
    "is it {}?",
    "the answer is {}",
    "hmm, maybe {}",
    "I got {} but I'm not sure",
    "ok so {}",
]
OPENINGS = ["", "I think ", "well, ", "so ", "hmm ", "basically ", "I'd say "]
QUESTIONS_A_SITTING = 20


@dataclass
class Student:
    rng: Random
    saved: str | None = None
    now: datetime = NOW
    tutor: object = None

    def __post_init__(self):
        self.tutor = self.tutor or packaged_tutor()

    def send(self, event):
        turn = self.tutor.respond(self.saved, event, self.now, seed=self.rng.getrandbits(31))
        self.saved = turn.state
        return turn

    def choose(self):
        """What to send next, and whether it is an explanation in the student's own words."""
        if self.saved is None:
            return Typed("/start"), False
        rng, learner = self.rng, load_learner(self.saved, self.now, 0)
        asked = learner.open
        if asked is None:
            return Typed("next"), False
        if rng.random() < ASIDE:
            hints = [data for data in learner.offers.values() if ":hint " in data]
            tapped = hints and rng.random() < 0.4
            return Pressed(hints[0]) if tapped else Typed(rng.choice(ASIDES)), False
        if isinstance(asked, OpenPrompt) and not asked.choice:
            return Typed(self._explanation(asked.prompt)), True
        question = open_view(self.tutor.course, learner, show_answers=True)
        answer = question["answer"] if rng.random() < RIGHT else wrong_answer(question, rng)
        if answer in learner.offers and rng.random() < 0.8:
            return Pressed(learner.offers[answer]), False
        return Typed(rng.choice(FORMS).format(answer)), False

    def _explanation(self, prompt):
        """A labelled example with a letter missing, so that the judge has not met the text."""
        text = self.rng.choice(_examples(self.tutor.course, prompt))
        slip = self.rng.randrange(len(text))
        return self.rng.choice(OPENINGS) + text[:slip] + text[slip + 1 :]

    def study(self, questions):
        """Yields each turn that closes a question, in daily sittings that end half a day ago.

        So nothing falls due while a benchmark runs, which would take a learner off their script.
        """
        tracks = list(self.tutor.course.tracks)
        sittings = -(-questions // QUESTIONS_A_SITTING)
        for closed in range(questions):
            sitting, place = divmod(closed, QUESTIONS_A_SITTING)
            self.now = NOW - timedelta(days=sittings - sitting - 0.5)
            if place == 0 and sitting % 2 == 0:
                self.send(Typed(f"/practice {tracks[sitting // 2 % len(tracks)]}"))
            while not (turn := self.send(self.choose()[0])).attempt:
                pass
            yield LearnerTurn(0, turn, self.now)


@cache
def _examples(course, prompt):
    texts = [example.text for example in course.examples(prompt) if len(example.text) > 1]
    return texts or [course.prompts[prompt].model_answer]


def reseeded(saved, rng, tutor=None):
    """The same progress, in a student who will be asked other questions and is here now."""
    learner = load_learner(saved, NOW, rng.getrandbits(31))
    learner.progress.seed = rng.getrandbits(31)
    student = Student(rng, save_learner(learner), tutor=tutor)
    student.send(Typed("/skip" if learner.open else "/start"))
    return student


@cache
def stages():
    """Students after each of their first 160 questions, which reach into every track."""
    return [closed.turn for seed in range(5) for closed in Student(Random(seed)).study(160)]


@cache
def long_record(answers):
    """Each closing turn of one student who has given that many answers."""
    return list(Student(Random(0)).study(answers))
