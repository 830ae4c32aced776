"""The compiled model of Maça Kızı."""

from random import Random

import numpy as np

from kahvehane.games.tricks import maca_kizi as rules
from kahvehane.sim.compiled import compilable
from kahvehane.sim.fields import by_seat, one_of, pieces
from kahvehane.sim.records import Record
from kahvehane.sim.tricks import hidden
from kahvehane.sim.tricks.family import trick_model
from kahvehane.sim.tricks.state import ASIDE, MACA_KIZI, PASS, PLAY, SEATS, Tricks
from kahvehane.sim.tricks.views import by_seats, mark_pile, observe_tricks, pile_of, read_tricks, trick_fields

PHASES = np.array([PASS, PLAY])
FIELDS = trick_fields(PHASES)
FIELDS |= {"pass_to": one_of(range(SEATS)), "passed": pieces(), "received": pieces(), "points": by_seat(rules.MOON)}


@compilable
def observe(state: Tricks, viewer: int, seen: Record) -> None:
    observe_tricks(state, viewer, seen, PHASES)
    seen.pass_to[state.pass_to] = 1
    mark_pile(state, seen.passed, state.hands[ASIDE + viewer])
    if state.phase != PASS:
        mark_pile(state, seen.received, state.hands[ASIDE + (viewer - state.pass_to) % SEATS])
    by_seats(state, viewer, seen.points, state.tally)


def from_view(state: Tricks, view: rules.MacaKiziView) -> None:
    read_tricks(state, view, MACA_KIZI)
    seat, pass_to, hands, passed = int(state.viewer), view["pass_to"], state.hands, pile_of(view["passed"])
    state.pass_to, hands[ASIDE + (seat - pass_to) % SEATS] = pass_to, pile_of(view["received"])
    hands[ASIDE + seat] = passed
    if view["phase"] == "pass":
        state.sizes[ASIDE:] = [rules.PASSED - count for count in view["to_pass"]]
    elif view["phase"] == "play":
        hands[(seat + pass_to) % SEATS] |= passed & state.live
        hands[state.opener] |= rules.OPENER & state.live


def invent_passes(world: Tricks, rng: Random) -> bool:
    """Those that only other seats have seen."""
    for seat in range(SEATS if world.phase == PLAY and world.pass_to else 0):
        if not world.hands[ASIDE + seat]:
            taker = (seat + world.pass_to) % SEATS
            world.hands[ASIDE + seat] = hidden.any_of(hidden.held(world, taker), rules.PASSED, rng)
    return True


def impose(table: rules.MacaKizi, world: Tricks) -> None:
    hidden.impose(table, world)
    table.passed = world.hands[ASIDE:].tolist()


MODEL = trick_model(rules.GAME, 200, FIELDS, observe, from_view, impose, invent_passes)
