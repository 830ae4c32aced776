"""Who can enter the arena: a level, trained weights, `random`, or a class of the user's own."""

import inspect
import random
from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from reprlib import repr as brief
from typing import Any, Protocol

from kahvehane.bots import Bot
from kahvehane.engine.options import either
from kahvehane.protocol.levels import LEVELS, Level


class Player(Protocol):
    def choose(self, view: Mapping[str, Any], /) -> str:
        """A move for the seat whose view this is."""


class RandomPlayer:
    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: Mapping[str, Any]) -> str:
        move: str = self._rng.choice(view["legal"])
        return move


def make_player(name: str, game: str, seed: int, effort: float) -> Player:
    """A class is given those of `game`, `seed` and `effort` that its constructor names. Raises `ValueError`."""
    spelled, weights = name, None
    if name.endswith(".npz"):
        spelled, _, weights = name.partition(":")
        if _level_of(spelled) is None:
            spelled, weights = "usta", name
    if level := _level_of(spelled):
        bot = Bot(game, level, seed, effort, weights)
        bot.prepare()
        return bot
    maker: Callable[..., Player] = RandomPlayer if name.lower() == "random" else _find_class(name)
    offered = {"game": game, "seed": seed, "effort": effort}
    try:
        return maker(**{key: value for key, value in offered.items() if key in inspect.signature(maker).parameters})
    except TypeError as error:
        raise ValueError(f"cannot make a {name} from game, seed and effort: {error}") from error


def _level_of(name: str) -> Level | None:
    return next((level for level in LEVELS if name.lower().replace("ç", "c").replace("ı", "i") == level), None)


def _find_class(name: str) -> Callable[..., Player]:
    if ":" not in name:
        raise ValueError(f"a player is {either((*LEVELS, 'random', 'FILE.npz', 'module:Class'))}, not {brief(name)}")
    try:
        found: Callable[..., Player] = resolve_name(name)
    except (ImportError, AttributeError, SyntaxError, ValueError) as error:
        raise ValueError(f"cannot load the player {name}: {error}") from error
    if not callable(found) or not hasattr(found, "choose"):
        raise ValueError(f"{name} must be a class with a method choose(view)")
    return found
