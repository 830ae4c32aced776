"""Break a salon of our own at seeded moments while people play: python benchmarks/faults.py [--nodes 0] [--faults N]

Then hold all that they were told against what is stored. The seed fixes the faults and the players' choices, though not
how the processes interleave. It needs Linux, where a disk is made full for one process by a limit on its files' size.
"""

import argparse
import asyncio
import random
import re
import signal
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from time import monotonic
from typing import Any

import psutil
from msgspec import structs
from rig import checker
from rig.forked import ForkedNode
from rig.players import LONG_CLOCK, Ledger, Player
from rig.services import Nats, Postgres, Service, own_postgres, seconds_until
from rig.wire import call
from sqlalchemy import Connection, Engine, func, select

from kahvehane.cli.common import open_database
from kahvehane.store import backups
from kahvehane.store.folder import DATABASE, open_folder
from kahvehane.store.migrating import MATCHES_AT_ONCE
from kahvehane.store.packing import unpack, unpacked_matches
from kahvehane.store.postgres import lift_timeouts
from kahvehane.store.schema import matches, moves, packed_logs
from kahvehane.store.writer import for_writing

TABLES: list[tuple[int, dict[str, Any]]] = [
    (4, {"game": "koz_maca", "options": {"deals": 1}, "public": True, "clock": LONG_CLOCK}),
    (4, {"game": "koz_maca", "options": {"deals": 1}, "public": True, "clock": 120}),
    (4, {"game": "maca_kizi", "options": {"deals": 1}}),
    (1, {"game": "pisti", "options": {"target": 1}}),
    (2, {"game": "pisti", "seats": 2, "options": {"target": 1}, "public": True, "clock": LONG_CLOCK}),
    (2, {"game": "tavla", "options": {"target": 1}}),
]
"""How many people, and at what. The same four sit at all of them, so that nodes race to write their ratings."""
DOZY = {"game": "pisti", "seats": 4, "options": {"target": 1}, "clock": 6}
STUCK_SECONDS = 60
LULL_SECONDS = 20
"""No new fault comes while a table has stood still for longer."""
FULL_AT_BYTES = 64 * 1024
"""Beyond the logs' size, and well inside the databases'."""
ROUND = {
    "kill_node": 12,
    "stop_node": 5,
    "step_clock": 8,
    "back_up": 3,
    "kill_packing": 2,
    "kill_bot_worker": 3,
    "fill_disk": 2,
}
CLUSTERS_ROUND = dict.fromkeys(
    ("freeze_node", "restart_nats", "freeze_postgres", "restart_postgres", "crash_postgres"), 1
)
"""How often each fault comes in one round. A cluster has those of both."""
CLOCK_STEPS = (1, 90, 3600, 3 * 24 * 3600)
"""The most seconds by which a system's clock is set wrong, either way."""
MOST_UNPACKED = 3 * MATCHES_AT_ONCE
TRACEBACK = re.compile(r".*\n.*Traceback.*\n(?: .*\n)*.*")
"""With the line before it, and the exception after."""
ORPHAN = re.compile(r"pickle\.load\(from_parent\)[\s^~]*EOFError")
"""What Python prints for a worker whose node was killed in the act of starting it. None of our code has run there."""


@dataclass
class Salon:
    folder: Path
    nodes: list[ForkedNode]
    database: str | None = None
    postgres: Postgres | None = None
    nats: Nats | None = None

    @contextmanager
    def engine(self) -> Iterator[Engine]:
        with open_database(
            None if self.database else self.folder / "data", self.database, beside_server=True
        ) as engine:
            yield engine


@contextmanager
def open_own_salon(folder: Path, nodes: int, postgres: Postgres | None) -> Iterator[Salon]:
    """With no `postgres`, one server on SQLite."""
    with ExitStack() as stack:
        salon, where = Salon(folder, []), ["--data", str(folder / "data")]
        if postgres:
            salon = Salon(folder, [], postgres.new_database(), postgres, nats := stack.enter_context(Nats(folder)))
            where = ["--database", str(salon.database), "--bus", nats.url]
        logs = [folder / f"node{each}.log" for each in range(nodes or 1)]
        salon.nodes = [stack.enter_context(ForkedNode(log, *where)) for log in logs]
        yield salon


def unpack_logs(database: Connection, most: int | None = None) -> None:
    """Leave finished matches as a release before packing did."""
    for match, log in database.execute(select(packed_logs).limit(most)).all():
        database.execute(packed_logs.delete().where(packed_logs.c.match_id == match))
        database.execute(moves.insert(), [structs.asdict(move) for move in unpack(match, log)])


