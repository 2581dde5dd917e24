"""Choosing the next question."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Literal
from zlib import crc32

from engine.answers.explanations.prompt import Prompt
from engine.course.course import Course
from engine.course.question import Question
from engine.course.schema import Template
from engine.errors import TutorError
from engine.learner import route
from engine.learner.mastery import TOP_LEVEL, habits
from engine.learner.progress import Progress
from engine.learner.review import due_skills

Reason = Literal[
    "new", "similar", "walk", "alone", "next-part", "review", "recheck", "easier", "prerequisite"
]

NO_REPEAT = 30
# Skipped questions are remembered too, so this is longer than the promise above.
_REMEMBERED = NO_REPEAT + 20
_PROMPT_EVERY = 5
_PROMPT_GAP = 3
_MOST_REVIEWS_IN_A_ROW = 2


@dataclass(frozen=True, slots=True)
class Pick:
    item: Question | Prompt
    reason: Reason = "new"


class Selector:
    """Makes one choice, and notes it in the progress. `last` is the last question closed."""

    def __init__(
        self, course: Course, progress: Progress, now: int, last: Question | None = None
    ) -> None:
        self._course, self._progress, self._now = course, progress, now
        self._last = last if last and last.template in course.templates else None

    def choose(self, *, own_words: bool = True) -> Pick:
        pick = self._owed() or self._returning()
        if pick is None:
            skill = route.next_skill(self._course, self._progress)
            pick = self._next_part(skill) or (self._prompt(skill) if own_words else None)
            pick = pick or self._new_work(skill)
        return self._noted(pick)

    def at_level(self, skill: str, level: int) -> Pick:
        """A question as near that level as the skill has."""
        self._progress.owed = None
        return self._noted(Pick(self._question(skill, level)))

    @cached_property
    def _rng(self) -> Random:
        return Random(self._progress.seed * 1_000_003 + self._progress.drawn)

    def _owed(self) -> Pick | None:
        progress, last = self._progress, self._last
        owed, skill, progress.owed = progress.owed, progress.last_skill, None
        if owed is None or skill is None or skill not in self._course.skills:
            return None
        if route.is_out_of_time(progress):
            progress.struggle = ""
            return None
        if owed == "step-back":
            return self._step_back(skill)
        if owed != "same-skill" and last:
            generator = self._course.generator(last.template)
            if question := generator.draw(self._rng, progress.seen, unlike=last):
                return Pick(question, owed)
        return Pick(self._question(skill))

    def _step_back(self, skill: str) -> Pick | None:
        progress = self._progress
        if self._last and self._last.level > self._course.levels(skill)[0]:
            return Pick(self._question(skill), "easier")
        if skill == progress.current and route.next_skill(self._course, progress) != skill:
            return None
        needs = self._course.skills[skill].needs
        if needs and (skill == progress.current or skill == progress.focus):
            weakest = min(needs, key=lambda need: progress.record(need).known)
            return Pick(self._question(weakest, 1), "prerequisite")
        return None

    def _returning(self) -> Pick | None:
        """What is due and a recurring mistake, with room left between them for new work."""
        progress = self._progress
        if progress.focus or progress.reviews_in_a_row >= _MOST_REVIEWS_IN_A_ROW:
            return None
        due = [skill for skill in due_skills(progress, self._now) if skill in self._course.skills]
        if progress.recheck and (progress.reviews_in_a_row or not due):
            progress.recheck = False
            for habit in habits(progress):
                templates = self._course.templates_with(habit.skill, habit.mistake)
                if question := self._first_fresh(templates):
                    return Pick(question, "recheck")
        if due:
            return Pick(self._question(due[0], min(progress.skills[due[0]].level, 2)), "review")
        return None

    def _next_part(self, skill: str) -> Pick | None:
        """An exam question goes on, unless its skill is now solid and new work is waiting."""
        last = self._last
        if last is None or last.template not in self._course.next_parts:
            return None
        if self._progress.seen[-1:] != [last.fingerprint]:
            return None
        if skill != last.skill and not self._progress.is_solid(skill):
            return None
        generator = self._course.generator(self._course.next_parts[last.template])
        question = generator.next_part(last, self._rng)
        if question is None or question.fingerprint in self._progress.seen:
            return None
        return Pick(question, "next-part")

    def _prompt(self, skill: str) -> Pick | None:
        progress = self._progress
        if (progress.prompts_asked + 1) * _PROMPT_EVERY > progress.closed + 1:
            return None
        gap = progress.closed - max(progress.prompts.values(), default=0)
        # Someone who is stuck needs the change of skill more, unless it has been a long while.
        is_stuck = progress.current not in (None, skill) and not progress.is_solid(progress.current)
        if gap < (2 * _PROMPT_EVERY if is_stuck else _PROMPT_GAP) or route.is_out_of_time(progress):
            return None
        fitting = [
            prompt
            for prompt in self._course.prompts.values()
            if progress.is_started(prompt.skill)
            and progress.focus in (None, prompt.skill)
            and progress.closed - progress.prompts.get(prompt.id, -_REMEMBERED) > NO_REPEAT + 4
        ]
        if not fitting:
            return None

        def place(prompt: Prompt) -> tuple[bool, int, bool, int]:
            too_hard = prompt.level > progress.skills[prompt.skill].level
            elsewhere = prompt.skill not in (skill, progress.last_skill)
            return too_hard, progress.prompts.get(prompt.id, -1), elsewhere, prompt.level

        return Pick(min(fitting, key=place))

    def _new_work(self, skill: str) -> Pick:
        route.take_up(self._progress, skill)
        record = self._progress.record(skill)
        # Once a skill is solid, variety is worth more than staying at the top.
        varied = record.solid and record.level == TOP_LEVEL and sum(record.drawn) % 2
        return Pick(self._question(skill, 2 if varied else record.level))

    def _question(self, skill: str, level: int | None = None) -> Question:
        record = self._progress.record(skill)
        wanted = level or record.level
        for nearest in sorted(self._course.levels(skill), key=lambda other: abs(other - wanted)):
            templates = self._course.openers(skill, nearest)
            # Everyone starts on the gentlest template; after that, learners take different turns.
            offset = 0 if nearest == 1 else crc32(f"{self._progress.seed}{skill}".encode())
            start = (record.drawn[nearest - 1] + offset) % len(templates)
            rotation = [*templates[start:], *templates[:start]]
            if nearest > 1 and not record.proved and record.recent.endswith("RR"):
                rotation.sort(key=lambda template: template.is_choice)
            if question := self._first_fresh(rotation):
                record.drawn[nearest - 1] += 1
                return question
        return self._least_recent(skill)

    def _first_fresh(self, templates: Iterable[Template]) -> Question | None:
        seen = self._progress.seen
        draws = (self._course.generator(t.id).draw(self._rng, seen) for t in templates)
        return next(filter(None, draws), None)

    def _least_recent(self, skill: str) -> Question:
        """For a skill too small to avoid a repeat."""
        age = {fingerprint: n for n, fingerprint in enumerate(self._progress.seen)}
        questions = [
            question
            for template in self._course.skills[skill].templates
            for question in self._course.generator(template.id).questions(self._rng)
        ]
        if not questions:
            raise TutorError(
                f"no question can be drawn for '{skill}'; `bayes-tutor check` says why"
            )
        return min(questions, key=lambda question: age.get(question.fingerprint, -1))

    def _noted(self, pick: Pick) -> Pick:
        progress, item = self._progress, pick.item
        progress.drawn += 1
        progress.record(item.skill).last_drawn = progress.drawn
        progress.stint += pick.reason not in ("review", "recheck")
        if pick.reason in ("review", "recheck"):
            progress.reviews_in_a_row += 1
        elif pick.reason == "new" and not (progress.exam and progress.exam.waiting):
            # Before an exam, further reviews wait until every skill has come up.
            progress.reviews_in_a_row = 0
        if isinstance(item, Prompt):
            progress.prompts[item.id] = progress.closed
            progress.prompts_asked += 1
        marks = (0, 0) if isinstance(item, Prompt) else (item.numbers, item.fingerprint)
        progress.seen = [*progress.seen, *marks][-2 * _REMEMBERED :]
        return pick
