"""A consistent copy of a SQLite database that may be in use."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.store.database import locate, sqlite_file, store_errors
from engine.errors import TutorError


def back_up(url: str | None, target: Path) -> None:
    source = sqlite_file(locate(url))
    if source is None:
        raise TutorError("backup copies a SQLite file. For PostgreSQL, use pg_dump.")
    if not source.is_file():
        raise TutorError(f"There is no database at {source}.")
    live = source.resolve()
    if target.resolve() in {Path(f"{live}{end}") for end in ("", "-wal", "-shm", "-lead")}:
        raise TutorError(f"{target} is the live database. Give the copy another name.")
    try:
        # Made beside the target and then moved, so that a failure spoils no earlier backup.
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder) / "backup.db"
            draft.touch(mode=0o600)
            with (
                store_errors(),
                closing(sqlite3.connect(live)) as original,
                closing(sqlite3.connect(draft)) as copy,
            ):
                original.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            draft.replace(target)
    except OSError as error:
        raise TutorError(f"Cannot write {target}: {error.strerror}.") from None
