"""How quick a salon stays with a long past: python benchmarks/history.py [--matches N]

One real counted match is stored again and again, moves and all, among 20,000 people. One of them is in every twentieth.
"""

import argparse
import asyncio
import sqlite3
import statistics
import tempfile
from contextlib import closing
from pathlib import Path
from time import perf_counter

from rig.crowd import SEATS, Crowd, Party
from rig.services import Node
from rig.wire import call

from kahvehane.store.folder import DATABASE

PEOPLE, REGULARS_SHARE, MOVES, CALLS = 20_000, 20, 56, 30
MATCH = {"game": "koz_maca", "options": {"deals": 1}, "public": True}
WHO = f"IIF(seat = 0 AND n % {REGULARS_SHARE} = 0, :regular, 'person ' || ((n * {SEATS} + seat) % {PEOPLE}))"
CODE = "replace(replace(printf('%08d', n), '0', 'a'), '1', 'b')"
"""In the letters that a code may have."""
COPIES = {
    "people": ("crowd", {"id": "'person ' || n", "nickname": "'Kişi ' || n", "name_key": "'kişi ' || n"}),
    "standings": ("crowd", {"person": "'person ' || n", "mu": "mu + n * 7919 % 1000 / 100.0"}),
    "tables": ("many", {"code": CODE}),
    "matches": ("many", {"id": "printf('%016x', n)", "table_code": CODE, "finished_at": "finished_at - n"}),
    "chairs": ("many", {"match_id": "printf('%016x', n)", "person": WHO}),
    "results": ("many", {"match_id": "printf('%016x', n)", "person": WHO.replace("seat", "(original.rowid - 1)")}),
    "moves": ("many", {"match_id": "printf('%016x', n)"}),
}
"""For each table, the numbers `n` to copy its rows for, and the columns that differ in a copy."""


async def play_one(port: int) -> None:
    with closing(Crowd([port])) as crowd:
        await crowd.gather([MATCH], Party)
        await crowd.play(lambda: MOVES)


def multiply(file: Path, matches: int) -> str:
    """Gives the regular's id."""
    with closing(sqlite3.connect(file)) as database, database:
        ((regular,),) = database.execute("SELECT person FROM chairs WHERE seat = 0")
        for name, count in (("crowd", PEOPLE), ("many", matches)):
            numbers = f"WITH RECURSIVE s(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM s LIMIT {count}) SELECT n FROM s"
            database.execute(f"CREATE TEMP TABLE {name} AS {numbers}")
        for table, (numbers, changed) in COPIES.items():
            columns = [changed.get(row[1], f'"{row[1]}"') for row in database.execute(f"PRAGMA table_info({table})")]
            originals = "original.rowid = 1" if numbers == "crowd" else "true"
            copying = f"SELECT {', '.join(columns)} FROM {numbers} CROSS JOIN {table} AS original WHERE {originals}"
            database.execute(f"INSERT INTO {table} {copying}", {"regular": regular})
    return str(regular)


async def time_calls(port: int, regular: str) -> None:
    token = (await call(port, "POST", "/api/guests", nickname="Ayşe"))["token"]
    await call(port, "POST", "/api/lobby/quick", token, game="okey")
    paths = {
        "the lobby": "/api/lobby",
        "one's own tables": "/api/me",
        "a usual profile": "/api/people/person%207",
        "the regular's profile": f"/api/people/{regular}",
        "a leaderboard": "/api/leaderboards/koz_maca",
        "a record": "/api/tables/aaaaaaa7/record",
    }
    for name, path in paths.items():
        seconds = []
        for _ in range(CALLS):
            began = perf_counter()
            await call(port, "GET", path, token)
            seconds.append(perf_counter() - began)
        print(f"{name}: {statistics.median(seconds) * 1000:.0f} ms, at worst {max(seconds) * 1000:.0f} ms")


def main(matches: int) -> None:
    with tempfile.TemporaryDirectory(prefix="kahvehane-") as scratch:
        node, began = Node(Path(scratch, "salon.log"), "--data", scratch), perf_counter()
        with node:
            print(f"start-up when empty: {perf_counter() - began:.1f} s")
            asyncio.run(play_one(node.port))
        regular, began = multiply(file := Path(scratch, DATABASE), matches), perf_counter()
        with node:
            print(f"with {matches:,} matches in {file.stat().st_size / 1e6:.0f} MB: {perf_counter() - began:.1f} s")
            asyncio.run(time_calls(node.port, regular))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100_000)
    main(parser.parse_args().matches)
