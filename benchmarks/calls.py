"""What a page waits for, on a new salon and on an old one: python benchmarks/calls.py [--matches N] [--events N]

The old one is that of history.py, with events added. The caller is its host, and has played every twentieth match.
Each call is timed the first time, when nothing of it is in memory, and then again. So is a command's `--help`.
"""

import argparse
import asyncio
import sqlite3
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from history import PATIENCE, store_released
from rig.services import Node
from rig.wire import call

from kahvehane.store.folder import DATABASE

COMMAND = (sys.executable, "-m", "kahvehane")
AGAIN, AIM_SECONDS = 5, 0.2
ENTRANTS, LARGEST = 8, 300
PATHS = (
    *("/", "/api/games", "/api/me", "/api/lobby", "/api/leaderboards/pisti", "/api/me/rules", "/api/me/availability"),
    *("/api/people/{host}", "/api/people/{host}/honours", "/api/people/p000000000000007", "/api/me/progress/pisti"),
    *("/api/tables/{table}" + part for part in ("", "/record", "/replay", "/results", "/review", "/qr.svg")),
    *("/api/puzzles", "/api/puzzles/yuzbir", "/api/daily", "/api/events"),
    *("/api/events/{event}" + part for part in ("", "/log", "/standings.csv")),
    *("/api/desk", "/api/desk/members", "/api/desk/upkeep"),
)


async def hold_event(ask: Callable[..., Any], entrants: int) -> str:
    """A Swiss at real tables, of one round. Gives its code."""
    event = {"name": "Kupa", "setup": {"game": "tavla"}, "format": "swiss", "rounds": 1, "online": False}
    path = f"/api/events/{(code := (await ask('POST', '/api/events', **event))['code'])}"
    await ask("POST", f"{path}/entries", names=[f"Oyuncu {number}" for number in range(entrants)])
    await ask("POST", f"{path}/start")
    for pairing in (await ask("GET", path))["rounds"][0]:
        await ask("PUT", f"{path}/pairings/{pairing['id']}/result", scores=[5, pairing["id"] % 5])
    return str(code)


async def fill(port: int, link: str, events: int) -> tuple[str, str]:
    """Gives the host's token, and the largest event's code."""
    token = (await call(port, "POST", "/api/resets", link=link, password="kırk yıl hatır"))["token"]

    async def ask(method: str, path: str, **body: object) -> Any:
        return await call(port, method, path, token, **body)

    for _ in range(events - 1):
        await hold_event(ask, ENTRANTS)
    return token, await hold_event(ask, LARGEST if events > 1 else ENTRANTS)


def seconds_for(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return perf_counter() - began


def time_salon(matches: int, events: int) -> dict[str, list[float]]:
    """By path, the first call's seconds and the median of the others."""
    with tempfile.TemporaryDirectory(prefix="kahvehane-") as scratch:
        host, _ = store_released(file := Path(scratch, DATABASE), matches)
        with closing(sqlite3.connect(file)) as database:
            ((nickname,),) = database.execute("SELECT nickname FROM people WHERE id = ?", [host])
            ((table,),) = database.execute("SELECT table_code FROM matches ORDER BY finished_at DESC, rowid LIMIT 1")
        node = Node(Path(scratch, "salon.log"), "--no-backups", "--data", scratch)
        node.patience = PATIENCE
        with node:
            printed = subprocess.check_output([*COMMAND, "admin", nickname, "--data", scratch], text=True)
            token, event = asyncio.run(fill(node.port, printed.partition("/reset/")[2].split()[0], events))

        def get(path: str) -> None:
            asked = Request(
                node.url + path.format(host=host, table=table, event=event),
                headers={"Authorization": f"Bearer {token}"},
            )
            with build_opener(ProxyHandler({})).open(asked) as answer:
                answer.read()

        with node:
            timed = {path: [seconds_for(partial(get, path)) for _ in range(1 + AGAIN)] for path in PATHS}
        return {path: [first, statistics.median(rest)] for path, (first, *rest) in timed.items()}


def main(matches: int, events: int) -> None:
    new, old = time_salon(1, 1), time_salon(matches, events)
    print(f"ms, first and again: with one match and one event; with {matches:,} and {events:,}")
    for path in sorted(PATHS, key=lambda path: -max(old[path])):
        figures = "".join(f"{1000 * seconds:6.0f}" for seconds in (*new[path], *old[path]))
        print(f"{figures}  {path}{'  over the aim' * (max(old[path]) > AIM_SECONDS)}")
    for command in ("serve", "arena", "train", "convert", "ask"):
        run = partial(subprocess.run, [*COMMAND, command, "--help"], check=True, stdout=subprocess.DEVNULL)
        print(f"{1000 * min(seconds_for(run) for _ in range(AGAIN)):6.0f}  kahvehane {command} --help")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--matches", type=int, default=100_000)
    parser.add_argument("--events", type=int, default=500)
    main((asked := parser.parse_args()).matches, asked.events)
