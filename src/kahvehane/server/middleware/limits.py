"""How much one caller, and one address, may ask of the salon. docs/limits.md has the same table."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from kahvehane.salon.rate_limits import ConcurrencyLimiter, RateLimiter
from kahvehane.server.middleware.sources import Source

MINUTE, HOUR = 60, 3600


class Quota(NamedTuple):
    """A caller's is the smaller, so that one phone gone wrong is stopped before it has used up its café's."""

    caller: int
    address: int


class RateLimit:
    def __init__(self, what: str, seconds: int, usual: Quota, local: Quota) -> None:
        self._limiters = {
            is_local: (
                RateLimiter(quota.caller, seconds, f"{what} from one caller"),
                RateLimiter(quota.address, seconds, f"{what} from one address"),
            )
            for is_local, quota in ((False, usual), (True, local))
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


class ConcurrencyLimit:
    def __init__(self, what: str, usual: Quota, local: Quota) -> None:
        self._limiters = {
            is_local: (
                ConcurrencyLimiter(quota.caller, f"{what} of one caller"),
                ConcurrencyLimiter(quota.address, f"{what} from one address"),
            )
            for is_local, quota in ((False, usual), (True, local))
        }

    @contextmanager
    def place(self, source: Source) -> Iterator[None]:
        callers, addresses = self._limiters[source.local]
        with addresses.place(source.address), callers.place(source.caller):
            yield


class Limits:
    """The usual quotas fit a café of a hundred phones; the local ones, programs and load tests on the same machine."""

    def __init__(self) -> None:
        self.requests = RateLimit("requests", 30, Quota(6_000, 9_000), local=Quota(300_000, 600_000))
        self.moves = RateLimit("moves and messages", 10, Quota(500, 3_000), local=Quota(100_000, 300_000))
        self.refused_moves = RateLimit("refused moves", 10, Quota(100, 1_000), local=Quota(500, 10_000))
        self.guests = RateLimit("new guests", HOUR, Quota(500, 500), local=Quota(20_000, 20_000))
        self.tables = RateLimit("new tables", 10 * MINUTE, Quota(100, 500), local=Quota(10_000, 50_000))
        self.wrong_codes = RateLimit("wrong table codes", 10 * MINUTE, Quota(100, 300), local=Quota(200, 5_000))
        self.passwords = RateLimit("calls with a password", MINUTE, Quota(120, 120), local=Quota(1_200, 1_200))
        self.heavy = RateLimit(
            "replays, hints, exports and invitations", MINUTE, Quota(120, 600), local=Quota(30_000, 60_000)
        )
        # A review is asked for again every second while it grows.
        self.records = RateLimit("records and reviews", MINUTE, Quota(300, 3_000), local=Quota(100_000, 200_000))
        self.positions = RateLimit("positions", MINUTE, Quota(20, 60), local=Quota(6_000, 12_000))
        self.sockets = ConcurrencyLimit("sockets", Quota(400, 2_000), local=Quota(20_000, 40_000))

    def admit_move(self, source: Source, now: float) -> None:
        self.refused_moves.check(source, now)
        self.moves.admit(source, now)
