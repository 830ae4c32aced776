"""The network that values tavla positions, and the best play of a roll by it.

It sees a board from the side that has just moved, and gives five chances: to win, to win by a mars or more, to lose by
a mars or more, and to win and to lose by a katmerli. `stakes` weighs them into one number.

A roll's plays are first ranked by a linear model, which is the network's gradient near the board before the roll. One
such model serves for all 21 rolls, and only the few plays that it likes best are valued in full.
"""

from typing import Annotated

import numpy as np
from numba import float32, float64, int8

from kahvehane.bots.boards.tavla_bearoff import ALL_OFF, FIRST_OFF, finishes_first, home_index
from kahvehane.bots.boards.tavla_inputs import INPUTS, encode, sketch
from kahvehane.bots.nets.inference import add_row, at_rest, dot, item, load, outputs, store
from kahvehane.bots.nets.network import Network
from kahvehane.games.boards.tavla_board import BAR, CHECKERS, HOME, OFF
from kahvehane.sim.boards.tavla import points_lost
from kahvehane.sim.boards.tavla_plays import DICE, Plays, copy_board, list_plays, rearmost
from kahvehane.sim.compiled import Array, compilable, kernel
from kahvehane.sim.records import Record, fill, record_of

WIDE, NARROW = 256, 32
WIN, MARS, MARSED, KATMERLI, KATMERLI_LOST = range(OUTCOMES := 5)
SWAPPED = np.array([WIN, MARSED, MARS, KATMERLI_LOST, KATMERLI])
"""The outcomes as the other side has them, but that its chance to win is one less the first."""
NETWORK = Network("tavla", widths=(WIDE, NARROW, OUTCOMES), values=INPUTS)
SHORTLIST, MARGIN = 7, 0.25
"""At most so many plays of a roll are valued, and only those within so many points of the best by the linear model."""
PROBES = np.array([(5, 3), (2, 1)])
"""One gradient is rough, so the model is the mean of those at the board and after a likely play of each of these."""


class Desk(Plays):
    """A kernel's working memory."""

    inputs: Annotated[Array, np.float32, 1, INPUTS]
    summed_inputs: Annotated[Array, np.float32, INPUTS]
    """Those that `sums` was last worked out for. The plays of one roll differ in few, so only the changes are added."""
    sums: Annotated[Array, np.float32, 1, WIDE]
    changed: Annotated[Array, INPUTS]
    chances: Annotated[Array, np.float32, OUTCOMES]
    slopes: Annotated[Array, np.float32, 1, INPUTS]
    """The linear model: the gradient of a board's worth by its inputs."""
    wide_slopes: Annotated[Array, np.float32, 1, WIDE]
    narrow_slopes: Annotated[Array, np.float32, 1, NARROW]
    shortlist: Annotated[Array, SHORTLIST + 1]
    """Places among the boards, the likeliest first."""
    guesses: Annotated[Array, np.float32, SHORTLIST + 1]
    listed: int
    valued: int
    """How many positions it has valued."""


DESK = record_of(Desk)
_TOOLS = NETWORK.record, DESK, float32[:, :, ::1]


@compilable
def _clear_sums(net: Record, desk: Desk) -> None:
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
        fill(chances, 0, (1, won > 1, 0, won > 2, 0))
    elif table is not None and rearmost(board[0]) <= HOME and rearmost(board[1]) <= HOME:
        mine, theirs = home_index(board[0]), home_index(board[1])
        chances[WIN] = finishes_first(table, mine, ALL_OFF, theirs, ALL_OFF)
        chances[MARS] = finishes_first(table, mine, ALL_OFF, theirs, FIRST_OFF)
        chances[MARSED] = may_be_marsed * (1 - finishes_first(table, mine, FIRST_OFF, theirs, ALL_OFF))
        chances[KATMERLI] = chances[KATMERLI_LOST] = 0
    else:
        _forward(net, desk, board)
        chances[MARS] *= may_mars
        chances[KATMERLI] *= may_mars
        chances[MARSED] *= may_be_marsed
        chances[KATMERLI_LOST] *= may_be_marsed


@compilable
def _forward(net: Record, desk: Desk, board: Array) -> None:
    inputs, summed, count = desk.inputs[0], desk.summed_inputs, 0
    encode(board, inputs)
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
        desk.chances[outcome] = 1 / (1 + np.exp(min(max(-item(logits, outcome), -15.0), 30.0)))


