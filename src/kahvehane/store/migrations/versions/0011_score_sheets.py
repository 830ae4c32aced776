"""The score sheets of real tables."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "score_sheets",
        sa.Column("code", sa.String(), nullable=False),
        sa.Column("step", sa.Integer(), nullable=False),
        sa.Column("expires_at", sa.Double()),
        sa.Column("document", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("code", name="pk_score_sheets"),
    )
