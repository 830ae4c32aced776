"""A table's policy, agreement to its terms, walk-outs, the matchmaker's pools, and who is ranked."""

from collections import Counter, defaultdict
from itertools import groupby

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

matches = sa.table(
    "matches",
    *map(sa.column, ("id", "game", "clock", "started_at", "finished_at")),
    *(sa.column(name, sa.Boolean) for name in ("public", "counted")),
    *(sa.column(name, sa.JSON) for name in ("policy", "result")),
)
chairs = sa.table(
    "chairs",
    *map(sa.column, ("match_id", "status", "person", "seat", "timeouts", "exit", "forfeit")),
    *(sa.column(name, sa.Boolean) for name in ("substitute", "agreed", "wants_rematch")),
)
standings = sa.table(
    "standings",
    *map(sa.column, ("person", "game", "played_out")),
    sa.column("rivals", sa.JSON),
    sa.column("ranked", sa.Boolean),
)


def upgrade() -> None:
    _add_columns()
    op.execute(matches.update().where(matches.c.public, matches.c.clock.is_not(None)).values(policy={"counts": True}))
    # With no clock, whoever stopped moving could never lose.
    unfinished = matches.c.finished_at.is_(None)
    op.execute(matches.update().where(unfinished, matches.c.clock.is_(None)).values(counted=False))
    departed, counted = chairs.c.status == "departed", sa.select(matches.c.id).where(matches.c.counted)
    op.execute(chairs.update().where(departed).values(exit=sa.case((chairs.c.timeouts > 5, "put_off"), else_="left")))
    op.execute(chairs.update().where(departed, chairs.c.match_id.in_(counted)).values(forfeit="early"))
    # Nothing says on what terms these people sat down.
    waiting = sa.select(matches.c.id).where(unfinished, matches.c.started_at.is_(None), matches.c.public)
    op.execute(
        chairs.update().where(chairs.c.match_id.in_(waiting.where(matches.c.clock.is_not(None)))).values(agreed=False)
    )
    _count_played_out(op.get_bind())


def _add_columns() -> None:
    for table, column in (
        ("bars", sa.Column("match_id", sa.String())),
        ("nodes", sa.Column("clock_ahead", sa.Double(), nullable=False, server_default="0")),
        ("matches", sa.Column("policy", sa.JSON(), nullable=False, server_default="{}")),
        ("matches", sa.Column("conceded", sa.Boolean(), nullable=False, server_default=sa.false())),
        ("matches", sa.Column("breaks", sa.Integer(), nullable=False, server_default="0")),
        ("matches", sa.Column("starts_at", sa.Double())),
        ("chairs", sa.Column("agreed", sa.Boolean(), nullable=False, server_default=sa.true())),
        ("chairs", sa.Column("exit", sa.String())),
        ("chairs", sa.Column("forfeit", sa.String())),
        ("standings", sa.Column("played_out", sa.Integer(), nullable=False, server_default="0")),
        ("standings", sa.Column("rivals", sa.JSON(), nullable=False, server_default="[]")),
        ("standings", sa.Column("ranked", sa.Boolean(), nullable=False, server_default=sa.false())),
    ):
        op.add_column(table, column)
    waiting = sa.text("started_at IS NULL AND finished_at IS NULL AND public")
    op.create_index("ix_matches_waiting", "matches", ["game"], sqlite_where=waiting, postgresql_where=waiting)
    op.create_table(
        "pools",
        sa.Column("game", sa.String(), nullable=False),
        sa.Column("latest", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("game", name="pk_pools"),
    )


def _count_played_out(connection: sa.Connection) -> None:
    sides = matches.c.result[("sheet", "sides")].label("sides")
    stayers = (
        sa.select(matches.c.id, matches.c.game, sides, chairs.c.person, chairs.c.seat)
        .join_from(matches, chairs, chairs.c.match_id == matches.c.id)
        .where(matches.c.counted, matches.c.result["ending"].as_string() == "played")
        .where(chairs.c.status == "chairs", chairs.c.person.is_not(None), ~chairs.c.substitute)
        .order_by(matches.c.id)
    )
    played, rivals = Counter[tuple[str, str]](), defaultdict[tuple[str, str], set[str]](set)
    for _, rows in groupby(connection.execute(stayers), lambda row: row.id):
        for row in (company := list(rows)):
            (own,) = (side for side in row.sides if row.seat in side)
            played[row.person, row.game] += 1
            rivals[row.person, row.game].update(other.person for other in company if other.seat not in own)
    for (person, game), count in played.items():
        met = sorted(rivals[person, game])[:3]
        row_of = standings.update().where(standings.c.person == person, standings.c.game == game)
        connection.execute(row_of.values(played_out=count, rivals=met, ranked=count >= 10 and len(met) == 3))
