"""Pinik: partnership double-deck pinochle. The auction's winner names trumps, and melds and tricks both score."""

from typing import Literal

from typing_extensions import TypedDict

from kahvehane.engine.cards import SUITS, Card
from kahvehane.engine.dealing import read_deal, shuffled, write_deal
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Randomness, State, View
from kahvehane.engine.options import Options, flag, number
from kahvehane.engine.sheet import PARTNERS, Item
from kahvehane.games.tricks.auction import Auction, AuctionView, bad_bid
from kahvehane.games.tricks.duties import follow_or_trump
from kahvehane.games.tricks.masks import PINOCHLE, CardPoints
from kahvehane.games.tricks.pinik_melds import Kind, meld_cards, melds
from kahvehane.games.tricks.play import NAME_TRUMPS, TrickPlay
from kahvehane.games.tricks.position import Position

SEATS = 4
TRICKS = 20
HANDS = (TRICKS,) * SEATS
LOWEST_BID, HIGHEST_BID, STEP, LARGEST_RAISE = 550, 3000, 10, 50
LAST_TRICK = 20
IN_PLAY = 500
card_points = CardPoints(PINOCHLE)

Phase = Literal["deal", "bid", "trump", "play", "scored"]


class PinikMeld(TypedDict):
    code: str
    cards: list[Card]
    """Of one copy."""
    copies: int
    points: int


class PinikView(AuctionView):
    phase: Phase
    melds: list[list[PinikMeld]]
    shown: list[list[Card]]
    """By seat, the fewest cards that make its melds."""
    results: list[int]
    """By side, its melds and tricks so far."""
    sunk: bool
    """Whether the contract has failed, however the remaining tricks fall."""


def bid_range(high: int) -> tuple[int, int]:
    """The least and the most that may be bid over the bid that stands, which is 0 if there is none."""
    if not high:
        return LOWEST_BID, HIGHEST_BID
    return high + STEP, min(high + LARGEST_RAISE, HIGHEST_BID)


def points(result: int, contract: int) -> int:
    """What a side scores for its melds and tricks. The defenders' `contract` is 0."""
    return -contract if result < contract else result


def trick_items(deal: Position, side: int) -> list[Item]:
    items = [Item("cards", card_points(deal.won[side] | deal.won[side + 2]), deal.taken[side] + deal.taken[side + 2])]
    took_last = len(deal.takers) == TRICKS and deal.takers[-1] % 2 == side
    return items + ([Item("last_trick", LAST_TRICK)] if took_last else [])


def _listed(found: dict[Kind, int]) -> list[PinikMeld]:
    return [
        PinikMeld(code=kind.code, cards=list(kind.cards), copies=copies, points=kind.points[copies - 1])
        for kind, copies in found.items()
    ]


