"""Principal-variation search over whole turns of Dokuz Taş, with a transposition table and late-move reductions.

Depth is counted in fractions of a turn. A selective search spends less of it where there are few turns to choose from,
so it sees far along the lines in which a player is being shut in. It cuts short those that the network thinks poor.
"""

from collections.abc import Sequence
from typing import Annotated

import numpy as np
from numba import int64

from kahvehane.bots.boards.dokuz_tas_net import NETWORK, estimate
from kahvehane.games.boards.dokuz_tas import QUIET_MOVES_SHOWN
from kahvehane.sim.bits import size
from kahvehane.sim.boards.dokuz_tas_position import BOARD, MOST_TURNS, POINTS, RIVALS_TURN, is_lost, moved, turns
from kahvehane.sim.compiled import Array, inlined, kernel, recursive
from kahvehane.sim.records import record_of, scratch

TURN = 8
"""The depth that a turn takes, unless the search is selective."""
LEAST_DEPTH, MOST_DEPTH = 3 * TURN, 30 * TURN
"""The least is searched in full and to its end, however little work is allowed."""
DEPTHS = range(LEAST_DEPTH, MOST_DEPTH, TURN)
DEPTH_TAKEN = np.rint(2 + 2 * np.log2(np.arange(MOST_TURNS + 1).clip(1))).astype(np.int64)
"""In a selective search, by the number of turns that there are to choose from."""
LATENESS = np.rint(3 * np.log2(1 + np.arange(MOST_TURNS))).astype(np.int64)
"""The further depth that a turn loses, by its place in the order."""
SHORTFALL = 8
"""It loses one more for each so much by which it seems worse than the best so far."""
MOST_PLIES = MOST_DEPTH // int(DEPTH_TAKEN.min()) + 2
WIN = 100_000
DECIDED = WIN - 10 * MOST_PLIES
A_DRAW = -25
"""For the seat that searches, which would rather play on."""
MOST_SLOTS = 1 << 16
MOST_REMEMBERED = QUIET_MOVES_SHOWN + MOST_TURNS
SPREAD = 0x2545F4914F6CDD1D

# The columns of the table.
POSITION, BEST, WORTH, DEPTH = range(4)
IS_LEAST, IS_MOST = 1 << 8, 1 << 9
"""Kept with the depth: the position is worth at least, or at most, what the table says."""


class Tree:
    """What a search keeps as it goes."""

    flying: int
    quiet_limit: int
    a_draw: int
    is_selective: int
    work_left: int
    remembered: int
    drawn: Annotated[Array, MOST_REMEMBERED]
    """Positions of the game so far that would draw it by coming back."""
    path: Annotated[Array, MOST_PLIES]
    killers: Annotated[Array, MOST_PLIES]
    """By ply, what the latest turn that refuted a line has changed in its position."""
    slots: int
    """How much of the table is used: a power of two."""
    table: Annotated[Array, MOST_SLOTS, 4]


class Turns:
    afters: Annotated[Array, MOST_TURNS]
    glances: Annotated[Array, MOST_TURNS]


TREE, TURNS = record_of(Tree), record_of(Turns)


class OutOfWork(Exception):
    """The search was cut short, so its last answer means nothing."""


