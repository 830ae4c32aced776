"""A position of Dokuz Taş as one whole number, for kernels: its turns, and its worth at a glance.

Each square of the board is a byte, clockwise from a corner, so that a shift moves every stone a step at once. A
position holds the stones of the player in turn, the other's, how many the two have left to place, and whose turn it is.
"""

import numpy as np

from kahvehane.bots.compiled import Array, compilable
from kahvehane.games.boards.dokuz_tas_board import FEWEST
from kahvehane.sim.bits import size

_SQUARES = "a7 d7 g7 g4 g1 d1 a1 a4", "b6 d6 f6 f4 f2 d2 b2 b4", "c5 d5 e5 e4 e3 d3 c3 c4"
BIT = {name: 1 << place for place, name in enumerate(" ".join(_SQUARES).split())}
POINTS, BOARD, MIDDLES = 24, 0xFFFFFF, 0xAAAAAA
RIVALS_TURN = 1 << 53
MOST_TURNS = 32 * 9
"""No position has more than 32 steps that could close a mill, each with at most nine stones to take."""

WIN = 100_000
A_STONE, A_STONE_AMONG_MANY = 70, 3
"""A lead grows with the stones on the board, since a few are hard to win with."""
A_PAIR, A_STONE_IN_A_MILL = 8, 4
ROOM = np.array([round(42 * steps**0.5) for steps in range(33)])
"""By the steps that a player has: the last few matter most."""
ROOM_OF_A_FLYER = 100
MILLS_IN_HAND = np.array([0, 70, 90])
MILLS_THREATENED = np.array([0, 15, 70])


@compilable
def packed(own: int, theirs: int, to_place: int, turn: int) -> int:
    return own | theirs << POINTS | to_place << 2 * POINTS | turn


@compilable
def unpacked(position: int) -> tuple[int, int, int]:
    return position & BOARD, position >> POINTS & BOARD, position >> 2 * POINTS & 31


@compilable
def _onward(points: int) -> int:
    return points << 1 & 0xFEFEFE | points >> 7 & 0x010101


@compilable
def _back(points: int) -> int:
    return points >> 1 & 0x7F7F7F | points << 7 & 0x808080


@compilable
def _across(points: int) -> int:
    """Their neighbours on other squares."""
    return (points << 8 | points >> 8) & MIDDLES


@compilable
def _wanted(stones: int) -> tuple[int, int, int, int]:
    """The points that complete a line: as its first corner, its last, the middle of a side, or between the squares."""
    onward, back = _onward(stones), _back(stones)
    spokes = (stones << 8 | stones >> 16) & (stones >> 8 | stones << 16) & MIDDLES
    return _back(stones & back & MIDDLES), _onward(stones & onward & MIDDLES), onward & back & MIDDLES, spokes


@compilable
def completing(stones: int) -> int:
    first, last, middles, spokes = _wanted(stones)
    return first | last | middles | spokes


@compilable
def takeable(stones: int) -> int:
    return stones & ~completing(stones) or stones


@compilable
def turns(position: int, flying: int, out: Array) -> int:
    """Write the position after each whole turn, those that take a stone first, and say how many there are."""
    own, theirs, to_place = unpacked(position)
    empty, count, takes = BOARD ^ own ^ theirs, 0, 0
    rest = packed(0, 0, max(to_place - 1, 0), ~position & RIVALS_TURN)
    goes_anywhere = to_place > 0 or (flying and size(own) == FEWEST)
    starts = 0 if to_place else own
    while True:
        start = starts & -starts
        ends = empty if goes_anywhere else empty & (_onward(start) | _back(start) | _across(start))
        mills = completing(own ^ start) if ends else 0
        while ends:
            end = ends & -ends
            ends ^= end
            after = packed(theirs, own ^ start ^ end, 0, rest)
            victims = takeable(theirs) if end & mills else 0
            if not victims:
                out[count], count = after, count + 1
            while victims:
                out[count] = out[takes]
                out[takes], count, takes = after ^ victims & -victims, count + 1, takes + 1
                victims &= victims - 1
        starts ^= start
        if not starts:
            return count


@compilable
def _prospects(stones: int, empty: int, to_place: int, flying: int) -> tuple[int, int]:
    """What stones are worth for where they stand, and at how many points they can close a mill, up to two."""
    first, last, middles, spokes = _wanted(stones)
    onward, back, across = _onward(stones), _back(stones), _across(stones)
    gaps, flies = first | last | middles | spokes, flying and not to_place and size(stones) == FEWEST
    steps = size(onward & empty) + size(back & empty) + size(across & empty)
    worth = ROOM_OF_A_FLYER if flies else ROOM[steps]
    worth += A_PAIR * size(gaps & empty) + A_STONE_IN_A_MILL * size(gaps & stones)
    if not (to_place or flies):
        gaps = first & onward | last & back | middles & across | spokes & (onward | back)
    return worth, min(size(gaps & empty), 2)


def can_mill(position: int, flying: int) -> bool:
    """Whether the player in turn can close one."""
    own, theirs, to_place = unpacked(position)
    return _prospects(own, BOARD ^ own ^ theirs, (to_place + 1) // 2, flying)[1] > 0


@compilable
def is_lost(position: int, flying: int) -> bool:
    own, theirs, to_place = unpacked(position)
    if to_place or size(own) < FEWEST + flying:
        return size(own) + (to_place + 1) // 2 < FEWEST
    return not (_onward(own) | _back(own) | _across(own)) & ~(own | theirs)


@compilable
def judge(position: int, flying: int) -> int:
    """For the player in turn, who has not lost. A stone is about 100."""
    own, theirs, to_place = unpacked(position)
    empty, own_left, their_left = BOARD ^ own ^ theirs, (to_place + 1) // 2, to_place // 2
    stones, their_stones = size(own) + own_left, size(theirs) + their_left
    worth, mills = _prospects(own, empty, own_left, flying)
    their_worth, threats = _prospects(theirs, empty, their_left, flying)
    # Room counts for half while stones are being placed.
    standing = worth - their_worth >> (to_place > 4)
    standing += int(MILLS_IN_HAND[mills] - (MILLS_THREATENED[threats] >> (mills > 0)))
    return (stones - their_stones) * (A_STONE + A_STONE_AMONG_MANY * (stones + their_stones)) + standing
