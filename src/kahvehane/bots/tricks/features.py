"""What the policy sees of a card: only what its seat could. Each fact names one row of the network's weights."""

from itertools import accumulate

from kahvehane.bots.compiled import inlined
from kahvehane.bots.tricks.deals import (
    ESLI_IHALELI,
    ESLI_KOZ_MACA,
    KOZ_MACA,
    MACA_KIZI,
    PINIK,
    Deal,
    Suit,
    hand_of,
    highest,
    holding,
    kinds,
    place_of,
    size,
    value_of,
)
from kahvehane.games.tricks.maca_kizi import QUEEN

_TRICK_ROWS, _SUIT_ROWS, _CARD_ROWS = (64, 64, 64, 21, 160, 24, 64), (192, 64, 64, 16), (256, 256, 112)
AIM, MOOD, TABLE, LEFT, KEY_SUIT, STAKE, LED_VOIDS, LENGTHS, VOIDS, SHAPE, OPEN_HAND, RANK, PLACE, VALUE, ROWS = (
    accumulate((0, *_TRICK_ROWS, *_SUIT_ROWS, *_CARD_ROWS))
)
FACTS = len(_TRICK_ROWS + _SUIT_ROWS + _CARD_ROWS)
LEADING, FOLLOWING, VOID = TURNS = range(3)
"""Each kind of turn has a network of its own."""

_NIL, _SUNK, _AT_THE_BRINK, _SAFE, _SHORT = 0, 1, 2, 3, 6


@inlined
def first_row(deal: Deal) -> int:
    return ROWS * (LEADING if not deal.led else FOLLOWING if deal.allowed & deal.led else VOID)


@inlined
def threats(deal: Deal) -> int:
    """The cards still out, less a bidder's own kitty and the other hand of the player who moves two."""
    out: int = deal.live - hand_of(deal, deal.turn)
    if deal.seats == 3 and deal.turn == deal.bidder:
        out -= deal.hands[3]
    elif deal.contract == ESLI_IHALELI and not (deal.turn ^ deal.bidder) & 1:
        out -= hand_of(deal, deal.turn ^ 2)
    return out


@inlined
def _others(deal: Deal, seats: int) -> int:
    """A bit for each seat, turned so that the next to play comes first, and without the seat in turn."""
    return (seats | seats << deal.seats) >> deal.turn + 1 & (1 << deal.seats - 1) - 1


@inlined
def _voids(deal: Deal, at: int) -> int:
    """Who is out of this suit, and who of those may still trump."""
    void = deal.voids >> at & 15
    return _others(deal, void) * 8 + _others(deal, void & ~(deal.voids >> deal.key_at))


@inlined
def _standing(deal: Deal, seat: int) -> int:
    """In Koz Maça: from the brink up by the tricks to spare, and from short up by the tricks needed."""
    need: int = deal.bids[seat] - deal.tally[seat]
    if deal.bids[seat] == 0:
        return _SUNK if need else _NIL
    if need > 0:
        return _SUNK if need > deal.left else _SHORT + min(need - 1, 4)
    return _SUNK + (max(0, deal.overshoot + need) if deal.overshoot else 4)


@inlined
def _slack(deal: Deal, need: int) -> int:
    """0 for a contract that is settled, and otherwise more by each trick that it can lose."""
    return 1 + min(deal.left - need, 6) if 0 < need <= deal.left else 0


@inlined
def _need(deal: Deal, seat: int) -> int:
    need: int = deal.bids[seat] + deal.bids[seat ^ 2] - deal.tally[seat] - deal.tally[seat ^ 2]
    return need


