"""Real matches over real WebSockets, against a salon of its own on loopback: python benchmarks/load.py RUN

cost     moves a CPU-second at saturation, in alternate spells with bare broadcasts on the same stack
latency  from a move's due time to the last seat's update, at a steady rate, in alternate spells with a bare broadcast;
         the longest pause while the salon fills; and memory, minute by minute
length   the cost of a move early and late in a long match
handover how soon all of a stopped node's tables, and then a killed one's, are kept by a node that has never seen them
"""

import argparse
import asyncio
import gc
import itertools
import resource
import signal
import statistics
import sys
import tempfile
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

import psycopg
import uvloop
from rig.crowd import SEATS, AmongBots, BareParty, Crowd, Party
from rig.services import LOOPBACK, Nats, Node, own_postgres, seconds_until
from rig.wire import call, exchange, request

GAMES = ["koz_maca", "pisti", "okey"]
BARE = (sys.executable, str(Path(__file__).with_name("rig") / "bare.py"))
YARDSTICKS = {"a bare broadcast of a view": (["--views"], None), "a bare broadcast of a few words": ([], 200)}
"""Each with its options, and its most tables: the generator may not have files for a third full crowd."""
SPELLS, MOVES_A_SPELL = 6, 6_000
SPELL_SECONDS = 60 / SPELLS
STAGGER = 56
"""Each table first plays up to so many moves, so that they are not all at the cheap start of a deal."""
NOTHING = "GET", "/healthz"
DEALS, MOVES_A_DEAL, DEALS_A_PART = 25, 56, 5


@contextmanager
def salon(folder: Path, nodes: int) -> Iterator[list[Node]]:
    """With no nodes, one server on SQLite."""
    with ExitStack() as stack:
        where = ["--data", str(folder / "data")]
        if nodes:
            database, bus = stack.enter_context(own_postgres()).new_database(), stack.enter_context(Nats(folder))
            where = ["--database", database, "--bus", bus.url]
        yield [stack.enter_context(Node(folder / "salon.log", *where)) for _ in range(nodes or 1)]
    print((folder / "salon.log").read_text().count(" ERROR "), "errors in the salon's log")


def setups(asked: argparse.Namespace) -> list[dict[str, Any]]:
    terms = {"seats": SEATS, "public": asked.public, "clock": 300 if asked.public else None}
    return [{"game": game, **terms} for game in itertools.islice(itertools.cycle(asked.games), asked.tables)]


async def spend(crowd: Crowd, servers: Sequence[Node], moves_each: int) -> tuple[int, float]:
    """How many moves were made, and in how many of the servers' CPU-seconds."""
    moves, seconds = crowd.moves, sum(server.cpu_seconds() for server in servers)
    await crowd.play(lambda: moves_each)
    return crowd.moves - moves, sum(server.cpu_seconds() for server in servers) - seconds


