"""The play of one deal of tricks as the table sees it: moves, refusals and views."""

from collections.abc import Callable
from functools import cache
from reprlib import repr as brief
from sys import intern
from typing import Self

from typing_extensions import TypedDict

from kahvehane.engine.cards import SUITS, Card, not_held
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import View
from kahvehane.games.tricks.duties import Duty
from kahvehane.games.tricks.masks import Pack, highest, lowest
from kahvehane.games.tricks.position import Position

NAME_TRUMPS = tuple(f"trump {suit}" for suit in SUITS)


class Trick(TypedDict):
    leader: int
    cards: list[Card]
    """In the order played."""
    winner: int
    """Who took it or, while it lies on the table, who would."""


class TrickView(View):
    dealer: int
    trump: str | None
    hand: list[Card]
    hand_sizes: list[int]
    trick: Trick | None
    tricks: list[Trick]
    """Those already taken in this deal, oldest first."""
    taken: list[int]


class _Spellings(dict[int, tuple[str, ...]]):
    """The moves of each holding of one suit. They come again and again, so they are remembered."""

    MOST = 1 << 15

    def __init__(self, pack: Pack, verb: str) -> None:
        self._pack, self._verb = pack, verb

    def __missing__(self, cards: int) -> tuple[str, ...]:
        if len(self) >= self.MOST:
            self.clear()
        card = self._pack.card[highest(cards)] if cards else ""
        self[cards] = moves = (intern(f"{self._verb} {card}"), *self[cards & ~self._pack.copies[card]]) if card else ()
        return moves


@cache
def speller(pack: Pack, verb: str) -> Callable[[int], list[str]]:
    """Turns a mask into moves."""
    spades, hearts, diamonds, clubs = pack.suit.values()
    of = _Spellings(pack, verb)

    def spell(cards: int) -> list[str]:
        if cards in of:
            return [*of[cards]]
        return [*of[cards & spades], *of[cards & hearts], *of[cards & diamonds], *of[cards & clubs]]

    return spell


class TrickPlay(Position):
    def __init__(self, pack: Pack, hands: list[list[Card]], first: int, duty: Duty, trump: str | None = None) -> None:
        """`first` is the seat after the dealer. It leads, unless the game sets another `turn`."""
        super().__init__(pack, pack.masks_of(hands), first % len(hands), duty, pack.suit[trump] if trump else 0)
        self.first, self.dealer = self.turn, (first - 1) % len(hands)
        self.trump = trump
        self.tricks: list[Trick] = []
        """With the one on the table."""

    def copy(self) -> Self:
        twin = super().copy()
        if self.led:
            twin.tricks[-1] = {**self.tricks[-1], "cards": self.tricks[-1]["cards"].copy()}
        return twin

    @property
    def tricks_left(self) -> int:
        return max(hand.bit_count() for hand in self.hands)

    def name_trump(self, suit: str) -> None:
        self.trump, self.trumps = suit, self.pack.suit[suit]

    def hand(self, seat: int | None) -> list[Card]:
        return [] if seat is None else self.pack.cards_of(self.hands[seat])

    def moves(self, verb: str, cards: int) -> list[str]:
        return speller(self.pack, verb)(cards)

    def plays(self) -> list[str]:
        return speller(self.pack, "play")(self.playable())

    def give_up(self, seat: int, card: Card) -> int:
        """Take a card out of a hand."""
        self.hands[seat] ^= (bit := lowest(self.hands[seat] & self.pack.copies[card]))
        return bit

    def play(self, card: Card) -> None:
        seat = self.turn
        if not self.led:
            self.tricks.append({"leader": seat, "cards": [], "winner": seat})
        held, trick = self.hands[seat] & self.pack.copies[card], self.tricks[-1]
        self.put(held & -held)
        trick["cards"].append(card)
        trick["winner"] = self.winner

    def refusal(self, seat: int, move: str, legal: list[str], own_rule: IllegalMove | None = None) -> IllegalMove:
        """Why a move is not among the `legal` ones. `own_rule` is for a card that follows suit as well as it can."""
        verb, _, word = move.partition(" ")
        examples = [other.partition(" ")[2] for other in legal if other.partition(" ")[0] == verb]
        if not examples:
            return IllegalMove("not_now", f"it is not the time to {brief(move)}")
        if examples[0] not in self.pack.copies:
            return IllegalMove("malformed", f"{brief(move)} is not one of the ways to {verb} now")
        held = self.hands[seat] & self.pack.copies.get(word, 0)
        if not held:
            return not_held(word)
        if self.hands[seat] & self.led and not held & self.led:
            return IllegalMove("must_follow", f"you must follow the suit led, and {word} does not")
        if own_rule:
            return own_rule
        if not self.led:
            return IllegalMove("not_broken", f"{word} may not be led until its suit has been played")
        if held & (self.led | self.trumps):
            return IllegalMove("must_beat", f"you must beat the trick if you can, and {word} does not")
        return IllegalMove("must_trump", f"you must play a trump, and {word} is not one")

    def view(self, seat: int | None, common: View) -> TrickView:
        tricks: list[Trick] = [{**trick, "cards": trick["cards"].copy()} for trick in self.tricks]
        return TrickView(
            **common,
            dealer=self.dealer,
            trump=self.trump,
            hand=self.hand(seat),
            hand_sizes=list(map(int.bit_count, self.hands)),
            trick=tricks.pop() if self.led else None,
            tricks=tricks,
            taken=list(self.taken),
        )
