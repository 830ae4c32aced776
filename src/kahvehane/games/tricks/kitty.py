"""The four cards that lie face down in gömmeli and 3-5-8, and the four that are buried for them."""

from kahvehane.engine.cards import Card
from kahvehane.games.tricks.masks import FULL
from kahvehane.games.tricks.play import TrickPlay

KITTY = 4


class Kitty:
    def __init__(self, cards: list[Card]) -> None:
        self.cards = FULL.mask_of(cards)
        self.taker: int | None = None
        self.burier: int | None = None
        self.buried = 0

    @property
    def to_bury(self) -> int:
        return KITTY - self.buried.bit_count()

    def take(self, play: TrickPlay, seat: int) -> None:
        self.taker = seat
        play.hands[seat] |= self.cards

    def bury(self, play: TrickPlay, seat: int, card: Card) -> None:
        """Bury a card. With the last card the seat takes the kitty, if it has not yet."""
        self.burier = seat
        self.buried |= play.give_up(seat, card)
        if not self.to_bury and self.taker is None:
            self.take(play, seat)

    def seen_by(self, seat: int | None) -> list[Card]:
        return FULL.cards_of(self.cards) if seat is not None and seat == self.taker else []

    def buried_by(self, seat: int | None) -> list[Card]:
        return FULL.cards_of(self.buried) if seat == self.burier else []
