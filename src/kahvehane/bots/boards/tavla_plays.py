"""Every full play of a roll, for kernels. A board is an array of two sides, the one that has just moved first."""

from typing import Any

import numpy as np

from kahvehane.bots.compiled import Array, compilable
from kahvehane.games.boards import tavla_board
from kahvehane.games.boards.tavla_board import BAR, OFF

MOST_PLAYS = 4096
"""Fifteen lone checkers can take up to four steps of a double in 3,876 ways."""
DICE = np.array([(high, low) for high in range(1, 7) for low in range(1, high + 1)])
ODDS = np.where(DICE[:, 0] == DICE[:, 1], 1, 2) / 36

can_start: Any = compilable(tavla_board.can_start)
rearmost: Any = compilable(tavla_board.rearmost)


@compilable
def list_plays(board: Array, high: int, low: int, plays: Array, notes: Array) -> tuple[int, int]:
    """Fill `plays` with the boards after each of the roller's steps, and give the range of those that are full plays.

    `notes` keeps where a double's latest step began, so that its steps are made in one order only; for another roll,
    the die played. Hitting and running is allowed.
    """
    for place in range(BAR + 1):
        plays[0, 0, place], plays[0, 1, place] = board[1, place], board[0, place]
    notes[0] = BAR
    first, end = 0, 1
    for _ in range(4 if high == low else 2):
        count = end
        for parent in range(first, end):
            last, theirs = rearmost(plays[parent, 0]), plays[parent, 1]
            for which in range(1 if high == low else 2):
                die = low if which else high
                if high != low and notes[parent] == die:
                    continue
                for start in range(notes[parent] if high == low else last, OFF, -1):
                    if plays[parent, 0, start] and can_start(theirs, start, die, last):
                        _step(plays, parent, count, start, max(start - die, OFF))
                        notes[count] = start if high == low else die
                        count += 1
        if count == end:
            break
        first, end = end, count
    if high != low and first == 1 and notes[first] == high:
        while notes[end - 1] != high:
            end -= 1
    return first, end


@compilable
def _step(plays: Array, parent: int, child: int, start: int, end: int) -> None:
    for side in range(2):
        for place in range(BAR + 1):
            plays[child, side, place] = plays[parent, side, place]
    plays[child, 0, start] -= 1
    plays[child, 0, end] += 1
    if end != OFF and plays[child, 1, BAR - end]:
        plays[child, 1, BAR - end] = 0
        plays[child, 1, BAR] += 1


@compilable
def is_repeat(plays: Array, play: int, seen: Array, count: int) -> bool:
    """Whether this is one of the `count` plays already in `seen`. It is noted there either way."""
    key = 0
    for side in range(2):
        for place in range(BAR + 1):
            key = key * 1_000_003 + plays[play, side, place]
    seen[count] = key
    found = False
    for earlier in range(count):
        found |= seen[earlier] == key
    return found
