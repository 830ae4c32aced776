"""What the tavla network is told of a board: the checkers at each place, and what a player counts before moving.

A mask has bit p set for a side's own point p.
"""

import numpy as np

from kahvehane.games.boards.tavla_board import BAR, CHECKERS, HOME, OFF
from kahvehane.sim.boards.tavla_plays import DICE, ODDS, rearmost
from kahvehane.sim.compiled import Array, compilable

UNITS = np.array([(n == 1, n > 1, n > 2, max(0, n - 3) / 2) for n in range(CHECKERS + 1)], np.float32)
"""The four inputs that stand for so many checkers at one place."""
COUNTED = 4 * BAR
SIDE_INPUTS = COUNTED + 14
INPUTS = 2 * SIDE_INPUTS + 3
POINTS = (1 << BAR) - 2
REACH = 12


def _escapes() -> Array:
    """By the closed points among the twelve before a checker, the nearest highest: its chance to run both dice."""
    closed = np.arange(1 << REACH)
    free = [~closed >> (REACH - distance) & 1 for distance in range(REACH + 1)]
    runs = [(free[high] | free[low]) & free[high + low] for high, low in DICE]
    chances: Array = (ODDS @ np.array(runs)).astype(np.float32)
    return chances


ESCAPES = _escapes()
BITS = np.array([mask.bit_count() for mask in range(1 << HOME)], np.float32)


@compilable
def encode(board: Array, inputs: Array) -> None:
    last, their_last = rearmost(board[0]), rearmost(board[1])
    contact = last + their_last >= BAR
    mine = _encode_side(board, 0, last, their_last, inputs)
    theirs = _encode_side(board, 1, their_last, last, inputs)
    lead = min(4.0, max(-4.0, (theirs - mine - 4) / np.sqrt(mine + theirs) / 1.4))
    inputs[INPUTS - 3] = not contact
    inputs[INPUTS - 2] = lead / 2
    inputs[INPUTS - 1] = 0 if contact else lead


@compilable
def _encode_side(board: Array, side: int, last: int, their_last: int, inputs: Array) -> int:
    """Gives the side's pips."""
    first = side * SIDE_INPUTS
    held = closed = blots = pips = to_pass = to_home = anchor = 0
    for point in range(1, BAR + 1):
        count, against = board[side, point], board[1 - side, BAR - point]
        for unit in range(4):
            inputs[first + 4 * (point - 1) + unit] = UNITS[count, unit]
        held |= (count > 0) << point
        closed |= (against > 1) << point
        blots |= (against == 1) << point
        pips += count * point
        to_pass += count * max(0, point + their_last - BAR + 1)
        to_home += count * max(0, point - HOME)
        anchor = point if count > 1 else anchor
    closed, blots, on_bar = closed & POINTS, blots & POINTS, board[side, BAR]
    first += COUNTED
    for place in range(first, first + SIDE_INPUTS - COUNTED):
        inputs[place] = 0
    off = board[side, OFF]
    inputs[first], inputs[first + 1] = off / 8, off > 0
    inputs[first + 2], inputs[first + 3], inputs[first + 4] = pips / 100, min(to_home, 30) / 20, last / BAR
    if last + their_last < BAR:
        return pips
    shut = BITS[closed >> (BAR - HOME)] / HOME
    inputs[first + 5], inputs[first + 6] = to_pass / 100, anchor / BAR
    inputs[first + 7], inputs[first + 8] = shut * shut, shut * shut * min(on_bar, 3)
    inputs[first + 9] = 1 - ESCAPES[(closed << REACH >> last) & ((1 << REACH) - 1)]
    ahead, prime = closed & ((1 << last) - 1), 0
    while ahead:
        ahead, prime = ahead & (ahead >> 1), prime + 1
    inputs[first + 10] = (min(prime, HOME) / HOME) ** 2
    if blots & ((1 << last) - 1):
        inputs[first + 11], inputs[first + 12], inputs[first + 13] = _shots(held, POINTS & ~closed, blots, on_bar)
    return pips


@compilable
def _shots(held: int, free: int, blots: int, on_bar: int) -> tuple[float, float, float]:
    """The chances that a roll reaches a blot, one in the far half of the board, and more than one."""
    one = far = several = 0.0
    for roll in range(len(DICE)):
        high, low = DICE[roll, 0], DICE[roll, 1]
        movers = 1 << BAR if on_bar else held
        by_high, by_low = movers >> high & free, movers >> low & free
        reach = by_high | by_low
        if high == low:
            for step in range(1, 4):
                if reach and step >= on_bar:
                    reach |= (reach | held) >> high & free
        elif on_bar <= 1:
            reach |= (by_high | held) >> low & free if by_high else 0
            reach |= (by_low | held) >> high & free if by_low else 0
        hit = reach & blots
        one += ODDS[roll] * (hit != 0)
        far += ODDS[roll] * (hit >> (2 * HOME + 1) != 0)
        several += ODDS[roll] * (hit & (hit - 1) != 0)
    return 2 * one, 2 * far, 2 * several
