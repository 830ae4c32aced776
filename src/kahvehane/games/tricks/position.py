"""A deal of tricks at one moment, in masks. The rules play on it, and the bots' rules of thumb read it."""

from typing import Self

from kahvehane.engine.game import Part
from kahvehane.games.tricks.duties import Duty
from kahvehane.games.tricks.masks import Pack


class Position(Part):
    def __init__(self, pack: Pack, hands: list[int], turn: int, duty: Duty, trumps: int = 0) -> None:
        self.pack, self.hands, self.turn, self.duty, self.trumps = pack, hands, turn, duty, trumps
        self.seats = len(hands)
        self.table = self.led = self.winning = 0
        """The trick in progress: its cards, the suit led, and every card that would take it."""
        self.winner = turn
        self.to_come = self.seats - 1
        """How many seats play to this trick after the one in turn."""
        self.earlier = 0
        """The cards of the tricks already taken."""
        self.takers: list[int] = []
        """By trick."""
        self.taken = [0] * self.seats
        self.won = [0] * self.seats
        """By seat: how many tricks, and their cards."""
        self.renounced = [0] * self.seats
        """By seat, the suits that it has failed to follow."""

    @property
    def finished(self) -> bool:
        return not any(self.hands)

    def playable(self) -> int:
        return self.duty(self.hands[self.turn], self.led, self.winning, self.trumps, self.earlier)

    def put(self, card: int) -> None:
        """The seat in turn plays a card; if it is the last, the trick is taken."""
        seat = self.turn
        self.hands[seat] &= ~card
        self.table |= card
        if not self.led:
            self.led, self.winning = self.pack.suit_of[card], card
        elif not card & self.led:
            self.renounced[seat] |= self.led
        if card & self.winning:
            self.winner = seat
            self.winning = self.pack.above[card] | (0 if card & self.trumps else self.trumps)
        if self.to_come:
            self.to_come -= 1
            self.turn = (seat + 1) % self.seats
            return
        self.turn = winner = self.winner
        self.takers.append(winner)
        self.taken[winner] += 1
        self.won[winner] |= self.table
        self.earlier |= self.table
        self.table = self.led = self.winning = 0
        self.to_come = self.seats - 1

    def holding(self, hands: list[int]) -> Self:
        """An independent twin, in which the seats hold these hands."""
        twin = self.copy()
        twin.hands = hands[: self.seats]
        return twin
