"""The compiled model of Eşli Koz Maça."""

import numpy as np

from kahvehane.games.tricks import esli_koz_maca as rules
from kahvehane.sim.compiled import compilable
from kahvehane.sim.contract import relative, side_of
from kahvehane.sim.fields import by_seat
from kahvehane.sim.records import Record
from kahvehane.sim.tricks.family import trick_model
from kahvehane.sim.tricks.state import BID, ESLI_KOZ_MACA, PLAY, SEATS, Tricks
from kahvehane.sim.tricks.views import (
    BID_FIELDS,
    mark_seats,
    observe_bids,
    observe_tricks,
    read_bids,
    read_tricks,
    seats_with,
    trick_fields,
)

PHASES = np.array([BID, PLAY])
FIELDS = trick_fields(PHASES) | BID_FIELDS | {"looked": by_seat(), "blind": by_seat(), "bags": by_seat(rules.FULL_BAG)}


@compilable
def observe(state: Tricks, viewer: int, seen: Record) -> None:
    observe_tricks(state, viewer, seen, PHASES)
    observe_bids(state, viewer, seen)
    mark_seats(state, viewer, seen.looked, state.looked)
    mark_seats(state, viewer, seen.blind, state.blind)
    for seat in range(SEATS):
        seen.bags[relative(state, viewer, seat)] = state.bags[side_of(state, seat)]


def from_view(state: Tricks, view: rules.EsliKozMacaView) -> None:
    read_tricks(state, view, ESLI_KOZ_MACA)
    read_bids(state, view["bids"])
    state.looked, state.blind, state.bags[:2] = seats_with(view["looked"]), seats_with(view["blind"]), view["bags"]


MODEL = trick_model(rules.GAME, 1000, FIELDS, observe, from_view)
