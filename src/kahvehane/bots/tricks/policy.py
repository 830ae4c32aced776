"""The learned policy at work: it plays deals out, and says how well a rival's past plays fit a guess at its hand."""

import math
from typing import Annotated

import numpy as np
from numba import int64

from kahvehane.bots.compiled import Array, compilable, inlined, kernel
from kahvehane.bots.structs import record_of
from kahvehane.bots.tricks.deals import (
    DEAL,
    ESLI_IHALELI,
    MOST_TRICKS,
    PILES,
    Deal,
    begin,
    first_run,
    holding,
    put,
    run_in,
    suit_of,
    unsigned,
)
from kahvehane.bots.tricks.features import card_rows, first_row, suit_rows, threats, trick_rows
from kahvehane.bots.tricks.network import LOGIT, POLICY, add_rows, at_rest, rating

DOUBT, WHIM = 3.0 * LOGIT, 0.45
"""Others are read as if they were vaguer than the policy, and played this share of their cards at random."""
END_OF_RUN, INSIDE_RUN = 0.55, 0.25
"""How often, of several cards that play alike, a given one is picked."""


class Ratings:
    """Room for the cards allowed, in runs that play alike, and for what the policy makes of each."""

    runs: Annotated[Array, MOST_TRICKS]
    scores: Annotated[Array, MOST_TRICKS]


RATINGS = record_of(Ratings)


@inlined
def is_forced(deal: Deal) -> bool:
    return first_run(deal, deal.allowed) == deal.allowed


@compilable
def rate(deal: Deal, policy: object, ratings: Ratings) -> int:
    """Fill in `ratings`, and return how many there are."""
    first, out, cards, count = first_row(deal), threats(deal), deal.allowed, 0
    for_trick = add_rows(at_rest(), policy, first, trick_rows(deal, out))
    while cards:
        suit = suit_of(deal, cards)
        for_suit = add_rows(for_trick, policy, first, suit_rows(deal, suit, out))
        held = holding(deal, cards, suit.at)
        cards ^= held << suit.at
        while held:
            run = run_in(deal, suit, held)
            units = add_rows(for_suit, policy, first, card_rows(deal, suit, out, run))
            ratings.runs[unsigned(count)], ratings.scores[unsigned(count)] = run << suit.at, rating(units)
            held, count = held ^ run, count + 1
    return count


@inlined
def favourite(deal: Deal, ratings: Ratings, count: int) -> int:
    """The card rated best, once the seat's slips are added."""
    deal.luck = deal.luck * 6364136223846793005 + 1442695040888963407
    best, run, luck, slip = -(1 << 30), 0, deal.luck >> 8, deal.slips[unsigned(deal.turn)]
    for place in range(count):
        score = ratings.scores[place] + ((luck >> 2 * place & 15) * slip >> 4)
        run, best = ratings.runs[place] if score > best else run, max(score, best)
    return run & -run


@compilable
def finish(deal: Deal, policy: object, ratings: Ratings) -> None:
    while deal.left:
        lowest = deal.allowed & -deal.allowed
        put(deal, lowest if is_forced(deal) else favourite(deal, ratings, rate(deal, policy, ratings)))


@compilable
def _chance_of(card: int, ratings: Ratings, count: int) -> float:
    """A seat that holds only this card of a run is likelier to have played it than one that has its equals too."""
    own = 0
    while not ratings.runs[own] & card:
        own += 1
    odds = 0.0
    for place in range(count):
        odds += math.exp((ratings.scores[place] - ratings.scores[own]) / DOUBT)
    run = ratings.runs[own]
    share = 1.0 if run == card else INSIDE_RUN if run & card - 1 and run >= 2 * card else END_OF_RUN
    return share * ((1 - WHIM) / odds + WHIM / count)


@kernel((DEAL, int64[::1], int64, POLICY))
def replay(deals: Array, history: Array, watched: int, policies: Array) -> Array:
    """Bring each deal from its first lead through these cards. Returns, by deal and seat, how likely the plays of the
    `watched` seats (a bit for each) were. An open hand's plays count as those of the bidder, who made them."""
    chances, ratings = np.empty((len(deals), PILES)), np.empty(1, RATINGS)
    for number in range(len(deals)):
        deal = deals[number]
        begin(deal)
        for seat in range(PILES):
            chances[number, seat] = 1
        for card in history:
            if watched >> deal.turn & 1 and deal.allowed != card:
                is_open = deal.contract == ESLI_IHALELI and deal.turn == deal.bidder ^ 2
                count = rate(deal, policies[deal.contract], ratings[0])
                chances[number, deal.bidder if is_open else deal.turn] *= _chance_of(card, ratings[0], count)
            put(deal, card)
    return chances


@kernel((DEAL, int64, POLICY, DEAL))
def play_out(deals: Array, card: int, policies: Array, ends: Array) -> None:
    """Write in `ends` how each deal finishes after this card or, given 0, from its first lead."""
    ratings = np.empty(1, RATINGS)
    for number in range(len(deals)):
        ends[number] = deals[number]
        deal = ends[number]
        if card:
            put(deal, card)
        else:
            begin(deal)
        finish(deal, policies[deal.contract], ratings[0])
