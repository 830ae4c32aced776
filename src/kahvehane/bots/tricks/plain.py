"""What a plain player does before the play. The çırak does so, and the policy thinks of bids near these."""

from kahvehane.bots.tricks.counts import NO_SUIT, likely_tricks, longest_suit, spares, unwanted
from kahvehane.games.tricks.maca_kizi import PASSED
from kahvehane.games.tricks.pinik import STEP, bid_range
from kahvehane.sim.bits import first, size
from kahvehane.sim.compiled import compilable
from kahvehane.sim.tricks.actions import LOOK
from kahvehane.sim.tricks.phases import to_return
from kahvehane.sim.tricks.state import (
    ASIDE,
    BURY,
    GIVE,
    IHALELI,
    PASS,
    RETURN,
    SPADES,
    WIDTH,
    Tricks,
)

HELP = (0.3, 3.0, 2.5)
"""The tricks that a bidder expects beyond its own count, by İhaleli's contracts: from the lead, a partner, or a kitty
and a longer hand."""
OVER_A_PARTNER = 1.5
"""The tricks to spare that it takes to outbid a partner."""
PINIK_HELP = 160
"""What a bidder can be fairly sure of beyond its own count, from its partner's melds and tricks."""
PINIK_MARGIN = 40
"""How far under its limit a seat may jump, to save time."""


@compilable
def promise(hand: int, has_partner: bool) -> int:
    """In Koz Maça. Alone, a seat bids under its count, since an extra trick is cheap and a missing one is dear."""
    return max(1, int(likely_tricks(hand, SPADES) + (0.3 if has_partner else -0.1)))


@compilable
def reach(hand: int, contract: int, is_over_partner: bool) -> float:
    """The most that a seat bids in İhaleli."""
    return likely_tricks(hand, longest_suit(hand)) + HELP[contract - IHALELI] - OVER_A_PARTNER * is_over_partner


@compilable
def pinik_bid(limit: int, high: int) -> int:
    """The bid that a seat would make over the one that stands."""
    least, most = bid_range(high)
    return min(max((limit - PINIK_MARGIN) // STEP * STEP, least), most) if high else least


@compilable
def plain_move(state: Tricks) -> int:
    """A word for the model's `prepare`, where the policy has no say: a look at the hand, or cards to part with."""
    phase, hand = state.phase, int(state.hands[state.turn])
    if phase == GIVE:
        return spares(hand, NO_SUIT, 1)
    if phase == RETURN:
        return to_return(state)
    if phase == BURY:
        return spares(hand, first(state.trumps) // WIDTH, state.to_bury)
    return unwanted(hand, PASSED - size(state.hands[ASIDE + state.turn])) if phase == PASS else LOOK
