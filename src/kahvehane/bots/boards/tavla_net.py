"""The network that values tavla positions. `scripts/train_tavla.py` makes its weights, by self-play alone.

It sees a board from the side that has just moved, and gives five chances: to win, to win by a mars or more, to lose by
a mars or more, and to win and to lose by a katmerli. `stakes` weighs them into one number.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from kahvehane.bots.boards.tavla_bearoff import ALL_OFF, FIRST_OFF, finishes_first, home_index
from kahvehane.bots.boards.tavla_inputs import INPUTS, encode
from kahvehane.bots.boards.tavla_plays import DICE, MOST_PLAYS, is_repeat, list_plays, rearmost
from kahvehane.bots.compiled import Array, compilable, kernel
from kahvehane.games.boards.tavla_board import BAR, CHECKERS, HOME, OFF

WEIGHTS = Path(__file__).with_suffix(".npz")
WIDE, NARROW = 256, 32
WIN, MARS, MARSED, KATMERLI, KATMERLI_LOST = range(OUTCOMES := 5)
SHAPES = ((INPUTS, WIDE), (NARROW + 1, WIDE), (OUTCOMES, NARROW + 1))
"""The first layer's bias is an input fixed at 1, the second's is its last row, and the third's its last column."""

Net = tuple[Array, Array, Array]
NET_AND_TABLE = "UniTuple(float32[:, ::1], 3), float32[:, :, ::1]"


class Desk(NamedTuple):
    """A kernel's working memory."""

    plays: Array
    notes: Array
    seen: Array
    inputs: Array
    summed_inputs: Array
    """Those that `sums` was last worked out for. The plays of one roll differ in few, so only the changes are added."""
    sums: Array
    wide: Array
    changed: Array
    chances: Array


@cache
def trained() -> Net:
    with np.load(WEIGHTS) as stored:
        return stored["first"], stored["second"], stored["third"]


@compilable
def new_desk() -> Desk:
    return Desk(
        np.empty((MOST_PLAYS, 2, BAR + 1), np.int8),
        np.empty(MOST_PLAYS, np.int64),
        np.empty(MOST_PLAYS, np.int64),
        np.zeros(INPUTS, np.float32),
        np.zeros(INPUTS, np.float32),
        np.zeros(WIDE, np.float32),
        np.zeros(WIDE, np.float32),
        np.zeros(INPUTS, np.int64),
        np.zeros(OUTCOMES, np.float32),
    )


@compilable
def is_settled(boards: Array, which: int) -> bool:
    """Whether the game is over, or both sides are bearing off, so that the network is not asked."""
    if boards[which, 0, OFF] == CHECKERS:
        return True
    return bool(rearmost(boards[which, 0]) <= HOME and rearmost(boards[which, 1]) <= HOME)


@compilable
def judge(net: Net, table: Array, boards: Array, which: int, desk: Desk) -> None:
    """Fill in the desk's chances."""
    chances = desk.chances
    may_mars, may_be_marsed = boards[which, 1, OFF] == 0, boards[which, 0, OFF] == 0
    if not is_settled(boards, which):
        encode(boards, which, desk.inputs)
        _forward(net, desk)
        chances[MARS] *= may_mars
        chances[KATMERLI] *= may_mars
        chances[MARSED] *= may_be_marsed
        chances[KATMERLI_LOST] *= may_be_marsed
        return
    chances[:] = 0
    if boards[which, 0, OFF] == CHECKERS:
        chances[WIN], chances[MARS] = 1, may_mars
        chances[KATMERLI] = may_mars and rearmost(boards[which, 1]) >= BAR - HOME
        return
    mine, theirs = home_index(boards[which, 0]), home_index(boards[which, 1])
    chances[WIN] = finishes_first(table, mine, ALL_OFF, theirs, ALL_OFF)
    chances[MARS] = finishes_first(table, mine, ALL_OFF, theirs, FIRST_OFF)
    chances[MARSED] = may_be_marsed * (1 - finishes_first(table, mine, FIRST_OFF, theirs, ALL_OFF))


@compilable
def _forward(net: Net, desk: Desk) -> None:
    first, second, third = net
    inputs, summed, sums, wide, chances = desk.inputs, desk.summed_inputs, desk.sums, desk.wide, desk.chances
    changed, count = desk.changed, 0
    for place in range(INPUTS):
        changed[count] = place
        count += inputs[place] != summed[place]
    for each in range(count):
        place = changed[each]
        change, summed[place] = inputs[place] - summed[place], inputs[place]
        for cell in range(WIDE):
            sums[cell] += change * first[place, cell]
    for cell in range(WIDE):
        wide[cell] = max(sums[cell], np.float32(0))
    for outcome in range(OUTCOMES):
        chances[outcome] = third[outcome, NARROW]
    # Four cells at a time, so that the wide layer is read a quarter as often.
    for row in range(0, NARROW, 4):
        a = b = c = d = np.float32(0)
        for cell in range(WIDE):
            a += wide[cell] * second[row, cell]
            b += wide[cell] * second[row + 1, cell]
            c += wide[cell] * second[row + 2, cell]
            d += wide[cell] * second[row + 3, cell]
        for offset, total in enumerate((a, b, c, d)):
            narrow = max(total + second[NARROW, row + offset], np.float32(0))
            for outcome in range(OUTCOMES):
                chances[outcome] += narrow * third[outcome, row + offset]
    for outcome in range(OUTCOMES):
        chances[outcome] = 1 / (1 + np.exp(min(-chances[outcome], np.float32(30))))


@compilable
def best_play(
    net: Net, table: Array, board: Array, high: int, low: int, stakes: Array, desk: Desk, chances: Array
) -> tuple[int, int]:
    """The roller's best, as a place in the desk's plays, and how many were valued. Its chances are filled in."""
    first, end = list_plays(board, high, low, desk.plays, desk.notes)
    best, best_worth, count = first, -np.inf, 0
    for play in range(first, end):
        if high != low and is_repeat(desk.plays, play, desk.seen, count):
            continue
        judge(net, table, desk.plays, play, desk)
        worth, count = 0.0, count + 1
        for outcome in range(OUTCOMES):
            worth += stakes[outcome] * desk.chances[outcome]
        if worth > best_worth:
            best, best_worth = play, worth
            for outcome in range(OUTCOMES):
                chances[outcome] = desk.chances[outcome]
    return best, count


@kernel(f"({NET_AND_TABLE}, int8[:, :, ::1], float32[:, ::1])", fastmath=True)
def judge_all(net: Net, table: Array, boards: Array, chances: Array) -> None:
    desk = new_desk()
    for which in range(len(boards)):
        judge(net, table, boards, which, desk)
        for outcome in range(OUTCOMES):
            chances[which, outcome] = desk.chances[outcome]


@kernel(f"({NET_AND_TABLE}, int8[:, ::1], float64[::1], int8[:, :, ::1], float32[:, ::1])", fastmath=True)
def best_replies(net: Net, table: Array, board: Array, stakes: Array, replies: Array, chances: Array) -> int:
    """Fill in the best reply to each of `DICE` with its chances, both from the roller's side. Gives the work done."""
    desk, work = new_desk(), 0
    for roll in range(len(DICE)):
        best, count = best_play(net, table, board, DICE[roll, 0], DICE[roll, 1], stakes, desk, chances[roll])
        for side in range(2):
            for place in range(BAR + 1):
                replies[roll, side, place] = desk.plays[best, side, place]
        work += count
    return work
