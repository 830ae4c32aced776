"""The figures of a play: the points to expect, and the chances that matter in its game."""

from collections.abc import Hashable, Sequence
from functools import cache
from pkgutil import resolve_name
from random import Random
from typing import Any, NamedTuple

from kahvehane.bots import mind_of
from kahvehane.coach.plays import Play

_OWN = {
    "tricks:TrickEvaluator": ("ihaleli", "koz_maca", "esli_koz_maca", "king", "maca_kizi", "uc_bes_sekiz", "pinik"),
    "melds:OkeyEvaluator": ("okey",),
    "melds:LayingEvaluator": ("yuzbir", "ellibir", "anastra"),
    "tavla:TavlaEvaluator": ("tavla",),
}
"""They are named and not imported, since they need Numba, which a salon's own process does without."""


class Figures(NamedTuple):
    points: float
    chances: dict[str, float]


class Evaluator:
    """How a game's plays are weighed. This plain one takes any legal move for a play, and knows no chances."""

    def __init__(self, game: str) -> None:
        self.mind = mind_of(game)

    def plays(self, view: Any) -> list[Play]:
        """The plays worth weighing."""
        return [[move] for move in view["legal"]]

    def outcome(self, view: Any, play: Play) -> Hashable:
        """It is equal for two ways of writing one play."""
        return tuple(sorted(play))

    def settles(self, view: Any) -> bool:
        """Whether the figures here say more than the usta's own choice, which is made with less work."""
        return False

    def weigh(self, view: Any, plays: Sequence[Play], effort: float, rng: Random) -> list[Figures]:
        return [Figures(points, {}) for points in self.mind.appraise(view, [play[0] for play in plays], effort, rng)]


@cache
def evaluator_for(game: str) -> Evaluator:
    kind = next((resolve_name(f"{__name__}.{name}") for name, games in _OWN.items() if game in games), Evaluator)
    evaluator: Evaluator = kind(game)
    return evaluator
