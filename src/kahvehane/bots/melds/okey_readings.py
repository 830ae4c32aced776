"""The ways in which an Okey rack could become a finish, which are what the network is told of it.

A *reading* of a rack fills its fourteen places with *blocks*, which are melds whole or in part, and leaves the rest to
lone tiles and to tiles that lengthen a block. Its *chance* is the product, over the places still empty, of the unseen
tiles that would fill them, each by its odds of coming. The sum over all readings tells a rack with many ways home from
one with a single way, and a network turns such sums into points.
"""

import math
from itertools import combinations
from typing import Annotated

import numpy as np

from kahvehane.bots.melds.okey_clues import RACK_NET, RIVALS, Clues, gather, near_in_okey, turned, turned_back
from kahvehane.games.melds.okey import HAND
from kahvehane.games.melds.pieces import OKEY_GRID
from kahvehane.sim.bits import first, size
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.melds.bags import FACES, SUITS, WILD, Masks, copies, face_numbers, minus, thirds
from kahvehane.sim.melds.okey import PAIRS, Okey
from kahvehane.sim.melds.packing import Packer
from kahvehane.sim.melds.racks import unseen_by
from kahvehane.sim.records import Record, fill, record_of

MOST_BLOCKS = 1024
PLANES, A_COPY = 4, 5.0
"""A face's tiles to come are a whole number of so many bits, in which a copy with plain odds counts so much."""
PAIRS_INPUT, FAR_FROM_PAIRS = 10, 4
"""Where a rack's inputs about pairs begin, and the distance from which they hardly count."""
LEAST_LOG = -6.0


class Position:
    """What the nets are told of a seat's view."""

    rack: Annotated[Array, FACES + 1]
    unseen: Annotated[Array, FACES + 1]
    """Both are counts by piece."""
    odds: Annotated[Array, float, FACES + 1]
    """What `foretell` writes."""
    stock: int
    takes: Annotated[Array, RIVALS]
    """How many tiles each rival is known to hold."""


class Reading:
    one: int
    two: int
    """The tiles that it has not yet placed."""
    places: int
    empty: int
    needs: int
    room: int
    parts: int
    next_block: int
    chance: Annotated[Array, float, 3]
    """By the number of its empty places that wilds fill."""


class Tally:
    """Of the readings that spare a tile and have so many empty places."""

    chance: float
    best: float
    needs: int
    helps: int
    """What it needs, and what would join a lone tile."""


