"""`kahvehane warm`."""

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
    for number, bot in enumerate(bots, 1):
        typer.echo(f"[{number}/{len(bots)}] {bot.game.name}")
        bot.prepare()
    typer.echo(f"The kernels are in {cache.root()}.")
