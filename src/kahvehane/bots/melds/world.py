"""A deal of 101, 51 or Anastra with every piece in sight, and the rules' moves on it, for kernels.

A turn is four steps: get a piece, open, lay, throw. Pairs lie on the table as melds of one face.
"""

import numpy as np

from kahvehane.bots.compiled import inner
from kahvehane.bots.melds.bits import FIRST_RANK, SUITS, WILD, beside, count, lowest, minus, plus
from kahvehane.bots.melds.packing import Hand, value_of
from kahvehane.bots.structs import Record
from kahvehane.games.melds import ellibir, yuzbir

GAMES = ("yuzbir", "ellibir", "anastra")
YUZBIR, ELLIBIR, ANASTRA = range(3)
GET, OPEN, LAY, THROW, OVER = range(5)
UNOPENED, BY_MELDS, BY_PAIRS = range(3)
NONE = -1
NEVER = 999
"""The threshold of a way that a game does not have."""
SEATS, MOST_MELDS, MOST_PIECES = 4, 53, 112

FINISH, FINE, OKEY_IN_HAND, NOT_IN_101 = yuzbir.FINISH, yuzbir.FINE, yuzbir.OKEY_IN_HAND, yuzbir.UNOPENED
JOKER_IN_HAND, NOT_IN_51 = ellibir.JOKER_IN_HAND, ellibir.UNOPENED

WORLD = np.dtype(
    [
        *[(name, "i8") for name in ("game", "seats", "partners", "rising")],
        ("thresholds", "i8", 3),  # By way.
        ("hero", "i8"),  # The seat that plays by the networks. The others are taken to be plain players.
        ("seat", "i8"),
        ("step", "i8"),
        ("forced", "i8"),  # The action to take next, if not the policy's.
        ("debt", "i8"),
        ("opened_now", "i8"),
        ("turns", "i8"),
        *[(name, "i8", SEATS) for name in ("one", "two", "wilds", "way", "known", "thrown")],
        ("merits", "i8", SEATS),  # Points, turned so that more is better.
        ("shown_one", "i8"),  # The bag of all that lies face up.
        ("shown_two", "i8"),
        ("melds", "i8"),
        ("fits", "i8"),  # What could be added somewhere, and what could be swapped.
        ("frees", "i8"),
        ("span", "i8", MOST_MELDS),  # A meld's faces, the captured ones included.
        ("stood_in", "i8", MOST_MELDS),
        ("piled", "i8"),
        ("stocked", "i8"),
        ("stock_places", "i8"),
        ("pile", "i1", MOST_PIECES),
        ("stock", "i1", MOST_PIECES),
        ("owner", "i1", 56),
    ]
)


@inner
def hand_of(world: Record, seat: int) -> Hand:
    return world.one[seat], world.two[seat], world.wilds[seat]


@inner
def size_of(world: Record, seat: int) -> int:
    return int(count(world.one[seat]) + count(world.two[seat]) + world.wilds[seat])


@inner
def are_allies(world: Record, seat: int, other: int) -> bool:
    return bool(seat == other or (world.partners != 0 and seat % 2 == other % 2))


@inner
def is_run(span: int) -> bool:
    return span & span >> SUITS != 0


@inner
def room_of(span: int) -> int:
    """The faces that can be added to a meld."""
    if is_run(span):
        return beside(span, 1) & ~span
    return FIRST_RANK << lowest(span) // SUITS * SUITS & ~span if span & span - 1 else 0


@inner
def survey_table(world: Record) -> None:
    world.fits = world.frees = 0
    for meld in range(world.melds):
        world.fits |= room_of(world.span[meld])
        world.frees |= world.stood_in[meld]


@inner
def receive(world: Record, seat: int, piece: int) -> None:
    if piece == WILD:
        world.wilds[seat] += 1
    else:
        world.one[seat], world.two[seat] = plus(world.one[seat], world.two[seat], 1 << piece)


@inner
def _give_up(world: Record, faces: int, wilds: int) -> None:
    seat = world.seat
    world.one[seat], world.two[seat] = minus(world.one[seat], world.two[seat], faces)
    world.wilds[seat] -= wilds
    world.known[seat] &= ~faces
    world.shown_one, world.shown_two = plus(world.shown_one, world.shown_two, faces)
    if world.debt != NONE and faces >> world.debt & 1:
        world.debt = NONE


@inner
def draw(world: Record) -> None:
    """Each turn has its own place in the stock, so that one seat's take does not change what the others draw.

    The stock is in random order, so this is as fair as drawing from the top, and compared playouts differ less.
    """
    place = world.turns % world.stock_places
    while world.stock[place] == NONE:
        place = (place + 1) % world.stock_places
    receive(world, world.seat, int(world.stock[place]))
    world.stock[place] = NONE
    world.stocked -= 1


