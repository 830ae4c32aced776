"""Cards for kernels. A card is four times its rank plus its suit, and a set of cards has a bit for each."""

from collections.abc import Iterable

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


def rank_counts(cards: Iterable[Card]) -> list[int]:
    counts = [0] * len(RANKS)
    for card in cards:
        counts[RANK[card[0]]] += 1
    return counts


def all_but(seen: Iterable[Card]) -> list[int]:
    return sorted(set(range(len(CARDS))).difference(numbers(seen)))
