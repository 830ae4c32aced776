"""Who is in the middle of a match that counts for something."""

from sqlalchemy import or_, select

from kahvehane.store.database import Database
from kahvehane.store.schema import chairs, devices, matches

_IN_PLAY = matches.c.started_at.is_not(None) & matches.c.finished_at.is_(None)
_COUNTS = or_(matches.c.counted, matches.c.policy["event"].as_string().is_not(None))


class ContestStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def is_seated(self, person: str | None, device: str) -> bool:
        """Whether this person, or anyone who has used this device, sits in a counted or an event's match in play."""
        users = select(devices.c.person).where(devices.c.device == device)
        theirs = or_(chairs.c.person == (person or ""), chairs.c.person.in_(users))
        query = select(matches.c.id).join(chairs).where(theirs, chairs.c.exit.is_(None), _IN_PLAY, _COUNTS)
        return bool(await self._database.rows(query.limit(1)))
