"""The compiled model of Pinik."""

import numpy as np

from kahvehane.games.tricks import pinik as rules
from kahvehane.games.tricks.pinik_melds import COPIES
from kahvehane.sim.compiled import compilable
from kahvehane.sim.contract import relative, side_of
from kahvehane.sim.fields import by_seat, pieces_by_seat
from kahvehane.sim.records import Record
from kahvehane.sim.tricks.family import trick_model
from kahvehane.sim.tricks.scoring import of_side
from kahvehane.sim.tricks.state import BID, PINIK, PINIK_BIT, PLAY, SEATS, TRUMP, Tricks
from kahvehane.sim.tricks.views import (
    auction_fields,
    mark_pile,
    observe_auction,
    observe_tricks,
    pile_of,
    read_auction,
    read_tricks,
    trick_fields,
)

PHASES = np.array([BID, TRUMP, PLAY])
FIELDS = trick_fields(PHASES, COPIES) | auction_fields(rules.HIGHEST_BID)
FIELDS |= {"shown": pieces_by_seat(COPIES), "results": by_seat(rules.HIGHEST_BID)}


@compilable
def observe(state: Tricks, viewer: int, seen: Record) -> None:
    observe_tricks(state, viewer, seen, PHASES)
    observe_auction(state, viewer, seen)
    for seat in range(SEATS):
        place, side = relative(state, viewer, seat), side_of(state, seat)
        mark_pile(state, seen.shown[place], state.shown[seat])
        seen.results[place] = of_side(state, state.melds, side) + of_side(state, state.tally, side)


def from_view(state: Tricks, view: rules.PinikView) -> None:
    read_auction(state, view)
    read_tricks(state, view, PINIK)
    state.melds[:] = [sum(meld["points"] for meld in melds) for melds in view["melds"]]
    state.shown[:] = [pile_of(cards, PINIK_BIT) for cards in view["shown"]]
    for seat, (shown, played) in enumerate(zip(view["shown"], state.played.tolist(), strict=True)):
        if seat != view["seat"]:
            unplayed = {PINIK_BIT[card]: shown.count(card) - played // PINIK_BIT[card] % 8 for card in shown}
            state.hands[seat] = sum(bit * count for bit, count in unplayed.items() if count > 0)


MODEL = trick_model(rules.GAME, 10_000, FIELDS, observe, from_view)
