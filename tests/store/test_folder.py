import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kahvehane.store.database import Database
from kahvehane.store.failures import Unusable
from kahvehane.store.folder import DATABASE, open_folder
from kahvehane.store.migrating import MIGRATIONS
from kahvehane.store.schema import people

AYSE = {"id": "a", "nickname": "Ayşe", "created_at": 0}


def query(database, sql):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(sql).fetchall()


def later_release(tmp_path, *statements):
    """This release's migrations, and one more."""
    scripts = Path(shutil.copytree(MIGRATIONS, tmp_path / "migrations"))
    newest = max(script.name for script in (scripts / "versions").glob("*.py"))[:4]
    body = "".join(f"    op.execute({statement!r})\n" for statement in statements)
    text = f"from alembic import op\nrevision = '9999'\ndown_revision = '{newest}'\ndef upgrade():\n{body}"
    (scripts / "versions/9999_later.py").write_text(text)
    return scripts, newest


def test_a_commit_is_durable_in_a_folder_of_any_name(tmp_path):
    with open_folder(tmp_path / "new 100% ş?") as engine, engine.connect() as connection:
        names = "journal_mode", "synchronous", "fullfsync"
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names] == ["wal", 2, 1]


def test_in_a_folder_that_anyone_can_read_the_salons_files_are_their_owners_alone(tmp_path):
    def modes():
        return {file.name.removeprefix(DATABASE): file.stat().st_mode & 0o777 for file in folder.glob(f"{DATABASE}*")}

    (folder := tmp_path / "data").mkdir(mode=0o755)
    with open_folder(folder):
        assert modes() == {"": 0o600, "-wal": 0o600, "-shm": 0o600}
    (folder / DATABASE).chmod(0o644)  # As an earlier release left it.
    with open_folder(folder, later_release(tmp_path, "SELECT 1")[0]):
        assert list(modes().values()) == [0o600] * 4
    assert folder.stat().st_mode & 0o777 == 0o755


@pytest.mark.anyio
async def test_a_write_that_begins_by_reading_waits_for_another_processs(engine):
    def read_and_write(connection):
        connection.execute(people.select()).all()
        connection.execute(people.insert(), AYSE)

    with closing(sqlite3.connect(engine.url.database)) as other:
        other.execute("INSERT INTO settings VALUES ('entry', 'closed')")
        asyncio.get_running_loop().call_later(0.1, other.commit)
        await (database := Database(engine)).write(read_and_write)
    await database.close()
    assert query(engine.url.database, "SELECT nickname FROM people") == [("Ayşe",)]


def test_a_second_server_on_one_folder_is_refused(tmp_path):
    with open_folder(tmp_path), pytest.raises(Unusable, match="already serving"), open_folder(tmp_path):
        pass


def test_a_database_is_copied_with_its_write_ahead_log_before_it_is_migrated(tmp_path):
    scripts, newest = later_release(tmp_path, "DELETE FROM people")
    with open_folder(tmp_path / "live") as engine:
        with engine.begin() as connection:
            connection.execute(people.insert(), AYSE)
        crashed = Path(shutil.copytree(tmp_path / "live", tmp_path / "crashed"))
    assert (crashed / f"{DATABASE}-wal").stat().st_size
    with open_folder(crashed, scripts):
        assert query(crashed / f"{DATABASE}.{newest}.bak", "SELECT nickname FROM people") == [("Ayşe",)]
        assert query(crashed / DATABASE, "SELECT nickname FROM people") == []


def test_a_migration_that_fails_leaves_nothing_half_done(tmp_path):
    scripts, _ = later_release(tmp_path, "DROP TABLE moves", "NONSENSE")
    with open_folder(tmp_path / "data"):
        pass
    with pytest.raises(Unusable), open_folder(tmp_path / "data", scripts):
        pass
    assert query(tmp_path / "data" / DATABASE, "SELECT * FROM moves") == []


def test_data_from_a_newer_release_is_refused_untouched(tmp_path):
    with open_folder(tmp_path / "data", later_release(tmp_path, "DROP TABLE bars")[0]):
        pass
    before = (tmp_path / "data" / DATABASE).read_bytes()
    with pytest.raises(Unusable, match="newer Kahvehane"), open_folder(tmp_path / "data"):
        pass
    assert (tmp_path / "data" / DATABASE).read_bytes() == before


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (tmp_path / DATABASE).write_text("alışveriş listesi" * 20)
    with pytest.raises(Unusable, match="not a database"), open_folder(tmp_path):
        pass
    assert (tmp_path / DATABASE).read_text() == "alışveriş listesi" * 20
