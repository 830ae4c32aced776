"""Games of tricks."""

from kahvehane.games.tricks import koz_maca

GAMES = (koz_maca.GAME,)
