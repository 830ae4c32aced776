"""Tables that begin from a position of the test's choosing, by writing their log while the server is down."""

import json
import sqlite3
from contextlib import closing

from kahvehane.store.folder import DATABASE


def rig(server, code, lines, over=False):
    server.kill()
    with closing(sqlite3.connect(server.folder / "data" / DATABASE)) as database, database:
        match, versions = database.execute(
            "SELECT id, versions FROM matches JOIN tables ON code = table_code WHERE code = ?", [code]
        ).fetchone()
        database.execute("DELETE FROM moves WHERE match_id = ?", [match])
        rows = [(match, number, line) for number, line in enumerate(lines, 1)]
        database.executemany("INSERT INTO moves (match_id, number, line) VALUES (?, ?, ?)", rows)
        if over:
            result = json.dumps({"ending": "played"})
            database.execute("UPDATE matches SET finished_at = 1, result = ? WHERE id = ?", [result, match])
        later = json.dumps([version + 1000 for version in json.loads(versions)])
        database.execute("UPDATE tables SET versions = ? WHERE code = ?", [later, code])
    server.start()
