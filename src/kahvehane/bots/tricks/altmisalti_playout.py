"""How 66 is played out by a seat that sees only its own cards. The policy is linear, by the kind of move."""

import math
from typing import Annotated

import numpy as np

from kahvehane.bots.nets.inference import pick_rows
from kahvehane.bots.nets.network import Network
from kahvehane.bots.nets.policy import RATINGS, Policy, chance_of, favourite
from kahvehane.bots.tricks.altmisalti_ending import exact, sensible
from kahvehane.games.tricks.altmisalti import GOAL
from kahvehane.sim.bits import first, size
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, list_bits
from kahvehane.sim.records import Record, scratch, twin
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

# The kinds of move. A lead and a reply are each of three: with the stock open, by the closer, and by the other.
LEADING, REPLYING, CLOSING, DRAWING = 0, 3, 6, 7
TRAITS, VALUES = 7, 512
NETWORK = Network("altmisalti", widths=(1,), rows=TRAITS * VALUES, picked=TRAITS, nets=DRAWING + 1)
QUEEN = 2
"""Its place in a suit."""
LAST_CARDS = 3
STEPS = 13
SLACK = 0.2
"""In game points. A rival is taken to choose a move e times less often for each such loss of rating."""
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
    likely = min(shown + sure_points + 2 * size(sure), 88) * 2 // 11
    at_most = min(shown + masters(hand, 0)[1], 99) // 6
    control = min(max(size(hand & trumps) - trumps_out + 3, 0), 5)
    return (
        (likely * 6 + control) * 2 + is_due,
        ((hand & trumps) >> first(trumps)) * 6 + trumps_out,
        ((_step(shown) * 6 + draws) * 2 + is_due) * 2 + (marriage > 0),
        ((_step(other) * 2 + (state.taken[1 - seat] > 0)) * 2 + (state.taken[seat] > 0)) * 6 + draws,
        (at_most * 7 + size(sure)) * 4 + min(size(sure & trumps), 3),
        (likely * 6 + draws) * 5 + min(trumps_out, 4),
        likely * STEPS + _step(other),
    )


@compilable
def _traits(state: SixtySix, move: int) -> tuple[int, tuple[int, ...]]:
    """The kind of move, and the value of each trait."""
    seat, led, trumps, draws = state.turn, state.led, state.trumps, (state.drawn - STOCK_TOP) // 2
    if move == CLOSE:
        return CLOSING, _closing(state, draws)
    if move >= DRAW:
        return DRAWING, (draws, draws, draws, draws, draws, draws, draws)
    hand, unseen, tally, other = state.hands[seat], unseen_by_mover(state), state.tallies[seat], state.tallies[1 - seat]
    card = move if move < MARRY else (move - MARRY) * SUIT + QUEEN
    is_trump, face, took, turn_up = trumps >> card & 1, _face(card, trumps), state.taken[seat] > 0, first(state.turn_up)
    # The ace and the ten are mates, as are the king and the queen.
    mate = 1 << (card ^ 1)
    mate_is = 0 if hand & mate else 1 if unseen & mate else 2 if state.gone & mate else 3
    length, held = min(size(hand & SUIT_OF[card]), 4) - 1, min(size(hand & trumps), 3)
    higher, trumps_out = min(size(unseen & ABOVE[card]), 2), size(unseen & trumps)
    role = 0 if state.closer == NONE else 1 if state.closer == seat else 2
    if led == NONE:
        if role:
            power, in_reach = is_trump * 2 + (higher > 0), tally + masters(hand, unseen)[1]
            plan = ((power * 4 + held) * 4 + min(trumps_out, 3)) * 6 + size(unseen & SUIT_OF[card])
            timing = (power * STEPS + _step(tally + POINTS[card])) * 7 + _step(in_reach) // 2
        else:
            plan = ((face * 4 + held) * 2 + (higher > 0)) * 2 + took
            timing = (face * 6 + turn_up % SUIT) * 6 + draws
        return LEADING + role, (
            (face * 4 + mate_is) * 6 + draws,
            (face * 4 + length) * 6 + size(unseen & SUIT_OF[card]),
            (face * 3 + higher) * 6 + trumps_out,
            (face * 3 + higher) * STEPS + _step(tally),
            (face * STEPS + _step(other)) * 2 + (state.taken[1 - seat] > 0),
            plan,
            timing,
        )
    wins, trick = beaters(led, trumps) >> card & 1, POINTS[led] + POINTS[card]
    way, rest = wins * (1 + is_trump), hand ^ 1 << card
    own, rivals, marriage = tally + wins * trick, other + (1 - wins) * trick, best_marriage(rest, trumps)
    in_reach = own + marriage + masters(rest & trumps, unseen)[1]
    return REPLYING + role, (
        ((face * 4 + mate_is) * 2 + wins) * 3 + draws // 2,
        (face * 12 + _face(led, trumps)) * 2 + wins,
        ((way * STEPS + _step(own + marriage)) * 3 + marriage // 20) * 2 + took,
        ((way * 6 + draws) * 6 + turn_up % SUIT) * 2 + (rest >> first(trumps) & 1),
        ((face * 2 + wins) * 4 + (held if is_trump else length)) * 3 + higher,
        (way * STEPS + _step(own)) * STEPS + _step(rivals),
        ((way * STEPS + _step(in_reach)) * 4 + held) * 3 + trumps_out // 2,
    )


@compilable
def describe(state: SixtySix, move: int, notes: Notes, inputs: Record) -> None:
    inputs.net, traits = _traits(state, move)
    pick_rows(inputs, traits, VALUES)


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
