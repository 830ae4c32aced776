"""Bidding tricks, naming trumps from a full pack, and burying four cards for a kitty."""

from itertools import product

from kahvehane.bots.tricks.counts import longest_suit, spares
from kahvehane.bots.tricks.player import Call, plan_for
from kahvehane.games.tricks.masks import FULL, bits_of
from kahvehane.sim.contract import View
from kahvehane.sim.tricks.state import SEATS, SUIT_NAMES

ACES = FULL.every("A")


def promises_made(view: View) -> list[Call]:
    """In the games of Koz Maça."""
    seats = [(view["dealer"] + 1 + nth) % SEATS for nth in range(SEATS)]
    bids = [
        "blind" if is_blind else bid
        for bid, is_blind in zip(view["bids"], view.get("blind", [False] * SEATS), strict=True)
    ]
    return [Call(seat, f"bid {bids[seat]}") for seat in seats if bids[seat] is not None]


def auction_so_far(view: View) -> list[Call]:
    """With the naming of trumps."""
    calls = [Call(call["seat"], f"bid {call['bid']}" if call["bid"] else "pass") for call in view["calls"]]
    return [*calls, Call(view["bidder"], f"trump {view['trump']}")] if view["trump"] else calls


def plain_trumps(hand: int) -> str:
    return f"trump {SUIT_NAMES[longest_suit(hand)]}"


def ways_to_bury(hand: int, trump: str, count: int) -> list[str]:
    """The plain way, and every other that takes the lowest cards of side suits and no ace."""
    side = hand & ~ACES & ~FULL.suit[trump]
    suits = [bits_of(side & suit)[::-1] for suit in FULL.suit.values()]
    lows = [[sum(cards[:taken]) for taken in range(min(len(cards), count) + 1)] for cards in suits]
    ways = [sum(way) for way in product(*lows) if sum(way).bit_count() == count]
    return [plan_for("bury", cards) for cards in dict.fromkeys([spares(hand, SUIT_NAMES.index(trump), count), *ways])]
