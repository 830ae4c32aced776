"""Rules of thumb. The çırak plays by them, and so does every seat in the other levels' playouts.

A habit looks only at the hand in turn and at what has been played.
"""

from collections.abc import Callable, Sequence

from kahvehane.games.tricks.masks import FULL, bits_of, highest, lowest
from kahvehane.games.tricks.position import Position

Habit = Callable[[Position, int], int]
"""One of the cards allowed, of which there are at least two."""


def finish(deal: Position, habit: Habit, until_gone: int = -1) -> Position:
    """Play the deal to its end, or until these cards have all been taken."""
    hands = deal.hands
    while hands[deal.turn] and until_gone & ~deal.earlier:
        allowed = deal.playable()
        deal.put(habit(deal, allowed) if allowed & allowed - 1 else allowed)
    return deal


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


def likely_tricks(hand: int, trumps: int) -> float:
    """In a hand of thirteen: guarded honours, long trumps, and short suits to use spare trumps on."""
    held = (hand & trumps).bit_count()
    tricks = ruffs = 0.0
    for suit in FULL.suit.values():
        if suit != trumps:
            ace, length = highest(suit), (hand & suit).bit_count()
            tricks += 0.95 * bool(hand & ace) + 0.65 * bool(hand & ace >> 1 and 1 < length < 6)
            tricks += 0.3 * bool(hand & ace >> 2 and 2 < length < 5)
            ruffs += (1.5, 0.9, 0.35, 0)[min(length, 3)]
    ace = highest(trumps)
    honours = sum(worth for gap, worth in enumerate((1, 0.9, 0.65, 0.4)) if hand & ace >> gap and held > gap)
    length_tricks = max(0, held - 3) * 0.85
    return tricks + min(held, honours + length_tricks + min(ruffs, max(0, min(held, 3) - honours)))


def longest_suits(hand: int, suits: dict[str, int] = FULL.suit) -> list[str]:
    """The suits in the order that they appeal as trumps: by length, then by their top cards."""
    return sorted(suits, key=lambda s: ((hand & suits[s]).bit_count(), (hand & suits[s]) / suits[s]), reverse=True)


def spare_cards(hand: int, trumps: int) -> list[int]:
    """The lowest card of each side suit, best to part with first: from a short suit, and not an honour."""

    def worth(card: int) -> float:
        return (hand & FULL.suit_of[card]).bit_count() + (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 4, 20)[FULL.rank[card]]

    side = hand & ~trumps or hand
    return sorted((lowest(side & suit) for suit in FULL.suit.values() if side & suit), key=worth)


def without_spares(hand: int, trumps: int, count: int) -> int:
    for _ in range(count):
        hand ^= spare_cards(hand, trumps)[0]
    return hand


def distinct(deal: Position, cards: int, counted: int) -> list[int]:
    """One card of each run that plays alike: no live card lies between them, and none is `counted` in the score."""
    pack, live = deal.pack, unseen(deal) | deal.table
    kept: dict[object, int] = {}
    for card in reversed(bits_of(cards)):
        kept.setdefault(pack.card[card] if card & counted else (pack.suit_of[card], pack.above[card] & live), card)
    return list(kept.values())
