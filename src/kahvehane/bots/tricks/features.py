"""What the policy sees of a card: only what its seat could. Each fact names one row of the network's weights."""

from itertools import accumulate
from typing import NamedTuple

import numpy as np

from kahvehane.bots.tricks.counts import LENGTHS
from kahvehane.games.tricks.maca_kizi import QUEEN
from kahvehane.sim.bits import first
from kahvehane.sim.compiled import inlined
from kahvehane.sim.contract import side_of
from kahvehane.sim.tricks.play import CARD_VALUES
from kahvehane.sim.tricks.scoring import of_side
from kahvehane.sim.tricks.state import (
    ASIDE,
    ESLI_IHALELI,
    ESLI_KOZ_MACA,
    HEARTS,
    KOZ_MACA,
    MACA_KIZI,
    PINIK,
    SEATS,
    WIDTH,
    Tricks,
    highest,
    kinds,
    suit_at,
)

_TRICK_ROWS, _SUIT_ROWS, _CARD_ROWS = (64, 64, 64, 21, 160, 24, 64), (192, 64, 64, 16), (256, 256, 112)
AIM, MOOD, TABLE, LEFT, KEY_SUIT, STAKE, LED_VOIDS, HELD, VOIDS, SHAPE, OPEN_HAND, RANK, PLACE, VALUE, ROWS = (
    accumulate((0, *_TRICK_ROWS, *_SUIT_ROWS, *_CARD_ROWS))
)
FACTS = len(_TRICK_ROWS + _SUIT_ROWS + _CARD_ROWS)
LEADING, FOLLOWING, VOID, KINDS_OF_TURN = range(4)
"""Each kind of turn, in each contract, has a net of its own."""

_NIL, _SUNK, _AT_THE_BRINK, _SAFE, _SHORT = 0, 1, 2, 3, 6


class Suit(NamedTuple):
    """One suit as the seat in turn sees it, moved down to the lowest bits."""

    at: int
    own: int
    out: int
    """Still to be played by others."""
    winning: int
    counted: int


@inlined
def suit_of(state: Tricks, cards: int) -> Suit:
    """That of the lowest of these cards."""
    at, hand = suit_at(state, cards), state.hands[state.turn]
    own, out = holding(state, hand, at), holding(state, state.live - hand, at)
    return Suit(at, own, out, holding(state, state.winning, at), holding(state, state.counted, at))


@inlined
def run_in(state: Tricks, suit: Suit, cards: int) -> int:
    """The lowest of a holding, with those above it that play alike: no card still out lies between them, and they
    score and win alike."""
    card = cards & -cards
    unlike = suit.out | (~suit.counted if card & suit.counted else suit.counted)
    unlike = (unlike | (0 if card & suit.winning else suit.winning)) & -card
    return cards & (unlike & -unlike) - 1 if state.step == 1 else card


@inlined
def first_run(state: Tricks, cards: int) -> int:
    suit = suit_of(state, cards)
    return run_in(state, suit, holding(state, cards, suit.at)) << suit.at


@inlined
def holding(state: Tricks, cards: int, at: int) -> int:
    """The cards of one suit, moved down to the lowest bits."""
    return cards >> at & state.suit


@inlined
def length(state: Tricks, suit: int) -> int:
    return int(LENGTHS[state.step >> 1, np.uint64(suit)])


@inlined
def key_at(state: Tricks) -> int:
    """The place of the suit that matters most: trumps, or else hearts."""
    return first(state.trumps) if state.trumps else WIDTH * HEARTS


@inlined
def net_of(state: Tricks) -> int:
    turn = LEADING if not state.led else FOLLOWING if state.allowed & state.led else VOID
    return (state.contract - state.game) * KINDS_OF_TURN + turn


@inlined
def threats(state: Tricks) -> int:
    """The cards still out, less a bidder's own kitty and the other hand of the player who moves two."""
    out: int = state.live - state.hands[state.turn]
    if state.seats == 3 and state.turn == state.bidder:
        out -= state.hands[ASIDE + state.turn]
    elif state.contract == ESLI_IHALELI and not (state.turn ^ state.bidder) & 1:
        out -= state.hands[state.turn ^ 2]
    return out


@inlined
def _others(state: Tricks, seats: int) -> int:
    """A bit for each seat, turned so that the next to play comes first, and without the seat in turn."""
    return (seats | seats << state.seats) >> state.turn + 1 & (1 << state.seats - 1) - 1


@inlined
def _voids(state: Tricks, at: int) -> int:
    """Who is out of this suit, and who of those may still trump."""
    void = state.voids >> at & 15
    return _others(state, void) * 8 + _others(state, void & ~(state.voids >> key_at(state)))


@inlined
def _standing(state: Tricks, seat: int) -> int:
    """In Koz Maça: from the brink up by the tricks to spare, and from short up by the tricks needed."""
    need: int = state.bids[seat] - state.tally[seat]
    if state.bids[seat] == 0:
        return _SUNK if need else _NIL
    if need > 0:
        return _SUNK if need > state.left else _SHORT + min(need - 1, 4)
    return _SUNK + (max(0, state.options.overshoot + need) if state.options.overshoot else 4)


@inlined
def _slack(state: Tricks, need: int) -> int:
    """0 for a contract that is settled, and otherwise more by each trick that it can lose."""
    return 1 + min(state.left - need, 6) if 0 < need <= state.left else 0


