"""Opening a data folder: one server at a time, a durable SQLite database, migrated to the newest schema."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from kahvehane.store.failures import Unusable
from kahvehane.store.job_progress import Progress
from kahvehane.store.migrating import MIGRATIONS, Migrations, pack_backlog
from kahvehane.store.writer import WRITES, for_writing

DATABASE = "kahvehane.sqlite3"
BACKUPS = "backups"
PAGES_AT_ONCE = 4096
MOST_FREE = 0.2
"""The share of its pages that a database may leave unused when the salon starts or stops."""
PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # A plain fsync on macOS leaves the data in the drive's cache.
    "foreign_keys=ON",
    "secure_delete=ON",  # What is deleted is overwritten.
)


@contextmanager
def open_folder(folder: Path, migrations: Path = MIGRATIONS, beside_server: bool = False) -> Iterator[Engine]:
    """The folder's database, migrated.

    With `beside_server` a server may be running on the folder, provided that there is nothing to migrate.
    """
    with ExitStack() as stack:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = FileLock(folder / "serve.lock", blocking=False)
            if not beside_server:
                stack.enter_context(lock)
            _create_private(database := folder / DATABASE)
            for file in folder.glob(f"{DATABASE}*"):
                _keep_private(file)
            engine = _connect(database)
            stack.callback(engine.dispose)
            _migrate(engine, database, Migrations(migrations), lock)
            if not beside_server:
                pack_backlog(engine, for_writing(engine).begin)
                _compact(engine)
                stack.callback(_compact, engine)
        except Timeout:
            raise Unusable(f"another Kahvehane is already serving from {folder}") from None
        except FileExistsError:
            raise Unusable(f"the data folder {folder} is a file, not a folder") from None
        except OSError as error:
            raise Unusable(f"cannot write to the data folder {folder}: {error.strerror}") from None
        except (DBAPIError, sqlite3.Error) as error:
            cause = getattr(error, "orig", error)
            raise Unusable(f"cannot use the database {folder / DATABASE}: {cause}") from None
        yield engine


def empty_log(engine: Engine) -> None:
    """Checkpoint: move the write-ahead log into the database, and cut it to nothing, with the old pages that it holds.

    While somebody else is reading or writing, or the disk is full, the log stays for the next time.
    """
    with suppress(sqlite3.Error), _side_connection(engine) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _compact(engine: Engine) -> None:
    """Give the disk back the room that packing has freed, if there is much. On a full disk it is left for next time."""
    with suppress(sqlite3.Error), _side_connection(engine) as connection:
        free, pages = connection.execute("SELECT * FROM pragma_freelist_count, pragma_page_count").fetchone()
        if free > MOST_FREE * pages:
            connection.execute("VACUUM")
    empty_log(engine)


@contextmanager
def _side_connection(engine: Engine) -> Iterator[sqlite3.Connection]:
    """A connection outside any transaction, which gives up rather than keep others waiting."""
    with closing(sqlite3.connect(str(engine.url.database), timeout=0.05)) as connection:
        _configure(connection)
        yield connection


def _configure(connection: sqlite3.Connection, *_: Any) -> None:
    # The driver's own transactions leave out schema changes; ours make a migration all or nothing.
    connection.isolation_level = None
    for pragma in PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _create_private(file: Path) -> None:
    """SQLite gives its other files the same permissions."""
    os.close(os.open(file, os.O_CREAT | os.O_WRONLY, 0o600))


def _keep_private(file: Path) -> None:
    """It holds hands and password hashes, and the folder may be one that others can read."""
    with suppress(FileNotFoundError):  # The log goes with the last connection of another process.
        if os.name == "posix" and (found := file.stat()).st_mode & 0o077 and os.geteuid() in (0, found.st_uid):
            file.chmod(found.st_mode & 0o700)


def _connect(database: Path) -> Engine:
    # Parameters stay out of error messages, and so out of logs, because a deal is one of them.
    # The connection that was used last is used next: a write through any other empties its cache of pages.
    engine = create_engine(URL.create("sqlite", database=str(database)), hide_parameters=True, pool_use_lifo=True)
    event.listen(engine, "connect", _configure)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # One that began by reading could not wait for another process's write: it would fail at once.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get(WRITES) else "BEGIN")

    return engine


def _migrate(engine: Engine, database: Path, migrations: Migrations, lock: BaseFileLock) -> None:
    with engine.connect() as connection:
        found = migrations.found(connection, database)
    if found == migrations.newest:
        return
    if found is not None:
        # A copy of the file would miss what is still in the write-ahead log.
        _create_private(kept := Path(f"{database}.{found}.bak"))
        with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(kept)) as copy:
            progress = Progress(f"Before migrating, copying the database's pages to {kept.name}")
            source.backup(copy, pages=PAGES_AT_ONCE, progress=lambda _, left, pages: progress.show(pages - left, pages))
    with lock, for_writing(engine).begin() as connection:
        migrations.upgrade(connection)
