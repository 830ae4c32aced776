"""Okey's kernels: what a rack is worth after each throw, and what a throw gives the next seat.

A *reading* of a rack fills its fourteen places with *blocks*, which are melds whole or in part, and leaves the rest to
lone tiles and to tiles that lengthen a block. Its *chance* is the product, over the places still empty, of the unseen
tiles that would fill them. The sum over all readings tells a rack with many ways home from one with a single way, and
a network turns such sums into points.
"""

import math
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from kahvehane.bots.compiled import Array, inner, kernel
from kahvehane.bots.melds.bits import (
    EVERY_FACE,
    FACES,
    FIRST_RANK,
    SUITS,
    WILD,
    Bag,
    copies,
    count,
    lowest,
    mask_of,
    minus,
    near,
    thirds,
)
from kahvehane.bots.melds.net import INPUTS, NET, fill, judge
from kahvehane.bots.melds.reading import read_wish
from kahvehane.bots.structs import Record, as_rows
from kahvehane.games.melds.okey import COSTS, HAND, okey_tiles

PAIRS = HAND // 2
FINISH, OKEY_FINISH = COSTS["finish"], COSTS["okey_finish"]
PAIRS_FINISH, PAIRS_OKEY_FINISH = COSTS["pairs_finish"], COSTS["pairs_okey_finish"]
RACK_NET, FEEDING_NET = range(2)
NO_THROW = -99.0

POSITION = np.dtype(
    [
        ("rack", "i8", FACES + 1),  # Counts by number, as is the next.
        ("unseen", "i8", FACES + 1),
        ("stock", "i8"),
        ("rivals_takes", "i8"),
        ("thrown", "i8"),  # The first three of the next seat's `Signs`.
        ("passed", "i8"),
        ("known", "i8"),
    ]
)
BLOCK = np.dtype([(name, "i8") for name in ("faces", "places", "empty", "needs", "room")])
"""`needs` would fill its empty places, and `room` would lengthen it."""
MOST_BLOCKS = 1024
_READING = np.dtype(
    [
        *[(name, "i8") for name in ("one", "two", "places", "empty", "needs", "room", "parts", "next_block")],
        ("chance", "f8", 3),  # By the number of its empty places that wilds fill.
    ]
)
_TALLY = np.dtype([("chance", "f8"), ("best", "f8"), ("needs", "i8"), ("helps", "i8")])
"""Of the readings that spare a tile and have so many empty places. `helps` includes what would join a lone tile."""
_SCRATCH = np.dtype([("held", "i8", MOST_BLOCKS), ("chances", "f8", (MOST_BLOCKS, 3))])

Chance = tuple[float, float, float]
DRAWS = 8.0
"""Unseen tiles are divided by this, to keep a chance near 1."""
A_WILD_COMES = 0.4
"""Added to the tiles that would fill a place."""
LONE_FIRST, LONE_SECOND, PART_ROOM = 5.0, 3.0, 1.5
"""The tiles that usually would join a lone tile, complete those two, and lengthen a block that is not yet whole."""


@cache
def blocks() -> Array:
    """Those with the least share of empty places first. Longer runs split into these."""
    pieces = okey_tiles("R1")
    melds = {mask_of(pieces, faces): faces for faces in pieces.grid.melds if len(faces) <= 6}
    found: dict[tuple[int, int], int] = {}
    for whole, faces in melds.items():
        bits = [mask_of(pieces, [face]) for face in faces]
        if len(faces) == 3:
            parts = [whole, *(whole - bit for bit in bits)]
        elif pieces.grid.melds[faces] == "group":
            parts = [whole]
        else:  # With an end missing it would be a shorter block, lengthened.
            parts = [whole - sum(gap) for size in range(4) for gap in combinations(bits[1:-1], size) if len(faces) < 6]
        for part in parts:
            found[part, len(faces)] = found.get((part, len(faces)), 0) | whole - part
    rows = []
    for (part, places), needs in found.items():
        room = sum(1 << face for face in range(FACES) if not needs and part ^ 1 << face in melds) & ~part
        rows.append((part, places, places - part.bit_count(), needs, room))
    return np.array(sorted(rows, key=lambda row: (row[2] / row[1], -row[1])), BLOCK)


@inner
def _bag(counts: Array) -> Bag:
    one = two = 0
    for face in range(FACES):
        one |= (counts[face] > 0) << face
        two |= (counts[face] > 1) << face
    return one, two


@inner
def _turned(faces: int) -> int:
    """A rank lower, with the 1 above the 13."""
    return faces >> SUITS | (faces & FIRST_RANK) << FACES - SUITS


@inner
def _turned_back(faces: int) -> int:
    return faces << SUITS & EVERY_FACE | faces >> FACES - SUITS


@inner
def _near(faces: int) -> int:
    return near(faces) | _turned_back(near(_turned(faces)))


