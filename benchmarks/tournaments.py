"""How long a large event takes to draw a round and start its tables: python benchmarks/tournaments.py [--entries 500]

Each figure is given by the clock and in the processor time of the process that does the work.
"""

import argparse
import asyncio
import random
import tempfile
import time
from itertools import combinations
from pathlib import Path

import networkx
from rig.services import Node
from rig.wire import call, member
from sqlalchemy import func, select

from kahvehane import GAMES
from kahvehane.cli.common import open_database
from kahvehane.protocol.events import NewEvent
from kahvehane.protocol.requests import Setup
from kahvehane.salon.events import entries, results, rounds, views
from kahvehane.salon.events.model import Event, is_bye
from kahvehane.salon.events.standings import meetings
from kahvehane.store.schema import matches


def swiss_rounds(count: int, game: str) -> tuple[Event, float]:
    """The event before its last round, and the processor time of its slowest draw. Results are random."""
    rng, asked = random.Random(1), NewEvent(name="Kupa", setup=Setup(game=game), format="swiss", online=False)
    event = entries.names_entered(rounds.new_event("", "", asked, GAMES, 0), [f"Oyuncu {n}" for n in range(count)])
    slowest = 0.0
    while not event.over:
        before, began = event, time.process_time()
        event = rounds.next_drawn(event) if event.rounds else entries.started(event)
        slowest = max(slowest, time.process_time() - began)
        for pairing in (each for each in event.rounds[-1] if not is_bye(each)):
            event = results.typed(event, pairing.id, [rng.randrange(6) for _ in pairing.entries])
        event = rounds.settled(event.but(notes=()))
    return before, slowest


def whole_field_matching(event: Event) -> float:
    """The usual way to draw the same round: one maximum-weight matching of everyone."""
    met, began = meetings(event), time.process_time()
    pairs = (two for two in combinations(views.standings(event), 2) if two[1].entry not in met[two[0].entry])
    edges = [(a.entry, b.entry, {"weight": 10**4 - int(4 * (a.points - b.points) ** 2)}) for a, b in pairs]
    networkx.max_weight_matching(networkx.Graph(edges), maxcardinality=True)
    return time.process_time() - began


async def start_a_round(node: Node, data: Path, count: int) -> None:
    """From the organiser's call to the last table's first deal being stored, when every player is asking after it."""
    organiser = await member(node.port, "Nuri")
    opened = await call(
        node.port, "POST", "/api/events", organiser, name="Kupa", setup={"game": "tavla"}, format="swiss"
    )
    path = f"/api/events/{opened['code']}"
    tokens = [(await call(node.port, "POST", "/api/guests", nickname=f"Konuk {n}"))["token"] for n in range(count)]
    for token in tokens:
        await call(node.port, "POST", f"{path}/entries", token)
    step = (await call(node.port, "GET", path))["step"]
    await asyncio.gather(*(call(node.port, "GET", f"{path}?known={step}", token) for token in tokens))
    with open_database(data, None, beside_server=True) as engine:

        def started() -> int:
            with engine.connect() as database:
                return database.scalars(select(func.count(matches.c.started_at))).one()

        began, spent, waits = time.monotonic(), node.cpu_seconds(), []
        starting = asyncio.create_task(call(node.port, "POST", f"{path}/start", organiser))
        while started() < count // 2:
            assert time.monotonic() < began + 120, f"only {started()} tables started"
            asked = time.monotonic()
            await call(node.port, "GET", "/healthz")
            waits.append(time.monotonic() - asked)
            await asyncio.sleep(0.05)
        await starting
    print(f"{count // 2} tables drawn and started in {time.monotonic() - began:.2f} s", end=" ")
    print(f"({node.cpu_seconds() - spent:.2f} s of processor); another caller waited {max(waits):.2f} s at most")


async def enter_the_daily(node: Node, count: int) -> None:
    """Each entry to Günün eli opens a table, and rewrites an event that has grown by one."""
    path = f"/api/events/{(await call(node.port, 'GET', '/api/daily'))['today'][0]['code']}/entries"
    tokens = [(await call(node.port, "POST", "/api/guests", nickname=f"Günlük {n}"))["token"] for n in range(count)]
    spent = [node.cpu_seconds()]
    for tenth in range(10):
        for token in tokens[tenth::10]:
            await call(node.port, "POST", path, token)
        spent.append(node.cpu_seconds())
    first, last = (10_000 * (spent[at + 1] - spent[at]) / count for at in (0, 9))
    print(f"an entry to Günün eli: {first:.0f} ms of processor in the first tenth of {count}, {last:.0f} in the last")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=500)
    parser.add_argument("--peer", action="store_true", help="also time one matching of the whole field")
    asked = parser.parse_args()
    for game in ("maca_kizi", "tavla"):
        event, slowest = swiss_rounds(asked.entries, game)
        print(f"slowest Swiss draw of {asked.entries}, tables of {event.rules.sides}: {slowest:.2f} s of processor")
    if asked.peer:
        print(f"networkx on the whole field: {(peer := whole_field_matching(event)):.1f} s, {peer / slowest:.0f}×")
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "data")
        with Node(Path(folder, "log"), "--data", str(data)) as node:
            asyncio.run(start_a_round(node, data, asked.entries))
            asyncio.run(enter_the_daily(node, asked.entries))


if __name__ == "__main__":
    main()
