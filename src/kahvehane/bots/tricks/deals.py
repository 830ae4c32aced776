"""The compiled deal that seven games share: a record of whole numbers, who may play what, and what a card does.

Cards are the rules' own masks, thirteen bits a suit. Pinik's eighty do not fit a word, so there a pile holds a count of
three bits for each of the twenty kinds. Either way a card is one bit, and a pile is the sum of its cards.
"""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, NamedTuple

import numpy as np
from numba.cpython.unsafe import numbers

from kahvehane.bots.compiled import Array, inlined
from kahvehane.bots.structs import record_of
from kahvehane.games.tricks import duties, esli_koz_maca, king, maca_kizi, pinik, uc_bes_sekiz
from kahvehane.games.tricks.masks import FULL, PINOCHLE, bits_of

PILES = 4
"""With three seats, the fourth is the kitty."""
SUIT_NAMES = "CDHS"
"""A suit's number is its place in a mask."""
WIDTH, PINIK_WIDTH, PINIK_STEP = 13, 15, 3
PINIK_ONES = sum(1 << place for place in range(0, 4 * PINIK_WIDTH, PINIK_STEP))
HEARTS_AT = WIDTH * SUIT_NAMES.index("H")
MOST_TRICKS = 20

CONTRACTS = (
    *("koz_maca", "esli_koz_maca", "ihaleli", "esli_ihaleli", "gommeli", "uc_bes_sekiz", "pinik", king.KOZ),
    *("maca_kizi", *king.PENALTIES),
)
"""What a deal may be played for. Those with trumps come first."""
KOZ_MACA, ESLI_KOZ_MACA, IHALELI, ESLI_IHALELI, GOMMELI, UC_BES_SEKIZ, PINIK, KOZ, MACA_KIZI = range(9)

Row = Annotated[Array, PILES]
unsigned: Callable[[int], Any] = np.uint64
"""For an index, which Numba otherwise checks for counting from the end."""
_bits: Any = numbers
place_of: Callable[[int], int] = _bits.trailing_zeros
"""Of the lowest card, in compiled code."""
_leading_zeros: Callable[[int], int] = _bits.leading_zeros


class Deal:
    """The fields of `DEAL`. Python fills in those down to `turn`, for the first lead, and `begin` does the rest."""

    contract: int
    duty: int
    terms: Annotated[Array, 2]
    """The duty's options."""
    seats: int
    width: int
    step: int
    """The bits of a suit, and of a rank."""
    suit: int
    """The mask of the lowest."""
    pack: int
    counted: int
    """The cards that score, if any do."""
    overshoot: int
    trumps: int
    bidder: int
    bids: Row
    blind: int
    """A bit for each seat that bid so."""
    melds: Row
    hands: Row
    slips: Row
    """By seat, how far it strays from the policy in a playout."""
    luck: int
    """Settles those slips, so that every move is tried against the same ones."""
    turn: int

    left: int
    """Tricks, with the one on the table. 0 once nothing is left to play for."""
    allowed: int
    led: int
    winning: int
    winner: int
    to_come: int
    stake: int
    """What the cards on the table add to the tally."""
    live: int
    earlier: int
    voids: int
    """In each suit's place, a bit for each seat that has failed to follow it."""
    key_at: int
    """The place of the suit that matters most: trumps, or else hearts."""
    tally: Row
    """By seat, the tricks or the card points that count."""
    scorers: int
    nils: int
    """A bit for each seat with a tally, and for each that bid none."""


