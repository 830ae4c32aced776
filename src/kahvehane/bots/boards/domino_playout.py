"""How Domino is played out, by a seat that sees its own tiles and recalls who failed on what.

The policy has a net for each kind of table. A plain player only gets rid of heavy tiles.
"""

import math
from typing import Annotated

import numpy as np

from kahvehane.bots.nets.blocks import blocks_of, row_in, rows_in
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
from kahvehane.sim.records import Record, fill, scratch, twin

_HOLD, _ANSWERS = (0, 4, 7, 3), (0, 10, 6)
"""Digits that several blocks have, each group as one digit of 84 or 60 values."""
BLOCKS = blocks_of(
    *((TILES, 4, 4), (84, 3, 2), (84, 3, 2), (60, 4, 2), (60, 4, 2), (60, 4, 2)),
    *((4, 3, 9, 4), (12, 8, 2, 2), (8, 8, 4, 2), (84, 3, 2)),
)
TILE, LEFT, COVERED, NEXT, ACROSS, BEFORE, BLOCKING, POOL, VARIETY, KEPT = BLOCKS
NETWORK = Network("domino", (16, 1), rows=rows_in(BLOCKS), picked=len(BLOCKS), nets=4, fixed_point=True)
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
    """Of the tiles that show a number: how many are held, how many unseen, and where the double is."""
    own, out = rest & SHOWING[number], unseen & SHOWING[number]
    return row_in(_HOLD, (size(own), size(out), 1 if own & DOUBLES else 2 if out & DOUBLES else 0))


@compilable
def _answers(state: Domino, seat: int, fitting: int) -> int:
    """How easily a seat may find one of these unseen tiles."""
    return row_in(_ANSWERS, (size(fitting & ~state.lacks[seat]), state.hand_sizes[seat] - 1))


@compilable
def describe(state: Domino, action: int, notes: Notes, inputs: Record) -> None:
    seat, seats, pool, sizes = state.turn, state.seats, state.pool, state.hand_sizes
    tile, covered, left, kept = laying(state, action)
    rest, unseen = state.hands[seat] ^ 1 << tile, SET & ~(state.hands[seat] | state.laid)
    next_, before = after(state, seat), seat - 1 if seat else seats - 1
    across = seat ^ 2 if seats == 4 else next_
    fitting = SHOWING[left] | SHOWING[kept]
    out, own, held = size(unseen & fitting), size(rest & fitting), size(rest)
    danger = min(sizes[next_], sizes[before]) - 1
    lighter = (MEAN_PIPS * sizes[next_] - pips(rest) + 18) // 4 if out < 3 else 0
    numbers = 0
    for number in range(NUMBERS):
        numbers += rest & SHOWING[number] != 0
    is_double, can_draw = covered == left, pool > 0
    rows = (
        row_in(TILE, (tile, danger, held // 2)),
        row_in(LEFT, (_hold(left, rest, unseen), 2 if is_double else int(left == kept), can_draw)),
        row_in(COVERED, (_hold(covered, rest, unseen), 2 if is_double else int(covered == kept), can_draw)),
        row_in(NEXT, (_answers(state, next_, unseen & fitting), own, can_draw)),
        row_in(ACROSS, (_answers(state, across, unseen & fitting), sizes[across] - held + 1, own)),
        row_in(BEFORE, (_answers(state, before, unseen & SHOWING[left]), size(unseen & SHOWING[kept]), own)),
        row_in(BLOCKING, (out, own, lighter, (pool + 4) // 5)),
        row_in(POOL, (out, (pool + 1) // 2, not unseen & fitting & ~state.lacks[next_], own)),
        row_in(VARIETY, (numbers, held, danger, own)),
        row_in(KEPT, (_hold(kept, rest, unseen), held // 3, not unseen & SHOWING[left] & ~state.lacks[across])),
    )
    inputs.net = seats - 2 + (state.sides < seats)
    fill(inputs.rows, 0, rows)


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
