"""Reviews of finished matches."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "reviews",
        *(sa.Column(name, sa.String(), nullable=False) for name in ("person", "match_id", "worker")),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("done", "total", "failed", "choices", "mistakes")),
        *(sa.Column(name, sa.Double(), nullable=False) for name in ("cost", "leased_until")),
        sa.Column("decisions", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["person"], ["people.id"], name="fk_reviews_person"),
        sa.ForeignKeyConstraint(["match_id"], ["matches.id"], name="fk_reviews_match_id"),
        sa.PrimaryKeyConstraint("person", "match_id", name="pk_reviews"),
    )
