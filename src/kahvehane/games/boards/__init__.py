"""Games on a board."""

from kahvehane.games.boards import tavla

GAMES = (tavla.GAME,)
