"""What a position of Dokuz Taş is worth by the çırak's rules of thumb."""

from kahvehane.games.boards.dokuz_tas_board import FEWEST
from kahvehane.sim.bits import size
from kahvehane.sim.boards.dokuz_tas_position import BOARD, across, back, closing, completing, onward, unpacked

A_STONE, A_STONE_AMONG_MANY = 70, 3
"""A lead grows with the stones on the board, since a few are hard to win with."""
A_PAIR, A_STONE_IN_A_MILL = 8, 4
ROOM, ROOM_OF_A_FLYER = 42, 100
"""The first is for the square root of the steps that a player has: the last few matter most."""
MILLS_IN_HAND = 0, 70, 90
MILLS_THREATENED = 0, 15, 70


def _prospects(stones: int, empty: int, to_place: int, flying: int) -> tuple[int, int]:
    """What stones are worth for where they stand, and at how many points they can close a mill, up to two."""
    gaps, flies = completing(stones), bool(flying) and not to_place and size(stones) == FEWEST
    steps = sum(size(step(stones) & empty) for step in (onward, back, across))
    worth = ROOM_OF_A_FLYER if flies else round(ROOM * steps**0.5)
    worth += A_PAIR * size(gaps & empty) + A_STONE_IN_A_MILL * size(gaps & stones)
    return worth, min(size(closing(stones, to_place > 0 or flies) & empty), 2)


def can_mill(position: int, flying: int) -> bool:
    """Whether the player in turn can close one."""
    own, theirs, to_place = unpacked(position)
    return closing(own, to_place > 0 or (bool(flying) and size(own) == FEWEST)) & ~(own | theirs) != 0


def judge(position: int, flying: int) -> int:
    """For the player in turn, who has not lost. A stone is about 100."""
    own, theirs, to_place = unpacked(position)
    empty, own_left, their_left = BOARD ^ own ^ theirs, (to_place + 1) // 2, to_place // 2
    stones, their_stones = size(own) + own_left, size(theirs) + their_left
    worth, mills = _prospects(own, empty, own_left, flying)
    their_worth, threats = _prospects(theirs, empty, their_left, flying)
    # Room counts for half while stones are being placed.
    standing = worth - their_worth >> (to_place > 4)
    standing += MILLS_IN_HAND[mills] - (MILLS_THREATENED[threats] >> (mills > 0))
    return (stones - their_stones) * (A_STONE + A_STONE_AMONG_MANY * (stones + their_stones)) + standing
