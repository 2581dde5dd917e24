"""The `bayes-tutor` command. Each command imports what it needs when it runs, to start fast."""

import sys

import typer

from bot.cli.backup import backup
from bot.cli.check import check
from bot.cli.serve import serve
from engine.errors import TutorError

app = typer.Typer(
    help="A Socratic tutor for the Bayes classifier.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(serve)
app.command()(check)
app.command()(backup)


@app.callback()
def _commands() -> None:
    pass


def main() -> None:
    try:
        app()
    except TutorError as error:
        sys.exit(f"bayes-tutor: {error}")
