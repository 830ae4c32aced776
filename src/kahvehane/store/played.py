"""One person's finished matches of one game, with their reviews and who else was at the table."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, and_, case, select

from kahvehane.store.conditions import ENDING
from kahvehane.store.schema import chairs, matches, people, results, reviews
from kahvehane.store.sealing import SEALED

_Row = Row[*tuple[Any, ...]]


class Played(NamedTuple):
    match: _Row
    """The match, with the person's result, its `sides`, and from a complete review `choices` and `cost`."""
    chairs: Sequence[_Row]
    """Everyone's. One whose person still has an account has their `nickname` and `place`."""


def read_played(connection: Connection, person: str, game: str, limit: int) -> list[Played]:
    """The latest that are not sealed, latest first."""
    own = results.join(matches)
    shown = results.c.person == person, matches.c.game == game, ~SEALED
    latest = select(matches.c.id).select_from(own).where(*shown).order_by(matches.c.finished_at.desc()).limit(limit)
    is_whole = reviews.c.done == reviews.c.total
    query = latest.add_columns(
        *matches.c["table_code", "number", "counted", "finished_at"],
        ENDING.label("ending"),
        matches.c.result[("sheet", "sides")].label("sides"),
        *results.c["place", "won", "rating_change"],
        case((is_whole, reviews.c.choices)).label("choices"),
        case((is_whole, reviews.c.cost), else_=0).label("cost"),
    ).outerjoin(reviews, and_(reviews.c.person == person, reviews.c.match_id == matches.c.id))

    theirs = and_(results.c.person == chairs.c.person, results.c.match_id == chairs.c.match_id)
    company = select(*chairs.c["match_id", "seat", "person", "bot"], people.c.nickname, results.c.place)
    company = company.select_from(chairs.outerjoin(results, theirs).outerjoin(people, people.c.id == results.c.person))
    company = company.where(chairs.c.match_id.in_(latest.correlate(None)), chairs.c.status.in_(("chairs", "departed")))
    by_match = defaultdict(list)
    for chair in connection.execute(company):
        by_match[chair.match_id].append(chair)
    return [Played(match, by_match[match.id]) for match in connection.execute(query)]
