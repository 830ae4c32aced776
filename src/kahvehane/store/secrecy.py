"""What a copy of a salon may say about deals that have yet to be played."""

import secrets

from sqlalchemy import Connection, bindparam, select

from kahvehane.store.schema import matches, tables

IN_PLAY = matches.c.started_at.is_not(None) & matches.c.finished_at.is_(None)


def reseal(connection: Connection) -> None:
    """For a restored salon, whose secrets may have been shown at the ends of matches that it no longer knows of.

    Each table gets a new one for its next match. The players' values go too, since a secret is drawn before them.
    """
    if fresh := [
        {"which": code, "secret": secrets.token_hex(32)} for code in connection.scalars(select(tables.c.code))
    ]:
        connection.execute(tables.update().where(tables.c.code == bindparam("which")).values(contributions={}), fresh)
    connection.execute(matches.update().where(IN_PLAY).values(counted=False))
