"""Ustaya sor: what the usta would play for a person at a live table."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, NamedTuple

from kahvehane.coach.judging import Usta
from kahvehane.protocol.coach import Hint, Why
from kahvehane.salon.refusals import Forbidden, TooMany, stale_ticket
from kahvehane.salon.table.chat import Chat
from kahvehane.salon.table.sitting import Sitting
from kahvehane.salon.table.views import SPECTATORS
from kahvehane.store.rows import Person

WAIT_SECONDS = 5.0
"""How long one call waits.

The usta goes on thinking, or compiling, and the next call takes up the same answer.
"""

Answer = tuple[list[str], Why | None]
Spawn = Callable[[Coroutine[Any, Any, Answer]], asyncio.Task[Answer]]


class _Asked(NamedTuple):
    ticket: str
    moment: int
    """The spectators' version."""
    answer: asyncio.Task[Answer]


class Hints:
    """One table's. It keeps the latest answer for each seat."""

    def __init__(self, usta: Usta, talk: Chat, spawn: Spawn) -> None:
        self._usta, self._talk, self._spawn = usta, talk, spawn
        self._asked: dict[int, _Asked] = {}

    async def hint(self, sitting: Sitting, person: Person, ticket: str) -> Hint:
        player = sitting.seat_of(person)
        if sitting.row.counted:
            raise Forbidden("counted", "the usta gives no advice in a counted match")
        if not sitting.row.terms.help or sitting.row.policy.event:
            raise Forbidden("no_help", "this table plays without help")
        if ticket != sitting.ticket(player):
            raise stale_ticket()
        answer = self._answer(sitting, person, player, ticket)
        await asyncio.wait([answer], timeout=WAIT_SECONDS)
        if not answer.done():
            raise usta_not_ready()
        if answer.cancelled():
            raise stale_ticket()
        moves, why = answer.result()
        return Hint(ticket=ticket, moves=moves, why=why)

    def _answer(self, sitting: Sitting, person: Person, player: int, ticket: str) -> asyncio.Task[Answer]:
        """The table is told at once, forced move or not, and never twice while it has seen nothing happen.

        Else the telling would betray how hard the choice was, or a step taken in secret.
        """
        last, moment = self._asked.get(player), sitting.table.versions[SPECTATORS]
        if last and last.ticket == ticket:
            if not _failed(last.answer):
                return last.answer
        elif not last or last.moment != moment:
            self._talk.tell_of_hint(sitting, person)
        if last:
            last.answer.cancel()
        seat = sitting.views.acting[player]
        self._asked[player] = _Asked(ticket, moment, self._spawn(self._usta.hint(sitting.match, seat)))
        return self._asked[player].answer


def usta_not_ready() -> TooMany:
    return TooMany("usta_not_ready", "the usta is not ready yet; ask again shortly")


def _failed(task: asyncio.Task[Answer]) -> bool:
    return task.done() and (task.cancelled() or task.exception() is not None)
