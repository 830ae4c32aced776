"""What the others' bids, trumps and plays say of their hands. It only makes a hand more or less likely."""

from collections.abc import Sequence

import numpy as np
from numba import float64, int64

from kahvehane.bots.nets.policy import RATINGS, Ratings, chance_of
from kahvehane.bots.tricks.counts import in_suit, likely_tricks, longest_suit, pinik_count
from kahvehane.bots.tricks.playout import Notes
from kahvehane.bots.tricks.policy import SHAPE, rate_cards
from kahvehane.games.tricks.masks import FULL
from kahvehane.sim.bits import first, size
from kahvehane.sim.compiled import Array, compilable, kernel
from kahvehane.sim.contract import NONE, Unseen
from kahvehane.sim.records import record_of, scratch, twin
from kahvehane.sim.tricks.hidden import held
from kahvehane.sim.tricks.play import begin_play, play_card
from kahvehane.sim.tricks.state import (
    ASIDE,
    ESLI_IHALELI,
    ESLI_KOZ_MACA,
    PILES,
    PINIK,
    PLACES,
    PLAY,
    SEATS,
    SPADES,
    Tricks,
)

_A_TRICK, _A_TRUMP_SHORT, _A_BURIED_WINNER, _PINIK_POINT, _MOST_DOUBT = 1.8, 2.0, 2.5, 1 / 40, 6.0
"""Doubts: each 1 makes a hand e times less likely."""
_ACES_AND_KINGS = FULL.every("AK")
VAGUENESS, WHIM = 3.0, 0.45
"""Others are read as if they were vaguer than the policy, and played this share of their cards at random."""
END_OF_RUN, INSIDE_RUN = 0.55, 0.25
"""How often, of several cards that play alike, a given one is picked."""
SCEPTICISM = 4
"""A card is taken to have been seen in a hand, and out of it, in so many more worlds than it was."""


@compilable
def _doubt_of_hand(world: Tricks, seat: int, least: float, most: float) -> float:
    hand, trumps = held(world, seat), first(world.trumps) // world.width if world.trumps else NONE
    is_named = world.phase == PLAY and seat == world.bidder
    if world.game == PINIK:
        points, best = pinik_count(hand)
        if is_named:
            return _A_TRUMP_SHORT * (best != trumps)
        return min(_PINIK_POINT * max(least - points, points - most, 0.0), _MOST_DOUBT)
    best = SPADES if world.game <= ESLI_KOZ_MACA else longest_suit(hand)
    trumps = trumps if is_named else best
    tricks, short = likely_tricks(hand, trumps), size(in_suit(hand, best)) - size(in_suit(hand, trumps))
    return _A_TRICK * max(least - tricks, tricks - most, 0.0) + _A_TRUMP_SHORT * short


@compilable
def doubt(world: Tricks, nets: Array, notes: Notes) -> float:
    """Hands should count about what was bid, trumps be the bidder's longest suit, and no winner be buried."""
    total = 0.0
    for seat in range(world.seats):
        if notes.heard >> seat & 1:
            total += _doubt_of_hand(world, seat, notes.least[seat], notes.most[seat])
    if world.seats < SEATS and world.phase == PLAY:
        total += _A_BURIED_WINNER * size(world.hands[ASIDE + world.bidder] & (world.trumps | _ACES_AND_KINGS))
    return total


@compilable
def _chance_of(ratings: Ratings, card: int) -> float:
    """A seat that holds only this card of a run is likelier to have played it than one that has its equals too."""
    nth = 0
    while not ratings.choices[nth] & card:
        nth += 1
    run = ratings.choices[nth]
    share = 1.0 if run == card else INSIDE_RUN if run & card - 1 and run >= 2 * card else END_OF_RUN
    return share * ((1 - WHIM) * chance_of(ratings, run, VAGUENESS) + WHIM / ratings.count)


@kernel((SHAPE.record, record_of(Tricks), int64[::1], int64, float64[:, ::1]))
def explain_plays(nets: Array, worlds: Array, cards: Array, watched: int, chances: Array) -> None:
    """Multiply into `chances`, by world and seat, how likely the `watched` seats (a bit for each) were to play these
    cards. An open hand's plays count as those of the bidder, who made them."""
    ratings = scratch(RATINGS)
    for world in range(len(worlds)):
        state = twin(worlds[world])
        for seat in range(state.seats):
            state.hands[seat] = held(state, seat)
        state.turn = state.opener
        begin_play(state)
        for card in cards:
            is_open = state.contract == ESLI_IHALELI and state.turn == state.bidder ^ 2
            player = state.bidder if is_open else state.turn
            if watched >> player & 1 and state.allowed != card:
                rate_cards(state, nets, ratings)
                chances[world, player] *= _chance_of(ratings, card)
            play_card(state, card)


def weights_after(cards: Sequence[int], nets: Array, known: Tricks, unseen: Unseen, worlds: Array) -> Array:
    """Weights that lean towards giving each seat the cards with which, in these worlds, its plays were likely ones.

    Weighing whole worlds would waste most of them, since few suit all three of the others at once.
    """
    watched, chances = set(unseen.homes) & set(range(known.seats)), np.ones((len(worlds), SEATS))
    explain_plays(nets, worlds, np.array(cards), sum(1 << seat for seat in watched), chances)
    (places, copies), leans = np.unique(unseen.pieces, return_counts=True), np.ones((PILES, PLACES))
    for seat in watched:
        counts = (worlds["hands"][:, seat] - known.hands[seat] >> places[:, None] & (1 << known.step) - 1).astype(float)
        weighed = np.einsum("cw,w->c", counts, chances[:, seat] / chances[:, seat].mean())
        leans[seat, places] = _odds(weighed, copies * len(worlds)) / _odds(counts.sum(1), copies * len(worlds))
    return np.asarray(unseen.weights * leans[list(unseen.homes)])


def _odds(times: Array, out_of: Array) -> Array:
    return np.asarray((times + SCEPTICISM) / (out_of - times + SCEPTICISM))
