"""The play of one deal of tricks: hands, the trick on the table, and those already taken."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from kahvehane.engine.cards import Card, not_held
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import View
from kahvehane.games.tricks.masks import BIT, SUIT_OF, beaters, cards_of, mask_of


class Trick(TypedDict):
    leader: int
    cards: list[Card]
    """In the order played."""
    winner: int
    """Who took it or, while it lies on the table, who would."""


class TrickView(View):
    hand: list[Card]
    hand_sizes: list[int]
    trick: Trick | None
    tricks: list[Trick]
    """Those already taken in this deal, oldest first."""
    taken: list[int]


class TrickPlay:
    def __init__(self, hands: Sequence[Sequence[Card]], leader: int, trumps: int) -> None:
        self.hands = [mask_of(hand) for hand in hands]
        self.trumps = trumps
        self.turn = leader
        self.trick: Trick | None = None
        self.led = self.best = 0
        """The suit led and the winning card of the trick on the table; 0 between tricks."""
        self.tricks: list[Trick] = []
        self.taken = [0] * len(hands)
        self.played = 0

    @property
    def finished(self) -> bool:
        return not any(self.hands)

    def play(self, card: Card) -> None:
        seat, bit = self.turn, BIT[card]
        self.hands[seat] ^= bit
        self.played |= bit
        if self.trick is None:
            self.trick = Trick(leader=seat, cards=[], winner=seat)
            self.led, self.best = SUIT_OF[bit], bit
        elif bit & beaters(self.best, self.trumps):
            self.trick["winner"], self.best = seat, bit
        self.trick["cards"].append(card)
        self.turn = (seat + 1) % len(self.hands)
        if len(self.trick["cards"]) == len(self.hands):
            self.turn = self.trick["winner"]
            self.taken[self.turn] += 1
            self.tricks.append(self.trick)
            self.trick, self.led, self.best = None, 0, 0

    def refusal(self, card: str, allowed: int) -> IllegalMove:
        """The duty that a card breaks, given the cards that the game allows."""
        bit = BIT.get(card, 0)
        if not bit & self.hands[self.turn]:
            return not_held(card)
        if self.trick is None:
            return IllegalMove("not_broken", f"{card} may not be led until its suit has been played")
        if allowed & SUIT_OF[bit]:
            return IllegalMove("must_beat", f"you must beat the trick if you can, and {card} does not")
        if allowed & self.led:
            return IllegalMove("must_follow", f"you must follow the suit led, and {card} does not")
        return IllegalMove("must_trump", f"you must play a trump, and {card} is not one")

    def view(self, seat: int | None, common: View) -> TrickView:
        return TrickView(
            **common,
            hand=[] if seat is None else cards_of(self.hands[seat]),
            hand_sizes=[hand.bit_count() for hand in self.hands],
            trick=self.trick and _shown(self.trick),
            tricks=[_shown(trick) for trick in self.tricks],
            taken=list(self.taken),
        )


def _shown(trick: Trick) -> Trick:
    return Trick(leader=trick["leader"], cards=list(trick["cards"]), winner=trick["winner"])
