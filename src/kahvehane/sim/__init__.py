"""One compiled model a game, which the bots' search, the trainer and the environments all run on.

A game's model is `MODEL` in the module `kahvehane.sim.<family>.<id>`. `contract.py` says what it must give.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from kahvehane.games import find_game

if TYPE_CHECKING:
    from kahvehane.sim.contract import Model


def model_of(game: str) -> "Model":
    """The model of a game, by its id. Nothing is compiled until it is run."""
    model: Model = import_module(f"{__name__}.{find_game(game).family}.{game}").MODEL
    return model
