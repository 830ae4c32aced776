"""The network that values tavla positions, and the best play of a roll by it.

It sees a board from the side that has just moved, and gives five chances: to win, to win by a mars or more, to lose by
a mars or more, and to win and to lose by a katmerli. `stakes` weighs them into one number.
"""

from typing import Annotated

import numpy as np
from numba import float32, float64, int8

from kahvehane.bots.boards.tavla_bearoff import ALL_OFF, FIRST_OFF, finishes_first, home_index
from kahvehane.bots.boards.tavla_inputs import INPUTS, encode
from kahvehane.bots.nets.inference import add_row, at_rest, item, load, outputs, store
from kahvehane.bots.nets.network import Network
from kahvehane.games.boards.tavla_board import BAR, CHECKERS, HOME, OFF
from kahvehane.sim.boards.tavla import points_lost
from kahvehane.sim.boards.tavla_plays import DICE, MOST_PLAYS, Plays, copy_board, list_plays, rearmost
from kahvehane.sim.compiled import Array, compilable, kernel
from kahvehane.sim.records import Record, record_of

WIDE, NARROW = 256, 32
WIN, MARS, MARSED, KATMERLI, KATMERLI_LOST = range(OUTCOMES := 5)
SWAPPED = np.array([WIN, MARSED, MARS, KATMERLI_LOST, KATMERLI])
"""The outcomes as the other side has them, but that its chance to win is one less the first."""
NETWORK = Network("tavla", widths=(WIDE, NARROW, OUTCOMES), values=INPUTS)
NOT_ESCAPED = np.array([0.15 + 0.85 * min(max(off - 8, 0) / 6, 1) ** 2 for off in range(CHECKERS + 1)], np.float32)
"""By the winner's checkers off: the share of the network's katmerlis that befall a loser who minds them.

It learns where they cost no more than a mars, so its loser waits for a shot to the last. One who minds runs in time.
"""


class Desk(Plays):
    """A kernel's working memory."""

    keys: Annotated[Array, MOST_PLAYS]
    inputs: Annotated[Array, np.float32, INPUTS]
    summed_inputs: Annotated[Array, np.float32, INPUTS]
    """Those that `sums` was last worked out for. The plays of one roll differ in few, so only the changes are added."""
    sums: Annotated[Array, np.float32, 1, WIDE]
    changed: Annotated[Array, INPUTS]
    chances: Annotated[Array, np.float32, OUTCOMES]
    valued: int
    """How many positions it has valued."""


DESK = record_of(Desk)
_TOOLS = NETWORK.record, DESK, float32[:, :, ::1]


@compilable
def clear_sums(net: Record, desk: Desk) -> None:
    store(desk.sums, 0, at_rest(net))
    for place in range(INPUTS):
        desk.summed_inputs[place] = 0


@compilable
def _judge(net: Record, desk: Desk, table: Array | None, board: Array) -> None:
    """Fill in the desk's chances: by the `table` of `rolls_needed` if both sides are bearing off.

    A lesson has no table, and gets the network's own word for everything.
    """
    chances, may_mars, may_be_marsed = desk.chances, board[1, OFF] == 0, board[0, OFF] == 0
    if board[0, OFF] == CHECKERS:
        won = points_lost(board[1], True)
        chances[WIN], chances[MARS], chances[KATMERLI], chances[MARSED], chances[KATMERLI_LOST] = (
            1,
            won > 1,
            won > 2,
            0,
            0,
        )
    elif table is not None and rearmost(board[0]) <= HOME and rearmost(board[1]) <= HOME:
        mine, theirs = home_index(board[0]), home_index(board[1])
        chances[WIN] = finishes_first(table, mine, ALL_OFF, theirs, ALL_OFF)
        chances[MARS] = finishes_first(table, mine, ALL_OFF, theirs, FIRST_OFF)
        chances[MARSED] = may_be_marsed * (1 - finishes_first(table, mine, FIRST_OFF, theirs, ALL_OFF))
        chances[KATMERLI] = chances[KATMERLI_LOST] = 0
    else:
        encode(board, desk.inputs)
        _forward(net, desk)
        chances[MARS] *= may_mars
        chances[KATMERLI] *= may_mars
        chances[MARSED] *= may_be_marsed
        chances[KATMERLI_LOST] *= may_be_marsed
        if table is not None:
            chances[KATMERLI] *= NOT_ESCAPED[board[0, OFF]]
            chances[KATMERLI_LOST] *= NOT_ESCAPED[board[1, OFF]]


@compilable
def _forward(net: Record, desk: Desk) -> None:
    inputs, summed, count = desk.inputs, desk.summed_inputs, 0
    for place in range(INPUTS):
        desk.changed[count] = place
        count += inputs[place] != summed[place]
    units = load(desk.sums, 0)
    for nth in range(count):
        place = desk.changed[nth]
        units, summed[place] = add_row(units, net, place, inputs[place] - summed[place]), inputs[place]
    store(desk.sums, 0, units)
    logits = outputs(units, net)
    for outcome in range(OUTCOMES):
        desk.chances[outcome] = 1 / (1 + np.exp(min(-item(logits, outcome), 30.0)))


@compilable
def _is_repeat(desk: Desk, board: Array, count: int) -> bool:
    """Whether this is one of the `count` boards whose keys the desk has. Its key is noted either way."""
    key, found = 0, False
    for side in range(2):
        for place in range(BAR + 1):
            key = key * 1_000_003 + board[side, place]
    desk.keys[count] = key
    for earlier in range(count):
        found |= desk.keys[earlier] == key
    return found


@compilable
def best_play(net: Record, desk: Desk, table: Array | None, high: int, low: int, stakes: Array, chances: Array) -> int:
    """Of a roll on the desk's first board, as a place among its boards. Its chances are filled in."""
    begin, end = list_plays(desk, high, low)
    best, best_worth, count = begin, -np.inf, 0
    for play in range(begin, end):
        if high != low and _is_repeat(desk, desk.boards[play], count):
            continue
        _judge(net, desk, table, desk.boards[play])
        worth, count = 0.0, count + 1
        for outcome in range(OUTCOMES):
            worth += stakes[outcome] * desk.chances[outcome]
        if worth > best_worth:
            best, best_worth = play, worth
            for outcome in range(OUTCOMES):
                chances[outcome] = desk.chances[outcome]
    desk.valued += count
    return best


@kernel((*_TOOLS, int8[:, :, ::1], float32[:, ::1]), fastmath=True)
def judge_all(nets: Array, desks: Array, table: Array, boards: Array, chances: Array) -> None:
    net, desk = nets[0], desks[0]
    clear_sums(net, desk)
    for which in range(len(boards)):
        copy_board(boards[which], desk.boards[0])
        _judge(net, desk, table, desk.boards[0])
        for outcome in range(OUTCOMES):
            chances[which, outcome] = desk.chances[outcome]


@kernel((*_TOOLS, int8[:, ::1], float64[::1], int8[:, :, ::1], float32[:, ::1]), fastmath=True)
def best_replies(
    nets: Array, desks: Array, table: Array, board: Array, stakes: Array, replies: Array, chances: Array
) -> None:
    """Fill in the best reply to each of `DICE` with its chances, both from the roller's side."""
    net, desk = nets[0], desks[0]
    clear_sums(net, desk)
    for place in range(BAR + 1):
        desk.boards[0, 0, place], desk.boards[0, 1, place] = board[1, place], board[0, place]
    for roll in range(len(DICE)):
        best = best_play(net, desk, table, DICE[roll, 0], DICE[roll, 1], stakes, chances[roll])
        copy_board(desk.boards[best], replies[roll])