@inlined
def _aims(deal: Deal, out: int) -> tuple[int, int]:
    """Two numbers below 64, for what the seat is playing for."""
    seat, winner, nils = deal.turn, deal.winner, deal.nils & ~deal.scorers
    if deal.contract == KOZ_MACA:
        theirs = _standing(deal, winner)
        aim = _standing(deal, seat) * 5 + min(theirs, _SAFE) + (theirs >= _SHORT)
        return aim, deal.overshoot * 8 + _others(deal, nils)
    if deal.contract == ESLI_KOZ_MACA:
        aim = _others(deal, nils) * 4 + (nils >> seat & 1) * 2 + (nils >> winner & 1)
        return aim, min(max(_need(deal, seat), 0), 5) * 8 + _slack(deal, _need(deal, seat ^ 1))
    if deal.contract < MACA_KIZI:
        bidder = deal.bidder
        need = _need(deal, bidder) if deal.contract == ESLI_IHALELI else deal.bids[bidder] - deal.tally[bidder]
        aim = _others(deal, 1 << bidder) * 4 + (deal.scorers >> seat & 1) * 2 + (winner == bidder)
        return aim, 0 if deal.contract == PINIK else _slack(deal, need)
    worst, scorers = QUEEN if deal.contract == MACA_KIZI else deal.counted, deal.scorers
    moon = 4 if scorers & scorers - 1 else 3 if scorers >> seat & 1 else 2 if scorers >> winner & 1 else min(scorers, 1)
    aim = moon * 4 + (hand_of(deal, seat) & worst != 0) * 2 + (out & worst != 0)
    return aim, deal.tally[0] + deal.tally[1] + deal.tally[2] + deal.tally[3]


@inlined
def trick_rows(deal: Deal, out: int) -> tuple[int, ...]:
    aim, mood = _aims(deal, out)
    partner_wins, can_be_beaten = deal.winner == deal.turn ^ 2, deal.winning & out & deal.led != 0
    trumped = deal.winning & deal.trumps != deal.trumps
    own, theirs = holding(deal, hand_of(deal, deal.turn), deal.key_at), holding(deal, out, deal.key_at)
    last_wins = (deal.winner + 1 == deal.turn) | (deal.winner + 1 == deal.turn + deal.seats)
    return (
        AIM + aim,
        MOOD + mood,
        TABLE + deal.to_come * 16 + partner_wins * 8 + last_wins * 4 + can_be_beaten * 2 + trumped,
        LEFT + deal.left,
        KEY_SUIT + (min(size(deal, own), 7) * 10 + min(size(deal, theirs), 9)) * 2 + (own > theirs),
        STAKE + min(deal.stake, 23),
        LED_VOIDS + (_voids(deal, place_of(deal.led)) if deal.led else 0),
    )


@inlined
def suit_rows(deal: Deal, suit: Suit, out: int) -> tuple[int, ...]:
    own, theirs, ranks = suit.own, holding(deal, out, suit.at), kinds(deal, suit.own)
    under_all, over_all = theirs & (ranks & -ranks) - 1, theirs & -(highest(ranks) << deal.step)
    shape = min(size(deal, under_all), 3) * 4 + min(size(deal, over_all), 3)
    seen = 0
    if deal.contract == ESLI_IHALELI:
        other = holding(deal, hand_of(deal, deal.bidder if deal.turn == deal.bidder ^ 2 else deal.bidder ^ 2), suit.at)
        seen = min(size(deal, other), 3) * 4 + (other > theirs & ~other) * 2 + (other > own)
    return (
        LENGTHS + (min(size(deal, own), 7) * 12 + min(size(deal, theirs), 11)) * 2 + (suit.at == deal.key_at),
        VOIDS + _voids(deal, suit.at),
        SHAPE + shape * 4 + (own & suit.counted != 0) * 2 + (theirs & suit.counted != 0),
        OPEN_HAND + seen,
    )


@inlined
def card_rows(deal: Deal, suit: Suit, out: int, run: int) -> tuple[int, ...]:
    """For the lowest card of a run in that suit."""
    theirs, card = holding(deal, out, suit.at), run & -run
    below, above = card - 1, -(card << deal.step)
    wins, counted = card & suit.winning != 0, theirs & suit.counted
    lower, higher = suit.own & below, suit.own & above & ~run
    is_nearest = (lower & suit.winning if wins else higher & ~suit.winning) == 0
    rank = min(size(deal, theirs & above), 7) * 8 + min(size(deal, theirs & below), 7)
    equals = min(size(deal, suit.own - lower - higher), 3)
    place = min(size(deal, higher), 3) * 16 + min(size(deal, lower), 3) * 4 + equals
    value = value_of(deal, suit.at + place_of(card))
    return (
        RANK + rank * 4 + wins * 2 + (suit.at == deal.key_at),
        PLACE + place * 4 + wins * 2 + is_nearest,
        VALUE + value * 8 + wins * 4 + (counted & below != 0) * 2 + (counted & above != 0),
    )
