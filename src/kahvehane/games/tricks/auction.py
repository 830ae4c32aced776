"""The auction of İhaleli and Pinik."""

from reprlib import repr as brief

from typing_extensions import TypedDict

from kahvehane.engine.errors import IllegalMove
from kahvehane.games.tricks.play import TrickView


class AuctionCall(TypedDict):
    seat: int
    bid: int | None
    """None for a pass."""


class AuctionView(TrickView):
    calls: list[AuctionCall]
    bidder: int | None
    """Whose bid stands."""
    contract: int


class Auction:
    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.calls: list[tuple[int, int | None]] = []
        self.bidder: int | None = None
        self.contract = 0

    def call(self, seat: int, move: str) -> None:
        bid = None if move == "pass" else int(move.partition(" ")[2])
        self.calls.append((seat, bid))
        if bid:
            self.bidder, self.contract = seat, bid

    def next_speaker(self, seat: int) -> int | None:
        """The seat that speaks next: round the table, past those who have passed.

        None when nobody is left to challenge the bid that stands.
        """
        out = {self.bidder} | {other for other, bid in self.calls if bid is None}
        after = ((seat + step) % self.seats for step in range(1, self.seats))
        return next((other for other in after if other not in out), None)

    def view(self, tricks: TrickView) -> AuctionView:
        calls = [AuctionCall(seat=seat, bid=bid) for seat, bid in self.calls]
        return AuctionView(**tricks, calls=calls, bidder=self.bidder, contract=self.contract)


def bad_bid(move: str, legal: list[str]) -> IllegalMove:
    if not move.partition(" ")[2].isdecimal():
        return IllegalMove("malformed", f"a bid is a number, not {brief(move)}")
    bids = [other for other in legal if other.startswith("bid")]
    allowed = f"from {bids[0]} to {bids[-1]}" if bids else "no bid but a pass"
    return IllegalMove("bad_bid", f"you may say {allowed}, not {brief(move)}")
