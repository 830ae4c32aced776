"""How 101, 51 and Anastra are played out. The searching seat tries each way to end its turn, and takes the one whose
outcome (its afterstate) the networks value most.

The others go by rules of thumb that ignore the discards. So the searcher's throw changes their play only if they can
use it, and two playouts that differ in one choice differ in little else.
"""

import math
from dataclasses import replace
from functools import cache
from typing import Annotated

import numpy as np
from numba import int64

from kahvehane.bots.melds.describing import (
    INPUTS,
    SURVEY,
    TABLE_INPUTS,
    THROW_INPUTS,
    Survey,
    describe_hand,
    describe_table,
    describe_throw,
    survey_hand,
)
from kahvehane.bots.melds.planning import NEAR
from kahvehane.bots.melds.playout import (
    DRAW,
    LAY_ALL,
    OPEN_PAIRS,
    WAIT,
    get,
    goes_for_pairs,
    lay,
    layings,
    open_up,
    openings,
    takes,
    throws,
)
from kahvehane.bots.melds.sorting import left_over
from kahvehane.bots.nets.inference import Units, add_row, at_rest, item, outputs
from kahvehane.bots.nets.network import Network
from kahvehane.bots.nets.policy import MOST_CHOICES, RATINGS, Policy, Ratings, favourite
from kahvehane.bots.search.rollouts import Rollouts
from kahvehane.bots.search.sampler import Stride
from kahvehane.games.melds.penalties import BY_MELDS, BY_PAIRS, NOT_OPENED
from kahvehane.games.melds.yuzbir import FINE
from kahvehane.sim import model_of
from kahvehane.sim.bits import first, last, size
from kahvehane.sim.compiled import Array, compilable, inlined, kernel
from kahvehane.sim.contract import NONE, side_of
from kahvehane.sim.melds.bags import A_WILD, EVERY_FACE, WILD, as_hand, minus, thirds
from kahvehane.sim.melds.packing import MEMOS, VALUES, Packer, pack, points_of
from kahvehane.sim.melds.picking import step as make_action
from kahvehane.sim.melds.racks import DRAWING, SEATS, hand_of, size_of
from kahvehane.sim.melds.table import ANASTRA, NEVER, Laying, threshold, throw
from kahvehane.sim.records import Record, record_of, scratch, twin

SHAPE = Network("", widths=(64, 32, 1), values=INPUTS, nets=2)
HAND_NET, FEEDING_NET = range(2)
"""One gives the lead that a seat has yet to gain in the deal, in units of `spread_of`. The other gives what its throw
costs it, times the number of rival sides."""
_INPUTS = SHAPE.inputs
A_LAYING, AN_OPENING = 64, 512
"""Before the draw a choice is the depth. Afterwards it is the throw, and so much for the laying and the opening."""
NO_THROW = WILD + 1
"""With this for its throw, a choice stops before that."""
SPELT, EVERY_WAY = -1, -1
FINISHING = 1e4
"""The rating of a finish, so that none is passed up. One with a wild has twice this."""
PATIENCE = 3000
"""Of the packer. Only a huge hand, or a dense one with wilds, comes to the end of it."""
A_TURN, A_RATING = 10, 50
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
    is_short: int
    """Whether a playout stops at the viewer's next throw, and takes the networks' word for the rest."""
    opened: int
    finished: int
    """In how many playouts the viewer has."""


NOTES = record_of(Notes)