class Readings:
    """The room in which a rack is read, and what is found."""

    held: Annotated[Array, MOST_BLOCKS]
    chances: Annotated[Array, float, MOST_BLOCKS, 3]
    stack: Annotated[Array, Reading, HAND // 3 + 1]
    tallies: Annotated[Array, Tally, HAND + 1, FACES]
    fewest: int
    """The empty places of the best reading."""
    rack: Annotated[Array, 2]
    unseen: Annotated[Array, 2]
    """Both are bags of faces."""
    coming: Annotated[Array, PLANES]
    """For each bit of a face's tiles to come, the faces that have it."""
    packer: Packer


POSITION, READINGS = record_of(Position), record_of(Readings)

Chance = tuple[float, float, float]
DRAWS = 8.0
"""Unseen tiles are divided by this, to keep a chance near 1."""
A_WILD_COMES = 0.4
"""Added to the tiles that would fill a place."""
LONE_FIRST, LONE_SECOND, PART_ROOM = 5.0, 3.0, 1.5
"""The tiles that usually would join a lone tile, complete those two, and lengthen a block that is not yet whole."""


def _blocks() -> Array:
    """Those with the least share of empty places first. Longer runs split into these.

    A row is a block's faces, its places, how many are empty, the faces that it `needs` to fill those, and the faces
    that it has `room` to be lengthened by.
    """
    bit_of = {face: 1 << number for face, number in face_numbers(OKEY_GRID).items()}
    melds = {sum(map(bit_of.__getitem__, faces)): faces for faces in OKEY_GRID.melds if len(faces) <= 6}
    found: dict[tuple[int, int], int] = {}
    for whole, faces in melds.items():
        bits = [bit_of[face] for face in faces]
        if len(faces) == 3:
            parts = [whole, *(whole - bit for bit in bits)]
        elif OKEY_GRID.melds[faces] == "group":
            parts = [whole]
        else:  # With an end missing it would be a shorter block, lengthened.
            parts = [whole - sum(gap) for gaps in range(4) for gap in combinations(bits[1:-1], gaps) if len(faces) < 6]
        for part in parts:
            found[part, len(faces)] = found.get((part, len(faces)), 0) | whole - part
    rows = []
    for (part, places), needs in found.items():
        room = sum(1 << face for face in range(FACES) if not needs and part ^ 1 << face in melds) & ~part
        rows.append((part, places, places - part.bit_count(), needs, room))
    return np.array(sorted(rows, key=lambda row: (row[2] / row[1], -row[1])))


BLOCK_FACES, PLACES, EMPTY, NEEDS, ROOM = _blocks().T.copy()


@compilable
def survey(state: Okey, clues: Clues, position: Position) -> None:
    """For the seat in turn. It leaves the `odds`."""
    hand, (one, two) = state.hands[state.turn], unseen_by(state, state.turn)
    gather(state, clues)
    for piece in range(FACES + 1):
        position.rack[piece] = copies(hand.one, hand.two, 1 << piece)
        position.unseen[piece] = copies(one, two, 1 << piece)
    position.stock = clues.stock
    for rival in range(RIVALS):
        position.takes[rival] = size(clues.known[rival])


@compilable
def _bag(counts: Array) -> Masks:
    one = two = 0
    for face in range(FACES):
        one |= (counts[face] > 0) << face
        two |= (counts[face] > 1) << face
    return one, two


@compilable
def _note_coming(position: Position, readings: Readings) -> None:
    fill(readings.coming, 0, (0, 0, 0, 0))
    for face in range(FACES):
        tiles = min(int(A_COPY * position.unseen[face] * position.odds[face] + 0.5), (1 << PLANES) - 1)
        for plane in range(PLANES):
            readings.coming[plane] |= (tiles >> plane & 1) << face


@compilable
def _coming(readings: Readings, faces: int) -> float:
    """The unseen tiles of these faces, each by its odds."""
    total = 0
    for plane in range(PLANES):
        total += size(readings.coming[plane] & faces) << plane
    return total * (1 / A_COPY)


@compilable
def _with_place(chance: Chance, tiles: float) -> Chance:
    """With one more empty place, which so many tiles would fill, or else a wild in the rack."""
    odds = (tiles + A_WILD_COMES) / DRAWS
    return chance[0] * odds, chance[1] * odds + chance[0], chance[2] * odds + chance[1]


@compilable
def _find_blocks(readings: Readings) -> int:
    found = 0
    for block in range(len(PLACES)):
        if not BLOCK_FACES[block] & ~readings.rack[0]:
            chance, needs = (1.0, 0.0, 0.0), NEEDS[block]
            for _ in range(EMPTY[block]):
                filling = needs if EMPTY[block] == 1 else needs & -needs
                chance, needs = _with_place(chance, _coming(readings, filling)), needs - filling
            readings.held[found] = block
            fill(readings.chances[found], 0, chance)
            found += 1
    return found


@compilable
def _tally(readings: Readings, reading: Reading, empty: int, wilds: int) -> None:
    """Fill a reading's last places, and credit it to each tile that it spares."""
    lone, lengthening = (HAND - reading.places) // 3, (HAND - reading.places) % 3
    chance = reading.chance[0], reading.chance[1], reading.chance[2]
    for _ in range(lone):
        chance = _with_place(_with_place(chance, LONE_FIRST), LONE_SECOND)
    room = _coming(readings, reading.room) + PART_ROOM * (reading.parts + lone)
    for place in range(lengthening):
        chance = _with_place(chance, room / (1 + place))
    needs, rest = reading.needs | (reading.room if lengthening else 0), reading.one
    while rest:
        tally = readings.tallies[empty, first(rest)]
        tally.chance += chance[wilds]
        tally.best = max(tally.best, chance[wilds])
        tally.needs |= needs
        tally.helps |= needs | (near_in_okey(reading.one & ~(rest & -rest)) if lone else 0)
        rest &= rest - 1


@compilable
def read_rack(position: Position, readings: Readings) -> bool:
    """Tally the readings of fifteen tiles that are within a place of the best. Give whether they hold a finish."""
    readings.rack[0], readings.rack[1] = _bag(position.rack)
    readings.unseen[0], readings.unseen[1] = _bag(position.unseen)
    _note_coming(position, readings)
    for face in range(FACES):
        for empty in range(HAND + 1 if position.rack[face] else 0):
            tally = readings.tallies[empty, face]
            tally.chance = tally.best = tally.needs = tally.helps = 0
    stack, found, wilds, depth, fewest = readings.stack, _find_blocks(readings), position.rack[WILD], 0, HAND
    top = stack[0]
    top.one, top.two = readings.rack[0], readings.rack[1]
    top.places = top.empty = top.needs = top.room = top.parts = top.next_block = 0
    fill(top.chance, 0, (1, 0, 0))
    while depth >= 0:
        reading = stack[depth]
        free, index = HAND - reading.places, reading.next_block
        block = 0
        while index < found and free >= 3:
            block = readings.held[index]
            if (fewest + 1 - reading.empty) * PLACES[block] < free * EMPTY[block]:
                index = found  # No later block is fuller than this one.
            elif PLACES[block] <= free and not BLOCK_FACES[block] & ~reading.one:
                break
            else:
                index += 1
        if index >= found or free < 3:
            empty = reading.empty + free - free // 3
            if empty <= fewest + 1 and (reading.room or reading.parts or not 0 < free < 3):
                fewest = min(fewest, empty)
                _tally(readings, reading, empty, wilds)
            depth -= 1
            continue
        reading.next_block, depth = index + 1, depth + 1
        deeper, old, new = stack[depth], reading.chance, readings.chances[index]
        deeper.one, deeper.two = minus(reading.one, reading.two, BLOCK_FACES[block])
        deeper.places, deeper.empty = reading.places + PLACES[block], reading.empty + EMPTY[block]
        deeper.needs, deeper.room = reading.needs | NEEDS[block], reading.room | ROOM[block]
        deeper.parts, deeper.next_block = reading.parts + (EMPTY[block] > 0), index
        deeper.chance[0] = old[0] * new[0]
        deeper.chance[1] = old[0] * new[1] + old[1] * new[0]
        deeper.chance[2] = old[0] * new[2] + old[1] * new[1] + old[2] * new[0]
    readings.fewest = fewest
    return bool(fewest <= wilds or size(readings.rack[1]) + wilds >= PAIRS)


@compilable
def describe_rack(position: Position, readings: Readings, face: int, inputs: Record) -> int:
    """The rack without this face. It gives the number of tiles that this is from a finish in melds."""
    one, two = minus(readings.rack[0], readings.rack[1], 1 << face)
    live, twice, wilds = readings.unseen[0], readings.unseen[1], position.rack[WILD]
    inputs.net, fewest, tallies = RACK_NET, readings.fewest, readings.tallies
    retreats = int(tallies[fewest, face].chance == 0)
    nearest, further = tallies[fewest + retreats, face], tallies[fewest + retreats + 1, face]
    distance, pairs_distance = fewest + retreats - wilds, PAIRS - size(two) - wilds
    completing, nearby = thirds(one) | turned_back(thirds(turned(one))), near_in_okey(one)
    needed, helping, twins = _coming(readings, nearest.needs), _coming(readings, nearest.helps), one & ~two & live
    counts = (
        distance,
        distance == 1,
        distance == 2,
        distance == 3,
        retreats,
        needed,
        needed * (distance == 1),
        helping,
        helping * (distance == 1),
        _coming(readings, further.needs) * (1 - retreats),
        pairs_distance,
        pairs_distance == 1,
        pairs_distance == 2,
        pairs_distance == 3,
        _coming(readings, twins) * (pairs_distance <= 3),
        needed * (distance == 2),
        helping * (distance == 2),
        copies(live, twice, nearest.needs),
        copies(live, twice, nearest.helps),
        _coming(readings, further.helps) * (1 - retreats),
        _coming(readings, completing),
        _coming(readings, completing & ~one),
        _coming(readings, completing & nearest.helps),
        _coming(readings, nearby),
        copies(one, two, completing),
        copies(one, two, ~nearby),
        _coming(readings, near_in_okey(one & ~completing)),
        _coming(readings, near_in_okey(one & ~nearby)),
        size(two & ~completing),
        wilds,
        wilds > 1,
        position.unseen[WILD],
        position.stock,
        min(position.stock, 2 * SUITS),
        position.takes[0],
        position.takes[1],
        position.takes[2],
    )
    total, best = math.log(nearest.chance + 1e-9), math.log(nearest.best + 1e-9)
    wider = 0.0 if retreats else math.log(1 + further.chance / (nearest.chance + 1e-9))
    logs = max(total, LEAST_LOG), total - best, wider, max(total, LEAST_LOG) / max(distance, 1)
    for unused in range(fill(inputs.values, fill(inputs.values, 0, counts), logs), len(inputs.values)):
        inputs.values[unused] = 0
    return distance  # type: ignore[no-any-return]
