"""Games of matching and shedding cards."""

from kahvehane.games.matching import blof, dost_kazigi, otuzbir, pis_yedili, pisti

GAMES = (pisti.GAME, dost_kazigi.GAME, pis_yedili.GAME, blof.GAME, otuzbir.GAME)
