"""Loading a curriculum from a folder or a single file."""

from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from pydantic import TypeAdapter

from engine.answers.explanations.prompt import Prompt
from engine.answers.side.reference import Reference
from engine.course.course import Course
from engine.course.files import CurriculumError, Source, read_model, suggest
from engine.course.phrases import PACKAGED, load_phrases
from engine.course.schema import Glossary, Outline, Skill, Track

_SKILL = TypeAdapter(Skill)
_PROMPT = TypeAdapter(Prompt)
_OUTLINE = TypeAdapter(Outline)
_GLOSSARY = TypeAdapter(Glossary)


def load_course(path: Path | None = None) -> Course:
    path = path or PACKAGED
    if not path.exists():
        raise CurriculumError(f"{path}: there is no such file or folder")
    if path.name == "course.yaml":
        path = path.parent
    folder = path if path.is_dir() else None
    skills, sources = _read_skills(_skill_files(folder) if folder else [path])
    if not skills:
        raise CurriculumError(f"{path}: there are no skill files in its 'skills' folder")
    if folder is None:
        skills = _without_packaged_needs(skills)
    _check_needs(skills, sources)

    outline_path = path / "course.yaml"
    outline = Outline(title=next(iter(skills.values())).name)
    if folder and outline_path.exists():
        outline = read_model(outline_path, _OUTLINE)
    tracks = _tracks(outline, Source(outline_path), skills)
    glossaries: list[Glossary] = list(skills.values())
    if folder and (folder / "glossary.yaml").exists():
        glossaries.insert(0, read_model(folder / "glossary.yaml", _GLOSSARY))
    prompts, prompt_sources = _read_prompts(folder, skills, sources)
    return Course(
        title=outline.title,
        tracks=tracks,
        skills={skill: skills[skill] for track in tracks.values() for skill in track.skills},
        prompts=prompts,
        reference=Reference(
            [term for part in glossaries for term in part.glossary],
            [confusion for part in glossaries for confusion in part.confusions],
        ),
        say=load_phrases(folder or PACKAGED),
        skill_sources=sources,
        prompt_sources=prompt_sources,
        own_words_folder=folder / "own-words" if folder else None,
    )


def _yaml_files(folder: Path) -> list[Path]:
    # Editors and macOS leave hidden files beside the real ones.
    return sorted(path for path in folder.glob("[!.]*") if path.suffix in (".yaml", ".yml"))


def _skill_files(folder: Path) -> list[Path]:
    """Those in `skills/`, or failing that the folder's own."""
    loose = [path for path in _yaml_files(folder) if path.stem not in ("course", "glossary")]
    return _yaml_files(folder / "skills") or loose


def _read_skills(paths: list[Path]) -> tuple[dict[str, Skill], dict[str, Source]]:
    skills: dict[str, Skill] = {}
    sources: dict[str, Source] = {}
    faults = []
    for path in paths:
        try:
            skill = read_model(path, _SKILL)
            if skill.id in skills:
                raise Source(path, ("id",)).error(f"{sources[skill.id].path} has the same id")
        except CurriculumError as error:
            faults.append(str(error))
        else:
            skills[skill.id], sources[skill.id] = skill, Source(path)
    if faults:
        raise CurriculumError("\n".join(faults))
    return skills, sources


def _without_packaged_needs(skills: dict[str, Skill]) -> dict[str, Skill]:
    """A file meant for the packaged course can be tried alone, without what it builds on."""
    outline = read_model(PACKAGED / "course.yaml", _OUTLINE)
    absent = {skill for track in outline.tracks for skill in track.skills} - skills.keys()
    return {
        name: skill.model_copy(update={"needs": tuple(n for n in skill.needs if n not in absent)})
        for name, skill in skills.items()
    }


def _unknown_skill(name: str, skills: dict[str, Skill], source: Source) -> CurriculumError:
    return source.error(f"there is no skill '{name}'" + suggest(name, skills))


def _check_needs(skills: dict[str, Skill], sources: dict[str, Source]) -> None:
    for skill in skills.values():
        for need in skill.needs:
            if need not in skills:
                raise _unknown_skill(need, skills, sources[skill.id].at("needs"))
    try:
        TopologicalSorter({skill.id: skill.needs for skill in skills.values()}).prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        cause = "the prerequisites form a cycle: " + " needs ".join(cycle)
        raise sources[cycle[0]].at("needs").error(cause) from None


def _tracks(outline: Outline, source: Source, skills: dict[str, Skill]) -> dict[str, Track]:
    names = {track.id: track.name for track in outline.tracks}
    members: dict[str, list[str]] = {track.id: [] for track in outline.tracks}
    unlisted = dict(skills)
    for index, track in enumerate(outline.tracks):
        for position, name in enumerate(track.skills):
            place = source.at("tracks", index, "skills", position)
            if name not in skills:
                raise _unknown_skill(name, skills, place)
            if unlisted.pop(name, None) is None:
                raise place.error(f"'{name}' is listed twice")
            members[track.id].append(name)
    for skill in unlisted.values():
        home = skill.track or next(iter(members), "core")
        names.setdefault(home, home.replace("-", " ").capitalize())
        members.setdefault(home, []).append(skill.id)
    return {
        track: Track(id=track, name=names[track], skills=_needs_first(listed, skills))
        for track, listed in members.items()
        if listed
    }


def _needs_first(listed: list[str], skills: dict[str, Skill]) -> tuple[str, ...]:
    ordered: dict[str, None] = {}

    def place(name: str) -> None:
        if name in listed and name not in ordered:
            for need in skills[name].needs:
                place(need)
            ordered[name] = None

    for name in listed:
        place(name)
    return tuple(ordered)


def _read_prompts(
    folder: Path | None, skills: dict[str, Skill], skill_sources: dict[str, Source]
) -> tuple[dict[str, Prompt], dict[str, Source]]:
    paths = _yaml_files(folder / "own-words") if folder else []
    written = [(read_model(path, _PROMPT), Source(path)) for path in paths] + [
        (prompt, skill_sources[skill.id].at("own_words", index))
        for skill in skills.values()
        for index, prompt in enumerate(skill.own_words)
    ]
    prompts: dict[str, Prompt] = {}
    sources = {}
    for prompt, source in written:
        if prompt.skill not in skills:
            raise _unknown_skill(prompt.skill, skills, source.at("skill"))
        if prompt.id in prompts:
            raise source.error(f"the id '{prompt.id}' is already in use")
        prompts[prompt.id], sources[prompt.id] = prompt, source
    return prompts, sources