@compilable
def _backpropagate(net: Record, desk: Desk, board: Array, stakes: Array, share: float) -> None:
    """Move the first layer's slopes by this share towards the gradient at a board."""
    _forward(net, desk, board)
    sums, wide, narrow, chances = desk.sums[0], desk.wide_slopes[0], desk.narrow_slopes[0], desk.chances
    for unit in range(NARROW):
        narrow[unit] = net.layer1[WIDE, unit]
    for unit in range(WIDE):
        for later in range(NARROW if sums[unit] > 0 else 0):
            narrow[later] += sums[unit] * net.layer1[unit, later]
    for unit in range(NARROW):
        fires, narrow[unit] = narrow[unit] > 0, 0
        for outcome in range(OUTCOMES if fires else 0):
            narrow[unit] += net.layer2[unit, outcome] * stakes[outcome] * chances[outcome] * (1 - chances[outcome])
    for unit in range(WIDE):
        slope = dot(load(net.layer1, unit), load(desk.narrow_slopes, 0)) if sums[unit] > 0 else 0
        wide[unit] = (1 - share) * wide[unit] + share * slope


@compilable
def _find_slopes(net: Record, desk: Desk) -> None:
    for place in range(INPUTS):
        desk.slopes[0, place] = dot(load(net.layer0, place), load(desk.wide_slopes, 0))


@compilable
def _shortlist(desk: Desk, begin: int, end: int) -> None:
    """Of these boards, by insertion sort. Two with the very same guess are one play, listed twice.

    The inputs that a sketch leaves alone add the same to every guess.
    """
    plays, guesses, count = desk.shortlist, desk.guesses, 0
    for play in range(begin, end):
        sketch(desk.boards[play], desk.inputs[0])
        guess = dot(load(desk.inputs, 0), load(desk.slopes, 0))
        guess, place = np.inf if desk.boards[play, 0, OFF] == CHECKERS else guess, count
        while place and guesses[place - 1] < guess:
            place -= 1
        if not place or guesses[place - 1] != guess:
            for later in range(count, place, -1):
                plays[later], guesses[later] = plays[later - 1], guesses[later - 1]
            plays[place], guesses[place], count = play, guess, min(count + 1, SHORTLIST)
    while guesses[count - 1] < guesses[0] - MARGIN:
        count -= 1
    desk.listed = count


@compilable
def best_play(net: Record, desk: Desk, table: Array | None, high: int, low: int, stakes: Array, chances: Array) -> int:
    """Of a roll, after `prepare_desk`, as a place among the desk's boards. Its chances are filled in."""
    begin, end = list_plays(desk, high, low)
    _shortlist(desk, begin, end)
    best, best_worth = begin, -np.inf
    for nth in range(desk.listed):
        _judge(net, desk, table, desk.boards[desk.shortlist[nth]])
        worth = 0.0
        for outcome in range(OUTCOMES):
            worth += stakes[outcome] * desk.chances[outcome]
        if worth > best_worth:
            best, best_worth = desk.shortlist[nth], worth
            for outcome in range(OUTCOMES):
                chances[outcome] = desk.chances[outcome]
    desk.valued += desk.listed
    return best


@compilable
def prepare_desk(net: Record, desk: Desk, board: Array, stakes: Array) -> None:
    """Set the desk for the plays on a board that has the roller first, and find the linear model."""
    copy_board(board, desk.boards[0])
    _clear_sums(net, desk)
    _backpropagate(net, desk, desk.boards[0], stakes, 1.0)
    _find_slopes(net, desk)
    for nth in range(len(PROBES)):
        begin, end = list_plays(desk, PROBES[nth, 0], PROBES[nth, 1])
        _shortlist(desk, begin, end)
        _backpropagate(net, desk, desk.boards[desk.shortlist[0]], stakes, 1 / (nth + 2))
    _find_slopes(net, desk)


@compilable
def turn_round(board: Array, turned: Array) -> None:
    for place in range(BAR + 1):
        turned[0, place], turned[1, place] = board[1, place], board[0, place]


@kernel((*_TOOLS, int8[:, :, ::1], float32[:, ::1]))
def judge_all(nets: Array, desks: Array, table: Array, boards: Array, chances: Array) -> None:
    net, desk = nets[0], desks[0]
    _clear_sums(net, desk)
    for which in range(len(boards)):
        _judge(net, desk, table, boards[which])
        for outcome in range(OUTCOMES):
            chances[which, outcome] = desk.chances[outcome]


@kernel((*_TOOLS, int8[:, ::1], float64[::1], int8[:, :, ::1], float32[:, ::1]))
def best_replies(
    nets: Array, desks: Array, table: Array, board: Array, stakes: Array, replies: Array, chances: Array
) -> None:
    """Fill in the best reply to each of `DICE` with its chances, both from the roller's side."""
    net, desk = nets[0], desks[0]
    turn_round(board, desk.boards[0])
    prepare_desk(net, desk, desk.boards[0], stakes)
    for roll in range(len(DICE)):
        best = best_play(net, desk, table, DICE[roll, 0], DICE[roll, 1], stakes, chances[roll])
        copy_board(desk.boards[best], replies[roll])
