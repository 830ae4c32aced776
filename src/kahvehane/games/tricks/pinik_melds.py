"""Pinik's melds."""

from typing import NamedTuple

from kahvehane.engine.cards import SUITS, Card
from kahvehane.games.tricks.masks import PINOCHLE

COPIES = 4


class Kind(NamedTuple):
    code: str
    cards: tuple[Card, ...]
    points: tuple[int, ...]
    """For one to four copies."""


def _kinds(trump: str) -> list[Kind]:
    def in_suit(ranks: str, suit: str) -> tuple[Card, ...]:
        return tuple(rank + suit for rank in ranks)

    def around(rank: str) -> tuple[Card, ...]:
        return tuple(rank + suit for suit in SUITS)

    return [
        Kind("run", in_suit("ATKQJ", trump), (150, 1500, 2250, 3000)),
        Kind("trump_marriage", in_suit("KQ", trump), (40, 80, 120, 160)),
        *(Kind("marriage", in_suit("KQ", suit), (20, 40, 60, 80)) for suit in SUITS if suit != trump),
        Kind("pinik", ("QS", "JD"), (40, 300, 600, 900)),
        Kind("aces", around("A"), (100, 1000, 1500, 2000)),
        Kind("kings", around("K"), (80, 800, 1200, 1600)),
        Kind("queens", around("Q"), (60, 600, 900, 1200)),
        Kind("jacks", around("J"), (40, 400, 600, 800)),
    ]


KINDS = {trump: _kinds(trump) for trump in SUITS}


def melds(hand: int, trump: str) -> dict[Kind, int]:
    """The melds of a hand, and how many copies of each."""
    found: dict[Kind, int] = {}
    for kind in KINDS[trump]:
        copies = COPIES
        for card in kind.cards:
            if not (held := (hand & PINOCHLE.copies[card]).bit_count()):
                break
            copies = min(copies, held)
        else:
            # A run, which comes first, uses up a king and a queen.
            if copies := copies - (sum(found.values()) if kind.code == "trump_marriage" else 0):
                found[kind] = copies
    return found


def meld_points(hand: int, trump: str) -> int:
    return sum(kind.points[copies - 1] for kind, copies in melds(hand, trump).items())


def meld_cards(found: dict[Kind, int]) -> list[Card]:
    """The fewest cards that make all these melds. Only a run and a trump marriage cannot share theirs."""
    runs = sum(copies for kind, copies in found.items() if kind.code == "run")
    cards = 0
    for kind, copies in found.items():
        cards |= PINOCHLE.mask_of(kind.cards * (copies + runs * (kind.code == "trump_marriage")))
    return PINOCHLE.cards_of(cards)
