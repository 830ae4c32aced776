"""How Domino is played out, by a seat that sees its own tiles and recalls who failed on what.

The policy is linear, with a net for each kind of table. A plain player only gets rid of heavy tiles.
"""

import math
from typing import Annotated

import numpy as np

from kahvehane.bots.nets.inference import pick_rows
from kahvehane.bots.nets.network import Network
from kahvehane.bots.nets.policy import RATINGS, Policy, Ratings, chance_of, favourite
from kahvehane.sim.bits import size
from kahvehane.sim.boards.domino import (
    HIGH,
    LOW,
    NUMBERS,
    PIPS,
    SET,
    SHOWING,
    TILE_OF,
    TILES,
    Domino,
    begin,
    laying,
    legal,
    pips,
    step,
)
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, after
from kahvehane.sim.records import Record, scratch, twin

TRAITS, VALUES = 10, 512
NETWORK = Network("domino", widths=(1,), rows=TRAITS * VALUES, picked=TRAITS, nets=4)
"""For two, three and four seats, and for partners."""
HEFT = (PIPS + 3 * (HIGH == LOW))[TILE_OF]
"""By action. Heavy tiles are dear to be caught with, and doubles hard to be rid of."""
DOUBLES = sum(1 << tile for tile in range(TILES) if HIGH[tile] == LOW[tile])
MEAN_PIPS = 6
SLACK = 1.2
"""In points. A player is taken to choose a move e times less often for each such loss of rating."""
WHIM = 0.15
"""How often a player is taken to make any legal move at all."""


class Notes:
    past: Annotated[Array, np.int8, 5 * TILES]
    """The deal's actions so far, and then `NONE`."""


@compilable
def _hold(number: int, rest: int, unseen: int) -> int:
    """One of 84 ways in which the tiles that show a number may be shared."""
    own, out = rest & SHOWING[number], unseen & SHOWING[number]
    return (min(size(own), 3) * 7 + min(size(out), 6)) * 3 + (1 if own & DOUBLES else 2 if out & DOUBLES else 0)


@compilable
def _answers(state: Domino, seat: int, fitting: int) -> int:
    """One of 60 degrees of ease with which a seat may find one of these unseen tiles."""
    return int(min(size(fitting & ~state.lacks[seat]), 9) * 6 + min(state.hand_sizes[seat], 6) - 1)


@compilable
def describe(state: Domino, action: int, notes: Notes, inputs: Record) -> None:
    seat, seats, pool, sizes = state.turn, state.seats, state.pool, state.hand_sizes
    tile, covered, left, kept = laying(state, action)
    rest, unseen = state.hands[seat] ^ 1 << tile, SET & ~(state.hands[seat] | state.laid)
    next_, before = after(state, seat), seat - 1 if seat else seats - 1
    across = seat ^ 2 if seats == 4 else next_
    fitting = SHOWING[left] | SHOWING[kept]
    out, own, held = size(unseen & fitting), min(size(rest & fitting), 3), size(rest)
    danger = min(sizes[next_], sizes[before], 4) - 1
    ahead = min(max(sizes[across] - held + 1, 0), 3)
    lighter = min(max(MEAN_PIPS * sizes[next_] - pips(rest) + 18, 0) // 4, 8) if out < 3 else 0
    numbers = 0
    for number in range(NUMBERS):
        numbers += rest & SHOWING[number] != 0
    is_double, can_draw = covered == left, pool > 0
    traits = (
        (tile * 4 + danger) * 4 + min(held, 6) // 2,
        (_hold(left, rest, unseen) * 3 + (2 if is_double else int(left == kept))) * 2 + can_draw,
        (_hold(covered, rest, unseen) * 3 + (2 if is_double else int(covered == kept))) * 2 + can_draw,
        (_answers(state, next_, unseen & fitting) * 4 + own) * 2 + can_draw,
        (_answers(state, across, unseen & fitting) * 4 + ahead) * 2 + (own > 0),
        (_answers(state, before, unseen & SHOWING[left]) * 4 + min(size(unseen & SHOWING[kept]), 3)) * 2 + (own > 0),
        ((min(out, 3) * 3 + min(own, 2)) * 9 + lighter) * 4 + (pool + 4) // 5,
        ((min(out, 11) * 8 + (pool + 1) // 2) * 2 + (not unseen & fitting & ~state.lacks[next_])) * 2 + (own > 0),
        ((numbers * 8 + min(held, 7)) * 4 + danger) * 2 + (own > 0),
        (_hold(kept, rest, unseen) * 3 + min(held, 6) // 3) * 2 + (not unseen & SHOWING[left] & ~state.lacks[across]),
    )
    inputs.net = seats - 2 + (state.sides < seats)
    pick_rows(inputs, traits, VALUES)


@compilable
def choices(state: Domino, notes: Notes, listed: Array) -> int:
    return legal(state, listed)


POLICY = Policy(NETWORK, choices, describe)
_rate_by_policy = POLICY.rate


@compilable
def _rate(state: Domino, nets: Array, notes: Notes, ratings: Ratings) -> None:
    if state.plain >> state.turn & 1:
        ratings.count = legal(state, ratings.choices)
        for nth in range(ratings.count):
            ratings.scores[nth] = HEFT[ratings.choices[nth]] if ratings.count > 1 else 0
    else:
        _rate_by_policy(state, nets, notes, ratings)


@compilable
def finish(state: Domino, nets: Array, notes: Notes) -> None:
    ratings = scratch(RATINGS)
    while state.turn != NONE:
        _rate(state, nets, notes, ratings)
        step(state, favourite(ratings))


@compilable
def doubt(world: Domino, nets: Array, notes: Notes) -> float:
    state, ratings, likelihood, nth = twin(world), scratch(RATINGS), 1.0, 0
    begin(state)
    while notes.past[nth] != NONE:
        action, nth = int(notes.past[nth]), nth + 1
        if state.turn != state.viewer:
            _rate(state, nets, notes, ratings)
            if ratings.count > 1:
                likelihood *= (1 - WHIM) * chance_of(ratings, action, SLACK) + WHIM / ratings.count
        step(state, action)
    return -math.log(likelihood)
