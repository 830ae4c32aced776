"""What a position of Dokuz Taş is worth at a glance."""

import numpy as np

from kahvehane.games.boards.dokuz_tas_board import FEWEST
from kahvehane.sim.bits import size
from kahvehane.sim.boards.dokuz_tas_position import BOARD, across, back, onward, unpacked, wanted
from kahvehane.sim.compiled import compilable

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
def _prospects(stones: int, empty: int, to_place: int, flying: int) -> tuple[int, int]:
    """What stones are worth for where they stand, and at how many points they can close a mill, up to two."""
    first, last, middles, spokes = wanted(stones)
    later, earlier, beside = onward(stones), back(stones), across(stones)
    gaps, flies = first | last | middles | spokes, flying and not to_place and size(stones) == FEWEST
    steps = size(later & empty) + size(earlier & empty) + size(beside & empty)
    worth = ROOM_OF_A_FLYER if flies else ROOM[steps]
    worth += A_PAIR * size(gaps & empty) + A_STONE_IN_A_MILL * size(gaps & stones)
    if not (to_place or flies):
        gaps = first & later | last & earlier | middles & beside | spokes & (later | earlier)
    return worth, min(size(gaps & empty), 2)


def can_mill(position: int, flying: int) -> bool:
    """Whether the player in turn can close one."""
    own, theirs, to_place = unpacked(position)
    return _prospects(own, BOARD ^ own ^ theirs, (to_place + 1) // 2, flying)[1] > 0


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
