"""A position of Dokuz Taş as one whole number, and its turns, for the game's model and its search.

Each square of the board is a byte, clockwise from a corner, so that a shift moves every stone a step at once. A
position holds the stones of the player in turn, the other's, how many the two have left to place, and a bit that flips
with each turn.
"""

from kahvehane.games.boards.dokuz_tas_board import FEWEST
from kahvehane.sim.bits import size
from kahvehane.sim.compiled import Array, compilable

_SQUARES = "a7 d7 g7 g4 g1 d1 a1 a4", "b6 d6 f6 f4 f2 d2 b2 b4", "c5 d5 e5 e4 e3 d3 c3 c4"
BIT = {name: 1 << place for place, name in enumerate(" ".join(_SQUARES).split())}
POINTS, BOARD, MIDDLES = 24, 0xFFFFFF, 0xAAAAAA
RIVALS_TURN = 1 << 53
MOST_TURNS = 32 * 9
"""No position has more than 32 steps that could close a mill, each with at most nine stones to take."""


@compilable
def packed(own: int, theirs: int, to_place: int, turn: int) -> int:
    return own | theirs << POINTS | to_place << 2 * POINTS | turn


@compilable
def unpacked(position: int) -> tuple[int, int, int]:
    return position & BOARD, position >> POINTS & BOARD, position >> 2 * POINTS & 31


@compilable
def onward(points: int) -> int:
    return points << 1 & 0xFEFEFE | points >> 7 & 0x010101


@compilable
def back(points: int) -> int:
    return points >> 1 & 0x7F7F7F | points << 7 & 0x808080


@compilable
def across(points: int) -> int:
    """Their neighbours on other squares."""
    return (points << 8 | points >> 8) & MIDDLES


@compilable
def neighbours(points: int) -> int:
    return onward(points) | back(points) | across(points)


@compilable
def wanted(stones: int) -> tuple[int, int, int, int]:
    """The points that complete a line: as its first corner, its last, the middle of a side, or between the squares."""
    later, earlier = onward(stones), back(stones)
    spokes = (stones << 8 | stones >> 16) & (stones >> 8 | stones << 16) & MIDDLES
    return back(stones & earlier & MIDDLES), onward(stones & later & MIDDLES), later & earlier & MIDDLES, spokes


@compilable
def completing(stones: int) -> int:
    first, last, middles, spokes = wanted(stones)
    return first | last | middles | spokes


@compilable
def closing(stones: int, go_anywhere: bool) -> int:
    """The points at which one move would close a mill, if they are empty."""
    if go_anywhere:
        return completing(stones)
    (first, last, middles, spokes), later, earlier = wanted(stones), onward(stones), back(stones)
    return first & later | last & earlier | middles & across(stones) | spokes & (later | earlier)


@compilable
def takeable(stones: int) -> int:
    """Those that stand in no mill; or if all do, any."""
    return stones & ~completing(stones) or stones


@compilable
def reach(position: int, flying: int, start: int) -> int:
    """The points to which the mover's stone may go. One that is placed starts from 0."""
    own, theirs, to_place = unpacked(position)
    goes_anywhere = to_place > 0 or (flying and size(own) == FEWEST)
    return ~(own | theirs) & (BOARD if goes_anywhere else neighbours(start))


@compilable
def moved(position: int, start: int, end: int) -> int:
    """The position after a stone has gone there, as the other player has it, and before any take."""
    own, theirs, to_place = unpacked(position)
    return packed(theirs, own ^ start ^ end, max(to_place - 1, 0), ~position & RIVALS_TURN)


@compilable
def closes_mill(position: int, start: int, end: int) -> bool:
    return end & completing(position & BOARD ^ start) != 0


@compilable
def turns(position: int, flying: int, out: Array) -> int:
    """Write the position after each whole turn, those that take a stone first, and say how many there are."""
    own, theirs, to_place = unpacked(position)
    starts, count, takes = 0 if to_place else own, 0, 0
    while True:
        start = starts & -starts
        ends = reach(position, flying, start)
        mills = completing(own ^ start) if ends else 0
        while ends:
            end = ends & -ends
            ends ^= end
            after = moved(position, start, end)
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
def is_lost(position: int, flying: int) -> bool:
    own, theirs, to_place = unpacked(position)
    if to_place or size(own) < FEWEST + flying:
        return size(own) + (to_place + 1) // 2 < FEWEST
    return not neighbours(own) & ~(own | theirs)
