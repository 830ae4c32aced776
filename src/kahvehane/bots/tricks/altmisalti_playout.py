"""How 66 is played out by a seat that sees only its own cards."""

import math
from typing import Annotated

import numpy as np

from kahvehane.bots.nets.blocks import blocks_of, row_in, rows_in
from kahvehane.bots.nets.network import Network
from kahvehane.bots.nets.policy import RATINGS, Policy, chance_of, favourite
from kahvehane.bots.tricks.altmisalti_ending import exact, sensible
from kahvehane.games.tricks.altmisalti import GOAL
from kahvehane.sim.bits import first, size
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, list_bits
from kahvehane.sim.records import Record, fill, scratch, twin
from kahvehane.sim.tricks.altmisalti import (
    ABOVE,
    CLOSE,
    DRAW,
    MARRY,
    PACK,
    POINTS,
    STOCK_TOP,
    SUIT,
    SUIT_OF,
    SixtySix,
    beaters,
    begin,
    best_marriage,
    make,
    moves_of,
)

STEPS, FACES = 13, 2 * SUIT
BLOCKS = blocks_of(
    *((17, 6, 2), (64, 6), (STEPS, 6, 2, 2), (STEPS, 2, 2, 6), (17, 7, 4), (17, 6, 5), (17, STEPS)),
    *((FACES, 4, 6), (FACES, 4, 6), (FACES, 3, 6), (FACES, 3, STEPS), (FACES, STEPS, 2)),
    *((FACES, 4, 2, 2), (FACES, 6, 6), (4, 4, 4, 6), (4, STEPS, 7)),
    *((FACES, 4, 2, 3), (FACES, FACES, 2), (3, STEPS, 3, 2), (3, 6, 6, 2), (FACES, 2, 4, 3), (3, STEPS, STEPS)),
    *((3, STEPS, 4, 3), (6,)),
)
CLOSING, LEADING, REPLYING, DRAWING = BLOCKS[:7], BLOCKS[7:16], BLOCKS[16:23], BLOCKS[23]
NETWORK = Network("altmisalti", (16, 1), rows=rows_in(BLOCKS), picked=7, nets=3, fixed_point=True)
"""For an open stock, for the closer, and for its rival."""
QUEEN = 2
"""Its place in a suit."""
LAST_CARDS = 3
SLACK = 0.8
"""A rival is taken to choose a move e times less often for each such loss of rating."""
WHIM = 0.12
"""How often a rival is taken to make any legal move at all."""


class Notes:
    past: Annotated[Array, np.int8, 64]
    """The deal's moves so far, and then `NONE`."""
    is_solved: int
    """Whether suit must already be followed in the view, so that every world is solved from there."""


@compilable
def _step(points: int) -> int:
    """Which of `STEPS` a count has reached. One begins at 33, and the last at 66."""
    return min(points, GOAL) * 2 // 11


@compilable
def _face(card: int, trumps: int) -> int:
    return card % SUIT + SUIT * (trumps >> card & 1)


@compilable
def unseen_by_mover(state: SixtySix) -> int:
    return int(PACK & ~(state.hands[state.turn] | state.gone | state.turn_up))


@compilable
def masters(hand: int, unseen: int) -> tuple[int, int]:
    """The cards that no unseen card of their suit beats, and their points."""
    cards = points = 0
    while hand:
        card = first(hand)
        hand &= hand - 1
        if not unseen & ABOVE[card]:
            cards, points = cards | 1 << card, points + POINTS[card]
    return cards, points


