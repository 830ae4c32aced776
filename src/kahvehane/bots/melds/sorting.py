"""A hand of 101, 51 or Anastra, sorted into melds and loose pieces, and what another piece would do for it."""

from typing import Annotated

from kahvehane.games.melds.penalties import BY_PAIRS
from kahvehane.sim.bits import first, last, size
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.melds.bags import EVERY_FACE, FACES, SUITS, Hand, minus, near, thirds
from kahvehane.sim.melds.packing import (
    PLAIN,
    SPAN,
    VALUES,
    Packer,
    pack,
    pieces_of,
    points_of,
    shape_of,
    value_of,
    without_shape,
)
from kahvehane.sim.melds.table import Laying, is_run, room_of
from kahvehane.sim.records import fill, record_of

Room = tuple[int, int, int]
"""The faces that some melds have room for: above their runs, below their runs, and in their groups."""


class Sorted:
    one: int
    two: int
    """The loose faces."""
    points: int
    spare: int
    """The faces that a meld could do without."""
    stood_in: int
    room: Annotated[Array, 3]
    """The melds' `Room`."""
    costs: Annotated[Array, FACES]
    """For a face that lies in a meld, the points that would go with it."""


class Gains:
    """By the face that may come, the two best ways in which it would add points to a hand's melds."""

    faces: int
    """Those that have a way."""
    points: Annotated[Array, FACES, 2]
    needs: Annotated[Array, FACES, 2]
    """The loose pieces that a way uses."""


SORTED = record_of(Sorted)


@compilable
def _with_meld(room: Room, faces: int) -> Room:
    ends = room_of(faces)
    if is_run(faces):
        below = ends & (faces & -faces) - 1
        return room[0] | ends - below, room[1] | below, room[2]
    return room[0], room[1], room[2] | ends


@compilable
def room_on_table(state: Laying) -> Room:
    room = 0, 0, 0
    for meld in range(state.table.melds):
        room = _with_meld(room, state.table.faces[meld])
    return room


@compilable
def laid_off(faces: int, room: Room) -> tuple[int, Room]:
    """Which of these could be laid off, one after another, and the room that they would leave."""
    (above, below, fourths), laid = room, faces & room[2]
    while (above | below) & faces:
        laid |= (above | below) & faces
        above = above & ~faces | (above & faces) << SUITS & EVERY_FACE
        below = below & ~faces | (below & faces) >> SUITS
    return laid, (above, below, fourths & ~faces)


@compilable
def sort_hand(packer: Packer, hand: Hand, held: Sorted) -> None:
    packing, grid, room = pack(packer, hand), packer.grid, (0, 0, 0)
    held.points, held.spare, held.stood_in = points_of(packing), 0, 0
    while packing:
        shape = shape_of(packing)
        faces, plain = SPAN[grid, shape], PLAIN[grid, shape]
        room, whole = _with_meld(room, faces), value_of(grid, faces)
        if size(faces) > 3:
            held.spare |= plain & (faces & -faces | 1 << last(faces) if is_run(faces) else faces)
        held.stood_in |= faces - plain
        while plain:
            face, plain = first(plain), plain & plain - 1
            held.costs[face] = VALUES[grid, face] if held.spare >> face & 1 else whole
        hand = without_shape(grid, hand, shape)
        packing = pack(packer, hand)
    held.one, held.two = hand[0], hand[1]
    fill(held.room, 0, room)


@compilable
def left_over(packer: Packer, hand: Hand) -> Hand:
    """What the best packing leaves."""
    packing = pack(packer, hand)
    while packing:
        hand = without_shape(packer.grid, hand, shape_of(packing))
        packing = pack(packer, hand)
    return hand


@compilable
def best_to_pack(packer: Packer, hand: Hand, room: Room) -> Hand:
    """The hand, or else what is left of it after laying off, if fewer pieces are then stuck."""
    early = laid_off(hand[0], room)[0]
    if not early:
        return hand
    loose, placed = left_over(packer, hand), pieces_of(pack(packer, hand))
    late, (one, two) = laid_off(loose[0], room)[0], minus(hand[0], hand[1], early)
    if late != early and size(early) + pieces_of(pack(packer, (one, two, hand[2]))) > placed + size(late):
        return one, two, hand[2]
    return hand


@compilable
def sort_for_laying(state: Laying, packer: Packer, hand: Hand, room: Room, held: Sorted) -> None:
    """As the seat in turn would lay it. What is better laid off than melded counts as loose."""
    one, two, _ = hand
    if state.ways[state.turn] == BY_PAIRS:
        held.one, held.two, held.points, held.spare = one & ~two, 0, 2 * value_of(state.grid, two), 0
        fill(held.room, 0, (0, 0, 0))
        return
    packed = best_to_pack(packer, hand, room)
    sort_hand(packer, packed, held)
    early = one ^ packed[0] | two ^ packed[1]
    held.one, held.two = held.one | early, held.two | held.one & early


@compilable
def spare_of(held: Sorted, room: Room) -> int:
    """The faces that could be laid, and that no other piece needs in order to be."""
    laid, (above, below, _) = laid_off(held.one, room)
    return laid & (above >> SUITS | below << SUITS | room[2] | 0xF << FACES - SUITS | 0xF) | held.spare


@compilable
def _note_gain(gains: Gains, face: int, points: int, needs: int) -> None:
    found, needed = gains.points[face], gains.needs[face]
    if not gains.faces >> face & 1:
        gains.faces |= 1 << face
        found[0] = found[1] = needed[0] = needed[1] = 0
    if points > found[0]:
        found[0], found[1], needed[0], needed[1] = points, found[0], needs, needed[0]
    elif points > found[1]:
        found[1], needed[1] = points, needs


@compilable
def find_gains(grid: int, faces: int, held: Sorted, gains: Gains) -> None:
    """By lengthening a meld of these faces, or by making a new one with two of them, which may break old ones."""
    lengthening, gains.faces = held.room[0] | held.room[1] | held.room[2], 0
    while lengthening:
        face, lengthening = first(lengthening), lengthening & lengthening - 1
        _note_gain(gains, face, VALUES[grid, face], 0)
    while faces:
        low, faces = first(faces), faces & faces - 1
        partners, lows = faces & near(1 << low), VALUES[grid, low] - (0 if held.one >> low & 1 else held.costs[low])
        while partners:
            high, partners = first(partners), partners & partners - 1
            points = lows + VALUES[grid, high] - (0 if held.one >> high & 1 else held.costs[high])
            pair = 1 << low | 1 << high
            coming = thirds(pair)
            while coming:
                face, coming = first(coming), coming & coming - 1
                if points + VALUES[grid, face] > 0:
                    _note_gain(gains, face, points + VALUES[grid, face], pair & held.one & ~held.two)
