"""A hand of a trick game before the first lead: the cards, and the bids so far."""

from reprlib import repr as brief

from kahvehane.coach.positions.reading import BadPosition, check_copies, deal, pieces_in, pile_sizes, words_in
from kahvehane.engine.cards import PACK
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.match import Match

PASSES = ("pass", "pas")


def with_hand(blank: Match, hand: str = "", bids: str = "") -> Match:
    """The hand is that of whoever is in turn after the bids, which begin with the first speaker's."""
    cards, size = pieces_in(hand, PACK, "AS, TH or 7D"), pile_sizes(blank)[0]
    check_copies(cards, PACK)
    if len(cards) != size:
        raise BadPosition("hand_size", f"a hand has {size} cards, and this has {len(cards)}")
    seat = _after_bids(blank, 0, cards, bids).turn[0]
    return _after_bids(blank, seat, cards, bids)


def _after_bids(blank: Match, seat: int, cards: list[str], bids: str) -> Match:
    match = blank.copy()
    deal(match, PACK, {seat: cards})
    for place, word in enumerate(words_in(bids.lower()), 1):
        if _phase(match) != "bid":
            raise BadPosition("bidding_over", f"there is no bid to make when bid {place}, {brief(word)}, comes")
        if "look" in match.legal(match.turn[0]):
            match.play(match.turn[0], "look")
        try:
            match.play(match.turn[0], "pass" if word in PASSES else f"bid {word}")
        except IllegalMove as error:
            raise BadPosition("bad_bids", f"bid {place} is impossible: {error}") from None
    if "look" in match.legal(match.turn[0]):
        match.play(match.turn[0], "look")
    return match


def _phase(match: Match) -> str:
    return str(match.view(None)["phase"])
