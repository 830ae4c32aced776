"""The state that seven games of tricks share, and so their kernels. 66 has its own.

Cards are the rules' own masks, thirteen bits a suit. Pinik's eighty do not fit a word, so there a pile holds a count of
three bits for each of the twenty kinds. Either way a card is one bit, and a pile is the sum of its cards.
"""

from typing import Annotated

import numpy as np

from kahvehane.engine.cards import PACK, Card
from kahvehane.games.tricks import king
from kahvehane.games.tricks.masks import PINOCHLE
from kahvehane.sim.bits import first, last
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import State

SEATS, MOST_TRICKS, MOST_TRADES = 4, 20, 13
KITTY_PILE, ASIDE, PILES = 3, SEATS, 2 * SEATS
"""The piles are the seats' hands, of which the fourth is the kitty if there are three seats; and then, from `ASIDE` on,
what each seat has buried or passed."""

SUIT_NAMES = "CDHS"
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
"""A suit's number is its place in a mask."""
WIDTH, PINIK_WIDTH, PINIK_STEP = 13, 15, 3
PLACES = 4 * PINIK_WIDTH
PINIK_CARDS = tuple(dict.fromkeys(PINOCHLE.cards))
BIT = {card: 1 << place for place, card in enumerate(reversed(PACK))}
PINIK_BIT = {card: 1 << PINIK_STEP * place for place, card in enumerate(reversed(PINIK_CARDS))}
PINIK_ONES = sum(PINIK_BIT.values())

CONTRACTS = (
    *("koz_maca", "esli_koz_maca", "ihaleli", "esli_ihaleli", "gommeli", "uc_bes_sekiz", "pinik", "maca_kizi"),
    *(king.KOZ, *king.PENALTIES),
)
"""What a deal may be played for. A game goes by the number of its first contract."""
KOZ_MACA, ESLI_KOZ_MACA, IHALELI, ESLI_IHALELI, GOMMELI, UC_BES_SEKIZ, PINIK, MACA_KIZI, KOZ, FIRST_PENALTY = range(10)
KING = KOZ

PHASES = ("deal", "bid", "choose", "trump", "give", "return", "bury", "pass", "play", "scored")
UNDEALT, BID, CHOOSE, TRUMP, GIVE, RETURN, BURY, PASS, PLAY, SCORED = range(len(PHASES))

Small = Annotated[int, np.int16]
Row = Annotated[Array, SEATS]
SmallRow = Annotated[Array, np.int16, SEATS]
ByTrade = Annotated[Array, np.int8, MOST_TRADES]


class Options:
    deals: Small
    target: Small
    floor: Small
    nil: Small
    blind_nil: Small
    bags: Small
    overshoot: Small
    must_break: Small
    must_beat: Small
    must_trump: Small
    partners: Small
    min_bid: Small
    auction: Small
    dealer_bids: Small
    scoring: Small
    bury_first: Small
    kitty_first: Small
    knockout: Small
    strict: Small
    overtrump: Small
    penalties_first: Small
    king: Small
    hold: Small
    clean_first: Small
    moon: Small


class Tricks(State):
    options: Options
    game: int
    width: int
    step: int
    """The bits of a suit, and of a rank."""
    suit: int
    """The mask of the lowest."""
    pack: int

    contract: int
    phase: int
    dealer: int
    hands: Annotated[Array, PILES]
    trumps: int
    bidder: int
    """Whose bid stands, or who chooses the game or names trumps."""
    high_bid: int
    bids: SmallRow
    spoken: int
    passed: int
    looked: int
    blind: int
    """A bit for each seat that has made a call, left the auction, seen its hand, or bid without seeing it."""

    opener: int
    """Who led to the first trick."""
    left: int
    """Tricks, with the one on the table. 0 once nothing is left to play for."""
    allowed: int
    led: int
    winning: int
    winner: int
    to_come: int
    """These four are as in the rules' `Position`."""
    stake: int
    """What the cards on the table add to the tally."""
    counted: int
    """The cards that score, if any do."""
    live: int
    """The cards not yet played."""
    earlier: int
    voids: int
    """In each suit's place, a bit for each seat that has failed to follow it."""
    denied: Row
    """By seat, the cards that it has shown itself not to hold, since it would have had to play one of them."""
    tally: Row
    """By seat, the tricks or the card points that count."""
    scorers: int
    """A bit for each seat with a tally."""

    lying: Row
    played: Row
    won: Row
    taken: SmallRow
    """By seat: its card on the table, all that it has played, and its tricks' cards and number. Playouts skip these."""

    bags: SmallRow
    kitty: int
    """Once it has been taken."""
    to_bury: int
    pass_to: int
    penalties_left: SmallRow
    trumps_left: SmallRow
    times_left: Annotated[Array, np.int8, len(king.PENALTIES)]
    margins: SmallRow
    """By seat, its tricks over the target in the last deal of 3-5-8."""
    trades: int
    traded: int
    givers: ByTrade
    takers: ByTrade
    given: ByTrade
    returned: ByTrade
    """Each card by its place, or `NONE` if it is not known."""
    melds: SmallRow
    shown: Row

    sizes: Annotated[Array, np.int8, PILES]
    lacks: Annotated[Array, PILES]
    """In a state made from a view, whose piles hold only what is sure: their true sizes, and what cannot be in them."""
    by_kitty: int
    """Likewise, the cards that the bidder can have only if they lay in the kitty."""


def bits_of_cards(game: str) -> dict[Card, int]:
    return PINIK_BIT if game == "pinik" else BIT


_SUIT_AT = np.array([[place - place % width for place in range(64)] for width in (WIDTH, PINIK_WIDTH)])


@compilable
def suit_at(state: Tricks, cards: int) -> int:
    """The place at which the suit of the lowest card begins."""
    return int(_SUIT_AT[state.step >> 1, first(cards)])


@compilable
def highest(cards: int) -> int:
    return 1 << last(cards)


@compilable
def kinds(state: Tricks, cards: int) -> int:
    """One of each card in a pile."""
    return cards if state.step == 1 else (cards | cards >> 1 | cards >> 2) & PINIK_ONES


@compilable
def hand_size(state: Tricks) -> int:
    """As it is dealt."""
    return MOST_TRICKS if state.game == PINIK else WIDTH if state.seats == SEATS else 16
