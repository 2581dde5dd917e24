"""One event in a private chat, from arrival to its handler."""

from engine.answers.side.intents import SideMessage, read_side_message
from engine.dialogue.events import Blocked, Event, Pressed, Typed, Unreadable, Wake
from engine.dialogue.private import asking, exam_date, homework, personal_data, reminders
from engine.dialogue.private.awaited import take_awaited
from engine.dialogue.private.commands import run_command, welcome
from engine.dialogue.private.exchange import Exchange, digest
from engine.dialogue.private.in_words import command_in_words
from engine.dialogue.private.practice import (
    take_pick,
    take_side_message,
    take_suggestion,
    take_text,
)
from engine.dialogue.private.showing import options_of, show_open
from engine.dialogue.private.state import Awaiting, Open, OpenPrompt
from engine.dialogue.private.summary import exam_countdown
from engine.learner.review import SITTING_GAP, due_skills

_BUTTON_INTENTS = {
    "walk": SideMessage("dont_know"),
    "skip": SideMessage("skip"),
    "go": SideMessage("go_on"),
    "stop": SideMessage("stop"),
    "dispute": SideMessage("dispute"),
}


def handle(chat: Exchange, event: Event) -> None:
    learner = chat.learner
    if isinstance(event, Blocked):
        learner.reminder = None
        return
    if chat.progress.exam and chat.progress.exam.day < learner.today(chat.now):
        chat.progress.exam = None
    if isinstance(event, Wake):
        _note_break(chat)
        reminders.wake(chat)
        return
    if isinstance(event, Pressed) and not _still_works(chat, event.data):
        chat.notice = chat.say("old-button")
        return
    if _arrive(chat) and not (isinstance(event, Typed) and event.text.startswith("/")):
        chat.tell("question-withdrawn")
        asking.ask_next(chat)
        return
    awaiting, learner.awaiting = learner.awaiting, None
    chat.replying_to, learner.sign_off = learner.sign_off, None
    match event:
        case Pressed(data):
            _press(chat, data, awaiting)
        case Typed(text, quoted):
            # Half of a surrogate pair could not be stored.
            _read(chat, text.encode(errors="replace").decode().strip(), quoted, awaiting)
        case Unreadable(what):
            chat.intent, learner.awaiting = "chatter", awaiting
            chat.tell(f"unreadable-{what}")
            show_open(chat)


def _arrive(chat: Exchange) -> bool:
    """Notes that the learner is here. True if their open question had to be withdrawn."""
    learner, progress = chat.learner, chat.progress
    answering_reminder = learner.reminder is not None and learner.reminder.ignored > 0
    if chat.seconds - learner.last_seen > SITTING_GAP and not answering_reminder:
        _note_break(chat)
        # The last answer may have been a review, which is not where they had got to.
        skill = progress.current or progress.last_skill
        if progress.closed and skill in chat.course.skills:
            chat.tell(
                "welcome-back",
                skill=chat.course.skills[skill].name,
                closed=progress.closed,
                # As /progress counts them: an unfinished skill is still being learned.
                due=sum(map(progress.is_solid, due_skills(progress, chat.seconds))),
                countdown=exam_countdown(chat),
            )
    learner.last_seen = chat.seconds
    if learner.reminder:
        learner.reminder.ignored = 0
    if not _can_be_marked(chat, learner.parked):
        learner.parked = None
    if _can_be_marked(chat, learner.open):
        return False
    learner.open = None
    return True


def _note_break(chat: Exchange) -> None:
    learner, progress = chat.learner, chat.progress
    if chat.seconds - learner.last_seen <= SITTING_GAP:
        return
    progress.recheck, progress.reviews_in_a_row = True, 0
    learner.awaiting = learner.sign_off = None
    if learner.open:
        learner.open.stale = True
    if due_skills(progress, chat.seconds):
        progress.focus, progress.owed, progress.struggle, learner.parked = None, None, "", None


def _can_be_marked(chat: Exchange, asked: Open | None) -> bool:
    """A drawn question carries its own key, but an own-words one relies on the curriculum."""
    if not isinstance(asked, OpenPrompt):
        return True
    prompt = chat.course.prompts.get(asked.prompt)
    return prompt is not None and asking.prompt_fingerprint(prompt) == asked.fingerprint


def _still_works(chat: Exchange, data: str) -> bool:
    learner = chat.learner
    if data.startswith("/") or data in learner.offers.values():
        return True
    # A later button with the same label takes an option's place among the offers.
    options = options_of(learner.open) if learner.open else ()
    return any(data == f"{learner.token}:pick {index}" for index in range(len(options)))


def _press(chat: Exchange, data: str, awaiting: Awaiting | None) -> None:
    if data.startswith("/"):
        if not run_command(chat, data):
            chat.notice = chat.say("old-button")
        return
    action, _, argument = data.partition(":")[2].partition(" ")
    match action:
        case "pick":
            take_pick(chat, int(argument))
        case "hint":
            take_side_message(chat, SideMessage("hint"))
        case "suggestion":
            take_suggestion(chat)
        case "add":
            exam_date.add_track(chat, argument)
        case "forget" if awaiting == "forget":
            personal_data.forget(chat)
        case "forget":
            personal_data.ask_to_forget(chat)
        case "keep":
            personal_data.keep(chat)
        case "spread":
            homework.take_spread(chat, argument)
        case "solve-walk":
            homework.walk(chat)
        case "solve-show":
            homework.show_solution(chat)
        case _:
            if action == "go":
                welcome(chat)
            take_side_message(chat, _BUTTON_INTENTS[action])


def _read(chat: Exchange, text: str, quoted: str | None, awaiting: Awaiting | None) -> None:
    if run_command(chat, text):
        return
    asked = chat.learner.open
    # Options are left to the marker, which reads them better.
    is_option = asked is not None and text.casefold() in map(str.casefold, options_of(asked))
    if not is_option and (data := _button_named(chat, text)):
        _press(chat, data, awaiting)
    elif not is_option and (command := command_in_words(chat.course, text)):
        run_command(chat, command)
    elif awaiting and take_awaited(chat, awaiting, text):
        return
    elif not chat.progress.drawn and not chat.learner.open:
        _first_message(chat, text)
    elif quoted and _is_about_another_question(chat, quoted) and not read_side_message(text):
        chat.intent = "chatter"
        chat.tell("older-question")
        show_open(chat)
    else:
        take_text(chat, text)


def _first_message(chat: Exchange, text: str) -> None:
    side = read_side_message(text)
    if side and (side.intent in ("define", "stop", "progress") or side.topic in ("thanks", "help")):
        take_side_message(chat, side, text)
    else:
        chat.intent = "command" if side and side.intent in ("go_on", "skip") else "chatter"
        welcome(chat)
        asking.ask_next(chat)


def _button_named(chat: Exchange, text: str) -> str | None:
    """Any button can be typed."""
    typed, learner = text.casefold(), chat.learner
    return next((data for label, data in learner.offers.items() if label.casefold() == typed), None)


def _is_about_another_question(chat: Exchange, quoted: str) -> bool:
    """Whether the message that was replied to is from before the open question or step."""
    return chat.learner.open is not None and digest(quoted) not in chat.learner.said
