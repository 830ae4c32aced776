"""Who may play what to a trick, and who takes it, as plain functions of whole numbers.

A set of cards is a bit mask and a card is a mask of one bit; within a suit the higher card has the higher bit. The
rules and the bots' playouts call the same functions.
"""

from collections.abc import Iterable

from kahvehane.engine.cards import PACK, SUITS, Card

BIT = {card: 1 << place for place, card in enumerate(reversed(PACK))}
CARD = {bit: card for card, bit in BIT.items()}
SUIT = {suit: sum(bit for card, bit in BIT.items() if card[1] == suit) for suit in SUITS}
SUIT_OF = {bit: SUIT[card[1]] for card, bit in BIT.items()}
ALL = sum(SUIT.values())


def mask_of(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def highest(cards: int) -> int:
    return 1 << cards.bit_length() - 1


def lowest(cards: int) -> int:
    return cards & -cards


def bits_of(cards: int) -> list[int]:
    """Each card of a mask, in the order of the pack."""
    bits = []
    while cards:
        bits.append(card := highest(cards))
        cards ^= card
    return bits


def cards_of(cards: int) -> list[Card]:
    return [CARD[bit] for bit in bits_of(cards)]


def beaters(best: int, trumps: int) -> int:
    """Every card that would take the trick from `best`."""
    higher = SUIT_OF[best] & -(best << 1)
    return higher if best & trumps else higher | trumps


def may_lead(hand: int, barred: int) -> int:
    """A barred suit may be led only from a hand that holds nothing else."""
    return hand & ~barred or hand


def follow_and_beat(hand: int, led: int, best: int, trumps: int) -> int:
    """Batak's duties: follow suit, or else trump; and beat the trick if one of those cards can."""
    bound = hand & led or hand & trumps or hand
    return bound & beaters(best, trumps) or bound
