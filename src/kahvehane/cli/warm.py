"""`kahvehane warm`."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor, as_completed
from typing import Annotated

import typer

from kahvehane.bots import Bot
from kahvehane.cli.common import fail
from kahvehane.games import GAMES
from kahvehane.sim import cache


def warm(
    games: Annotated[list[str] | None, typer.Argument(help="Their ids.", show_default="every game")] = None,
) -> None:
    """Compile the bots' kernels now, so that no table has to wait for them."""
    try:
        bots = [Bot(game) for game in games or GAMES]
    except ValueError as error:
        fail(str(error))
    if not cache.is_usable():
        fail(f"cannot keep kernels in {cache.root()}; name another folder with {cache.VARIABLE}")
    families: dict[str, list[str]] = {}  # A family's games share kernels, so one process compiles them all.
    for bot in bots:
        families.setdefault(bot.game.family, []).append(bot.game.id)
    with ProcessPoolExecutor(min(len(families), os.cpu_count() or 1), multiprocessing.get_context("spawn")) as pool:
        for number, done in enumerate(as_completed(pool.submit(_compile, ids) for ids in families.values()), 1):
            typer.echo(f"[{number}/{len(families)}] {', '.join(GAMES[game].name for game in done.result())}")
    typer.echo(f"The kernels are in {cache.root()}.")


def _compile(games: list[str]) -> list[str]:
    for game in games:
        Bot(game).prepare()
    return games
