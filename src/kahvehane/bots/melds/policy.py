"""How 101, 51 and Anastra are played out. At each step the searching seat does what that step's net likes best.

The others go by rules of thumb that ignore the discards. So the searcher's throw changes their play only if they can
use it, and two playouts that differ in one action differ in little else.
"""

from functools import cache
from typing import Annotated

import numpy as np

from kahvehane.bots.melds.describing import INPUTS, POSITION_INPUTS, describe_action, describe_position
from kahvehane.bots.melds.planning import NEAR
from kahvehane.bots.melds.playout import (
    GET,
    OPEN,
    OPEN_PAIRS,
    THROW,
    WAIT,
    act,
    actions_at,
    goes_for_pairs,
    loose_in,
    step_of,
)
from kahvehane.bots.nets.inference import add_row, at_rest, item, outputs
from kahvehane.bots.nets.network import Network
from kahvehane.bots.nets.policy import RATINGS, Policy, Ratings, favourite
from kahvehane.bots.search.rollouts import Rollouts
from kahvehane.bots.search.sampler import Stride
from kahvehane.games.melds.penalties import BY_MELDS, BY_PAIRS, NOT_OPENED
from kahvehane.sim import model_of
from kahvehane.sim.bits import first, last, size
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, list_bits
from kahvehane.sim.melds.bags import WILD, thirds
from kahvehane.sim.melds.packing import MEMOS, VALUES, Packer, pack, points_of
from kahvehane.sim.melds.picking import step as make_action
from kahvehane.sim.melds.racks import SEATS, THROWING, hand_of, size_of
from kahvehane.sim.melds.table import NEVER, Laying, threshold
from kahvehane.sim.records import Record, record_of, scratch

SHAPE = Network("", widths=(32, 1), values=INPUTS, nets=THROW + 1)
"""A net for each step."""
_INPUTS = SHAPE.inputs
A_STEP = 128
"""A choice is its action, and so much for each step that comes before its own."""
SPELT = -1
FINISHING = 1e4
"""Added to a net's points, so that no finish is passed up."""
PATIENCE = 3000
"""Of the packer. Only a huge hand, or a dense one with wilds, comes to the end of it."""
AN_ACTION, A_RATING = 3, 4
"""In steps of the packer, which take as long."""

UNLAID = 2.3
"""The doubt of a hand that a plain player would by now have laid from."""
BETTERING = 0.008
"""What each point in melds takes off the doubt of a hand that is short of an opening, for each turn that it has had."""


class Notes:
    packer: Packer
    turns: Annotated[Array, SEATS]
    """By seat, how many it is taken to have had."""
    spelt: Annotated[Array, 40]
    """The model's actions that the choice `SPELT` makes, and then `NONE`."""
    opened: int
    finished: int
    """In how many playouts the viewer has."""


@compilable
def choices(state: Laying, notes: Notes, listed: Array) -> int:
    return list_bits(listed, 0, A_STEP * step_of(state), actions_at(state, notes.packer))


@compilable
def play(state: Laying, choice: int, notes: Notes) -> None:
    if choice == SPELT:
        nth = 0
        while notes.spelt[nth] != NONE:
            make_action(state, notes.spelt[nth])
            nth += 1
        return
    if choice // A_STEP == THROW:
        state.phase = THROWING
    act(state, notes.packer, choice % A_STEP)


@compilable
def describe(state: Laying, choice: int, notes: Notes, inputs: Record) -> None:
    loose, inputs.net = loose_in(state, notes.packer), step_of(state)
    describe_position(inputs.values, state, notes.packer, loose)
    describe_action(inputs.values, state, notes.packer, loose, choice % A_STEP)


