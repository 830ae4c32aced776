"""What a match does to people's standings. It is written in the match's own transaction, and so exactly once."""

from dataclasses import replace

from sqlalchemy import Connection, select

from kahvehane.store.conditions import NOT_DELETED
from kahvehane.store.database import among, picked, put
from kahvehane.store.rows import MatchRow, Penalty, Rater, Standing
from kahvehane.store.schema import bars, people, results, standings


def penalise(connection: Connection, match: MatchRow, penalty: Penalty) -> None:
    if connection.scalar(select(people.c.id).where(people.c.id == penalty.person, NOT_DELETED)):
        standing = _standing(connection, penalty.person, match.game)
        charged = replace(standing, points=standing.points + penalty.points)
        put(connection, standings, {"person": penalty.person, "game": match.game, **vars(charged)})
    if penalty.points > 0:
        connection.execute(bars.delete().where(bars.c.match_id == match.id))
    for subject, until in penalty.bars.items():
        put(connection, bars, {"subject": subject, "until": until, "match_id": match.id})


def write_results(connection: Connection, match: MatchRow, rater: Rater) -> None:
    """Rating one match twice would break the results' primary key, and so take its ratings down with it."""
    ids = [chair.person for chair in (*match.chairs, *match.departed) if chair and chair.person]
    found = connection.execute(select(*people.c["id", "super_user"]).where(among(people.c.id, ids), NOT_DELETED)).all()
    before = {person: _standing(connection, person, match.game) for person in ids}
    outcomes, after = rater(before, {row.id for row in found if row.super_user})
    present = {row.id for row in found}
    for outcome in outcomes:
        if outcome.person in present:
            connection.execute(results.insert(), {"match_id": match.id, **vars(outcome)})
    for person in sorted(present & after.keys()):
        put(connection, standings, {"person": person, "game": match.game, **vars(after[person])})


def _standing(connection: Connection, person: str, game: str) -> Standing:
    row = connection.execute(select(standings).where(standings.c.person == person, standings.c.game == game)).first()
    return Standing(**picked(Standing, row)) if row else Standing()
