"""How Okey's nets learn by self-play: the lead that a rack ends with, by TD(λ); what a throw gave away; and which
tiles came to a seat."""

from typing import Annotated

from kahvehane.bots.melds.okey_clues import COMING_NET, FEEDING_NET, Clues, describe_tile, foretell, gift_of
from kahvehane.bots.melds.okey_readings import POSITION, READINGS, describe_rack, survey
from kahvehane.bots.melds.okey_stakes import Prices, share_of_gift
from kahvehane.bots.melds.okey_worth import CLUES, NO_THROW, weigh
from kahvehane.games.melds.okey import HAND
from kahvehane.sim.bits import size
from kahvehane.sim.chance import below, uniform
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE
from kahvehane.sim.melds.bags import FACES, WILD
from kahvehane.sim.melds.okey import DRAW, TAKE, Okey, step
from kahvehane.sim.melds.packing import begin_exact
from kahvehane.sim.melds.racks import DRAWING, SEATS, hand_of, slot_of
from kahvehane.sim.records import fill, record_of, scratch

LAMBDA = 0.5
WHIM = 0.04
"""The most noise on a throw's worth, so that the net also meets racks that it thinks a little worse."""
HASTE, HASTY = 10.0, 12
"""In one deal of `HASTY` each tile still needed costs a rack so much. A net that knows nothing would never finish."""
KEEN_PAIRS = 4
"""In every other deal a rack with so many goes for seven, or else the net would never learn what they are worth."""
A_DRAW = 0.06
"""How much better than its present rack a seat wants a tile to make it, before it forgoes a draw."""
MOST_GAIN = 3.0
MOST_THROWS = 500


class Jottings:
    worths: Annotated[Array, float, FACES + 1]
    distances: Annotated[Array, float, FACES + 1]
    standing: Annotated[Array, float, SEATS]
    """By seat, what its rack is worth."""
    clues: Annotated[Array, Clues, SEATS]
    """By seat, as at its last throw."""
    racks: Annotated[Array, MOST_THROWS]
    regrets: Annotated[Array, float, MOST_THROWS]
    """By throw: the place of its rack among the examples, and how much better the best rack was thought."""


JOTTINGS = record_of(Jottings)


@compilable
def _gain(jottings: Jottings, seat: int, offered: int) -> float:
    """From the rack with the offered tile, once that has been weighed."""
    best, present = NO_THROW, max(jottings.standing[seat], jottings.worths[offered])
    for piece in range(FACES + 1):
        best = best if piece == offered else max(best, jottings.worths[piece])
    return min(max(best - present - A_DRAW, 0.0), MOST_GAIN)


@compilable
def _throw(state: Okey, nets: Array, jottings: Jottings, haste: float, kept: int) -> tuple[int, float]:
    """A face that is not to be `kept`, and the worth of the best rack."""
    thrown, best, most = NONE, 0.0, NO_THROW
    for face in range(FACES):
        most = max(most, jottings.worths[face])
    for face in range(FACES):
        if jottings.worths[face] != NO_THROW and not kept >> face & 1:
            worth = jottings.worths[face] + WHIM * uniform(state) - haste * jottings.distances[face]
            worth -= share_of_gift(most, SEATS, 0.0) * gift_of(nets, jottings.clues[state.turn], face)
            if thrown == NONE or worth > best:
                thrown, best = face, worth
    return thrown, most


@compilable
def _contrast(state: Okey, clues: Clues, came: int, examples: Array) -> int:
    """Two examples, if the tile that came was unseen: that one, and any unseen one. It gives their number."""
    if not clues.live >> came & 1:
        return 0
    other = below(state, 2 * FACES)
    while not (clues.twice if other >= FACES else clues.live) >> other % FACES & 1:
        other = below(state, 2 * FACES)
    describe_tile(clues, came, COMING_NET, examples[0])
    describe_tile(clues, other % FACES, COMING_NET, examples[1])
    examples[0].targets[0], examples[1].targets[0] = 1, -1
    return 2


@compilable
def teach(state: Okey, nets: Array, prices: Prices, examples: Array) -> int:
    """Each throw makes an example of the rack that it leaves, and of the offer, if there is a seat to weigh that.

    Only a table of four teaches, and by the usual prices, whatever its options.
    """
    if state.seats != SEATS:
        return 0
    position, readings, jottings, now = scratch(POSITION), scratch(READINGS), scratch(JOTTINGS), scratch(CLUES)
    haste, count, throws, finish, seat = HASTE * (not below(state, HASTY)), 0, 0, 0.0, state.turn
    keen_from = KEEN_PAIRS if below(state, 2) else HAND
    begin_exact(readings.packer, state.grid)
    fill(jottings.standing, 0, (NO_THROW, NO_THROW, NO_THROW, NO_THROW))
    while state.turn != NONE and throws < MOST_THROWS:
        seat, offered = state.turn, state.pile[state.piled - 1] if state.phase == DRAWING else NONE
        survey(state, now if offered != NONE else jottings.clues[seat], position)
        if offered != NONE or not throws:
            foretell(nets, now if throws else jottings.clues[seat], SEATS, position.odds)
        held, twins, wilds = hand_of(state, seat)
        is_keen = size(twins) + wilds >= keen_from
        position.rack[offered] += offered != NONE
        finishes = weigh(nets, prices, position, readings, jottings.worths, jottings.distances)
        if offered != NONE:
            gain, came = _gain(jottings, seat, offered), offered if below(state, 2) else state.stock[state.stocked - 1]
            describe_tile(jottings.clues[(seat - 1) % SEATS], offered, FEEDING_NET, examples[count])
            examples[count].targets[0], count = gain, count + 1
            count += _contrast(state, jottings.clues[seat], came, examples[count:]) if throws >= SEATS else 0
            wanted = (held & ~twins) >> offered & 1 != 0 if is_keen else gain > 0
            step(state, TAKE if wanted or finishes else DRAW)
        elif finishes:
            finish = jottings.worths[WILD]
            break
        else:
            face, most = _throw(state, nets, jottings, haste, twins * is_keen)
            describe_rack(position, readings, face, examples[count])
            examples[count].targets[0] = jottings.standing[seat] = jottings.worths[face]
            jottings.racks[throws], jottings.regrets[throws] = count, most - jottings.worths[face]
            count, throws = count + 1, throws + 1
            step(state, slot_of(state, face))
    for each in range(state.seats):
        jottings.standing[each] = finish if each == seat else -finish / (state.seats - 1)
    for throw in range(throws - 1, -1, -1):
        seat, targets = (state.starter + throw) % state.seats, examples[jottings.racks[throw]].targets
        later = jottings.standing[seat]
        jottings.standing[seat] = LAMBDA * later + (1 - LAMBDA) * targets[0] + jottings.regrets[throw]
        targets[0] = later
    return count
