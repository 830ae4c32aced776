"""Koz Maça Batak: four seats, each for itself. Spades are trump; promise a number of tricks, then take them."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from kahvehane.engine.cards import PACK, named_card
from kahvehane.engine.dealing import read_deal, shuffled, write_deal
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Game, Randomness, State, View
from kahvehane.engine.options import Options, choice, flag, number
from kahvehane.engine.sheet import Item
from kahvehane.games.tricks.duties import Duty, batak
from kahvehane.games.tricks.masks import FULL
from kahvehane.games.tricks.play import TrickPlay, TrickView

SEATS = 4
TRICKS = 13
HANDS = (TRICKS,) * SEATS
NIL = 0
BIDS = [f"bid {tricks}" for tricks in range(NIL, TRICKS + 1)]
POINTS_A_TRICK = 10


class KozMacaView(TrickView):
    phase: Literal["deal", "bid", "play", "scored"]
    bids: list[int | None]
    sunk: list[bool]
    """Whether a seat has gone down, however the remaining tricks fall."""


def duty(options: Options) -> Duty:
    return partial(batak, options["must_break"])


def points(bid: int, taken: int, overshoot: int, nil: int) -> int:
    extra = taken - bid
    if bid == NIL:
        return -nil if taken else nil
    if extra < 0 or 0 < overshoot <= extra:
        return -POINTS_A_TRICK * bid
    return POINTS_A_TRICK * bid + extra


def score(bid: int, taken: int, options: Options) -> list[Item]:
    total, extra = points(bid, taken, options["overshoot"], options["nil"]), taken - bid
    if bid == NIL:
        return [Item("nil_broken", total, taken) if taken else Item("nil_made", total)]
    if total < 0:
        return [Item("bid_failed" if extra < 0 else "bid_overshot", total, bid)]
    return [Item("bid_made", total - extra, bid)] + ([Item("extra_tricks", extra, extra)] if extra else [])


class KozMaca(State):
    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options)
        self.phase: Literal["deal", "bid", "play", "scored"] = "deal"
        self.bids: dict[int, int] = {}
        self.cards = TrickPlay(FULL, [[]] * SEATS, 0, duty(options), "S")

    def chance(self, source: Randomness) -> str:
        return write_deal(shuffled(PACK, source), HANDS)

    def play_chance(self, move: str) -> None:
        hands = read_deal(move, PACK, HANDS)
        self.bids = {}
        self.cards = TrickPlay(FULL, hands, len(self.sheet.rows), duty(self.options), "S")
        self.phase, self.turn = "bid", (self.cards.first,)

    def legal(self, seat: int) -> list[str]:
        return list(BIDS) if self.phase == "bid" else self.cards.plays()

    def refusal(self, seat: int, move: str) -> IllegalMove:
        return self.cards.refusal(seat, move, self.legal(seat))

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
            self.score_deal([self.bids[each] for each in range(SEATS)], self.cards.taken)

    def score_deal(self, bids: Sequence[int], taken: Sequence[int]) -> None:
        self.sheet = self.sheet.written(score(bids[seat], taken[seat], self.options) for seat in range(SEATS))
        self.phase, self.turn = "scored", ()
        if len(self.sheet.rows) == self.options["deals"]:
            self.winners = self.sheet.highest()

    def hand_alone(self, seat: int) -> list[str]:
        return self.cards.hand(seat)

    def view(self, seat: int | None, common: View) -> KozMacaView:
        return KozMacaView(
            **self.cards.view(seat, common),
            phase=self.phase,
            bids=[self.bids.get(other) for other in range(SEATS)],
            sunk=[other in self.bids and self._is_sunk(other) for other in range(SEATS)],
        )

    def _is_sunk(self, seat: int) -> bool:
        bid, taken = self.bids[seat], self.cards.taken[seat]
        nearest = max(taken, min(bid, taken + self.cards.tricks_left))
        return points(bid, nearest, self.options["overshoot"], self.options["nil"]) < 0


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
