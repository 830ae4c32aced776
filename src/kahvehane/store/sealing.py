"""Which matches are sealed: those that were laid so, until their event is over.

Nothing is written to unseal them, so the commit that ends an event opens all of its matches at once.
"""

from sqlalchemy import Connection, exists, select

from kahvehane.store.conditions import EVENT_CODE
from kahvehane.store.schema import events, matches

_FINISHED = events.c.finished_at.is_not(None)
SEALED = matches.c.policy["sealed"].as_boolean().is_(True) & ~exists().where(events.c.code == EVENT_CODE, _FINISHED)
"""A condition on `matches`."""


def has_ended(connection: Connection, event: str | None) -> bool:
    return connection.scalar(select(events.c.code).where(events.c.code == event, _FINISHED)) is not None
