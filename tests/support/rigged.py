"""Tables that begin from a position of the test's choosing."""

import json
import sqlite3
from contextlib import closing

from kahvehane.salon.codes import CODE_LENGTH, new_code
from kahvehane.store.folder import DATABASE


def rigged_copy(server, code, lines, over=False):
    """The code of a twin of this table that has these moves as its log. The server finds it asleep on disk."""
    twin = new_code(CODE_LENGTH)
    with closing(sqlite3.connect(server.folder / "data" / DATABASE, timeout=30)) as database, database:
        database.row_factory = sqlite3.Row

        def copy(table, key, value, **changes):
            for row in database.execute(f"SELECT * FROM {table} WHERE {key} = ?", [value]).fetchall():
                values = list((dict(row) | changes).values())
                database.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", values)

        (match,) = database.execute("SELECT id FROM matches WHERE table_code = ?", [code]).fetchone()
        ending = {"finished_at": 1, "result": json.dumps({"ending": "played"})} if over else {}
        copy("tables", "code", code, code=twin)
        copy("matches", "id", match, id=twin, table_code=twin, **ending)
        copy("chairs", "match_id", match, match_id=twin)
        rows = [(twin, number, line) for number, line in enumerate(lines, 1)]
        database.executemany("INSERT INTO moves (match_id, number, line) VALUES (?, ?, ?)", rows)
    return twin