@inner
def _with_place(chance: Chance, tiles: float) -> Chance:
    """With one more empty place, which so many tiles would fill, or else a wild in the rack."""
    odds = (tiles + A_WILD_COMES) / DRAWS
    return chance[0] * odds, chance[1] * odds + chance[0], chance[2] * odds + chance[1]


@inner
def _find_blocks(table: Array, scratch: Record, one: int, unseen: Bag) -> int:
    found = 0
    for index in range(len(table)):
        block = table[index]
        if not block.faces & ~one:
            chance, needs = (1.0, 0.0, 0.0), block.needs
            for _ in range(block.empty):
                filling = needs if block.empty == 1 else needs & -needs
                chance, needs = _with_place(chance, float(copies(unseen[0], unseen[1], filling))), needs - filling
            scratch.held[found] = index
            for wilds in range(3):
                scratch.chances[found, wilds] = chance[wilds]
            found += 1
    return found


@inner
def _tally(reading: Record, empty: int, wilds: int, unseen: Bag, tallies: Array) -> None:
    """Fill a reading's last places, and credit it to each tile that it spares."""
    lone, lengthening = (HAND - reading.places) // 3, (HAND - reading.places) % 3
    chance = reading.chance[0], reading.chance[1], reading.chance[2]
    for _ in range(lone):
        chance = _with_place(_with_place(chance, LONE_FIRST), LONE_SECOND)
    room = copies(unseen[0], unseen[1], reading.room) + PART_ROOM * (reading.parts + lone)
    for place in range(lengthening):
        chance = _with_place(chance, room / (1 + place))
    needs, rest = reading.needs | (reading.room if lengthening else 0), reading.one
    while rest:
        tally = tallies[empty, lowest(rest)]
        tally.chance += chance[wilds]
        tally.best = max(tally.best, chance[wilds])
        tally.needs |= needs
        tally.helps |= needs | (_near(reading.one & ~(rest & -rest)) if lone else 0)
        rest &= rest - 1


@inner
def _read_rack(table: Array, scratch: Record, stack: Array, tallies: Array, rack: Bag, wilds: int, unseen: Bag) -> int:
    """Tally the readings within one place of the best, and give the best's empty places."""
    found = _find_blocks(table, scratch, rack[0], unseen)
    top = stack[0]
    top.one, top.two = rack
    top.chance[0] = 1
    top.next_block, depth, fewest = 0, 0, HAND
    while depth >= 0:
        reading = stack[depth]
        free, index = HAND - reading.places, reading.next_block
        block = table[0]
        while index < found and free >= 3:
            block = table[scratch.held[index]]
            if (fewest + 1 - reading.empty) * block.places < free * block.empty:
                index = found  # No later block is fuller than this one.
            elif block.places <= free and not block.faces & ~reading.one:
                break
            else:
                index += 1
        if index >= found or free < 3:
            empty = reading.empty + free - free // 3
            if empty <= fewest + 1 and (reading.room or reading.parts or not 0 < free < 3):
                fewest = min(fewest, empty)
                _tally(reading, empty, wilds, unseen, tallies)
            depth -= 1
            continue
        reading.next_block, depth = index + 1, depth + 1
        deeper, old, new = stack[depth], reading.chance, scratch.chances[index]
        deeper.one, deeper.two = minus(reading.one, reading.two, block.faces)
        deeper.places, deeper.empty = reading.places + block.places, reading.empty + block.empty
        deeper.needs, deeper.room = reading.needs | block.needs, reading.room | block.room
        deeper.parts, deeper.next_block = reading.parts + (block.empty > 0), index
        deeper.chance[0] = old[0] * new[0]
        deeper.chance[1] = old[0] * new[1] + old[1] * new[0]
        deeper.chance[2] = old[0] * new[2] + old[1] * new[1] + old[2] * new[0]
    return fewest


@inner
def _describe(inputs: Array, position: Record, rack: Bag, unseen: Bag, face: int, fewest: int, tallies: Array) -> None:
    """The rack without this face. The first input is the number of tiles that it is from a finish in melds."""
    one, two = minus(rack[0], rack[1], 1 << face)
    live, twice, wilds = unseen[0], unseen[1], position.rack[WILD]
    retreats = int(tallies[fewest, face].chance == 0)
    nearest, further = tallies[fewest + retreats, face], tallies[fewest + retreats + 1, face]
    distance, pairs_distance = fewest + retreats - wilds, PAIRS - count(two) - wilds
    completing = thirds(one) | _turned_back(thirds(_turned(one)))
    counts = (
        distance,
        int(distance == 1),
        int(distance == 2),
        int(distance == 3),
        retreats,
        copies(live, twice, nearest.needs),
        copies(live, twice, nearest.needs) * (distance == 1),
        copies(live, twice, nearest.helps),
        copies(live, twice, nearest.helps) * (distance == 1),
        0 if retreats else copies(live, twice, further.needs),
        pairs_distance,
        int(pairs_distance == 1),
        int(pairs_distance == 2),
        int(pairs_distance == 3),
        count(one & ~two & live) * (pairs_distance <= 3),
        copies(live, twice, completing),
        copies(live, twice, completing & ~one),
        copies(live, twice, _near(one)),
        copies(one, two, completing),
        copies(one, two, ~_near(one)),
        wilds,
        position.unseen[WILD],
        position.stock,
        min(position.stock, 2 * SUITS),
        position.rivals_takes,
    )
    wider = 0.0 if retreats else math.log(1 + further.chance / (nearest.chance + 1e-9))
    fill(inputs, fill(inputs, 0, counts), (math.log(nearest.chance + 1e-9), math.log(nearest.best + 1e-9), wider))


