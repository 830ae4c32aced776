"""What a copy of a salon may say about deals that have yet to be played."""

import secrets
import time

from msgspec import json
from sqlalchemy import Connection, bindparam, func, select

from kahvehane.engine.match import CHANCE
from kahvehane.engine.record import Reseed
from kahvehane.store.conditions import IN_PLAY
from kahvehane.store.facts import record_facts
from kahvehane.store.schema import events, matches, moves, packed_logs, tables
from kahvehane.store.sealing import SEALED
from kahvehane.store.tables import read_match


def reseal(connection: Connection) -> None:
    """Draw new secrets for a restored salon, whose own may have been shown after matches that it has forgotten.

    A match in play draws the rest of its chance from a new one. It is not counted, as its hands may be known.
    """
    _renew_next_secrets(connection)
    _close_duplicates(connection)
    drawn = select(func.count()).where(moves.c.match_id == matches.c.id, moves.c.line.startswith(CHANCE))
    for match, earlier, draws in connection.execute(
        select(matches.c.id, matches.c.reseeds, drawn.scalar_subquery()).where(IN_PLAY)
    ).all():
        reseeds = [
            *(each for each in earlier if each["draw"] < draws),
            Reseed(draw=draws, secret=secrets.token_hex(32)),
        ]
        connection.execute(matches.update().where(matches.c.id == match).values(reseeds=reseeds, counted=False))


def conceal(connection: Connection) -> None:
    """Take the secrets out, for a copy that a player may read.

    Matches in play are closed. They and sealed ones lose logs and secrets.

    A sealed one loses the rows of its score sheet too, since their items tell who held what.
    """
    _renew_next_secrets(connection)
    _close_duplicates(connection, secret="", usta=None)
    for match, result in connection.execute(select(matches.c.id, matches.c.result).where(SEALED)).all():
        if result and "sheet" in result:
            bare = result | {"sheet": result["sheet"] | {"rows": []}}
            connection.execute(matches.update().where(matches.c.id == match).values(result=bare))
    hidden = select(matches.c.id).where(IN_PLAY | SEALED)
    for logs in (moves, packed_logs):
        connection.execute(logs.delete().where(logs.c.match_id.in_(hidden)))
    connection.execute(matches.update().where(IN_PLAY | SEALED).values(secret="", reseeds=[]))
    for row in connection.execute(select(matches).where(IN_PLAY)).all():
        record_facts(connection, read_match(connection, row))  # So that an event has the match played again.
    closed = {"counted": False, "finished_at": time.time(), "result": {"ending": "closed"}, "break_until": None}
    connection.execute(matches.update().where(IN_PLAY).values(closed))
    connection.execute(tables.update().values(clocks=[], drafts=[], keeper=None))


def _close_duplicates(connection: Connection, **withheld: object) -> None:
    """One that is under way ends as it stands, since its deals may be known. One yet to begin gets a new secret."""
    for code, text in connection.execute(select(events.c.code, events.c.document).filter_by(finished_at=None)).all():
        if (event := json.decode(text)).get("secret"):
            event |= {"closes_at": 0, **withheld} if event.get("rounds") else {"secret": secrets.token_hex(32)}
            document = json.encode(event).decode()
            connection.execute(events.update().filter_by(code=code).values(document=document, due_at=0))


def _renew_next_secrets(connection: Connection) -> None:
    """The players' values go too, since a secret must be drawn before them."""
    codes = connection.scalars(select(tables.c.code))
    if fresh := [{"which": code, "secret": secrets.token_hex(32)} for code in codes]:
        connection.execute(tables.update().where(tables.c.code == bindparam("which")).values(contributions={}), fresh)
