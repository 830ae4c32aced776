"""What the others' bids, trumps and plays say of their hands. It only makes a hand more or less likely."""

import math

from kahvehane.bots.nets.policy import RATINGS, Ratings, chance_of
from kahvehane.bots.tricks.calls import calls
from kahvehane.bots.tricks.counts import in_suit, longest_suit
from kahvehane.bots.tricks.features import first_run
from kahvehane.bots.tricks.playout import Notes
from kahvehane.bots.tricks.policy import rate_calls, rate_cards
from kahvehane.games.tricks.masks import FULL
from kahvehane.sim.bits import last, size
from kahvehane.sim.chance import below
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.records import scratch, twin
from kahvehane.sim.tricks.hidden import held
from kahvehane.sim.tricks.phases import EVERYONE, begin_deal, prepare
from kahvehane.sim.tricks.play import begin_play, put
from kahvehane.sim.tricks.state import (
    ASIDE,
    BID,
    ESLI_IHALELI,
    FIRST_PENALTY,
    KING,
    KOZ,
    PINIK,
    PLAY,
    SEATS,
    WIDTH,
    Tricks,
    hand_size,
)

_A_BURIED_WINNER, _A_TRUMP_SHORT = 2.5, 1.5
"""Doubts, for what the policy never meets: each 1 makes a hand e times less likely."""
_ACES_AND_KINGS = FULL.every("AK")
VAGUENESS, CALL_VAGUENESS, WHIM = 1.5, 2.0, 0.15
"""Others are read as if they were so many times vaguer than the policy, and played this share of their cards at random.
That lies between what best explains an usta's play and a çırak's."""
ODD_CALL = 4.0
"""The doubt beyond which a call is rather put down to another style than to another hand."""
END_OF_RUN, INSIDE_RUN = 0.55, 0.25
"""How often, of several cards that play alike, a given one is picked."""


@compilable
def doubt(world: Tricks, nets: Array, notes: Notes) -> float:
    """Each hand should be one with which the policy would have called and played so, and no winner be buried."""
    total = _doubt_of_calls(world, nets, notes) if notes.telling else 0.0
    if world.seats < SEATS and world.phase == PLAY:
        total += _A_BURIED_WINNER * size(world.hands[ASIDE + world.bidder] & (world.trumps | _ACES_AND_KINGS))
    return total - math.log(_chance_of_plays(world, nets, notes)) if notes.cards_read else total


@compilable
def _rewind(state: Tricks) -> None:
    """To the first call. Any of a bidder's cards may have come from the kitty."""
    if state.game == KING and state.phase == PLAY:
        state.trumps_left[state.bidder] += state.contract == KOZ
        if state.contract != KOZ:
            state.penalties_left[state.bidder] += 1
            state.times_left[state.contract - FIRST_PENALTY] += 1
    for seat in range(state.seats):
        hand = held(state, seat) + state.hands[ASIDE + seat]
        while state.seats < SEATS and size(hand) > hand_size(state):
            hand &= ~(1 << below(state, 4 * WIDTH))
        state.hands[seat], state.hands[ASIDE + seat] = hand, 0
    begin_deal(state)
    state.looked = EVERYONE


@compilable
def _doubt_of_calls(world: Tricks, nets: Array, notes: Notes) -> float:
    total, ratings, state = 0.0, scratch(RATINGS), twin(world)
    _rewind(state)
    for nth in range(last(notes.telling) + 1):
        call = notes.calls[nth]
        if notes.telling >> nth & 1:
            # A call that the policy would not think of is rated beside those that it would.
            ratings.count = calls(state, ratings.choices)
            place, ratings.choices[ratings.count] = 0, call
            while ratings.choices[place] != call:
                place += 1
            ratings.count += place == ratings.count
            rate_calls(state, nets, ratings)
            if state.phase != BID and call < FIRST_PENALTY and state.game != PINIK:
                hand = state.hands[state.turn]
                total += _A_TRUMP_SHORT * (size(in_suit(hand, longest_suit(hand))) - size(in_suit(hand, call)))
            total += ODD_CALL * math.log1p(-math.log(chance_of(ratings, call, CALL_VAGUENESS) + 1e-80) / ODD_CALL)
        prepare(state, call)
    return total


@compilable
def _chance_of_plays(world: Tricks, nets: Array, notes: Notes) -> float:
    """An open hand's plays count as those of the bidder, who made them."""
    chance, ratings, state = 1.0, scratch(RATINGS), twin(world)
    for seat in range(state.seats):
        state.hands[seat] = held(state, seat)
    state.turn = state.opener
    begin_play(state)
    for nth in range(notes.cards_read):
        card, run = notes.cards[nth], first_run(state, state.allowed)
        is_open = state.contract == ESLI_IHALELI and state.turn == state.bidder ^ 2
        if notes.watched >> (state.bidder if is_open else state.turn) & 1:
            if run != state.allowed:
                rate_cards(state, nets, ratings)
                run = _run_with(ratings, card)
                chance *= (1 - WHIM) * chance_of(ratings, run, VAGUENESS) + WHIM / ratings.count
            # A seat that holds only this card of a run is likelier to have played it than one that has its equals too.
            chance *= 1.0 if run == card else INSIDE_RUN if run & card - 1 and run >= 2 * card else END_OF_RUN
        put(state, card)
    return chance


@compilable
def _run_with(ratings: Ratings, card: int) -> int:
    run = card
    for nth in range(ratings.count):
        run = ratings.choices[nth] if ratings.choices[nth] & card else run
    return run
