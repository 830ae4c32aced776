"""Okey's kernels: what a rack is worth after each throw, or when it finishes."""

import numpy as np
from numba import float64

from kahvehane.bots.melds.okey_clues import INPUTS, NETWORK, Clues, foretell, gift_of
from kahvehane.bots.melds.okey_readings import (
    FAR_FROM_PAIRS,
    PAIRS_INPUT,
    POSITION,
    READINGS,
    Position,
    Readings,
    describe_rack,
    read_rack,
    survey,
)
from kahvehane.bots.melds.okey_stakes import A_RACK, LOSS, PRICES, USUAL, WHOLE_RUN, Prices
from kahvehane.bots.nets.inference import evaluate, item
from kahvehane.bots.search.equity import win_chances
from kahvehane.games.melds.okey import OkeyView
from kahvehane.games.melds.okey_scoring import CEZALI, FINISH
from kahvehane.sim.bits import first
from kahvehane.sim.compiled import Array, compilable, kernel
from kahvehane.sim.melds.bags import FACES, WILD, as_bag, as_hand, minus
from kahvehane.sim.melds.okey import MODEL, count_of, factor_of, finishing_throws, is_whole_run
from kahvehane.sim.melds.packing import OF_OKEY, PACKER, begin_exact
from kahvehane.sim.records import Record, fill, record_of, scratch

NO_THROW = -99.0
LASTING = 0.2
"""The share of a rack's count that is still there when a rival finishes."""
CLUES = record_of(Clues)


@compilable
def _dearest_finish(prices: Prices, position: Position, readings: Readings) -> float:
    """A seat may always hold a finish back, so none is worth less than a plain one."""
    (one, two), best = as_bag((readings.rack[0], readings.rack[1], position.rack[WILD])), float(FINISH)
    throws = finishing_throws(readings.packer.grid, one, two)
    while throws:
        rest_one, rest_two = minus(one, two, throws & -throws)
        rack = as_hand(rest_one, rest_two)
        wins = prices.one_colour != 0 and is_whole_run(rack)
        best = max(best, prices.finishes[WHOLE_RUN if wins else factor_of(rack, first(throws), prices.one_colour)])
        throws &= throws - 1
    return best


@compilable
def _count_without(position: Position, readings: Readings, face: int) -> int:
    one, two = minus(readings.rack[0], readings.rack[1], 1 << face)
    return count_of(readings.packer, (one, two, position.rack[WILD]))


@compilable
def _prospects_in_pairs(nets: Array, inputs: Record, worth: float) -> float:
    """What a rack that has just been described would lose if it were far from seven pairs."""
    if inputs.values[PAIRS_INPUT] >= FAR_FROM_PAIRS:
        return 0.0
    fill(inputs.values, PAIRS_INPUT, (FAR_FROM_PAIRS, 0, 0, 0, 0))
    return max(worth - item(evaluate(nets, inputs), 0), 0.0)


@compilable
def weigh(nets: Array, prices: Prices, position: Position, readings: Readings, worths: Array, distances: Array) -> bool:
    """Write the worth of each throw from a rack of fifteen, or `NO_THROW`, and the tiles then still needed for a finish
    in melds. A rack that can finish has only that, as its wild's worth. Give whether it can."""
    finishes, inputs = read_rack(position, readings), scratch(INPUTS)
    worths[WILD] = _dearest_finish(prices, position, readings) if finishes else NO_THROW
    for face in range(FACES):
        worths[face] = NO_THROW
        if position.rack[face] and not finishes:
            distances[face] = describe_rack(position, readings, face, inputs)
            worths[face] = usual = item(evaluate(nets, inputs), 0)
            if prices.greed:
                worths[face] += prices.greed * _prospects_in_pairs(nets, inputs, usual)
            if prices.caution:
                beaten = max(FINISH - usual, 0.0) / (FINISH - LOSS)
                worths[face] -= prices.caution * LASTING * beaten * (_count_without(position, readings, face) - A_RACK)
    return finishes


@kernel((NETWORK.record, PRICES, POSITION, float64[:, ::1], float64[:, ::1]))
def _weigh_racks(nets: Array, prices: Array, positions: Array, worths: Array, distances: Array) -> None:
    readings = scratch(READINGS)
    begin_exact(readings.packer, OF_OKEY)
    for row in range(len(positions)):
        weigh(nets, prices[0], positions[row], readings, worths[row], distances[row])


@kernel((NETWORK.record, MODEL.record, POSITION, float64[::1], float64[::1]))
def _look_round(nets: Array, states: Array, positions: Array, gifts: Array, counts: Array) -> None:
    state, clues, packer = states[0], scratch(CLUES), scratch(PACKER)
    survey(state, clues, positions[0])
    foretell(nets, clues, state.seats, positions[0].odds)
    for face in range(FACES if state.stocked else 0):
        gifts[face] = gift_of(nets, clues, face)
    begin_exact(packer, state.grid)
    for piece in range(FACES + 1 if state.options.scoring == CEZALI else 0):
        one, two = minus(state.hands[state.turn].one, state.hands[state.turn].two, 1 << piece)
        counts[piece] = count_of(packer, as_hand(one, two))


def look_round(view: OkeyView) -> tuple[Array, Array, Array]:
    """The view's position; and by piece, what the next seat may expect to gain from being offered it, and with `cezali`
    what the rack would count without it."""
    positions, (gifts, counts) = np.zeros(1, POSITION), np.zeros((2, FACES + 1))
    _look_round(NETWORK.weights(), MODEL.known(view), positions, gifts, counts)
    return positions, gifts, counts


def weigh_racks(positions: Array, prices: Array = USUAL) -> tuple[Array, Array]:
    """By rack and throw, the worths and the distances that `weigh` writes."""
    worths, distances = np.zeros((2, len(positions), FACES + 1))
    _weigh_racks(NETWORK.weights(), prices, positions, worths, distances)
    return worths, distances


KERNELS = (_weigh_racks, _look_round, win_chances)
