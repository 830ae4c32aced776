"""Eşli Koz Maça: partnership Spades, with nil and bags."""

from collections.abc import Sequence
from typing import Literal

from kahvehane.engine.cards import PACK, Card, named_card
from kahvehane.engine.dealing import read_deal, shuffled, write_deal
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Randomness, State, View
from kahvehane.engine.options import Options, choice, flag, number
from kahvehane.engine.sheet import PARTNERS, Item
from kahvehane.games.tricks.auction import bad_bid
from kahvehane.games.tricks.duties import may_lead
from kahvehane.games.tricks.masks import FULL
from kahvehane.games.tricks.play import TrickPlay, TrickView

SEATS = 4
TRICKS = 13
HANDS = (TRICKS,) * SEATS
NIL = 0
POINTS_A_TRICK = 10
FULL_BAG = 10
BAG_PENALTY = -100

Phase = Literal["deal", "bid", "play", "scored"]


class EsliKozMacaView(TrickView):
    phase: Phase
    looked: list[bool]
    """Until a seat has, even its own `hand` is empty."""
    bids: list[int | None]
    blind: list[bool]
    bags: list[int]
    """By side."""
    sunk: list[bool]
    """Whether a seat's nil, or else its side's contract, has failed however the remaining tricks fall."""


def duty(hand: int, led: int, winning: int, trumps: int, earlier: int) -> int:
    if not led:
        return may_lead(hand, trumps, earlier)
    return hand & led or hand


def contract_points(contract: int, taken: int) -> int:
    return -POINTS_A_TRICK * contract if taken < contract else POINTS_A_TRICK * contract + taken - contract


def fill_bags(bags: int, extra: int) -> tuple[int, int]:
    """How many full bags a side pays for after so many extra tricks, and how much it is left with."""
    return divmod(bags + max(extra, 0), FULL_BAG)


def nil_points(taken: int, is_blind: int, nil: int) -> int:
    stake = 2 * nil if is_blind else nil
    return -stake if taken else stake


def is_decided(low: int, high: int, target: int, floor: int) -> bool:
    """Whether these two totals end the match."""
    return low != high and (high >= target or low <= floor < 0)


def score(
    side: tuple[int, ...], bids: Sequence[int], blind: Sequence[bool], taken: Sequence[int], bags: int, options: Options
) -> tuple[list[Item], int]:
    """A side's cell, and the bags that it is left with."""
    contract = sum(bids[seat] for seat in side)
    extra = sum(taken[seat] for seat in side) - contract
    total, items = contract_points(contract, contract + extra), []
    if extra < 0:
        items.append(Item("bid_failed", total, contract))
    elif contract:
        items.append(Item("bid_made", total - extra, contract))
    if extra > 0:
        items.append(Item("extra_tricks", extra, extra))
    if options["bags"]:
        full, bags = fill_bags(bags, extra)
        items += [Item("bags", BAG_PENALTY * full, FULL_BAG * full)] if full else []
    for seat in side:
        if bids[seat] == NIL:
            kind, points = "blind" if blind[seat] else "nil", nil_points(taken[seat], blind[seat], options["nil"])
            broken, made = Item(f"{kind}_broken", points, taken[seat], seat), Item(f"{kind}_made", points, seat=seat)
            items.append(broken if taken[seat] else made)
    return items, bags


class EsliKozMaca(State):
    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options, PARTNERS)
        self.phase: Phase = "deal"
        self.bags = [0, 0]
        self._lay_out([[]] * SEATS)

    def chance(self, source: Randomness) -> str:
        return write_deal(shuffled(PACK, source), HANDS)

    def play_chance(self, move: str) -> None:
        self._lay_out(read_deal(move, PACK, HANDS))
        self.phase, self.turn = "bid", (self.cards.first,)

    def _lay_out(self, hands: list[list[Card]]) -> None:
        self.cards = TrickPlay(FULL, hands, len(self.sheet.rows), duty, "S")
        self.looked = [not self.options["blind_nil"]] * SEATS
        self.blind = [False] * SEATS
        self.bids: dict[int, int] = {}

    def legal(self, seat: int) -> list[str]:
        if self.phase == "play":
            return self.cards.plays()
        if not self.looked[seat]:
            return ["look", "bid blind"]
        return [f"bid {bid}" for bid in range(TRICKS - self.bids.get((seat + 2) % SEATS, 0) + 1)]

    def refusal(self, seat: int, move: str) -> IllegalMove:
        if self.phase == "bid" and move.startswith("bid"):
            if not self.looked[seat]:
                return IllegalMove("must_look", "look at your cards before you bid a number")
            if move == "bid blind":
                return IllegalMove("not_now", "you have seen your cards")
            return bad_bid(move, self.legal(seat))
        return self.cards.refusal(seat, move, self.legal(seat))

    def play(self, seat: int, move: str) -> None:
        if self.phase == "play":
            self.cards.play(named_card(move))
            self.turn = (self.cards.turn,)
            if self.cards.finished:
                self.score_deal([self.bids[each] for each in range(SEATS)], self.blind, self.cards.taken)
            return
        self.looked[seat] = True
        if move != "look":
            self.blind[seat] = move == "bid blind"
            self.bids[seat] = NIL if self.blind[seat] else int(move.partition(" ")[2])
            self.phase, self.turn = "play" if len(self.bids) == SEATS else "bid", ((seat + 1) % SEATS,)

    def score_deal(self, bids: Sequence[int], blind: Sequence[bool], taken: Sequence[int]) -> None:
        results = [
            score(side, bids, blind, taken, bags, self.options) for side, bags in zip(PARTNERS, self.bags, strict=True)
        ]
        self.sheet = self.sheet.written(cell for cell, _ in results)
        self.bags = [bags for _, bags in results]
        self.phase, self.turn = "scored", ()
        low, high = sorted(self.sheet.totals)
        decided = is_decided(low, high, self.options["target"], self.options["floor"])
        if decided or len(self.sheet.rows) == self.options["deals"]:
            self.winners = self.sheet.highest()

    def hand_alone(self, seat: int) -> list[str]:
        return self.cards.hand(seat if self.looked[seat] else None)

    def view(self, seat: int | None, common: View) -> EsliKozMacaView:
        return EsliKozMacaView(
            **self.cards.view(seat if seat is not None and self.looked[seat] else None, common),
            phase=self.phase,
            looked=list(self.looked),
            bids=[self.bids.get(other) for other in range(SEATS)],
            blind=list(self.blind),
            bags=list(self.bags),
            sunk=[len(self.bids) == SEATS and self._is_sunk(other) for other in range(SEATS)],
        )

    def _is_sunk(self, seat: int) -> bool:
        if self.bids[seat] == NIL:
            return self.cards.taken[seat] > 0
        return sum(self.bids[each] - self.cards.taken[each] for each in PARTNERS[seat % 2]) > self.cards.tricks_left


GAME = Game(
    id="esli_koz_maca",
    name="Eşli Koz Maça",
    family="tricks",
    seats=(SEATS,),
    usual_seats=SEATS,
    options=(
        number("target", 100, 1000, default=500, usual=(200, 300, 500)),
        number("floor", -1000, -100, default=0, usual=(-200, -500), also=(0,)),
        number("deals", 1, 50, default=50, usual=(5, 10, 50)),
        choice("nil", (50, 100), default=100),
        flag("blind_nil", default=True),
        flag("bags", default=True),
    ),
    state=EsliKozMaca,
    verbs=("look", "bid", "play"),
    customs=Customs(mid_turn=("look",)),
)
