"""The network that judges a position of Dokuz Taş: the log-odds of the score of the player in turn.

Its inputs are n-tuples, the patterns of stones on each square and on each side of the board, and a few counts. Patterns
that are turned, mirrored or inside out share a row, so a position's sixteen images are all judged alike.
"""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from kahvehane.bots.nets.inference import add_rows, at_rest, item, outputs
from kahvehane.bots.nets.network import Network
from kahvehane.games.boards.dokuz_tas_board import FEWEST, STONES
from kahvehane.sim.bits import size
from kahvehane.sim.boards.dokuz_tas_position import BOARD, closing, completing, neighbours, unpacked
from kahvehane.sim.compiled import Array, compilable, inlined

PLACING, SLIDING, FLYING, RIVAL_FLYING = STAGES = range(4)
"""Each has a net of its own."""
A_LOGIT = 100
"""In the whole numbers that the search counts in."""


def _shared_rows(images: Sequence[Sequence[int]]) -> Array:
    """By pattern, a number in base 3, the row that it shares with its images. An image is an order of the points."""
    powers = 3 ** np.arange(len(images[0]))
    digits = np.arange(3 * powers[-1])[:, None] // powers % 3
    return np.unique((digits @ powers[np.array(images)].T).min(axis=1), return_inverse=True)[1].astype(np.int16)


_GRID, _BITS = np.arange(9).reshape(3, 3), np.arange(256)[:, None] >> np.arange(8) & 1
SIDE_ROW = _shared_rows([_GRID[::down, ::along].ravel().tolist() for down in (1, -1) for along in (1, -1)])
SQUARE_ROW = _shared_rows([[(at + way * nth) % 8 for nth in range(8)] for at in (0, 2, 4, 6) for way in (1, -1)])
SQUARE_PATTERN = _BITS @ 3 ** np.arange(8)
SIDE_PATTERNS = _BITS[:, [[0, 1, 2], [2, 3, 4], [4, 5, 6], [6, 7, 0]]] @ 3 ** np.arange(3) @ (1 << 16 * np.arange(4))
"""By one player's stones on a square, the patterns of its four sides, in 16 bits each."""

_SIDES, _SQUARES = int(SIDE_ROW.max()) + 1, int(SQUARE_ROW.max()) + 1
EDGE_SQUARE, MIDDLE_SQUARE, MATERIAL, CLOCK, ROOM, MILLS, ROWS = accumulate(
    (_SIDES, _SQUARES, _SQUARES, (STONES + 1) ** 2, (2 * STONES + 1) * 7, 8**3, 24**2)
)
"""The first row of each block after that of the sides."""
NETWORK = Network("dokuz_tas", (32, 1), rows=ROWS, picked=11, nets=len(STAGES))


@inlined
def _patterns(table: Array, own: int, theirs: int, square: int) -> int:
    return int(table[own >> 8 * square & 255] + 2 * table[theirs >> 8 * square & 255])


@inlined
def _mills(stones: int, empty: int, go_anywhere: bool, rivals_reach: int) -> int:
    """A number below 24: the mills that they can close, whether the rival can block one, and their open pairs."""
    mills = closing(stones, go_anywhere) & empty
    return 8 * min(size(mills), 2) + 4 * (mills & rivals_reach != 0) + min(size(completing(stones) & empty), 3)


@inlined
def describe(position: int, flying: int) -> tuple[int, tuple[int, ...]]:
    """Which net judges it, and by which rows."""
    own, theirs, to_place = unpacked(position)
    stones, their_stones, empty = size(own), size(theirs), BOARD ^ own ^ theirs
    is_free = to_place > 0 or (flying != 0 and stones == FEWEST)
    is_rival_free = to_place > 1 or (flying != 0 and their_stones == FEWEST)
    near, near_rival = neighbours(own) & empty, neighbours(theirs) & empty
    sides = _patterns(SIDE_PATTERNS, own, theirs, 0) + 27 * _patterns(SIDE_PATTERNS, own, theirs, 1)
    sides += 27 * 27 * _patterns(SIDE_PATTERNS, own, theirs, 2)
    room = (
        64 * min(size(near & ~near_rival), 7) + 8 * min(size(near_rival & ~near), 7) + min(size(near & near_rival), 7)
    )
    mills = _mills(own, empty, is_free, empty if is_rival_free else near_rival)
    threats = _mills(theirs, empty, is_rival_free, empty if is_free else near)
    return PLACING if to_place else FLYING if is_free else RIVAL_FLYING if is_rival_free else SLIDING, (
        SIDE_ROW[sides & 0xFFFF],
        SIDE_ROW[sides >> 16 & 0xFFFF],
        SIDE_ROW[sides >> 32 & 0xFFFF],
        SIDE_ROW[sides >> 48],
        EDGE_SQUARE + SQUARE_ROW[_patterns(SQUARE_PATTERN, own, theirs, 0)],
        MIDDLE_SQUARE + SQUARE_ROW[_patterns(SQUARE_PATTERN, own, theirs, 1)],
        EDGE_SQUARE + SQUARE_ROW[_patterns(SQUARE_PATTERN, own, theirs, 2)],
        MATERIAL + (STONES + 1) * stones + their_stones,
        CLOCK + 7 * to_place + min(max(stones - their_stones + 3, 0), 6),
        ROOM + room,
        MILLS + 24 * mills + threats,
    )


@compilable
def estimate(nets: Array, position: int, flying: int) -> int:
    """For the player in turn, who has not lost."""
    stage, rows = describe(position, flying)
    net = nets[stage]
    return int(A_LOGIT * item(outputs(add_rows(at_rest(net), net, rows), net), 0))
