"""A long past for a salon on SQLite, made by storing one finished match again and again."""

import sqlite3
from contextlib import closing
from pathlib import Path

PEOPLE, REGULARS_SHARE = 20_000, 20
_ID = "printf('%016x', n)"
_CODE = "replace(replace(printf('%08d', n), '0', 'a'), '1', 'b')"
"""In the letters that a code may have."""
_SEAT = "(SELECT seat FROM first_chairs WHERE first_chairs.person = original.person)"
_WHO = f"IIF({_SEAT} = 0 AND n % {REGULARS_SHARE} = 0, original.person, printf('p%015d', (n * 7 + {_SEAT}) % {PEOPLE}))"
_PERSON = "printf('p%015d', n)"
_OF_MATCH = "original.match_id = :match"
_CROWD = {
    "people": ("id = :regular", {"id": _PERSON, "nickname": "'Kişi ' || n", "name_key": "'kişi ' || n"}),
    "standings": ("person = :regular", {"person": _PERSON, "mu": "mu + n * 7919 % 1000 / 100.0"}),
}
_MATCHES = {
    "tables": ("code = :code", {"code": _CODE}),
    "matches": ("id = :match", {"id": _ID, "table_code": _CODE, "finished_at": "finished_at - n"}),
    "chairs": (_OF_MATCH, {"match_id": _ID, "person": _WHO}),
    "results": (_OF_MATCH, {"match_id": _ID, "person": _WHO}),
    "moves": (_OF_MATCH, {"match_id": _ID}),
    "packed_logs": (_OF_MATCH, {"match_id": _ID}),
}
"""For each table, which of its rows are copied, and the columns that differ in the `n`th copy."""


def add_crowd(file: Path) -> str:
    """Gives the regular's id: they sat first in the finished match, and are in every twentieth copy of it."""
    return _copy(file, _CROWD, PEOPLE)


def add_matches(file: Path, count: int) -> None:
    _copy(file, _MATCHES, count)


def _copy(file: Path, copies: dict[str, tuple[str, dict[str, str]]], count: int) -> str:
    with closing(sqlite3.connect(file)) as database, database:
        ((match, code),) = database.execute("SELECT id, table_code FROM matches WHERE finished_at IS NOT NULL")
        database.execute("CREATE TEMP TABLE first_chairs AS SELECT * FROM chairs WHERE match_id = ?", [match])
        ((regular,),) = database.execute("SELECT person FROM first_chairs WHERE seat = 0")
        numbers = f"WITH RECURSIVE s(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM s LIMIT {count}) SELECT n FROM s"
        database.execute(f"CREATE TEMP TABLE numbers AS {numbers}")
        for table, (which, changed) in copies.items():
            # An older schema lacks some of the tables.
            if columns := [
                changed.get(row[1], f'"{row[1]}"') for row in database.execute(f"PRAGMA table_info({table})")
            ]:
                copying = f"SELECT {', '.join(columns)} FROM numbers CROSS JOIN {table} AS original WHERE {which}"
                database.execute(f"INSERT INTO {table} {copying}", {"match": match, "code": code, "regular": regular})
    return str(regular)
