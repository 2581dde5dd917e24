"""A loaded curriculum."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from engine.answers.explanations.prompt import Example, ExampleLists, Lexicon, Prompt
from engine.answers.side.reference import Reference
from engine.course.files import Source, read_model
from engine.course.generator import Generator
from engine.course.phrases import Phrases
from engine.course.question import Drawn, Question
from engine.course.schema import Skill, Template, Track

if TYPE_CHECKING:
    from engine.answers.explanations.judge import Judge

_TRAINING = Lock()


@dataclass(eq=False)
class Course:
    title: str
    tracks: dict[str, Track]
    # In teaching order.
    skills: dict[str, Skill]
    prompts: dict[str, Prompt]
    reference: Reference
    say: Phrases
    # Where each skill and prompt was written.
    skill_sources: dict[str, Source]
    prompt_sources: dict[str, Source]
    own_words_folder: Path | None = None
    _generators: dict[str, Generator] = field(default_factory=dict, init=False)
    _judges: dict[str, "Judge"] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        self.templates: dict[str, Template] = {}
        self.next_parts: dict[str, str] = {}
        self._homes: dict[str, tuple[Skill, Source]] = {}
        for skill in self.skills.values():
            for index, template in enumerate(skill.templates):
                source = self.skill_sources[skill.id].at("templates", index)
                if template.id in self.templates or template.id in self.prompts:
                    raise source.error(f"the id '{template.id}' is already in use")
                if earlier := template.continues:
                    if earlier not in (other.id for other in skill.templates[:index]):
                        raise source.at("continues").error(f"no earlier template is '{earlier}'")
                    self.next_parts.setdefault(earlier, template.id)
                self.templates[template.id] = template
                self._homes[template.id] = skill, source
        self.track_of = {skill: track for track in self.tracks.values() for skill in track.skills}
        self._levels = {
            skill.id: sorted({template.level for template in skill.templates})
            for skill in self.skills.values()
        }

    def levels(self, skill: str) -> list[int]:
        return self._levels[skill]

    def openers(self, skill: str, level: int) -> list[Template]:
        """The templates at a level, less the later parts of exam questions if others remain."""
        templates = [each for each in self.skills[skill].templates if each.level == level]
        return [template for template in templates if not template.continues] or templates

    def templates_with(self, skill: str, mistake: str) -> list[Template]:
        templates = self.skills[skill].templates if skill in self.skills else ()
        return [template for template in templates if mistake in template.mistakes]

    def generator(self, template_id: str) -> Generator:
        """Compiled when first needed, so that a large course starts as fast as a small one."""
        if template_id not in self._generators:
            template = self.templates[template_id]
            parent = self.generator(template.continues) if template.continues else None
            self._generators[template_id] = Generator(template, *self._homes[template_id], parent)
        return self._generators[template_id]

    def redraw(self, drawn: Drawn | None) -> Question | None:
        if drawn is None or drawn.template not in self.templates:
            return None
        question = self.generator(drawn.template).redraw(drawn.draw)
        return question if question and question.fingerprint == drawn.fingerprint else None

    def judge(self, prompt_id: str) -> "Judge":
        if not self.has_trained(prompt_id):
            self._train(prompt_id)
        return self._judges[prompt_id]

    def has_trained(self, prompt_id: str) -> bool:
        return prompt_id in self._judges

    def _train(self, prompt_id: str) -> None:
        from engine.answers.explanations.judge import Judge

        # Several learners may want the same judge at once, and one training serves them all.
        with _TRAINING:
            if not self.has_trained(prompt_id):
                prompt, examples = self.prompts[prompt_id], self.examples(prompt_id)
                self._judges[prompt_id] = Judge(prompt, examples, self._lexicon)

    def examples(self, prompt_id: str) -> list[Example]:
        """The labelled answers that are kept in files of their own."""
        folder = self.own_words_folder
        paths = sorted(folder.glob(f"examples/{prompt_id}.*")) if folder else []
        return [
            example
            for path in paths
            if path.suffix == ".yaml"
            for example in read_model(path, TypeAdapter(ExampleLists)).flatten()
        ]

    def mistake_name(self, skill_id: str, mistake: str) -> str:
        """Words that complete "Watch out for …"."""
        if (skill := self.skills.get(skill_id)) and mistake in skill.mistakes:
            return skill.mistakes[mistake]
        named = (
            misconception.name
            for prompt in self.prompts.values()
            if prompt.skill == skill_id
            for misconception in prompt.misconceptions
            if misconception.id == mistake
        )
        return next(named, mistake.replace("-", " "))

    @cached_property
    def _lexicon(self) -> Lexicon | None:
        path = self.own_words_folder / "shared" / "words.yaml" if self.own_words_folder else None
        return read_model(path, TypeAdapter(Lexicon)) if path and path.exists() else None
