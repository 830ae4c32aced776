"""How Pişti is played out, by seats that see only what they may: by a network, or by a plain rule of thumb.

The cards still to be dealt do not depend on the play, so a playout may stop at the end of the hand, and have the
network value the pile and the cards captured.
"""

from typing import Annotated

import numpy as np

from kahvehane.bots.matching.pisti_network import (
    NETWORK,
    POLICY,
    SLACK,
    choices,
    describe_prospects,
    note_signals,
    rate,
)
from kahvehane.bots.nets.inference import evaluate, item
from kahvehane.bots.nets.policy import RATINGS, Ratings, favourite
from kahvehane.bots.search.rollouts import Rollouts
from kahvehane.bots.search.sampler import Stride
from kahvehane.games.matching.pisti import JACK_RANK, PISTI
from kahvehane.sim.bits import size
from kahvehane.sim.chance import uniform
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, side_of
from kahvehane.sim.matching.cards import IN_A_SUIT, OF_RANK, RANK_OF
from kahvehane.sim.matching.pisti import MODEL, POINTS, SEATS, Pisti, add_face_down, play_face_up, stake
from kahvehane.sim.records import record_of, scratch

INPUTS = NETWORK.inputs
CHECKED = 0.5
"""About how many of the true claims are checked."""
GUMBEL_NOISE = np.random.RandomState(0).gumbel(size=256)
"""Added to ratings, it draws a choice from their softmax. A world gives each card the same in all its playouts."""


class Notes:
    plain_chances: Annotated[Array, float, SEATS]
    """By seat, the chance that it is a plain player."""
    slack: float
    """Another seat plays a card e times less often for each such loss of rating. With 0 it plays its favourite."""
    more_hands: int
    """How many a playout plays after the present one, if the deal has them."""


@compilable
def rate_plainly(state: Pisti, notes: Notes, ratings: Ratings) -> None:
    """As a player who remembers no cards: it takes what it can, and else risks the least."""
    hand, later, is_empty = state.hands[state.turn], state.hand_sizes[state.turn] - 1, state.top == NONE
    pile, top = state.pile_points + 0.3 * state.pile_size, NONE if is_empty else RANK_OF[state.top]
    held, ratings.count = later / (state.to_play - later), choices(state, notes, ratings.choices)
    for nth in range(ratings.count):
        card = ratings.choices[nth]
        if RANK_OF[card] == top:
            appeal = pile + POINTS[card] + 3 + PISTI * (state.pile_size == 1)
        elif RANK_OF[card] == JACK_RANK:
            appeal = pile - 0.8 - 2 * PISTI * is_empty
        else:
            own, at_risk = size(hand & OF_RANK[RANK_OF[card]]), pile + POINTS[card] + 1 + PISTI * is_empty
            appeal = 0.1 * (own > 1) - 0.5 * POINTS[card] - (4 - own) * held * at_risk
        ratings.scores[nth] = appeal / SLACK


@compilable
def play(state: Pisti, card: int, notes: Notes) -> None:
    """A playout makes no claims. A bluff breaks even, and a true claim is a pişti with a bonus when it is checked."""
    if state.options.bluff and state.pile_size == 1 and RANK_OF[card] == RANK_OF[state.top]:
        state.points[side_of(state, state.turn)] += CHECKED * stake(state)
    if state.hand_sizes[state.turn] > 1:
        note_signals(state, card)
    else:
        for rank in range(IN_A_SUIT):
            state.signals[state.turn, rank] = 0
    play_face_up(state, card)


@compilable
def play_hand(state: Pisti, nets: Array, notes: Notes) -> None:
    """Play until new hands are dealt, or the deal is over."""
    ratings, stock = scratch(RATINGS), state.stock
    while state.turn != NONE and state.stock == stock:
        if state.plain >> state.turn & 1:
            rate_plainly(state, notes, ratings)
        else:
            rate(state, nets, notes, ratings)
        for nth in range(ratings.count * (state.turn != state.viewer)):
            ratings.scores[nth] += notes.slack * GUMBEL_NOISE[np.int64(state.luck) >> ratings.choices[nth] & 255]
        play(state, favourite(ratings), notes)


@compilable
def add_prospects(state: Pisti, nets: Array) -> None:
    """Between two hands, turn `points` into an estimate for the deal, less a part that no play so far could change."""
    inputs = scratch(INPUTS)
    add_face_down(state)
    for side in range(state.sides):
        describe_prospects(state, side, inputs)
        state.points[side] += SLACK * item(evaluate(nets, inputs), 0)


@compilable
def finish(state: Pisti, nets: Array, notes: Notes) -> None:
    state.plain = 0
    for seat in range(state.seats):
        state.plain |= (uniform(state) < notes.plain_chances[seat]) << seat
    for _ in range(1 + notes.more_hands):
        play_hand(state, nets, notes)
    if state.turn != NONE:
        add_prospects(state, nets)


ROLLOUTS = Rollouts(MODEL, finish, POLICY, np.zeros(1, record_of(Notes)), play, stride=Stride(1, 1.5))
