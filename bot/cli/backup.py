"""`bayes-tutor backup`."""

from pathlib import Path
from typing import Annotated

import typer


def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")]) -> None:
    """Copy the SQLite database, safely even while the bot is serving."""
    from bot.settings import load_settings
    from bot.store.backup import back_up

    back_up(load_settings().database_url, file)
    typer.echo(f"Backed up to {file}")
