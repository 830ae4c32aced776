"""How the tavla network learns, by TD(0): a position is taught what it thinks of the best reply to the next roll.

It plays for points, with a mars or a katmerli worth two, always allows hitting and running, never doubles, and does
without the bear-off table.
"""

from itertools import product

import numpy as np

from kahvehane.bots.boards.tavla_inputs import encode
from kahvehane.bots.boards.tavla_net import DESK, NETWORK, OUTCOMES, SWAPPED, WIN, Desk, best_play, clear_sums
from kahvehane.bots.nets.lessons import ROOM, Course
from kahvehane.sim.boards.tavla import DOUBLING, HOLD, MODEL, Tavla, end_turn, step
from kahvehane.sim.boards.tavla_plays import copy_board
from kahvehane.sim.chance import below
from kahvehane.sim.compiled import Array, compilable, kernel
from kahvehane.sim.contract import NONE
from kahvehane.sim.records import Record, scratch

EXAMPLE = NETWORK.inputs
"""Its `targets` also serve as room for a play's chances."""
CARELESS = 12
"""One play in so many is made for whimsical stakes, so that the network meets what it would avoid."""
STAKES = np.array([(2.0, 1, -1, 0, 0), *((*whim, 0, 0) for whim in product(range(-1, 4), range(-2, 3), range(-2, 3)))])
"""Those of play for points, and then the whimsical ones."""


@compilable
def _choose(state: Tavla, net: Record, desk: Desk, stakes: Array, chances: Array) -> int:
    """The place among the desk's boards of the roller's play. Its chances are filled in."""
    clear_sums(net, desk)
    copy_board(state.rest.board, desk.boards[0])
    return best_play(net, desk, None, state.rest.high, state.rest.low, stakes, chances)


@compilable
def _play(state: Tavla, board: Array) -> None:
    """Make the play that leads to this board, and hold the cube if the table has one."""
    copy_board(board, state.rest.board)
    end_turn(state)
    if state.phase == DOUBLING:
        step(state, HOLD)


@compilable
def teach(state: Tavla, nets: Array, desk: Desk, examples: Array) -> int:
    chances, count = scratch(EXAMPLE).targets, 0
    while state.turn != NONE and count < ROOM:
        best = _choose(state, nets[0], desk, STAKES[0], chances)
        for outcome in range(OUTCOMES if count else 0):
            chance = chances[SWAPPED[outcome]]
            examples[count - 1].targets[outcome] = 1 - chance if outcome == WIN else chance
        if not below(state, CARELESS):
            best = _choose(state, nets[0], desk, STAKES[below(state, len(STAKES))], chances)
        encode(desk.boards[best], examples[count].values)
        _play(state, desk.boards[best])
        count += 1
    return count - 1


@kernel((NETWORK.record, NETWORK.record, DESK, MODEL.record))
def duel(nets: Array, others: Array, desks: Array, states: Array) -> None:
    chances = scratch(EXAMPLE).targets
    for table in range(len(states)):
        state = states[table]
        while state.turn != NONE:
            best = _choose(state, nets[0] if state.turn == state.viewer else others[0], desks[0], STAKES[0], chances)
            _play(state, desks[0].boards[best])


COURSE = Course(MODEL, NETWORK, teach, "chances", 1_000_000, rate=0.001, batch=256, notes=np.zeros(1, DESK), duel=duel)
