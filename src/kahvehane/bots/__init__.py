"""Players that see a seat's view and nothing else.

The bot of a game is the module `kahvehane.bots.<family>.<id>`, loaded when a `Bot` is made. It has:

- `choose(view, level, effort, rng)`, which is asked only when there is more than one legal move;
- `appraise(view, moves, effort, rng)`, the points that the usta expects from each of a few allowed moves. More is
  better for the seat, also where the lowest score wins, and the coach shows them as they are;
- `KERNELS`, every compiled kernel that those can call. The çırak calls none, so it can stand in while they compile;
- `COURSE`, if it has a network: how `kahvehane train` makes that.
"""

import math
import random
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cache
from importlib import import_module
from os import PathLike
from pathlib import Path
from reprlib import repr as brief
from types import ModuleType
from typing import TYPE_CHECKING, Any

from kahvehane.engine.options import either
from kahvehane.games import GAMES, find_game
from kahvehane.protocol.levels import LEVELS, Level

if TYPE_CHECKING:
    from kahvehane.bots.nets.lessons import Course

__all__ = ["LEVELS", "Bot", "course_of", "mind_of"]


@cache
def mind_of(game: str) -> ModuleType:
    """The module of a game's bot."""
    return import_module(f"{__name__}.{find_game(game).family}.{game}")


def course_of(game: str) -> "Course":
    """How a game's network is trained. Raises `ValueError` if it has none."""
    course: Course | None = getattr(mind_of(game), "COURSE", None)
    if course is None:
        trained = ", ".join(other for other in GAMES if hasattr(mind_of(other), "COURSE"))
        raise ValueError(f"the bots of {game} use no network; those that do are of {trained}")
    return course


class Bot:
    """A player with no memory. Its search is counted in work, which `effort` scales, and never in seconds.

    So one seed and one view always give the same move. With no seed, the system's secure source picks one. `weights`
    is a file that `kahvehane train` has made, to play by in place of the shipped network.
    """

    def __init__(
        self,
        game: str,
        level: Level = "usta",
        seed: int | None = None,
        effort: float = 1.0,
        weights: str | PathLike[str] | None = None,
    ) -> None:
        if level not in LEVELS:
            raise ValueError(f"a bot's level is {either(LEVELS)}, not {brief(level)}")
        if not isinstance(effort, int | float) or not 0 < effort < math.inf:
            raise ValueError(f"a bot's effort is a number above 0, not {brief(effort)}")
        self.game = find_game(game)
        self.level = level
        self.seed = random.SystemRandom().getrandbits(128) if seed is None else seed
        self.effort = effort
        mind_of(game)
        self._nets = None if weights is None else course_of(game).network.read(Path(weights))

    @property
    def _mind(self) -> ModuleType:
        """Looked up each time, since a module would keep a bot from being pickled."""
        return mind_of(self.game.id)

    def prepare(self) -> None:
        """Load its compiled code now rather than at its first move. The first time on a machine, that compiles it."""
        for kernel in getattr(self._mind, "KERNELS", ()) if self.level != "cirak" else ():
            kernel.load()

    def choose(self, view: Mapping[str, Any]) -> str:
        """One of the view's legal moves."""
        rng = self._rng_for(view, "")
        legal: list[str] = view["legal"]
        with self._own_weights():
            return legal[0] if len(legal) == 1 else self._mind.choose(view, self.level, self.effort, rng)

    def appraise(self, view: Mapping[str, Any], moves: Sequence[str]) -> list[float]:
        """What each of these moves costs beside the best of them, in the game's points, as the usta sees it."""
        rng = self._rng_for(view, "appraise ")
        for move in moves:
            is_opening = "open" in self.game.verbs and move.startswith("open ")  # `legal` lists only the best.
            if move not in view["legal"] and not is_opening:
                raise ValueError(f"{brief(move)} is not a legal move in this view")
        with self._own_weights():
            worths = self._mind.appraise(view, list(moves), self.effort, rng) if moves else []
        return [float(max(worths) - worth) for worth in worths]

    def _own_weights(self) -> AbstractContextManager[None]:
        if self._nets is None:
            return nullcontext()
        from kahvehane.bots.nets.network import playing_by  # Which needs NumPy, as `import kahvehane` must not.

        return playing_by(self._nets)

    def _rng_for(self, view: Mapping[str, Any], purpose: str) -> random.Random:
        if not isinstance(view, Mapping):
            raise ValueError(f"a bot is given a view, such as match.view(seat), not {brief(view)}")
        if view.get("game") != self.game.id:
            raise ValueError(f"this bot plays {self.game.id}, and the view is of {brief(view.get('game'))}")
        if not view["legal"]:
            raise ValueError("the view has no legal move: its seat is not in turn")
        return random.Random(f"{purpose}{self.seed} {view['deals']} {view['legal']}")