@compilable
def play(state: Laying, choice: int, notes: Notes) -> None:
    if choice == SPELT:
        nth = 0
        while notes.spelt[nth] != NONE:
            make_action(state, notes.spelt[nth])
            nth += 1
    elif state.phase == DRAWING:
        get(state, choice)
    else:
        open_up(state, notes.packer, choice // AN_OPENING)
        if state.turn != NONE:
            lay(state, notes.packer, choice % AN_OPENING // A_LAYING)
            # A packer that is out of patience may lay a hand in another way than when the choice was rated.
            held, piece = state.hands[state.turn].one, choice % A_LAYING
            if piece != NO_THROW:
                throw(state, piece if held >> piece & 1 else first(held))


@kernel((NOTES, record_of(Laying), int64))
def play_choice(notes: Array, states: Array, choice: int) -> None:
    play(states[0], choice, notes[0])


@compilable
def merit_lead(state: Laying, seat: int) -> float:
    """The part of its side's lead that is already on the table."""
    own = total = 0
    for each in range(state.seats):
        total += state.table.merits[each]
        own += state.table.merits[each] * (side_of(state, each) == side_of(state, seat))
    return (own * state.sides - total) / (state.sides - 1)


@compilable
def spread_of(state: Laying) -> float:
    """How widely the lead varies at this table, beside one of four who play alone."""
    return math.sqrt(state.seats / (state.sides - 1) * (SEATS - 1) / SEATS)


@inlined
def _summed(units: Units, net: Record, inputs: Array, start: int, stop: int) -> Units:
    for row in range(start, stop):
        units = add_row(units, net, row, inputs[row])
    return units


@compilable
def _note(ratings: Ratings, choice: int, score: float) -> None:
    """When the list is full, its worst makes way."""
    place = min(ratings.count, MOST_CHOICES - 1)
    for nth in range(MOST_CHOICES if ratings.count == MOST_CHOICES else 0):
        place = nth if ratings.scores[nth] < ratings.scores[place] else place
    if place == ratings.count or score > ratings.scores[place]:
        ratings.choices[place], ratings.scores[place], ratings.count = choice, score, max(ratings.count, place + 1)


@compilable
def _loose_in(state: Laying, survey: Survey) -> int:
    return survey.dearest.one if state.ways[state.turn] == NOT_OPENED else survey.plain.one


@compilable
def describe_left(inputs: Array, state: Laying, packer: Packer, survey: Survey, bit: int) -> None:
    """The hand without this piece. Its survey will do, unless the piece lies in a meld."""
    one, two = minus(state.hands[state.turn].one, state.hands[state.turn].two, bit)
    if bit & ~(survey.plain.one & _loose_in(state, survey)):
        survey, bit = scratch(SURVEY), 0
        survey_hand(state, packer, as_hand(one, two), survey)
    describe_hand(inputs, state, packer, survey, as_hand(one, two), bit)


@compilable
def _rate_throws(state: Laying, nets: Array, packer: Packer, ratings: Ratings, base: int) -> None:
    """Or, before the draw, the hand as it is. The table's part of the first layers is added up once."""
    hand_net, feeding_net, inputs, survey = nets[HAND_NET], nets[FEEDING_NET], scratch(_INPUTS).values, scratch(SURVEY)
    survey_hand(state, packer, hand_of(state, state.turn), survey)
    describe_table(inputs, state, survey)
    for_hand = _summed(at_rest(hand_net), hand_net, inputs, 0, TABLE_INPUTS)
    for_throw = _summed(at_rest(feeding_net), feeding_net, inputs, 0, TABLE_INPUTS)
    is_drawing, merit = state.phase == DRAWING, merit_lead(state, state.turn)
    pieces = 1 << DRAW if is_drawing else throws(state, _loose_in(state, survey))
    while pieces:
        piece, pieces = first(pieces), pieces & pieces - 1
        describe_left(inputs, state, packer, survey, 0 if is_drawing else 1 << piece)
        units = _summed(for_hand, hand_net, inputs, TABLE_INPUTS, INPUTS)
        score = merit + spread_of(state) * item(outputs(units, hand_net), 0)
        if state.stocked and not is_drawing:
            describe_throw(inputs, state, survey, min(piece, WILD - 1))
            units = _summed(for_throw, feeding_net, inputs, TABLE_INPUTS, THROW_INPUTS)
            score -= item(outputs(units, feeding_net), 0) / (state.sides - 1)
        if state.options.discard_fines and not is_drawing and (A_WILD | state.fits | state.frees) >> piece & 1:
            score -= FINE
        _note(ratings, base + piece, score)
        packer.work += A_RATING


@compilable
def _rate_endings(state: Laying, nets: Array, packer: Packer, ratings: Ratings, allowed: int) -> None:
    """Each way to open, to lay in one of the `allowed` ways, and to throw."""
    ways, seat, tried, ratings.count = openings(state, packer), state.turn, scratch(RATINGS), 0
    tried.count = 0
    while ways:
        opening, ways, opened = first(ways), ways & ways - 1, twin(state)
        open_up(opened, packer, opening)
        if opened.turn == NONE:
            _note(ratings, AN_OPENING * opening, 0.0)
            continue
        amounts = layings(opened) & allowed or layings(opened)
        while amounts:
            laying, amounts, trial = first(amounts), amounts & amounts - 1, twin(opened)
            lay(trial, packer, laying)
            base, hand = AN_OPENING * opening + A_LAYING * laying, trial.hands[seat]
            if size_of(trial, seat) == 1:
                _note(ratings, base + first(hand.one), FINISHING * (1 + (hand.one == A_WILD)) + merit_lead(trial, seat))
            elif _is_new(tried, hand.one + 3 * hand.two + 5 * trial.fits + trial.thresholds[seat, BY_MELDS]):
                _rate_throws(trial, nets, packer, ratings, base)


@compilable
def _is_new(tried: Ratings, outcome: int) -> bool:
    """Many ways to lay come to the same."""
    for nth in range(tried.count):
        if tried.choices[nth] == outcome:
            return False
    tried.choices[tried.count], tried.count = outcome, tried.count + 1
    return True


@compilable
def best_score(ratings: Ratings) -> float:
    best = ratings.scores[0]
    for nth in range(1, ratings.count):
        best = max(best, ratings.scores[nth])
    return float(best)


@compilable
def rate(state: Laying, nets: Array, notes: Notes, ratings: Ratings) -> None:
    """In the lead to expect from the deal. A draw that is the only choice is not rated."""
    packer = notes.packer
    if state.phase != DRAWING:
        _rate_endings(state, nets, packer, ratings, EVERY_WAY)
        return
    depths, endings = takes(state, packer), scratch(RATINGS)
    ratings.count, ratings.choices[0], ratings.scores[0] = not depths, DRAW, 0
    if depths:
        _rate_throws(state, nets, packer, ratings, DRAW)
    while depths:
        depth, depths, trial = first(depths), depths & depths - 1, twin(state)
        get(trial, depth)
        _rate_endings(trial, nets, packer, endings, 1 << LAY_ALL if state.game == ANASTRA else EVERY_WAY)
        _note(ratings, depth, best_score(endings))


@compilable
def _plain_throw(state: Laying, packer: Packer) -> int:
    """The loneliest piece: a low one while points are needed to open, and a high one afterwards."""
    hand, way = hand_of(state, state.turn), state.ways[state.turn]
    loose, twins = left_over(packer, hand)[0] if way == NOT_OPENED else hand[0], hand[1] * goes_for_pairs(state)
    thrown, least, company = WILD, NEVER, loose * (way != BY_PAIRS and state.stocked >= state.seats)
    faces = throws(state, loose) & EVERY_FACE
    while faces:
        bit, value = faces & -faces, VALUES[state.grid, first(faces)]
        hope = size(thirds(company) & ~thirds(company & ~bit)) + 9 * size(bit & ~loose) + 4 * size(bit & twins)
        keenness = (2 * hope + 1) * (value + 4) if way == NOT_OPENED else 8 * hope - value
        if keenness < least:
            thrown, least = first(bit), keenness
        faces -= bit
    return thrown


@compilable
def _plain_turn(state: Laying, packer: Packer) -> None:
    """Take what can be used, and lay all at once; but rather wait for melds that are near than open with pairs."""
    if state.phase == DRAWING:
        get(state, last(takes(state, packer) | 1 << DRAW))
    ways = openings(state, packer)
    if ways == 1 << OPEN_PAIRS | 1 << WAIT and state.stocked >= 2 * state.seats:
        points = points_of(pack(packer, hand_of(state, state.turn)))
        ways = 1 << WAIT if points >= NEAR * threshold(state, BY_MELDS) else ways
    open_up(state, packer, first(ways & ~(1 << WAIT) or ways))
    if state.turn != NONE:
        lay(state, packer, last(layings(state)))
        throw(state, _plain_throw(state, packer))
    packer.work += A_TURN


@compilable
def finish(state: Laying, nets: Array, notes: Notes) -> None:
    ratings, viewer = scratch(RATINGS), state.viewer
    while state.turn != NONE:
        if state.turn != viewer:
            _plain_turn(state, notes.packer)
            continue
        rate(state, nets, notes, ratings)
        if notes.is_short and state.phase != DRAWING and best_score(ratings) < FINISHING / 2:
            state.points[side_of(state, viewer)] = state.sign * best_score(ratings)
            return
        play(state, favourite(ratings), notes)
    notes.opened += state.ways[viewer] != NOT_OPENED
    notes.finished += not size_of(state, viewer)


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


class _ByAfterstates(Policy):
    """It describes what a choice leads to, and so has no use for a `Policy`'s own way of rating."""

    def __init__(self, network: Network) -> None:
        self.network, self.rate = network, rate


@cache
def rollouts_of(game: str) -> Rollouts:
    model, notes = model_of(game), np.zeros(1, NOTES)
    packer, policy = notes[0].packer, _ByAfterstates(replace(SHAPE, game=game))
    packer.grid, packer.patience, packer.slots = model.constants["grid"], PATIENCE, MEMOS
    return Rollouts(model, finish, policy, notes, play, doubt, Stride(2, 0.5))
