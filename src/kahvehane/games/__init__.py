"""The catalogue. A game is listed once, by its family, and everything else finds it by its id."""

from collections.abc import Mapping
from reprlib import repr as brief
from types import MappingProxyType

from kahvehane.engine.game import Game
from kahvehane.games import boards, matching, melds, tricks
from kahvehane.games.daily import DAILY_SETUPS as DAILY_SETUPS
from kahvehane.games.scorekeeping import scorekeeper_for as scorekeeper_for

_CATALOGUE = (*melds.GAMES, *tricks.GAMES, *matching.GAMES, *boards.GAMES)

GAMES: Mapping[str, Game] = MappingProxyType({game.id: game for game in _CATALOGUE})


def find_game(name: str) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"there is no game {brief(name)}; the games are {', '.join(GAMES)}")
    return GAMES[name]
