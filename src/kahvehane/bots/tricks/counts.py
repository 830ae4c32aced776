"""How a plain player sizes up a hand, in Python or in a kernel."""

import numpy as np

from kahvehane.games.tricks.maca_kizi import QUEEN
from kahvehane.sim.bits import first, size
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.tricks.melds import meld_points
from kahvehane.sim.tricks.state import HEARTS, PINIK_BIT, PINIK_STEP, PINIK_WIDTH, SPADES, WIDTH

SUIT = (1 << WIDTH) - 1
NO_SUIT = 4
_PINIK_HOLDINGS = np.arange(1 << PINIK_WIDTH)
LENGTHS = np.array(
    [np.bitwise_count(_PINIK_HOLDINGS), sum(_PINIK_HOLDINGS >> at & 7 for at in range(0, PINIK_WIDTH, PINIK_STEP))],
    np.int8,
)
"""How many cards a holding in one suit has: in the full pack, and in Pinik's."""
HOLDINGS = np.arange(SUIT + 1)
LENGTH = LENGTHS[0, HOLDINGS].astype(np.int64)
LOWEST = HOLDINGS & -HOLDINGS
HIGHEST = np.array([1 << holding.bit_length() >> 1 for holding in range(SUIT + 1)])

_ACE, _KING, _QUEEN, _JACK = (HOLDINGS >> WIDTH - 1 - gap & 1 for gap in range(4))
_IN_A_SIDE_SUIT = 0.95 * _ACE + 0.65 * _KING * (LENGTH > 1) * (LENGTH < 6) + 0.3 * _QUEEN * (LENGTH > 2) * (LENGTH < 5)
_RUFFS = np.array([1.5, 0.9, 0.35, 0])[np.minimum(LENGTH, 3)]
_SPARE_TRUMPS = np.array([0, 0.4, 0.7, 0.85, 0.8, 0.65, 0.5, 0.35, *[0.2] * 6])
_HONOURS = _ACE + 0.9 * _KING * (LENGTH > 1) + 0.65 * _QUEEN * (LENGTH > 2) + 0.4 * _JACK * (LENGTH > 3)
_SURE_TRUMPS = np.max([2 * LENGTH[HOLDINGS >> WIDTH - top] - top for top in range(WIDTH + 1)], axis=0)
"""Among the highest few trumps, each that is missing can beat only one of those held."""
_IN_TRUMPS = np.clip(_HONOURS + 0.85 * np.maximum(0, LENGTH - 3), _SURE_TRUMPS, LENGTH)


@compilable
def in_suit(hand: int, suit: int) -> int:
    return hand >> WIDTH * suit & SUIT


@compilable
def longest_suit(hand: int) -> int:
    """Of two as long, the one with the higher cards."""
    best = 0
    for suit in range(4):
        cards = in_suit(hand, suit)
        best = max(best, (size(cards) << WIDTH | cards) * 4 + suit)
    return best & 3


@compilable
def likely_tricks(hand: int, trumps: int) -> float:
    """In a hand of thirteen: guarded honours, long trumps, and short suits to use spare trumps on."""
    held = in_suit(hand, trumps)
    tricks: float = _IN_TRUMPS[held]
    for step in range(1, 4):
        cards = in_suit(hand, trumps + step & 3)
        tricks = tricks + _IN_A_SIDE_SUIT[cards] + _RUFFS[cards] * _SPARE_TRUMPS[size(held)]
    return tricks


@compilable
def sure_tricks(hand: int) -> int:
    """Those that its longest suit takes as trumps, however the others lie."""
    return int(_SURE_TRUMPS[in_suit(hand, longest_suit(hand))])


@compilable
def _shed(hand: int, count: int, cards: Array, urges: Array) -> int:
    """The cards given up first. The tables give, by suit and holding, the next card and the urge to be rid of it."""
    gone = 0
    for _ in range(count):
        card, most = 0, -100
        for suit in range(4):
            holding = in_suit(hand ^ gone, suit)
            if holding and urges[suit, holding] > most:
                card, most = int(cards[suit, holding]) << WIDTH * suit, urges[suit, holding]
        gone |= card
    return gone


_SPARE = np.tile(LOWEST, (4, 1)).astype(np.int16)
_URGE_TO_SPARE = (-LENGTH - 20 * (_SPARE == 1 << 12) - 4 * (_SPARE == 1 << 11) - (_SPARE == 1 << 10)).astype(np.int8)


@compilable
def spares(hand: int, trumps: int, count: int) -> int:
    """Low cards from short side suits. A hand with too few of those loses trumps too."""
    gone = _shed(hand & ~(SUIT << WIDTH * trumps), count, _SPARE, _URGE_TO_SPARE)
    while size(gone) < count:
        gone |= 1 << first(hand ^ gone)
    return gone


def _dangers() -> tuple[Array, Array]:
    cards, queen, guarded = np.tile(HIGHEST, (4, 1)), in_suit(QUEEN, SPADES), LENGTH >= 5
    urges = np.bitwise_count(cards - 1) - LENGTH + (np.arange(4) == HEARTS)[:, None]
    cards[SPADES] = np.where(HOLDINGS & queen, queen, HIGHEST)
    urges[SPADES] = np.where(queen > HIGHEST, -20, np.where(guarded, 4, 20))
    return cards.astype(np.int16), urges.astype(np.int8)


_WORST, _DANGER = _dangers()


@compilable
def unwanted(hand: int, count: int) -> int:
    """In Maça Kızı: first high spades with too few guards, then high cards, the more so in a short suit."""
    return _shed(hand, count, _WORST, _DANGER)


_A_WINNER = 17
"""What a Pinik bidder counts on from a trump, and from an ace."""
_PINIK_ACES = tuple(bit for card, bit in PINIK_BIT.items() if card[0] == "A")


@compilable
def pinik_worth(hand: int, trumps: int) -> int:
    """What a bidder counts on from its own hand, in melds and in tricks."""
    winners = int(LENGTHS[1, hand >> PINIK_WIDTH * trumps & (1 << PINIK_WIDTH) - 1])
    for ace in _PINIK_ACES:
        winners += hand >> first(ace) & 7
    return int(meld_points(hand, trumps)) + _A_WINNER * winners


@compilable
def pinik_count(hand: int) -> tuple[int, int]:
    """The most that a hand is worth, and the trumps that make it so."""
    best = 0
    for suit in range(4):
        best = max(best, pinik_worth(hand, suit) * 4 + suit)
    return best // 4, best & 3
