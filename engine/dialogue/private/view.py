"""A question as plain data: the public JSON form of `chat --json` and `worksheet`."""

from typing import Any

from engine.answers.explanations.prompt import Prompt
from engine.course.course import Course
from engine.course.question import Question, Step
from engine.dialogue.display import question_blocks
from engine.dialogue.private.showing import current_step, follow_up_text, step_text
from engine.dialogue.private.state import Learner, OpenPrompt
from engine.dialogue.replies import plain_text

View = dict[str, Any]
_SECRETS = ("answer", "mistakes")


def open_view(course: Course, learner: Learner, *, show_answers: bool) -> View | None:
    asked, number = learner.open, learner.progress.closed + 1
    if asked is None:
        return None
    if isinstance(asked, OpenPrompt):
        prompt = course.prompts[asked.prompt]
        view = _prompt_view(course, prompt, number, with_mistakes=show_answers and not asked.idea)
        if asked.idea:
            view |= {"part": "follow_up", "text": follow_up_text(prompt, asked)}
        if asked.choice:
            view |= _step_view(asked.choice)
    else:
        view = _question_view(course, asked.question, number) | {"review": asked.review}
        if asked.step is not None:
            view = {name: view[name] for name in view if name not in ("options", "variables")}
            view |= _step_view(current_step(asked)) | {"part": "step", "text": step_text(asked)}
        elif asked.choices:
            view["options"] = list(asked.choices)
    return {name: view[name] for name in view if show_answers or name not in _SECRETS}


def worked_view(course: Course, item: Question | Prompt, number: int) -> View:
    if isinstance(item, Prompt):
        view = _prompt_view(course, item, number, with_mistakes=True)
        return view | {"working": [item.model_answer]}
    return _question_view(course, item, number) | {"working": item.working}


def _question_view(course: Course, question: Question, number: int) -> View:
    text = plain_text(tuple(question_blocks(question, course.say)))
    heading = _heading(number, question.skill, question.template, question.level, text)
    return heading | _step_view(question.solution)


def _prompt_view(course: Course, prompt: Prompt, number: int, *, with_mistakes: bool) -> View:
    return _heading(number, prompt.skill, prompt.id, prompt.level, prompt.ask) | {
        "kind": "explanation",
        "answer": prompt.model_answer,
        "mistakes": _misconception_texts(course, prompt) if with_mistakes else {},
    }


def _heading(number: int, skill: str, template: str, level: int, text: str) -> View:
    return {
        "number": number,
        "skill": skill,
        "template": template,
        "level": level,
        "part": "main",
        "review": False,
        "text": text,
    }


def _step_view(step: Step) -> View:
    key = step.key
    assert key is not None
    view: View = {"kind": key.kind}
    if key.options:
        view["options"] = list(key.options)
    if key.variables:
        view["variables"] = list(key.variables)
    return view | {"answer": step.answer, "mistakes": {d.mistake: d.value for d in step.diagnoses}}


def _misconception_texts(course: Course, prompt: Prompt) -> dict[str, str]:
    judge, texts = course.judge(prompt.id), {}
    for example in (*prompt.examples.flatten(), *course.examples(prompt.id)):
        name = example.misconception
        if name and name not in texts and judge.judge(example.text).misconception == name:
            texts[name] = example.text
    return texts
