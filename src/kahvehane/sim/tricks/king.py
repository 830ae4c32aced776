"""The compiled model of King."""

import numpy as np

from kahvehane.games.tricks import king as rules
from kahvehane.sim.compiled import compilable
from kahvehane.sim.contract import relative
from kahvehane.sim.fields import by_seat, numbers, one_of
from kahvehane.sim.records import Record
from kahvehane.sim.tricks.family import trick_model
from kahvehane.sim.tricks.state import CHOOSE, CONTRACTS, KOZ, PLAY, Tricks
from kahvehane.sim.tricks.views import by_seats, observe_tricks, read_tricks, trick_fields

PHASES = np.array([CHOOSE, PLAY])
FIELDS = trick_fields(PHASES) | {
    "chooser": by_seat(),
    "contract": one_of(tuple(rules.CONTRACTS)),
    "penalties_left": by_seat(3),
    "trumps_left": by_seat(2),
    "times_left": numbers(len(rules.PENALTIES), rules.MOST_TIMES),
}
_LISTED_AT = np.array([list(rules.CONTRACTS).index(name) for name in CONTRACTS[KOZ:]])


@compilable
def observe(state: Tricks, viewer: int, seen: Record) -> None:
    observe_tricks(state, viewer, seen, PHASES)
    seen.chooser[relative(state, viewer, state.bidder)] = 1
    seen.contract[_LISTED_AT[state.contract - KOZ]] = state.phase >= PLAY
    by_seats(state, viewer, seen.penalties_left, state.penalties_left)
    by_seats(state, viewer, seen.trumps_left, state.trumps_left)
    for penalty in range(len(state.times_left)):
        seen.times_left[penalty] = state.times_left[penalty]


def from_view(state: Tricks, view: rules.KingView) -> None:
    read_tricks(state, view, CONTRACTS.index(view["contract"] or rules.KOZ))
    state.bidder, state.times_left[:] = view["chooser"], [view["times_left"][name] for name in rules.PENALTIES]
    state.penalties_left[:], state.trumps_left[:] = view["penalties_left"], view["trumps_left"]


MODEL = trick_model(rules.GAME, 3000, FIELDS, observe, from_view)
