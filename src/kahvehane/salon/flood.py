"""A limit on how often something may be done."""

from collections import deque

from kahvehane.salon.refusals import TooMany


class Flood:
    def __init__(self, times: int, seconds: float, what: str) -> None:
        self._times, self._seconds, self._what = times, seconds, what
        self._recent: deque[tuple[float, str]] = deque()
        self._counts: dict[str, int] = {}

    def admit(self, key: str, now: float) -> None:
        while self._recent and self._recent[0][0] <= now - self._seconds:
            old = self._recent.popleft()[1]
            if (left := self._counts.pop(old) - 1) > 0:
                self._counts[old] = left
        if self._counts.get(key, 0) >= self._times:
            raise TooMany("too_many", f"at most {self._times} {self._what} in {self._seconds:g} seconds; wait a little")
        self._counts[key] = self._counts.get(key, 0) + 1
        self._recent.append((now, key))
