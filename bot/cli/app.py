"""The `bayes-tutor` command. Each command imports what it needs when it runs, to start fast."""

import io
import sys

import typer

from bot.cli.backup import backup
from bot.cli.chat import chat, run
from bot.cli.check import check
from bot.cli.mark import mark
from bot.cli.schema import schema
from bot.cli.serve import serve
from bot.cli.solve import solve
from bot.cli.worksheet import worksheet
from engine.errors import TutorError

app = typer.Typer(
    help="A Socratic tutor for the Bayes classifier.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(chat)
app.command()(serve)
app.command(hidden=True)(run)
app.command()(worksheet)
app.command()(solve)
app.command()(mark)
app.command()(check)
app.command()(schema)
app.command()(backup)


def main() -> None:
    # Pages and JSON are UTF-8 whatever the locale says.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app()
    except TutorError as error:
        sys.exit(f"bayes-tutor: {error}")
