"""What a plain player does before the play. The çırak does so, and so do the seats in a playout."""

from kahvehane.bots.tricks.counts import NO_SUIT, likely_tricks, longest_suit, pinik_count, spares, unwanted
from kahvehane.games.tricks.ihaleli import least_bid
from kahvehane.games.tricks.king import PENALTIES
from kahvehane.games.tricks.maca_kizi import PASSED
from kahvehane.games.tricks.pinik import STEP, bid_range
from kahvehane.sim.bits import first, size
from kahvehane.sim.chance import below, uniform
from kahvehane.sim.compiled import compilable
from kahvehane.sim.tricks.actions import LOOK, NO_BID
from kahvehane.sim.tricks.phases import allows, to_return
from kahvehane.sim.tricks.state import (
    ASIDE,
    BID,
    BURY,
    ESLI_KOZ_MACA,
    FIRST_PENALTY,
    GIVE,
    IHALELI,
    KOZ_MACA,
    PASS,
    PINIK,
    RETURN,
    SPADES,
    TRUMP,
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
PINIK_LEEWAY, PINIK_MARGIN = 60, 40
"""How far others' limits may lie from a plain one; and how far under its own a seat may jump, to save time."""
_PENALTIES = len(PENALTIES)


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
def leaves_it_to_partner(limit: int, bid: int, seat: int, passed: int) -> bool:
    """In Pinik, when the partner's bid stands. `passed` has a bit for each seat that is out."""
    return bool(passed >> (seat ^ 1) & passed >> (seat ^ 3) & 1) or limit < bid + 2 * PINIK_LEEWAY


@compilable
def _plain_call(state: Tricks) -> int:
    """In an auction."""
    seat, hand, is_partners = state.turn, state.hands[state.turn], state.options.partners != 0
    if state.game == IHALELI:
        bid = least_bid(state.high_bid, state.options.partners, state.options.min_bid)
        dares = bid <= reach(hand, state.contract, is_partners and state.bidder == seat ^ 2)
    else:
        # The searcher should not count on bidding on to its very limit.
        limit = pinik_count(hand)[0] + PINIK_HELP - PINIK_LEEWAY * (seat == state.viewer)
        bid = pinik_bid(limit, state.high_bid)
        dares = bid <= limit and not (state.bidder == seat ^ 2 and leaves_it_to_partner(limit, bid, seat, state.passed))
    wanted, other = (bid, NO_BID) if dares else (NO_BID, bid)
    return wanted if allows(state, wanted) else other


@compilable
def plain_move(state: Tricks) -> int:
    """A word for the model's `prepare`. King's game, which no search leaves to a playout, is picked at random."""
    seat, phase, hand = state.turn, state.phase, int(state.hands[state.turn])
    if phase == BID and state.game > ESLI_KOZ_MACA:
        return _plain_call(state)
    if phase == BID:
        bid = promise(hand, state.game == ESLI_KOZ_MACA)
        while bid and not allows(state, bid):
            bid -= 1
        return bid if state.looked >> seat & 1 else LOOK
    if phase == TRUMP:
        return pinik_count(hand)[1] if state.game == PINIK else longest_suit(hand)
    if phase == GIVE:
        return spares(hand, NO_SUIT, 1)
    if phase == RETURN:
        return to_return(state)
    if phase == BURY:
        return spares(hand, first(state.trumps) // WIDTH, state.to_bury)
    if phase == PASS:
        return unwanted(hand, PASSED - size(state.hands[ASIDE + seat]))
    while True:
        pick = below(state, _PENALTIES + 2)
        game = FIRST_PENALTY + pick if pick < _PENALTIES else longest_suit(hand)
        if allows(state, game):
            return game


@compilable
def varied_move(state: Tricks) -> int:
    """For self-play, which must also meet bids that are a trick off, and nil."""
    move = plain_move(state)
    if state.game > ESLI_KOZ_MACA or move == LOOK:
        return move
    if likely_tricks(state.hands[state.turn], SPADES) < uniform(state) * (1.1 if state.game == KOZ_MACA else 1.8):
        return 0
    bid = max(move + (-1, 0, 0, 0, 1)[below(state, 5)], 1)
    return bid if allows(state, bid) else move
