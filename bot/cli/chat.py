"""`bayes-tutor chat`, and `bayes-tutor run`, which chooses between it and `serve`."""

import io
import sys
from typing import Annotated

import typer


def chat(
    seed: Annotated[
        int | None, typer.Option(help="Draw the same questions every time, in a throwaway store.")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="One JSON line in, one JSON line out.")
    ] = False,
    show_answers: Annotated[
        bool, typer.Option("--show-answers", help="An author's preview, in a throwaway store.")
    ] = False,
) -> None:
    """Practise in the terminal."""
    from bot.settings import load_settings
    from bot.store.database import THROWAWAY, open_database
    from bot.store.learners import LearnerRecord
    from bot.terminal.session import Session
    from engine.course.load import load_course
    from engine.dialogue.tutor import Tutor

    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    settings = load_settings()
    tutor = Tutor(load_course(settings.curriculum))
    is_trial = (seed is not None or show_answers) and not settings.database_url
    database = open_database(THROWAWAY if is_trial else settings.database_url)
    session = Session(tutor, LearnerRecord(database), seed, is_trial=is_trial)
    try:
        if not as_json:
            from bot.terminal.interactive import run_interactive

            run_interactive(session, show_answers=show_answers)
        else:
            from bot.terminal.scripted import run_scripted

            if not run_scripted(session, show_answers=show_answers):
                raise typer.Exit(1)
    finally:
        database.dispose()


def run() -> None:
    """Serve Telegram if a token is set, or else open the terminal chat."""
    from bot.cli.serve import serve
    from bot.settings import load_settings

    if load_settings().token:
        serve()
    else:
        chat()
