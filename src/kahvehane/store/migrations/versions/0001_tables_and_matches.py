"""People, tables, matches and their moves."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "people",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("nickname", sa.String, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_people"),
    )
    op.create_table(
        "tokens",
        sa.Column("digest", sa.String, nullable=False),
        sa.Column("person", sa.String, sa.ForeignKey("people.id", name="fk_tokens_person"), nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_tokens"),
    )
    op.create_table(
        "tables",
        sa.Column("code", sa.String, nullable=False),
        sa.Column("owner", sa.String, sa.ForeignKey("people.id", name="fk_tables_owner"), nullable=False),
        sa.Column("versions", sa.JSON, nullable=False),
        sa.Column("decisions", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("code", name="pk_tables"),
    )
    op.create_table(
        "matches",
        sa.Column("id", sa.String, nullable=False),
        sa.Column("table_code", sa.String, sa.ForeignKey("tables.code", name="fk_matches_table_code"), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("seats", sa.Integer, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("bots", sa.String, nullable=False),
        sa.Column("pace", sa.String, nullable=False),
        sa.Column("help", sa.Boolean, nullable=False),
        sa.Column("started_at", sa.Double),
        sa.Column("finished_at", sa.Double),
        sa.Column("result", sa.JSON),
        sa.PrimaryKeyConstraint("id", name="pk_matches"),
        sa.UniqueConstraint("table_code", "number", name="uq_matches_table_code"),
    )
    op.create_table(
        "chairs",
        sa.Column("match_id", sa.String, sa.ForeignKey("matches.id", name="fk_chairs_match_id"), nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("person", sa.String, sa.ForeignKey("people.id", name="fk_chairs_person")),
        sa.Column("name", sa.String),
        sa.Column("bot", sa.String),
        sa.Column("wants_rematch", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("match_id", "seat", name="pk_chairs"),
    )
    op.create_index("ix_chairs_person", "chairs", ["person"])
    op.create_table(
        "moves",
        sa.Column("match_id", sa.String, sa.ForeignKey("matches.id", name="fk_moves_match_id"), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("line", sa.String, nullable=False),
        sa.Column("ticket", sa.String),
        sa.Column("sender", sa.String, sa.ForeignKey("people.id", name="fk_moves_sender")),
        sa.PrimaryKeyConstraint("match_id", "number", name="pk_moves"),
    )
