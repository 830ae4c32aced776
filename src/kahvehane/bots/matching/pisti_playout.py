"""How Pişti is played out, by seats that see only what they may: by a network, or by a plain rule of thumb."""

import numpy as np

from kahvehane.bots.nets.inference import pick_rows
from kahvehane.bots.nets.network import Network
from kahvehane.bots.nets.policy import RATINGS, Policy, favourite
from kahvehane.games.matching.pisti import HAND, JACK_RANK, PISTI
from kahvehane.sim.bits import first, size
from kahvehane.sim.compiled import Array, compilable, inlined
from kahvehane.sim.contract import NONE, after, side_of
from kahvehane.sim.matching.cards import CARDS, OF_RANK, RANK_OF
from kahvehane.sim.matching.pisti import POINTS, Pisti, play_face_up, stake
from kahvehane.sim.records import Record, scratch

TRAITS, VALUES = 6, 512
NETWORK = Network("pisti", widths=(16, 1), rows=TRAITS * VALUES, picked=TRAITS, nets=4)
"""For two, three and four seats, and for partners."""
LAY, MATCH, JACK = range(3)
"""What a card does."""
ALIKE = ((RANK_OF[:, None] == RANK_OF) & (POINTS[:, None] == POINTS)) @ (1 << np.arange(CARDS))
"""By card, those of its rank and its worth."""
PILE_SIZES = np.searchsorted([0, 1, 2, 3, 5, 8], np.arange(CARDS + 1))
"""One of seven, by the cards in the pile."""
CHECKED = 0.5
"""About how many of the true claims are checked."""


@compilable
def choices(state: Pisti, notes: Record, listed: Array) -> int:
    hand, count = state.hands[state.turn], 0
    while hand:
        listed[count], count = first(hand), count + 1
        hand &= ~ALIKE[first(hand)]
    return count


@compilable
def describe(state: Pisti, card: int, notes: Record, inputs: Record) -> None:
    seat, rank, hand = state.turn, RANK_OF[card], state.hands[state.turn]
    rest, unseen, side = hand ^ 1 << card, ~(state.seen | hand), side_of(state, seat)
    does = MATCH if state.top != NONE and rank == RANK_OF[state.top] else JACK if rank == JACK_RANK else LAY
    out, own, later = size(unseen & OF_RANK[rank]), size(rest & OF_RANK[rank]), size(rest)
    pile, points = PILE_SIZES[state.pile_size], min(state.pile_points, 5)
    rounds_left = min(state.stock // (HAND * state.seats), 3)
    jacks_out, jacks_held = size(unseen & OF_RANK[JACK_RANK]), min(size(rest & OF_RANK[JACK_RANK]), 2)
    # In eighths, the chance that the next seat holds any one unseen card.
    risk = min(8 * state.hand_sizes[after(state, seat)] // (state.to_play - later), 4)
    safest, liveliest, others = 4, 0, rest & ~OF_RANK[JACK_RANK]
    while others:
        alike = size(unseen & OF_RANK[RANK_OF[first(others)]])
        safest, liveliest, others = min(safest, alike), max(liveliest, alike), others & others - 1
    ahead = min(max((state.captured[side] - state.captured[side_of(state, after(state, seat))]) // 6 + 2, 0), 4)
    took_last = state.last_capturer != NONE and side_of(state, state.last_capturer) == side
    traits = (
        ((does * 7 + pile) * 6 + points) * 4 + POINTS[card],
        ((does * 4 + out) * 4 + own) * 7 + pile,
        ((does * 4 + later) * 4 + rounds_left) * 5 + jacks_out,
        ((does * 4 + out) * 5 + risk) * 4 + min(pile, 1) + min(points + POINTS[card], 4) // 2,
        (((does * 3 + jacks_held) * 5 + safest) * 4 + liveliest) * 2 + (pile == 0),
        (((does * 5 + ahead) * 4 + later) * 2 + took_last) * 2 + (rounds_left == 0),
    )
    inputs.net = state.seats - 2 + (state.sides < state.seats)
    pick_rows(inputs, traits, VALUES)


POLICY = Policy(NETWORK, choices, describe)
_rate = POLICY.rate


@compilable
def plain_card(state: Pisti) -> int:
    """The card of a player who remembers none: it takes what it can, and else risks the least."""
    hand = rest = state.hands[state.turn]
    later, is_empty = size(hand) - 1, state.top == NONE
    pile, top = state.pile_points + 0.3 * state.pile_size, NONE if is_empty else RANK_OF[state.top]
    held = later / (state.to_play - later)
    best, most = NONE, -np.inf
    while rest:
        card = first(rest)
        rest &= rest - 1
        if RANK_OF[card] == top:
            appeal = pile + POINTS[card] + 3 + PISTI * (state.pile_size == 1)
        elif RANK_OF[card] == JACK_RANK:
            appeal = pile - 0.8 - 2 * PISTI * is_empty
        else:
            own, at_risk = size(hand & OF_RANK[RANK_OF[card]]), pile + POINTS[card] + 1 + PISTI * is_empty
            appeal = 0.1 * (own > 1) - 0.5 * POINTS[card] - (4 - own) * held * at_risk
        if appeal > most:
            best, most = card, appeal
    return best


@inlined
def play(state: Pisti, card: int, notes: Record) -> None:
    """A playout makes no claims. A bluff breaks even, and a true claim is a pişti with a bonus when it is checked."""
    if state.options.bluff and state.pile_size == 1 and RANK_OF[card] == RANK_OF[state.top]:
        state.points[side_of(state, state.turn)] += CHECKED * stake(state)
    play_face_up(state, card)


@compilable
def finish(state: Pisti, nets: Array, notes: Record) -> None:
    ratings = scratch(RATINGS)
    while state.turn != NONE:
        if state.plain >> state.turn & 1:
            play(state, plain_card(state), notes)
        else:
            _rate(state, nets, notes, ratings)
            play(state, favourite(ratings), notes)
