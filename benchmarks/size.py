"""How much disk a finished match takes: PYTHONPATH=. python benchmarks/size.py [GAME...]

People in every chair play one match of each game as the çırak would, at its default options, through the salon's own
store. It is stored 100 times more, each at a table of its own, and the file's whole growth is divided by the moves.
"""

import asyncio
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from rig.copying import add_matches
from sqlalchemy import Engine

from kahvehane import GAMES, Bot
from kahvehane.store.folder import DATABASE, open_folder
from tests.support.bench import Bench

COPIES = 100


async def play(engine: Engine, game: str) -> int:
    """Gives the number of moves."""
    bench, bot = Bench(engine), Bot(game, "cirak", seed=1)
    table, people = await bench.seat(game, GAMES[game].usual_seats)
    while not table.sitting.over:
        person = people[min(table.sitting.views.acting)]
        seen = table.sitting.snapshot(person)
        await table.move(person, seen["ticket"], [bot.choose(seen["view"])])
    await bench.close()
    return int(table.sitting.length)


def compacted_size(file: Path) -> int:
    with closing(sqlite3.connect(file)) as database:
        database.execute("VACUUM")
    return file.stat().st_size


def main(games: list[str]) -> None:
    all_bytes = all_moves = 0.0
    for game in games:
        with tempfile.TemporaryDirectory(prefix="kahvehane-") as folder:
            with open_folder(Path(folder)) as engine:
                moves = asyncio.run(play(engine, game))
            before = compacted_size(file := Path(folder, DATABASE))
            with closing(sqlite3.connect(file)) as database:
                ((log,),) = database.execute("SELECT length(log) FROM packed_logs")
            add_matches(file, COPIES)
            each = (compacted_size(file) - before) / COPIES
        all_bytes, all_moves = all_bytes + each, all_moves + moves
        print(
            f"{game:14} {moves:5} moves, {each / 1000:4.1f} KB: {each / moves:4.1f} a move ({log / moves:.1f} the log)"
        )
    print(f"together: {all_bytes / all_moves:.1f} bytes a move")


if __name__ == "__main__":
    main(sys.argv[1:] or list(GAMES))
