"""Tavla's move generation, for its model and its search. A board is an array of two sides, the mover's first."""

from typing import Annotated, Any

import numpy as np

from kahvehane.games.boards import tavla_board
from kahvehane.games.boards.tavla_board import BAR, OFF
from kahvehane.sim.bits import last
from kahvehane.sim.compiled import Array, compilable, inlined

MOST_PLAYS = 4096
"""Fifteen lone checkers can take up to four steps of a double in 3,876 ways."""
DICE = np.array([(high, low) for high in range(1, 7) for low in range(1, high + 1)])
ODDS = np.where(DICE[:, 0] == DICE[:, 1], 1, 2) / 36

can_start: Any = inlined(tavla_board.can_start)
hits: Any = inlined(tavla_board.hits)
rearmost: Any = inlined(tavla_board.rearmost)


class Plays:
    """Room for the boards after each step of a roll."""

    boards: Annotated[Array, np.int8, MOST_PLAYS, 2, BAR + 1]
    latest: Annotated[Array, np.int8, MOST_PLAYS]
    """Where the latest step began. A play's steps are made from the rear forwards, so few plays are listed twice."""
    latest_die: Annotated[Array, np.int8, MOST_PLAYS]


@compilable
def starts(board: Array, die: int) -> int:
    """A bit for each place from which one die can be played, whatever becomes of the others."""
    held = found = 0
    for place in range(1, BAR + 1):
        held |= (board[0, place] > 0) << place
    rear = last(held)
    while held:
        point = last(held)
        found, held = found | can_start(board[1], point, die, rear) << point, held ^ 1 << point
    return found


@inlined
def move_checker(board: Array, start: int, die: int) -> None:
    end = max(start - die, OFF)
    board[0, start] -= 1
    board[0, end] += 1
    if hits(board[1], end):
        board[1, BAR - end] = 0
        board[1, BAR] += 1


@inlined
def copy_board(source: Array, target: Array) -> None:
    for side in range(2):
        for place in range(BAR + 1):
            target[side, place] = source[side, place]


@compilable
def list_plays(plays: Plays, high: int, low: int) -> tuple[int, int]:
    """From the first of the boards, list those after each step, and give the range of the ones that are full plays.

    Hitting and running is allowed.
    """
    boards, latest, latest_die, is_double = plays.boards, plays.latest, plays.latest_die, high == low
    latest[0], latest_die[0], begin, end = BAR, 0, 0, 1
    for _ in range(4 if is_double else 2):
        count = end
        for parent in range(begin, end):
            for nth in range(1 if is_double else 2):
                die = low if nth else high
                if not is_double and latest_die[parent] == die:
                    continue
                places = starts(boards[parent], die) & (2 << int(latest[parent])) - 1
                while places:
                    start = last(places)
                    copy_board(boards[parent], boards[count])
                    move_checker(boards[count], start, die)
                    latest[count], latest_die[count], count, places = start, die, count + 1, places ^ 1 << start
        if count == end:
            break
        begin, end = end, count
    # Where only one of two dice can be played, it must be the larger if that can.
    while not is_double and begin == 1 and latest_die[begin] == high and latest_die[end - 1] != high:
        end -= 1
    return begin, end
