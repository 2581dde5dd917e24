"""Putting whatever waits for an answer in front of the learner, with its buttons."""

from engine.answers.explanations.prompt import Idea, Prompt
from engine.course.question import Step
from engine.dialogue.display import question_blocks
from engine.dialogue.private.exchange import Exchange
from engine.dialogue.private.state import Open, OpenPrompt, OpenQuestion
from engine.dialogue.replies import Paragraph


def current_step(asked: OpenQuestion) -> Step:
    """The step whose answer is wanted now."""
    return asked.question.solution if asked.step is None else asked.question.steps[asked.step]


def step_text(asked: OpenQuestion) -> str:
    return current_step(asked).ask or asked.question.ask


def idea_of(prompt: Prompt, asked: OpenPrompt) -> Idea:
    return next(idea for idea in prompt.ideas if idea.id == asked.idea)


def follow_up_text(prompt: Prompt, asked: OpenPrompt) -> str:
    return asked.choice.ask if asked.choice else idea_of(prompt, asked).ask


def options_of(asked: Open) -> tuple[str, ...]:
    if isinstance(asked, OpenPrompt):
        step = asked.choice
    elif asked.choices and asked.step is None:
        return asked.choices
    else:
        step = current_step(asked)
    return step.key.options if step and step.key else ()


def open_skill(chat: Exchange) -> str | None:
    asked = chat.learner.open
    if isinstance(asked, OpenPrompt):
        return chat.course.prompts[asked.prompt].skill
    return asked.question.skill if asked else None


def show_open(chat: Exchange, lead: str = "lead-again", *, offer_walk: bool = False) -> None:
    """The whole question, and the step or follow-up that it has reached."""
    asked = chat.learner.open
    if asked is None:
        offer_practice(chat)
        return
    if isinstance(asked, OpenQuestion) and asked.homework:
        lead = "lead-homework"
    heading = chat.say(lead, number=chat.progress.closed + 1)
    if isinstance(asked, OpenPrompt):
        prompt = chat.course.prompts[asked.prompt]
        chat.gloss(prompt.ask)
        chat.add(Paragraph(chat.say("own-words", ask=prompt.ask), heading))
        if asked.idea:
            ask_part(chat, follow_up_text(prompt, asked))
    else:
        question = asked.question
        chat.make_room_for(question.figure)
        cells = (cell for row in question.table for cell in row)
        alt = question.figure.alt if question.figure else ""
        chat.gloss(question.given, *cells, alt, question.ask, *question.key.options)
        chat.add(*question_blocks(question, chat.say, heading))
        if asked.step is not None:
            ask_current_step(chat, asked)
    offer_answers(chat, offer_walk=offer_walk)


def ask_current_step(chat: Exchange, asked: OpenQuestion) -> None:
    is_last = asked.step == asked.question.final
    ask_part(chat, step_text(asked), "lead-last-step" if is_last else "lead-step")


def ask_part(chat: Exchange, text: str, lead: str = "lead-follow-up") -> None:
    chat.gloss(text)
    chat.add(Paragraph(text, chat.say(lead)))


def offer_answers(chat: Exchange, *, offer_walk: bool = False) -> None:
    asked = chat.learner.open
    assert asked is not None
    is_homework = isinstance(asked, OpenQuestion) and asked.homework
    chat.offer_labels((option, f"pick {n}") for n, option in enumerate(options_of(asked)))
    # The hint's number is in its button, so that a double tap does not climb two rungs.
    chat.offer(
        ("button-hint", f"hint {asked.hints}"),
        ("button-walk" if offer_walk else "button-not-sure", "walk"),
        ("button-solve-show", "solve-show") if is_homework else ("button-skip", "skip"),
    )


def offer_practice(chat: Exchange) -> None:
    """The way back to practice, after a command."""
    if chat.learner.open:
        chat.offer(("button-back", "go"))
    elif chat.progress.drawn:
        chat.offer(("button-keep-going", "go"))
    else:
        chat.offer(("button-start", "/start"))
