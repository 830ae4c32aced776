"""A deal of Domino in whole numbers, for kernels.

Tiles are numbered as the rules list them. A deal is an array whose places are named below. It draws from an order:
each seat's hand, and then the pool from the top.
"""

import numpy as np

from kahvehane.bots.bits import first
from kahvehane.bots.compiled import Array, compilable
from kahvehane.games.boards import domino

HAND_SIZE, TILES, NUMBERS = domino.HAND, len(domino.TILES), 7
SET = (1 << TILES) - 1
HIGH, LOW = np.array(list(domino.HALVES.values())).T.copy()
PIPS = HIGH + LOW

NO_END = NUMBERS
"""Both ends before the first tile, which any high half matches."""
BY_HIGH = np.array([sum(1 << tile for tile in range(TILES) if end in (HIGH[tile], NO_END)) for end in range(8)])
BY_LOW = np.array([sum(1 << tile for tile in range(TILES) if HIGH[tile] > LOW[tile] == end) for end in range(8)])
SHOWING = BY_HIGH | BY_LOW

# A move is a tile laid by its high half, `TILES` more for its low half, or this: a draw, or with no pool a pass.
FAIL = 2 * TILES

SEATS, SIDES, BY_DIFFERENCE, OPENERS, TURN = range(5)  # which are all that must be known of a deal before it begins
END, OTHER_END, TOP, LAID, PASSES, DRAWS, SCORER, SCORE = range(5, 13)
HAND = 13  # by seat
LACKS = 17  # by seat, tiles that all can tell it does not hold
SIZE = 21
NONE = -1  # as `TURN` once the deal is over, or as `SCORER` if no side scores


@compilable
def dealt(order: Array, terms: Array) -> Array:
    deal = np.zeros(SIZE, np.int64)
    for place in range(TURN + 1):
        deal[place] = terms[place]
    deal[END], deal[OTHER_END], deal[TOP] = NO_END, NO_END, deal[SEATS] * HAND_SIZE
    for place in range(deal[TOP]):
        deal[HAND + place // HAND_SIZE] |= 1 << order[place]
    return deal


@compilable
def pips(tiles: int) -> int:
    total = 0
    while tiles:
        total += PIPS[first(tiles)]
        tiles &= tiles - 1
    return total


@compilable
def legal(deal: Array) -> int:
    """As a mask of moves."""
    hand, end, other = deal[HAND + deal[TURN]], deal[END], deal[OTHER_END]
    if end == NO_END:
        hand &= deal[OPENERS]
    moves: int = hand & (BY_HIGH[end] | BY_HIGH[other]) | (hand & (BY_LOW[end] | BY_LOW[other])) << TILES
    return moves or 1 << FAIL


@compilable
def laying(deal: Array, move: int) -> tuple[int, int, int, int]:
    """The tile, the number that it covers, the one that it leaves, and the chain's other end."""
    tile = move if move < TILES else move - TILES
    covered = HIGH[tile] if move < TILES else LOW[tile]
    kept = covered if deal[END] == NO_END else deal[END] + deal[OTHER_END] - covered
    return tile, covered, PIPS[tile] - covered, kept


@compilable
def _score(deal: Array, went_out: int) -> None:
    total, least, own = 0, 0, 0
    for side in range(deal[SIDES]):
        count = pips(deal[HAND + side] | (deal[HAND + side + 2] if deal[SIDES] < deal[SEATS] else 0))
        total += count
        if went_out != NONE:
            if side == went_out % deal[SIDES]:
                deal[SCORER], own = side, count
        elif not side or count < least:
            deal[SCORER], least, own = side, count, count * (1 + deal[BY_DIFFERENCE])
        elif count == least:
            deal[SCORER] = NONE
    deal[SCORE], deal[TURN] = 0 if deal[SCORER] == NONE else total - own, NONE


@compilable
def play(deal: Array, order: Array, move: int) -> None:
    seat = deal[TURN]
    if move == FAIL:
        # A drawn tile that is kept may show a number that the seat lacked before.
        deal[LACKS + seat] = SHOWING[deal[END]] | SHOWING[deal[OTHER_END]] | (0 if deal[DRAWS] else deal[LACKS + seat])
        if deal[TOP] < TILES:
            deal[HAND + seat] |= 1 << order[deal[TOP]]
            deal[TOP], deal[DRAWS] = deal[TOP] + 1, deal[DRAWS] + 1
            return
        deal[PASSES] += 1
    else:
        tile, _, deal[END], deal[OTHER_END] = laying(deal, move)
        deal[HAND + seat] ^= 1 << tile
        deal[LAID], deal[PASSES] = deal[LAID] | 1 << tile, 0
    deal[TURN], deal[DRAWS] = seat + 1 if seat + 1 < deal[SEATS] else 0, 0
    if not deal[HAND + seat] or deal[PASSES] == deal[SEATS]:
        _score(deal, NONE if deal[HAND + seat] else seat)
