"""Bringing a database to the newest schema."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine

from kahvehane.store.failures import Unusable
from kahvehane.store.job_progress import Progress
from kahvehane.store.packing import pack_matches, pack_results, unpacked_matches

MIGRATIONS = Path(__file__).with_name("migrations")
MATCHES_AT_ONCE = 100


class Migrations:
    def __init__(self, scripts: Path = MIGRATIONS) -> None:
        self._config = Config()
        self._config.set_main_option("script_location", str(scripts).replace("%", "%%"))
        self._known = [script.revision for script in ScriptDirectory.from_config(self._config).walk_revisions()]
        self.newest = self._known[0]

    def found(self, connection: Connection, name: object) -> str | None:
        """The database's schema, or None if it is empty. One from a newer release is `Unusable`."""
        found = MigrationContext.configure(connection).get_current_revision()
        if found is not None and found not in self._known:
            raise Unusable(f"{name} was written by a newer Kahvehane (schema {found}); upgrade to open it")
        return found

    def upgrade(self, connection: Connection, to: str = "head") -> None:
        """Run the migrations in the caller's transaction."""
        if found := MigrationContext.configure(connection).get_current_revision():
            print(f"Migrating the database from schema {found} to {self.newest}.", file=sys.stderr, flush=True)
        self._config.attributes["connection"] = connection
        command.upgrade(self._config, to)


def pack_backlog(engine: Engine, transaction: Callable[[], AbstractContextManager[Connection]]) -> bool:
    """Pack the matches that an earlier release finished, and say whether there were any.

    A few in each transaction, so that after a kill the next start goes on from where this one had come to.
    """
    with engine.connect() as connection:
        waiting, progress = unpacked_matches(connection), Progress("Packing finished matches")
    for first in range(0, len(waiting), MATCHES_AT_ONCE):
        with transaction() as connection:
            pack_matches(connection, some := waiting[first : first + MATCHES_AT_ONCE])
            pack_results(connection, some)
        progress.show(first + len(some), len(waiting))
    return bool(waiting)
