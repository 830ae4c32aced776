"""Bearing off, worked out in full: for each of the 54,264 homes, the chance of needing each number of rolls."""

from functools import cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from kahvehane.games.boards.tavla_board import BAR, CHECKERS, HOME, OFF
from kahvehane.sim.bits import last
from kahvehane.sim.boards.tavla_plays import DICE, ODDS, copy_board, move_checker, starts
from kahvehane.sim.compiled import Array, compilable, kernel

HOMES = comb(CHECKERS + HOME, HOME)
MOST_ROLLS = 24
"""The chance of needing more is below one in a million million."""
ALL_OFF, FIRST_OFF = 0, 1
_RANKS = np.array([[comb(count + depth, depth + 1) for count in range(CHECKERS + 1)] for depth in range(HOME)])


@compilable
def home_index(side: Array) -> int:
    """A home's place in the table. Every step leads to a lower one."""
    index = above = 0
    for depth in range(HOME):
        above += side[HOME - depth]
        index += _RANKS[depth, above]
    return index


@compilable
def finishes_first(table: Array, waiting: int, goal: int, rolling: int, rollers_goal: int) -> float:
    """The chance that the side that has just moved reaches its goal before the roller reaches theirs."""
    chance, still_rolling = 0.0, 1.0
    for rolls in range(MOST_ROLLS):
        still_rolling -= table[rollers_goal, rolling, rolls]
        chance += table[goal, waiting, rolls] * still_rolling
    return max(chance, 0.0)


@cache
def rolls_needed() -> Array:
    """By goal, home and number of rolls, for a player who always takes the play that needs the fewest on average."""
    above = np.array(list(combinations_with_replacement(range(CHECKERS + 1), HOME)))
    homes = np.zeros((HOMES, HOME + 1), np.int8)
    homes[_RANKS[np.arange(HOME), above].sum(axis=1), :OFF:-1] = np.diff(above, prepend=0)
    table = np.zeros((2, HOMES, MOST_ROLLS), np.float32)
    fill(homes, 0, table[ALL_OFF])
    fill(homes, CHECKERS - 1, table[FIRST_OFF])
    return table


@kernel("(int8[:, ::1], int64, float32[:, ::1])")
def fill(homes: Array, left: int, table: Array) -> None:
    """The goal is to have no more than `left` checkers on the board."""
    means = np.zeros(HOMES, np.float64)
    # The best home to be reached with so many steps of one die, less one.
    reached = np.zeros((HOMES, HOME + 1, 4), np.int32)
    steps = np.zeros((HOME + 1, HOME), np.int32)
    boards = np.zeros((2, 2, BAR + 1), np.int8)
    for index in range(HOMES):
        on_board = 0
        for point in range(1, HOME + 1):
            boards[0, 0, point], on_board = homes[index, point], on_board + homes[index, point]
        if on_board <= left:
            table[index, 0] = 1
            continue
        for die in range(1, HOME + 1):
            _list_steps(boards[0], die, boards[1], steps[die])
            for more in range(4):
                reached[index, die, more] = _best_of(steps[die], die, more, reached, means)
        for roll in range(len(DICE)):
            high, low = DICE[roll, 0], DICE[roll, 1]
            after = reached[index, high, 3]
            if high != low:
                one = _best_of(steps[high], low, 1, reached, means)
                other = _best_of(steps[low], high, 1, reached, means)
                after = one if means[one] <= means[other] else other
            means[index] += ODDS[roll] * (1 + means[after])
            for rolls in range(1, MOST_ROLLS):
                table[index, rolls] += np.float32(ODDS[roll]) * table[after, rolls - 1]


@compilable
def _list_steps(board: Array, die: int, after: Array, homes: Array) -> None:
    """Fill a row with the homes that a die can lead to, the last of them over and over."""
    places = starts(board, die)
    for nth in range(HOME):
        if not places:
            homes[nth] = homes[nth - 1]
            continue
        copy_board(board, after)
        move_checker(after, last(places), die)
        homes[nth], places = home_index(after[0]), places ^ 1 << last(places)


@compilable
def _best_of(homes: Array, die: int, more: int, reached: Array, means: Array) -> int:
    """The best home to be reached from one of these with `more` steps of the die."""
    best = -1
    for home in homes:
        after = reached[home, die, more - 1] if more else home
        if best < 0 or means[after] < means[best]:
            best = after
    return best
