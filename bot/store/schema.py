"""Bringing a database to the current format. Alembic is slow to import, so it runs only to
upgrade: an empty database is given the current tables directly."""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, inspect, select

from bot.store.locks import Lock, hold_until_commit
from bot.store.tables import REVISION, metadata
from engine.errors import TutorError

MIGRATIONS = Path(__file__).with_name("migrations")

_version = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def bring_up_to_date(connection: Connection) -> None:
    hold_until_commit(connection, Lock.SCHEMA)
    if not inspect(connection).has_table(_version.name):
        metadata.create_all(connection, checkfirst=False)
        _version.create(connection)
        connection.execute(_version.insert().values(version_num=REVISION))
        return
    found = connection.scalar(select(_version))
    if found == REVISION:
        return
    if found not in {script.name.partition("_")[0] for script in MIGRATIONS.glob("versions/*.py")}:
        raise TutorError(
            f"The database was written by a newer release of Bayes Tutor (format {found}; this "
            f"release knows up to {REVISION}). It was left untouched. Upgrade Bayes Tutor."
        )
    run_migrations(connection)


def run_migrations(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
