"""Opening a data folder: one server at a time, a durable SQLite database, migrated to the newest schema."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError

from kahvehane.store.failures import Unusable
from kahvehane.store.migrating import MIGRATIONS, Migrations

DATABASE = "kahvehane.sqlite3"


@contextmanager
def open_folder(folder: Path, migrations: Path = MIGRATIONS, beside_server: bool = False) -> Iterator[Engine]:
    """With `beside_server` a server may be running on the folder, provided that there is nothing to migrate."""
    with ExitStack() as stack:
        try:
            # The database holds the hands of matches in play, so other users of the machine are kept out.
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = FileLock(folder / "serve.lock", blocking=False)
            if not beside_server:
                stack.enter_context(lock)
            (database := folder / DATABASE).open("ab").close()
            engine = _connect(database)
            stack.callback(engine.dispose)
            _migrate(engine, database, Migrations(migrations), lock)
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


def _connect(database: Path) -> Engine:
    # Parameters stay out of error messages, and so out of logs, because a deal is one of them.
    # The connection that was used last is used next: a write through any other empties its cache of pages.
    engine = create_engine(URL.create("sqlite", database=str(database)), hide_parameters=True, pool_use_lifo=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        # The driver's own transactions leave out schema changes; ours make a migration all or nothing.
        connection.isolation_level = None
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _migrate(engine: Engine, database: Path, migrations: Migrations, lock: BaseFileLock) -> None:
    with engine.connect() as connection:
        found = migrations.found(connection, database)
    if found == migrations.newest:
        return
    if found is not None:
        # A copy of the file would miss what is still in the write-ahead log.
        with closing(sqlite3.connect(database)) as source, closing(sqlite3.connect(f"{database}.{found}.bak")) as copy:
            source.backup(copy)
    with lock, engine.begin() as connection:
        migrations.upgrade(connection)