async def cost(asked: argparse.Namespace, folder: Path, crowd: Crowd, servers: list[Node]) -> None:
    await crowd.gather(setups(asked), Party)
    await crowd.play(lambda: crowd.rng.randrange(STAGGER))
    sides = {"the salon": (crowd, servers)}
    with ExitStack() as stack:
        for name, (options, most_tables) in YARDSTICKS.items():
            bare = stack.enter_context(Node(folder / "bare.log", *options, command=BARE))
            sides[name] = stack.enter_context(closing(Crowd([bare.port]))), [bare]
            await sides[name][0].gather(setups(asked)[:most_tables], BareParty)
        spells = [
            [await spend(its, at, max(1, MOVES_A_SPELL // len(its.parties))) for its, at in sides.values()]
            for _ in range(SPELLS)
        ]
    rates = [sum(moves for moves, _ in side) / sum(cpu for _, cpu in side) for side in zip(*spells, strict=True)]
    for name, rate in zip(sides, rates, strict=True):
        print(f"{name}: {rate:,.0f} moves a CPU-second; the salon makes {rates[0] / rate:.2f}× that")
    print(f"{crowd.bytes / crowd.moves / SEATS:,.0f} bytes a seat a move; {crowd.matches} matches finished")


async def longest_waits(port: int, work: Coroutine[Any, Any, None]) -> tuple[float, float]:
    """The longest that a call which asks nothing of the server waits while the work is done: on a new connection, which
    queues behind the work's own, and on an open one, which waits only while the server stands still."""
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    task = asyncio.create_task(work)

    async def longest(ask: Callable[[], Awaitable[object]]) -> float:
        most = 0.0
        while not task.done():
            began = perf_counter()
            await ask()
            most = max(most, perf_counter() - began)
            await asyncio.sleep(0.01)
        return most

    with closing(writer):
        anew, kept = partial(call, port, *NOTHING), partial(exchange, reader, writer, request(*NOTHING))
        on_new, on_open, _ = await asyncio.gather(longest(anew), longest(kept), task)
    return on_new, on_open


async def latency(asked: argparse.Namespace, folder: Path, crowd: Crowd, servers: list[Node]) -> None:
    def megabytes() -> float:
        return sum(server.megabytes() for server in servers)

    async def keep_time(its: Crowd, at: Sequence[Node]) -> float:
        """For one spell. The result is the share of a core that the servers took."""
        began, cpu = perf_counter(), sum(server.cpu_seconds() for server in at)
        await its.keep_time(asked.rate, SPELL_SECONDS)
        return (sum(server.cpu_seconds() for server in at) - cpu) / (perf_counter() - began)

    gc.disable()  # The generator's own pauses would count against the server.
    empty = megabytes()
    on_new, on_open = await longest_waits(servers[0].port, crowd.gather(setups(asked), Party))
    print(f"while it filled, a new connection waited {on_new * 1000:.0f} ms, and an open one {on_open * 1000:.0f} ms")
    await crowd.play(lambda: crowd.rng.randrange(STAGGER))
    with (
        closing(Crowd(crowd.ports)) as thinkers,
        Node(folder / "bare.log", "--views", command=BARE) as bare,
        closing(Crowd([bare.port])) as yardstick,
    ):
        await yardstick.gather(setups(asked), BareParty)
        terms = {"seats": SEATS, "bots": "usta", "pace": "instant"}
        await thinkers.gather(({"game": each["game"], **terms} for each in setups(asked)[: asked.bots]), AmongBots)
        for party in thinkers.parties:
            party.owe([0])
        crowd.latencies = []
        for minute in range(1, asked.minutes + 1):
            earlier, shares = len(crowd.latencies), []
            for _ in range(SPELLS):
                shares.append(await keep_time(crowd, servers))
                await keep_time(yardstick, [bare])
            times, share = spread(crowd.latencies[earlier:]), statistics.mean(shares)
            print(f"minute {minute}: on {share:.0%} of a core, {times}, {megabytes():.1f} MB", flush=True)
    sockets, ratio = asked.tables * SEATS, percentile(crowd.latencies, 99) / percentile(yardstick.latencies, 99)
    print(f"{sockets:,} sockets: {spread(crowd.latencies)}; {crowd.matches} matches finished")
    print(f"a bare broadcast of a view: {spread(yardstick.latencies)}; the salon's p99 is {ratio:.2f}× that")
    print(f"{(megabytes() - empty) / sockets * 1000:.0f} MB a thousand sockets, beside {empty:.0f} MB when empty")
    if asked.bots:
        print(f"the people among ustas made {thinkers.moves} moves, with {len(thinkers.errors)} errors")


def percentile(latencies: list[float], which: int) -> float:
    return statistics.quantiles(latencies, n=100)[which - 1]


def spread(latencies: list[float]) -> str:
    middle, high, worst = (
        1000 * each for each in (percentile(latencies, 50), percentile(latencies, 99), max(latencies))
    )
    return f"p50 {middle:.0f} ms, p99 {high:.0f} ms, worst {worst:.0f} ms"


async def length(asked: argparse.Namespace, folder: Path, crowd: Crowd, servers: list[Node]) -> None:
    await crowd.gather([{"game": "koz_maca", "options": {"deals": DEALS}}] * asked.tables, Party)
    for first in range(1, DEALS, DEALS_A_PART):
        sent = crowd.bytes
        moves, cpu = await spend(crowd, servers, DEALS_A_PART * MOVES_A_DEAL)
        each = f"{cpu / moves * 1e6:.0f} µs and {(crowd.bytes - sent) / moves / SEATS:,.0f} bytes a seat"
        print(f"deals {first} to {first + DEALS_A_PART - 1}: {each} a move")


async def handover(asked: argparse.Namespace, folder: Path, crowd: Crowd, servers: list[Node]) -> None:
    first, second = servers
    crowd.ports = [first.port]
    await crowd.gather(setups(asked), Party)
    await crowd.play(lambda: crowd.rng.randrange(STAGGER))
    with psycopg.connect(first.command[first.command.index("--database") + 1], autocommit=True) as database:

        def keeps_none(node: str) -> bool:
            return not database.execute("SELECT 1 FROM tables WHERE keeper = %s LIMIT 1", [node]).rowcount

        for going, how in ((first, signal.SIGTERM), (second, signal.SIGKILL)):
            ((keeper, kept),) = database.execute("SELECT keeper, count(*) FROM tables WHERE keeper > '' GROUP BY 1")
            going.process.send_signal(how)
            print(f"{kept:,} tables after {how.name}: {seconds_until(partial(keeps_none, keeper)):.1f} s")
            going.stop()
            going.start()


RUNS = {"cost": cost, "latency": latency, "length": length, "handover": handover}


async def main(asked: argparse.Namespace) -> None:
    with (
        tempfile.TemporaryDirectory(prefix="kahvehane-") as scratch,
        salon(folder := Path(scratch), asked.nodes) as servers,
        closing(Crowd([server.port for server in servers], asked.lean)) as crowd,
    ):
        await RUNS[asked.run](asked, folder, crowd, servers)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("run", choices=RUNS)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--games", nargs="+", default=GAMES, help="those in which every seat sees every move")
    parser.add_argument("--public", action="store_true", help="counted matches, with clocks")
    parser.add_argument("--lean", action="store_true", help="ask for lean snapshots, as the browser does")
    parser.add_argument("--nodes", type=int, default=0, help="so many on PostgreSQL and NATS, instead of SQLite")
    parser.add_argument("--rate", type=float, default=1000, help="moves a second, for latency")
    parser.add_argument("--minutes", type=int, default=1, help="for latency")
    parser.add_argument("--bots", type=int, default=0, help="for latency, more tables with three ustas and no pauses")
    asked = parser.parse_args()
    if asked.run == "handover":
        asked.nodes, asked.public = 2, True
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 1 << 16), most_files))
    uvloop.run(main(asked))
