"""İhaleli Batak: the highest bidder names trumps. For four alone, four in pairs (eşli), or three (gömmeli)."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from kahvehane.engine.cards import PACK, Card
from kahvehane.engine.dealing import read_deal, shuffled, write_deal
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Preset, Randomness, State, View
from kahvehane.engine.options import Options, choice, flag, number
from kahvehane.engine.sheet import PARTNERS, Item
from kahvehane.games.tricks.auction import Auction, AuctionView, bad_bid
from kahvehane.games.tricks.duties import Duty, batak
from kahvehane.games.tricks.kitty import KITTY, Kitty
from kahvehane.games.tricks.masks import FULL
from kahvehane.games.tricks.play import NAME_TRUMPS, TrickPlay

PILES = {4: (13, 13, 13, 13), 3: (16, 16, 16, KITTY)}
LOWEST_BID_OF_A_PAIR = 8
FORCED_BID = (4, 7)
"""The first speaker's contract when all pass, by whether there are partners."""
DEFENDERS_NEED = (1, 2)
"""In tricks, likewise."""
POINTS_A_TRICK = {"tricks": 1, "tens": 10}

Phase = Literal["deal", "bid", "trump", "bury", "play", "scored"]


class IhaleliView(AuctionView):
    phase: Phase
    sunk: list[bool]
    """Whether a seat's side has gone down, however the remaining tricks fall."""
    open_seat: int | None
    open_hand: list[Card]
    bidder_hand: list[Card]
    """For the open seat alone, since one player moves both."""
    kitty: list[Card]
    buried: list[Card]
    to_bury: int


def duty(options: Options) -> Duty:
    return partial(batak, options["must_break"])


def least_bid(contract: int, partners: int, min_bid: int) -> int:
    return max(LOWEST_BID_OF_A_PAIR if partners else min_bid, contract + 1)


def points(is_bidder: bool, bid: int, taken: int, rate: int, partners: int) -> int:
    if taken < (bid if is_bidder else DEFENDERS_NEED[partners]):
        return -rate * bid
    return rate * bid + taken - bid if is_bidder else rate * taken


def score(is_bidder: bool, bid: int, taken: int, options: Options) -> list[Item]:
    total, extra = points(is_bidder, bid, taken, POINTS_A_TRICK[options["scoring"]], options["partners"]), taken - bid
    if not is_bidder:
        return [Item("too_few" if total < 0 else "tricks", total, taken)]
    if total < 0:
        return [Item("bid_failed", total, bid)]
    return [Item("bid_made", total - extra, bid)] + ([Item("extra_tricks", extra, extra)] if extra else [])


