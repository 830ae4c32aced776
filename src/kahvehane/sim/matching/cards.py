"""The pack of 52 for the matching games' models. A card is its place in `PACK`, and a set has a bit for each."""

from collections.abc import Iterable

import numpy as np

from kahvehane.engine.cards import PACK, RANKS, SUITS, Card
from kahvehane.sim.bits import first, places
from kahvehane.sim.chance import alphabetical
from kahvehane.sim.compiled import Array, compilable, inlined
from kahvehane.sim.contract import MOST_SEATS, Unseen, View, after
from kahvehane.sim.records import Record

CARDS, IN_A_SUIT, SUIT_COUNT = len(PACK), len(RANKS), len(SUITS)
ALL_RANKS = (1 << IN_A_SUIT) - 1
STOCK, CLOSED = MOST_SEATS, MOST_SEATS + 1
"""Homes of unseen cards beside the seats: the stock, and what lies face down in no order."""
NUMBER = {card: number for number, card in enumerate(PACK)}
_BIT = {card: 1 << number for card, number in NUMBER.items()}
WHOLE_PACK = (1 << len(PACK)) - 1
UNSHUFFLED = alphabetical(PACK, PACK)
RANK_OF = np.array([RANKS.index(card[0]) for card in PACK])
SUIT_OF = np.array([SUITS.index(card[1]) for card in PACK])


def mask_of(cards: Iterable[Card]) -> int:
    return sum(map(_BIT.__getitem__, cards))


def cards_of(mask: int) -> list[Card]:
    return [PACK[card] for card in places(mask)]


OF_RANK = np.array([mask_of(rank + suit for suit in SUITS) for rank in RANKS])
OF_SUIT = np.array([mask_of(rank + suit for rank in RANKS) for suit in SUITS])


@inlined
def ranks_in(cards: int, suit: int) -> int:
    """A bit for each rank of which the set has the card of this suit."""
    return cards >> IN_A_SUIT * suit & ALL_RANKS


@inlined
def ranks_of(cards: int) -> int:
    """A bit for each rank of which the set has any card."""
    return ranks_in(cards, 0) | ranks_in(cards, 1) | ranks_in(cards, 2) | ranks_in(cards, 3)


@inlined
def points_of(cards: int, points: Array) -> int:
    """What a set counts, by a table of each card's points."""
    total = 0
    while cards:
        total += points[first(cards)]
        cards &= cards - 1
    return total


@inlined
def off_the_stock(state: Record, count: int) -> int:
    """Take a set of cards off a state's stock, which is the last `stock` cards of its `order`, top first."""
    cards = 0
    for _ in range(count):
        cards |= 1 << state.order[CARDS - state.stock]
        state.stock -= 1
    return cards


@compilable
def deal_hands(state: Record, seat: int, each: int) -> None:
    """Give every seat so many cards off the stock, this one first."""
    for _ in range(state.seats):
        state.hands[seat], state.hand_sizes[seat] = off_the_stock(state, each), each
        seat = after(state, seat)


def other_hands(view: View) -> list[int]:
    """The home of each card that another seat holds."""
    return [seat for seat, size in enumerate(view["hand_sizes"]) if seat != view["seat"] for _ in range(size)]


def all_but(seen: int, homes: list[int], stock: int) -> Unseen:
    """The rest of the pack, of which any card may be in any of these homes, in the stock, or else `CLOSED`."""
    cards = places(WHOLE_PACK & ~seen)
    closed = [CLOSED] * (len(cards) - len(homes) - stock)
    return Unseen(cards, homes + closed + [STOCK] * stock, np.ones((len(homes), CARDS)))


@inlined
def deal_out(state: Record, order: Array, homes: Array) -> int:
    """A `lay_out`, for a state whose unseen cards are in its `hands` and then in its stock."""
    held = len(order) - state.stock
    for place in range(held):
        state.hands[homes[place]] |= 1 << order[place]
    for place in range(held, len(order)):
        state.order[CARDS - len(order) + place] = order[place]
    return 0


def hands_and_stock(world: Record) -> tuple[list[list[Card]], list[Card]]:
    """As the rules hold them."""
    stock = world.order[CARDS - world.stock :]
    return [cards_of(hand) for hand in world.hands[: world.seats]], [PACK[card] for card in stock]
