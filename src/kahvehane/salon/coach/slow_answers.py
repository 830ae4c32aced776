"""Answers that the bots' workers may take longer over than one call should wait."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from typing import Any, Generic, Protocol, TypeVar

from kahvehane.salon.coach.hints import WAIT_SECONDS, usta_not_ready
from kahvehane.salon.refusals import TooMany
from kahvehane.salon.tasks import Tasks

KEPT = 200
MOST_UNDER_WAY = 32

T = TypeVar("T")


class Workers(Protocol):
    def __call__(self, game: str, work: Callable[[], T], /) -> Awaitable[T]:
        """Do this in another process, once the game's kernels are compiled if it needs them."""


class SlowAnswers(Generic[T]):
    """Each is worked out once for all who ask, and the latest are kept."""

    def __init__(self) -> None:
        self._kept = OrderedDict[Hashable, asyncio.Task[T]]()
        self.under_way = Tasks()

    async def to(self, question: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Raises `usta_not_ready` after some seconds. The work goes on, and the next call takes it up."""
        if question not in self._kept:
            if len(self.under_way) >= MOST_UNDER_WAY:
                raise TooMany("too_many_reviews", "the usta has too much to look at; ask again shortly", 10)
            self._kept[question] = self.under_way.spawn(work())
            if len(self._kept) > KEPT:
                del self._kept[next(old for old, task in self._kept.items() if task.done())]
        await asyncio.wait([answer := self._kept[question]], timeout=WAIT_SECONDS)
        if not answer.done():
            raise usta_not_ready()
        if answer.exception():
            self._kept.pop(question, None)
        return answer.result()