@inlined
def _need(state: Tricks, seat: int) -> int:
    need: int = state.bids[seat] + state.bids[seat ^ 2] - state.tally[seat] - state.tally[seat ^ 2]
    return need


@inlined
def _nils(state: Tricks) -> int:
    """A bit for each seat that bid nil and still keeps it."""
    nils = 0
    for seat in range(SEATS):
        nils |= (state.bids[seat] == 0) << seat
    return nils & ~state.scorers


@inlined
def _aims(state: Tricks, out: int) -> tuple[int, int]:
    """Two numbers below 64, for what the seat is playing for."""
    seat, winner = state.turn, state.winner
    if state.contract == KOZ_MACA:
        theirs, nils = _standing(state, winner), _nils(state)
        aim = _standing(state, seat) * 5 + min(theirs, _SAFE) + (theirs >= _SHORT)
        return aim, state.options.overshoot * 8 + _others(state, nils)
    if state.contract == ESLI_KOZ_MACA:
        nils = _nils(state)
        aim = _others(state, nils) * 4 + (nils >> seat & 1) * 2 + (nils >> winner & 1)
        return aim, min(max(_need(state, seat), 0), 5) * 8 + _slack(state, _need(state, seat ^ 1))
    if state.trumps:
        bidder = state.bidder
        need = state.high_bid - of_side(state, state.tally, side_of(state, bidder))
        aim = _others(state, 1 << bidder) * 4 + (state.scorers >> seat & 1) * 2 + (winner == bidder)
        return aim, 0 if state.contract == PINIK else _slack(state, need)
    worst, scorers = QUEEN if state.contract == MACA_KIZI else state.counted, state.scorers
    moon = 4 if scorers & scorers - 1 else 3 if scorers >> seat & 1 else 2 if scorers >> winner & 1 else min(scorers, 1)
    aim = moon * 4 + (state.hands[seat] & worst != 0) * 2 + (out & worst != 0)
    return aim, state.tally[0] + state.tally[1] + state.tally[2] + state.tally[3]


@inlined
def trick_rows(state: Tricks, out: int) -> tuple[int, ...]:
    aim, mood = _aims(state, out)
    partner_wins, can_be_beaten = state.winner == state.turn ^ 2, state.winning & out & state.led != 0
    trumped = state.winning & state.trumps != state.trumps
    own, theirs = holding(state, state.hands[state.turn], key_at(state)), holding(state, out, key_at(state))
    last_wins = (state.winner + 1 == state.turn) | (state.winner + 1 == state.turn + state.seats)
    return (
        AIM + aim,
        MOOD + mood,
        TABLE + state.to_come * 16 + partner_wins * 8 + last_wins * 4 + can_be_beaten * 2 + trumped,
        LEFT + state.left,
        KEY_SUIT + (min(length(state, own), 7) * 10 + min(length(state, theirs), 9)) * 2 + (own > theirs),
        STAKE + min(state.stake, 23),
        LED_VOIDS + (_voids(state, first(state.led)) if state.led else 0),
    )


@inlined
def suit_rows(state: Tricks, suit: Suit, out: int) -> tuple[int, ...]:
    own, theirs, ranks = suit.own, holding(state, out, suit.at), kinds(state, suit.own)
    under_all, over_all = theirs & (ranks & -ranks) - 1, theirs & -(highest(ranks) << state.step)
    shape = min(length(state, under_all), 3) * 4 + min(length(state, over_all), 3)
    seen = 0
    if state.contract == ESLI_IHALELI:
        other = holding(
            state, state.hands[state.bidder if state.turn == state.bidder ^ 2 else state.bidder ^ 2], suit.at
        )
        seen = min(length(state, other), 3) * 4 + (other > theirs & ~other) * 2 + (other > own)
    return (
        HELD + (min(length(state, own), 7) * 12 + min(length(state, theirs), 11)) * 2 + (suit.at == key_at(state)),
        VOIDS + _voids(state, suit.at),
        SHAPE + shape * 4 + (own & suit.counted != 0) * 2 + (theirs & suit.counted != 0),
        OPEN_HAND + seen,
    )


@inlined
def card_rows(state: Tricks, suit: Suit, out: int, run: int) -> tuple[int, ...]:
    """For the lowest card of a run in that suit."""
    theirs, card = holding(state, out, suit.at), run & -run
    below, above = card - 1, -(card << state.step)
    wins, counted = card & suit.winning != 0, theirs & suit.counted
    lower, higher = suit.own & below, suit.own & above & ~run
    is_nearest = (lower & suit.winning if wins else higher & ~suit.winning) == 0
    rank = min(length(state, theirs & above), 7) * 8 + min(length(state, theirs & below), 7)
    equals = min(length(state, suit.own - lower - higher), 3)
    place = min(length(state, higher), 3) * 16 + min(length(state, lower), 3) * 4 + equals
    value = CARD_VALUES[state.contract, suit.at + first(card)]
    return (
        RANK + rank * 4 + wins * 2 + (suit.at == key_at(state)),
        PLACE + place * 4 + wins * 2 + is_nearest,
        VALUE + value * 8 + wins * 4 + (counted & below != 0) * 2 + (counted & above != 0),
    )
