"""Who is in the middle of a match that counts for something."""

from sqlalchemy import or_, select

from kahvehane.store.conditions import EVENT_CODE, IN_PLAY
from kahvehane.store.database import Database
from kahvehane.store.schema import chairs, devices, matches


class ContestStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def is_playing(self, person: str | None, device: str, game: str) -> bool:
        """Whether this person, or anyone who has used this device, is playing a counted match or an event's.

        One with no clock, such as Günün eli, may lie unfinished for days, and so matters only if it is of this game.
        """
        users = select(devices.c.person).where(devices.c.device == device)
        query = select(matches.c.id).join(chairs).where(IN_PLAY, or_(matches.c.counted, EVENT_CODE.is_not(None)))
        query = query.where(or_(matches.c.clock.is_not(None), matches.c.game == game))
        query = query.where(or_(chairs.c.person == (person or ""), chairs.c.person.in_(users)))
        return bool(await self._database.scalar(query.where(chairs.c.exit.is_(None), ~chairs.c.gone).limit(1)))