class Saboteur:
    """Each fault returns once what it broke is mended."""

    def __init__(self, salon: Salon, ledger: Ledger, rng: random.Random) -> None:
        self.done = Counter[str]()
        self._times: list[tuple[str, float, float]] = []
        self._salon, self._ledger, self._rng = salon, ledger, rng

    async def run(self, faults: Sequence[str]) -> None:
        """These methods, in a random order."""
        for fault in self._rng.sample(faults, len(faults)):
            await asyncio.sleep(self._rng.uniform(0.1, 1.5))
            await self._let_tables_move()
            began = monotonic()
            await getattr(self, fault)()
            self._times.append((fault, began, monotonic()))
            self.done[fault] += 1
            if not self.done.total() % 20:
                print(f"{self.done.total()} of {len(faults)} faults", file=sys.stderr)

    async def _let_tables_move(self) -> None:
        """On a busy machine faults can come faster than a bots' worker starts. A table that is stuck still shows."""
        moved_at = self._ledger.moved_at
        while any(LULL_SECONDS < monotonic() - at <= STUCK_SECONDS for at in moved_at.values()):  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    def during(self, since: float, seconds: float) -> str:
        """The faults of that time, each with how long it lasted, which tells a slow machine from a stuck table."""
        found = (each for each in self._times if each[1] < since + seconds and each[2] > since)
        return ", ".join(f"{fault} ({ended - began:.0f} s)" for fault, began, ended in found) or "no fault"

    async def kill_node(self) -> None:
        await self._restart(self._rng.choice(self._salon.nodes), signal.SIGKILL, 0)

    async def stop_node(self) -> None:
        """By SIGTERM, after which a data folder must hold the salon in one file."""
        await asyncio.to_thread((node := self._rng.choice(self._salon.nodes)).stop, signal.SIGTERM)
        if node.process.returncode or (self._salon.folder / "data" / f"{DATABASE}-wal").exists():
            self._ledger.wrongs.append(f"stopped uncleanly, with status {node.process.returncode}")
        await asyncio.to_thread(node.start)

    async def step_clock(self) -> None:
        """It stays wrong until the next step, through restarts too. A new day brings a daily backup."""
        most = self._rng.choice(CLOCK_STEPS)
        self._rng.choice(self._salon.nodes).set_clock(self._rng.randint(-most, most))

    async def back_up(self) -> None:
        """In mid-play. Restored elsewhere, it must hold every move that was acknowledged before it began."""
        salon, acknowledged = self._salon, set(self._ledger.acknowledged)

        def tickets_restored() -> set[str | None]:
            with tempfile.TemporaryDirectory(dir=salon.folder) as scratch:
                if salon.database:
                    backups.back_up_postgres(salon.database, Path(scratch, "copy"))
                else:
                    backups.back_up(salon.folder / "data", Path(scratch, "copy"))
                backups.restore(Path(scratch, "copy"), Path(scratch, "data"))
                with open_folder(Path(scratch, "data")) as engine, engine.connect() as database:
                    return {move.ticket for log in checker.logs_in(database).values() for move in log}

        missing = acknowledged - await asyncio.to_thread(tickets_restored)
        self._ledger.wrongs += [f"not in a backup: the acknowledged {ticket}" for ticket in missing]

    async def kill_packing(self) -> None:
        """A node starts on matches that are not packed, and is killed as soon as it says that it is packing them."""
        node = self._rng.choice(self._salon.nodes)

        def interrupt() -> None:
            node.stop(signal.SIGKILL)
            with self._salon.engine() as engine, for_writing(engine).begin() as database:
                lift_timeouts(database)
                unpack_logs(database, MOST_UNPACKED)
                has_work = bool(unpacked_matches(database))
            said = node.log.read_text().count("Packing")
            node.launch()
            seconds_until(lambda: not has_work or node.log.read_text().count("Packing") > said)
            node.stop(signal.SIGKILL)
            node.start()

        await asyncio.to_thread(interrupt)

    async def freeze_node(self) -> None:
        await self._freeze(self._rng.choice(self._salon.nodes))

    async def freeze_postgres(self) -> None:
        await self._freeze(self._salon.postgres)

    async def restart_nats(self) -> None:
        await self._restart(self._salon.nats, signal.SIGKILL, 3)

    async def restart_postgres(self) -> None:
        await self._restart(self._salon.postgres, signal.SIGINT, 3)

    async def crash_postgres(self) -> None:
        await self._restart(self._salon.postgres, signal.SIGQUIT, 3)

    async def kill_bot_worker(self) -> None:
        """All that there are, as soon as there is one."""
        async with asyncio.timeout(STUCK_SECONDS):
            while not (workers := list(self._bot_workers())):  # noqa: ASYNC110 (a process gives no signal to wait on)
                await asyncio.sleep(0.1)
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.kill()

    async def fill_disk(self) -> None:
        """SQLite's server must carry on by itself. PostgreSQL stops when it cannot write its log, and is restarted."""
        writer = self._salon.postgres or self._salon.nodes[0]
        writer.limit_files(FULL_AT_BYTES + writer.log.stat().st_size)
        await asyncio.sleep(3)
        if writer is self._salon.postgres:
            await self._restart(writer, signal.SIGQUIT, 0)
        else:
            writer.limit_files(None)

    async def _freeze(self, service: Service | None) -> None:
        """For longer than a lease, and than the salon's patience."""
        assert service
        try:
            service.signal_all(signal.SIGSTOP)
            await asyncio.sleep(self._rng.uniform(6.5, 8))
        finally:
            service.signal_all(signal.SIGCONT)

    async def _restart(self, service: Service | None, how: signal.Signals, most_seconds: float) -> None:
        assert service
        await asyncio.to_thread(service.stop, how)
        await asyncio.sleep(self._rng.uniform(most_seconds / 3, most_seconds))
        await asyncio.to_thread(service.start)

    def _bot_workers(self) -> Iterator[psutil.Process]:
        for node in self._salon.nodes:
            for child in psutil.Process(node.process.pid).children():
                with suppress(psutil.NoSuchProcess):
                    if "--multiprocessing-fork" in child.cmdline():
                        yield child


