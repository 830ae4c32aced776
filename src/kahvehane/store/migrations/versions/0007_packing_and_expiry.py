"""Packed logs, when a token or a table was last used, and the secrets that a restore gives a match in play.

The finished matches are packed afterwards, a few at a time, by `kahvehane.store.migrating.pack_backlog`.
"""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "packed_logs",
        sa.Column("match_id", sa.String(), nullable=False),
        sa.Column("log", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("match_id", name="pk_packed_logs"),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_packed_logs_match_id"),
    )
    op.add_column("matches", sa.Column("reseeds", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("tokens", sa.Column("used_at", sa.Double(), nullable=True))
    op.add_column("tables", sa.Column("used_at", sa.Double(), nullable=True))
    op.create_index("ix_tables_owner", "tables", ["owner"])
    first = sa.text("started_at IS NULL AND number = 1")
    op.create_index("ix_matches_unstarted", "matches", ["table_code"], sqlite_where=first, postgresql_where=first)
