"""3-5-8: three seats, each with a quota of tricks. Who beat their quota trades cards with who fell short."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from typing_extensions import TypedDict

from kahvehane.engine.cards import PACK, Card
from kahvehane.engine.dealing import read_deal, shuffled, write_deal
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Randomness, State, View
from kahvehane.engine.options import Options, flag, number
from kahvehane.engine.sheet import Item
from kahvehane.games.tricks.duties import Duty, beat
from kahvehane.games.tricks.kitty import KITTY, Kitty
from kahvehane.games.tricks.masks import FULL, highest
from kahvehane.games.tricks.play import NAME_TRUMPS, TrickPlay, TrickView

SEATS = 3
PILES = (16, 16, 16, KITTY)
TARGETS = (8, 5, 3)
"""From the dealer on."""
KNOCKOUT = 12

Phase = Literal["deal", "give", "return", "trump", "bury", "play", "scored"]


class CardTrade(TypedDict):
    giver: int
    taker: int
    given: Card | None
    returned: Card | None
    """Each is None until it is handed over, and always for those who have no part in the trade."""


class UcBesSekizView(TrickView):
    phase: Phase
    targets: list[int]
    trades: list[CardTrade]
    """All of this deal's, in order."""
    traded: int
    """How many of them are done."""
    kitty: list[Card]
    buried: list[Card]
    to_bury: int
    sunk: list[bool]


def duty(options: Options) -> Duty:
    return partial(playable, options["must_beat"], options["must_trump"])


def playable(must_beat: int, must_trump: int, hand: int, led: int, winning: int, trumps: int, earlier: int) -> int:
    bound = hand & led
    if led and not bound and must_trump:
        bound = hand & trumps
    if not bound:
        return hand
    return beat(bound, winning) if must_beat else bound


def trades_due(margins: list[int], targets: list[int]) -> list[CardTrade]:
    """A trade for each trick over the target in the last deal; on either side, the higher new target comes first."""
    order = sorted(range(SEATS), key=targets.__getitem__, reverse=True)
    givers = [seat for seat in order for _ in range(margins[seat])]
    takers = [seat for seat in order for _ in range(-margins[seat])]
    return [CardTrade(giver=up, taker=down, given=None, returned=None) for up, down in zip(givers, takers, strict=True)]


class UcBesSekiz(State):
    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options)
        self.phase: Phase = "deal"
        self.margins = [0] * SEATS
        self._lay_out([[]] * len(PILES))

    def chance(self, source: Randomness) -> str:
        return write_deal(shuffled(PACK, source), PILES)

    def play_chance(self, move: str) -> None:
        self._lay_out(read_deal(move, PACK, PILES))
        self._next_trade()

    def _lay_out(self, piles: list[list[Card]]) -> None:
        self.cards = TrickPlay(FULL, piles[:SEATS], len(self.sheet.rows), duty(self.options))
        self.kitty = Kitty(piles[SEATS])
        self.targets = [TARGETS[seat - self.cards.dealer] for seat in range(SEATS)]
        self.trades = trades_due(self.margins, self.targets)
        self.traded = 0

    def _next_trade(self) -> None:
        if self.traded < len(self.trades):
            self.phase, self.turn = "give", (self.trades[self.traded]["giver"],)
        else:
            self.phase, self.turn = "trump", (self.cards.dealer,)

    def legal(self, seat: int) -> list[str]:
        hand = self.cards.hands[seat]
        if self.phase in ("give", "bury"):
            return self.cards.moves(self.phase, hand)
        if self.phase == "return":
            given = self.trades[self.traded]["given"]
            assert given is not None
            return self.cards.moves("return", highest(hand & FULL.suit[given[1]]))
        return list(NAME_TRUMPS) if self.phase == "trump" else self.cards.plays()

    def refusal(self, seat: int, move: str) -> IllegalMove:
        own_rule = IllegalMove("must_return_highest", "you must hand back your highest card of the suit given")
        return self.cards.refusal(seat, move, self.legal(seat), own_rule if self.phase == "return" else None)

    def ends_batch(self, seat: int) -> bool:
        return self.kitty.to_bury == 1

    def play(self, seat: int, move: str) -> None:
        verb, _, word = move.partition(" ")
        if verb in ("give", "return"):
            self._hand_over(seat, word)
        elif verb == "trump":
            self.cards.name_trump(word)
            self.phase = "bury"
            if self.options["kitty_first"]:
                self.kitty.take(self.cards, seat)
        elif verb == "bury":
            self.kitty.bury(self.cards, seat, word)
            if not self.kitty.to_bury:
                self.phase, self.turn = "play", (self.cards.first,)
        else:
            self.cards.play(word)
            self.turn = (self.cards.turn,)
            if self.cards.finished:
                self.score_deal(self.targets, self.cards.taken)

    def _hand_over(self, seat: int, card: Card) -> None:
        trade, bit = self.trades[self.traded], self.cards.give_up(seat, card)
        if self.phase == "give":
            trade["given"] = card
            self.cards.hands[trade["taker"]] |= bit
            self.phase, self.turn = "return", (trade["taker"],)
        else:
            trade["returned"] = card
            self.cards.hands[trade["giver"]] |= bit
            self.traded += 1
            self._next_trade()

    def score_deal(self, targets: Sequence[int], taken: Sequence[int]) -> None:
        results = list(zip(taken, targets, strict=True))
        self.margins = [n - target for n, target in results]
        self.sheet = self.sheet.written(
            [Item("tricks", n, n), Item("target", -target, target)] for n, target in results
        )
        self.phase, self.turn = "scored", ()
        if self.options["knockout"] and (most := max(taken)) >= KNOCKOUT:
            self.winners = (taken.index(most),)
        elif len(self.sheet.rows) == self.options["deals"]:
            self.winners = self.sheet.highest()

    def view(self, seat: int | None, common: View) -> UcBesSekizView:
        return UcBesSekizView(
            **self.cards.view(seat, common),
            phase=self.phase,
            targets=list(self.targets),
            trades=[_as_seen(trade, seat) for trade in self.trades],
            traded=self.traded,
            kitty=self.kitty.seen_by(seat),
            buried=self.kitty.buried_by(seat),
            to_bury=self.kitty.to_bury,
            sunk=[
                bool(self.cards.tricks) and taken + self.cards.tricks_left < target
                for taken, target in zip(self.cards.taken, self.targets, strict=True)
            ],
        )


def _as_seen(trade: CardTrade, seat: int | None) -> CardTrade:
    giver, taker = trade["giver"], trade["taker"]
    return trade.copy() if seat in (giver, taker) else CardTrade(giver=giver, taker=taker, given=None, returned=None)


GAME = Game(
    id="uc_bes_sekiz",
    name="3-5-8",
    family="tricks",
    seats=(SEATS,),
    usual_seats=SEATS,
    options=(
        number("deals", 1, 24, default=12, usual=(3, 6, 9, 12)),
        flag("knockout", default=False),
        flag("kitty_first", default=False),
        flag("must_beat", default=False),
        flag("must_trump", default=False),
    ),
    state=UcBesSekiz,
    verbs=("give", "return", "trump", "bury", "play"),
    batchable=("bury",),
    customs=Customs(clock=30),
)
