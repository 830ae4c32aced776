"""Bot accounts: a person with a maker is a member's program."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("people", sa.Column("maker", sa.String(), nullable=True))
    op.create_index("ix_people_maker", "people", ["maker"])
