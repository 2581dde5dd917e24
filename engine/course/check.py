"""Exercising a curriculum over many draws, to find what loading it cannot."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from random import Random

from jinja2 import TemplateSyntaxError

from engine.answers.key import Marking
from engine.answers.understand import understand
from engine.course.compiler import UnusableDrawError
from engine.course.course import Course
from engine.course.files import CurriculumError, Source, suggest, text_lines
from engine.course.generator import MOST_TRIES, Generator
from engine.course.phrases import load_phrases
from engine.course.question import Question, Step
from engine.course.space import shuffled
from engine.course.steps import NOT_A_CHANCE
from engine.course.wording import names_in
from engine.errors import TutorError
from engine.figures.draw import draw

DRAWS = 200
# Rarer than this, a learner would wait for the search.
_LEAST_USABLE_SHARE = 0.01
# More often than this, the author forgot the kind and did not mean the draws to be thrown away.
_MOST_NON_CHANCES = 0.2
_MARKUP = re.compile(r"\\[A-Za-z]{2,}|\{\{|\}\}|Fraction\(")
_WORDING = r"[ -]*(?:given|ask|hint|show|why|say|lesson): +"
# Valid YAML that does not mean what its writer meant.
_QUIET_SLIPS = {
    re.compile(
        rf"{_WORDING}[^\"'|>#][^#]* #\S"
    ): "YAML drops the text from ' #' on; quote the line",
    re.compile(rf"{_WORDING}“\{{\{{[^“”]*[.?!]”\s*$"): (
        'a learner would see the curly quotes; use straight ones, "like this"'
    ),
}


@dataclass(frozen=True, slots=True)
class Sample:
    """What a template's draws came to."""

    template: str
    tried: int
    usable: int
    distinct: int


@dataclass(slots=True)
class Findings:
    samples: list[Sample] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def check_course(course: Course, draws: int = DRAWS) -> Findings:
    findings = Findings()
    for template in course.templates:
        try:
            findings.samples.append(_check_template(course.generator(template), draws))
        except CurriculumError as error:
            findings.faults.append(str(error))
    faults = (*_quiet_slips(course), *_prompt_faults(course), *_phrase_faults(course))
    # A later exam part repeats the fault of the part that it continues.
    findings.faults = list(dict.fromkeys([*findings.faults, *map(str, faults)]))
    return findings


def _check_template(generator: Generator, draws: int) -> Sample:
    source = generator.source
    generator.compiler.verify_wording()
    _check_mistake_names(generator)
    questions: list[Question] = []
    refusals: Counter[tuple[Source, str]] = Counter()
    for index in islice(shuffled(generator.space.size, Random(0)), max(MOST_TRIES, 10 * draws)):
        try:
            questions.append(generator.build(index))
        except UnusableDrawError as refusal:
            refusals[refusal.source, refusal.cause] += 1
        if len(questions) == draws:
            break
    tried = len(questions) + refusals.total()
    if len(questions) < _LEAST_USABLE_SHARE * tried:
        (place, cause), count = refusals.most_common(1)[0]
        amount = "hardly any draw is" if questions else "no draw is"
        raise place.error(f"{amount} possible: in {count} of {tried} draws, {cause}")

    for (place, cause), count in refusals.items():
        if cause == NOT_A_CHANCE and count > _MOST_NON_CHANCES * tried:
            raise place.error(f"in {count} of {tried} draws, {cause}")
    _check_drawing(questions[0], source)

    answers: dict[int, Step] = {}
    for question in questions:
        _check_question(question, source)
        twin = answers.setdefault(question.fingerprint, question.solution)
        if twin.answer != question.solution.answer:
            cause = f"two draws read the same but differ in their answers: {question.ask}"
            raise source.error(cause)
    if len(answers) < 2:
        raise source.error("it gives only one question, so a miss cannot get a similar one")
    diagnosed = {known.mistake for question in questions for known in question.solution.diagnoses}
    for mistake in generator.template.mistakes:
        if mistake not in diagnosed:
            raise source.at("mistakes", mistake).error("it applies to no usable draw")
    return Sample(generator.template.id, tried, len(questions), len(answers))


