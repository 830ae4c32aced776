"""Games of matching and shedding cards."""

from kahvehane.games.matching import pisti

GAMES = (pisti.GAME,)
