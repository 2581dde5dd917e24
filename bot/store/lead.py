"""Which of the processes on a database applies updates and sends replies.

Telegram limits a bot, not a process, to fewer messages than one process can send. So one replica
leads while the rest only store updates, and order, timers and the send rate have a single owner.
The lead is a lock that the system frees when its holder dies.
"""

import sqlite3

from sqlalchemy import Connection

from bot.store.database import sqlite_file
from bot.store.locks import Lock, is_postgres

# PostgreSQL ends the session of a process that is silent for this long, which frees its locks.
SILENCE_SECONDS = 6


def end_session_on_silence(connection: Connection) -> None:
    if is_postgres(connection):
        with connection.begin():
            for limit in ("idle_session", "idle_in_transaction_session", "statement"):
                connection.exec_driver_sql(f"SET {limit}_timeout = '{SILENCE_SECONDS}s'")


class Lead:
    def __init__(self) -> None:
        self._lock_file: sqlite3.Connection | None = None

    def try_to_take(self, connection: Connection) -> bool:
        """On PostgreSQL the lead lasts as long as `connection`, so a former one cannot write."""
        if is_postgres(connection):
            taken = connection.exec_driver_sql(f"SELECT pg_try_advisory_lock({Lock.LEAD:d})")
            return bool(taken.scalar())
        file = sqlite_file(connection.engine.url)
        if file is None or self._lock_file:
            return True
        # An empty database beside the real one serves as a file lock on every system.
        path = file.resolve().with_name(f"{file.resolve().name}-lead")
        lock_file = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)
        try:
            path.chmod(0o600)
            lock_file.execute("PRAGMA journal_mode = OFF")
            lock_file.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            lock_file.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                return False
            raise
        self._lock_file = lock_file
        return True

    def release(self) -> None:
        if self._lock_file:
            self._lock_file.close()
