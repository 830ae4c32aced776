"""How Okey's two nets learn by self-play: the lead that a rack ends with, by TD(λ), and what a throw gave away."""

from typing import Annotated

from kahvehane.bots.melds.okey_stakes import Prices
from kahvehane.bots.melds.racing import (
    NO_THROW,
    POSITION,
    READINGS,
    describe_feeding,
    describe_rack,
    survey,
    weigh,
)
from kahvehane.sim.chance import below, uniform
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE
from kahvehane.sim.melds.bags import FACES, WILD
from kahvehane.sim.melds.okey import DRAW, TAKE, Okey, step
from kahvehane.sim.melds.packing import begin_exact
from kahvehane.sim.melds.racks import DRAWING, SEATS, slot_of
from kahvehane.sim.records import record_of, scratch

LAMBDA = 0.5
WHIM = 0.07
"""The most noise on a throw's worth, so that the net also meets racks that it thinks a little worse."""
HASTE, HASTY = 10.0, 3
"""In one deal of `HASTY` each tile still needed costs a rack so much. A net that knows nothing would never finish."""
A_DRAW = 0.06
"""How much better than its present rack a seat wants a tile to make it, before it forgoes a draw."""
MOST_GAIN = 3.0


class Jottings:
    worths: Annotated[Array, float, FACES + 1]
    distances: Annotated[Array, float, FACES + 1]
    standing: Annotated[Array, float, SEATS]
    """By seat, what its rack is worth."""
    takes: Annotated[Array, SEATS]


JOTTINGS = record_of(Jottings)


@compilable
def _gain(jottings: Jottings, seat: int, offered: int) -> float:
    """From the rack with the offered tile, once that has been weighed."""
    best, present = NO_THROW, max(jottings.standing[seat], jottings.worths[offered])
    for piece in range(FACES + 1):
        best = best if piece == offered else max(best, jottings.worths[piece])
    return min(max(best - present - A_DRAW, 0.0), MOST_GAIN)


@compilable
def _throw(state: Okey, jottings: Jottings, haste: float) -> int:
    thrown, best = NONE, 0.0
    for face in range(FACES):
        if jottings.worths[face] != NO_THROW:
            worth = jottings.worths[face] + WHIM * uniform(state) - haste * jottings.distances[face]
            if thrown == NONE or worth > best:
                thrown, best = face, worth
    return thrown


@compilable
def teach(state: Okey, nets: Array, prices: Prices, examples: Array) -> int:
    """Each throw makes two examples: the rack that it leaves, and the offer. The last offer of a draw is left out.

    Only a table of four teaches, and by the usual prices, whatever its options.
    """
    if state.seats != SEATS:
        return 0
    position, readings, jottings = scratch(POSITION), scratch(READINGS), scratch(JOTTINGS)
    haste, count, takes, finish, seat = HASTE * (not below(state, HASTY)), 0, 0, 0.0, state.turn
    begin_exact(readings.packer, state.grid)
    for each in range(state.seats):
        jottings.standing[each], jottings.takes[each] = NO_THROW, 0
    while state.turn != NONE:
        seat, offered = state.turn, state.pile[state.piled - 1] if state.phase == DRAWING else NONE
        survey(state, position)
        position.rivals_takes = takes - jottings.takes[seat]
        position.rack[offered] += offered != NONE
        finishes = weigh(nets, prices, position, readings, jottings.worths, jottings.distances)
        if offered != NONE:
            gain = _gain(jottings, seat, offered)
            examples[count - 1].targets[0], took = gain, gain > 0 or finishes
            jottings.takes[seat], takes = jottings.takes[seat] + took, takes + took
            step(state, TAKE if took else DRAW)
        elif finishes:
            finish = jottings.worths[WILD]
            break
        else:
            face = _throw(state, jottings, haste)
            describe_rack(position, readings, face, examples[count])
            describe_feeding(position, face, examples[count + 1])
            examples[count].targets[0] = jottings.standing[seat] = jottings.worths[face]
            count += 2
            step(state, slot_of(state, face))
    for each in range(state.seats):
        jottings.standing[each] = finish if each == seat else -finish / (state.seats - 1)
    for throw in range(count // 2 - 1, -1, -1):
        seat, targets = (state.starter + throw) % state.seats, examples[2 * throw].targets
        later = jottings.standing[seat]
        targets[0], jottings.standing[seat] = later, LAMBDA * later + (1 - LAMBDA) * targets[0]
    return count if finish else count - 1
