"""101 Okey."""

from random import Random

from kahvehane.bots.melds.laying import Player
from kahvehane.engine.tiles import TILES
from kahvehane.games.melds.pieces import tiles
from kahvehane.games.melds.yuzbir import YuzbirView
from kahvehane.protocol.levels import Level


def choose(view: YuzbirView, level: Level, effort: float, rng: Random) -> str:
    return Player(view, tiles(view["indicator"]), TILES, level, effort, rng).choose()
