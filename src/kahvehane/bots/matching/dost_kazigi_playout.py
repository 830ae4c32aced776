"""Dost Kazığı for kernels, by rank alone: its rules, and a rule of thumb that sees only what a seat may see."""

from typing import NamedTuple

import numpy as np

from kahvehane.bots.compiled import Array, compilable, kernel
from kahvehane.bots.matching.cards import NONE
from kahvehane.bots.matching.search import (
    KNOWN,
    TRIAL,
    WORLD,
    Deal,
    deal_again,
    deal_hidden,
    layout,
    signature,
    stock_up,
)
from kahvehane.engine.cards import RANKS
from kahvehane.games.matching.dost_kazigi import HAND, PENALTY, SEATS
from kahvehane.sim.bits import first, size

POINTS = np.array([*(PENALTY[rank] for rank in RANKS), 0])
"""By rank, and nothing for `NONE`."""
MOST_RUNS = 27
DEAL = layout(
    "turn sharp to_play discarded drawn",
    hands=SEATS,
    hidden=SEATS,
    gone=13,
    open_cards=13,
    points=SEATS,
    depths=SEATS,
    ranks=(SEATS, MOST_RUNS),
    lengths=(SEATS, MOST_RUNS),
    discards=49,
    stock=32,
)
"""A penalty pile is its runs of one rank, each of two cards at least. It and the discards start with a `NONE`, so that
`depths` and `discarded` point at the top. `sharp` has a bit for each seat that plays `SHARP`."""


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


@compilable
def _showing(deal: Deal, rank: int) -> int:
    for seat in range(SEATS):
        if deal.ranks[seat, deal.depths[seat]] == rank:
            return seat
    return NONE


@compilable
def play(deal: Deal, card: int) -> None:
    seat, rank = deal.turn, card >> 2
    deal.hands[seat] ^= 1 << card
    deal.gone[rank] += 1
    deal.to_play -= 1
    deal.turn = (seat + 1) % SEATS
    matched, deal.open_cards[rank] = deal.open_cards[rank], 0
    if deal.discards[deal.discarded] == rank:
        deal.discarded -= 1
        matched += 1
    if deal.ranks[seat, deal.depths[seat]] == rank:
        shed = deal.lengths[seat, deal.depths[seat]]
        deal.depths[seat] -= 1
        deal.points[seat] -= shed * POINTS[rank]
        matched += shed
    victim = deal.turn if matched else _showing(deal, rank)
    if victim == NONE:
        deal.discarded += 1
        deal.discards[deal.discarded] = rank
    else:
        depth = deal.depths[victim]
        if deal.ranks[victim, depth] != rank:
            depth = deal.depths[victim] = depth + 1
            deal.ranks[victim, depth], deal.lengths[victim, depth] = rank, 0
        deal.lengths[victim, depth] += matched + 1
        deal.points[victim] += (matched + 1) * POINTS[rank]
    if deal.to_play and not deal.hands[deal.turn]:
        deal_again(deal, SEATS, HAND)


@compilable
def favourite(deal: Deal, style: Style) -> int:
    seat = deal.turn
    hand = rest = deal.hands[seat]
    later = size(hand) - 1
    if not later:
        return first(hand)
    top, held = deal.discards[deal.discarded], later / (deal.to_play - later)
    exposed = 0.0 if top == NONE else held * POINTS[top] * (4 - deal.gone[top] - size(hand >> 4 * top & 15))
    best, most = NONE, -np.inf
    while rest:
        card = first(rest)
        rank = card >> 2
        rest &= ~(15 << 4 * rank)
        own, showing = size(hand >> 4 * rank & 15), _showing(deal, rank)
        out, picked = 4 - own - deal.gone[rank], deal.open_cards[rank] + (rank == top)
        run = 0 if showing == NONE else deal.lengths[showing, deal.depths[showing]]
        share = style.guard_spent * held * out * (own == 1) + style.dead_spent * (not out)
        if picked or showing == seat:
            shed = run * (showing == seat)
            share += style.shed * shed + style.loaded * (shed + picked + 1) + style.loaded_from_pair * (own > 1)
            appeal = style.loading + POINTS[rank] * (share + style.danger_cleared * held * out * (picked + 1))
        elif showing != NONE:
            share += style.added + style.added_behind * held * out * (run + 2) * ((showing + 1) % SEATS == seat)
            appeal = style.adding + POINTS[rank] * share
        else:
            share += style.discarded + style.discarded_live * held * out + style.discarded_from_pair * (own > 1)
            appeal = POINTS[rank] * share + style.covered * exposed
        if appeal > most:
            best, most = card, appeal
    return best


@compilable
def lay_out(deal: Deal, pack: Array) -> None:
    """The pack has the hidden hands and then the stock."""
    stock_up(deal, pack, deal_hidden(deal.hands, deal.hidden, pack))


@kernel(signature(DEAL))
def play_out(deals: Array, packs: Array, moves: Array, points: Array, seed: int) -> None:
    for world in range(len(packs)):
        deals[WORLD] = deals[KNOWN]
        lay_out(deals[WORLD], packs[world])
        deals[WORLD].sharp |= seed + world  # Each rival is sharp in half of the worlds.
        for move in range(len(moves)):
            deals[TRIAL] = deals[WORLD]
            deal = deals[TRIAL]
            play(deal, moves[move])
            while deal.to_play:
                play(deal, favourite(deal, SHARP if deal.sharp >> deal.turn & 1 else PLAIN))
            for seat in range(SEATS):
                points[world, move, seat] = -deal.points[seat]
