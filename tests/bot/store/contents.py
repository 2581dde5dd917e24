"""Looking inside a database from outside the bot."""

from contextlib import contextmanager

from sqlalchemy import MetaData, NullPool, create_engine

from bot.store.database import locate


@contextmanager
def connected(url):
    with create_engine(locate(url), poolclass=NullPool).begin() as connection:
        yield connection


def rows(url, table):
    with connected(url) as connection:
        return connection.exec_driver_sql(f"SELECT * FROM {table}").all()


def tables_holding(url, wanted):
    """Every table is searched, whatever tables there are."""
    with connected(url) as connection:
        found = MetaData()
        found.reflect(connection)
        return {
            name
            for name, table in found.tables.items()
            if str(wanted) in str(connection.execute(table.select()).all())
        }
