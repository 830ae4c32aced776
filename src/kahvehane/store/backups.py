"""A salon as one SQLite file, taken while it serves; and putting such a file in its place.

Every failure is `Unusable`, and has lost nothing.
"""

import os
import shutil
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir, mkdtemp
from threading import Event

from filelock import FileLock, Timeout
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from kahvehane.store import postgres, schema
from kahvehane.store.failures import Unusable, cause_of
from kahvehane.store.folder import DATABASE, PAGES_AT_ONCE, open_folder
from kahvehane.store.migrating import Migrations
from kahvehane.store.secrecy import conceal, reseal
from kahvehane.store.transfer import copy_rows, copy_salon

PARTS = (DATABASE, f"{DATABASE}-wal", f"{DATABASE}-shm")
SURE_TABLES = {"alembic_version", "people", "matches", "moves"}
SCRATCH = ".kahvehane-"
"""How the name of a folder for drafts begins."""
INSTRUCTIONS_AT_ONCE = 100_000


def back_up(folder: Path, file: Path, stop: Event | None = None) -> None:
    """It takes no lock and migrates nothing, so it suits a running salon, and one that is about to be upgraded.

    It fails soon after `stop` is set.
    """
    if not (folder / DATABASE).is_file():
        raise Unusable(f"there is no salon in {folder}; name its folder with --data")
    with _new_file(file) as draft:
        _copy_salon(folder / DATABASE, draft, stop)


def write_concealed(draft: Path, file: Path, stop: Event) -> None:
    """Take the live hands out of a copy that has a folder to itself, and write it anew, so that no old page is left."""
    try:
        with open_folder(draft.parent, beside_server=True) as engine, engine.begin() as connection:
            conceal(connection)
        with closing(sqlite3.connect(draft)) as source:
            source.set_progress_handler(stop.is_set, INSTRUCTIONS_AT_ONCE)
            source.execute("VACUUM INTO ?", [str(file)])
    except (DBAPIError, sqlite3.Error) as error:
        raise Unusable(f"cannot write {file}: {cause_of(error)}") from None


def restore(file: Path, folder: Path, keep_secrets: bool = False) -> Path | None:
    """Give the folder in which the replaced salon is kept, if there was one. It may have been too damaged to open."""
    with explaining_os_errors(f"cannot restore into {folder}"), _ready_copy(file, folder, keep_secrets) as ready:
        try:
            with FileLock(folder / "serve.lock", blocking=False):
                kept = _keep(folder) if (folder / DATABASE).exists() else None
                # The old write-ahead log would be played over the new database.
                for part in PARTS[1:]:
                    (folder / part).unlink(missing_ok=True)
                _sync(folder)
                _put_in_place(ready, folder / DATABASE)
        except Timeout:
            raise Unusable(f"a Kahvehane is serving from {folder}; stop it, and restore again") from None
    return kept


def back_up_postgres(address: str, file: Path) -> None:
    """The same kind of file, from one snapshot of the database. It holds up no node, and migrates nothing."""
    engine, migrations = postgres.connect(address), Migrations()
    name = postgres.name_of(engine)
    try:
        with _new_file(file) as draft, engine.connect() as source:
            postgres.lift_timeouts(source)
            if (found := migrations.found(source, name)) is None:
                raise Unusable(f"there is no salon in {name}")
            if found != migrations.newest:
                raise Unusable(f"{name} has the older schema {found}; back it up with the release that serves it")
            with open_folder(copy := draft.with_name("copy")) as target, target.begin() as rows:
                _copy_without_nodes(source, rows)
            _copy_salon(copy / DATABASE, draft)
    except DBAPIError as error:
        raise Unusable(f"cannot back up {name}: {cause_of(error)}") from None
    finally:
        engine.dispose()


def restore_postgres(file: Path, address: str, keep_secrets: bool = False) -> None:
    """Restore a backup, but only into an empty database.

    Nothing can prove that no frozen node will wake and write to one that was in use.
    """
    with (
        explaining_os_errors(f"cannot unpack {file}"),
        _ready_copy(file, Path(gettempdir()), keep_secrets) as ready,
        open_folder(ready.parent) as source,
        postgres.open_postgres(address) as target,
    ):
        copy_salon(source, target)


