"""How the tavla network learns: by TD(λ) on expected values.

A position is taught the mean, over all 21 rolls, of what the network thinks of the best reply, and a fading share of
what the later positions of its game are corrected by. So the luck of the dice is in no target. It plays for points,
with a katmerli worth three, always allows hitting and running, never doubles, and does without the bear-off table.
"""

import numpy as np

from kahvehane.bots.boards.tavla_inputs import encode
from kahvehane.bots.boards.tavla_net import (
    DESK,
    NETWORK,
    OUTCOMES,
    SWAPPED,
    WIN,
    Desk,
    best_play,
    prepare_desk,
    turn_round,
)
from kahvehane.bots.nets.lessons import ROOM, Course
from kahvehane.games.boards.tavla_board import BAR
from kahvehane.sim.boards.tavla import DOUBLING, HOLD, MODEL, Tavla, end_turn, step
from kahvehane.sim.boards.tavla_plays import DICE, ODDS, copy_board, list_plays, rearmost
from kahvehane.sim.chance import below
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE
from kahvehane.sim.records import Record, scratch, twin

EXAMPLE = NETWORK.inputs
"""Its `targets` also serve as room for a play's chances."""
STAKES = np.array([2.0, 1, -1, 1, -1])
FADING = 0.8
"""The λ."""
HASTY, CARELESS, LIKELY = 6, 40, 3
"""One play in so many is any of the likeliest few, and any at all, so that the network meets what it avoids."""
WILD, WILD_PLAYS = 8, 14
"""One game in so many begins with so many plays of which half are careless. That leads to back games."""
RACED = 3
"""One game in so many goes on once it is a race, which is soon learnt."""


@compilable
def _play(state: Tavla, board: Array) -> None:
    """Make the play that leads to this board, and hold the cube if the table has one."""
    copy_board(board, state.rest.board)
    end_turn(state)
    if state.phase == DOUBLING:
        step(state, HOLD)


@compilable
def _describe(net: Record, desk: Desk, example: Record) -> None:
    """The desk's board before the roll, and the mean of the best replies, for the side that has just moved."""
    turn_round(desk.boards[0], desk.boards[1])
    encode(desk.boards[1], example.values)
    chances = scratch(EXAMPLE).targets
    for outcome in range(OUTCOMES):
        example.targets[outcome] = outcome == WIN
    for roll in range(len(DICE)):
        best_play(net, desk, None, DICE[roll, 0], DICE[roll, 1], STAKES, chances)
        for outcome in range(OUTCOMES):
            example.targets[outcome] += ODDS[roll] * (-1 if outcome == WIN else 1) * chances[SWAPPED[outcome]]


@compilable
def _pass_back(examples: Array, earliest: int, latest: int, expected: Array) -> float:
    """Share with the earlier examples how far the latest one's targets are from what was expected, and give that in
    points."""
    surprise = 0.0
    for outcome in range(OUTCOMES):
        error, seen_as = examples[latest].targets[outcome] - expected[outcome], outcome
        surprise += STAKES[outcome] * error
        for earlier in range(latest - 1, earliest - 1, -1):
            error, seen_as = error * (-FADING if outcome == WIN else FADING), SWAPPED[seen_as]
            examples[earlier].targets[seen_as] += error
    return abs(surprise)


@compilable
def _play_on(state: Tavla, net: Record, desk: Desk, examples: Array, hardest: Array) -> int:
    """Make examples of the rest of a game, and give their number. `hardest` becomes the most surprising board."""
    rest, expected, most_surprise = state.rest, scratch(EXAMPLE).targets, 0.0
    count, since_slip, is_wild, ends_at_race = 0, 0, below(state, WILD) == 0, below(state, RACED) > 0
    while state.turn != NONE and count < ROOM // 2:
        prepare_desk(net, desk, rest.board, STAKES)
        _describe(net, desk, examples[count])
        surprise = _pass_back(examples, since_slip, count, expected)
        if since_slip < count and surprise > most_surprise:
            most_surprise = surprise
            copy_board(rest.board, hardest)
        made = best = best_play(net, desk, None, rest.high, rest.low, STAKES, expected)
        if not below(state, HASTY):
            made = desk.shortlist[below(state, min(desk.listed, LIKELY))]
        if not below(state, 2 if is_wild and count < WILD_PLAYS else CARELESS):
            begin, end = list_plays(desk, rest.high, rest.low)
            made = begin + below(state, end - begin)
        count += 1
        since_slip = since_slip if made == best else count
        if ends_at_race and rearmost(rest.board[0]) + rearmost(rest.board[1]) < BAR:
            break
        _play(state, desk.boards[made])
    return count


@compilable
def teach(state: Tavla, nets: Array, desk: Desk, examples: Array) -> int:
    """A game, and then another from the position in it that the network understood least."""
    again, hardest = twin(state), twin(state.rest).board
    count = _play_on(state, nets[0], desk, examples, hardest)
    copy_board(hardest, again.rest.board)
    again.luck = state.luck
    count += _play_on(again, nets[0], desk, examples[count:], hardest)
    state.luck = again.luck
    return count


COURSE = Course(
    MODEL,
    NETWORK,
    teach,
    "chances",
    200_000,
    rate=0.002,
    batch=1024,
    notes=np.zeros(1, DESK),
    tables=64,
    replays=5,
    soap=True,
)
