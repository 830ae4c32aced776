"""Reasons in the trick games: for a bid, for trumps, for King's game, and for the cards that are passed or buried."""

from kahvehane.coach.plays import Play, View, named_by, verb_of
from kahvehane.coach.reasons.card_play import HONOURS, SHORT, card_reasons
from kahvehane.coach.reasons.saying import Reasons, said
from kahvehane.coach.tricks import in_suit
from kahvehane.engine.cards import RANKS, SUITS, Card, in_order

LONG = 5
"""The fewest cards of a long suit."""
HIGH, MANY_HIGH = "AKQ", 4
QUEEN_AND_CATCHERS = ("QS", "AS", "KS")


def reasons(view: View, better: Play, worse: Play) -> Reasons:
    verbs = {verb_of(better[0]), verb_of(worse[0])}
    if verbs == {"play"}:
        yield from card_reasons(view, named_by(better), named_by(worse))
    elif view["phase"] == "bid":
        yield from _bidding(view, named_by(better), named_by(worse))
    elif verbs == {"trump"}:
        yield from _trumps(view["hand"], named_by(better), named_by(worse))
    elif view["phase"] == "choose":
        yield from _choosing(view["hand"], named_by(better), named_by(worse))
    elif verbs == {"bury"} or view["phase"] == "pass":
        yield from _parting(view, [named_by([move]) for move in better], [named_by([move]) for move in worse])


def tricks_counted(hand: list[Card], trump: str) -> int:
    """A regular's count: the aces, the kings that have a guard, and every trump beyond the third."""
    kings = sum(card[0] == "K" and len(in_suit(hand, card[1])) > 1 for card in hand)
    return sum(card[0] == "A" for card in hand) + kings + max(len(in_suit(hand, trump)) - SHORT, 0)


def _bidding(view: View, better: str, worse: str) -> Reasons:
    """A pass is an empty word."""
    hand, is_auction = view["hand"], "calls" in view
    if view["game"] == "pinik" or not hand:
        return
    high, other = int(better or 0), int(worse or 0)
    if (
        is_auction
        and 0 < high < other
        and view["options"]["auction"] == "once"
        and len(view["calls"]) + 1 == view["seats"]
    ):
        yield said("last_word", bid=high)
    if is_auction and view["options"]["partners"]:
        return
    if worse == "0" and (tops := [card for card in in_suit(hand, "S") if card[0] in HIGH]):
        yield said("no_nil", card=tops[0])
    suit = view["trump"] or max(SUITS, key=lambda suit: len(in_suit(hand, suit)))
    count = tricks_counted(hand, suit)
    if high < other and count < other:
        yield said("too_high", count=count, suit=suit, bid=other)
    if high > other and count >= high:
        yield said("enough_for", count=count, suit=suit, bid=high)


def _trumps(hand: list[Card], suit: str, other: str) -> Reasons:
    lengths = [len(in_suit(hand, each)) for each in (suit, other)]
    honours = [sum(rank + each in hand for rank in HONOURS) for each in (suit, other)]
    for code, (count, fewer) in (("longer_suit", lengths), ("stronger_suit", honours)):
        if count > fewer:
            yield said(code, count=count, suit=suit, fewer=fewer, other=other)


def _choosing(hand: list[Card], better: str, worse: str) -> Reasons:
    """Each is a suit of trumps, or a penalty game."""
    hearts, high = in_suit(hand, "H"), sum(card[0] in HIGH for card in hand)
    tops = [card for card in hearts if card[0] in "AK"]
    if worse in ("rifki", "kupa_almaz") and tops and len(hearts) <= SHORT:
        yield said("bare_heart", card=tops[0], count=len(hearts))
    if better in SUITS and worse not in SUITS and len(in_suit(hand, better)) >= LONG:
        yield said("long_for_trumps", count=len(in_suit(hand, better)), suit=better)
    if worse in SUITS and better not in SUITS and len(in_suit(hand, worse)) < LONG:
        yield said("short_for_trumps", count=len(in_suit(hand, worse)), suit=worse)
    if worse not in SUITS and (better in SUITS or better in ("rifki", "kupa_almaz")) and high >= MANY_HIGH:
        yield said("many_high", count=high)
    if better in ("rifki", "kupa_almaz") and worse not in ("rifki", "kupa_almaz") and not tops:
        yield said("no_top_heart")


def _parting(view: View, better: list[Card], worse: list[Card]) -> Reasons:
    """The cards that leave the hand, to a rival or under the table."""
    hand = view["hand"]
    gone, kept = in_order(set(better) - set(worse)), in_order(set(worse) - set(better))
    if len(better) != len(worse) or not gone:
        return
    if view["phase"] == "pass":
        guards = [card for card in in_suit(hand, "S") if card not in QUEEN_AND_CATCHERS]
        if (dangers := [card for card in QUEEN_AND_CATCHERS if card in gone]) and len(guards) <= SHORT:
            yield said("few_spades", card=dangers[0], count=len(guards))
        if given := [card for card in kept if card in guards]:
            yield said("keeps_spades", worse=given[0])
    elif dear := [card for card in kept if card[1] == view["trump"] or card[0] == "A"]:
        yield said("buries_winner", worse=dear[0])
    for suit in SUITS:
        if (cards := set(in_suit(hand, suit))) and cards <= set(better) and not cards <= set(worse):
            yield said("voids_suit", suit=suit)
    top, low = min(gone, key=_depth), max(kept, key=_depth)
    if view["phase"] == "pass" and _depth(top) < _depth(low):
        yield said("passes_high", better=top, worse=low)


def _depth(card: Card) -> int:
    return RANKS.index(card[0])