@inner
def _finish(rack: Bag, wilds: int, fewest: int) -> int:
    """The points for the best finish that fifteen tiles have, if any."""
    spare_for_pairs, spare_for_melds = count(rack[1]) + wilds - PAIRS, wilds - fewest
    if spare_for_pairs >= 0:
        return PAIRS_OKEY_FINISH if spare_for_pairs else PAIRS_FINISH
    return 0 if spare_for_melds < 0 else OKEY_FINISH if spare_for_melds else FINISH


@kernel("(int64[:, ::1], int64[:, ::1], float32[:, ::1], float64[:, ::1], int64[:, ::1], float32[:, ::1])")
def _weigh_racks(
    positions: Array, table: Array, nets: Array, worths: Array, distances: Array, described: Array
) -> None:
    rows, block_rows, net = positions.view(POSITION)[:, 0], table.reshape(-1).view(BLOCK), nets[RACK_NET].view(NET)[0]
    scratch, inputs = np.empty(1, _SCRATCH), np.zeros(INPUTS, np.float32)
    stack, tallies = np.zeros(HAND // 3 + 1, _READING), np.zeros((HAND + 1, FACES), _TALLY)
    for row in range(len(rows)):
        position = rows[row]
        rack, unseen, wilds = _bag(position.rack), _bag(position.unseen), position.rack[WILD]
        fewest = _read_rack(block_rows, scratch[0], stack, tallies, rack, wilds, unseen)
        finish, best = _finish(rack, wilds, fewest), NO_THROW
        worths[row, WILD] = finish if finish else NO_THROW
        for face in range(FACES):
            if finish or not position.rack[face]:
                worths[row, face] = NO_THROW
            else:
                _describe(inputs, position, rack, unseen, face, fewest, tallies)
                worths[row, face] += judge(net, inputs)
                distances[row, face] = inputs[0]
            if worths[row, face] > best:
                best = worths[row, face]
                for index in range(INPUTS):
                    described[row, index] = inputs[index]
            for empty in range(HAND + 1 if position.rack[face] else 0):
                tally = tallies[empty, face]
                tally.chance = tally.best = tally.needs = tally.helps = 0


@kernel("(int64[:, ::1], int64[::1], float32[:, ::1], float64[::1], float32[:, ::1])")
def _weigh_feeding(positions: Array, faces: Array, nets: Array, gains: Array, described: Array) -> None:
    rows, net = positions.view(POSITION)[:, 0], nets[FEEDING_NET].view(NET)[0]
    for row in range(len(rows)):
        position, face, inputs = rows[row], faces[row], described[row]
        one, two = _bag(position.unseen)
        start = read_wish(inputs, 0, face, (position.thrown, position.passed, position.known, one, two))
        rank, wrapped = face // SUITS, _near(1 << face) & ~near(1 << face)
        spurned = count(wrapped & (position.thrown | position.passed))
        fill(inputs, start, (rank, int(rank == 0), copies(one, two, wrapped), spurned, count(position.known)))
        inputs[INPUTS - 1] = position.stock
        gains[row] = judge(net, inputs)


class Weighed(NamedTuple):
    worths: Array
    """By rack and throw, the lead to expect, or `NO_THROW`. A rack that can finish has only that, as its wild's."""
    distances: Array
    """Likewise, the tiles still needed for a finish in melds."""
    inputs: Array
    """By rack, what the network was told of its best throw."""


def weigh_racks(positions: Array, nets: Array, bonuses: Array | float = 0.0) -> Weighed:
    """For racks of fifteen. `bonuses` are added to the worths of plain throws."""
    shape = len(positions), FACES + 1
    weighed = Weighed(np.zeros(shape) + bonuses, np.zeros(shape, np.int64), np.zeros((shape[0], INPUTS), np.float32))
    _weigh_racks(as_rows(positions), as_rows(blocks()), nets, *weighed)
    return weighed


def weigh_feeding(positions: Array, faces: Array, nets: Array) -> tuple[Array, Array]:
    """For each position, what the next seat may expect to gain from being offered that row's face; and the inputs."""
    gains, described = np.zeros(len(positions)), np.zeros((len(positions), INPUTS), np.float32)
    _weigh_feeding(as_rows(positions), faces, nets, gains, described)
    return gains, described


KERNELS = (_weigh_racks, _weigh_feeding)
