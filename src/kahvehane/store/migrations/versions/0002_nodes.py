"""Several nodes on one database: a table's step, keeper and clocks, and the nodes' heartbeats."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", sa.Column("step", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("tables", sa.Column("keeper", sa.String(), nullable=True))
    op.add_column("tables", sa.Column("clocks", sa.JSON(), nullable=False, server_default="[]"))
    kept = sa.text("keeper IS NOT NULL")
    op.create_index("ix_tables_keeper", "tables", ["keeper"], sqlite_where=kept, postgresql_where=kept)
    op.create_table(
        "nodes",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("beat_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_nodes"),
    )
