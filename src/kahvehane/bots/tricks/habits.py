"""The çırak's rules of thumb. Each picks one of the cards allowed, by its own hand and what has been played."""

from collections.abc import Sequence

from kahvehane.games.tricks.masks import bits_of, highest, lowest
from kahvehane.games.tricks.position import Position


def unseen(deal: Position) -> int:
    return deal.pack.all & ~(deal.earlier | deal.table | deal.hands[deal.turn])


def cheapest(deal: Position, cards: int) -> int:
    """The lowest card of a side suit, or failing that the lowest trump."""
    cards, rank, suit_of = cards & ~deal.trumps or cards, deal.pack.rank, deal.pack.suit_of
    best = card = cards & -cards
    while cards := cards & ~suit_of[card]:
        card = cards & -cards
        if rank[card] < rank[best]:
            best = card
    return best


def dearest(deal: Position, cards: int) -> int:
    """The highest card of any suit."""
    tops = [highest(cards & suit) for suit in deal.pack.suit.values() if cards & suit]
    return max(tops, key=deal.pack.rank.__getitem__)


def partner_has_it(deal: Position) -> bool:
    """Whether the partner is winning the trick, with a card that the one rival to come is unlikely to beat."""
    if not deal.led or deal.winner != deal.turn ^ 2:
        return False
    if not deal.to_come:
        return True
    gone = deal.renounced[(deal.turn + 1) % 4]
    return not deal.winning & unseen(deal) & ~gone & (deal.trumps if gone & deal.led else deal.led)


def sparing_partner(deal: Position) -> int:
    """The playable cards, less any that would take a sure trick from the partner for no reason."""
    allowed = deal.playable()
    return allowed & ~deal.winning or allowed if partner_has_it(deal) else allowed


def without_waste(deal: Position, allowed: int) -> int:
    """For a seat that wants tricks: of each suit only the lowest card that loses and, in last seat, that wins."""
    losers, winners = allowed & ~deal.winning, allowed & deal.winning
    if not deal.led:
        return allowed
    return lowest_of_suits(deal, losers) | (winners if deal.to_come else lowest_of_suits(deal, winners))


def lowest_of_suits(deal: Position, cards: int) -> int:
    return sum(lowest(cards & suit) for suit in deal.pack.suit.values())


def unloading(deal: Position, allowed: int, dangers: int) -> int:
    """Those of the `dangers` that can be thrown on another seat's trick, if any can."""
    return allowed & dangers & ~deal.winning or allowed if deal.led else allowed


def take(deal: Position, allowed: int, partners: bool = False) -> int:
    """For a seat that wants tricks."""
    if not deal.led:
        return _lead_to_take(deal, allowed, partners)
    winners = allowed & deal.winning
    if not winners or (partners and partner_has_it(deal)):
        return cheapest(deal, allowed & ~winners or allowed)
    if not deal.to_come or not winners & deal.led:
        return lowest(winners)
    top = highest(winners)
    if not deal.pack.above[top] & unseen(deal):
        return top
    return lowest(allowed) if deal.to_come > 1 else lowest(winners)


def _lead_to_take(deal: Position, allowed: int, partners: bool) -> int:
    """Draw trumps from strength, cash what will not be ruffed, and otherwise work towards a void."""
    pack, out, seat = deal.pack, unseen(deal), deal.turn
    trumps, trumps_out = allowed & deal.trumps, out & deal.trumps
    strength = trumps.bit_count() * (deal.seats - 1) - trumps_out.bit_count()
    if trumps and trumps_out and strength > 0 and not pack.above[highest(trumps)] & out:
        return highest(trumps)
    ruffed = 0
    for other, gone in enumerate(deal.renounced):
        if trumps_out and not gone & deal.trumps and other != seat and not (partners and other == seat ^ 2):
            ruffed |= gone
    suits = [cards for suit in pack.suit.values() if (cards := allowed & suit & ~deal.trumps & ~ruffed)]
    for cards in suits:
        top = highest(cards)
        if not pack.above[top] & out and (not trumps_out or (out & pack.suit_of[top]).bit_count() >= deal.seats):
            return top
    if trumps and trumps_out and strength > 4:
        return lowest(trumps)
    if not suits:
        return cheapest(deal, allowed)
    for cards in suits:
        if cards & highest(cards) >> 1 and (pack.above[highest(cards)] & out).bit_count() == 1:
            return highest(cards)
    return lowest((min if trumps and trumps_out else max)(suits, key=int.bit_count))


def duck(deal: Position, allowed: int, dangers: Sequence[int] = ()) -> int:
    """For a seat that wants no tricks. `dangers` are the cards to be rid of, worst first."""
    if not deal.led:
        return _lead_to_lose(deal, allowed & ~dangers[0] or allowed if dangers else allowed)
    if losers := allowed & ~deal.winning:
        return dearest(deal, next((losers & cards for cards in dangers if losers & cards), losers))
    if dangers:
        allowed = allowed & ~dangers[0] or allowed
    return lowest(allowed) if deal.to_come else highest(allowed)


def _lead_to_lose(deal: Position, allowed: int) -> int:
    pack, out = deal.pack, unseen(deal)

    def risk(card: int) -> float:
        suit = out & pack.suit_of[card]
        return (suit & card - 1).bit_count() / suit.bit_count() + bool(card & deal.trumps) / 4 if suit else 2

    return min((lowest(allowed & suit) for suit in pack.suit.values() if allowed & suit), key=risk)


def distinct(deal: Position, first: int, cards: int, counted: int) -> list[int]:
    """`first`, and one of each other run that plays alike: no live card is within it, and none is `counted`."""
    pack, live = deal.pack, unseen(deal) | deal.table
    kept: dict[object, int] = {}
    for card in (first, *reversed(bits_of(cards))):
        kept.setdefault(pack.card[card] if card & counted else (pack.suit_of[card], pack.above[card] & live), card)
    return list(kept.values())
