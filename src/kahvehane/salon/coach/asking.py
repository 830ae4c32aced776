"""Bu elle ne yapılır? The usta's answer to a position from a real table, for anyone who is not in a contest."""

from typing import NamedTuple

from kahvehane.coach.judging import Usta
from kahvehane.coach.positions import BadPosition, position
from kahvehane.protocol.coach import PositionAnswer
from kahvehane.protocol.requests import Position
from kahvehane.salon.rate_limits import ConcurrencyLimiter
from kahvehane.salon.refusals import Forbidden, Invalid
from kahvehane.store.contests import ContestStore

MOST_AT_ONCE, MOST_FOR_ONE = 8, 2
SEED = 0
"""Fixed, so that whoever opens a shared link is told the same."""


class Asker(NamedTuple):
    """A visitor needs no account, so they may have neither an id nor a device."""

    person: str | None
    device: str
    source: object
    """What the limits know them by."""


async def check_not_playing(asker: Asker, game: str, contests: ContestStore) -> None:
    """Refuse someone who could cheat by asking. Their device counts too, or signing out would get round it."""
    if await contests.is_playing(asker.person, asker.device, game):
        raise Forbidden("in_contest", "the usta answers nobody who is playing a counted match or an event's")


class Positions:
    def __init__(self, usta: Usta, contests: ContestStore) -> None:
        self._usta, self._contests = usta, contests
        self._all = ConcurrencyLimiter(MOST_AT_ONCE, "positions", "usta_busy")
        self._each = ConcurrencyLimiter(MOST_FOR_ONE, "positions from one caller", "usta_busy")

    async def answer(self, asked: Position, asker: Asker) -> PositionAnswer:
        try:
            match = position(**asked.model_dump())
        except BadPosition as error:
            raise Invalid(error.code, str(error)) from None
        await check_not_playing(asker, match.game.id, self._contests)
        with self._all.place(None), self._each.place(asker.source):
            moves, why = await self._usta.hint(match, seat := match.turn[0], SEED)
        return PositionAnswer(view=match.view(seat), moves=moves, why=why)
