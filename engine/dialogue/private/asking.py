"""Opening a question: the next one, or one that replaces the open one."""

from zlib import crc32

from engine.answers.explanations.prompt import Prompt
from engine.course.question import Question
from engine.dialogue.private.exchange import Exchange
from engine.dialogue.private.showing import show_open
from engine.dialogue.private.state import Open, OpenPrompt, OpenQuestion
from engine.dialogue.replies import Paragraph
from engine.learner import route
from engine.learner.mastery import TOP_LEVEL
from engine.learner.pacing import drop_owed
from engine.learner.review import due_skills
from engine.learner.selection import Pick

# Skipping this often moves on to another skill, unless this one was asked for.
_SKIPS_TO_MOVE_ON = 4


def ask_next(chat: Exchange) -> None:
    learner = chat.learner
    if learner.parked and not chat.progress.owed:
        unpark(chat)
    else:
        present(chat, chat.selector().choose())


def unpark(chat: Exchange) -> None:
    chat.learner.open, chat.learner.parked = chat.learner.parked, None
    chat.retire_buttons()
    show_open(chat, "lead-parked")


def park(chat: Exchange) -> None:
    """A second detour keeps the question from before the first."""
    asked = chat.learner.open
    if not (isinstance(asked, OpenQuestion) and asked.homework):
        chat.learner.parked = chat.learner.parked or asked
    chat.learner.open = None


def present(chat: Exchange, pick: Pick, choices: tuple[str, ...] = ()) -> None:
    item, learner = pick.item, chat.learner
    chat.retire_buttons()
    learner.solution, learner.sign_off = (), None
    skill = chat.course.skills[item.skill]
    is_new = skill.id not in learner.lessons_given
    if pick.reason in ("walk", "easier", "prerequisite", "recheck"):
        chat.tell(f"before-{pick.reason}", skill=skill.name, is_new=is_new)
    if is_new:
        learner.lessons_given.append(skill.id)
        lines = ["", *chat.new_meanings(skill.lesson), skill.lesson]
        chat.add(Paragraph("\n".join(lines), chat.say("lead-lesson", skill=skill.name)))
    if isinstance(item, Prompt):
        learner.open = OpenPrompt(prompt=item.id, fingerprint=prompt_fingerprint(item))
        show_open(chat, "lead-new")
        return
    review = pick.reason in ("review", "recheck")
    learner.open = asked = OpenQuestion(question=item, review=review, choices=choices)
    if pick.reason == "walk":
        asked.step, asked.helped = next_asked_step(item, 0), True
    undiagnosed = pick.reason == "similar" and not (learner.last and learner.last.mistake)
    if undiagnosed:
        chat.tell("walk-offered")
        learner.sign_off = "walk-offer"
    show_open(chat, f"lead-{pick.reason}", offer_walk=undiagnosed)


def next_asked_step(question: Question, start: int) -> int:
    asked = (index for index in range(start, question.final) if question.steps[index].ask)
    return next(asked, question.final)


def prompt_fingerprint(prompt: Prompt) -> int:
    return crc32(" ".join([prompt.ask, *(idea.id for idea in prompt.ideas)]).encode())


def resume(chat: Exchange) -> None:
    """Goes on from wherever the learner is. After a break, what is due comes first."""
    asked = chat.learner.open
    if asked and not (asked.stale and due_skills(chat.progress, chat.seconds)):
        show_open(chat)
    else:
        ask_next(chat)


def skip(chat: Exchange, asked: Open) -> None:
    learner, progress = chat.learner, chat.progress
    drop_owed(progress)
    learner.skips_in_a_row += 1
    chat.tell("skipped")
    if learner.skips_in_a_row % _SKIPS_TO_MOVE_ON == 0 and not progress.focus:
        route.put_aside(progress)
    if learner.parked:
        unpark(chat)
    else:
        present(chat, chat.selector().choose(own_words=isinstance(asked, OpenQuestion)))


def change_level(chat: Exchange, step: int) -> None:
    course, progress = chat.course, chat.progress
    skill, level = _standing(chat, chat.learner.open)
    levels = course.levels(skill)
    further = [other for other in levels[::step] if (other - level) * step > 0]
    direction = "harder" if step > 0 else "easier"
    chat.tell(direction if further else f"no-{direction}")
    drop_owed(progress)
    progress.record(skill).level = min(further[0] if further else level, TOP_LEVEL)
    present(chat, chat.selector().at_level(skill, progress.record(skill).level))


def practise(chat: Exchange, skill: str) -> None:
    route.pick_skill(chat.course, chat.progress, skill)
    route.switch_to(chat.progress, skill)
    drop_owed(chat.progress)
    if skill in chat.learner.lessons_given:
        chat.tell("practising", skill=chat.course.skills[skill].name)
    present(chat, chat.selector().at_level(skill, chat.progress.record(skill).level))


def _standing(chat: Exchange, asked: Open | None) -> tuple[str, int]:
    """The skill and level that "easier" and "harder" start from."""
    if isinstance(asked, OpenQuestion) and asked.question.skill in chat.course.skills:
        return asked.question.skill, asked.question.level
    if isinstance(asked, OpenPrompt):
        prompt = chat.course.prompts[asked.prompt]
        return prompt.skill, prompt.level
    skill = route.next_skill(chat.course, chat.progress)
    return skill, chat.progress.record(skill).level
