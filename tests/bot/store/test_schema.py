import json
import sqlite3
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.store.database import StoreError, open_database
from bot.store.inbox import read_inbox
from bot.store.learners import LearnerRecord
from bot.store.outbox import read_outbox, tagged_message
from bot.store.schema import run_migrations
from bot.store.tables import REVISION, metadata
from engine.errors import TutorError
from tests.bot.store.contents import connected, rows
from tests.fake_telegram.bot_process import ROOT, free_port


def test_the_migrations_arrive_at_the_current_tables(database_url):
    with connected(database_url) as connection:
        run_migrations(connection)
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == REVISION
        assert compare_metadata(context, metadata) == []


def test_replicas_can_start_together_on_an_empty_database(database_url):
    with ThreadPoolExecutor(4) as replicas:
        for database in list(replicas.map(open_database, [database_url] * 4)):
            database.dispose()
    assert rows(database_url, "alembic_version") == [(REVISION,)]


def test_a_newer_database_is_refused_untouched(tmp_path):
    file = tmp_path / "tutor.db"
    with closing(sqlite3.connect(file)) as newer:
        newer.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = file.read_bytes(), file.stat().st_mode
    with pytest.raises(TutorError, match="newer release"):
        open_database(f"sqlite:///{file}")
    assert (file.read_bytes(), file.stat().st_mode) == before
    assert list(tmp_path.iterdir()) == [file]


def test_a_database_of_the_first_format_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(Path(__file__).with_name("first_format.sql").read_text())
    database = open_database(f"sqlite:///{tmp_path}/old.db")
    held = json.loads(LearnerRecord(database, 42).export().content)
    assert held["state"] == {"turns": 2, "wake_at": 1800003600}
    assert held["next_wake_up"] == "2027-01-15T09:00:00+00:00"
    assert [attempt["answer"] for attempt in held["attempts"]] == ["0.18"]
    assert [message["text"] for message in held["messages_set_aside"]] == ["raise"]
    with database.begin() as connection:
        assert [update.payload["text"] for update in read_inbox(connection, 0, 9)] == ["waiting"]
        assert [message.payload["text"] for message in read_outbox(connection, 42, 9)] == ["unsent"]
        assert tagged_message(connection, 42, "board") == 1001
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_the_files_are_private_to_their_owner(tmp_path):
    (tmp_path / "made-before.db").touch(mode=0o644)
    for name in ("made-before.db", "new/folder/tutor.db"):
        database = open_database(f"sqlite:///{tmp_path}/{name}")
        LearnerRecord(database).load()
        files = list(tmp_path.glob(f"{name}*"))
        assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600] * 3


def test_opening_does_not_import_alembic(tmp_path):
    script = (
        "import sys; from bot.store.database import open_database as o;"
        "o(sys.argv[1]); o(sys.argv[1]); sys.exit('alembic' in sys.modules)"
    )
    command = [sys.executable, "-c", script, f"sqlite:///{tmp_path}/tutor.db"]
    assert subprocess.run(command, cwd=ROOT).returncode == 0


@pytest.mark.parametrize("url", ["nonsense", "mysql://a:hunter2@127.0.0.1/c", "sqlite://tutor.db"])
def test_an_unusable_address_is_explained(url):
    with pytest.raises(TutorError, match="TUTOR_DATABASE_URL should look like"):
        open_database(url)


def test_an_unusable_database_is_named_without_its_password(tmp_path):
    (tmp_path / "notes.txt").write_text("These are not the bytes of a database.")
    with pytest.raises(StoreError, match="not a database"):
        open_database(f"sqlite:///{tmp_path}/notes.txt")
    with pytest.raises(StoreError, match="refused") as error:
        open_database(f"postgresql://tutor:hunter2@127.0.0.1:{free_port()}/tutor")
    assert "hunter2" not in str(error.value)
