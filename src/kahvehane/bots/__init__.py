"""Players that see a seat's view and nothing else.

The bot of a game is the module `kahvehane.bots.<family>.<id>`, loaded when a `Bot` is made. It has one function,
`choose(view, level, effort, rng)`, which is asked only when there is more than one legal move.
"""

import math
import random
from collections.abc import Mapping
from importlib import import_module
from reprlib import repr as brief
from typing import Any

from kahvehane.engine.options import either
from kahvehane.games import find_game
from kahvehane.protocol.levels import LEVELS, Level

__all__ = ["LEVELS", "Bot"]


class Bot:
    """A player with no memory. Its search is counted in work, which `effort` scales, and never in seconds.

    So one seed and one view always give the same move. With no seed, the system's secure source picks one.
    """

    def __init__(self, game: str, level: Level = "usta", seed: int | None = None, effort: float = 1.0) -> None:
        if level not in LEVELS:
            raise ValueError(f"a bot's level is {either(LEVELS)}, not {brief(level)}")
        if not isinstance(effort, int | float) or not 0 < effort < math.inf:
            raise ValueError(f"a bot's effort is a number above 0, not {brief(effort)}")
        self.game = find_game(game)
        self.level = level
        self.seed = random.SystemRandom().getrandbits(128) if seed is None else seed
        self.effort = effort
        self._choose = import_module(f"{__name__}.{self.game.family}.{self.game.id}").choose

    def choose(self, view: Mapping[str, Any]) -> str:
        """One of the view's legal moves."""
        if view.get("game") != self.game.id:
            raise ValueError(f"this bot plays {self.game.id}, and the view is of {brief(view.get('game'))}")
        legal: list[str] = view["legal"]
        if not legal:
            raise ValueError("the view has no legal move: its seat is not in turn")
        if len(legal) == 1:
            return legal[0]
        rng = random.Random(f"{self.seed} {view['deals']} {legal}")
        move: str = self._choose(view, self.level, self.effort, rng)
        return move
