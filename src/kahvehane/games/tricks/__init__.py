"""Games of tricks."""

from kahvehane.games.tricks import altmisalti, esli_koz_maca, ihaleli, king, koz_maca, maca_kizi, pinik, uc_bes_sekiz

GAMES = tuple(
    game.GAME for game in (koz_maca, ihaleli, esli_koz_maca, king, maca_kizi, uc_bes_sekiz, pinik, altmisalti)
)
