"""Copying a whole salon into an empty PostgreSQL database."""

from sqlalchemy import Connection, Engine, Table, func, select
from sqlalchemy.exc import DBAPIError

from kahvehane.store.conditions import IN_PLAY
from kahvehane.store.failures import Unusable, cause_of
from kahvehane.store.postgres import lift_timeouts, name_of
from kahvehane.store.schema import matches, metadata, people, tables

ROWS_AT_ONCE = 5000
OLD_SERVER = "sqlite"
"""The name stored as the keeper of the matches in play. It has no heartbeat, so the first node takes them over."""


def copy_salon(source: Engine, target: Engine) -> dict[str, int]:
    """All of it or none, in one transaction. Gives the number of rows in each table."""
    try:
        with source.connect() as old, target.begin() as new:
            lift_timeouts(new)
            if new.scalar(select(people.c.id).limit(1)):
                raise Unusable(f"{name_of(target)} already holds a salon; give an empty database")
            counts = {table.name: copy_rows(table, old, new) for table in metadata.sorted_tables}
            kept = tables.c.code.in_(select(matches.c.table_code).where(IN_PLAY))
            new.execute(tables.update().where(kept).values(keeper=OLD_SERVER))
            return counts
    except DBAPIError as error:
        raise Unusable(f"the salon could not be copied, and nothing was changed: {cause_of(error)}") from None


def copy_rows(table: Table, old: Connection, new: Connection) -> int:
    for rows in old.execute(select(table)).mappings().partitions(ROWS_AT_ONCE):
        new.execute(table.insert(), [dict(row) for row in rows])
    return new.execute(select(func.count()).select_from(table)).scalar_one()
