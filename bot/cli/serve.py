"""`bayes-tutor serve`."""


def serve() -> None:
    """Run the Telegram bot. It needs TELEGRAM_BOT_TOKEN."""
    from bot.settings import load_settings
    from bot.telegram.api import checked_token
    from bot.telegram.process import run_bot
    from engine.course.load import load_course
    from engine.dialogue.groups.tutor import GroupTutor
    from engine.dialogue.tutor import Tutor

    settings = load_settings()
    checked_token(settings)
    course = load_course(settings.curriculum)
    run_bot(settings, Tutor(course), groups=GroupTutor(course))