@compilable
def rate(state: Laying, nets: Array, notes: Notes, ratings: Ratings) -> None:
    """The position's part of the first layer is added up once for all the choices."""
    ratings.count, ratings.scores[0] = choices(state, notes, ratings.choices), 0
    if ratings.count == 1:
        return
    inputs, net, packer = scratch(_INPUTS).values, nets[step_of(state)], notes.packer
    loose, position = loose_in(state, packer), at_rest(net)
    describe_position(inputs, state, packer, loose)
    for row in range(POSITION_INPUTS):
        position = add_row(position, net, row, inputs[row])
    for nth in range(ratings.count):
        finishes, units = describe_action(inputs, state, packer, loose, ratings.choices[nth] % A_STEP), position
        for row in range(POSITION_INPUTS, INPUTS):
            units = add_row(units, net, row, inputs[row])
        ratings.scores[nth] = item(outputs(units, net), 0) + FINISHING * finishes
    packer.work += A_RATING * ratings.count


@compilable
def _plain_throw(state: Laying, packer: Packer, throws: int) -> int:
    """The loneliest piece: a low one while points are needed to open, and a high one afterwards."""
    loose, way = loose_in(state, packer)[0], state.ways[state.turn]
    twins = state.hands[state.turn].two * goes_for_pairs(state)
    thrown, least, company = WILD, NEVER, loose * (way != BY_PAIRS and state.stocked >= state.seats)
    while throws:
        bit, value = throws & -throws, VALUES[state.grid, first(throws)]
        hope = size(thirds(company) & ~thirds(company & ~bit)) + 9 * size(bit & ~loose) + 4 * size(bit & twins)
        keenness = (2 * hope + 1) * (value + 4) if way == NOT_OPENED else 8 * hope - value
        if keenness < least:
            thrown, least = first(bit), keenness
        throws -= bit
    return thrown


@compilable
def _plain_action(state: Laying, packer: Packer) -> int:
    """Take what can be used, and lay all at once; but rather wait for melds that are near than open with pairs."""
    step, actions = step_of(state), actions_at(state, packer)
    if step == THROW and actions & actions - 1:
        return _plain_throw(state, packer, actions)
    if step == OPEN and actions == 1 << OPEN_PAIRS | 1 << WAIT and state.stocked >= 2 * state.seats:
        points = points_of(pack(packer, hand_of(state, state.turn)))
        return WAIT if points >= NEAR * threshold(state, BY_MELDS) else OPEN_PAIRS
    return last(actions) if step == GET else first(actions)


@compilable
def finish(state: Laying, nets: Array, notes: Notes) -> None:
    ratings = scratch(RATINGS)
    while state.turn != NONE:
        if state.turn == state.viewer:
            rate(state, nets, notes, ratings)
            action = favourite(ratings) % A_STEP
        else:
            action = _plain_action(state, notes.packer)
        act(state, notes.packer, action)
        notes.packer.work += AN_ACTION
    notes.opened += state.ways[state.viewer] != NOT_OPENED
    notes.finished += not size_of(state, state.viewer)


@compilable
def doubt(world: Laying, nets: Array, notes: Notes) -> float:
    """A seat has bettered its hand with each turn, and has laid what it could."""
    total = 0.0
    for seat in range(world.seats):
        hand, way = hand_of(world, seat), world.ways[seat]
        if not notes.turns[seat]:
            continue
        if way == NOT_OPENED:
            points = points_of(pack(notes.packer, hand))
            total += UNLAID if points >= world.thresholds[seat, BY_MELDS] else -BETTERING * notes.turns[seat] * points
        else:
            total += UNLAID * ((hand[1] if way == BY_PAIRS else hand[0] & thirds(hand[0])) != 0)
    return total


@cache
def rollouts_of(game: str) -> Rollouts:
    model, notes = model_of(game), np.zeros(1, record_of(Notes))
    packer, network = notes[0].packer, Network(game, SHAPE.widths, values=SHAPE.values, nets=SHAPE.nets)
    packer.grid, packer.patience, packer.slots = model.constants["grid"], PATIENCE, MEMOS
    return Rollouts(model, finish, Policy(network, choices, describe, rate), notes, play, doubt, Stride(2, 0.5))
