"""Cards as whole numbers.

A set of cards is a bit mask and a card is a mask of one bit; within a suit the higher card has the higher bit.
"""

from collections.abc import Iterable

from kahvehane.engine.cards import RANKS, SUITS, Card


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


class Pack:
    """The bits of one kind of pack. Each copy of a card has its own."""

    def __init__(self, name: str, ranks: str, copies: int = 1) -> None:
        self._name = name
        self.cards: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in ranks for _ in range(copies))
        self.card = {1 << place: card for place, card in enumerate(reversed(self.cards))}
        self.all = sum(self.card)
        self.copies = {card: self.every(card[0], card[1]) for card in self.cards}
        self.suit = {suit: self.every(ranks, suit) for suit in SUITS}
        self.suit_of = {bit: self.suit[card[1]] for bit, card in self.card.items()}
        self.above = {bit: self.every(ranks[: ranks.index(card[0])], card[1]) for bit, card in self.card.items()}
        """The cards of its suit that outrank a card."""
        self.rank = {bit: ranks[::-1].index(card[0]) for bit, card in self.card.items()}

    def __reduce__(self) -> str:
        """A pack is pickled by name, so that copying a match does not copy these tables."""
        return self._name

    def every(self, ranks: str, suits: str = SUITS) -> int:
        return sum(bit for bit, card in self.card.items() if card[0] in ranks and card[1] in suits)

    def mask_of(self, cards: Iterable[Card], used: int = 0) -> int:
        """Some cards as a mask, with a bit of its own for each copy, and none of those already `used`."""
        mask = 0
        for card in cards:
            free = self.copies[card] & ~(used | mask)
            mask |= free & -free
        return mask

    def masks_of(self, piles: Iterable[Iterable[Card]]) -> list[int]:
        """The masks of piles that share no card."""
        if len(self.copies) == len(self.cards):
            return [sum(map(self.copies.__getitem__, pile)) for pile in piles]
        masks: list[int] = []
        for pile in piles:
            masks.append(self.mask_of(pile, sum(masks)))
        return masks

    def cards_of(self, cards: int) -> list[Card]:
        return [self.card[bit] for bit in bits_of(cards)]


FULL = Pack("FULL", RANKS)
SIXTY_SIX = Pack("SIXTY_SIX", "ATKQJ9")
PINOCHLE = Pack("PINOCHLE", "ATKQJ", copies=4)


class CardPoints:
    """What the cards in a side's tricks are worth in 66 and Pinik."""

    def __init__(self, pack: Pack) -> None:
        self._ranks = [(pack.every(rank), points) for rank, points in zip("ATKQJ", (11, 10, 4, 3, 2), strict=True)]

    def __call__(self, cards: int) -> int:
        return sum((cards & rank).bit_count() * points for rank, points in self._ranks)
