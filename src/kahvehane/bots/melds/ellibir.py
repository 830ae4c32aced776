"""51."""

from random import Random

from kahvehane.bots.melds.laying import Player
from kahvehane.games.melds.ellibir import PACKS
from kahvehane.games.melds.laying import LayingView
from kahvehane.games.melds.pieces import CARDS
from kahvehane.protocol.levels import Level


def choose(view: LayingView, level: Level, effort: float, rng: Random) -> str:
    return Player(view, CARDS, PACKS, level, effort, rng).choose()
