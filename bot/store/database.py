"""Opening SQLite or PostgreSQL, with the settings that make a commit durable."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from bot.store.schema import bring_up_to_date
from engine.errors import TutorError

THROWAWAY = "sqlite://"
LOCK_WAIT_SECONDS = 3


class StoreError(TutorError):
    """The database is locked, full, damaged or out of reach."""


class LockedError(StoreError):
    """Another program holds the SQLite file, and can be expected to let go."""


@contextmanager
def store_errors() -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError) as error:
        original = getattr(error, "orig", error)
        is_locked = getattr(original, "sqlite_errorname", "").startswith("SQLITE_BUSY")
        # Later lines of a driver's message can quote the row, and so a learner's text.
        cause = str(original).partition("\n")[0].rstrip(".")
        kind = LockedError if is_locked else StoreError
        raise kind(f"Cannot use the database: {cause}.") from None


def locate(url: str | None) -> URL:
    if url is None:
        from platformdirs import user_data_path

        return URL.create("sqlite", database=str(user_data_path("bayes-tutor") / "tutor.db"))
    with suppress(ArgumentError, ValueError):
        parsed = make_url(url)
        if parsed.get_backend_name() in ("postgresql", "postgres"):
            return parsed.set(drivername="postgresql+psycopg")
        if parsed.get_backend_name() == "sqlite" and not parsed.host:
            return URL.create("sqlite", database=parsed.database)
    raise TutorError(
        "TUTOR_DATABASE_URL should look like sqlite:///path/to/tutor.db or "
        "postgresql://user:password@host/name."
    )


def sqlite_file(url: URL) -> Path | None:
    if url.drivername != "sqlite" or not url.database or url.database == ":memory:":
        return None
    return Path(url.database).expanduser()


def open_database(url: str | None) -> Engine:
    """The database at `url`, in the current format. None is the file in the user's data folder."""
    location = locate(url)
    file = sqlite_file(location)
    with store_errors():
        database = _sqlite(file) if location.drivername == "sqlite" else _postgres(location)
        try:
            with database.begin() as connection:
                bring_up_to_date(connection)
        except BaseException:
            database.dispose()
            raise
        # Only now, because a database that is refused must be left as it was.
        if file:
            with suppress(PermissionError):
                file.chmod(0o600)
            _use_write_ahead_log(database)
    return database


def empty_write_ahead_log(database: Engine) -> bool:
    """Deleted rows stay readable in SQLite's log until then. False if it is in use just now."""
    if (file := sqlite_file(database.url)) is None:
        return True
    with store_errors(), closing(sqlite3.connect(file, timeout=0)) as connection:
        in_use, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not in_use


def _use_write_ahead_log(database: Engine) -> None:
    """SQLite does not wait for a lock when it changes journal, so the waiting is done here."""
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    with closing(database.raw_connection()) as outside_transaction:
        while True:
            try:
                outside_transaction.cursor().execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.02)


def _sqlite(file: Path | None) -> Engine:
    if file and not file.exists():
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch(mode=0o600)
    database = create_engine(
        URL.create("sqlite", database=str(file) if file else None),
        poolclass=None if file else StaticPool,
        hide_parameters=True,
        connect_args={
            "timeout": LOCK_WAIT_SECONDS,
            "isolation_level": None,
            "check_same_thread": False,
        },
    )

    @event.listens_for(database, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = ON")

    @event.listens_for(database, "begin")
    def take_write_lock(connection: Connection) -> None:
        # A transaction that starts as a reader would fail on meeting a writer, without waiting.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return database


def _postgres(url: URL) -> Engine:
    patience = {"connect_timeout": "3", "tcp_user_timeout": "5000", "keepalives_idle": "5"}
    return create_engine(url.set(query={**patience, **url.query}), hide_parameters=True)
