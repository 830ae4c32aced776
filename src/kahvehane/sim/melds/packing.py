"""The compiled meld solver: the most points that a hand can lay, with ties to the most pieces.

In Okey a wild has no points, so the best packing leaves the least sum outside.

The lowest face left either starts a meld or is left out, and what has been solved is remembered. A *packing* is one
number: its worth, and its first *shape*. The rest of it is the packing of what that shape leaves.
"""

from itertools import combinations
from typing import Annotated

import numpy as np

from kahvehane.games.melds.pieces import CARD_GRID, OKEY_GRID, TILE_GRID, Grid
from kahvehane.sim.bits import first
from kahvehane.sim.compiled import Array, compilable, recursive
from kahvehane.sim.melds.bags import (
    EVERY_FACE,
    FACES,
    FIRST_RANK,
    SUITS,
    Hand,
    as_hand,
    copies,
    face_numbers,
    minus,
    near,
    thirds,
)
from kahvehane.sim.records import record_of

GRIDS = (TILE_GRID, CARD_GRID, OKEY_GRID)
OF_TILES, OF_CARDS, OF_OKEY = range(len(GRIDS))
VALUES = np.array([np.repeat(grid.values, SUITS) for grid in GRIDS])
"""By grid and face."""
CORNER = FIRST_RANK | 0xFF << FACES - 2 * SUITS
"""The faces of Okey's runs of three that go round the corner."""

SHAPE_BITS, PIECE_BITS = 12, 7
SHAPES, MEMOS, FEW_MEMOS = 1 << SHAPE_BITS, 1 << 13, 1 << 8
NO_LIMIT = 1 << 40
MOST_WITH_A_WILD = 4
"""The plain pieces that one wild brings into a meld, beyond those that would lie in one without it."""


def _shapes(grid: Grid) -> tuple[Array, Array]:
    """Every meld of up to five, since longer runs split into those, with up to two of its faces stood in for.

    It gives their columns, and by lowest plain face where they begin and where those with 0, 1 and 2 wilds end.
    """
    best: dict[tuple[int, int, int], tuple[int, int]] = {}
    for faces in (faces for faces in grid.melds if len(faces) <= 5):
        values = {1 << face_numbers(grid)[face]: grid.value(face) for face in faces}
        for wilds in range(3):
            for plain in combinations(values, len(faces) - wilds):
                points = sum(values[bit] for bit in (plain if grid is OKEY_GRID else values))
                key = first(sum(plain)), wilds, sum(plain)
                best[key] = max(best.get(key, (0, 0)), (points << PIECE_BITS | len(faces), sum(values)))
    keys = sorted(best, key=lambda key: (key[:2], -best[key][0]))
    columns, bounds = np.zeros((4, SHAPES), np.int64), 3 * np.arange(FACES)[:, None] + np.arange(4)
    columns[:, 1 : len(keys) + 1] = np.transpose([(key[2], key[1], *best[key]) for key in keys])
    return columns, 1 + np.searchsorted([3 * face + wilds for face, wilds, _ in keys], bounds)


_COLUMNS, BOUNDS = map(np.array, zip(*map(_shapes, GRIDS), strict=True))
PLAIN, WILDS, WORTH, SPAN = (_COLUMNS[:, column].copy() for column in range(4))
"""By grid and shape: the faces that are not stood in for, how many are, and the worth and mask of them all. Shape 0 is
none."""


class Packer:
    grid: int
    patience: int
    """After so many steps, a search keeps the best that it has."""
    work: int
    """The steps so far, which measure the time taken."""
    limit: int
    slots: int
    """How many of the `memos` are used: a power of 2."""
    memos: Annotated[Array, MEMOS, 3]


PACKER = record_of(Packer)


