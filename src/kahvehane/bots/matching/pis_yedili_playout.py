"""How Pis Yedili is played out: by a rule of thumb that sees only what the seat in turn may see."""

from typing import NamedTuple

import numpy as np

from kahvehane.sim.bits import first, size
from kahvehane.sim.chance import below
from kahvehane.sim.compiled import Array, compilable, inlined
from kahvehane.sim.contract import NONE
from kahvehane.sim.matching.cards import OF_RANK, OF_SUIT, RANK_OF, SUIT_COUNT, SUIT_OF
from kahvehane.sim.matching.pis_yedili import (
    CALLED,
    JACK,
    JACKS,
    PLAY_OF,
    POINTS,
    REVERSE,
    SEVEN,
    SKIP,
    PisYedili,
    fitting,
    held_after,
    must_call,
    neighbour,
    step,
    without_a_card,
)
from kahvehane.sim.records import Record


class Style(NamedTuple):
    """What playing a card is worth to a player. Danger is 1 when a seat has one card left, and less with more."""

    points: float
    points_in_danger: float
    suit_left: float
    """For each card of the suit that stays in the hand."""
    suit_emptied: float
    rank_left: float
    suit_gone: float
    next_lacks: float
    next_lacks_in_danger: float
    jack: float
    jack_in_danger: float
    jack_of_few: float
    seven: float
    seven_at_danger: float
    seven_of_two: float
    skip: float
    skip_at_danger: float
    skip_to_myself: float
    reverse_from_danger: float


PLAIN = Style(1.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, -40.0, 0.0, 0.0, 3.0, 3.0, 0.0, 1.0, 0.0, 0.0, 0.0)
SHARP = Style(
    points=1.1,
    points_in_danger=1.9,
    suit_left=2.0,
    suit_emptied=-4.0,
    rank_left=1.9,
    suit_gone=2.2,
    next_lacks=10.0,
    next_lacks_in_danger=-6.0,
    jack=-63.0,
    jack_in_danger=70.0,
    jack_of_few=-123.0,
    seven=-15.0,
    seven_at_danger=42.0,
    seven_of_two=-12.0,
    skip=0.6,
    skip_at_danger=6.0,
    skip_to_myself=14.5,
    reverse_from_danger=2.5,
)
"""Tuned as a whole against plain players, so no number means much alone."""


@compilable
def _best_suit(plain: int, lacked: int) -> int:
    """For a jack to name: the longest, and of those one that the next seat lacks."""
    best, most = 0, -1
    for suit in range(SUIT_COUNT):
        length = 2 * size(plain & OF_SUIT[suit]) + (suit == lacked)
        if length > most:
            best, most = suit, length
    return best


@inlined
def favourite(state: PisYedili, style: Style) -> int:
    seat, rest, sizes = state.turn, fitting(state), state.hand_sizes
    if not rest:
        return without_a_card(state)
    call = CALLED if must_call(state) else 0
    if not rest & (rest - 1 | JACKS):
        return int(PLAY_OF[first(rest)] + call)
    ahead, behind = neighbour(state, seat, state.direction), neighbour(state, seat, -state.direction)
    at_next, at_last = 1 / sizes[ahead], 1 / sizes[behind]
    danger = max(at_next, at_last, 1 / sizes[neighbour(state, ahead, state.direction)] if state.seats > 3 else 0.0)
    best, most = NONE, -np.inf
    while rest:
        card = first(rest)
        rest &= rest - 1
        rank, left = RANK_OF[card], held_after(state, seat, card)
        suit = _best_suit(left & ~JACKS, state.lacks[ahead]) if rank == JACK else SUIT_OF[card]
        in_suit, of_rank = size(left & ~JACKS & OF_SUIT[suit]), size(left & OF_RANK[rank])
        appeal = style.suit_left * in_suit + style.suit_emptied * (not in_suit) + style.rank_left * of_rank
        appeal += style.suit_gone * size(state.under & OF_SUIT[suit])
        appeal += (style.points + style.points_in_danger * danger) * POINTS[card]
        if rank == JACK:
            appeal += style.jack + style.jack_in_danger * danger + style.jack_of_few / sizes[seat]
        if rank == SEVEN:
            appeal += style.seven + style.seven_at_danger * at_next + style.seven_of_two * (of_rank > 0)
        elif rank == SKIP:
            appeal += style.skip + style.skip_at_danger * at_next + style.skip_to_myself * (ahead == behind) * in_suit
        elif rank == REVERSE:
            appeal += style.reverse_from_danger * (at_next - at_last)
        elif state.lacks[ahead] == suit:
            appeal += style.next_lacks + style.next_lacks_in_danger * at_next
        if appeal > most:
            best, most = PLAY_OF[card] + (suit if rank == JACK else 0), appeal
    return best + call


@compilable
def finish(state: PisYedili, nets: Array, notes: Record) -> None:
    """A rival is sharp in one world of four."""
    sharp = ~state.plain & below(state, 1 << state.seats) | 1 << state.viewer
    while state.turn != NONE:
        step(state, favourite(state, SHARP if sharp >> state.turn & 1 else PLAIN))
