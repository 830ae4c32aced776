"""Whether the largest answers grow faster than their job: python -m benchmarks.growth

Blöf's replay and a person's export, each at a usual size and at ten times that. Times are of the processor, and memory
is the peak that `tracemalloc` sees in a second run.
"""

import asyncio
import tempfile
import tracemalloc
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import process_time
from typing import Any

from msgspec import json, structs

from kahvehane import GAMES
from kahvehane.engine.match import Match
from kahvehane.engine.options import number
from kahvehane.salon.codes import CODE_LENGTH, new_code
from kahvehane.salon.history.replays import replay_of
from kahvehane.store.folder import open_folder
from kahvehane.store.rows import MatchRow, MoveRow, Person
from tests.support.bench import Bench

PILES, MATCHES = (100, 1000), (50, 500)
LONG_BLOF = replace(GAMES["blof"], options=(number("piles", 1, PILES[-1], default=PILES[0], usual=PILES),))
"""A table allows 200 piles at most."""


async def report(job: str, answer: Callable[[], Awaitable[int]]) -> None:
    began = process_time()
    size, seconds = await answer(), process_time() - began
    tracemalloc.start()
    await answer()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"{job}: {size / 1e6:.2f} MB in {seconds:.2f} s, with {peak / 1e6:.2f} MB of memory")


async def replay_size(row: MatchRow, moves: list[MoveRow]) -> int:
    return len(json.encode(replay_of(row, moves, {"blof": LONG_BLOF}, 1, 0, True)))


async def export_size(bench: Any, person: Person) -> int:
    return sum([len(part) async for part in await bench.exports.of(person)])


async def measure_replays(bench: Any) -> None:
    table, _ = await bench.seat("blof", 4)
    for piles in PILES:
        match = Match(LONG_BLOF, options={"piles": piles}, seed=1)
        while not match.over:  # Each claim is of one card and is challenged, so nobody runs out.
            legal = match.legal(seat := match.turn[0])
            match.play(seat, min(legal, key=lambda each: not each.startswith(("challenge", "claim"))))
        moves = [MoveRow("", *each) for each in enumerate(match.record()["moves"], 1)]
        row = replace(table.sitting.row, options=match.options)
        await report(f"Blöf's replay of {piles} piles, {len(moves)} moves", partial(replay_size, row, moves))


async def measure_exports(bench: Any) -> None:
    for count in MATCHES:
        table, people = await bench.seat("pisti", 4)
        await bench.play_out(table, people)
        row = table.sitting.row
        moves = await bench.store.moves(row.id)
        for code in (new_code(CODE_LENGTH) for _ in range(count - 1)):
            await bench.store.save(
                structs.replace(table.sitting.table, code=code, step=0),
                replace(row, id=code, table_code=code),
                [
                    structs.replace(move, match_id=code, ticket=move.ticket and move.ticket.replace(row.id, code))
                    for move in moves
                ],
            )
        await report(f"an export of {count} matches of Pişti", partial(export_size, bench, people[0]))


async def main() -> None:
    with tempfile.TemporaryDirectory(prefix="kahvehane-") as scratch, open_folder(Path(scratch)) as engine:
        bench = Bench(engine)
        await measure_replays(bench)
        await measure_exports(bench)
        await bench.close()


if __name__ == "__main__":
    asyncio.run(main())