class Search:
    """A search from one position. Its `work` is about one for each position judged."""

    def __init__(self, work: int, flying: bool, quiet_limit: int, root: int, twice: Sequence[int]) -> None:
        self._trees, self._nets = np.zeros(1, TREE), NETWORK.weights()
        self.tree = tree = self._trees[0]
        tree.flying, tree.quiet_limit, tree.a_draw, tree.work_left = flying, quiet_limit, A_DRAW, work
        tree.path[0], tree.remembered, tree.drawn[: len(twice)] = root, len(twice), twice
        tree.slots = min(1 << max(work // 8, 500).bit_length(), MOST_SLOTS)

    def worth(self, after: int, quiet: int, depth: int, floor: int = -WIN, ceiling: int = WIN) -> int:
        """Of a turn that leads to this position, with `depth` counted from before it. Raises `OutOfWork`."""
        self.tree.is_selective = depth > LEAST_DEPTH
        worth = -search(self._trees, self._nets, after, quiet, depth - TURN, 1, -ceiling, -floor)
        if depth > LEAST_DEPTH and self.tree.work_left < 0:
            raise OutOfWork
        return worth

    def exceeds(self, after: int, quiet: int, depth: int, floor: int) -> bool:
        """Whether that is above `floor`, which is quicker to tell."""
        return self.worth(after, quiet, depth, floor, floor + 1) > floor


@inlined
def _is_drawn(tree: Tree, position: int, quiet: int, ply: int) -> bool:
    """A position that comes back within the search counts as drawn, since whoever wanted that can do it again."""
    if 0 < tree.quiet_limit <= quiet:
        return True
    for back in range(4, min(quiet, ply) + 1, 2):
        if tree.path[ply - back] == position:
            return True
    for nth in range(tree.remembered if quiet >= ply else 0):  # noqa: SIM110 (Numba has no `any`)
        if tree.drawn[nth] == position:
            return True
    return False


@inlined
def glance(tree: Tree, nets: Array, position: int, ply: int) -> int:
    """Its worth with no search. A loss that comes later is less bad."""
    tree.work_left -= 1
    return ply - WIN if is_lost(position, tree.flying) else estimate(nets, position, tree.flying)


@inlined
def quiet_after(position: int, after: int, quiet: int) -> int:
    """The moves since a stone was placed or taken, once this turn is made."""
    is_take = size(after & BOARD) < size(position >> POINTS & BOARD)
    return 0 if is_take or position >> 2 * POINTS & 31 else quiet + 1


@inlined
def slot_of(tree: Tree, position: int) -> int:
    """Its row of the table, which may hold another."""
    return (position ^ position >> 29) * SPREAD >> 40 & tree.slots - 1


@inlined
def _from_ply(worth: int, ply: int) -> int:
    """The table counts the way to a win from the position itself, wherever the search meets it."""
    return worth + ply if worth > DECIDED else worth - ply if worth < -DECIDED else worth


@inlined
def _put_first(options: Turns, count: int, after: int) -> int:
    """Give 1 if this turn is among them, and else 0."""
    for nth in range(count):
        if options.afters[nth] == after:
            options.afters[nth], options.afters[0] = options.afters[0], after
            return 1
    return 0


@inlined
def _bring_forward(options: Turns, nth: int, count: int) -> None:
    """One step of a selection sort, since most searches end after a few."""
    best, afters, glances = nth, options.afters, options.glances
    for other in range(nth + 1, count):
        if glances[other] > glances[best]:
            best = other
    afters[best], afters[nth], glances[best], glances[nth] = afters[nth], afters[best], glances[nth], glances[best]


@inlined
def _best_glance(tree: Tree, nets: Array, position: int, options: Turns, count: int, ply: int, ceiling: int) -> int:
    """The last turn of a line."""
    most, unmoved = -WIN, moved(position, 0, 0)
    _put_first(options, count, unmoved ^ tree.killers[ply])
    for nth in range(count):
        most = max(most, -glance(tree, nets, options.afters[nth], ply + 1))
        if most >= ceiling:
            tree.killers[ply] = unmoved ^ options.afters[nth]
            break
    return most


@recursive
def negamax(tree: Tree, nets: Array, position: int, quiet: int, depth: int, ply: int, floor: int, ceiling: int) -> int:
    """Its worth for the player in turn, or a bound if that lies outside `floor` and `ceiling`."""
    if is_lost(position, tree.flying):
        return ply - WIN
    if quiet and _is_drawn(tree, position, quiet, ply):
        return -tree.a_draw if position & RIVALS_TURN else tree.a_draw
    if depth <= 0:
        return glance(tree, nets, position, ply)
    options = scratch(TURNS)
    count = turns(position, tree.flying, options.afters)
    tree.work_left -= 1 + count // 8
    left = depth - (DEPTH_TAKEN[count] if tree.is_selective else TURN)
    if left <= 0:
        return _best_glance(tree, nets, position, options, count, ply, ceiling)

    entry, favoured = tree.table[slot_of(tree, position)], 0
    if entry[POSITION] == position:
        known, is_least, is_most = _from_ply(entry[WORTH], -ply), entry[DEPTH] & IS_LEAST, entry[DEPTH] & IS_MOST
        if entry[DEPTH] % IS_LEAST >= depth and (is_least or known <= floor) and (is_most or known >= ceiling):
            return known
        favoured = _put_first(options, count, entry[BEST])

    tree.path[ply], most, low, best = position, -WIN, floor, options.afters[0] * favoured
    for nth in range(count):
        for other in range(nth, count if nth == favoured else 0):
            options.glances[other] = -glance(tree, nets, options.afters[other], ply + 1)
        if nth >= favoured:
            _bring_forward(options, nth, count)
        after, seems = options.afters[nth], options.glances[nth]
        calm, worth = quiet_after(position, after, quiet), low + 1
        if nth and tree.is_selective:
            reduced = left - min(LATENESS[nth] + max(low - seems, 0) // SHORTFALL, TURN + left // 2)
            worth = -negamax(tree, nets, after, calm, reduced, ply + 1, -low - 1, -low) if reduced > 0 else seems
        if worth > low:
            worth = -negamax(tree, nets, after, calm, left, ply + 1, -ceiling, -low)
        if tree.work_left < 0 and tree.is_selective:
            return most
        if worth > low:
            best = after
        most, low = max(most, worth), max(low, worth)
        if low >= ceiling:
            break
    entry[POSITION], entry[BEST], entry[WORTH] = position, best, _from_ply(most, ply)
    entry[DEPTH] = depth | IS_LEAST * (most > floor) | IS_MOST * (most < ceiling)
    return most


@kernel((TREE, NETWORK.record, *[int64] * 6))
def search(trees: Array, nets: Array, position: int, quiet: int, depth: int, ply: int, floor: int, ceiling: int) -> int:
    return int(negamax(trees[0], nets, position, quiet, depth, ply, floor, ceiling))
