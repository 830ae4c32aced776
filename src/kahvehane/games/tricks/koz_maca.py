"""Koz Maça Batak: four seats, each for itself. Spades are trump; promise a number of tricks, then take them."""

from reprlib import repr as brief
from typing import Literal

from kahvehane.engine.cards import PACK, named_card
from kahvehane.engine.dealing import read_deal, shuffled, write_deal
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Game, Randomness, State, View
from kahvehane.engine.options import Options, choice, flag, number
from kahvehane.engine.sheet import Item
from kahvehane.games.tricks.masks import SUIT, cards_of, follow_and_beat, may_lead
from kahvehane.games.tricks.play import TrickPlay, TrickView

SEATS = 4
TRICKS = 13
HANDS = (TRICKS,) * SEATS
TRUMPS = SUIT["S"]
NIL = 0
BIDS = [f"bid {tricks}" for tricks in range(NIL, TRICKS + 1)]
POINTS_A_TRICK = 10


class KozMacaView(TrickView):
    phase: Literal["deal", "bid", "play", "scored"]
    dealer: int
    bids: list[int | None]
    sunk: list[bool]
    """Whether a seat has gone down, however the remaining tricks fall."""


def playable(hand: int, led: int, best: int, played: int, must_break: bool) -> int:
    """The cards of a hand that may go to the trick; with no suit `led`, those that may start it."""
    if led:
        return follow_and_beat(hand, led, best, TRUMPS)
    return may_lead(hand, barred=TRUMPS if must_break and not played & TRUMPS else 0)


def score(bid: int, taken: int, options: Options) -> list[Item]:
    extra = taken - bid
    if bid == NIL:
        return [Item("nil_broken", -options["nil"], taken)] if taken else [Item("nil_made", options["nil"])]
    if extra < 0:
        return [Item("bid_failed", -POINTS_A_TRICK * bid, bid)]
    if 0 < options["overshoot"] <= extra:
        return [Item("bid_overshot", -POINTS_A_TRICK * bid, bid)]
    return [Item("bid_made", POINTS_A_TRICK * bid, bid)] + ([Item("extra_tricks", extra, extra)] if extra else [])


class KozMaca(State):
    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options)
        self.phase: Literal["deal", "bid", "play", "scored"] = "deal"
        self.dealer = SEATS - 1
        self.bids: dict[int, int] = {}
        self.cards = TrickPlay([[]] * SEATS, 0, TRUMPS)

    def chance(self, source: Randomness) -> str:
        return write_deal(shuffled(PACK, source), HANDS)

    def play_chance(self, move: str) -> None:
        hands = read_deal(move, PACK, HANDS)
        first = len(self.sheet.rows) % SEATS
        self.dealer = (first - 1) % SEATS
        self.bids = {}
        self.cards = TrickPlay(hands, first, TRUMPS)
        self.phase, self.turn = "bid", (first,)

    def legal(self, seat: int) -> list[str]:
        if self.phase == "bid":
            return list(BIDS)
        return [f"play {card}" for card in cards_of(self._playable(seat))]

    def _playable(self, seat: int) -> int:
        cards = self.cards
        return playable(cards.hands[seat], cards.led, cards.best, cards.played, self.options["must_break"])

    def refusal(self, seat: int, move: str) -> IllegalMove:
        if not move.startswith(self.phase):
            return IllegalMove("not_now", f"it is time to {self.phase}, not to {brief(move)}")
        if self.phase == "bid":
            return IllegalMove("malformed", f"a bid is from 0 to {TRICKS}, not {brief(move)}")
        return self.cards.refusal(named_card(move), self._playable(seat))

    def play(self, seat: int, move: str) -> None:
        if self.phase == "bid":
            self.bids[seat] = BIDS.index(move)
            self.turn = ((seat + 1) % SEATS,)
            if len(self.bids) == SEATS:
                self.phase = "play"
            return
        self.cards.play(named_card(move))
        self.turn = (self.cards.turn,)
        if self.cards.finished:
            self._score()

    def _score(self) -> None:
        self.sheet = self.sheet.written(
            score(self.bids[seat], taken, self.options) for seat, taken in enumerate(self.cards.taken)
        )
        self.phase, self.turn = "scored", ()
        if len(self.sheet.rows) == self.options["deals"]:
            self.winners = self.sheet.highest()

    def view(self, seat: int | None, common: View) -> KozMacaView:
        return KozMacaView(
            **self.cards.view(seat, common),
            phase=self.phase,
            dealer=self.dealer,
            bids=[self.bids.get(other) for other in range(SEATS)],
            sunk=[other in self.bids and self._is_sunk(other) for other in range(SEATS)],
        )

    def _is_sunk(self, seat: int) -> bool:
        bid, taken = self.bids[seat], self.cards.taken[seat]
        nearest = max(taken, min(bid, taken + TRICKS - len(self.cards.tricks)))
        return score(bid, nearest, self.options)[0].points < 0


GAME = Game(
    id="koz_maca",
    name="Koz Maça Batak",
    family="tricks",
    seats=(SEATS,),
    usual_seats=SEATS,
    options=(
        number("deals", 1, 25, default=13, usual=(1, 5, 9, 13)),
        choice("overshoot", (0, 1, 2, 3), default=3),
        choice("nil", (50, 100), default=50),
        flag("must_break", default=False),
    ),
    state=KozMaca,
    verbs=("bid", "play"),
)
