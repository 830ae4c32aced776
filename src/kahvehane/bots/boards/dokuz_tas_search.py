"""Alpha-beta over whole turns of Dokuz Taş, with a table of the positions already searched."""

from collections.abc import Sequence

import numpy as np

from kahvehane.bots.boards.dokuz_tas_judgement import WIN, judge
from kahvehane.sim.bits import size
from kahvehane.sim.boards.dokuz_tas_position import BOARD, MOST_TURNS, POINTS, RIVALS_TURN, is_lost, turns
from kahvehane.sim.compiled import Array, compilable, kernel, recursive

LEAST_DEPTH, MOST_DEPTH = 3, 40
"""The least is searched to its end, however little work is allowed."""
DECIDED = WIN - 2 * MOST_DEPTH
A_DRAW = -25
"""For the seat that searches, which would rather play on."""
FULL_TURNS = 3
"""After so many, a position's turns are searched less deeply unless they surprise."""
SPREAD = 0x2545F4914F6CDD1D

# The places of `notes`. From `PATH` on lie the positions by ply, and after them those that have arisen twice.
WORK_LEFT, FLYING, QUIET_LIMIT, PATH = range(4)
TWICE = PATH + MOST_DEPTH + 1
# The columns of the table.
POSITION, BEST, WORTH, DEPTH = range(4)
IS_LEAST, IS_MOST = 1 << 8, 1 << 9
"""Kept with the depth: the position is worth at least, or at most, what the table says."""


class OutOfWork(Exception):
    """The search was cut short, so its last answer means nothing."""


class Search:
    def __init__(self, work: int, flying: bool, quiet_limit: int, root: int, twice: Sequence[int]) -> None:
        self.notes = np.array([work, flying, quiet_limit, root, *[0] * MOST_DEPTH, *twice], np.int64)
        self.table = np.zeros((1 << min(max(work // 16, 1000).bit_length(), 18), 4), np.int64)
        self.stack = np.empty((MOST_DEPTH + 1, 2, MOST_TURNS), np.int64)

    def worth(self, after: int, quiet: int, depth: int, floor: int = -WIN, ceiling: int = WIN) -> int:
        """Of a turn that leads to this position, looking `depth` turns ahead in all. Raises `OutOfWork`."""
        worth = -search(after, quiet, depth - 1, 1, -ceiling, -floor, self.notes, self.table, self.stack)
        if self.notes[WORK_LEFT] < 0 and depth > LEAST_DEPTH:
            raise OutOfWork
        return worth


@compilable
def _is_drawn(position: int, quiet: int, ply: int, notes: Array) -> bool:
    """A position that comes back within the search counts as drawn, since whoever wanted that can do it again."""
    if 0 < notes[QUIET_LIMIT] <= quiet:
        return True
    for back in range(4, min(quiet, ply) + 1, 2):
        if notes[PATH + ply - back] == position:
            return True
    for place in range(TWICE, len(notes) if quiet >= ply else TWICE):  # noqa: SIM110 (Numba has no `any`)
        if notes[place] == position:
            return True
    return False


@compilable
def _glance(position: int, ply: int, flying: int) -> int:
    """A loss that comes later is less bad."""
    return ply - WIN if is_lost(position, flying) else judge(position, flying)


@compilable
def _from_ply(worth: int, ply: int) -> int:
    """The table counts the way to a win from the position itself, wherever the search meets it."""
    return worth + ply if worth > DECIDED else worth - ply if worth < -DECIDED else worth


@compilable
def _bring_forward(options: Array, ranks: Array, nth: int, count: int) -> int:
    best = nth
    for other in range(nth + 1, count):
        if ranks[other] > ranks[best]:
            best = other
    option: int = options[best]
    options[best], ranks[best] = options[nth], ranks[nth]
    return option


@recursive
def _worth(
    position: int, quiet: int, depth: int, ply: int, floor: int, ceiling: int, notes: Array, table: Array, stack: Array
) -> int:
    flying = notes[FLYING]
    if is_lost(position, flying):
        return ply - WIN
    if quiet and _is_drawn(position, quiet, ply, notes):
        return -A_DRAW if position & RIVALS_TURN else A_DRAW
    options, ranks = stack[ply, 0], stack[ply, 1]
    if depth <= 1:
        most, count = -WIN, turns(position, flying, options)
        for nth in range(count):
            most = max(most, -_glance(options[nth], ply + 1, flying))
            notes[WORK_LEFT] -= 1
            if most >= ceiling:
                break
        notes[WORK_LEFT] -= 1 + count // 8
        return most

    entry, favourite = table[(position ^ position >> 29) * SPREAD >> 40 & len(table) - 1], 0
    if entry[POSITION] == position:
        favourite, known = entry[BEST], _from_ply(entry[WORTH], -ply)
        is_least, is_most = entry[DEPTH] & IS_LEAST, entry[DEPTH] & IS_MOST
        if entry[DEPTH] % IS_LEAST >= depth and (is_least or known <= floor) and (is_most or known >= ceiling):
            return known

    notes[PATH + ply], count = position, turns(position, flying, options)
    notes[WORK_LEFT] -= 4 + count
    for nth in range(count):
        ranks[nth] = WIN + 1 if options[nth] == favourite else -_glance(options[nth], ply + 1, flying)
    most, low, theirs = -WIN, floor, size(position >> POINTS & BOARD)
    for nth in range(count):
        after = _bring_forward(options, ranks, nth, count)
        is_take = size(after & BOARD) < theirs
        calm = 0 if is_take or position >> 2 * POINTS & 31 else quiet + 1
        worth, is_settled = low, False
        if nth:
            less = 2 + (nth >= 3 * FULL_TURNS) if nth >= FULL_TURNS and depth > 3 and not is_take else 1
            worth = -_worth(after, calm, depth - less, ply + 1, -low - 1, -low, notes, table, stack)
            is_settled = worth <= low or (less == 1 and worth >= ceiling)
        if not is_settled:
            worth = -_worth(after, calm, depth - 1, ply + 1, -ceiling, -low, notes, table, stack)
        if notes[WORK_LEFT] < 0 and ply + depth > LEAST_DEPTH:
            return most
        if worth > low:
            favourite = after
        most, low = max(most, worth), max(low, worth)
        if low >= ceiling:
            break
    entry[POSITION], entry[BEST], entry[WORTH] = position, favourite, _from_ply(most, ply)
    entry[DEPTH] = depth | IS_LEAST * (most > floor) | IS_MOST * (most < ceiling)
    return most


@kernel("(int64, int64, int64, int64, int64, int64, int64[::1], int64[:, ::1], int64[:, :, ::1])")
def search(
    position: int, quiet: int, depth: int, ply: int, floor: int, ceiling: int, notes: Array, table: Array, stack: Array
) -> int:
    """For the player in turn. `quiet` counts the moves since a stone was placed or taken."""
    return int(_worth(position, quiet, depth, ply, floor, ceiling, notes, table, stack))
