"""Own-words questions. When the marker is not sure, it asks; it never guesses."""

from copy import deepcopy
from random import Random

from engine.answers.explanations.prompt import Idea, Prompt
from engine.answers.key import Key, Marking
from engine.course.question import Diagnosis, Step
from engine.dialogue.private.asking import park, prompt_fingerprint
from engine.dialogue.private.closing import close, result_of
from engine.dialogue.private.exchange import Exchange
from engine.dialogue.private.showing import ask_part, follow_up_text, offer_answers, show_open
from engine.dialogue.private.state import Closed, OpenPrompt
from engine.dialogue.replies import Paragraph
from engine.dialogue.turn import Attempt
from engine.learner.progress import Evidence

# What is kept of an answer, for the learner's own export.
_KEPT_LENGTH = 1000


def take_explanation(chat: Exchange, asked: OpenPrompt, text: str) -> None:
    prompt = chat.course.prompts[asked.prompt]
    asked.tries += 1
    judgement = chat.judge(prompt.id).judge(text, frozenset(asked.found))
    if judgement.verdict == "correct":
        _settle(chat, asked, text, correct=True)
        return
    named = next((m for m in prompt.misconceptions if m.id == judgement.misconception), None)
    if judgement.verdict == "incorrect" and named:
        _settle(chat, asked, text, correct=False, comment=named.say, mistake=named.id)
        return
    credited = [idea for idea in prompt.ideas if idea.id in judgement.found - set(asked.found)]
    if credited and len(judgement.found) < len(prompt.ideas):
        asked.found += [idea.id for idea in credited]
        chat.add(Paragraph(" ".join(idea.credit for idea in credited)))
        _follow_up(chat, asked, as_choice=False)
    else:
        chat.unclear = True
        chat.tell(
            "explanation-not-there" if judgement.verdict == "incorrect" else "explanation-unsure"
        )
        _follow_up(chat, asked, as_choice=True)


def take_choice(chat: Exchange, asked: OpenPrompt, text: str, marking: Marking) -> None:
    prompt, choice = chat.course.prompts[asked.prompt], asked.choice
    assert choice is not None
    assert asked.idea is not None
    asked.tries += 1
    if marking.verdict == "incorrect":
        why_not = choice.diagnosis(marking.mistake)
        _settle(chat, asked, text, correct=False, comment=why_not.say if why_not else "")
    elif marking.verdict == "correct":
        asked.found.append(asked.idea)
        if _missing(prompt, asked):
            chat.add(Paragraph(choice.show))
            _follow_up(chat, asked, as_choice=True)
        else:
            _settle(chat, asked, text, correct=True)
    elif chat.judge(prompt.id).judge(text, frozenset(asked.found)).verdict == "correct":
        _settle(chat, asked, text, correct=True)
    else:
        chat.unclear = True
        chat.tell("pick-an-option")
        ask_part(chat, choice.ask)
        offer_answers(chat)


def give_hint(chat: Exchange, asked: OpenPrompt) -> None:
    prompt = chat.course.prompts[asked.prompt]
    asked.hints += 1
    asked.helped = True
    if asked.hints > 1 and not asked.choice:
        walk_on(chat, asked)
        return
    if asked.hints == 1:
        chat.add(Paragraph(prompt.hint, chat.say("lead-hint", number=asked.hints)))
    else:
        chat.tell("hint-none-for-step")
    if asked.idea:
        ask_part(chat, follow_up_text(prompt, asked))
    offer_answers(chat, offer_walk=not asked.choice)


def walk_on(chat: Exchange, asked: OpenPrompt) -> None:
    if asked.choice:
        _settle(chat, asked, "", correct=False)
    else:
        chat.tell("explanation-walk")
        _follow_up(chat, asked, as_choice=True)


def dispute(chat: Exchange) -> bool:
    """For "that's not what I meant". False if no explanation has just been misread."""
    learner, asked, last = chat.learner, chat.learner.open, chat.learner.last
    if isinstance(asked, OpenPrompt) and asked.tries:
        chat.tell("dispute-open")
        _follow_up(chat, asked, as_choice=True)
        return True
    if last is None or last.before is None or last.prompt not in chat.course.prompts:
        return False
    prompt = chat.course.prompts[last.prompt]
    # The miss is taken back, and the follow-up decides instead.
    drawn = chat.progress.record(prompt.skill).drawn
    chat.progress.skills[prompt.skill] = last.before
    last.before.drawn = drawn
    chat.progress.misses_in_a_row, chat.progress.owed = 0, None
    learner.last = Closed(last.number, last.correct, prompt=last.prompt)
    park(chat)
    learner.open = asked = OpenPrompt(prompt=prompt.id, fingerprint=prompt_fingerprint(prompt))
    chat.tell("dispute-upheld")
    _set_follow_up(chat, asked, as_choice=True)
    show_open(chat, "lead-new")
    return True


def _missing(prompt: Prompt, asked: OpenPrompt) -> list[Idea]:
    return [idea for idea in prompt.ideas if idea.id not in asked.found]


def _follow_up(chat: Exchange, asked: OpenPrompt, *, as_choice: bool) -> None:
    _set_follow_up(chat, asked, as_choice=as_choice)
    ask_part(chat, follow_up_text(chat.course.prompts[asked.prompt], asked))
    offer_answers(chat)


def _set_follow_up(chat: Exchange, asked: OpenPrompt, *, as_choice: bool) -> None:
    idea = _missing(chat.course.prompts[asked.prompt], asked)[0]
    asked.idea, asked.helped = idea.id, True
    rng = Random(f"{chat.progress.seed} {chat.progress.drawn} {idea.id}")
    asked.choice = choice_step(idea, rng) if as_choice else None
    chat.retire_buttons()


def choice_step(idea: Idea, rng: Random) -> Step:
    choice = idea.choice
    options = [choice.right, *choice.wrong]
    rng.shuffle(options)
    wrong = tuple(
        Diagnosis(f"option-{number}", option, why_not)
        for number, (option, why_not) in enumerate(choice.wrong.items(), 1)
    )
    mistakes = tuple((known.mistake, known.value) for known in wrong)
    key = Key("label", choice.right, options=tuple(options), mistakes=mistakes)
    return Step(idea.credit, choice.ask, key=key, answer=choice.right, diagnoses=wrong)


def _settle(
    chat: Exchange,
    asked: OpenPrompt,
    text: str,
    *,
    correct: bool,
    comment: str = "",
    mistake: str | None = None,
) -> None:
    prompt, turn = chat.course.prompts[asked.prompt], chat.progress.closed
    if text:
        chat.add(
            Paragraph(comment, chat.say.vary(turn, "verdict-right" if correct else "verdict-wrong"))
        )
    chat.tell("model-answer", answer=prompt.model_answer)
    chat.gloss(comment, prompt.model_answer)
    # Only the reading of free text can be disputed, not a tap.
    before = deepcopy(chat.progress.record(prompt.skill)) if mistake else None
    close(
        chat,
        Attempt(
            prompt.skill,
            prompt.id,
            prompt.level,
            text[:_KEPT_LENGTH],
            correct,
            asked.helped,
            mistake,
            (prompt.model_answer,),
        ),
        Evidence(
            prompt.skill,
            prompt.level,
            result_of(correct, asked.helped),
            own_words=True,
            mistake=mistake,
        ),
        Closed(turn + 1, correct, prompt=prompt.id, mistake=mistake, before=before),
    )
    if before:
        chat.offer(("button-dispute", "dispute"))
