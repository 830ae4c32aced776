"""Stopping the guessing of passwords, without letting a guesser lock the owner out."""

from collections.abc import Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager

from kahvehane.salon.rate_limits import RateLimiter
from kahvehane.salon.refusals import Refusal


class LoginThrottle:
    """A try is charged before it is checked, so that a burst cannot outrun the count, and repaid unless wrong."""

    def __init__(self) -> None:
        self._by_guesser = RateLimiter(10, 300, "wrong passwords for one nickname")
        self._by_address = RateLimiter(100, 600, "wrong passwords from one address")
        self._by_nickname = RateLimiter(30, 3600, "wrong passwords from all addresses")
        self._under_siege = RateLimiter(2, 3600, "wrong passwords for a nickname that is being guessed at")

    def from_address(self, address: str, nickname: str, now: float) -> AbstractContextManager[None]:
        """A nickname under siege is never shut. Each address keeps a try and a slip, which its owner may need."""
        guesser = address, nickname
        charges: list[tuple[RateLimiter, Hashable]] = [(self._by_guesser, guesser), (self._by_address, address)]
        besieged = self._by_nickname.wait(nickname, now)
        return _trying([(self._under_siege, guesser) if besieged else (self._by_nickname, nickname), *charges], now)

    def with_proof(self, proof: str, now: float) -> AbstractContextManager[None]:
        """Charge a try for one who shows that they have been this person before. Nobody else can use up their tries."""
        return _trying([(self._by_guesser, proof)], now)


@contextmanager
def _trying(charges: list[tuple[RateLimiter, Hashable]], now: float) -> Iterator[None]:
    strictest, key = max(charges, key=lambda charge: charge[0].wait(charge[1], now))
    strictest.check(key, now)
    for limiter, key in charges:
        limiter.charge(key, now)
    wrong = False
    try:
        yield
    except Refusal as refusal:
        wrong = refusal.code == "wrong_password"
        raise
    finally:
        for limiter, key in () if wrong else charges:
            limiter.refund(key)
