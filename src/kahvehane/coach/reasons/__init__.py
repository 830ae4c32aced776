"""Reasons: true statements about a position that tell a better play from a worse one.

A game's finder yields all that hold, the weightiest first. It is a pure function of a seat's view and the two plays,
so it can use nothing that the seat could not know. `sentences.json` words each code.
"""

from collections.abc import Callable

from kahvehane.coach.plays import Play, View
from kahvehane.coach.reasons import melds, others, pisti, tavla, tricks
from kahvehane.coach.reasons.saying import Reasons
from kahvehane.games import GAMES
from kahvehane.protocol.coach import Reason

Finder = Callable[[View, Play, Play], Reasons]

_BY_FAMILY: dict[str, Finder] = {"tricks": tricks.reasons, "melds": melds.reasons}
_BY_GAME: dict[str, Finder] = {
    "tavla": tavla.reasons,
    "pisti": pisti.reasons,
    "domino": others.domino,
    "dokuz_tas": others.dokuz_tas,
    "otuzbir": others.otuzbir,
    "pis_yedili": others.pis_yedili,
    "dost_kazigi": others.dost_kazigi,
    "blof": others.blof,
}


def reasons_for(view: View, better: Play, worse: Play) -> Reasons:
    """All that hold, the weightiest first. A game that has no finder has none."""
    finder = _BY_GAME.get(view["game"]) or _BY_FAMILY.get(GAMES[view["game"]].family)
    return finder(view, better, worse) if finder else iter(())


def reason_for(view: View, better: Play, worse: Play) -> Reason | None:
    return next(reasons_for(view, better, worse), None)