@compilable
def _closing(state: SixtySix, draws: int) -> tuple[int, ...]:
    seat, trumps, unseen, is_due = state.turn, state.trumps, unseen_by_mover(state), state.draw_due
    hand, other = state.hands[seat], state.tallies[1 - seat]
    (sure, sure_points), marriage = masters(hand, unseen), best_marriage(hand, trumps)
    shown, trumps_out = state.tallies[seat] + marriage, size(unseen & trumps)
    likely = (shown + sure_points + 2 * size(sure)) * 2 // 11
    return (
        row_in(CLOSING[0], (likely, size(hand & trumps) - trumps_out + 3, is_due)),
        row_in(CLOSING[1], ((hand & trumps) >> first(trumps), trumps_out)),
        row_in(CLOSING[2], (_step(shown), draws, is_due, marriage > 0)),
        row_in(CLOSING[3], (_step(other), state.taken[1 - seat] > 0, state.taken[seat] > 0, draws)),
        row_in(CLOSING[4], ((shown + masters(hand, 0)[1]) // 6, size(sure), size(sure & trumps))),
        row_in(CLOSING[5], (likely, draws, trumps_out)),
        row_in(CLOSING[6], (likely, _step(other))),
    )


@compilable
def _rows(state: SixtySix, move: int) -> tuple[int, ...]:
    seat, led, trumps, draws = state.turn, state.led, state.trumps, (state.drawn - STOCK_TOP) // 2
    if move == CLOSE:
        return _closing(state, draws)
    if move >= DRAW:
        row = row_in(DRAWING, (draws,))
        return row, row, row, row, row, row, row
    hand, unseen, tally, other = state.hands[seat], unseen_by_mover(state), state.tallies[seat], state.tallies[1 - seat]
    card = move if move < MARRY else (move - MARRY) * SUIT + QUEEN
    is_trump, face, took, turn_up = trumps >> card & 1, _face(card, trumps), state.taken[seat] > 0, first(state.turn_up)
    # The ace and the ten are mates, as are the king and the queen.
    mate = 1 << (card ^ 1)
    mate_is = 0 if hand & mate else 1 if unseen & mate else 2 if state.gone & mate else 3
    length, held = size(hand & SUIT_OF[card]) - 1, size(hand & trumps)
    higher, trumps_out, suit_out = size(unseen & ABOVE[card]), size(unseen & trumps), size(unseen & SUIT_OF[card])
    if led == NONE:
        if state.closer == NONE:
            plan = row_in(LEADING[5], (face, held, higher, took))
            timing = row_in(LEADING[6], (face, turn_up % SUIT, draws))
        else:
            power, in_reach = is_trump * 2 + (higher > 0), tally + masters(hand, unseen)[1]
            plan = row_in(LEADING[7], (power, held, trumps_out, suit_out))
            timing = row_in(LEADING[8], (power, _step(tally + POINTS[card]), _step(in_reach) // 2))
        return (
            row_in(LEADING[0], (face, mate_is, draws)),
            row_in(LEADING[1], (face, length, suit_out)),
            row_in(LEADING[2], (face, higher, trumps_out)),
            row_in(LEADING[3], (face, higher, _step(tally))),
            row_in(LEADING[4], (face, _step(other), state.taken[1 - seat] > 0)),
            plan,
            timing,
        )
    wins, trick = beaters(led, trumps) >> card & 1, POINTS[led] + POINTS[card]
    way, rest = wins * (1 + is_trump), hand ^ 1 << card
    own, rivals, marriage = tally + wins * trick, other + (1 - wins) * trick, best_marriage(rest, trumps)
    in_reach = own + marriage + masters(rest & trumps, unseen)[1]
    return (
        row_in(REPLYING[0], (face, mate_is, wins, draws // 2)),
        row_in(REPLYING[1], (face, _face(led, trumps), wins)),
        row_in(REPLYING[2], (way, _step(own + marriage), marriage // 20, took)),
        row_in(REPLYING[3], (way, draws, turn_up % SUIT, rest >> first(trumps) & 1)),
        row_in(REPLYING[4], (face, wins, held if is_trump else length, higher)),
        row_in(REPLYING[5], (way, _step(own), _step(rivals))),
        row_in(REPLYING[6], (way, _step(in_reach), held, trumps_out // 2)),
    )


@compilable
def describe(state: SixtySix, move: int, notes: Notes, inputs: Record) -> None:
    inputs.net = 0 if state.closer == NONE else 1 if state.closer == state.turn else 2
    fill(inputs.rows, 0, _rows(state, move))


@compilable
def is_guesswork(state: SixtySix) -> bool:
    """Until the stock is gone, or a closed deal is down to its last cards.

    Solving a deal from its closing on would let the closer see the rival's hand, and make closing look too good.
    """
    if state.turn == NONE:
        return False
    return not state.strict or (state.closer != NONE and size(state.hands[state.turn]) > LAST_CARDS)


@compilable
def choices(state: SixtySix, notes: Notes, listed: Array) -> int:
    """The policy has no opinion of an ending."""
    count = list_bits(listed, 0, 0, sensible(state))
    return count if is_guesswork(state) else 1


POLICY = Policy(NETWORK, choices, describe)
_rate = POLICY.rate


@compilable
def play(state: SixtySix, move: int, notes: Notes) -> None:
    make(state, move)


@compilable
def finish(state: SixtySix, nets: Array, notes: Notes) -> None:
    """The policy plays while it is guesswork, and exact play follows."""
    ratings = scratch(RATINGS)
    while not notes.is_solved and is_guesswork(state):
        _rate(state, nets, notes, ratings)
        make(state, favourite(ratings))
    lead = exact(state)
    state.points[0], state.points[1] = max(lead, 0), max(-lead, 0)


@compilable
def doubt(world: SixtySix, nets: Array, notes: Notes) -> float:
    state, ratings, likelihood, nth = twin(world), scratch(RATINGS), 1.0, 0
    begin(state)
    while notes.past[nth] != NONE:
        move, nth = int(notes.past[nth]), nth + 1
        if state.turn != state.viewer:
            if is_guesswork(state):
                _rate(state, nets, notes, ratings)
                chance = chance_of(ratings, move, SLACK)
            else:
                chance = (sensible(state) >> move & 1) / size(sensible(state))
            likelihood *= (1 - WHIM) * chance + WHIM / size(moves_of(state))
        make(state, move)
    return -math.log(likelihood)
