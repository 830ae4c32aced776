"""Break a salon of our own at seeded moments while people play: python benchmarks/faults.py [--nodes 0] [--kills N]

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
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import Any

import psutil
from rig import checker
from rig.players import Ledger, Player
from rig.services import Nats, Node, Postgres, Service, own_postgres
from rig.wire import call
from sqlalchemy import Engine, func, select

from kahvehane.cli.common import open_salon
from kahvehane.store.schema import matches, moves

TABLES: list[tuple[int, dict[str, Any]]] = [
    (4, {"game": "koz_maca", "options": {"deals": 1}, "public": True, "clock": None}),
    (4, {"game": "koz_maca", "options": {"deals": 1}, "public": True, "clock": 120}),
    (4, {"game": "maca_kizi", "options": {"deals": 1}}),
    (1, {"game": "pisti", "options": {"target": 1}}),
    (2, {"game": "pisti", "seats": 2, "options": {"target": 1}, "public": True, "clock": None}),
    (2, {"game": "tavla", "options": {"target": 1}}),
]
"""How many people, and at what. The same four sit at all of them, so that nodes race to write their ratings."""
DOZY = {"game": "pisti", "seats": 4, "options": {"target": 1}, "clock": 6}
STUCK_SECONDS = 60
FULL_AT_BYTES = 64 * 1024
"""Beyond the logs' size, and well inside the databases'."""
KILLS_A_ROUND = 40
TRACEBACK = re.compile(r".*\n.*Traceback.*\n(?: .*\n)*.*")
"""With the line before it, and the exception after."""
ORPHAN = re.compile(r"pickle\.load\(from_parent\)[\s^~]*EOFError")
"""What Python prints for a worker whose node was killed in the act of starting it. None of our code has run there."""


@dataclass
class Salon:
    folder: Path
    nodes: list[Node]
    database: str | None = None
    postgres: Postgres | None = None
    nats: Nats | None = None

    @contextmanager
    def engine(self) -> Iterator[Engine]:
        with open_salon(None if self.database else self.folder / "data", self.database, beside_server=True) as engine:
            yield engine


@contextmanager
def open_own_salon(folder: Path, nodes: int, postgres: Postgres | None) -> Iterator[Salon]:
    """With no `postgres`, one server on SQLite."""
    with ExitStack() as stack:
        salon, where = Salon(folder, []), ["--data", str(folder / "data")]
        if postgres:
            salon = Salon(folder, [], postgres.new_database(), postgres, nats := stack.enter_context(Nats(folder)))
            where = ["--database", str(salon.database), "--bus", nats.url]
        salon.nodes = [stack.enter_context(Node(folder / f"node{each}.log", *where)) for each in range(nodes or 1)]
        yield salon


class Saboteur:
    """Each fault returns once what it broke is mended."""

    def __init__(self, salon: Salon, rng: random.Random) -> None:
        self.done = Counter[str]()
        self._salon, self._rng = salon, rng

    async def run(self, kills: int) -> None:
        """Every other fault comes once among each round of kills."""
        others: list[Callable[[], Awaitable[None]]] = [self.stop_node, self.kill_bot_worker, self.fill_disk]
        if self._salon.postgres:
            others += [self.freeze_node, self.restart_nats]
            others += [self.freeze_postgres, self.restart_postgres, self.crash_postgres]
        for first in range(0, kills, KILLS_A_ROUND):
            faults = others + [self.kill_node] * min(KILLS_A_ROUND, kills - first)
            for fault in self._rng.sample(faults, len(faults)):
                await asyncio.sleep(self._rng.uniform(0.1, 1.5))
                await fault()
                self.done[fault.__name__] += 1

    async def kill_node(self) -> None:
        await self._restart(self._rng.choice(self._salon.nodes), signal.SIGKILL, 0)

    async def stop_node(self) -> None:
        await self._restart(self._rng.choice(self._salon.nodes), signal.SIGTERM, 0)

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

    before = latest()
    while playing := [code for code, number in latest().items() if number == before.get(code)]:
        if stuck := [code for code in playing if monotonic() - ledger.moved_at[code] > STUCK_SECONDS]:
            ledger.wrongs += [f"stuck: {code}" for code in stuck]
            return
        await asyncio.sleep(0.2)
    if ledger.longest_stall > STUCK_SECONDS:
        ledger.wrongs.append(f"stuck: a table stood still for {ledger.longest_stall:.0f} s")


async def play_through_faults(salon: Salon, seed: int, kills: int, sets: int, pause: float) -> Ledger:
    ledger, saboteur = Ledger(), Saboteur(salon, random.Random(f"faults {seed}"))
    players = await seat_players(salon, ledger, random.Random(seed), sets, pause)
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(player.play()) for player in players]
        await saboteur.run(kills)
        for player in players:
            player.pause = 0
        await see_matches_out(ledger)
        for task in playing:
            task.cancel()
    ledger.counts += saboteur.done
    for node in salon.nodes:
        tracebacks = TRACEBACK.findall(node.log.read_text())
        ledger.wrongs += [f"in {node.log.name}: {found}" for found in tracebacks if not ORPHAN.search(found)]
    return ledger


def main(asked: argparse.Namespace) -> int:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="kahvehane-")))
        postgres = stack.enter_context(own_postgres()) if asked.nodes else None
        salon = stack.enter_context(open_own_salon(folder, asked.nodes, postgres))
        ledger = asyncio.run(play_through_faults(salon, asked.seed, asked.kills, asked.sets, asked.pause))
        with salon.engine() as engine, engine.connect() as database:
            wrongs = checker.wrongs(ledger, database)
            stored, rated = select(func.count()).select_from(moves), select(func.count()).where(matches.c.counted)
            print(f"{database.scalar(stored):,} moves stored, {database.scalar(rated):,} counted matches")
    views = sum(map(len, ledger.shown.values()))
    print(f"{len(ledger.acknowledged):,} moves acknowledged, {views:,} views shown;", dict(ledger.counts))
    print(f"the longest that a table stood still: {ledger.longest_stall:.1f} s")
    print(*wrongs[:50], f"{len(wrongs)} wrongs", sep="\n")
    return bool(wrongs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=3, help="on PostgreSQL and NATS; 0 is one server on SQLite")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--sets", type=int, default=2, help=f"of {len(TABLES)} tables")
    parser.add_argument("--pause", type=float, default=0.3, help="the most seconds that a player thinks")
    sys.exit(main(parser.parse_args()))
