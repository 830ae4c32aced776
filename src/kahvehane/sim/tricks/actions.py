"""The trick games' actions. The model goes by words: what a move names, which the phase gives a meaning.

A word is a card's bit, a suit's number, a penalty game's contract, a bid, or one of the three calls below.
"""

import numpy as np

from kahvehane.engine.cards import PACK
from kahvehane.games.tricks import king, pinik
from kahvehane.games.tricks.play import NAME_TRUMPS
from kahvehane.sim.compiled import Array
from kahvehane.sim.contract import every
from kahvehane.sim.tricks import state
from kahvehane.sim.tricks.state import CONTRACTS, PHASES, PINIK_CARDS, SUIT_NAMES, bits_of_cards

NO_BID, LOOK, BLIND = -1, -2, -3

NUMBER = {
    "koz_maca": state.KOZ_MACA,
    "esli_koz_maca": state.ESLI_KOZ_MACA,
    "ihaleli": state.IHALELI,
    "uc_bes_sekiz": state.UC_BES_SEKIZ,
    "pinik": state.PINIK,
    "maca_kizi": state.MACA_KIZI,
    "king": state.KING,
}
_PLAY, _BURY, _PROMISE = every("play", PACK), every("bury", PACK), every("bid", range(14))
_PINIK_BIDS = every("bid", range(pinik.LOWEST_BID, pinik.HIGHEST_BID + 1, pinik.STEP))
ACTIONS: dict[str, dict[str, list[str]]] = {
    "koz_maca": {"play": _PLAY, "bid": _PROMISE},
    "esli_koz_maca": {"play": _PLAY, "bid": [*_PROMISE, "bid blind", "look"]},
    "ihaleli": {"play": _PLAY, "bury": _BURY, "trump": [*NAME_TRUMPS], "bid": ["pass", *every("bid", range(4, 17))]},
    "uc_bes_sekiz": {verb: every(verb, PACK) for verb in ("play", "bury", "give", "return")}
    | {"trump": [*NAME_TRUMPS]},
    "pinik": {"play": every("play", PINIK_CARDS), "trump": [*NAME_TRUMPS], "bid": ["pass", *_PINIK_BIDS]},
    "maca_kizi": {"play": _PLAY, "pass": every("pass", PACK)},
    "king": {"play": _PLAY, "choose": [*NAME_TRUMPS, *every("choose", tuple(king.PENALTIES))]},
}
"""By game and phase, in the order of their numbers."""

_NAMED = {"pass": NO_BID, "look": LOOK, "blind": BLIND}
_NAMED |= {name: place for names in (SUIT_NAMES, CONTRACTS) for place, name in enumerate(names)}


def word_of(game: str, move: str) -> int:
    name = move.rpartition(" ")[2]
    return int(name) if name.isdecimal() else _NAMED[name] if name in _NAMED else bits_of_cards(game)[name]


def _tables() -> tuple[Array, Array]:
    most = max(sum(map(len, phases.values())) for phases in ACTIONS.values())
    words, spans = np.zeros((state.KING + 1, most), np.int64), np.zeros((state.KING + 1, len(PHASES), 2), np.int64)
    for game, phases in ACTIONS.items():
        stop = 0
        for phase, moves in phases.items():
            spans[NUMBER[game], PHASES.index(phase)] = start, stop = stop, stop + len(moves)
            words[NUMBER[game], start:stop] = [word_of(game, move) for move in moves]
    return words, spans


WORDS, SPANS = _tables()
"""By game: each action's word, and where each phase's actions begin and end."""