def _copy_without_nodes(source: Connection, target: Connection) -> None:
    """A restored salon has nodes of its own, and a name of its own on a bus that the original may still use."""
    for table in schema.metadata.sorted_tables:
        copy_rows(table, source.execution_options(stream_results=True), target)
    target.execute(schema.nodes.delete())
    target.execute(schema.tables.update().values(keeper=None))
    target.execute(schema.settings.delete().where(schema.settings.c.name == "salon"))


@contextmanager
def _new_file(file: Path) -> Iterator[Path]:
    """A draft that takes the file's name only when it is whole and on the disk."""
    if os.path.lexists(file):
        raise Unusable(f"{file} exists already; give the name of a new file")
    with explaining_os_errors(f"cannot write {file}"), TemporaryDirectory(prefix=SCRATCH, dir=file.parent) as scratch:
        yield Path(scratch, DATABASE)
        _put_in_place(Path(scratch, DATABASE), file)


@contextmanager
def _ready_copy(file: Path, folder: Path, keep_secrets: bool) -> Iterator[Path]:
    """A checked copy of a backup, migrated and as a rule resealed, in a scratch folder inside `folder`."""
    if not file.is_file():
        raise Unusable(f"there is no file {file}")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".restoring-", dir=folder) as scratch:
        _copy_salon(file, copy := Path(scratch, DATABASE))
        try:
            with open_folder(copy.parent) as engine, engine.begin() as connection:
                if not keep_secrets:
                    reseal(connection)
        except Unusable as error:
            raise Unusable(str(error).replace(str(copy), str(file))) from None
        yield copy


def _copy_salon(source: Path, target: Path, stop: Event | None = None) -> None:
    """Copy a database in one transaction, which is one moment of the source and does not hold up its writer.

    The copy is checked.
    """

    def is_stopped() -> bool:
        return bool(stop and stop.is_set())

    def go_on(*_: int) -> None:
        if is_stopped():
            raise sqlite3.OperationalError("interrupted")

    try:
        with (
            closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=rw", uri=True)) as original,
            closing(sqlite3.connect(target)) as copy,
        ):
            original.execute("BEGIN")
            original.execute("SELECT count(*) FROM sqlite_master").fetchall()
            original.backup(copy, pages=PAGES_AT_ONCE, progress=go_on)
            original.rollback()
            copy.set_progress_handler(is_stopped, INSTRUCTIONS_AT_ONCE)
            copy.execute("PRAGMA journal_mode=DELETE")  # So that it stays one file, and opens on a read-only disk.
            verdict = copy.execute("PRAGMA integrity_check(1)").fetchone()[0]
            tables = {name for (name,) in copy.execute("SELECT name FROM sqlite_master")}
    except sqlite3.Error as error:
        raise Unusable(f"cannot copy {source}: {error}") from None
    if verdict != "ok":
        raise Unusable(f"{source} is damaged: {verdict.splitlines()[-1]}")
    if not tables >= SURE_TABLES:
        raise Unusable(f"{source} does not hold a Kahvehane salon")


def _keep(folder: Path) -> Path:
    kept = Path(mkdtemp(prefix=f"replaced-{time.strftime('%Y%m%d-%H%M%S')}-", dir=folder))
    try:
        for part in PARTS:
            if (folder / part).exists():
                _sync(shutil.copyfile(folder / part, kept / part))
        _sync(kept)
    except OSError:
        shutil.rmtree(kept)
        raise
    return kept


def _put_in_place(draft: Path, file: Path) -> None:
    draft.chmod(0o600)  # It holds the hands of matches in play.
    _sync(draft)
    draft.replace(file)
    _sync(file.parent)


def _sync(path: Path) -> None:
    if os.name == "nt" and path.is_dir():
        return  # Windows cannot open a folder.
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # Not every file system can empty the drive's cache.
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)


@contextmanager
def explaining_os_errors(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unusable(f"{failure}: {error.strerror}") from None
