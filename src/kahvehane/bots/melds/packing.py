"""The meld solver of the playouts: the most points that a bag and its wilds can lay, with ties to the most pieces.

The lowest face left either starts a meld or is left out, and what has been solved is remembered. A *packing* is one
number: its worth, and its first *shape*. The rest of it is the packing of what that shape leaves.
"""

from functools import cache
from itertools import combinations

import numpy as np

from kahvehane.bots.compiled import Array, inner
from kahvehane.bots.melds.bits import EVERY_FACE, FACES, SUITS, count, lowest, mask_of, minus, near, thirds
from kahvehane.bots.structs import Record
from kahvehane.games.melds.pieces import Grid, Pieces

Hand = tuple[int, int, int]
"""A bag, and the wilds."""

SHAPE_BITS, PIECE_BITS, MEMO_BITS = 11, 7, 13
SHAPES, MEMOS = 1 << SHAPE_BITS, 1 << MEMO_BITS
DEEPEST = 2 * FACES
MOST_STEPS = 3000
"""After so many, a search keeps the best that it has. Only a huge hand, or a dense one with wilds, comes to it."""

PACKER = np.dtype(
    [
        ("values", "i8", FACES),
        # Shapes are sorted by their lowest plain face and then by their wilds. Shape 0 is none.
        ("first", "i8", FACES),
        ("stop", "i8", (FACES, 3)),
        *[(name, "i8", SHAPES) for name in ("plain", "span", "wilds", "worth")],
        ("memo", "i8", (MEMOS, 3)),
        ("stack", "i8", (DEEPEST, 5)),
        ("work", "i8"),  # Steps so far, which measure the time taken.
    ]
)


@cache
def packer_for(grid: Grid) -> Array:
    """One with nothing remembered, to be copied. Runs longer than five split into shorter ones."""
    packers, pieces = np.zeros(1, PACKER), Pieces(grid, "")
    best: dict[tuple[int, int, int], tuple[int, int]] = {}
    for faces in (faces for faces in grid.melds if len(faces) <= 5):
        span, worth = mask_of(pieces, faces), pieces.value(faces) << PIECE_BITS | len(faces)
        for wilds in range(3):
            for plain in (mask_of(pieces, kept) for kept in combinations(faces, len(faces) - wilds)):
                key = (plain & -plain).bit_length() - 1, wilds, plain
                best[key] = max(best.get(key, (0, 0)), (worth, span))
    packer, keys = packers[0], sorted(best, key=lambda key: (key[:2], -best[key][0]))
    for shape, (face, wilds, plain) in enumerate(keys, 1):
        packer["plain"][shape], packer["wilds"][shape] = plain, wilds
        packer["worth"][shape], packer["span"][shape] = best[face, wilds, plain]
        packer["first"][face] = packer["first"][face] or shape
        packer["stop"][face, wilds:] = shape + 1
    packer["values"] = np.repeat(grid.values, SUITS)
    return packers


@inner
def points_of(packing: int) -> int:
    return packing >> SHAPE_BITS + PIECE_BITS


@inner
def pieces_of(packing: int) -> int:
    return packing >> SHAPE_BITS & (1 << PIECE_BITS) - 1


@inner
def shape_of(packing: int) -> int:
    return packing & SHAPES - 1


@inner
def value_of(packer: Record, faces: int) -> int:
    total = 0
    while faces:
        total, faces = total + int(packer.values[lowest(faces)]), faces & faces - 1
    return total


@inner
def after(packer: Record, hand: Hand, shape: int) -> Hand:
    one, two = minus(hand[0], hand[1], packer.plain[shape])
    return one, two, hand[2] - packer.wilds[shape]


@inner
def _joined(packer: Record, shape: int, rest: int) -> int:
    return int((rest >> SHAPE_BITS) + packer.worth[shape] << SHAPE_BITS | shape)


@inner
def _slot(one: int, two: int, wilds: int) -> int:
    return (one + 5 * two + wilds) * 0x2545F4914F6CDD1D >> 64 - MEMO_BITS & MEMOS - 1


@inner
def pack(packer: Record, hand: Hand) -> int:
    """Depth first, on a stack of its own since cached kernels cannot recurse."""
    one, two, wilds = hand
    memo, stack, depth, limit = packer.memo, packer.stack, 0, packer.work + MOST_STEPS
    while True:
        packer.work += 1
        meldable = thirds(one) if not wilds else near(one) if wilds == 1 else EVERY_FACE
        one, two = one & meldable, two & meldable
        slot, shape, best = _slot(one, two, wilds), 0, 0
        solved = not one or (memo[slot, 0] == one | wilds << FACES and memo[slot, 1] == two)
        if not solved:
            shape = packer.first[lowest(one)]
        elif one:
            best = memo[slot, 2]
        while solved:
            if not depth:
                return best
            depth, rest = depth - 1, best
            one, two, wilds = stack[depth, 0], stack[depth, 1], stack[depth, 2]
            shape, best = stack[depth, 3], stack[depth, 4]
            found = _joined(packer, shape, rest) if shape else rest
            best = max(best, found)
            solved, shape = not shape or packer.work > limit, shape + 1
            if solved:
                slot = _slot(one, two, wilds)
                memo[slot, 0], memo[slot, 1], memo[slot, 2] = one | wilds << FACES, two, best
        stop = packer.stop[lowest(one), wilds]
        while shape < stop and packer.plain[shape] & ~one:
            shape += 1
        shape *= shape < stop
        stack[depth, 0], stack[depth, 1], stack[depth, 2] = one, two, wilds
        stack[depth, 3], stack[depth, 4], depth = shape, best, depth + 1
        if shape:
            one, two, wilds = after(packer, (one, two, wilds), shape)
        else:
            one, two = one & one - 1, two & one - 1


@inner
def pack_with(packer: Record, hand: Hand, face: int) -> int:
    """The best packing whose first shape has this face, and leaves a piece in hand; 0 if there is none."""
    one, two, wilds = hand
    bit, size, best = 1 << face, count(one) + count(two) + wilds, 0
    starts = one & (near(bit) | bit >> 3 * SUITS | bit >> 4 * SUITS | bit) & (bit | bit - 1)
    while starts:
        start, starts = lowest(starts), starts & starts - 1
        for shape in range(packer.first[start], packer.stop[start, wilds]):
            plain = packer.plain[shape]
            if plain & bit and not plain & ~one and count(packer.span[shape]) < size:
                best = max(best, _joined(packer, shape, pack(packer, after(packer, hand, shape))))
    return best


@inner
def left_by(packer: Record, hand: Hand, packing: int) -> Hand:
    while packing:
        hand = after(packer, hand, shape_of(packing))
        packing = pack(packer, hand)
    return hand
