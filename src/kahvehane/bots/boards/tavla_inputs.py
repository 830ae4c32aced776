"""What the tavla network is told of a board: the checkers at each place, and what a player counts before moving.

A mask has bit p set for a side's own point p.
"""

import numpy as np

from kahvehane.games.boards.tavla_board import BAR, CHECKERS, HOME, OFF
from kahvehane.sim.bits import first, last, size
from kahvehane.sim.boards.tavla_plays import DICE, ODDS
from kahvehane.sim.compiled import Array, compilable, inlined
from kahvehane.sim.records import fill

UNITS = np.array([(n == 1, n > 1, n > 2, max(0, n - 3) / 2) for n in range(CHECKERS + 1)], np.float32)
"""The four inputs that stand for so many checkers at one place."""
COUNTS, BLOCKADE, SHOTS, SIDE = 4 * BAR, 4 * BAR + 5, 4 * BAR + 11, 4 * BAR + 14
"""Where each kind of a side's inputs begins, and how many it has. Three for the race come last."""
INPUTS = 2 * SIDE + 3
POINTS = (1 << BAR) - 2
REACH, HALF = 12, 13
MIXED_DICE = DICE[DICE[:, 0] != DICE[:, 1]]

Masks = tuple[int, int]
"""The places where a side has a checker, and those where it has more than one."""


def _escapes() -> Array:
    """By the closed points among the twelve before a checker, the nearest highest: its chance to run both dice."""
    closed = np.arange(1 << REACH)
    free = [~closed >> (REACH - distance) & 1 for distance in range(REACH + 1)]
    runs = [(free[high] | free[low]) & free[high + low] for high, low in DICE]
    chances: Array = (ODDS @ np.array(runs)).astype(np.float32)
    return chances


ESCAPES = _escapes()
REVERSED = np.array([int(f"{mask:0{HALF}b}"[::-1], 2) for mask in range(1 << HALF)], np.int16)


@inlined
def _mirrored(mask: int) -> int:
    """A side's points, as the other side numbers them."""
    return (int(REVERSED[mask & (1 << HALF) - 1]) << HALF | int(REVERSED[mask >> HALF & (1 << HALF) - 1])) & POINTS


@inlined
def _in_contact(mine: Masks, theirs: Masks) -> bool:
    return last(mine[0]) + last(theirs[0]) >= BAR


@compilable
def encode(board: Array, inputs: Array) -> None:
    mine, theirs = sketch(board, inputs)
    _shots(mine, theirs, board[0, BAR], inputs[SHOTS:])


@compilable
def sketch(board: Array, inputs: Array) -> tuple[Masks, Masks]:
    """Fill in all but the shots of the side that has just moved, which do little to tell its plays apart."""
    (mine, pips), (theirs, their_pips) = _side(board[0], inputs, 0), _side(board[1], inputs, SIDE)
    is_race = not _in_contact(mine, theirs)
    lead = min(4.0, max(-4.0, (their_pips - pips - 4) / np.sqrt(pips + their_pips) / 1.4))
    fill(inputs, 2 * SIDE, (is_race, lead / 2, is_race * lead))
    _blockade(board[0], mine, theirs, inputs[BLOCKADE:])
    _blockade(board[1], theirs, mine, inputs[SIDE + BLOCKADE :])
    _shots(theirs, mine, board[1, BAR], inputs[SIDE + SHOTS :])
    return mine, theirs


@inlined
def _side(side: Array, inputs: Array, start: int) -> tuple[Masks, int]:
    """It gives the side's masks and its pips."""
    held = made = pips = to_home = 0
    for point in range(1, BAR + 1):
        count = side[point] & 15  # Which tells the compiler that it is no index from the end.
        fill(inputs, start + 4 * (point - 1), (UNITS[count, 0], UNITS[count, 1], UNITS[count, 2], UNITS[count, 3]))
        held, made = held | (count > 0) << point, made | (count > 1) << point
        pips, to_home = pips + count * point, to_home + count * max(0, point - HOME)
    fill(inputs, start + COUNTS, (side[OFF] / 8, side[OFF] > 0, pips / 100, min(to_home, 30) / 20, last(held) / BAR))
    return (held, made), pips


@compilable
def _blockade(side: Array, own: Masks, other: Masks, inputs: Array) -> None:
    """A side's pips to pass the other, its anchor, how shut the home is that it must enter, its chance to stay stuck,
    and the longest prime before it."""
    if not _in_contact(own, other):
        fill(inputs, 0, (0, 0, 0, 0, 0, 0))
        return
    closed, rear, their_rear, to_pass = _mirrored(other[1]), last(own[0]), BAR - last(other[0]), 0
    for point in range(1, BAR + 1):
        to_pass += side[point] * max(0, point - their_rear + 1)
    ahead, prime = closed & ((1 << rear) - 1), 0
    while ahead:
        ahead, prime = ahead & (ahead >> 1), prime + 1
    shut, stuck = (size(closed >> (BAR - HOME)) / HOME) ** 2, 1 - ESCAPES[closed << REACH >> rear & (1 << REACH) - 1]
    anchor, walled = last(own[1] | 1) / BAR, (min(prime, HOME) / HOME) ** 2
    fill(inputs, 0, (to_pass / 100, anchor, shut, shut * min(side[BAR], 3), stuck, walled))


@compilable
def _shots(own: Masks, other: Masks, on_bar: int, inputs: Array) -> None:
    """Twice the chances that a roll reaches a blot, one in the far half of the board, and more than one."""
    held, free, blots = own[0], POINTS & ~_mirrored(other[1]), _mirrored(other[0] & ~other[1])
    ways = 0, 0, 0
    if blots and first(blots) < last(held):
        movers, after_entering = 1 << BAR if on_bar else held, free if on_bar <= 1 else 0
        for roll in range(len(MIXED_DICE)):
            high, low = MIXED_DICE[roll, 0], MIXED_DICE[roll, 1]
            by_high, by_low = movers >> high & free, movers >> low & free
            by_both = (by_high | held * (by_high != 0)) >> low | (by_low | held * (by_low != 0)) >> high
            ways = _tallied(ways, (by_high | by_low | by_both & after_entering) & blots, 2)
        for die in range(1, HOME + 1):
            reach = movers >> die & free
            landings = free * (reach != 0)
            for step in range(1, 4):
                reach |= (reach | held) >> die & landings * (step >= on_bar)
            ways = _tallied(ways, reach & blots, 1)
    fill(inputs, 0, (ways[0] / 18, ways[1] / 18, ways[2] / 18))


@inlined
def _tallied(ways: tuple[int, int, int], hit: int, more: int) -> tuple[int, int, int]:
    """With so many `more` rolls that reach these blots."""
    return ways[0] + more * (hit != 0), ways[1] + more * (hit >> HALF != 0), ways[2] + more * (hit & (hit - 1) != 0)