@inner
def take(world: Record, depth: int) -> None:
    for _ in range(depth):
        world.piled -= 1
        piece = int(world.pile[world.piled])
        receive(world, world.seat, piece)
        world.debt = NONE if piece == WILD else piece
        if piece != WILD:
            world.known[world.seat] |= 1 << piece
            world.shown_one, world.shown_two = minus(world.shown_one, world.shown_two, 1 << piece)
            for seat in range(world.seats):
                world.thrown[seat] &= ~(1 << piece)


@inner
def _put_down(world: Record, span: int, stood_in: int) -> None:
    meld = world.melds
    world.span[meld], world.stood_in[meld], world.owner[meld] = span, stood_in, world.seat
    world.melds += 1
    world.fits |= room_of(span)
    world.frees |= stood_in


@inner
def lay_meld(world: Record, packer: Record, span: int, plain: int) -> None:
    _give_up(world, plain, count(span & ~plain))
    if world.game == ANASTRA:
        world.merits[world.seat] += value_of(packer, span)
    _put_down(world, span, span & ~plain)


@inner
def lay_pair(world: Record, face: int) -> None:
    """With a wild, if the twin is not held."""
    bit = 1 << face
    twin = world.two[world.seat] & bit
    _give_up(world, bit, 0)
    _give_up(world, twin, 1 - count(twin))
    _put_down(world, bit, bit - twin)


@inner
def lay_off(world: Record, packer: Record, face: int, wild: bool) -> None:
    """On a meld where another of the seat's pieces can follow it, or else where it is worth the most."""
    bit, seat = 1 << face, world.seat
    chosen, best, earned = 0, -NEVER, 0
    for meld in range(world.melds):
        span = world.span[meld]
        if room_of(span) & bit:
            captures = world.game == ANASTRA and is_run(span) and not are_allies(world, seat, world.owner[meld])
            gain = value_of(packer, span & beside(bit, 1) if captures else bit)
            worth = gain + NEVER * (room_of(span | bit) & ~room_of(span) & world.one[seat] != 0)
            if worth > best:
                chosen, best, earned = meld, worth, gain if captures or not is_run(span) else 0
    _give_up(world, 0 if wild else bit, int(wild))
    if world.game == ANASTRA:
        world.merits[seat] += earned
        world.merits[world.owner[chosen]] += packer.values[face] - earned
    world.span[chosen] |= bit
    world.stood_in[chosen] |= bit if wild else 0
    survey_table(world)


@inner
def swap(world: Record, face: int) -> None:
    meld = 0
    while not world.stood_in[meld] >> face & 1:
        meld += 1
    world.stood_in[meld] ^= 1 << face
    _give_up(world, 1 << face, -1)
    survey_table(world)


@inner
def record_opening(world: Record, way: int, size: int) -> None:
    world.way[world.seat], world.opened_now, world.step = way, 1, LAY
    if world.rising:
        world.thresholds[way] = size + 1
    by_pairs = 0
    for seat in range(world.seats):
        by_pairs += world.way[seat] == BY_PAIRS
    if by_pairs == SEATS:  # The deal is void.
        world.step = OVER
        for seat in range(SEATS):
            world.merits[seat] = 0


@inner
def throw(world: Record, packer: Record, piece: int) -> None:
    seat, bit = world.seat, 0 if piece == WILD else 1 << piece
    _give_up(world, bit, int(piece == WILD))
    world.pile[world.piled] = piece
    world.piled += 1
    world.thrown[seat] |= bit
    finishes = not size_of(world, seat)
    if world.game == YUZBIR and not finishes and (piece == WILD or bit & (world.fits | world.frees)):
        world.merits[seat] -= FINE
    if finishes or not world.stocked:
        _score(world, packer, finishes, piece == WILD)
    else:
        world.seat, world.step, world.opened_now, world.debt = (seat + 1) % world.seats, GET, 0, NONE
        world.turns += 1


@inner
def _score(world: Record, packer: Record, finished: bool, with_wild: bool) -> None:
    finisher, openers, world.step = world.seat, 0, OVER
    for seat in range(world.seats):
        openers += world.way[seat] != UNOPENED
    elden = world.opened_now != 0 and openers == 1
    factor = 1 << int(with_wild) + int(elden) + int(world.way[finisher] == BY_PAIRS) if finished else 1
    for seat in range(world.seats):
        held, wilds = value_of(packer, world.one[seat]) + value_of(packer, world.two[seat]), world.wilds[seat]
        if world.game == ANASTRA:
            penalty = held
        elif finished and are_allies(world, seat, finisher):
            penalty = FINISH * factor if world.game == YUZBIR and seat == finisher else 0
        elif world.way[seat] == UNOPENED:
            penalty = (NOT_IN_101 if world.game == YUZBIR else NOT_IN_51) * factor
        elif world.game == YUZBIR:
            penalty = held * factor * (2 if world.way[seat] == BY_PAIRS else 1) + OKEY_IN_HAND * wilds
        else:
            penalty = (held + JOKER_IN_HAND * wilds) * factor
        world.merits[seat] -= penalty
