"""How much one caller, and one address, may ask of the salon. docs/limits.md has the same table."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from kahvehane.salon.rate_limits import ConcurrencyLimiter, RateLimiter
from kahvehane.server.middleware.sources import Source

MINUTE, HOUR = 60, 3600


class Shares(NamedTuple):
    """A caller's is the smaller, so that one phone gone wrong is stopped before it has used up its café's."""

    caller: int
    address: int


class Rate:
    def __init__(self, what: str, seconds: int, usual: Shares, local: Shares) -> None:
        self._limiters = {
            is_local: (
                RateLimiter(shares.caller, seconds, f"{what} from one caller"),
                RateLimiter(shares.address, seconds, f"{what} from one address"),
            )
            for is_local, shares in ((False, usual), (True, local))
        }

    def admit(self, source: Source, now: float) -> None:
        self.check(source, now)
        self.charge(source, now)

    def check(self, source: Source, now: float) -> None:
        callers, addresses = self._limiters[source.local]
        addresses.check(source.address, now)
        callers.check(source.caller, now)

    def charge(self, source: Source, now: float) -> None:
        callers, addresses = self._limiters[source.local]
        addresses.charge(source.address, now)
        callers.charge(source.caller, now)


class Room:
    def __init__(self, what: str, usual: Shares, local: Shares) -> None:
        self._limiters = {
            is_local: (
                ConcurrencyLimiter(shares.caller, f"{what} of one caller"),
                ConcurrencyLimiter(shares.address, f"{what} from one address"),
            )
            for is_local, shares in ((False, usual), (True, local))
        }

    @contextmanager
    def place(self, source: Source) -> Iterator[None]:
        callers, addresses = self._limiters[source.local]
        with addresses.place(source.address), callers.place(source.caller):
            yield


class Limits:
    """The usual shares fit a café of a hundred phones; the local ones, programs and load tests on the same machine."""

    def __init__(self) -> None:
        self.requests = Rate("requests", 30, Shares(6_000, 9_000), local=Shares(300_000, 600_000))
        self.moves = Rate("moves and messages", 10, Shares(500, 3_000), local=Shares(100_000, 300_000))
        self.refused_moves = Rate("refused moves", 10, Shares(100, 1_000), local=Shares(500, 10_000))
        self.guests = Rate("new guests", HOUR, Shares(500, 500), local=Shares(20_000, 20_000))
        self.tables = Rate("new tables", 10 * MINUTE, Shares(100, 500), local=Shares(10_000, 50_000))
        self.wrong_codes = Rate("wrong table codes", 10 * MINUTE, Shares(100, 300), local=Shares(200, 5_000))
        self.passwords = Rate("calls with a password", MINUTE, Shares(120, 120), local=Shares(1_200, 1_200))
        self.heavy = Rate(
            "replays, hints, exports and invitations", MINUTE, Shares(120, 600), local=Shares(30_000, 60_000)
        )
        # A review is asked for again every second while it grows.
        self.records = Rate("records and reviews", MINUTE, Shares(300, 3_000), local=Shares(100_000, 200_000))
        self.positions = Rate("positions", MINUTE, Shares(20, 60), local=Shares(6_000, 12_000))
        self.sockets = Room("sockets", Shares(400, 2_000), local=Shares(20_000, 40_000))

    def admit_move(self, source: Source, now: float) -> None:
        self.refused_moves.check(source, now)
        self.moves.admit(source, now)
