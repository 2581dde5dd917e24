"""Locks between the processes that share a database."""

from enum import IntEnum

from sqlalchemy import Connection


class Lock(IntEnum):
    """Keys of PostgreSQL's advisory locks."""

    SCHEMA = 0xBA7E5_01
    INBOX = 0xBA7E5_02
    LEAD = 0xBA7E5_03


def is_postgres(connection: Connection) -> bool:
    return connection.dialect.name == "postgresql"


def hold_until_commit(connection: Connection, lock: Lock) -> None:
    # On SQLite every transaction already holds the whole database.
    if is_postgres(connection):
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({lock:d})")
