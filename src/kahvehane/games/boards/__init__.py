"""Games on a board."""

from kahvehane.games.boards import dokuz_tas, domino, tavla

GAMES = (tavla.GAME, domino.GAME, dokuz_tas.GAME)
