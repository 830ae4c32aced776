"""Tiles and cards as the kernels see them.

A face is a number, four to a rank from the lowest. A piece is a face, or `WILD`, and a set of either is a mask. A bag
is two masks: the pieces of which it has `one` or more, and those of which it has `two`.
"""

from collections.abc import Iterable
from functools import cache

from kahvehane.games.melds.pieces import Grid, Pieces
from kahvehane.sim.bits import size
from kahvehane.sim.compiled import compilable

SUITS = 4
FACES = 52
WILD = FACES
A_WILD = 1 << WILD
EVERY_FACE = A_WILD - 1
FIRST_RANK = 0b1111
FIRST_SUIT = EVERY_FACE // FIRST_RANK
LAST_SUIT = FIRST_SUIT << SUITS - 1

Masks = tuple[int, int]
"""A bag as a value."""
Hand = tuple[int, int, int]
"""The masks of a bag's faces, and the number of its wilds."""


class Bag:
    """A bag as a state's field."""

    one: int
    two: int


@compilable
def plus(one: int, two: int, pieces: int) -> Masks:
    return one | pieces, two | one & pieces


@compilable
def minus(one: int, two: int, pieces: int) -> Masks:
    return one & ~(pieces & ~two), two & ~pieces


@compilable
def put(bag: Bag, pieces: int) -> None:
    bag.one, bag.two = plus(bag.one, bag.two, pieces)


@compilable
def remove(bag: Bag, pieces: int) -> None:
    """One of each of these that the bag holds."""
    bag.one, bag.two = minus(bag.one, bag.two, pieces)


@compilable
def difference(one: int, two: int, part_one: int, part_two: int) -> Masks:
    """One bag without another."""
    one, two = minus(one, two, part_one)
    return minus(one, two, part_two)


@compilable
def copies(one: int, two: int, pieces: int) -> int:
    """How many of these pieces a bag holds."""
    return size(one & pieces) + size(two & pieces)


@compilable
def as_hand(one: int, two: int) -> Hand:
    return one & EVERY_FACE, two & EVERY_FACE, (one >> WILD) + (two >> WILD)


@compilable
def as_bag(hand: Hand) -> Masks:
    return hand[0] | A_WILD * (hand[2] > 0), hand[1] | A_WILD * (hand[2] > 1)


@compilable
def pieces_in(hand: Hand) -> int:
    return size(hand[0]) + size(hand[1]) + hand[2]


@compilable
def _next_suit(faces: int) -> int:
    return (faces & ~LAST_SUIT) << 1 | faces >> SUITS - 1 & FIRST_SUIT


@compilable
def mates(faces: int) -> int:
    """The faces of the same ranks as these, in other suits."""
    second = _next_suit(faces)
    third = _next_suit(second)
    return second | third | _next_suit(third)


@compilable
def beside(faces: int, ranks: int) -> int:
    """The faces of the same suits, so many ranks above or below."""
    return (faces << SUITS * ranks | faces >> SUITS * ranks) & EVERY_FACE


@compilable
def near(faces: int) -> int:
    """The faces that could share a meld of three with one of these."""
    return beside(faces, 1) | beside(faces, 2) | mates(faces)


@compilable
def thirds(faces: int) -> int:
    """The faces that would make a meld with two of these."""
    up, down = faces << SUITS, faces >> SUITS
    second = _next_suit(faces)
    third = _next_suit(second)
    groups = second & third | (second | third) & _next_suit(third)
    return (up & up << SUITS | down & down >> SUITS | up & down | groups) & EVERY_FACE


@cache
def face_numbers(grid: Grid) -> dict[str, int]:
    """Each face's number, from the lowest."""
    return {face: SUITS * rank + suit for face, (rank, suit) in grid.place.items()}


@cache
def numbers(pieces: Pieces) -> dict[str, int]:
    """Each piece's number."""
    return {pieces.plain(face): number for face, number in face_numbers(pieces.grid).items()} | {pieces.wild: WILD}


@cache
def names(pieces: Pieces) -> dict[int, str]:
    """Each number's piece."""
    return {number: piece for piece, number in numbers(pieces).items()}


def bag_of(pieces: Pieces, held: Iterable[str]) -> Masks:
    number, one, two = numbers(pieces), 0, 0
    for piece in held:
        bit = 1 << number[piece]
        one, two = one | bit, two | one & bit
    return one, two
