"""The compiled model of Koz Maça."""

import numpy as np

from kahvehane.games.tricks import koz_maca as rules
from kahvehane.sim.compiled import compilable
from kahvehane.sim.records import Record
from kahvehane.sim.tricks.family import trick_model
from kahvehane.sim.tricks.state import BID, KOZ_MACA, PLAY, Tricks
from kahvehane.sim.tricks.views import BID_FIELDS, observe_bids, observe_tricks, read_bids, read_tricks, trick_fields

PHASES = np.array([BID, PLAY])


@compilable
def observe(state: Tricks, viewer: int, seen: Record) -> None:
    observe_tricks(state, viewer, seen, PHASES)
    observe_bids(state, viewer, seen)


def from_view(state: Tricks, view: rules.KozMacaView) -> None:
    read_tricks(state, view, KOZ_MACA)
    read_bids(state, view["bids"])


MODEL = trick_model(rules.GAME, 1000, trick_fields(PHASES) | BID_FIELDS, observe, from_view)
