"""The engine's front door for a private chat: state and an event in, state and replies out."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from random import Random
from typing import Literal

from engine.answers.side.intents import read_side_message
from engine.course.course import Course
from engine.dialogue.events import Event
from engine.dialogue.groups.events import MENU as GROUP_MENU
from engine.dialogue.private.commands import MENU
from engine.dialogue.private.dispatch import handle
from engine.dialogue.private.exchange import Exchange
from engine.dialogue.private.reminders import next_wake
from engine.dialogue.private.state import RecentLearners, load_learner
from engine.dialogue.private.view import View, open_view
from engine.dialogue.replies import Message, Paragraph
from engine.dialogue.turn import Turn


class Tutor:
    def __init__(self, course: Course) -> None:
        self.course = course
        self._recent = RecentLearners()

    def respond(
        self, saved: str | None, event: Event, now: datetime, *, seed: int, quick: bool = False
    ) -> Turn:
        """`saved` is the last turn's state. `seed` is used only for a new learner.

        With `quick`, a turn that could be slow raises SlowTurnError.
        """
        learner = self._recent.take(saved) or load_learner(saved, now, seed)
        chat = Exchange(self.course, learner, now, quick)
        handle(chat, event)
        messages = chat.messages()
        # A stray tap or a "thanks" after /forget must not start a new record.
        in_passing = not messages or (chat.intent in ("chatter", "stop") and not learner.open)
        keeps_nothing = chat.request == "forget" or (saved is None and in_passing)
        return Turn(
            state="" if keeps_nothing else self._recent.save(learner),
            messages=messages,
            intent=chat.intent,
            attempt=chat.attempt,
            unclear=chat.unclear,
            summary=chat.summary,
            notice=chat.notice,
            wake_at=next_wake(learner, now),
            request=chat.request,
        )

    def open_question(self, saved: str, now: datetime, *, show_answers: bool) -> View | None:
        return open_view(self.course, load_learner(saved, now, 0), show_answers=show_answers)

    def working_buttons(self, saved: str, now: datetime) -> dict[str, str]:
        """The label and data of each button that a tap would still act on."""
        return load_learner(saved, now, 0).offers

    def apology(self) -> Message:
        return Message((Paragraph(self.course.say("apology")),))

    def menu(self, scope: Literal["private", "group"]) -> list[tuple[str, str]]:
        commands = MENU if scope == "private" else GROUP_MENU
        return [(command, self.course.say(f"menu-{scope}-{command}")) for command in commands]

    def warm_up(self) -> None:
        """Compiles what a new learner needs, which would otherwise slow someone's turn."""
        for variants in self.course.say.variants.values():
            for wording in variants:
                wording.compile()
        read_side_message("could we leave it there for today")
        self.course.reference.look_up("why")
        for skill in next(iter(self.course.tracks.values())).skills:
            self._compile(skill)

    def spare_time_jobs(self) -> Iterator[Callable[[], object]]:
        """Short jobs that would save later turns some work, the most useful first."""
        yield from (partial(self._compile, skill) for skill in self.course.skills)
        yield from (partial(self._build_deck, template) for template in self.course.templates)

    def _compile(self, skill: str) -> None:
        for template in self.course.skills[skill].templates:
            self.course.generator(template.id).draw(Random(0))
        for prompt in self.course.prompts.values():
            if prompt.skill == skill:
                self.course.judge(prompt.id)

    def _build_deck(self, template: str) -> None:
        self.course.generator(template).build_deck()
