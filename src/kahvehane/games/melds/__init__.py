"""Games of runs and groups."""

from kahvehane.games.melds import anastra, ellibir, okey, yuzbir

GAMES = (okey.GAME, yuzbir.GAME, ellibir.GAME, anastra.GAME)