DEAL = record_of(Deal)
_PINIK_CARD = {bit: 1 << PINIK_STEP * ((bit.bit_length() - 1) // 4) for bit in PINOCHLE.card}


def as_counts(cards: int) -> int:
    """From one of the rules' masks of the Pinik pack."""
    return sum(_PINIK_CARD[bit] for bit in bits_of(cards))


def _values() -> tuple[Array, Array]:
    """By contract, what goes to the tally: for a card by its place, and for a trick by how many are left."""
    cards, tricks = np.zeros((len(CONTRACTS), 64), np.int8), np.zeros((len(CONTRACTS), MOST_TRICKS + 1), np.int8)
    tricks[:PINIK] = 1
    tricks[PINIK, 1] = pinik.LAST_TRICK
    for bit, card in _PINIK_CARD.items():
        cards[PINIK, card.bit_length() - 1] = pinik.card_points(bit)
    for mask, points in maca_kizi.POINTS.values():
        cards[MACA_KIZI] += np.array([points * (mask >> place & 1) for place in range(64)], np.int8)
    for name, contract in king.CONTRACTS.items():
        cards[CONTRACTS.index(name)] = [contract.cards >> place & 1 for place in range(64)]
        tricks[CONTRACTS.index(name), : WIDTH + 2 - contract.first_trick] = not contract.cards
    return cards, tricks


_CARD_VALUES, _TRICK_VALUES = _values()
_SUIT_AT = np.array([[place - place % width for place in range(64)] for width in (WIDTH, PINIK_WIDTH)])
_HOLDINGS = np.arange(1 << PINIK_WIDTH)
SIZES = np.array(
    [np.bitwise_count(_HOLDINGS), sum(_HOLDINGS >> at & 7 for at in range(0, PINIK_WIDTH, PINIK_STEP))], np.int8
)
"""How many cards a holding in one suit has: in the full pack, and in Pinik's."""

_DUTIES: tuple[Callable[..., int], ...] = (
    duties.batak,
    duties.follow_or_trump,
    esli_koz_maca.duty,
    maca_kizi.playable,
    uc_bes_sekiz.playable,
    king.penalty_duty,
    king.overtrump,
)
inlined(duties.may_lead)
inlined(duties.beat)
for _rule in _DUTIES:
    inlined(_rule)
_BATAK, _FOLLOW_OR_TRUMP, _SPADES, _HEARTS, _UC_BES_SEKIZ, _PENALTY, _OVERTRUMP = range(len(_DUTIES))


def new_deals(contract: int, duty: duties.Duty, hands: Array, leader: Array | int, suit: Array | int | None) -> Array:
    """A deal for each row of `hands`, with that `suit` as trumps."""
    rule, terms = (duty.func, duty.args) if isinstance(duty, partial) else (duty, ())
    width, step, pack = (PINIK_WIDTH, PINIK_STEP, 4 * PINIK_ONES) if contract == PINIK else (WIDTH, 1, FULL.all)
    deal = np.zeros(1, DEAL)
    deal["contract"], deal["duty"], deal["terms"][0, : len(terms)] = contract, _DUTIES.index(rule), terms
    deal["seats"] = 3 if contract in (GOMMELI, UC_BES_SEKIZ) else 4
    deal["width"], deal["step"], deal["suit"], deal["pack"] = width, step, (1 << width) - 1, pack
    deal["counted"] = sum(1 << place for place in np.flatnonzero(_CARD_VALUES[contract]).tolist())
    deals = deal.repeat(len(hands))
    deals["hands"], deals["turn"], deals["bidder"] = hands, leader, leader
    deals["trumps"] = 0 if suit is None else (1 << width) - 1 << width * suit
    return deals


@inlined
def highest(cards: int) -> int:
    return 1 << 63 - _leading_zeros(cards)


@inlined
def suit_at(deal: Deal, cards: int) -> int:
    """The place at which the suit of the lowest card begins."""
    at: int = _SUIT_AT[unsigned(deal.step >> 1), unsigned(place_of(cards))]
    return at


@inlined
def hand_of(deal: Deal, seat: int) -> int:
    hand: int = deal.hands[unsigned(seat)]
    return hand


@inlined
def value_of(deal: Deal, place: int) -> int:
    value: int = _CARD_VALUES[unsigned(deal.contract), unsigned(place)]
    return value


@inlined
def holding(deal: Deal, cards: int, at: int) -> int:
    """The cards of one suit, moved down to the lowest bits."""
    return cards >> at & deal.suit


@inlined
def size(deal: Deal, suit: int) -> int:
    count: int = SIZES[unsigned(deal.step >> 1), unsigned(suit)]
    return count


@inlined
def kinds(deal: Deal, cards: int) -> int:
    """One of each card in a pile."""
    return cards if deal.step == 1 else (cards | cards >> 1 | cards >> 2) & PINIK_ONES


@inlined
def _allowed(deal: Deal) -> int:
    hand, first, second = kinds(deal, hand_of(deal, deal.turn)), deal.terms[0], deal.terms[1]
    led, winning, trumps, earlier = deal.led, deal.winning, deal.trumps, deal.earlier
    if deal.duty == _BATAK:
        return duties.batak(first, hand, led, winning, trumps, earlier)
    if deal.duty == _FOLLOW_OR_TRUMP:
        return duties.follow_or_trump(hand, led, winning, trumps, earlier)
    if deal.duty == _SPADES:
        return esli_koz_maca.duty(hand, led, winning, trumps, earlier)
    if deal.duty == _HEARTS:
        return maca_kizi.playable(first, second, hand, led, winning, trumps, earlier)
    if deal.duty == _UC_BES_SEKIZ:
        return uc_bes_sekiz.playable(first, second, hand, led, winning, trumps, earlier)
    if deal.duty == _PENALTY:
        return king.penalty_duty(first, second, hand, led, winning, trumps, earlier)
    return king.overtrump(hand, led, winning, trumps, earlier)


@inlined
def begin(deal: Deal) -> None:
    deal.left = MOST_TRICKS if deal.contract == PINIK else WIDTH if deal.seats == 4 else 16
    deal.live, deal.winner, deal.to_come = deal.pack, deal.turn, deal.seats - 1
    deal.key_at = place_of(deal.trumps) if deal.trumps else HEARTS_AT
    for seat in range(PILES):
        deal.nils |= (deal.bids[seat] == 0) << seat
    deal.allowed = _allowed(deal)


@inlined
def put(deal: Deal, card: int) -> None:
    """The seat in turn plays a card; if it is the last, the trick is taken."""
    seat, suit = deal.turn, deal.suit << suit_at(deal, card)
    led = deal.led or suit
    takes = (card & deal.winning != 0) | (deal.led == 0)
    deal.hands[unsigned(seat)] -= card
    deal.live -= card
    deal.stake += value_of(deal, place_of(card))
    deal.voids |= 0 if card & led else (led & -led) << seat
    deal.led = led
    deal.winner = seat if takes else deal.winner
    deal.winning = suit & -(card << deal.step) | deal.trumps & ~suit if takes else deal.winning
    if deal.to_come:
        deal.to_come -= 1
        deal.turn = seat + 1 if seat + 1 < deal.seats else 0
    else:
        _take_trick(deal)
    deal.allowed = _allowed(deal)


@inlined
def _take_trick(deal: Deal) -> None:
    gain = deal.stake + _TRICK_VALUES[unsigned(deal.contract), unsigned(deal.left)]
    deal.tally[unsigned(deal.winner)] += gain
    deal.scorers |= (gain != 0) << deal.winner
    deal.turn, deal.to_come, deal.earlier = deal.winner, deal.seats - 1, deal.pack - deal.live
    deal.led = deal.winning = deal.stake = 0
    deal.left = 0 if deal.counted and not kinds(deal, deal.live) & deal.counted else deal.left - 1


class Suit(NamedTuple):
    """One suit as the seat in turn sees it, moved down to the lowest bits."""

    at: int
    own: int
    out: int
    """Still to be played by others."""
    winning: int
    counted: int


@inlined
def suit_of(deal: Deal, cards: int) -> Suit:
    """That of the lowest of these cards."""
    at, hand = suit_at(deal, cards), hand_of(deal, deal.turn)
    own, out = holding(deal, hand, at), holding(deal, deal.live - hand, at)
    return Suit(at, own, out, holding(deal, deal.winning, at), holding(deal, deal.counted, at))


@inlined
def run_in(deal: Deal, suit: Suit, cards: int) -> int:
    """The lowest of a holding, with those above it that play alike: no card still out lies between them, and they
    score and win alike."""
    card = cards & -cards
    unlike = suit.out | (~suit.counted if card & suit.counted else suit.counted)
    unlike = (unlike | (0 if card & suit.winning else suit.winning)) & -card
    return cards & (unlike & -unlike) - 1 if deal.step == 1 else card


@inlined
def first_run(deal: Deal, cards: int) -> int:
    suit = suit_of(deal, cards)
    return run_in(deal, suit, holding(deal, cards, suit.at)) << suit.at
