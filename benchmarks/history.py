"""A salon with a long past: python benchmarks/history.py [--matches N] [--postgres]

A released salon's one finished match is stored again and again, among 20,000 people. This release is killed while it
migrates that, and started again. Then every log must be as it was.
"""

import argparse
import signal
import sqlite3
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from rig.copying import add_crowd, add_matches
from rig.services import Node, own_postgres, seconds_until
from sqlalchemy import MetaData, create_engine, select

from kahvehane.cli.common import open_database
from kahvehane.store.folder import DATABASE
from kahvehane.store.migrating import Migrations
from kahvehane.store.packing import unpack, unpacked_matches
from kahvehane.store.postgres import connect, lift_timeouts
from kahvehane.store.schema import packed_logs
from kahvehane.store.transfer import copy_rows

SCHEMA = "0003"
RELEASED = Path(__file__).parents[1] / f"tests/store/released-{SCHEMA}.sql"
PATIENCE = 3600


def store_released(file: Path, matches: int) -> tuple[str, list[tuple[object, ...]]]:
    """Gives the regular's id, and the log that each finished match has."""
    with closing(sqlite3.connect(file)) as database:
        database.executescript(RELEASED.read_text(encoding="utf-8"))
        finished = "FROM moves JOIN matches ON id = match_id WHERE finished_at IS NOT NULL"
        log = database.execute(f"SELECT line, ticket, sender {finished} ORDER BY moves.number").fetchall()
    regular = add_crowd(file)
    add_matches(file, matches)
    return regular, log


def copy_as_released(file: Path, address: str) -> None:
    """Into PostgreSQL, at the released schema."""
    source, target = create_engine(f"sqlite:///{file}"), connect(address)
    with source.connect() as old, target.begin() as new:
        lift_timeouts(new)
        Migrations().upgrade(new, SCHEMA)
        (former := MetaData()).reflect(old, only=lambda name, _: name != "alembic_version")
        for table in former.sorted_tables:
            copy_rows(table, old, new)
    for engine in (source, target):
        engine.dispose()


def migrate_through_a_kill(node: Node) -> None:
    node.launch()
    seconds_until(lambda: node.log.read_text().count("Packing") >= 2 or not node.running, PATIENCE)
    spent = node.cpu_seconds()
    node.stop(signal.SIGKILL)
    print(f"killed at: {node.log.read_text().splitlines()[-1]}")
    with node:
        lines = [line for line in node.log.read_text().splitlines() if "%)" in line]
        print(f"migrated in {spent + node.cpu_seconds():.0f} CPU-seconds, with {len(lines)} lines of progress")


def main(matches: int, on_postgres: bool) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="kahvehane-")))
        _, log = store_released(file := folder / DATABASE, matches)
        print(f"{matches:,} matches of {len(log)} moves: {file.stat().st_size / 1e6:.0f} MB as released")
        if address := stack.enter_context(own_postgres()).new_database() if on_postgres else None:
            copy_as_released(file, address)
        node = Node(
            folder / "salon.log", "--no-backups", *(["--database", address] if address else ["--data", str(folder)])
        )
        node.patience = PATIENCE
        migrate_through_a_kill(node)
        with open_database(None if address else folder, address) as engine, engine.connect() as database:
            lift_timeouts(database)
            logs = (unpack(*row) for row in database.execute(select(packed_logs)))
            whole = sum([(move.line, move.ticket, move.sender) for move in each] == log for each in logs)
            assert (whole, unpacked_matches(database)) == (matches + 1, []), f"{whole} logs are whole"
        print("every log is whole" + ("" if address else f", in {file.stat().st_size / 1e6:.0f} MB"))
        with Node(folder / "empty.log", "--data", str(folder / "empty")) as empty, node:
            print(f"start-up: {node.cpu_seconds():.1f} CPU-seconds, against {empty.cpu_seconds():.1f} when empty")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100_000)
    parser.add_argument("--postgres", action="store_true")
    main((asked := parser.parse_args()).matches, asked.postgres)
