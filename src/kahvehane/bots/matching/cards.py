"""Cards for kernels. A card is four times its rank plus its suit, and a set of cards has a bit for each."""

from collections.abc import Iterable

from kahvehane.bots.compiled import compilable
from kahvehane.engine.cards import RANKS, SUITS, Card

NONE = -1
"""No card, rank or seat."""
CARDS = tuple(rank + suit for rank in RANKS for suit in SUITS)
NUMBER = {card: number for number, card in enumerate(CARDS)}
RANK = {rank: number for number, rank in enumerate(RANKS)}
FIRST_SUIT = sum(1 << NUMBER[rank + SUITS[0]] for rank in RANKS)


def numbers(cards: Iterable[Card]) -> list[int]:
    return [NUMBER[card] for card in cards]


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBER[card] for card in cards)


def by_rank(cards: Iterable[Card]) -> list[int]:
    """How many there are of each."""
    counts = [0] * len(RANKS)
    for card in cards:
        counts[RANK[card[0]]] += 1
    return counts


def all_but(seen: Iterable[Card]) -> list[int]:
    return sorted(set(range(len(CARDS))).difference(numbers(seen)))


@compilable
def count(cards: int) -> int:
    """Spelt in the way that the compiler knows, and turns into one instruction."""
    twos = int(cards) - (int(cards) >> 1 & 0x5555555555555555)
    fours = (twos & 0x3333333333333333) + (twos >> 2 & 0x3333333333333333)
    return ((fours + (fours >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56 & 0xFF


@compilable
def first(cards: int) -> int:
    return count((cards & -cards) - 1)
