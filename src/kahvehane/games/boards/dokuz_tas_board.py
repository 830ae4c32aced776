"""The board of Dokuz Taş. A set of points is a bit mask, and a point is a mask of one bit."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise

STONES = 9
FEWEST = 3

_ACROSS = "a7 d7 g7, b6 d6 f6, c5 d5 e5, a4 b4 c4, e4 f4 g4, c3 d3 e3, b2 d2 f2, a1 d1 g1"
_DOWN = "a7 a4 a1, b6 b4 b2, c5 c4 c3, d7 d6 d5, d3 d2 d1, e5 e4 e3, f6 f4 f2, g7 g4 g1"
LINES = tuple(tuple(line.split()) for line in f"{_ACROSS}, {_DOWN}".split(", "))
BIT = {name: 1 << place for place, name in enumerate(sorted({name for line in LINES for name in line}))}
NAME = {bit: name for name, bit in BIT.items()}
BOARD = sum(NAME)
_THIRDS = (0xFF, 0xFF00, 0xFF0000)


def mask(names: Iterable[str]) -> int:
    return sum(BIT[name] for name in names)


MILLS = tuple(map(mask, LINES))
_MILLS_AT = {point: tuple(mill for mill in MILLS if mill & point) for point in NAME}
_JOINED = [mask(pair) for line in LINES for pair in pairwise(line)]
NEIGHBOURS = {point: sum(pair ^ point for pair in _JOINED if pair & point) for point in NAME}


def points(stones: int) -> list[int]:
    each = []
    while stones:
        each.append(point := stones & -stones)
        stones ^= point
    return each


def in_mill(stones: int, point: int) -> bool:
    across, down = _MILLS_AT[point]
    return stones & across == across or stones & down == down


def takeable(stones: int) -> list[int]:
    """The stones that may be taken: those that stand in no mill; or if all do, any."""
    each = points(stones)
    return [point for point in each if not in_mill(stones, point)] or each


def moves(own: int, theirs: int, to_place: int, flying: bool) -> list[str]:
    """A stone is placed, or flies, to any empty point; and otherwise moves to an empty neighbour."""
    empty, found = BOARD ^ own ^ theirs, list[str]()
    if to_place or (flying and own.bit_count() == FEWEST):
        for start in [0] if to_place else points(own):
            for third in _THIRDS:
                found += _written_to(start, empty & third)
    else:
        for start in points(own):
            found += _written_to(start, empty & NEIGHBOURS[start])
    return found


@cache
def _written_to(start: int, ends: int) -> tuple[str, ...]:
    """Few enough to remember, when `ends` are a point's neighbours or lie in one third of the board.

    A stone that is placed comes from 0.
    """
    return tuple(f"move {NAME[start]} {NAME[end]}" if start else f"place {NAME[end]}" for end in points(ends))


def drawn(first: int, second: int) -> list[str]:
    """The board as lines of text. Seat 0's stones are x and seat 1's o."""
    canvas = [[" "] * 25 for _ in range(13)]
    place = {name: (2 * (7 - int(name[1])), 4 * "abcdefg".index(name[0])) for name in BIT}
    for (top, left), _, (bottom, right) in (map(place.__getitem__, line) for line in LINES):
        for row in range(top, bottom + 1):
            canvas[row][left : right + 1] = "-" * (right + 1 - left) if top == bottom else "|"
    for name, (row, column) in place.items():
        canvas[row][column] = "x" if first & BIT[name] else "o" if second & BIT[name] else "."
    ranks = (f"{' ' if row % 2 else 7 - row // 2} {''.join(cells)}" for row, cells in enumerate(canvas))
    return [*ranks, "  " + "   ".join("abcdefg")]