async def seat_players(salon: Salon, ledger: Ledger, rng: random.Random, sets: int, pause: float) -> list[Player]:
    ports, people, players = [node.port for node in salon.nodes], [], []
    for number in range(4):
        token = (await call(rng.choice(ports), "POST", "/api/guests", nickname=f"Konuk {number}"))["token"]
        people.append(((await call(rng.choice(ports), "GET", "/api/me", token))["me"]["id"], token))
    for count, setup in [*TABLES * sets, (1, DOZY)]:
        owner = people[0][1]
        opened = await call(rng.choice(ports), "POST", "/api/tables", owner, bots="cirak", pace="instant", **setup)
        for person, token in people[:count]:
            await call(rng.choice(ports), "POST", f"/api/tables/{opened['code']}/seats", token)
            own = random.Random(rng.random())
            players.append(Player(ledger, ports, own, person, token, opened["code"], pause, dozes=setup is DOZY))
        await call(rng.choice(ports), "POST", f"/api/tables/{opened['code']}/start", owner)
        ledger.note_progress(opened["code"])
    return players


async def see_matches_out(ledger: Ledger) -> None:
    """Every table must finish the match that it is in, and begin another."""

    def latest() -> dict[str, int]:
        return {code: number for code, number, _ in sorted(ledger.shown)}

    before, began = latest(), monotonic()  # A dozer's clock began anew at each restart, so only now can it run out.
    while playing := [code for code, number in latest().items() if number == before.get(code)]:
        if stuck := [code for code in playing if monotonic() - max(ledger.moved_at[code], began) > STUCK_SECONDS]:
            ledger.wrongs += [f"stuck: {code}" for code in stuck]
            return
        await asyncio.sleep(0.2)
    if ledger.longest_stall > STUCK_SECONDS:
        ledger.wrongs.append(f"stuck: a table stood still for {ledger.longest_stall:.0f} s")


async def play_through_faults(salon: Salon, seed: int, faults: Sequence[str], sets: int, pause: float) -> Ledger:
    saboteur = Saboteur(salon, ledger := Ledger(), random.Random(f"faults {seed}"))
    players = await seat_players(salon, ledger, random.Random(seed), sets, pause)
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(player.play()) for player in players]
        await saboteur.run(faults)
        for player in players:
            player.pause = 0
        await see_matches_out(ledger)
        for task in playing:
            task.cancel()
    ledger.counts += saboteur.done
    code, since = ledger.stalled
    through = saboteur.during(since, ledger.longest_stall)
    print(f"table {code} stood still longest, for {ledger.longest_stall:.1f} s, through {through}")
    for node in salon.nodes:
        tracebacks = TRACEBACK.findall(node.log.read_text())
        ledger.wrongs += [f"in {node.log.name}: {found}" for found in tracebacks if not ORPHAN.search(found)]
    return ledger


def main(asked: argparse.Namespace) -> int:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="kahvehane-")))
        postgres = stack.enter_context(own_postgres()) if asked.nodes else None
        salon = stack.enter_context(open_own_salon(folder, asked.nodes, postgres))
        one_round = list(Counter(ROUND | CLUSTERS_ROUND if postgres else ROUND).elements())
        faults = list(islice(cycle(one_round), asked.faults))
        ledger = asyncio.run(play_through_faults(salon, asked.seed, faults, asked.sets, asked.pause))
        with salon.engine() as engine, engine.connect() as database:
            wrongs = checker.wrongs(ledger, database)
            stored, rated = (
                sum(map(len, checker.logs_in(database).values())),
                select(func.count()).where(matches.c.counted),
            )
            print(f"{stored:,} moves stored, {database.scalar(rated):,} counted matches")
    views = sum(map(len, ledger.shown.values()))
    print(f"{len(ledger.acknowledged):,} moves acknowledged, {views:,} views shown;", dict(ledger.counts))
    print(*wrongs[:50], f"{len(wrongs)} wrongs", sep="\n")
    return bool(wrongs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=3, help="on PostgreSQL and NATS; 0 is one server on SQLite")
    parser.add_argument("--faults", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--sets", type=int, default=2, help=f"of {len(TABLES)} tables")
    parser.add_argument("--pause", type=float, default=0.3, help="the most seconds that a player thinks")
    sys.exit(main(parser.parse_args()))
