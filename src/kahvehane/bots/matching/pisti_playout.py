"""How Pişti is played out: by a rule of thumb that sees only what the seat in turn may see."""

from typing import NamedTuple

import numpy as np

from kahvehane.games.matching.pisti import HAND, JACK_RANK, PISTI
from kahvehane.sim.bits import first, size
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE
from kahvehane.sim.matching.cards import OF_RANK, RANK_OF
from kahvehane.sim.matching.pisti import POINTS, Pisti, step
from kahvehane.sim.records import Record


class Style(NamedTuple):
    """What things are worth to a player, in points."""

    counting: float
    """1 for one that remembers the cards played."""
    a_card: float
    capture: float
    jack_kept: float
    jack_kept_a_turn: float
    jack_kept_for_the_end: float
    pile_at_risk: float
    pisti_at_risk: float
    points_laid: float
    pair: float
    live_rank: float
    """Of each unseen card that a card kept might capture."""


PLAIN = Style(0.0, 0.3, 3.0, 0.8, 0.0, 0.0, 1.0, 1.0, 0.5, 0.1, 0.0)
SHARP = Style(
    counting=1.0,
    a_card=0.2,
    capture=5.5,
    jack_kept=3.4,
    jack_kept_a_turn=-0.4,
    jack_kept_for_the_end=-0.7,
    pile_at_risk=3.4,
    pisti_at_risk=2.6,
    points_laid=0.15,
    pair=1.2,
    live_rank=-0.05,
)
"""Tuned as a whole against plain players, so no number means much alone."""


@compilable
def favourite(state: Pisti, style: Style) -> int:
    hand = rest = state.hands[state.turn]
    later, is_empty = size(hand) - 1, state.top == NONE
    if not later:
        return first(hand)
    pile, top = state.pile_points + style.a_card * state.pile_size, NONE if is_empty else RANK_OF[state.top]
    held = later / (state.to_play - later)
    best, most = NONE, -np.inf
    while rest:
        card = first(rest)
        rest &= rest - 1
        rank = RANK_OF[card]
        if rank == top:
            appeal = pile + POINTS[card] + style.capture + PISTI * (state.pile_size == 1)
        elif rank == JACK_RANK:
            appeal = pile - style.jack_kept - style.jack_kept_a_turn * later - 2 * PISTI * is_empty
            appeal -= style.jack_kept_for_the_end * (state.to_play <= HAND * state.seats)
        else:
            own = size(hand & OF_RANK[rank])
            out = 4 - own - style.counting * size(state.seen & OF_RANK[rank])
            at_risk = style.pile_at_risk * (pile + POINTS[card] + 1) + style.pisti_at_risk * PISTI * is_empty
            appeal = (
                style.pair * (own > 1) - style.points_laid * POINTS[card] - out * (held * at_risk + style.live_rank)
            )
        if appeal > most:
            best, most = card, appeal
    return best


@compilable
def finish(state: Pisti, nets: Array, notes: Record) -> None:
    while state.turn != NONE:
        step(state, favourite(state, PLAIN if state.plain >> state.turn & 1 else SHARP))
