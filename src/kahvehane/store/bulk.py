"""Statements over many rows, which travel as one JSON parameter.

A statement for each row would be a round trip each to PostgreSQL; and with SQLite the writer's thread would have to win
the interpreter's lock back from the event loop after each.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import json
from sqlalchemy import Column, Connection, CursorResult
from sqlalchemy.engine import Dialect


class BulkStatement:
    def __init__(self, sql: str, columns: Iterable[Column[Any]]) -> None:
        """In `sql`, `{given}` is a table with these columns."""
        self._sql, self._columns = sql, list(columns)
        self._by_dialect: dict[str, str] = {}

    def run(self, connection: Connection, rows: Sequence[object]) -> CursorResult[Any]:
        """Each row is encoded as an array, in the order of the columns."""
        dialect = connection.dialect
        if dialect.name not in self._by_dialect:
            self._by_dialect[dialect.name] = self._sql.format(given=f"({self._unpacked(dialect)}) AS given")
        return connection.exec_driver_sql(self._by_dialect[dialect.name], (json.encode(rows).decode(),))

    def _unpacked(self, dialect: Dialect) -> str:
        if dialect.name == "sqlite":
            field, source = "json_extract(value, '$[{place}]') AS {name}", "json_each(?)"
        else:
            field, source = "CAST(value ->> {place} AS {kind}) AS {name}", "json_array_elements(CAST(%s AS json))"
        fields = (
            field.format(place=place, name=column.name, kind=column.type.compile(dialect))
            for place, column in enumerate(self._columns)
        )
        return f"SELECT {', '.join(fields)} FROM {source}"