def _check_mistake_names(generator: Generator) -> None:
    """A skill need not name its mistakes, but once it does, one left out is likely a typo."""
    template, named = generator.template, generator.skill.mistakes
    places = [(template.mistakes, generator.source.at("mistakes"))] + [
        (step.mistakes, generator.source.at("steps", index, "mistakes"))
        for index, step in enumerate(template.steps)
    ]
    for mistakes, source in places:
        for mistake in mistakes:
            if named and mistake not in named:
                cause = "it is not among the skill's 'mistakes'" + suggest(mistake, named)
                raise source.at(mistake).error(cause)


def _check_drawing(question: Question, source: Source) -> None:
    """A figure's formulas and densities are first worked out when it is drawn."""
    for part in ("figure", "working_figure"):
        try:
            if figure := getattr(question, part):
                draw(figure)
        except TutorError as error:
            raise source.at(part).error(f"it cannot be drawn: {error}") from None


def _check_question(question: Question, source: Source) -> None:
    if question.figure and question.figure.reveals_answer:
        cause = "it can show the answer; make it the 'working_figure'"
        raise source.at("figure", question.figure.giveaways[0]).error(cause)
    texts = [question.given, question.ask, question.hint]
    for index, step in enumerate(question.steps):
        texts += [step.ask, step.show, step.why, *(known.say for known in step.diagnoses)]
        try:
            fault = _marking_fault(step)
        except TutorError as error:
            fault = str(error)
        if fault:
            raise source.at("steps", index).error(fault)
    if markup := _MARKUP.search(" ".join(texts)):
        raise source.error(f"a learner would see the raw markup '{markup[0]}'")


def _marking_fault(step: Step) -> str | None:
    """Whatever the tutor prints must get the right mark when it is typed back."""
    if step.key is None:
        return None
    wanted: list[tuple[str, str, str | None]] = [(step.answer, "correct", None)]
    wanted += [(known.value, "incorrect", known.mistake) for known in step.diagnoses]
    for text, verdict, mistake in wanted:
        found = understand(step.key, text)
        if not isinstance(found, Marking) or (found.verdict, found.mistake) != (verdict, mistake):
            role = f"the mistake '{mistake}'" if mistake else "the answer"
            return f"'{text}' is {role}, but typed back it is not marked so"
    return None


def _quiet_slips(course: Course) -> Iterator[TutorError]:
    for source in course.skill_sources.values():
        for number, line in enumerate(text_lines(source.path), 1):
            for slip, cause in _QUIET_SLIPS.items():
                if slip.match(line):
                    yield CurriculumError(f"{source.path}:{number}: {cause}")


def _prompt_faults(course: Course) -> Iterator[TutorError]:
    for prompt in course.prompts.values():
        source = course.prompt_sources[prompt.id]
        try:
            judge = course.judge(prompt.id)
        except CurriculumError as error:
            yield error
        except TutorError as error:
            yield source.error(str(error))
        else:
            if judge.judge(prompt.model_answer).verdict != "correct":
                yield source.at("model_answer").error("typed back, it is not marked correct")
            if judge.judge(prompt.ask).verdict == "correct":
                yield source.at("ask").error("typed back, the question itself is marked correct")


def _phrase_faults(course: Course) -> Iterator[TutorError]:
    """A rewritten phrase may use only the names that the packaged one does."""
    for phrase, variants in course.say.variants.items():
        source = course.say.sources[phrase]
        try:
            used = {name for variant in variants for name in names_in(variant.text)}
        except TemplateSyntaxError as error:
            yield source.error(f"bad wording: {error.message}")
            continue
        packaged = load_phrases().variants[phrase]
        known = {name for variant in packaged for name in names_in(variant.text)}
        for name in sorted(used - known):
            yield source.error(f"unknown name '{name}'" + suggest(name, known))
