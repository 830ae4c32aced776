"""Pieces as the kernels see them.

A face is a number, four to a rank from the lowest, and a set of faces is a mask. A bag is two masks: the faces of which
it has `one` or more, and those of which it has `two`. Wilds are counted apart.
"""

from collections.abc import Iterable
from functools import cache

from kahvehane.bots.compiled import inner
from kahvehane.games.melds.pieces import Pieces
from kahvehane.sim.bits import first, size

Bag = tuple[int, int]

SUITS = 4
FACES = 52
WILD = FACES
"""A wild's number, where it needs one."""
EVERY_FACE = (1 << FACES) - 1
FIRST_RANK = 0b1111
FIRST_SUIT = EVERY_FACE // FIRST_RANK


count, lowest = size, first
"""How many faces a mask has, and the lowest of them."""


@inner
def plus(one: int, two: int, faces: int) -> Bag:
    return one | faces, two | one & faces


@inner
def minus(one: int, two: int, faces: int) -> Bag:
    return one & ~(faces & ~two), two & ~faces


@inner
def copies(one: int, two: int, faces: int) -> int:
    """How many of these faces a bag holds."""
    return count(one & faces) + count(two & faces)


@inner
def _next_suit(faces: int) -> int:
    return faces << 1 & ~FIRST_SUIT | faces >> SUITS - 1 & FIRST_SUIT


@inner
def mates(faces: int) -> int:
    """The faces of the same ranks as these, in other suits."""
    second = _next_suit(faces)
    third = _next_suit(second)
    return second | third | _next_suit(third)


@inner
def beside(faces: int, ranks: int) -> int:
    """The faces of the same suits, so many ranks above or below."""
    return (faces << SUITS * ranks | faces >> SUITS * ranks) & EVERY_FACE


@inner
def near(faces: int) -> int:
    """The faces that could share a meld of three with one of these."""
    return beside(faces, 1) | beside(faces, 2) | mates(faces)


@inner
def thirds(faces: int) -> int:
    """The faces that would make a meld with two of these."""
    up, down = faces << SUITS, faces >> SUITS
    second = _next_suit(faces)
    third = _next_suit(second)
    groups = second & third | (second | third) & _next_suit(third)
    return (up & up << SUITS | down & down >> SUITS | up & down | groups) & EVERY_FACE


@cache
def numbers(pieces: Pieces) -> dict[str, int]:
    """Each piece's number."""
    plain = {pieces.plain(face): SUITS * rank + suit for face, (rank, suit) in pieces.grid.place.items()}
    return plain | {pieces.wild: WILD}


def mask_of(pieces: Pieces, words: Iterable[str]) -> int:
    """The faces that some words of a meld, or some plain pieces, stand for."""
    places = {pieces.grid.place[pieces.face(word)] for word in words}
    return sum(1 << SUITS * rank + suit for rank, suit in places)


def bag_of(pieces: Pieces, held: Iterable[str]) -> tuple[int, int, int]:
    """The two masks, and the wilds."""
    number = numbers(pieces)
    one = two = wilds = 0
    for piece in held:
        if piece == pieces.wild:
            wilds += 1
        else:
            one, two = plus(one, two, 1 << number[piece])
    return one, two, wilds