class Pinik(State):
    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options, PARTNERS)
        self.phase: Phase = "deal"
        self._lay_out([[]] * SEATS)

    def chance(self, source: Randomness) -> str:
        return write_deal(shuffled(PINOCHLE.cards, source), HANDS)

    def play_chance(self, move: str) -> None:
        self._lay_out(read_deal(move, PINOCHLE.cards, HANDS))
        self.phase, self.turn = "bid", (self.cards.first,)

    def _lay_out(self, hands: list[list[Card]]) -> None:
        self.cards = TrickPlay(PINOCHLE, hands, len(self.sheet.rows), follow_or_trump)
        self.auction = Auction(SEATS)
        self.melds: list[dict[Kind, int]] = [{} for _ in hands]

    def legal(self, seat: int) -> list[str]:
        if self.phase != "bid":
            return list(NAME_TRUMPS) if self.phase == "trump" else self.cards.plays()
        high = self.auction.contract
        least, most = bid_range(high)
        stuck = self.options["dealer_bids"] and not high and seat == self.cards.dealer
        return ([] if stuck else ["pass"]) + [f"bid {bid}" for bid in range(least, most + 1, STEP)]

    def refusal(self, seat: int, move: str) -> IllegalMove:
        if self.phase == "bid" and move == "pass":
            return IllegalMove("must_bid", "after three passes the dealer must bid")
        if self.phase == "bid" and move.startswith("bid"):
            return bad_bid(move, self.legal(seat))
        return self.cards.refusal(seat, move, self.legal(seat))

    def play(self, seat: int, move: str) -> None:
        word = move.partition(" ")[2]
        if self.phase == "bid":
            self._call(seat, move)
        elif self.phase == "trump":
            self.cards.name_trump(word)
            self.melds = [melds(hand, word) for hand in self.cards.hands]
            self.phase, self.cards.turn = "play", seat
        else:
            self.cards.play(word)
            self.turn = (self.cards.turn,)
            if self.cards.finished:
                self._score([self._cell(side) for side in (0, 1)])

    def _call(self, seat: int, move: str) -> None:
        self.auction.call(seat, move)
        if (speaker := self.auction.next_speaker(seat)) is not None:
            self.turn = (speaker,)
        elif self.auction.bidder is not None:
            self.phase, self.turn = "trump", (self.auction.bidder,)
        else:
            self._score([[Item("passed_out", 0)]] * 2)

    def _items(self, side: int) -> list[Item]:
        found = [(seat, *meld) for seat in PARTNERS[side] for meld in self.melds[seat].items()]
        melded = [Item(kind.code, kind.points[copies - 1], copies, seat) for seat, kind, copies in found]
        return melded + trick_items(self.cards, side)

    def _result(self, side: int) -> int:
        return sum(item.points for item in self._items(side))

    def _cell(self, side: int) -> list[Item]:
        result = self._result(side)
        total = points(result, self.auction.contract if self.auction.bidder in PARTNERS[side] else 0)
        return [Item("contract_failed", total, result)] if total < 0 else self._items(side)

    def _score(self, cells: list[list[Item]]) -> None:
        self.sheet = self.sheet.written(cells)
        self.phase, self.turn = "scored", ()
        low, high = sorted(self.sheet.totals)
        if low == high >= self.options["target"] and self.auction.bidder is not None:
            self.winners = PARTNERS[self.auction.bidder % 2]
        elif high >= self.options["target"] or len(self.sheet.rows) == self.options["deals"]:
            self.winners = self.sheet.highest()

    def staging(self, seat: int) -> dict[str, list[PinikMeld]] | None:
        """Until trumps are named, the seat's own melds under each suit that might be."""
        if self.phase == "play":
            return None
        return {trump: _listed(melds(self.cards.hands[seat], trump)) for trump in SUITS}

    def hand_alone(self, seat: int) -> list[str]:
        return self.cards.hand(seat)

    def view(self, seat: int | None, common: View) -> PinikView:
        return PinikView(
            **self.auction.view(self.cards.view(seat, common)),
            phase=self.phase,
            melds=[_listed(found) for found in self.melds],
            shown=[meld_cards(found) for found in self.melds],
            results=[self._result(side) for side in (0, 1)],
            sunk=self._is_sunk(),
        )

    def _is_sunk(self) -> bool:
        if self.auction.bidder is None or self.cards.trump is None:
            return False
        to_win = 0 if self.cards.finished else IN_PLAY - card_points(self.cards.earlier)
        return self._result(self.auction.bidder % 2) + to_win < self.auction.contract


GAME = Game(
    id="pinik",
    name="Pinik",
    family="tricks",
    seats=(SEATS,),
    usual_seats=SEATS,
    options=(
        number("target", 500, 10000, default=4555, usual=(2000, 3000, 4555)),
        number("deals", 1, 100, default=100, usual=(4, 8, 100)),
        flag("dealer_bids", default=False),
    ),
    state=Pinik,
    verbs=("bid", "pass", "trump", "play"),
    customs=Customs(clock=30),
)
