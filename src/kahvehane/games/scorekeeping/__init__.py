"""The scorekeepers of real tables: for each game, the form in which a deal is entered, and what no deal can be."""

from collections.abc import Callable, Mapping
from typing import Any

from kahvehane.engine.game import Game
from kahvehane.engine.options import Options
from kahvehane.engine.plain_numbers import PlainKeeper
from kahvehane.engine.scorekeeping import Scored, Scorekeeper
from kahvehane.games.scorekeeping import melds, pisti, tavla, tricks

KEEPERS: Mapping[str, Callable[[Any], Scorekeeper[Scored]]] = {
    "koz_maca": tricks.KozMacaKeeper,
    "esli_koz_maca": tricks.EsliKozMacaKeeper,
    "ihaleli": tricks.IhaleliKeeper,
    "king": tricks.KingKeeper,
    "maca_kizi": tricks.MacaKiziKeeper,
    "uc_bes_sekiz": tricks.UcBesSekizKeeper,
    "okey": melds.OkeyKeeper,
    "yuzbir": melds.YuzbirKeeper,
    "ellibir": melds.EllibirKeeper,
    "pisti": pisti.PistiKeeper,
    "tavla": tavla.TavlaKeeper,
}


def scorekeeper_for(game: Game, seats: int, options: Options) -> Scorekeeper[Scored]:
    """A game's scorekeeper. A game that has none of its own is kept in plain numbers."""
    return KEEPERS.get(game.id, PlainKeeper)(game.state(seats, options))
