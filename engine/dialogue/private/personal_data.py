"""The learner's own data: /export, /forget, /privacy, and their revision sheet."""

from engine.dialogue.private.exchange import Exchange
from engine.dialogue.private.showing import offer_practice
from engine.dialogue.replies import Document
from engine.pages.revision import revision_sheet


def export(chat: Exchange) -> None:
    chat.request = "export"
    chat.tell("exported")
    offer_practice(chat)


def privacy(chat: Exchange) -> None:
    chat.tell("privacy")
    offer_practice(chat)


def ask_to_forget(chat: Exchange) -> None:
    chat.learner.awaiting = "forget"
    chat.tell("forget-confirm")
    chat.offer(("button-forget", "forget"), ("button-keep", "keep"))


def take_confirmation(chat: Exchange, text: str) -> bool:
    """A plain "yes" deletes nothing, since it could be meant for anything."""
    word = text.casefold().partition(" ")[0].strip(".,!")
    if word in ("yes", "yeah", "ok", "sure", "confirm", "delete"):
        chat.tell("forget-not-yet")
        ask_to_forget(chat)
    elif word in ("no", "cancel", "keep"):
        keep(chat)
    else:
        return False
    return True


def forget(chat: Exchange) -> None:
    chat.request = "forget"
    chat.tell("forgotten")


def keep(chat: Exchange) -> None:
    chat.tell("forget-cancelled")
    offer_practice(chat)


def send_sheet(chat: Exchange) -> None:
    met = [skill for skill in chat.course.skills if skill in chat.learner.lessons_given]
    if met:
        chat.slow_down()
        page = revision_sheet(chat.course, chat.progress, met, chat.learner.terms_met, chat.seconds)
        chat.document = Document("revision-sheet.html", page)
    chat.tell("sheet" if met else "sheet-empty")
    offer_practice(chat)
