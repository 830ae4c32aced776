"""Pişti for kernels: its rules, and a rule of thumb that sees only what the seat in turn may see."""

from typing import NamedTuple

import numpy as np

from kahvehane.bots.bits import first, size
from kahvehane.bots.compiled import Array, compilable, kernel
from kahvehane.bots.matching.cards import CARDS, NONE, RANK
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
from kahvehane.games.matching import pisti
from kahvehane.games.matching.pisti import HAND, MOST_CARDS, PISTI

JACK = RANK[pisti.JACK]
POINTS = np.array([pisti.CARD_POINTS.get(card, 0) for card in CARDS])
DEAL = layout(
    "seats sides jack_pisti last_pisti turn sharp"
    " to_play top pile_cards pile_points last_side closed closed_side drawn",
    hands=4,
    hidden=4,
    gone=13,
    points=4,
    captured=4,
    stock=40,
)
"""`hidden` counts each seat's unseen cards, and `closed` those dealt face down, which are `closed_side`'s or else
still in the pile. `top` is a rank, `gone` is by rank, and `sharp` has a bit for each seat that plays `SHARP`."""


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
def play(deal: Deal, card: int) -> None:
    seat, rank = deal.turn, card >> 2
    deal.hands[seat] ^= 1 << card
    deal.gone[rank] += 1
    deal.to_play -= 1
    deal.pile_cards += 1
    deal.pile_points += POINTS[card]
    if rank == deal.top and deal.pile_cards == 2 and (deal.to_play or deal.last_pisti):
        deal.pile_points += deal.jack_pisti if rank == JACK else PISTI
    if rank == deal.top or (rank == JACK and deal.top != NONE):
        deal.last_side = seat % deal.sides
        _take_pile(deal)
    else:
        deal.top = rank
    deal.turn = seat + 1 if seat + 1 < deal.seats else 0
    if not deal.to_play:
        _score(deal)
    elif not deal.hands[deal.turn]:
        deal_again(deal, deal.seats, HAND)


@compilable
def _take_pile(deal: Deal) -> None:
    deal.points[deal.last_side] += deal.pile_points
    deal.captured[deal.last_side] += deal.pile_cards
    deal.top, deal.pile_cards, deal.pile_points = NONE, 0, 0


@compilable
def _score(deal: Deal) -> None:
    _take_pile(deal)
    most, holder = 0, NONE
    for side in range(deal.sides):
        if deal.captured[side] >= most:
            most, holder = deal.captured[side], side if deal.captured[side] > most else NONE
    if holder != NONE:
        deal.points[holder] += MOST_CARDS


@compilable
def favourite(deal: Deal, style: Style) -> int:
    hand = rest = deal.hands[deal.turn]
    later = size(hand) - 1
    if not later:
        return first(hand)
    pile = deal.pile_points + style.a_card * deal.pile_cards
    held = later / (deal.to_play - later)
    best, most = NONE, -np.inf
    while rest:
        card = first(rest)
        rest &= rest - 1
        rank = card >> 2
        if rank == deal.top:
            appeal = pile + POINTS[card] + style.capture + PISTI * (deal.pile_cards == 1)
        elif rank == JACK:
            appeal = pile - style.jack_kept - style.jack_kept_a_turn * later - 2 * PISTI * (deal.top == NONE)
            appeal -= style.jack_kept_for_the_end * (deal.to_play <= HAND * deal.seats)
        else:
            own = size(hand >> 4 * rank & 15)
            out = 4 - own - style.counting * deal.gone[rank]
            at_risk = style.pile_at_risk * (pile + POINTS[card] + 1) + style.pisti_at_risk * PISTI * (deal.top == NONE)
            appeal = (
                style.pair * (own > 1) - style.points_laid * POINTS[card] - out * (held * at_risk + style.live_rank)
            )
        if appeal > most:
            best, most = card, appeal
    return best


@compilable
def lay_out(deal: Deal, pack: Array) -> None:
    """The pack has the hidden hands, the closed cards and then the stock."""
    place = deal_hidden(deal.hands, deal.hidden, pack)
    for _ in range(deal.closed):
        if deal.closed_side == NONE:
            deal.pile_points += POINTS[pack[place]]
        else:
            deal.points[deal.closed_side] += POINTS[pack[place]]
        place += 1
    stock_up(deal, pack, place)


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
            for side in range(deal.sides):
                points[world, move, side] = deal.points[side]