@compilable
def begin_exact(packer: Packer, grid: int) -> None:
    """Make a `scratch` packer ready for a few exact answers."""
    packer.grid, packer.patience, packer.work, packer.slots = grid, NO_LIMIT, 0, FEW_MEMOS
    for slot in range(FEW_MEMOS):
        packer.memos[slot, 0] = 0


@compilable
def points_of(packing: int) -> int:
    return packing >> SHAPE_BITS + PIECE_BITS


@compilable
def pieces_of(packing: int) -> int:
    return packing >> SHAPE_BITS & (1 << PIECE_BITS) - 1


@compilable
def shape_of(packing: int) -> int:
    return packing & SHAPES - 1


@compilable
def value_of(grid: int, faces: int) -> int:
    total = 0
    while faces:
        total, faces = total + VALUES[grid, first(faces)], faces & faces - 1
    return total


@compilable
def without_shape(grid: int, hand: Hand, shape: int) -> Hand:
    one, two = minus(hand[0], hand[1], PLAIN[grid, shape])
    return one, two, hand[2] - WILDS[grid, shape]


@compilable
def joined(grid: int, shape: int, rest: int) -> int:
    """The packing of a shape and another packing."""
    packing: int = (rest >> SHAPE_BITS) + WORTH[grid, shape] << SHAPE_BITS | shape
    return packing


@compilable
def meldable(grid: int, faces: int, wilds: int) -> int:
    """Those of a hand's faces that may lie in a meld."""
    fitting = thirds(faces) if not wilds else near(faces) if wilds == 1 else EVERY_FACE
    return faces & (fitting | CORNER if grid == OF_OKEY else fitting)


@recursive
def _is_all_melds(grid: int, hand: Hand) -> bool:
    if not hand[0]:
        return not hand[2]
    if meldable(grid, hand[0], hand[2]) == hand[0]:
        for shape in range(BOUNDS[grid, first(hand[0]), 0], BOUNDS[grid, first(hand[0]), hand[2] + 1]):
            if not PLAIN[grid, shape] & ~hand[0] and _is_all_melds(grid, without_shape(grid, hand, shape)):
                return True
    return False


@compilable
def spare_pieces(grid: int, one: int, two: int) -> int:
    """The pieces of a bag without any one of which all the rest lies in melds. Few are near enough to be searched."""
    faces, twins, wilds = as_hand(one, two)
    if copies(faces, twins, ~meldable(grid, faces, 0)) > 1 + MOST_WITH_A_WILD * wilds:
        return 0
    pieces, spares = one, 0
    while pieces:
        bit, pieces = pieces & -pieces, pieces & pieces - 1
        rest_one, rest_two = minus(one, two, bit)
        spares |= bit * _is_all_melds(grid, as_hand(rest_one, rest_two))
    return spares


@recursive
def _search(packer: Packer, hand: Hand) -> int:
    packer.work += 1
    grid, wilds = packer.grid, hand[2]
    one = meldable(grid, hand[0], wilds)
    if not one:
        return 0
    two, key = hand[1] & one, one | wilds << FACES
    slot = (key + 5 * two) * 0x2545F4914F6CDD1D >> 48 & packer.slots - 1
    if packer.memos[slot, 0] == key and packer.memos[slot, 1] == two:
        return packer.memos[slot, 2]  # type: ignore[no-any-return]
    best = 0
    for shape in range(BOUNDS[grid, first(one), 0], BOUNDS[grid, first(one), wilds + 1]):
        if not PLAIN[grid, shape] & ~one:
            best = max(best, joined(grid, shape, _search(packer, without_shape(grid, (one, two, wilds), shape))))
            if packer.work > packer.limit:
                break
    else:
        best = max(best, _search(packer, (one & one - 1, two & one - 1, wilds)))
    packer.memos[slot, 0], packer.memos[slot, 1], packer.memos[slot, 2] = key, two, best
    return best


@compilable
def pack(packer: Packer, hand: Hand) -> int:
    """The best packing."""
    packer.limit = packer.work + packer.patience
    return _search(packer, hand)
