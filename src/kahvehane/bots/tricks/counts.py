"""How a plain player sizes up a hand. Each function takes one hand or an array of them, in Python or in a kernel."""

from typing import Any, TypeAlias

import numpy as np

from kahvehane.bots.compiled import Array, compilable
from kahvehane.bots.tricks.deals import PINIK_STEP, PINIK_WIDTH, SIZES, WIDTH
from kahvehane.games.tricks.pinik_melds import KINDS

Many: TypeAlias = Any
"""A number, or an array of them."""

CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
SUIT = (1 << WIDTH) - 1
HOLDINGS = np.arange(SUIT + 1)
LENGTH = SIZES[0, : SUIT + 1].astype(np.int64)
LOWEST = HOLDINGS & -HOLDINGS
HIGHEST = np.array([1 << holding.bit_length() >> 1 for holding in range(SUIT + 1)])

_ACE, _KING, _QUEEN, _JACK = (HOLDINGS >> WIDTH - 1 - gap & 1 for gap in range(4))
_IN_A_SIDE_SUIT = 0.95 * _ACE + 0.65 * _KING * (LENGTH > 1) * (LENGTH < 6) + 0.3 * _QUEEN * (LENGTH > 2) * (LENGTH < 5)
_RUFFS = np.array([1.5, 0.9, 0.35, 0])[np.minimum(LENGTH, 3)]
_SPARE_TRUMPS = np.array([0, 0.4, 0.7, 0.85, 0.8, 0.65, 0.5, 0.35, *[0.2] * 6])
_HONOURS = _ACE + 0.9 * _KING * (LENGTH > 1) + 0.65 * _QUEEN * (LENGTH > 2) + 0.4 * _JACK * (LENGTH > 3)
_IN_TRUMPS = np.minimum(LENGTH, _HONOURS + 0.85 * np.maximum(0, LENGTH - 3))


@compilable
def in_suit(hand: Many, suit: Many) -> Many:
    return hand >> WIDTH * suit & SUIT


@compilable
def longest_suit(hand: Many) -> Many:
    """Of two as long, the one with the higher cards."""
    best = hand * 0
    for suit in range(4):
        cards = in_suit(hand, suit)
        best = np.maximum(best, (LENGTH[cards] << WIDTH | cards) * 4 + suit)
    return best & 3


@compilable
def likely_tricks(hand: Many, trumps: Many) -> Many:
    """In a hand of thirteen: guarded honours, long trumps, and short suits to use spare trumps on."""
    held = in_suit(hand, trumps)
    tricks = _IN_TRUMPS[held]
    for step in range(1, 4):
        cards = in_suit(hand, trumps + step & 3)
        tricks = tricks + _IN_A_SIDE_SUIT[cards] + _RUFFS[cards] * _SPARE_TRUMPS[LENGTH[held]]
    return tricks


def shed(hand: Many, count: int, cards: Array, urges: Array) -> Many:
    """The cards given up first. The tables give, by suit and holding, the next card and the urge to be rid of it."""
    gone, suits = hand * 0, np.arange(4)
    for _ in range(count):
        holdings = in_suit(np.expand_dims(hand ^ gone, -1), suits)
        suit = np.where(holdings, urges[suits, holdings], -np.inf).argmax(-1)
        gone = gone | cards[suit, in_suit(hand ^ gone, suit)] << WIDTH * suit
    return gone


_SPARE = np.tile(LOWEST, (4, 1))
_URGE_TO_SPARE = np.tile(-LENGTH - 20 * (LOWEST == 1 << 12) - 4 * (LOWEST == 1 << 11) - (LOWEST == 1 << 10), (4, 1))


def spares(hand: Many, trumps: Many, count: int) -> Many:
    """Low cards from short side suits. A hand with too few of those loses trumps too."""
    gone = shed(hand & ~(SUIT << WIDTH * trumps), count, _SPARE, _URGE_TO_SPARE)
    for _ in range(count):
        rest = hand ^ gone
        gone = gone | (rest & -rest) * (np.bitwise_count(gone) < count)
    return gone


J, Q, K, T, A = range(5)
"""Pinik's ranks."""
_MELDS = {kind.code: (0, *kind.points) for kind in KINDS["S"]}
_RUN, _TRUMP_MARRIAGE, _MARRIAGE, _PINIK = (
    np.array(_MELDS[code]) for code in ("run", "trump_marriage", "marriage", "pinik")
)
_AROUND = np.array([_MELDS["jacks"], _MELDS["queens"], _MELDS["kings"], (0,) * 5, _MELDS["aces"]])
_PINIK_LENGTH = SIZES[1].astype(np.int64)


@compilable
def _held(hand: Many, suit: Many, rank: int) -> Many:
    return hand >> PINIK_WIDTH * suit + PINIK_STEP * rank & 7


@compilable
def _marriages(hand: Many, suit: Many) -> Many:
    return np.minimum(_held(hand, suit, K), _held(hand, suit, Q))


@compilable
def _melds_in_trumps(hand: Many, trumps: Many) -> Many:
    """Beyond what the suit would meld if it were plain."""
    pairs = _marriages(hand, trumps)
    runs = np.minimum(
        np.minimum(pairs, _held(hand, trumps, J)), np.minimum(_held(hand, trumps, T), _held(hand, trumps, A))
    )
    return _RUN[runs] + _TRUMP_MARRIAGE[pairs - runs] - _MARRIAGE[pairs]


@compilable
def meld_points(hand: Many, trumps: Many) -> Many:
    points = _melds_in_trumps(hand, trumps) + _PINIK[np.minimum(_held(hand, SPADES, Q), _held(hand, DIAMONDS, J))]
    for rank in range(5):
        black = np.minimum(_held(hand, CLUBS, rank), _held(hand, SPADES, rank))
        red = np.minimum(_held(hand, DIAMONDS, rank), _held(hand, HEARTS, rank))
        points = points + _AROUND[rank, np.minimum(black, red)]
    for suit in range(4):
        points = points + _MARRIAGE[_marriages(hand, suit)]
    return points


@compilable
def _as_pinik_trumps(hand: Many, suit: Many) -> Many:
    return 17 * _PINIK_LENGTH[hand >> PINIK_WIDTH * suit & (1 << PINIK_WIDTH) - 1]


@compilable
def pinik_trumps(hand: Many) -> Many:
    """The suit that brings most, in melds and by its length."""
    best = hand * 0
    for suit in range(4):
        best = np.maximum(best, (_melds_in_trumps(hand, suit) + _as_pinik_trumps(hand, suit)) * 4 + suit)
    return best & 3


@compilable
def pinik_points(hand: Many, trumps: Many) -> Many:
    """What a bidder counts on from its own hand: melds, and tricks with trumps and aces."""
    points = meld_points(hand, trumps) + _as_pinik_trumps(hand, trumps)
    for suit in range(4):
        points = points + 17 * _held(hand, suit, A)
    return points
