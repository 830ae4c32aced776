"""Opening a PostgreSQL database that several nodes may share."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from kahvehane.store.failures import Unusable, cause_of
from kahvehane.store.migrating import MIGRATIONS, Migrations, pack_backlog

SCHEMES = ("postgresql", "postgres", "postgresql+psycopg")
NEEDS_EXTRA = "PostgreSQL needs Kahvehane's cluster extra; in the checkout, run: pip install '.[cluster]'"
MIGRATION_LOCK = 0x6B61687665
CONNECTION = {"connect_timeout": "3", "tcp_user_timeout": "5000", "keepalives_idle": "5", "keepalives_interval": "1"}
"""So that a database that has gone silent is an error within seconds. The address may say otherwise."""
SESSION = (
    "SET synchronous_commit = on",
    # A node that freezes in mid-transaction must not keep its tables' rows locked.
    "SET idle_in_transaction_session_timeout = '3s'",
    "SET lock_timeout = '4s'",
    "SET client_encoding = 'UTF8'",
)
NO_TIMEOUTS = ("SET LOCAL idle_in_transaction_session_timeout = 0", "SET LOCAL lock_timeout = 0")
"""The settings for a transaction that is long by nature."""


@contextmanager
def open_postgres(address: str, migrations: Path = MIGRATIONS) -> Iterator[Engine]:
    engine = connect(address)
    try:
        try:
            _migrate(engine, Migrations(migrations))
            if pack_backlog(engine, partial(_one_node_at_a_time, engine)):
                _give_room_back(engine)
        except DBAPIError as error:
            raise Unusable(f"cannot use the database {name_of(engine)}: {cause_of(error)}") from None
        yield engine
    finally:
        engine.dispose()


def lift_timeouts(connection: Connection) -> None:
    """Let this transaction be long. On SQLite any may be."""
    for statement in NO_TIMEOUTS if connection.dialect.name == "postgresql" else ():
        connection.exec_driver_sql(statement)


def name_of(engine: Engine) -> str:
    """Its address without a password, which may also be among the options."""
    return engine.url.set(drivername=SCHEMES[0], query={}).render_as_string(hide_password=True)


def connect(address: str) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.drivername not in SCHEMES:
        raise Unusable("a database's address looks like postgresql://user:password@host/name")
    try:
        # Each transaction sees one moment, as in SQLite. One that would overwrite another node's work is run again.
        engine = create_engine(
            url.set(drivername=SCHEMES[-1], query={**CONNECTION, **url.query}),
            isolation_level="REPEATABLE READ",
            hide_parameters=True,
        )
    except ImportError:
        raise Unusable(NEEDS_EXTRA) from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: Any) -> None:
        connection.execute("; ".join(SESSION))
        connection.commit()

    return engine


def _migrate(engine: Engine, migrations: Migrations) -> None:
    with engine.connect() as connection:
        lift_timeouts(connection)
        if migrations.found(connection, name_of(engine)) == migrations.newest:
            return
    with _one_node_at_a_time(engine) as connection:
        if migrations.found(connection, name_of(engine)) != migrations.newest:
            migrations.upgrade(connection)


@contextmanager
def _one_node_at_a_time(engine: Engine) -> Iterator[Connection]:
    """A transaction for nodes that start together. Each sees all that the one before it has done."""
    with engine.execution_options(isolation_level="READ COMMITTED").begin() as connection:
        lift_timeouts(connection)
        connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        yield connection


def _give_room_back(engine: Engine) -> None:
    """If it cannot be done now, autovacuum has the room used again."""
    with suppress(DBAPIError), engine.execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
        connection.exec_driver_sql("VACUUM FULL moves")
