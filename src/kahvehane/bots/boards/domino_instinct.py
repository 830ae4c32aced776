"""How Domino is played at a glance, by a seat that sees its own tiles and recalls who failed on what.

Appeals are in points, and each kind of table has weights of its own. A shedder is the plainer player who only gets rid
of heavy tiles.
"""

from pathlib import Path

import numpy as np

from kahvehane.bots.bits import first, size
from kahvehane.bots.boards.domino_deal import (
    HAND,
    HIGH,
    LACKS,
    LAID,
    LOW,
    NONE,
    NUMBERS,
    PIPS,
    SEATS,
    SET,
    SHOWING,
    SIDES,
    TILES,
    TOP,
    TURN,
    laying,
    legal,
    pips,
    play,
)
from kahvehane.bots.compiled import Array, compilable
from kahvehane.bots.instincts import Traits, weighed

WEIGHTS = Path(__file__).with_suffix(".npz")
TABLES = ((2, 2), (3, 3), (4, 4), (4, 2))
"""Seats and sides."""
TRAITS, VALUES = 10, 512
SHAPE = (TRAITS, len(TABLES) * VALUES)
HEFT = np.tile(PIPS + 3 * (HIGH == LOW), 2)
"""By move. Heavy tiles are dear to be caught with, and doubles hard to be rid of."""
DOUBLES = sum(1 << tile for tile in range(TILES) if HIGH[tile] == LOW[tile])
MEAN_PIPS = 6


@compilable
def _hold(number: int, rest: int, unseen: int) -> int:
    """One of 84 ways in which the tiles that show a number may be shared."""
    own, out = rest & SHOWING[number], unseen & SHOWING[number]
    return (min(size(own), 3) * 7 + min(size(out), 6)) * 3 + (1 if own & DOUBLES else 2 if out & DOUBLES else 0)


@compilable
def _answers(deal: Array, seat: int, fitting: int) -> int:
    """One of 60 degrees of ease with which a seat may find one of these unseen tiles."""
    return min(size(fitting & ~deal[LACKS + seat]), 9) * 6 + min(size(deal[HAND + seat]), 6) - 1


@compilable
def traits(deal: Array, move: int) -> Traits:
    seat, seats, pool = deal[TURN], deal[SEATS], TILES - deal[TOP]
    tile, covered, left, kept = laying(deal, move)
    rest, unseen = deal[HAND + seat] ^ 1 << tile, SET & ~(deal[HAND + seat] | deal[LAID])
    after, before = seat + 1 if seat + 1 < seats else 0, seat - 1 if seat else seats - 1
    across = seat ^ 2 if seats == 4 else after
    fitting = SHOWING[left] | SHOWING[kept]
    out, own, held = size(unseen & fitting), min(size(rest & fitting), 3), size(rest)
    danger = min(size(deal[HAND + after]), size(deal[HAND + before]), 4) - 1
    ahead = min(max(size(deal[HAND + across]) - held + 1, 0), 3)
    lighter = min(max(MEAN_PIPS * size(deal[HAND + after]) - pips(rest) + 18, 0) // 4, 8) if out < 3 else 0
    numbers = 0
    for number in range(NUMBERS):
        numbers += rest & SHOWING[number] != 0
    is_double, can_draw = covered == left, pool > 0
    return (seats - 2 + (deal[SIDES] < seats)) * VALUES, (
        (tile * 4 + danger) * 4 + min(held, 6) // 2,
        (_hold(left, rest, unseen) * 3 + (2 if is_double else int(left == kept))) * 2 + can_draw,
        (_hold(covered, rest, unseen) * 3 + (2 if is_double else int(covered == kept))) * 2 + can_draw,
        (_answers(deal, after, unseen & fitting) * 4 + own) * 2 + can_draw,
        (_answers(deal, across, unseen & fitting) * 4 + ahead) * 2 + (own > 0),
        (_answers(deal, before, unseen & SHOWING[left]) * 4 + min(size(unseen & SHOWING[kept]), 3)) * 2 + (own > 0),
        ((min(out, 3) * 3 + min(own, 2)) * 9 + lighter) * 4 + (pool + 4) // 5,
        ((min(out, 11) * 8 + (pool + 1) // 2) * 2 + (not unseen & fitting & ~deal[LACKS + after])) * 2 + (own > 0),
        ((numbers * 8 + min(held, 7)) * 4 + danger) * 2 + (own > 0),
        (_hold(kept, rest, unseen) * 3 + min(held, 6) // 3) * 2 + (not unseen & SHOWING[left] & ~deal[LACKS + across]),
    )


@compilable
def appeal(deal: Array, move: int, weights: Array, shedders: int) -> float:
    """`shedders` is a mask of seats."""
    if shedders >> deal[TURN] & 1:
        return float(HEFT[move])
    return weighed(traits(deal, move), weights)


@compilable
def finish(deal: Array, order: Array, weights: Array, shedders: int) -> None:
    while deal[TURN] != NONE:
        moves = legal(deal)
        best, most = first(moves), -np.inf
        if moves & moves - 1:
            while moves:
                worth = appeal(deal, first(moves), weights, shedders)
                if worth > most:
                    best, most = first(moves), worth
                moves &= moves - 1
        play(deal, order, best)
