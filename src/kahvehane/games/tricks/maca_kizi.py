"""Maça Kızı (Hearts): four seats, each for itself, avoid taking hearts and the queen of spades."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from kahvehane.engine.cards import PACK, Card
from kahvehane.engine.dealing import read_deal, shuffled, write_deal
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Randomness, State, View
from kahvehane.engine.options import Options, choice, flag, number
from kahvehane.engine.sheet import Item
from kahvehane.games.tricks.duties import Duty, may_lead
from kahvehane.games.tricks.masks import FULL
from kahvehane.games.tricks.play import TrickPlay, TrickView, speller

SEATS = 4
HANDS = (13,) * SEATS
PASSED = 3
PASS_TO = (1, 3, 2, 0)
"""How many seats on the cards go, deal by deal. The last is only for tables that `hold`."""
HEARTS, QUEEN, OPENER = FULL.suit["H"], FULL.copies["QS"], FULL.copies["2C"]
PENALTY_CARDS = HEARTS | QUEEN
POINTS = {"hearts": (HEARTS, 1), "queen": (QUEEN, 13)}
MOON = 26
PASSES, PLAYS = speller(FULL, "pass"), speller(FULL, "play")

Phase = Literal["deal", "pass", "play", "scored"]


class MacaKiziView(TrickView):
    phase: Phase
    pass_to: int
    """How many seats on the cards go; 0 in a deal with no passing."""
    to_pass: list[int]
    """By seat, how many cards it has still to choose."""
    passed: list[Card]
    received: list[Card]
    penalty_cards: list[list[Card]]
    points: list[int]


def duty(options: Options) -> Duty:
    return partial(playable, options["must_break"], options["clean_first"])


def playable(must_break: int, clean_first: int, hand: int, led: int, winning: int, trumps: int, earlier: int) -> int:
    if hand & led:
        return hand & led
    if not earlier and not led:
        return hand & OPENER or hand
    if not earlier and clean_first:
        return hand & ~PENALTY_CARDS or hand
    if not led and must_break:
        return may_lead(hand, HEARTS, earlier)
    return hand


def passing_distance(deals: int, hold: int) -> int:
    """How many seats on the cards go, after so many deals."""
    return PASS_TO[deals % (4 if hold else 3)]


def moon_points(is_shooter: bool, subtracts: int) -> int:
    """A seat's score in a deal in which one has taken every penalty card."""
    if subtracts:
        return -MOON if is_shooter else 0
    return 0 if is_shooter else MOON


def penalties(won: int) -> list[Item]:
    return [
        Item(code, count * points, count)
        for code, (cards, points) in POINTS.items()
        if (count := (won & cards).bit_count())
    ]


def score(won: Sequence[int], options: Options) -> list[list[Item]]:
    shot = [not PENALTY_CARDS & ~cards for cards in won]
    if not any(shot):
        return [penalties(cards) for cards in won]
    gained, suffered = (moon_points(is_shooter, options["moon"] == "subtract") for is_shooter in (True, False))
    others = [Item("moon_suffered", suffered)] if suffered else []
    return [[Item("moon", gained)] if shooter else others for shooter in shot]


class MacaKizi(State):
    lowest_wins = True

    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options)
        self.phase: Phase = "deal"
        self._lay_out([[]] * SEATS)

    def chance(self, source: Randomness) -> str:
        return write_deal(shuffled(PACK, source), HANDS)

    def play_chance(self, move: str) -> None:
        self._lay_out(read_deal(move, PACK, HANDS))
        self.phase = "pass"
        self._await_passes()

    def _lay_out(self, hands: list[list[Card]]) -> None:
        deals = len(self.sheet.rows)
        self.cards = TrickPlay(FULL, hands, deals, duty(self.options))
        self.pass_to = passing_distance(deals, self.options["hold"])
        self.passed = [0] * SEATS

    def _to_pass(self, seat: int) -> int:
        return PASSED - self.passed[seat].bit_count() if self.pass_to else 0

    def _await_passes(self) -> None:
        """The cards change hands only when all have been chosen."""
        self.turn = tuple(filter(self._to_pass, range(SEATS)))
        if self.turn:
            return
        for seat, cards in enumerate(self.passed):
            self.cards.hands[(seat + self.pass_to) % SEATS] |= cards
        self.cards.turn = next(seat for seat, hand in enumerate(self.cards.hands) if hand & OPENER)
        self.phase, self.turn = "play", (self.cards.turn,)

    def legal(self, seat: int) -> list[str]:
        cards = self.cards
        return PASSES(cards.hands[seat]) if self.phase == "pass" else PLAYS(cards.playable())

    def refusal(self, seat: int, move: str) -> IllegalMove:
        own_rule = None
        if not self.cards.tricks:
            own_rule = IllegalMove("must_open", "the two of clubs is led to the first trick")
        elif self.cards.led:
            own_rule = IllegalMove("clean_first", "no penalty card may be played to the first trick")
        return self.cards.refusal(seat, move, self.legal(seat), own_rule)

    def ends_batch(self, seat: int) -> bool:
        return self._to_pass(seat) == 1

    def play(self, seat: int, move: str) -> None:
        cards, card = self.cards, move[-2:]
        if self.phase == "pass":
            self.passed[seat] |= cards.give_up(seat, card)
            if self.passed[seat].bit_count() == PASSED:
                self._await_passes()
            return
        cards.play(card)
        self.turn = (cards.turn,)
        if not cards.hands[cards.turn]:
            self.score_deal(cards.won)

    def score_deal(self, won: Sequence[int]) -> None:
        self.sheet = self.sheet.written(score(won, self.options))
        self.phase, self.turn = "scored", ()
        if max(self.sheet.totals) >= self.options["target"] or len(self.sheet.rows) == self.options["deals"]:
            self.winners = self.sheet.lowest()

    def view(self, seat: int | None, common: View) -> MacaKiziView:
        return MacaKiziView(
            **self.cards.view(seat, common),
            phase=self.phase,
            pass_to=self.pass_to,
            to_pass=[self._to_pass(other) for other in range(SEATS)],
            passed=[] if seat is None else FULL.cards_of(self.passed[seat]),
            received=[] if seat is None or self.phase == "pass" else FULL.cards_of(self.passed[seat - self.pass_to]),
            penalty_cards=[FULL.cards_of(won & PENALTY_CARDS) for won in self.cards.won],
            points=[sum(item.points for item in penalties(won)) for won in self.cards.won],
        )


GAME = Game(
    id="maca_kizi",
    name="Maça Kızı",
    family="tricks",
    seats=(SEATS,),
    usual_seats=SEATS,
    options=(
        number("target", 25, 200, default=100, usual=(50, 100)),
        number("deals", 1, 50, default=50, usual=(4, 8, 50)),
        flag("hold", default=False),
        flag("clean_first", default=False),
        flag("must_break", default=False),
        choice("moon", ("add", "subtract"), default="add"),
    ),
    state=MacaKizi,
    verbs=("pass", "play"),
    batchable=("pass",),
    customs=Customs(clock=30),
)