class Ihaleli(State):
    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options, PARTNERS if options["partners"] else None)
        self.phase: Phase = "deal"
        self._lay_out([[]] * seats)

    def chance(self, source: Randomness) -> str:
        return write_deal(shuffled(PACK, source), PILES[self.seats])

    def play_chance(self, move: str) -> None:
        self._lay_out(read_deal(move, PACK, PILES[self.seats]))
        self.phase, self.turn = "bid", (self.cards.first,)

    def _lay_out(self, piles: list[list[Card]]) -> None:
        self.cards = TrickPlay(FULL, piles[: self.seats], len(self.sheet.rows), duty(self.options))
        self.kitty = Kitty([card for pile in piles[self.seats :] for card in pile])
        self.auction = Auction(self.seats)
        self.open_seat: int | None = None

    def legal(self, seat: int) -> list[str]:
        if self.phase == "bid":
            least = least_bid(self.auction.contract, self.options["partners"], self.options["min_bid"])
            return ["pass", *(f"bid {bid}" for bid in range(least, PILES[self.seats][0] + 1))]
        if self.phase == "trump":
            return list(NAME_TRUMPS)
        return self.cards.moves("bury", self.cards.hands[seat]) if self.phase == "bury" else self.cards.plays()

    def refusal(self, seat: int, move: str) -> IllegalMove:
        if self.phase == "bid" and move.startswith("bid"):
            return bad_bid(move, self.legal(seat))
        return self.cards.refusal(seat, move, self.legal(seat))

    def ends_batch(self, seat: int) -> bool:
        return self.kitty.to_bury == 1

    def player_of(self, seat: int) -> int:
        return (seat + 2) % 4 if seat == self.open_seat and self.phase == "play" else seat

    def play(self, seat: int, move: str) -> None:
        word = move.partition(" ")[2]
        if self.phase == "bid":
            self._call(seat, move)
        elif self.phase == "trump":
            self._name_trump(seat, word)
        elif self.phase == "bury":
            self.kitty.bury(self.cards, seat, word)
            self.phase = "bury" if self.kitty.to_bury else "play"
        else:
            self.cards.play(word)
            self.turn = (self.cards.turn,)
            if self.cards.finished:
                self.score_deal(self.auction.bidder, self.auction.contract, [*map(self._taken_by, self.sheet.sides)])

    def _call(self, seat: int, move: str) -> None:
        auction = self.auction
        auction.call(seat, move)
        all_spoke_once = self.options["auction"] == "once" and len(auction.calls) == self.seats
        if not all_spoke_once and (speaker := auction.next_speaker(seat)) is not None:
            self.turn = (speaker,)
            return
        if auction.bidder is None:
            auction.bidder, auction.contract = self.cards.first, FORCED_BID[self.options["partners"]]
        self.phase, self.turn = "trump", (auction.bidder,)

    def _name_trump(self, bidder: int, suit: str) -> None:
        self.cards.name_trump(suit)
        self.cards.turn = bidder
        self.phase = "bury" if self.kitty.cards else "play"
        if self.kitty.cards and not self.options["bury_first"]:
            self.kitty.take(self.cards, bidder)
        if self.options["partners"]:
            self.open_seat = (bidder + 2) % 4

    def _taken_by(self, side: tuple[int, ...]) -> int:
        return sum(self.cards.taken[seat] for seat in side)

    def score_deal(self, bidder: int | None, bid: int, taken: Sequence[int]) -> None:
        """Write a deal, and decide the match. The tricks are by side."""
        self.sheet = self.sheet.written(
            score(bidder in side, bid, taken[index], self.options) for index, side in enumerate(self.sheet.sides)
        )
        self.phase, self.turn = "scored", ()
        if len(self.sheet.rows) == self.options["deals"] or 0 < self.options["target"] <= max(self.sheet.totals):
            self.winners = self.sheet.highest()

    def hand_alone(self, seat: int) -> list[str] | None:
        return None if seat in (self.open_seat, self.kitty.taker, self.kitty.burier) else self.cards.hand(seat)

    def view(self, seat: int | None, common: View) -> IhaleliView:
        return IhaleliView(
            **self.auction.view(self.cards.view(seat, common)),
            phase=self.phase,
            sunk=[bool(self.cards.tricks) and self._is_sunk(other) for other in range(self.seats)],
            open_seat=self.open_seat,
            open_hand=self.cards.hand(self.open_seat),
            bidder_hand=self.cards.hand(self.auction.bidder) if seat is not None and seat == self.open_seat else [],
            kitty=self.kitty.seen_by(seat),
            buried=self.kitty.buried_by(seat),
            to_bury=self.kitty.to_bury if self.kitty.cards else 0,
        )

    def _is_sunk(self, seat: int) -> bool:
        side = self.sheet.sides[self.sheet.side_of(seat)]
        at_best = self._taken_by(side) + self.cards.tricks_left
        return score(self.auction.bidder in side, self.auction.contract, at_best, self.options)[0].points < 0


GAME = Game(
    id="ihaleli",
    name="İhaleli Batak",
    family="tricks",
    seats=(3, 4),
    usual_seats=4,
    options=(
        number("deals", 1, 25, default=13, usual=(1, 5, 9, 13)),
        number("target", 1, 1000, default=0, usual=(31, 51, 101), also=(0,)),
        flag("partners", default=False, seats=(4,)),
        choice("min_bid", (4, 5), default=4),
        choice("auction", ("once", "rounds"), default="once"),
        flag("must_break", default=False),
        choice("scoring", ("tricks", "tens"), default="tricks"),
        flag("bury_first", default=False),
    ),
    state=Ihaleli,
    verbs=("pass", "bid", "trump", "bury", "play"),
    batchable=("bury",),
    customs=Customs(clock=30),
    presets=(Preset("esli_ihaleli", 4, {"partners": True}), Preset("gommeli", 3, {})),
)
