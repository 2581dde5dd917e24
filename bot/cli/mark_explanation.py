"""The own-words lines of `bayes-tutor mark`."""

from functools import lru_cache
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.settings import load_settings
from engine.answers.explanations.draft import DraftJudge
from engine.answers.explanations.form import LONGEST_ANSWER
from engine.answers.explanations.prompt import Example
from engine.course.course import Course
from engine.course.load import load_course
from engine.errors import TutorError

MOST_EXAMPLES = 1000


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True)


class _DraftExample(_Part):
    text: str = Field(max_length=LONGEST_ANSWER)
    verdict: Literal["correct", "incorrect", "unclear"]


class _Draft(_Part):
    prompt: str = Field(max_length=LONGEST_ANSWER)
    expected: str = Field(min_length=1, max_length=LONGEST_ANSWER)
    examples: tuple[_DraftExample, ...] = Field((), max_length=MOST_EXAMPLES)


class _Answer(_Part):
    text: str
    question: str | None = None


def mark_explanation(line: dict[str, Any]) -> dict[str, Any]:
    """Mark an answer to a question of the course, or to a draft question given in the line."""
    try:
        answer = _Answer.model_validate(line)
        if answer.question is not None:
            return _mark_in_course(answer.question, answer.text)
        if "prompt" not in line and "expected" not in line:
            raise TutorError("An explanation needs a question id, or else prompt and expected.")
        draft = _Draft.model_validate(line)
    except ValidationError as error:
        fault = error.errors()[0]
        raise TutorError(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}.") from None
    return {"verdict": _draft_judge(draft).judge(answer.text), "read_as": None}


def _mark_in_course(question: str, text: str) -> dict[str, Any]:
    course = _course()
    if question not in course.prompts:
        known = ", ".join(sorted(course.prompts)) or "none"
        raise TutorError(f"There is no own-words question {question!r}. The course has: {known}.")
    judgement = course.judge(question).judge(text)
    parts = [f"ideas: {', '.join(sorted(judgement.found))}"] if judgement.found else []
    if judgement.misconception:
        parts.append(f"misconception: {judgement.misconception}")
    return {"verdict": judgement.verdict, "read_as": "; ".join(parts) or None}


@lru_cache(maxsize=1)
def _course() -> Course:
    return load_course(load_settings().curriculum)


@lru_cache(maxsize=64)
def _draft_judge(draft: _Draft) -> DraftJudge:
    # A partial answer is neither right nor wrong, so it cannot teach a two-way classifier.
    labelled = [each for each in draft.examples if each.verdict != "unclear"]
    examples = [Example(each.text, correct=each.verdict == "correct") for each in labelled]
    return DraftJudge(draft.prompt, draft.expected, examples)
