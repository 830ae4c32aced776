"""What runs in the pool's processes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from kahvehane.bots import Bot
from kahvehane.games import GAMES
from kahvehane.protocol.levels import Level
from kahvehane.sim.cache import VARIABLE

THINKING_NICENESS = 5
COMPILING_NICENESS = 10

T = TypeVar("T")
Work = Callable[[float], object]
"""It is given the effort."""


def settle_in(cache_root: str, niceness: int = THINKING_NICENESS) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ[VARIABLE] = cache_root
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    """A server that is killed outright cannot stop its workers, so they watch it."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def compile_kernels(cache_root: str, bot: type[Bot], game: str) -> None:
    settle_in(cache_root, COMPILING_NICENESS)
    bot(game).prepare()


def do_all(works: Sequence[Work], effort: float) -> list[object]:
    """For each its answer or its exception, so that one table's trouble is no other's."""
    outcomes: list[object] = []
    for work in works:
        try:
            outcomes.append(work(effort))
        except Exception as error:
            outcomes.append(error)
    return outcomes


def load(bot: type[Bot], game: str, effort: float) -> None:
    _loaded(bot(game))


def choose(bot: type[Bot], view: dict[str, Any], level: Level, seed: int | None, effort: float) -> str:
    player = bot(view["game"], level, seed, effort)
    return (player if level == "cirak" else _loaded(player)).choose(view)


def consult(bot: type[Bot], game: str, ask: Callable[[Bot], T], seed: int | None, share: float, effort: float) -> T:
    return ask(_loaded(bot(game, "usta", seed, share * effort)))


def choose_evenly(bot: type[Bot], view: dict[str, Any], level: Level, seed: int, effort: float, _offered: float) -> str:
    return choose(bot, view, level, seed, effort)


def call(work: Callable[[], T], effort: float) -> T:
    return work()


def help_with(view: dict[str, Any], name: str, effort: float) -> object:
    return GAMES[view["game"]].helps[name](view)


def _loaded(bot: Bot) -> Bot:
    """Raises `NotCompiled` rather than keep a table waiting."""
    from kahvehane.sim.compiled import from_cache_only  # The server imports this module, and has no use for Numba.

    with from_cache_only():
        bot.prepare()
    return bot
