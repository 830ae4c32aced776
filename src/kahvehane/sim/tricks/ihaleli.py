"""The compiled model of İhaleli Batak."""

import numpy as np

from kahvehane.games.tricks import ihaleli as rules
from kahvehane.sim.compiled import compilable
from kahvehane.sim.contract import relative
from kahvehane.sim.fields import by_seat, pieces
from kahvehane.sim.records import Record
from kahvehane.sim.tricks.family import trick_model
from kahvehane.sim.tricks.phases import first_contract
from kahvehane.sim.tricks.state import BID, BURY, PLAY, SEATS, TRUMP, Tricks
from kahvehane.sim.tricks.views import (
    KITTY_FIELDS,
    auction_fields,
    mark_pile,
    observe_auction,
    observe_kitty,
    observe_tricks,
    pile_of,
    read_auction,
    read_kitty,
    read_tricks,
    trick_fields,
)

PHASES = np.array([BID, TRUMP, BURY, PLAY])
FIELDS = trick_fields(PHASES) | auction_fields(16) | KITTY_FIELDS
FIELDS |= {"partner": by_seat(), "open_seat": by_seat(), "open_hand": pieces(), "bidder_hand": pieces()}


@compilable
def observe(state: Tricks, viewer: int, seen: Record) -> None:
    observe_tricks(state, viewer, seen, PHASES)
    observe_auction(state, viewer, seen)
    observe_kitty(state, viewer, seen)
    seen.partner[2] = state.options.partners
    if state.options.partners and state.trumps:
        open_seat = state.bidder ^ 2
        seen.open_seat[relative(state, viewer, open_seat)] = 1
        mark_pile(state, seen.open_hand, state.hands[open_seat])
        mark_pile(state, seen.bidder_hand, state.hands[state.bidder] if viewer == open_seat else 0)


def from_view(state: Tricks, view: rules.IhaleliView) -> None:
    read_auction(state, view)
    if view["open_seat"] is not None:
        state.hands[view["open_seat"]] = pile_of(view["open_hand"])
        state.hands[state.bidder] = pile_of(view["bidder_hand"])
    if view["seats"] < SEATS:
        read_kitty(state, view)
    read_tricks(state, view, first_contract(state))


MODEL = trick_model(rules.GAME, 1000, FIELDS, observe, from_view)
