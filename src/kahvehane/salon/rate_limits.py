"""Limits on how often something may be done, and on how many may do it at once."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from kahvehane.salon.refusals import TooMany

LEAST_SWEEP = 1024
RETRY_SECONDS = 5
"""Nobody knows when a place will come free; this is when to ask again."""


class RateLimiter:
    """A generic cell rate algorithm: each key may act `times` at once, and earns those back evenly over `seconds`.

    A key costs one number: the time at which it will have earned everything back.
    """

    def __init__(self, times: int, seconds: float, what: str) -> None:
        self._price = seconds / times
        # The hair keeps rounding from refusing the last of `times` that come at one instant.
        self._credit = seconds - self._price + self._price / 100
        self._rule = f"at most {times} {what} in {seconds:g} seconds"
        self._clear_at: dict[Hashable, float] = {}
        self._sweep_at = LEAST_SWEEP

    def __len__(self) -> int:
        return len(self._clear_at)

    def admit(self, key: Hashable, now: float) -> None:
        """A refusal costs nothing, so whoever waits as long as it says is let in."""
        self.check(key, now)
        self.charge(key, now)

    def wait(self, key: Hashable, now: float) -> float:
        return max(0, self._clear_at.get(key, now) - self._credit - now)

    def check(self, key: Hashable, now: float) -> None:
        if self._clear_at.get(key, now) - self._credit > now:
            wait = math.ceil(self.wait(key, now))
            raise TooMany("too_many", f"{self._rule}; try again in {wait} s", wait)

    def charge(self, key: Hashable, now: float) -> None:
        self._clear_at[key] = max(self._clear_at.get(key, now), now) + self._price
        if len(self._clear_at) > self._sweep_at:
            self._clear_at = {each: clear for each, clear in self._clear_at.items() if clear > now}
            self._sweep_at = max(LEAST_SWEEP, 2 * len(self._clear_at))

    def refund(self, key: Hashable) -> None:
        if key in self._clear_at:
            self._clear_at[key] -= self._price


class ConcurrencyLimiter:
    def __init__(self, most: int, what: str, code: str = "too_many") -> None:
        self._most, self._what, self._code = most, what, code
        self._present = Counter[Hashable]()

    @contextmanager
    def place(self, key: Hashable) -> Iterator[None]:
        if self._present[key] >= self._most:
            raise TooMany(self._code, f"at most {self._most} {self._what} at a time", RETRY_SECONDS)
        self._present[key] += 1
        try:
            yield
        finally:
            self._present[key] -= 1
            if not self._present[key]:
                del self._present[key]
