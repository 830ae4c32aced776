"""How Dost Kazığı is played out: by a rule of thumb that sees only what the seat in turn may see."""

from typing import NamedTuple

import numpy as np

from kahvehane.games.matching.dost_kazigi import SEATS
from kahvehane.sim.bits import first, size
from kahvehane.sim.compiled import Array, compilable, inlined
from kahvehane.sim.contract import NONE
from kahvehane.sim.matching.cards import OF_RANK, RANK_OF, ranks_of
from kahvehane.sim.matching.dost_kazigi import POINTS, DostKazigi, on_top, seat_showing, step, top_discard
from kahvehane.sim.records import Record


class Style(NamedTuple):
    """What things are worth to a player. Those that name a card or cards are shares of what these count."""

    shed: float
    loaded: float
    loading: float
    danger_cleared: float
    """Of cards picked up before the seat behind can."""
    loaded_from_pair: float
    added: float
    adding: float
    added_behind: float
    """Of a run that the seat behind may then pass on."""
    discarded: float
    discarded_live: float
    discarded_from_pair: float
    covered: float
    guard_spent: float
    """Of a card that could have passed on a load of its rank."""
    dead_spent: float


PLAIN = Style(1.0, 0.33, 0.1, 0.0, 0.0, 0.33, 0.0, 0.0, -0.05, 0.0, 0.0, 0.0, 0.0, 0.0)
SHARP = Style(
    shed=1.5,
    loaded=0.33,
    loading=8.0,
    danger_cleared=0.45,
    loaded_from_pair=-0.35,
    added=0.8,
    adding=1.6,
    added_behind=-1.2,
    discarded=0.07,
    discarded_live=-1.9,
    discarded_from_pair=0.9,
    covered=-1.1,
    guard_spent=-1.4,
    dead_spent=0.06,
)
"""Tuned as a whole against plain players, so no number means much alone."""


@inlined
def favourite(state: DostKazigi, style: Style) -> int:
    seat, hand = state.turn, state.hands[state.turn]
    later, ranks, unseen = size(hand) - 1, ranks_of(hand), ~(state.seen | hand)
    if not ranks & ranks - 1:
        return first(hand)
    top, held = top_discard(state), later / (state.to_play - later)
    exposed = held * POINTS[first(top)] * size(unseen & OF_RANK[RANK_OF[first(top)]]) if top else 0.0
    best, most = NONE, -np.inf
    while ranks:
        alike, ranks = OF_RANK[first(ranks)], ranks & ranks - 1
        card, own, out = first(hand & alike), size(hand & alike), size(unseen & alike)
        picked, showing = size((state.open_cards | top) & alike), seat_showing(state, alike)
        run = 0 if showing == NONE else size(on_top(state, showing))
        share = style.guard_spent * held * out * (own == 1) + style.dead_spent * (not out)
        if picked or showing == seat:
            shed = run * (showing == seat)
            share += style.shed * shed + style.loaded * (shed + picked + 1) + style.loaded_from_pair * (own > 1)
            appeal = style.loading + POINTS[card] * (share + style.danger_cleared * held * out * (picked + 1))
        elif showing != NONE:
            share += style.added + style.added_behind * held * out * (run + 2) * ((showing + 1) % SEATS == seat)
            appeal = style.adding + POINTS[card] * share
        else:
            share += style.discarded + style.discarded_live * held * out + style.discarded_from_pair * (own > 1)
            appeal = POINTS[card] * share + style.covered * exposed
        if appeal > most:
            best, most = card, appeal
    return best


@compilable
def finish(state: DostKazigi, nets: Array, notes: Record) -> None:
    while state.turn != NONE:
        step(state, favourite(state, PLAIN if state.plain >> state.turn & 1 else SHARP))
