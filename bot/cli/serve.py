"""`bayes-tutor serve`."""


def serve() -> None:
    """Run the Telegram bot. It needs TELEGRAM_BOT_TOKEN."""
    from engine.dialogue.tutor import Tutor

    from bot.settings import load_settings
    from bot.telegram.api import checked_token
    from bot.telegram.process import run_bot
    from engine.course.load import load_course

    settings = load_settings()
    checked_token(settings)
    run_bot(settings, Tutor(load_course(settings.curriculum)))
