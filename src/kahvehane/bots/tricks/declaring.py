"""Bidding tricks, naming trumps from a full pack, and burying four cards for a kitty."""

from itertools import product

from kahvehane.bots.tricks.counts import in_suit, longest_suit, spares
from kahvehane.bots.tricks.player import plan_for
from kahvehane.games.tricks.masks import FULL, bits_of
from kahvehane.sim.tricks.state import SUIT_NAMES

ACES = FULL.every("A")


def bids_near(plain: int, legal: list[str]) -> list[str]:
    """The plain bid, those within two tricks of it, and nil from as far as three."""
    near = [plain, plain + 1, plain - 1, plain + 2, plain - 2, *([0] if plain == 3 else [])]
    return [f"bid {bid}" for bid in near if f"bid {bid}" in legal]


def ways_to_name_trumps(hand: int) -> list[str]:
    """The longest suit, and any other of four cards or more."""
    suits = [longest_suit(hand), *(suit for suit in range(4) if in_suit(hand, suit).bit_count() >= 4)]
    return [f"trump {SUIT_NAMES[suit]}" for suit in dict.fromkeys(suits)]


def ways_to_bury(hand: int, trump: str, count: int) -> list[str]:
    """The plain way, and every other that takes the lowest cards of side suits and no ace."""
    side = hand & ~ACES & ~FULL.suit[trump]
    suits = [bits_of(side & suit)[::-1] for suit in FULL.suit.values()]
    lows = [[sum(cards[:taken]) for taken in range(min(len(cards), count) + 1)] for cards in suits]
    ways = [sum(way) for way in product(*lows) if sum(way).bit_count() == count]
    return [plan_for("bury", cards) for cards in dict.fromkeys([spares(hand, SUIT_NAMES.index(trump), count), *ways])]
